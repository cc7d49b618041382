//! One file is one module.

use std::fs;

use expect_test::expect;
use scopewell::{
    Code, Database,
    frontend::{
        OwnParser, Sketch,
        scopes::{FileModules, ScopeRules},
    },
    passes::Warnings,
};
use scopewell_testing::{FrontEnds, Sample, Setup, invariants};

use super::{language, unmarked};

const MODULES: FileModules = FileModules::new(FileModules::dotted)
    .folder_file("mod.n")
    .libraries(|it| it.starts_with("std"));
const LANGUAGE: FrontEnds = language!(ScopeRules::new().modules(MODULES), &["print"]);

const PROJECT: &str = "
    import geo.shapes; import geo; from geo import area as /*size:*/size; from geo import unit; from all import *;
    fn main() { shapes./*area*/area(); geo.shapes./*area*/area(); /*size*/size(); /*unit*/unit; /*x*/x; }
    //- all.n
    pub from tools.deep.last import *;
    //- geo/mod.n
    from .shapes import area; var /*unit:*/unit;
    //- geo/shapes.n
    from ..tools import deep; fn /*area:*/area() { deep.last./*x*/x; /*=print*/print }
    //- tools/deep/last.n
    var /*x:*/x;";

fn setup() -> Setup {
    Setup::new(LANGUAGE, "main.n")
}

fn messages(db: &Database, warnings: &Warnings) -> String {
    let all = db.files().into_iter().flat_map(|it| it.diagnostics_with(warnings));
    all.map(|it| {
        format!("{it}{}\n", it.help.as_ref().map(|it| format!(" ({it})")).unwrap_or_default())
    })
    .collect()
}

#[test]
fn imports_reach_files_folders_and_what_those_pass_on() {
    setup().check(PROJECT);
}

#[test]
fn what_must_hold_does_across_modules() {
    let text = format!("main.n\n{}", unmarked(PROJECT));
    let files = text.split("//- ").filter_map(|it| it.split_once('\n'));
    let samples: Vec<_> = files.map(|(path, text)| Sample::new(LANGUAGE, path, text)).collect();
    invariants::incremental_equals_fresh_across_files(&samples);
    invariants::edits_stay_in_their_file(&samples);
}

#[test]
fn the_names_do_not_depend_on_where_the_project_lies() {
    let moved = PROJECT.replace("//- ", "//- /somewhere/else/");
    Setup::new(LANGUAGE, "/somewhere/else/main.n").check(&moved);
    let inside_one_folder = "from geo.b import /*x*/x;\n//- geo/b.n\nvar /*x:*/x;";
    Setup::new(LANGUAGE, "geo/a.n").check(inside_one_folder);
}

#[test]
fn the_user_maps_paths_to_names() {
    const BY_STEM: FileModules =
        FileModules::new(|path| path.file_stem().unwrap().to_string_lossy().to_uppercase());
    Setup::new(language!(ScopeRules::new().modules(BY_STEM)), "app/main.n").check(
        "from LIST import /*x*/x; import /*!undeclared*/list;\n//- lib/list.n\nvar /*x:*/x;",
    );
}

#[test]
fn a_faulty_import_is_one_error() {
    let project = setup().load(
        "from shapse import a; from shapes import hidden; from shapes import aera; import std.io; from std import b;
        a.x; hidden; aera; io.x; b;
        //- shapes.n
        priv var hidden; var area;",
    );
    expect![[r#"
        main.n:1:6: error[undeclared]: cannot find module `shapse` in the project (did you mean `shapes`?)
        main.n:1:42: error[private]: the variable `hidden` is private to the file module `shapes`
        main.n:1:69: error[no-member]: cannot find `aera` in the file module `shapes` (did you mean `area`?)
    "#]].assert_eq(&messages(&project.db, &Warnings::new()));
}

#[test]
fn a_module_with_a_syntax_error_may_have_any_name() {
    let project = setup().load("from a import x;\n//- a.n\nvar ;");
    assert_eq!(
        messages(&project.db, &Warnings::new()),
        "a.n:1:4: error[syntax]: expected a name\n"
    );
}

#[test]
fn a_module_is_not_visible_in_itself_and_imports_may_be_circular() {
    setup().check("from a import y; var /*x:*/x; /*!undeclared*/main; /*y*/y;\n//- a.n\nfrom main import x; var /*y:*/y = /*x*/x;");
    setup().check("from a import x;\n//- a.n\nfrom main import /*!cyclic*/x;");
}

#[test]
fn editing_a_body_resolves_nothing_in_the_importers() {
    let mut project = setup().load("from a import f; import a; fn g() { f(); a.f(); }\n//- a.n\nfn f() { $0 } fn other() { f }");
    assert_eq!(messages(&project.db, &Warnings::new()), "");
    project.type_text("let n = fn(p) { n p }; { n }");
    let runs = project.queries_run(|db| assert_eq!(messages(db, &Warnings::new()), ""));
    let resolved =
        runs.iter().filter(|it| it.resolves_names()).map(|it| it.subject.unwrap_or_default());
    assert_eq!(std::collections::BTreeSet::from_iter(resolved), ["<body>", "f"].into());
}

#[test]
fn a_file_that_comes_or_goes_changes_what_imports_mean() {
    let mut db = setup().load("from a import x;").db;
    let codes = |db: &Database| {
        Vec::from_iter(db.files().iter().flat_map(|it| it.diagnostics()).map(|it| it.code))
    };
    assert_eq!(codes(&db), [Code::UNDECLARED]);
    let id = db.add_file("a.n", "var y;").unwrap();
    assert_eq!(codes(&db), [Code::NO_MEMBER]);
    db.set_text(id, "var x;").unwrap();
    assert_eq!(codes(&db), []);
    db.remove_file(id);
    assert_eq!(codes(&db), [Code::UNDECLARED]);
}

#[test]
fn one_file_finds_the_modules_beside_it_on_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("app/geo")).unwrap();
    fs::write(folder.path().join("app/geo/shapes.n"), "from util import y as x;").unwrap();
    fs::write(folder.path().join("app/util.n"), "var y;").unwrap();
    let mut db = Database::builder().front_ends(LANGUAGE()).build();
    let id = db.add_file(folder.path().join("app/main.n"), "import geo; geo.shapes.x").unwrap();
    let target = db.file(id).uses().last().unwrap().definition().unwrap().definition();
    assert_eq!((target.qualified_name().as_str(), db.diagnostics(id).len()), ("util.y", 0));
}

#[test]
fn a_rename_follows_imports_and_leaves_modules_and_libraries_alone() {
    let project = setup().load(
        "from b import f; from a import f as g; import a; from std import io; f; g; a.f; io;
        //- a.n
        fn f() {}
        //- b.n
        from a import f;",
    );
    let main = project.db.file_at("main.n").unwrap();
    let rename = |word: &str| {
        let renamed = main.symbol_at(main.text().rfind(word).unwrap());
        renamed.unwrap().rename("z").map(|it| it.places.len()).map_err(|it| it.message)
    };
    expect![[r#"
        Ok(6)
        Ok(2)
        Err("the module `a` has the name of its file or folder")
        Err("`io` is imported from code that is not known")
    "#]]
    .assert_eq(&["f; g", "g;", "a.f", "io;"].map(|it| format!("{:?}\n", rename(it))).concat());
}

#[test]
fn an_import_that_nothing_uses_is_unused() {
    let project = setup()
        .load("from a import x; from a import y; x;\n//- a.n\nvar x; var y; var z; pub var w;");
    expect![[r#"
        a.n:1:19: warning[unused]: variable `z` is never used
        main.n:1:32: warning[unused]: alias `y` is never used
    "#]]
    .assert_eq(&messages(&project.db, &Warnings::new().warn(Code::UNUSED)));
}

#[test]
fn completion_offers_what_a_module_has_for_others() {
    let project = setup().load(
        "import a as b; b.$0\n//- a/mod.n\nvar x; priv var y; from .c import z;\n//- a/c.n\nvar z;",
    );
    let (file, offset) = project.cursor();
    assert_eq!(
        Vec::from_iter(file.completions_at(offset).symbols.iter().map(|it| it.name())),
        ["x", "z", "c"]
    );
}

#[test]
fn a_relative_import_goes_by_paths_whatever_the_modules_are_called() {
    const WITHOUT_SRC: FileModules =
        FileModules::new(|path| FileModules::dotted(path.strip_prefix("src").unwrap_or(path)));
    Setup::new(language!(ScopeRules::new().modules(WITHOUT_SRC)), "src/a.test.n").check(
        "from .b import /*b*/x; from ..tests.b import /*t*/y; from ./*!undeclared*/d import w;
        import .e; e.f./*f*/v;
        //- src/b.n\nvar /*b:*/x;
        //- src/e/f.n\nvar /*f:*/v;
        //- tests/b.n\nvar /*t:*/y;
        //- d.n\nvar w;",
    );
}

#[test]
fn folders_of_one_name_are_kept_apart() {
    Setup::new(LANGUAGE, "b/x/mod.n").check(
        "from ./*!undeclared*/only import y; from .s import /*s*/z; import ..x; x./*!no-member*/only;
        //- b/x/s.n\nvar /*s:*/z;
        //- a/x/mod.n\nvar v;
        //- a/x/s.n\nvar z;
        //- a/x/only.n\nvar y;",
    );
}

#[test]
fn a_module_may_be_written_as_a_path_or_with_colons() {
    let describe = |text: &str, sketch: &mut Sketch<'_>| {
        let mut start = 0;
        for word in text.split(' ') {
            sketch.module(start..start + word.len());
            start += word.len() + 1;
        }
    };
    let language =
        OwnParser::new("paths", &["n"], describe).rules(ScopeRules::new().modules(MODULES));
    let mut db = Database::builder().front_end(language).build();
    let paths = ["top.n", "v1.2/c.spec.n", "lib/a.n", "geo/mod.n", "geo.n"];
    paths.iter().for_each(|it| _ = db.add_file(it, "").unwrap());
    let id = db
        .add_file("v1.2/m.test.n", "../top ./c.spec ./c.spec.n lib::a lib/a ../geo/mod geo ./top")
        .unwrap();
    let found = db
        .file(id)
        .uses()
        .into_iter()
        .map(|it| it.definition().map(|it| it.file().path().to_str().unwrap()));
    let expected = [0, 1, 1, 2, 2, 3, 3].map(|it| Some(paths[it]));
    assert_eq!(Vec::from_iter(found), [&expected[..], &[None]].concat());
}

#[test]
fn a_root_file_gives_one_file_the_names_of_its_whole_project() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("app")).unwrap();
    for (path, text) in [("n.toml", ""), ("util.n", "var x;"), ("app/util.n", "var y;")] {
        fs::write(folder.path().join(path), text).unwrap();
    }
    let language: FrontEnds = language!(ScopeRules::new().modules(MODULES.root_file("n.toml")));
    let mut db = Database::builder().front_ends(language()).build();
    let text = "from util import x as z; from app.util import y; fn f(p) { z y p }";
    let id = db.add_file(folder.path().join("app/m.n"), text).unwrap();
    assert_eq!(db.diagnostics(id), []);
    assert_eq!(
        db.file(id).symbol_at(text.find("z;").unwrap()).unwrap().rename("q").unwrap().places.len(),
        2
    );
}

#[test]
fn a_rename_is_refused_where_a_module_is_used_as_a_value() {
    let is_renamed = |main: &str| {
        let project =
            setup().load(&format!("import a; fn g(m) {{ m.f }} {main}\n//- a.n\nfn $0f() {{}}"));
        let (file, offset) = project.cursor();
        file.symbol_at(offset).unwrap().rename("z").is_ok()
    };
    assert_eq!(["g(a.f)", "g(a)"].map(is_renamed), [true, false]);
}
