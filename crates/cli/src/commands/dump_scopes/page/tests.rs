//! The page's data agrees with `explain` at every word. Running the command for each word would take
//! minutes, so this calls what it calls. `tests/all/explorer.rs` compares the data with `check`.

use std::collections::BTreeSet;

use scopewell::{Database, File, passes::Warnings};
use scopewell_testing::samples;

use super::{
    model::{FileModel, LookupModel, NameModel, Place, ScopeRef, SymbolModel},
    modeller::{CITED, model},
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
int unread = weigh(1);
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
        assert_agreement(&db);
    }
}

#[test]
fn the_data_agrees_with_explain_on_macros_and_prototypes() {
    let mut db = Database::new();
    db.add_file("a.c", MACROS).unwrap();
    db.add_file("d.h", "struct opaque; int hook(struct opaque *);").unwrap();
    db.add_file("d.c", "#include \"d.h\"\nint run(struct opaque *it) { return hook(it); }")
        .unwrap();
    db.add_file("e.c", "#include \"d.h\"\nstruct opaque { int n; };\nint hook(struct opaque *it) { return it->n; }").unwrap();
    db.add_file("b.c", "int weigh(int); int one(void) { return weigh(1); }").unwrap();
    db.add_file("c.c", "static int weigh(int n) { return weigh(n); }").unwrap();
    assert_agreement(&db);
}

#[test]
fn the_data_agrees_with_explain_on_enum_constants_and_links() {
    let mut db = Database::new();
    let text = "enum E { A(1) { int f() { return 1; } }; E(int n) {} /** {@link #A} */ int f() { return 0; } }";
    let id = db.add_file("E.java", text).unwrap();
    assert_agreement(&db);
    let file = db.file(id);
    let told = |word| {
        let position = file.position(text.find(word).unwrap()).unwrap();
        explain(file, position, Palette { is_on: false }).unwrap()
    };
    let (constant, method) = (told("A(1)"), told("f() { return 1"));
    assert!(constant.ends_with("outside the analysed code, it is named at 1:66\n"), "{constant}");
    assert!(method.contains("it overrides the method at 1:76"), "{method}");
}

fn assert_agreement(db: &Database) {
    let all = Vec::from_iter(db.files().into_iter().map(|it| model(it, &Warnings::new())));
    db.files().into_iter().zip(&all).for_each(|(file, page)| assert_words_agree(file, page, &all));
}

fn assert_words_agree(file: File<'_>, page: &FileModel, all: &[FileModel]) {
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
        if let Some(symbol) = page.declared_at(offset) {
            let listed = ["  it is also declared at ", "  it is used at "].map(|start| {
                let line = told.lines().find_map(|it| it.strip_prefix(start));
                sorted(line.into_iter().flat_map(|it| it.split(", ")).map(str::to_owned))
            });
            assert_eq!(page.occurrences_of(symbol, all), listed, "{context}");
        }
        // These lines are there only if there is something to say, and the page must not lack them.
        let optional = ["It is defined at", "it hides the", "it overrides the", "came first"];
        for words in optional.into_iter().filter(|words| told.contains(words)) {
            assert!(phrases.iter().any(|it| it.contains(words)), "{context}");
        }
    }
}

impl FileModel {
    fn declared_at(&self, offset: usize) -> Option<&SymbolModel> {
        self.names.iter().find_map(|name| match *name {
            NameModel::Declaration(start, end, symbol) if (start..end).contains(&offset) => {
                Some(&self.symbols[symbol])
            }
            _ => None,
        })
    }

    /// Its other declarations and its uses, joined as `occurrencesOf` in model.js joins them.
    fn occurrences_of(&self, symbol: &SymbolModel, all: &[Self]) -> [Vec<String>; 2] {
        let anchors = Vec::from_iter(symbol.anchors.iter().map(|&at| self.in_full(at)));
        let (mut declarations, mut uses) = (BTreeSet::new(), Vec::new());
        for file in all {
            let shown = |&at: &Place| {
                let in_full = file.in_full(at);
                in_full.strip_prefix(&format!("{}:", self.paths[0])).unwrap_or(&in_full).to_owned()
            };
            let namesakes =
                file.symbols.iter().filter(|it| (&it.name, it.kind) == (&symbol.name, symbol.kind));
            for same in namesakes
                .filter(|it| it.anchors.iter().any(|&at| anchors.contains(&file.in_full(at))))
            {
                declarations.extend(same.place.iter().map(shown));
                uses.extend(same.uses.iter().filter(|it| it.1 != CITED).map(|(at, _)| shown(at)));
            }
        }
        declarations.remove(&self.place(symbol.place.unwrap()));
        [sorted(declarations), sorted(uses)]
    }

    /// What `explain` must say of `offset`, in its order, if the page is right.
    fn phrases_at(&self, offset: usize) -> Vec<String> {
        if let Some(symbol) = self.declared_at(offset) {
            return self.phrases_of_declaration(symbol);
        }
        let of_name = self.names.iter().find_map(|name| match *name {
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
        let mut phrases = vec![format!("this declares {}\n", declaration(symbol))];
        phrases.extend(symbol.redeclares.map(|it| format!("{} came first", self.target(it))));
        if let Some(hidden) = symbol.hides {
            let verb = if symbol.overrides { "overrides" } else { "hides" };
            phrases.extend([format!("it {verb} the"), self.target(hidden)]);
        }
        phrases
    }

    fn phrases_of_use(&self, lookup: &LookupModel, access: &str) -> Vec<String> {
        let mut phrases = vec![match access {
            CITED => "` is named outside".to_owned(),
            _ => format!("` ({access})\n"),
        }];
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
                phrases.push(format!("It means {}, ", declaration(symbol)));
                phrases.extend(symbol.place.map(|at| format!("declared at {}.", self.in_full(at))));
                phrases.extend(
                    symbol.definition.map(|at| format!("It is defined at {}.", self.in_full(at))),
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

    fn place(&self, at: Place) -> String {
        match at {
            Place(0, line, column) => format!("{line}:{column}"),
            _ => self.in_full(at),
        }
    }

    fn in_full(&self, Place(path, line, column): Place) -> String {
        format!("{}:{line}:{column}", self.paths[path])
    }
}

fn declaration(SymbolModel { kind, name, r#type, .. }: &SymbolModel) -> String {
    r#type.as_ref().map_or_else(|| format!("{kind} {name}"), |ty| format!("{kind} {name}: {ty}"))
}

fn sorted(places: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut places = Vec::from_iter(places);
    places.sort_unstable();
    places
}
