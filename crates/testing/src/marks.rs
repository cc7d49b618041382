//! Comments that say what must hold of the name right after them. See [`Setup::check`](crate::Setup::check).

use std::{collections::BTreeMap, ops::Range};

use scopewell::{Code, Database, File, Resolution};

struct Mark<'db> {
    text: &'db str,
    file: File<'db>,
    /// Where the name starts.
    offset: usize,
}

#[track_caller]
pub(crate) fn assert_hold(mut db: Database) {
    let marked: Vec<_> = db.files().into_iter().map(|it| (it.id(), it.text().to_owned())).collect();
    for (id, text) in &marked {
        let mut blanked = text.clone();
        comments(text).for_each(|it| blanked.replace_range(it.clone(), &" ".repeat(it.len())));
        db.set_text(*id, blanked).unwrap();
    }
    let db = &db;
    let marks: Vec<_> = marked.iter().flat_map(|(id, text)| marks_in(db.file(*id), text)).collect();
    assert!(!marks.is_empty(), "the project has no marks");
    let marked = marks.iter().filter_map(|it| Some((it.place(), it.text.strip_prefix('!')?)));
    assert_eq!(diagnostics(db), marked.collect::<Vec<_>>());

    let declarations: BTreeMap<_, _> =
        marks.iter().filter_map(|it| Some((it.place(), it.text.strip_suffix(':')?))).collect();
    for mark in marks.iter().filter(|it| !it.text.starts_with('!') && !it.text.ends_with(':')) {
        assert_eq!(mark.meaning(&declarations), mark.text, "at {}", mark.place());
    }
}

fn comments(text: &str) -> impl Iterator<Item = Range<usize>> {
    let ranges = text
        .match_indices("/*")
        .map(|(start, _)| Some(start..start + 2 + text[start + 2..].find("*/")? + 2));
    ranges.flatten()
}

fn marks_in<'db>(file: File<'db>, marked: &'db str) -> impl Iterator<Item = Mark<'db>> {
    comments(marked).map(move |it| Mark {
        text: &marked[it.start + 2..it.end - 2],
        file,
        offset: past_comments(marked, it.end),
    })
}

/// Several marks in a row are all about one name.
fn past_comments(text: &str, mut offset: usize) -> usize {
    while let Some(length) = text[offset..].strip_prefix("/*").and_then(|it| it.find("*/")) {
        offset += length + "/**/".len();
    }
    offset
}

/// A warning that a whole library is missing is at the very start of a file, and is left out.
fn diagnostics(db: &Database) -> Vec<(String, &str)> {
    let all = db.files().into_iter().flat_map(File::diagnostics);
    let placed = all.filter(|it| it.code != Code::MISSING_DEPENDENCY || it.at.range().end > 0);
    placed.map(|it| (it.at.to_string(), it.code.as_str())).collect()
}

impl Mark<'_> {
    fn place(&self) -> String {
        format!("{}:{}", self.file.path().display(), self.file.position(self.offset).unwrap())
    }

    /// What the name means, as the mark that says so if there is one.
    fn meaning(&self, declarations: &BTreeMap<String, &str>) -> String {
        if self.text.starts_with(':') {
            let ty = self.file.symbol_at(self.offset).and_then(|it| it.ty());
            return ty.map_or("no type".to_owned(), |ty| format!(":{ty}"));
        }
        let Some(name) = self.file.use_at(self.offset) else { return "no use".to_owned() };
        match (name.resolution(), name.definition().and_then(|it| it.location())) {
            (_, Some(at)) => {
                declarations.get(&at.to_string()).map_or(at.to_string(), |&it| it.into())
            }
            (Resolution::Found(symbol), None) => format!("={}", symbol.qualified_name()),
            (Resolution::Unknown, _) => "?".to_owned(),
            (other, _) => format!("{other:?}"),
        }
    }
}
