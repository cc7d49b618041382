//! Comments that say what must hold of the name right after them.
//!
//! | mark | the name |
//! | --- | --- |
//! | `/*a:*/` | is the declaration called `a` |
//! | `/*a*/` | means that declaration |
//! | `/*=java.util.Map*/` | means the symbol of that qualified name that has no source |
//! | `/*:List<String>*/` | declares or means a symbol of that type |
//! | `/*?*/` | is unknown |
//! | `/*!code*/` | has a diagnostic with that code; there may be no unmarked one |

use std::collections::BTreeMap;

use scopewell::{Code, Database, File, Resolution};

struct Mark<'db> {
    text: &'db str,
    file: File<'db>,
    /// Where the name starts.
    offset: usize,
}

#[track_caller]
pub(super) fn assert_hold(db: &Database) {
    let marks: Vec<_> = db.files().into_iter().flat_map(marks_in).collect();
    assert!(!marks.is_empty());
    let marked = marks.iter().filter_map(|it| Some((it.place(), it.text.strip_prefix('!')?)));
    assert_eq!(diagnostics(db), marked.collect::<Vec<_>>());

    let declarations: BTreeMap<_, _> =
        marks.iter().filter_map(|it| Some((it.place(), it.text.strip_suffix(':')?))).collect();
    for mark in marks.iter().filter(|it| !it.text.starts_with('!') && !it.text.ends_with(':')) {
        assert_eq!(mark.meaning(&declarations), mark.text, "at {}", mark.place());
    }
}

fn marks_in(file: File<'_>) -> impl Iterator<Item = Mark<'_>> {
    file.text().match_indices("/*").map(move |(start, _)| {
        let text = file.text()[start + "/*".len()..].split("*/").next().unwrap();
        Mark { text, file, offset: start + text.len() + "/**/".len() }
    })
}

/// The warnings that there is no JDK are left out. They alone are at the very start of a file.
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
