//! The page's data agrees with `explain` at every word. Running the command for each word would take
//! minutes, so this calls what it calls. `tests/all/explorer.rs` compares the data with `check`.

use std::collections::BTreeSet;

use scopewell::{Database, File, passes::Warnings};
use scopewell_testing::samples;

use super::{
    model::{FileModel, LookupModel, NameModel, Place, ScopeRef, SymbolModel},
    modeller::model,
};
use crate::{commands::explain::explain, terminal::Palette};

const MACROS: &str = "#define LINKS struct node *next; int tag
#define PAIR(n) int n##_left, n##_right
#define LOCAL(n) int n = 0; n++
#define BOTH(x) (weigh(x) + weigh(x))
struct node { LINKS; };
PAIR(side);
int weigh(int);
int total(struct node *it) { LOCAL(sum); return BOTH(it->tag) + side_left + sum; }
#if 0
int unread = 1;
#endif
int weigh(int n) { return n ? weigh(n - 1) : 0; }
";

#[test]
fn the_data_agrees_with_explain_on_every_sample() {
    let all =
        samples(concat!(env!("CARGO_MANIFEST_DIR"), "/../../test_data"), scopewell::front_ends);
    for folder in BTreeSet::from_iter(all.iter().map(|it| it.path.parent())) {
        let mut db = Database::new();
        for sample in all.iter().filter(|it| it.path.parent() == folder) {
            db.add_file(&sample.path, &sample.text).unwrap();
        }
        db.files().into_iter().for_each(assert_agreement);
    }
}

#[test]
fn the_data_agrees_with_explain_on_macros_and_prototypes() {
    let mut db = Database::new();
    let id = db.add_file("a.c", MACROS).unwrap();
    assert_agreement(db.file(id));
}

fn assert_agreement(file: File<'_>) {
    let page = model(file, &Warnings::new());
    assert!(!page.names.is_empty(), "{file:?}");
    let is_word = |it: char| it.is_alphanumeric() || it == '_';
    let starts = file.text().match_indices(is_word).map(|(at, _)| at);
    for offset in starts.filter(|&at| !file.text()[..at].ends_with(is_word)) {
        let position = file.position(offset).unwrap();
        let told = explain(file, position, Palette { is_on: false }).unwrap_or_default();
        let phrases = page.phrases_at(offset);
        let context = format!("{file:?} at {position}:\n{told}\nthe page has {phrases:#?}");
        assert!(!phrases.is_empty() || told.is_empty() || told.contains("discards"), "{context}");
        let mut rest = told.as_str();
        for phrase in &phrases {
            rest = rest.split_once(phrase).unwrap_or_else(|| panic!("{context}")).1;
        }
        // These lines are there only if there is something to say, and the page must not lack them.
        let optional = ["It is defined at", "also declared at", "it hides the", "came first"];
        for words in optional.into_iter().filter(|words| told.contains(words)) {
            assert!(phrases.iter().any(|it| it.contains(words)), "{context}");
        }
    }
}

impl FileModel {
    /// What `explain` must say of `offset`, in its order, if the page is right.
    fn phrases_at(&self, offset: usize) -> Vec<String> {
        let of_name = self.names.iter().find_map(|name| match *name {
            NameModel::Declaration(start, end, symbol) if (start..end).contains(&offset) => {
                Some(self.phrases_of_declaration(&self.symbols[symbol]))
            }
            NameModel::Use(start, end, lookup, access) if (start..end).contains(&offset) => {
                Some(self.phrases_of_use(&self.lookups[lookup], access))
            }
            _ => None,
        });
        let around = self.omissions.iter().filter(|it| (it.0..it.1).contains(&offset));
        let causes = around.map(|(.., (at, cause))| format!("{}: {cause}", self.place(*at)));
        of_name.unwrap_or_else(|| causes.collect())
    }

    fn phrases_of_declaration(&self, symbol: &SymbolModel) -> Vec<String> {
        let occurrences = symbol.occurrences.as_ref().unwrap();
        let others = Vec::from_iter(occurrences.declarations.iter().map(|&at| self.place(at)));
        let uses = Vec::from_iter(occurrences.uses.iter().map(|&(at, _)| self.place(at)));
        let mut phrases = vec![format!("this declares {}\n", declaration(symbol))];
        phrases.extend(symbol.redeclares.map(|it| format!("{} came first", self.target(it))));
        if let Some(hidden) = symbol.hides {
            phrases.extend(["it hides the".to_owned(), self.target(hidden)]);
        }
        if !others.is_empty() {
            phrases.push(format!("also declared at {}\n", others.join(", ")));
        }
        phrases.push(match uses.is_empty() {
            true => "it is never used\n".to_owned(),
            false => format!("it is used at {}\n", uses.join(", ")),
        });
        phrases
    }

    fn phrases_of_use(&self, lookup: &LookupModel, access: &str) -> Vec<String> {
        let mut phrases = vec![format!("` ({access})\n")];
        for (number, (scope, _, symbol, _)) in (1..).zip(&lookup.steps) {
            phrases.push(match scope {
                ScopeRef::Own(index) => format!("  {number}. {}", self.scopes[*index].title),
                ScopeRef::Other(title) => format!("  {number}. {title}"),
            });
            phrases.extend(symbol.map(|it| self.target(it)));
        }
        match lookup.verdict {
            "found" => {
                let symbol = &self.symbols[lookup.symbols[0]];
                let in_full =
                    |Place(path, line, column)| format!("{}:{line}:{column}", self.paths[path]);
                phrases.push(format!("It means {}, ", declaration(symbol)));
                phrases.extend(symbol.place.map(|at| format!("declared at {}.", in_full(at))));
                phrases.extend(
                    symbol.definition.map(|at| format!("It is defined at {}.", in_full(at))),
                );
            }
            "overloaded" => phrases.push(format!("one of {} overloads", lookup.symbols.len())),
            "not-found" => phrases.push("It is not declared".to_owned()),
            verdict => phrases.push(format!(" is {verdict}")),
        }
        phrases
    }

    fn target(&self, symbol: usize) -> String {
        let SymbolModel { kind, place, .. } = &self.symbols[symbol];
        place.map_or(kind.to_string(), |at| format!("{kind} at {}", self.place(at)))
    }

    fn place(&self, Place(path, line, column): Place) -> String {
        match path {
            0 => format!("{line}:{column}"),
            _ => format!("{}:{line}:{column}", self.paths[path]),
        }
    }
}

fn declaration(SymbolModel { kind, name, r#type, .. }: &SymbolModel) -> String {
    r#type.as_ref().map_or_else(|| format!("{kind} {name}"), |ty| format!("{kind} {name}: {ty}"))
}
