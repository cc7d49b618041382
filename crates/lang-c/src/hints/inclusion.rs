//! The fix that adds an `#include`. A finding cannot point at a directive, so its edit is first put at
//! the name that needs the header, and is moved once the diagnostic has its places.

use scopewell_frontend::{
    hir::{Db, Diagnostic, Finding, Placement, Span, Unit, own_unit},
    syntax::{TextRange, TextSize},
};

use crate::{
    options::options,
    preprocess::{current_span, scan, source},
};

const INCLUDE: &str = "#include ";

pub(super) fn with_inclusion(finding: Finding, header: &str) -> Finding {
    let at = (finding.at, Placement::Before);
    finding.with_fix(format!("add `{INCLUDE}{header}`"), at, format!("{INCLUDE}{header}"))
}

/// Moves such an edit to the directives at the start of its file, or drops it if it would not help.
pub(super) fn place_inclusion(db: &dyn Db, unit: Unit, diagnostic: &mut Diagnostic<Span>) {
    let Some([edit]) = diagnostic.fix.as_mut().map(|it| &mut it.edits[..]) else { return };
    let Some(header) = edit.text.strip_prefix(INCLUDE) else { return };
    if is_included(db, unit, header.trim_matches(['<', '>'])) {
        let advice = "; the unit includes that, but too late, or without the macro that asks for \
            this name, such as `_POSIX_C_SOURCE`";
        diagnostic.help = diagnostic.help.take().map(|it| it + advice);
        diagnostic.fix = None;
        return;
    }
    let Some(file) = users_file(db, unit, edit.at).filter(|_| !options(db, unit).is_preprocessed)
    else {
        diagnostic.fix = None;
        return;
    };
    let (offset, new_text) = new_directive(db, file, &edit.text);
    edit.at = Span::new(edit.at.file(), TextRange::empty(TextSize::new(offset as u32)));
    edit.text = new_text;
}

/// The offset among the first lines of `file` at which an `#include` goes, and the text to insert there.
pub(super) fn new_directive(db: &dyn Db, file: Unit, directive: &str) -> (usize, String) {
    let text = file.file(db).text(db);
    match end_of_inclusions(db, file) {
        Some(end) => (end_of_line(text, end), format!("\n{directive}")),
        None => (text.len() - text.trim_start_matches('\u{feff}').len(), format!("{directive}\n")),
    }
}

fn is_included(db: &dyn Db, unit: Unit, header: &str) -> bool {
    let (scan, folders) = (scan(db, unit), &options(db, unit).folders);
    let paths = scan.inclusions.iter().map(|it| it.file.file(db).path(db));
    let mut namesakes = paths.filter(|it| it.ends_with(header));
    namesakes.any(|path| folders.iter().any(|it| it.path.join(header) == *path))
}

/// The file of `unit` that `span` lies in, unless that is a system header.
pub(super) fn users_file(db: &dyn Db, unit: Unit, span: Span) -> Option<Unit> {
    let scan = scan(db, unit);
    let included = scan.inclusions.iter().filter(|it| it.system_entry.is_none()).map(|it| it.file);
    [own_unit(db, unit)].into_iter().chain(included).find(|it| it.file(db) == span.file())
}

fn end_of_inclusions(db: &dyn Db, file: Unit) -> Option<usize> {
    let source = source(db, file);
    let last_word = source.ranges[source.end_of_leading_inclusions()? - 1];
    Some(current_span(db, Span::new(file.file(db), last_word)).range().end)
}

/// The end of the line that has only blanks and comments from `offset` on, unless one may go on past it.
fn end_of_line(text: &str, offset: usize) -> usize {
    let rest = text.get(offset..).and_then(|it| it.lines().next()).unwrap_or_default();
    let is_open = rest.rfind("/*") > rest.rfind("*/") || rest.trim_end().ends_with('\\');
    if is_open { offset } else { offset + rest.len() }
}
