//! The text of a file's package and imports, and where a new import goes in it.

use std::{collections::BTreeMap, fmt, ops::Range};

use scopewell_frontend::{
    Lexeme,
    hir::{FixEdit, Span, Unit},
    slash_lexemes, text_edit,
    types::Db,
};

/// What an import names.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Imported {
    pub(crate) is_static: bool,
    pub(crate) name: String,
}

impl Imported {
    /// The package or the class that it is taken from.
    pub(super) fn container(&self) -> &str {
        self.name.rsplit_once('.').map_or("", |it| it.0)
    }

    pub(super) fn simple_name(&self) -> &str {
        self.name.rsplit('.').next().unwrap_or_default()
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_static { "static " } else { "" }, self.name)
    }
}

pub(super) struct Written {
    pub(super) imported: Imported,
    /// With the comment after it, if that ends its line.
    pub(super) range: Range<usize>,
}

pub(crate) struct Heading {
    package_end: Option<usize>,
    /// In the order of the text.
    pub(super) imports: Vec<Written>,
    /// Where the first declaration starts, with its documentation.
    code_start: usize,
}

/// A place for new imports, with what goes before and after them.
type Slot = (usize, &'static str, &'static str);

impl Heading {
    pub(crate) fn of_file(db: &dyn Db, file: Unit) -> Self {
        Self::of(file.file(db).text(db))
    }

    pub(super) fn of(text: &str) -> Self {
        let mut heading =
            Self { package_end: None, imports: Vec::new(), code_start: code_start(text) };
        let mut code = slash_lexemes(text, 0).filter(|it| it.is_code()).peekable();
        let (mut depth, mut is_annotation) = (0, false);
        while let Some(first) = code.next() {
            if !matches!(first.text, "package" | "import") {
                // Only the annotations of a package and stray semicolons may come before an import.
                let is_passed =
                    is_annotation || depth > 0 || matches!(first.text, "@" | "." | "(" | ";");
                (depth, is_annotation) = (depth + first.nesting(), matches!(first.text, "@" | "."));
                if is_passed { continue } else { break }
            }
            let is_part = |it: &Lexeme<'_>| it.is_word() || matches!(it.text, "." | "*");
            let parts = Vec::from_iter(std::iter::from_fn(|| {
                code.next_if(|it| is_part(it) && it.text != "import")
            }));
            let Some(semicolon) = code.next_if(|it| it.text == ";") else { continue };
            let end = end_of_remarks(text, semicolon.end());
            match first.text {
                "package" => heading.package_end = Some(end),
                _ => heading
                    .imports
                    .push(Written { imported: imported(&parts), range: first.start..end }),
            }
        }
        heading
    }

    /// Whether a single import has this simple name.
    pub(crate) fn has_import_called(&self, name: &str) -> bool {
        self.imports.iter().any(|it| it.imported.simple_name() == name)
    }

    pub(crate) fn edits_adding(
        &self,
        db: &dyn Db,
        file: Unit,
        new: Vec<Imported>,
    ) -> Vec<FixEdit<Span>> {
        let insertions = self.insertions(new).into_iter();
        insertions.map(|(offset, text)| text_edit(db, file, offset..offset, text)).collect()
    }

    /// The text to insert at each offset.
    pub(super) fn insertions(&self, mut new: Vec<Imported>) -> BTreeMap<usize, String> {
        new.sort();
        new.dedup();
        let mut by_slot = BTreeMap::<_, Vec<_>>::new();
        for import in new {
            by_slot.entry(self.slot_for(&import)).or_default().push(format!("import {import};"));
        }
        let mut all = BTreeMap::<_, String>::new();
        // At one offset, what joins the line above comes first, and what joins the line below last.
        let mut slots = Vec::from_iter(by_slot);
        slots.sort_by_key(|((_, lead, trail), _)| (lead.len(), std::cmp::Reverse(trail.len())));
        for ((offset, lead, trail), lines) in slots {
            *all.entry(offset).or_default() += &format!("{lead}{}{trail}", lines.join("\n"));
        }
        all
    }

    /// An import joins those whose names start most like its own, in alphabetical order. That keeps
    /// whichever groups the file has.
    fn slot_for(&self, new: &Imported) -> Slot {
        let shared = |it: &&Written| {
            it.imported.name.split('.').zip(new.name.split('.')).take_while(|(a, b)| a == b).count()
        };
        let mut kin =
            Vec::from_iter(self.imports.iter().filter(|it| it.imported.is_static == new.is_static));
        let most = kin.iter().map(shared).max();
        kin.retain(|it| Some(shared(it)) == most);
        if let Some(earlier) = kin.iter().rfind(|it| it.imported < *new) {
            return (earlier.range.end, "\n", "");
        }
        match (kin.first(), &self.imports[..], self.package_end) {
            (Some(later), ..) => (later.range.start, "", "\n"),
            (None, [first, ..], _) if new.is_static => (first.range.start, "", "\n\n"),
            (None, [.., last], _) => (last.range.end, "\n\n", ""),
            (None, [], Some(end)) => (end, "\n\n", ""),
            (None, [], None) => (self.code_start, "", "\n\n"),
        }
    }
}

fn imported(parts: &[Lexeme<'_>]) -> Imported {
    let joined = |parts: &[Lexeme<'_>]| String::from_iter(parts.iter().map(|it| it.text));
    match parts {
        [first, name @ ..] if first.text == "static" => {
            Imported { is_static: true, name: joined(name) }
        }
        [first, second, ..] if second.is_word() => {
            Imported { is_static: false, name: format!("{} {}", first.text, joined(&parts[1..])) }
        }
        _ => Imported { is_static: false, name: joined(parts) },
    }
}

/// The end of the comments that follow `offset` on its line.
fn end_of_remarks(text: &str, offset: usize) -> usize {
    let on_line = |it: &Lexeme<'_>| !it.is_code() && !text[offset..it.end()].contains('\n');
    slash_lexemes(text, offset).take_while(on_line).last().map_or(offset, Lexeme::end)
}

/// A comment that a blank line parts from the code, as a licence is, stays above the imports.
fn code_start(text: &str) -> usize {
    let mut start = None;
    let mut end = text.len() - text.trim_start_matches('\u{feff}').len();
    for lexeme in slash_lexemes(text, 0) {
        if text[end..lexeme.start].matches('\n').count() > 1 {
            start = None;
        }
        start.get_or_insert(lexeme.start);
        end = lexeme.end();
        if lexeme.is_code() {
            break;
        }
    }
    start.unwrap_or(end)
}
