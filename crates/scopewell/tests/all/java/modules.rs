//! What each module sees, and what is unknown to it.

use std::{fs, path::Path};

use expect_test::expect;
use scopewell::{Awaited, BuildPlace, Database, Dependency, Error, Module, Provider};
use tempfile::TempDir;

use super::{compile_with_small_jdk, load, small_jdk};

fn project(modules: Vec<Module>, files: &str) -> Database {
    let mut db = load(files, &[small_jdk()]);
    db.set_modules(modules).unwrap();
    db
}

/// A line for each diagnostic, with its file, the text that it blames, and any help.
pub(super) fn report(db: &Database) -> String {
    let mut lines = String::new();
    for fault in db.files().into_iter().flat_map(|it| it.diagnostics()) {
        let (file, help) = (fault.at.file(), fault.help.as_deref().map(|it| format!(" ({it})")));
        let (path, blamed) = (file.path().display(), &file.text()[fault.at.range()]);
        let (code, message) = (fault.code.as_str(), &fault.message);
        lines += &format!("{path} `{blamed}` {code}: {message}{}\n", help.unwrap_or_default());
    }
    lines
}

fn module(name: &str) -> Module {
    let mut module = Module::new(name).folder(name);
    module.origin = Some(BuildPlace::file(Path::new(name).join("pom.xml")));
    module
}

fn lacking(mut module: Module, library: &str) -> Module {
    module.dependencies.push(Dependency::new(library, Provider::Missing));
    module
}

fn awaiting(mut module: Module, awaited: Awaited) -> Module {
    module.awaited.push(awaited);
    module
}

fn classes_of(sources: &[&str]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in compile_with_small_jdk(sources) {
        let path = folder.path().join(format!("{name}.class"));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

#[test]
fn a_module_sees_only_what_it_lists() {
    let mut db = project(
        vec![module("core"), module("app").sees("core"), module("tool").sees("app")],
        "//- core/Core.java
        package core; import app.*; public class Core { }
        //- app/App.java
        package app; public class App extends core.Core { Helper helper; }
        //- tool/Helper.java
        package app; class Helper { App app; core.Core indirect; absent.Thing thing; }",
    );
    expect![[r#"
        app/App.java `Helper` undeclared: cannot find type `Helper` in this scope (`app` does not depend on `tool`, which has this class)
        core/Core.java `app` undeclared: this module sees no package `app`
        tool/Helper.java `Core` undeclared: cannot find `Core` in the package `core` (`tool` does not depend on `core`, which has this class)
        tool/Helper.java `absent` undeclared: cannot find type or package `absent` in this scope
    "#]].assert_eq(&report(&db));
    db.set_modules(Vec::new()).unwrap();
    expect![[r#"
        tool/Helper.java `absent` undeclared: cannot find type or package `absent` in this scope
    "#]]
    .assert_eq(&report(&db));
}

#[test]
fn modules_must_have_distinct_names_and_known_dependencies() {
    let mut db = Database::new();
    let twins = db.set_modules(vec![module("a"), module("a")]);
    assert_eq!(twins, Err(Error::DuplicateModule("a".into())));
    assert_eq!(db.set_modules(vec![module("a").sees("b")]), Err(Error::UnknownModule("b".into())));
}

#[test]
fn a_module_in_doubt_sees_all_but_its_dependents() {
    let mut unsure = module("main");
    unsure.doubt = Some("a script computes them".into());
    let db = project(
        vec![unsure, module("test").sees("main"), module("other")],
        "//- main/Main.java
        package p; import lost.Thing; class Main { Other other; Fixture fixture; Thing thing; }
        //- test/Fixture.java
        package p; class Fixture { }
        //- other/Other.java
        package p; class Other { }",
    );
    expect![[r#"
        main/Main.java `lost` missing-dependency: nothing provides the package `lost`, so its names are unknown (the build could not be read whole (a script computes them); give the jars with `--classpath`)
        main/Main.java `Fixture` undeclared: cannot find type `Fixture` in this scope (`main` does not depend on `test`, which has this class)
    "#]].assert_eq(&report(&db));
}

#[test]
fn two_modules_use_two_versions_of_a_library_and_exchange_its_objects() {
    let old = classes_of(&[
        "package lib; public class Box<T> {
        public static int SHARED; public static int OLD; public T get() { return null; }
        public int size() { return 0; } public void drop() { }
    }",
        "package lib; public interface Job { void run(); }",
    ]);
    let new = classes_of(&["package lib; public class Box<E> {
        public static int SHARED; public static int NEW; public E get() { return null; }
        public long size() { return 0; } public Box() { } public Box(E e) { } public void add(E e) { }
    }", "package lib; public interface Job { void run(); void stop(); }",
    "package lib; public class Crate { }"]);
    let code = "{
        Box<String> box = new Box<>(); String s = box.get(); int size = box.size();
        box.drop(); box.add(s); new Box<>(s); Crate crate;
        int n = Box.SHARED + Box.OLD + Box.NEW;
        Job job = () -> { };
    }";
    let db = project(
        vec![module("a").library(old.path()), module("b").sees("a").library(new.path())],
        &format!(
            "//- a/A.java
            import lib.*; class A implements Job {{ Box<String> made; public void run() {code} }}
            //- b/B.java
            import lib.*; class B implements Job {{ Box<String> taken = new A().made; public void run() {code} }}"
        ),
    );
    expect![[r#"
        a/A.java `add` no-member: `Box<String>` has no method `add` (only the version of this library that another module uses has it)
        a/A.java `new` arity: `Box()` does not take 1 argument
        a/A.java `Crate` undeclared: cannot find type `Crate` in this scope (`a` does not depend on the library that has this class)
        a/A.java `NEW` no-member: `Box` has no field `NEW` (only the version of this library that another module uses has it)
        b/B.java `B` unimplemented: `B` must implement `stop()`
        b/B.java `box.size()` type-mismatch: expected `int`, found `long` (a cast to `int` converts it, and may lose precision)
        b/B.java `drop` no-member: `Box<String>` has no method `drop` (only the version of this library that another module uses has it)
        b/B.java `OLD` no-member: `Box` has no field `OLD` (only the version of this library that another module uses has it)
        b/B.java `() -> { }` type-mismatch: expected `Job`, which is not a functional interface
    "#]].assert_eq(&report(&db));
}

#[test]
fn the_missing_libraries_of_a_build_file_share_one_warning() {
    let mut main = lacking(lacking(module("shop"), "org.panes:panes:2"), "org.dials:dials:1");
    main.fetch_command = Some("mvn test-compile".into());
    let mut tests = lacking(
        Module::new("tests").folder("tests").sees("shop").set("auxiliary", "true"),
        "junit:junit:4",
    );
    tests.origin.clone_from(&main.origin);
    let db = project(
        vec![main, tests],
        "//- shop/Home.java
        package shop; import org.panes.Pane; import org.dials.Dial; import shop.modle.Item;
        class Home { Pane pane; Dial dial; org.knobs.Knob knob; Hmoe typo; Fixture fixture; }
        //- shop/Item.java
        package shop.model; public class Item { }
        //- shop/QuietDrawer.java
        package org.panes.drawer; public class QuietDrawer extends Drawer { } class Tray { QuietDrawr typo; }
        //- tests/Fixture.java
        package shop; import org.junit.Test; class Fixture { }",
    );
    expect![[r#"
        shop/Home.java `org` missing-dependency: 3 libraries of `shop` are missing, so their names are unknown: `org.panes:panes:2`, `org.dials:dials:1`, `junit:junit:4`; fetch with `mvn test-compile` (`scopewell project` lists all that is missing)
        shop/Home.java `modle` undeclared: cannot find `modle` in the package `shop` (did you mean `model`?)
        shop/Home.java `Hmoe` undeclared: cannot find type `Hmoe` in this scope (did you mean `Home`?)
        shop/Home.java `Fixture` undeclared: cannot find type `Fixture` in this scope (`shop` does not depend on `tests`, which has this class)
        shop/QuietDrawer.java `QuietDrawr` undeclared: cannot find type `QuietDrawr` in this scope (did you mean `QuietDrawer`?)
    "#]].assert_eq(&report(&db));
}

#[test]
fn a_missing_library_may_be_a_module_of_the_same_version() {
    let files = "//- api/Client.java
        package acme; public class Client { }
        //- demo/Demo.java
        package demo; import acme.Client; class Demo { Object o = new Client().retired(); }";
    let with = |library| {
        let api = module("api").set("group", "acme").set("version", "2");
        report(&project(vec![api, lacking(module("demo"), library)], files))
    };
    assert!(with("acme:api:2").contains("`retired` no-member"));
    assert!(!with("acme:api:1").contains("no-member"));
}

#[test]
fn what_a_build_will_supply_is_unknown_and_a_typo_beside_it_is_not() {
    let db = project(
        vec![
            awaiting(module("exact"), Awaited::Name("p.Reply".into())),
            module("user").sees("exact"),
            awaiting(module("derived"), Awaited::Derived("a processor".into())),
            awaiting(module("any"), Awaited::Anything("a generator".into())),
        ],
        "//- exact/Exact.java
        package p; class Exact { Reply.Builder made; Rpely typo; }
        //- user/User.java
        package q; import p.Reply; import p.Request; class User { Reply made; }
        //- derived/Coin.java
        package d; @interface Made { } class Plain { }
        @Made class Coin { CoinAdapter made; Gen_Coin too; PlainAdapter none; Cion typo; }
        //- any/Shape.java
        package a; class Shape { Circle made; a.gen.Square too; Shpae typo; Strng text; int n = cuont.size(); }",
    );
    expect![[r#"
        any/Shape.java `Shpae` undeclared: cannot find type `Shpae` in this scope (did you mean `Shape`?)
        any/Shape.java `Strng` undeclared: cannot find `Strng` in this scope (did you mean `String`?)
        any/Shape.java `cuont` undeclared: cannot find variable or type `cuont` in this scope
        derived/Coin.java `PlainAdapter` undeclared: cannot find type `PlainAdapter` in this scope
        derived/Coin.java `Cion` undeclared: cannot find type `Cion` in this scope (did you mean `Coin`?)
        exact/Exact.java `Rpely` undeclared: cannot find type `Rpely` in this scope
        user/User.java `Request` undeclared: cannot find `Request` in the package `p`
    "#]].assert_eq(&report(&db));
}

#[test]
fn a_well_known_processor_needs_no_build_file() {
    let db = load(
        "import com.google.auto.value.AutoValue;
        class Test { @AutoValue static class Coin { } AutoValue_Test_Coin made; AutoValue_Test none; }",
        &[small_jdk()],
    );
    expect![[r#"
        Test.java `com` missing-dependency: nothing provides the package `com.google.auto.value`, so its names are unknown (give the jars with `--classpath`)
        Test.java `AutoValue_Test` undeclared: cannot find type `AutoValue_Test` in this scope
    "#]].assert_eq(&report(&db));
}

#[test]
fn a_slip_is_found_behind_an_import_of_anything() {
    let db = load(
        "import lost.*; import static gone.Asserts.*;
        class Test {
            static class Order { }
            void helper(Test basket) {
                Widget unknown = of(TIMEOUT, port); OrderBy longer; helpers(baskets);
                Ordre type; hepler(null); bakset.helper(null);
            }
        }",
        &[small_jdk()],
    );
    expect![[r#"
        Test.java `lost` missing-dependency: nothing provides the package `lost`, so its names are unknown (give the jars with `--classpath`)
        Test.java `gone` missing-dependency: nothing provides the package `gone`, so its names are unknown (give the jars with `--classpath`)
        Test.java `Ordre` undeclared: cannot find `Ordre` in this scope (did you mean `Order`?)
        Test.java `hepler` undeclared: cannot find `hepler` in this scope (did you mean `helper`?)
        Test.java `bakset` undeclared: cannot find `bakset` in this scope (did you mean `basket`?)
    "#]].assert_eq(&report(&db));
}

#[test]
fn a_misspelt_package_of_the_jdk_is_an_error() {
    let db = load("import java.utils.List; import java.nothing.*; class Test { }", &[small_jdk()]);
    expect![[r#"
        Test.java `utils` undeclared: cannot find `utils` in the package `java` (did you mean `util`?)
        Test.java `nothing` undeclared: cannot find `nothing` in the package `java`
    "#]].assert_eq(&report(&db));
}

#[test]
fn androids_class_library_takes_the_place_of_the_jdks() {
    let api = classes_of(&[
        "package java.lang; public class Object { public void onAndroid() { } }",
        "package android; public class View { }",
    ]);
    let mut app = module("app");
    app.dependencies
        .push(Dependency::new("android:android.jar:34", Provider::Library(api.path().into())));
    let code = "{ void f(Object o) { o.onAndroid(); o.hashCode(); } }";
    let db = project(
        vec![app, module("plain")],
        &format!(
            "//- app/App.java\nclass App extends android.View {code}//- plain/Plain.java\nclass Plain {code}"
        ),
    );
    expect![[r#"
        app/App.java `hashCode` no-member: `Object` has no method `hashCode` (only the version of this library that another module uses has it)
        plain/Plain.java `onAndroid` no-member: `Object` has no method `onAndroid` (only the version of this library that another module uses has it)
    "#]].assert_eq(&report(&db));
}

#[test]
fn a_slip_is_found_behind_a_package_that_a_missing_library_may_share() {
    let library = classes_of(&["package lib; public class Box { }"]);
    let db = project(
        vec![lacking(module("app").library(library.path()), "org.more:more:1")],
        "//- app/Basket.java
        import lib.*; class Basket { Box known; Crate unknown; Bakset typo; }",
    );
    assert_eq!(
        report(&db),
        "app/Basket.java `Bakset` undeclared: cannot find `Bakset` in this scope (did you mean `Basket`?)\n"
    );
}
