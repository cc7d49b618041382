//! `index`, and what a reader of SCIP finds in its output.

#[path = "../../../../xtask/src/index/read_back.rs"]
mod read_back;

use std::{collections::BTreeSet, fmt::Write, fs, path::Path};

use expect_test::{expect, expect_file};
use protobuf::Message;
use scip::types::Index;
use scopewell_testing::samples;
use tempfile::TempDir;

use crate::{
    builds::{needs, pom},
    command, folder_of,
    java::{jdk, run_tool},
    run, test_data,
};

fn bytes(folder: &Path, arguments: &[&str]) -> Vec<u8> {
    let mut command = command(folder, &[&["index", "--output", "-"], arguments].concat());
    let output = command.env("HOME", folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn index(folder: &Path, arguments: &[&str]) -> Index {
    Index::parse_from_bytes(&bytes(folder, arguments)).unwrap()
}

/// The index of `folder`, which must give the rows of `refs`.
#[track_caller]
fn checked_index(folder: &Path, options: &[&str]) -> Index {
    let arguments = [options, &["."]].concat();
    let (index, refs) =
        (index(folder, &arguments), run(folder, &[&["refs"], &arguments[..]].concat()).out);
    let found = read_back::compare(&index, &refs, folder);
    assert!(found.faults.is_empty() && found.equal > 0, "in {}: {found:#?}", folder.display());
    index
}

fn listing(index: &Index) -> String {
    let mut out = String::new();
    for document in &index.documents {
        writeln!(out, "== {} ({})", document.relative_path, document.language).unwrap();
        for it in &document.occurrences {
            let names = [
                (1, " defines"),
                (64, " announces"),
                (2, " imports"),
                (8, " reads"),
                (4, " writes"),
            ];
            let roles = names.iter().filter(|(bit, _)| it.symbol_roles & bit != 0).map(|it| it.1);
            write!(out, "{:?}{} {}", it.range, String::from_iter(roles), it.symbol).unwrap();
            if !it.enclosing_range.is_empty() {
                write!(out, " within {:?}", it.enclosing_range).unwrap();
            }
            out.push('\n');
        }
        for it in &document.symbols {
            writeln!(out, "{}: {:?} `{}`", it.symbol, it.kind, it.signature_documentation.text)
                .unwrap();
            it.documentation.iter().for_each(|it| writeln!(out, "    says {it:?}").unwrap());
            for related in &it.relationships {
                let verb = if related.is_definition { "is defined by" } else { "implements" };
                writeln!(out, "    {verb} {}", related.symbol).unwrap();
            }
        }
    }
    out
}

fn external_symbols(index: &Index) -> Vec<&str> {
    index.external_symbols.iter().map(|it| it.symbol.as_str()).collect()
}

#[test]
fn each_folder_of_test_data_is_read_back_as_the_rows_of_refs() {
    let all = samples(test_data(), scopewell::front_ends);
    let folders = BTreeSet::from_iter(all.iter().map(|it| it.path.parent().unwrap()));
    folders.iter().for_each(|folder| _ = checked_index(folder, &[]));
    if let Some(jdk) = jdk() {
        checked_index(&test_data().join("java"), &["--jdk", jdk.to_str().unwrap()]);
    }
}

#[test]
fn java_has_overloads_implementations_and_documentation() {
    let shape = "package geo;
public interface Shape {
    /** Scales it <b>evenly</b>.
     * @param by the factor */
    void scale(int by);
}";
    let square = "\u{feff}import geo.Shape;\r
class Square<T> implements Shape {\r
    int größe;\r
    static void scale() { new Square<Shape>().scale(2); }\r
    public void scale(int by) { /* 🚀 */ größe *= by; }\r
}\r
class Tile extends Square<Shape> { Shape made = new Shape() { public void scale(int n) {} }; }";
    let twin = "class Tile { <U> void f(U u) { enum E { A } E.values(); } }";
    let folder = folder_of(&[
        ("a b/Square.java", square),
        ("geo/Shape.java", shape),
        ("old/Tile.java", twin),
    ]);
    expect_file!["expected/java.index"].assert_eq(&listing(&checked_index(folder.path(), &[])));
}

fn c_project() -> TempDir {
    let header = "typedef struct list list;
/* How many there are. */
int count(list *);
int puts(const char *);
#ifdef WIDE
#define STEP 2
#else
#define STEP 1
#endif";
    let one = "#include \"list.h\"
struct list { int length; };
static int helper(void) { return STEP; }
int count(list *it) { it->length = helper(); return puts(\"\"); }
int main(void) { return 0; }";
    let other = "#define WIDE
#include \"list.h\"
static int helper(void) { return STEP; }
int total;
int main(void) {
    int shared = helper();
#include \"part.h\"
}";
    folder_of(&[
        ("list.h", header),
        ("one.c", one),
        ("other.c", other),
        ("part.h", "return shared + count(0);"),
    ])
}

#[test]
fn c_has_one_symbol_for_each_thing_whichever_units_see_it() {
    expect_file!["expected/c.index"].assert_eq(&listing(&checked_index(c_project().path(), &[])));
}

#[test]
fn the_index_is_the_same_with_any_number_of_threads() {
    let folder = test_data().join("c");
    assert!(bytes(&folder, &[".", "--threads", "1"]) == bytes(&folder, &[".", "--threads", "5"]));
}

#[test]
fn what_a_header_outside_the_root_declares_is_external() {
    let folder = folder_of(&[
        ("lib/io.h", "int put(int);"),
        ("app/a.c", "#include <io.h>\nint f(void) { return put(1); }"),
    ]);
    let index = index(&folder.path().join("app"), &[".", "-I", "../lib"]);
    assert_eq!(
        (index.documents.len(), external_symbols(&index)),
        (1, vec!["scopewell-c . . . put()."])
    );
    assert!(index.external_symbols[0].documentation[0].ends_with("lib/io.h:1:5`."));
}

#[test]
fn paths_outside_the_working_folder_get_a_root_of_their_own() {
    let folder = folder_of(&[("p/a/x.c", "int x;"), ("p/b/y.c", "int y;"), ("here/note", "")]);
    let index = index(&folder.path().join("here"), &["../p/a", "../p/b/y.c"]);
    assert_eq!(
        Vec::from_iter(index.documents.iter().map(|it| &it.relative_path)),
        ["a/x.c", "b/y.c"]
    );
    assert!(
        index.metadata.project_root.starts_with("file:///")
            && index.metadata.project_root.ends_with("/p")
    );
}

#[test]
fn a_library_has_the_names_that_an_index_of_its_sources_gives() {
    let Some(jdk) = jdk() else { return };
    let library = "package lib; public class Base { public static void f() {} public Base() {} public void f(int n) {} }";
    let client = "class App { String s; void run() { new lib.Base().f(1); lib.Base.f(); } }";
    let folder = folder_of(&[
        ("base/pom.xml", pom("base", "")),
        ("base/src/main/java/lib/Base.java", library.into()),
        ("app/pom.xml", pom("app", &needs("demo", "base"))),
        ("app/src/main/java/App.java", client.into()),
        ("app/.m2/repository/demo/base/1/base-1.pom", pom("base", "")),
        ("classes/META-INF/maven/demo/base/pom.properties", String::new()),
    ]);
    let jar = "app/.m2/repository/demo/base/1/base-1.jar";
    run_tool(&jdk, folder.path(), "javac", &["-d", "classes", "base/src/main/java/lib/Base.java"]);
    run_tool(&jdk, folder.path(), "jar", &["cf", jar, "-C", "classes", "."]);
    let jdk = jdk.to_str().unwrap();
    let sources = index(&folder.path().join("base"), &[".", "--jdk", jdk]);
    let defined =
        BTreeSet::from_iter(sources.documents[0].symbols.iter().map(|it| it.symbol.as_str()));

    let by_build = index(&folder.path().join("app"), &[".", "--jdk", jdk]);
    let (of_jdk, others): (Vec<_>, Vec<_>) = external_symbols(&by_build)
        .into_iter()
        .partition(|it| it.starts_with("scip-java maven jdk "));
    assert!(matches!(of_jdk[..], [only] if only.ends_with(" java/lang/String#")), "{of_jdk:?}");
    expect![[r#"
        scip-java maven . . lib/
        scip-java maven maven/demo/base 1 lib/Base#
        scip-java maven maven/demo/base 1 lib/Base#`<init>`().
        scip-java maven maven/demo/base 1 lib/Base#f().
        scip-java maven maven/demo/base 1 lib/Base#f(+1)."#]]
    .assert_eq(&others.join("\n"));
    assert!(others[1..].iter().all(|it| defined.contains(it)), "{defined:#?}");

    fs::remove_file(folder.path().join("app/pom.xml")).unwrap();
    let by_jar = index(folder.path(), &["app", "--jdk", jdk, "--classpath", jar]);
    assert_eq!(external_symbols(&by_jar), external_symbols(&by_build));
}

#[test]
fn an_old_index_outlasts_a_run_that_gives_none() {
    let folder = folder_of(&[("a.c", "int n = typo;"), ("index.scip", "old")]);
    let old = || fs::read(folder.path().join("index.scip")).unwrap() == b"old";
    for arguments in
        [&["index", "gone"][..], &["index", "-"], &["index", ".", "--output", "no/such"]]
    {
        assert!(run(&folder, arguments).status == 2 && old(), "{arguments:?}");
    }
    let done = run(&folder, &["index", "."]);
    assert!(done.status == 0 && !old() && done.err.contains("1 name is not resolved"), "{done:?}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_gradle_project_has_its_coordinates() {
    let folder = folder_of(&[
        ("settings.gradle", "rootProject.name = 'shop'"),
        ("build.gradle", "plugins { id 'java' }\ngroup = 'org.demo'\nversion = '1.2 beta'"),
        ("src/main/java/Cart.java", "class Cart { Cart next; }"),
    ]);
    let index = checked_index(folder.path(), &[]);
    assert_eq!(
        index.documents[0].symbols[0].symbol,
        "scip-java maven maven/org.demo/shop 1.2  beta Cart#"
    );
}
