//! Diagnostics as the workflow commands of GitHub Actions, which become annotations on a pull request.

use std::{
    env,
    fmt::Write,
    path::{Path, PathBuf},
};

use scopewell::{Diagnostic, Location, Severity, frontend::hir::plain_path};
use scopewell_workspace::{path_within, slashed_path};

use crate::terminal::Plain;

pub(super) struct Annotator {
    program: String,
    /// GitHub takes paths from the root of the checkout, wherever a step runs.
    checkout: PathBuf,
}

impl Annotator {
    pub(super) fn new(program: &str) -> Self {
        let checkout = env::var_os("GITHUB_WORKSPACE").filter(|it| !it.is_empty());
        let checkout = plain_path(checkout.as_ref().map_or(Path::new("."), Path::new));
        Self { program: program.to_owned(), checkout }
    }

    /// One line.
    pub(super) fn command(&self, diagnostic: &Diagnostic<'_>) -> String {
        let Diagnostic { at, code, message, labels, help, .. } = diagnostic;
        let level = if diagnostic.severity == Severity::Error { "error" } else { "warning" };
        let (start, end) = (at.start(), at.end());
        let mut line = format!(
            "::{level} title={},file={},line={},endLine={}",
            property(&format!("{} ({code})", self.program)),
            property(&self.path(*at)),
            start.line,
            end.line,
        );
        // GitHub refuses columns on an annotation of several lines.
        if start.line == end.line {
            _ = write!(line, ",col={},endColumn={}", start.column, end.column);
        }
        // The log shows nothing but the text, so that names the place too.
        let mut lines = vec![format!("{}:{start}: {message}", self.path(*at))];
        for label in labels {
            lines.push(format!("{}:{}: {}", self.path(label.at), label.at.start(), label.message));
        }
        lines.extend(help.iter().map(|it| format!("help: {it}")));
        format!("{line}::{}\n", Vec::from_iter(lines.iter().map(|it| data(it))).join("%0A"))
    }

    fn path(&self, at: Location<'_>) -> String {
        let path = at.file().path();
        slashed_path(path_within(&self.checkout, path).as_deref().unwrap_or(path))
    }
}

/// A line break would end the command, and whatever came after it could be another.
fn data(text: &str) -> String {
    Plain(text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")).to_string()
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
