//! The example, through the public library and its own command.

mod symtable;

use std::{fs, path::Path, process::Command};

use expect_test::{expect, expect_file};
use protobuf::Message;
use scopewell_testing::{FrontEnds, Sample, Setup, invariants};

const PYTHON: FrontEnds = || vec![Box::new(python::python())];

fn sample(path: &str) -> Sample {
    let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("samples").join(path));
    Sample::new(PYTHON, path, text.unwrap())
}

fn pyscope(arguments: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pyscope"));
    let output = command.args(arguments).current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// The expected rows are CPython's own, from xtask/oracles/python_symtable.py.
#[test]
fn each_name_is_bound_where_cpython_binds_it() {
    let rows = symtable::rows(sample("scopes.py").load().file());
    expect_file!["../../samples/scopes.tsv"].assert_eq(&(rows.join("\n") + "\n"));
}

#[test]
fn what_must_hold_does_in_one_file() {
    let sample = sample("scopes.py");
    assert_eq!(sample.load().faults(), "");
    invariants::all(&sample);
}

#[test]
fn what_must_hold_does_in_a_package() {
    let package = ["shop/__init__.py", "shop/basket.py", "shop/prices.py"].map(sample);
    invariants::incremental_equals_fresh_across_files(&package);
    invariants::edits_stay_in_their_file(&package);
    package.iter().for_each(invariants::all);
}

#[test]
fn attributes_and_imports_are_followed_where_that_needs_no_types() {
    Setup::new(PYTHON, "main.py").check(
        "import numpy as /*n:*/np\nfrom lib import A, /*!no-member*/missing\nfrom lazy import /*?*/anything
class B(A): pass\nclass C(A):\n def /*c:*/f(self): self./*?*/f, /*!undeclared*/f
class D(B, C): pass\n(D./*c*/f, B./*a*/f, D./*?*/g, /*n*/np./*?*/array)
//- lib.py\nclass A:\n def /*a:*/f(self): pass
//- lazy.py\ndef __getattr__(name): pass",
    );
}

#[test]
fn a_rename_is_refused_where_it_could_break_the_program() {
    let project = Setup::new(PYTHON, "main.py")
        .load("class A:\n def run(self, fast, n): return n\ndef go(a): a.run(fast=1)\n//- other.py\nfrom main import go");
    let file = project.db.file_at("main.py").unwrap();
    let places = |name| {
        file.symbols()
            .find(|it| it.name() == name)
            .unwrap()
            .rename("z")
            .ok()
            .map(|it| it.places.len())
    };
    assert_eq!(["run", "fast", "n", "go"].map(places), [None, None, Some(2), Some(2)]);
}

#[test]
fn the_command_checks_explains_and_draws_calls() {
    assert_eq!(pyscope(&["check", "--format", "short", "samples/shop/basket.py"]), "");
    expect![[r#"
        samples/shop/basket.py:7:16: looking up `with_tax` (call)
          1. comprehension scope (line 7): nothing
          2. function scope of total (lines 6-7): nothing
          3. global scope of basket (lines 1-7): found the alias at 2:37
          4. file scope (lines 1-7): nothing
        It means alias with_tax, declared at samples/shop/basket.py:2:37.
        That stands for the function at samples/shop/prices.py:4:5.
    "#]]
    .assert_eq(&pyscope(&["explain", "samples/shop/basket.py:7:16"]));
    expect![[r#"
        samples/scopes.py:15:9: looking up `calls` (write)
          1. function scope of advance (lines 12-17): sends the name to the global scope
          2. function scope of counter (lines 9-19): nothing
          3. global scope of scopes (lines 1-55): found the variable at 15:9
          4. file scope (lines 1-55): nothing
        It means variable calls, declared at samples/scopes.py:15:9.
    "#]]
    .assert_eq(&pyscope(&["explain", "samples/scopes.py:15:9"]));
    expect![[r#"
        samples/shop/basket.py:6:5: total calls gross
        samples/shop/prices.py:4:5: gross calls nothing
    "#]]
    .assert_eq(&pyscope(&["calls", "samples/shop"]));
}

#[test]
fn deep_code_is_no_crash() {
    for text in
        [format!("x = 1{}", " + x".repeat(50_000)), format!("x = {}1", "lambda: ".repeat(2_000))]
    {
        let faults = Sample::new(PYTHON, "deep.py", &text).load().faults();
        assert_eq!(faults, if text.contains("lambda") { "limit()" } else { "" });
    }
}

#[test]
fn the_example_is_short() {
    let source = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap();
    let lines: usize =
        source.map(|it| fs::read_to_string(it.unwrap().path()).unwrap().lines().count()).sum();
    assert!(lines <= 400, "the manual promises at most 400 lines, and there are {lines}");
}

#[test]
fn the_index_has_imports_aliases_and_bases() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), "class A:\n def m(): pass\ndef f(): pass").unwrap();
    fs::write(folder.path().join("b.py"), "from a import A, f as g\nclass B(A):\n def m(): g()")
        .unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_pyscope"));
    let output =
        command.args(["index", "--output", "-", "."]).current_dir(&folder).output().unwrap();
    let document =
        scip::types::Index::parse_from_bytes(&output.stdout).unwrap().documents.remove(1);
    let occurrences = document
        .occurrences
        .iter()
        .map(|it| format!("{:?} {} {}\n", it.range, it.symbol_roles, it.symbol));
    let relationships = document.symbols.iter().flat_map(|from| {
        from.relationships.iter().map(move |to| format!("{} -> {}\n", from.symbol, to.symbol))
    });
    expect![[r#"
        [0, 0, 0] 1 `b.py`/b/
        [0, 5, 6] 2 `a.py`/a/
        [0, 14, 15] 2 `a.py`/a/A#
        [0, 17, 18] 2 `a.py`/a/f().
        [0, 22, 23] 1 `b.py`/b/g:
        [1, 6, 7] 1 `b.py`/b/B#
        [1, 8, 9] 0 `a.py`/a/A#
        [2, 5, 6] 1 `b.py`/b/B#m().
        [2, 10, 11] 0 `b.py`/b/g:
        `b.py`/b/g: -> `a.py`/a/f().
        `b.py`/b/B# -> `a.py`/a/A#
        `b.py`/b/B#m(). -> `a.py`/a/A#m().
    "#]]
    .assert_eq(
        &String::from_iter(occurrences.chain(relationships)).replace("scopewell-python . . . ", ""),
    );
}
