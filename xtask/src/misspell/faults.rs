//! One use to misspell.

use std::io;

use anyhow::{Context, ensure};

/// No name in real code ends so.
const SUFFIX: &str = "Zq9";

pub(super) struct Fault<'a> {
    /// `path:line:col`.
    pub(super) site: &'a str,
    pub(super) path: &'a str,
    pub(super) name: &'a str,
    pub(super) category: &'a str,
    /// The whole file, as it was.
    pub(super) text: String,
    offset: usize,
}

impl<'a> Fault<'a> {
    /// For one of the oracle's rows, whose file `read` gives.
    pub(super) fn new(
        [site, name, _, category]: [&'a str; 4],
        read: impl FnOnce(&str) -> io::Result<Vec<u8>>,
    ) -> anyhow::Result<Self> {
        let (path, line, column) =
            split_site(site).with_context(|| format!("{site} is no place"))?;
        let bytes = read(path).with_context(|| format!("cannot read {path}"))?;
        let text = String::from_utf8_lossy(&bytes).into_owned();
        let line_start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
        let indent: usize = text[line_start..].chars().take(column).map(char::len_utf8).sum();
        let offset = line_start + indent;
        ensure!(text[offset..].starts_with(name), "`{name}` is not at {site}");
        Ok(Self { site, path, name, category, text, offset })
    }

    pub(super) fn misspelt_text(&self) -> String {
        let (before, after) = self.text.split_at(self.offset + self.name.len());
        [before, SUFFIX, after].concat()
    }

    /// A misspelt supertype makes names in other files unknown, which would hide the other faults of
    /// its round. A misspelt case label is, by scope alone, unknown itself. C has neither trouble.
    pub(super) fn is_supertype_or_case_label(&self) -> bool {
        let lead = self.lead();
        let has = |text: &str, wanted: &[&str]| {
            text.split(|it: char| !it.is_alphanumeric() && it != '_').any(|it| wanted.contains(&it))
        };
        let clause = lead.rsplit("->").flat_map(|it| it.rsplit(':')).next().unwrap_or_default();
        let is_supertype = has(&lead, &["class", "interface", "enum", "record"])
            && has(&lead, &["extends", "implements"]);
        !self.path.ends_with(".i") && (is_supertype || has(clause, &["case"]))
    }

    /// The code from the last `;` or brace up to the name, less the lines that look like comments.
    fn lead(&self) -> String {
        let is_comment =
            |line: &str| ["//", "/*", "*"].iter().any(|it| line.trim().starts_with(it));
        let code: Vec<_> = self.text[..self.offset].lines().filter(|it| !is_comment(it)).collect();
        code.join("\n").rsplit([';', '{', '}']).next().unwrap_or_default().to_owned()
    }
}

/// The path, and the line and the column counted from 0.
fn split_site(site: &str) -> Option<(&str, usize, usize)> {
    let mut parts = site.rsplitn(3, ':');
    let mut number = || parts.next()?.parse::<usize>().ok()?.checked_sub(1);
    let (column, line) = (number()?, number()?);
    Some((parts.next()?, line, column))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The fault for the `X` at the end of `text`.
    fn is_left_out(text: &str) -> bool {
        let site = format!("A:{}:{}", text.lines().count(), text.lines().last().unwrap().len());
        Fault::new([&site, "X", "", ""], |_| Ok(text.into())).unwrap().is_supertype_or_case_label()
    }

    #[test]
    fn columns_count_characters() {
        let fault = |site| Fault::new([site, "n", "", ""], |_| Ok("n\r\né\tn n".into()));
        assert_eq!(fault("A:2:3").unwrap().misspelt_text(), "n\r\né\tnZq9 n");
        assert!(["A:2:2", "A:9:1", "A:0:1", "A"].iter().all(|site| fault(site).is_err()));
    }

    #[test]
    fn only_supertypes_and_case_labels_are_left_out() {
        for text in ["class A\n extends B implements X", "switch (e) { case W, X"] {
            assert!(is_left_out(text), "{text}");
        }
        for text in [
            "class A extends B { X",
            "case W -> X",
            "case W: X",
            "// in case\nX",
            "List<? extends X",
        ] {
            assert!(!is_left_out(text), "{text}");
        }
    }
}
