//! `dump-scopes`: the scope tree in each of its formats.

mod dot;
mod graph;
mod marks;
mod page;
mod table;
mod tree;

use std::io::{self, IsTerminal};

use scopewell::{File, ReportError};

use crate::{
    arguments::ScopesFormat,
    session::{Session, Status},
    terminal::Plain,
};

pub(super) fn run(session: &mut Session, format: ScopesFormat) {
    let palette = session.palette;
    if matches!(format, ScopesFormat::Tree | ScopesFormat::Table | ScopesFormat::Html) {
        session.check_for_headers();
    }
    match format {
        ScopesFormat::Tree => {
            session.print_each("\n", |out, file| tree::render(out, file, palette))
        }
        ScopesFormat::Table => {
            session.print_each("\n", |out, file| table::render(out, file, palette))
        }
        ScopesFormat::Report => reports(session),
        ScopesFormat::Json => graph::print(session),
        ScopesFormat::Dot => dot::print(session),
        ScopesFormat::Html => page::print(session),
    }
}

fn reports(session: &mut Session) {
    let has_headings = session.files.len() > 1;
    let work = |file: File<'_>| (file.path().to_owned(), report(file));
    session.stream(work, |session, (path, report)| match report {
        Ok(text) if has_headings => {
            session.print(&format!("==> {} <==\n{text}", Plain(path.display())))
        }
        Ok(text) => session.print(&text),
        Err((status, cause)) => session.complain(status, &path, cause),
    });
}

fn report(file: File<'_>) -> Result<String, (Status, String)> {
    match file.report() {
        // A report quotes string literals byte for byte, which only a terminal must be spared.
        Ok(text) if io::stdout().is_terminal() => {
            Ok(text.lines().map(|it| format!("{}\n", Plain(it))).collect())
        }
        Ok(text) => Ok(text),
        Err(error @ ReportError::SyntaxError) => {
            let first = file.syntax_errors().next();
            let detail = first.map(|it| format!(" (at {}: {})", it.at.start(), it.message));
            Err((Status::FaultyProgram, format!("{error}{}", detail.unwrap_or_default())))
        }
        Err(_) => {
            let siblings = file.siblings().map(|sibling| format!("--lang {sibling} or "));
            let (language, siblings) = (file.language(), siblings.collect::<String>());
            let cause = format!("{language} has no course report; try {siblings}--format table");
            Err((Status::BadInput, cause))
        }
    }
}
