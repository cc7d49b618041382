//! Makes a page of the manual from the comments on a language's codes.

use scopewell::Severity;

/// Each code with its text.
pub(crate) fn entries(source: &str) -> Vec<(&str, String)> {
    let (mut entries, mut above) = (Vec::<(&str, String)>::new(), String::new());
    let line_after =
        |line: &str, mark| Some(format!("{}\n", line.strip_prefix(mark)?.get(1..).unwrap_or("")));
    for line in source.lines() {
        if let Some(heading) = line.strip_prefix("//! ## ") {
            entries.push((heading.trim_matches('`'), String::new()));
        } else if let Some(((_, text), more)) = entries.last_mut().zip(line_after(line, "//!")) {
            *text += &more;
        } else if let Some(more) = line_after(line, "///") {
            above += &more;
        } else if line.starts_with("pub const") {
            entries.push((line.split('"').nth(1).unwrap(), std::mem::take(&mut above)));
        }
    }
    entries
}

pub(crate) fn page(introduction: &str, source: &str) -> String {
    let sections = entries(source)
        .into_iter()
        .map(|(code, text)| format!("\n## `{code}`\n\n{}\n", text.trim()));
    introduction.to_owned() + &sections.collect::<String>()
}

/// The line of `example` that is marked, and with what.
pub(crate) fn marked_line(example: &str) -> (usize, Severity) {
    let (mark, severity) = match example.contains("// warning") {
        true => ("// warning", Severity::Warning),
        false => ("// error", Severity::Error),
    };
    (example.lines().position(|it| it.ends_with(mark)).unwrap() + 1, severity)
}
