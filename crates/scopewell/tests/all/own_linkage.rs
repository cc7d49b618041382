//! Repeated declarations, linkage and a preprocessor each work without the others.

use std::ops::Range;

use scopewell::{
    Database, FileId, FrontEnd, Modifiers, Symbol, SymbolKind,
    frontend::{
        Linkage, OwnParser,
        hir::{Builder, Ident, Lowering, Preprocessor},
        scopes::{Namespace, ScopeRules, SymbolRule},
        syntax::{Green, Parse, TextRange},
        types::TypeRules,
    },
};
use scopewell_lang_c::C;

/// Each line is `export NAME`, `import NAME`, `private NAME` or `use NAME`.
struct Modules {
    has_linkage: bool,
}

/// The keyword of each line, and where its name is.
fn lines(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let mut start = 0;
    text.split_inclusive('\n').filter_map(move |line| {
        let line_start = start;
        start += line.len();
        let (keyword, name) = line.split_once(' ')?;
        let name_start = line_start + keyword.len() + 1;
        Some((keyword, name_start..name_start + name.trim_end().len()))
    })
}

impl Lowering for Modules {
    fn parse(&self, text: &str) -> Parse {
        let names = OwnParser::new("names", &[], |text, sketch| {
            lines(text).for_each(|(_, name)| sketch.read(name));
        });
        names.parse(text)
    }

    fn lower_outline(&self, root: &Green, b: &mut Builder<'_>) {
        let text = root.data().to_string();
        for (keyword, at) in lines(&text) {
            let range = TextRange::new((at.start as u32).into(), (at.end as u32).into());
            let name = Ident::new(&text[at], range);
            let modifiers = match keyword {
                "export" => Modifiers::LINKED,
                "import" => Modifiers::LINKED | Modifiers::FORWARD,
                "private" => Modifiers::empty(),
                _ => {
                    b.name(name);
                    continue;
                }
            };
            let decl = b.declare(SymbolKind::VARIABLE, name, None);
            b.modify(decl, modifiers);
        }
    }

    fn lower_body(&self, _: &Green, _: &mut Builder<'_>) {}
}

impl TypeRules for Modules {}

impl Linkage for Modules {}

impl FrontEnd for Modules {
    fn name(&self) -> &'static str {
        "modules"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["mod"]
    }

    fn scope_rules(&self) -> ScopeRules {
        let joining = SymbolRule::new(Namespace::ORDINARY).joining();
        ScopeRules::new().symbols(&[SymbolKind::VARIABLE], joining)
    }

    fn linkage(&self) -> Option<&dyn Linkage> {
        self.has_linkage.then_some(self)
    }
}

/// C's text and its preprocessor, with no linker.
struct Unlinked;

impl Lowering for Unlinked {
    fn parse(&self, text: &str) -> Parse {
        C.parse(text)
    }

    fn preprocessor(&self) -> Option<&dyn Preprocessor> {
        C.preprocessor()
    }

    fn lower_outline(&self, root: &Green, b: &mut Builder<'_>) {
        C.lower_outline(root, b);
    }

    fn lower_body(&self, body: &Green, b: &mut Builder<'_>) {
        C.lower_body(body, b);
    }

    fn lower_external(&self, sort: u8, name: &str, b: &mut Builder<'_>) {
        C.lower_external(sort, name, b);
    }
}

impl TypeRules for Unlinked {}

impl FrontEnd for Unlinked {
    fn name(&self) -> &'static str {
        "unlinked"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["c", "h"]
    }

    fn scope_rules(&self) -> ScopeRules {
        C.scope_rules()
    }
}

fn project(front_end: impl FrontEnd, files: &[(&str, &str)]) -> (Database, Vec<FileId>) {
    let mut db = Database::builder().front_end(front_end).build();
    let ids = files.iter().map(|(path, text)| db.add_file(*path, *text).unwrap()).collect();
    (db, ids)
}

fn first_symbol(db: &Database, file: FileId) -> Symbol<'_> {
    db.file(file).symbols().next().unwrap()
}

fn place(symbol: Symbol<'_>) -> String {
    symbol.location().unwrap().to_string()
}

fn declarations(symbol: Symbol<'_>) -> Vec<String> {
    symbol.declarations().into_iter().map(place).collect()
}

fn references(symbol: Symbol<'_>) -> Vec<String> {
    symbol.references().iter().map(|it| it.location().to_string()).collect()
}

const MODULES: [(&str, &str); 3] = [
    ("a.mod", "import n\nuse n\n"),
    ("b.mod", "import n\nexport n\nuse n\n"),
    ("c.mod", "private n\nuse n\n"),
];

#[test]
fn linkage_needs_no_preprocessor() {
    let (mut db, ids) = project(Modules { has_linkage: true }, &MODULES);
    let imported = first_symbol(&db, ids[0]);
    assert_eq!(place(imported.definition()), "b.mod:2:8");
    assert_eq!(declarations(imported), ["a.mod:1:8", "b.mod:1:8", "b.mod:2:8"]);
    assert_eq!(references(imported), ["a.mod:2:5", "b.mod:3:5"]);
    assert_eq!(references(first_symbol(&db, ids[2])), ["c.mod:2:5"]);

    db.set_text(ids[1], "import n\n").unwrap();
    db.set_text(ids[2], "export n\nuse n\n").unwrap();
    let imported = first_symbol(&db, ids[0]);
    assert_eq!(place(imported.definition()), "c.mod:1:8");
    assert_eq!(references(imported), ["a.mod:2:5", "c.mod:2:5"]);
}

#[test]
fn a_rename_follows_linkage() {
    let (db, ids) = project(Modules { has_linkage: true }, &MODULES);
    let rename = first_symbol(&db, ids[0]).rename("m").unwrap();
    let places: Vec<_> = rename.places.iter().map(ToString::to_string).collect();
    assert_eq!(places, ["a.mod:1:8", "a.mod:2:5", "b.mod:1:8", "b.mod:2:8", "b.mod:3:5"]);
}

#[test]
fn a_repeated_declaration_needs_neither() {
    let (db, ids) = project(Modules { has_linkage: false }, &MODULES);
    let announced = first_symbol(&db, ids[1]);
    assert_eq!(place(announced.definition()), "b.mod:2:8");
    assert_eq!(declarations(announced), ["b.mod:1:8", "b.mod:2:8"]);
    assert_eq!(references(announced.definition()), ["b.mod:3:5"]);
    assert_eq!(declarations(first_symbol(&db, ids[0])), ["a.mod:1:8"]);
}

#[test]
fn a_preprocessor_needs_no_linkage() {
    let (db, ids) = project(
        Unlinked,
        &[
            ("shared.h", "extern int both;"),
            ("a.c", "extern int own;\n#include \"shared.h\"\nint f(void) { return own + both; }"),
            ("b.c", "int own = 1;\n#include \"shared.h\"\nint g(void) { return own + both; }"),
        ],
    );
    assert_eq!(references(first_symbol(&db, ids[0])), ["a.c:3:28", "b.c:3:28"]);
    let own = first_symbol(&db, ids[1]);
    assert_eq!(own.definition(), own);
    assert_eq!(references(own), ["a.c:3:22"]);
}
