//! The module system.

use expect_test::expect;
use scopewell::Module;

use super::{check_with_jdk, jdk, load, modules::report};

const SHOP: &str = "//- core/module-info.java
    module acme.core { requires transitive java.logging; exports core.api; exports core.spi to acme.other; }
    //- core/Api.java
    package core.api; public class Api { core.impl.Impl own; }
    //- core/Spi.java
    package core.spi; public class Spi { }
    //- core/Impl.java
    package core.impl; public class Impl { }
    //- app/App.java
    package app; import core.api.Api; import core.impl.*; import java.util.logging.Logger;
    class App { core.spi.Spi spi; java.sql.Date day; Impl impl; }";

fn report_with(directives: &str, app: Module) -> String {
    let mut db =
        load(&format!("{SHOP}\n//- app/module-info.java\nmodule acme.app {{ {directives} }}"), &[]);
    db.set_modules(vec![Module::new("core").folder("core"), app.folder("app").sees("core")])
        .unwrap();
    report(&db)
}

#[test]
fn a_named_module_uses_only_what_it_reads_and_is_exported() {
    if jdk().is_some() {
        expect![[r#"
            app/App.java `impl` module: the package `core.impl` is not visible: the module `acme.core` does not export it to `acme.app`
            app/App.java `spi` module: the package `core.spi` is not visible: the module `acme.core` does not export it to `acme.app`
            app/App.java `sql` module: the package `java.sql` is not visible: `acme.app` does not read the module `java.sql` (add `requires java.sql;` to module-info.java)
        "#]].assert_eq(&report_with("requires acme.core;", Module::new("app")));
    }
}

#[test]
fn nothing_is_enforced_where_the_build_loosens_it() {
    if jdk().is_some() {
        let app = Module::new("app").set("loose-modules", "true");
        assert_eq!(report_with("requires acme.lost;", app), "");
    }
}

#[test]
fn directives_must_name_what_is_there() {
    if jdk().is_some() {
        let directives = "requires acme.croe; requires java.sql; requires java.sql; exports app; exports app.none;
            opens app.resources; provides Runnable with core.api.Api; uses app.Absent;";
        expect![[r#"
            app/module-info.java `acme.croe` undeclared: cannot find the module `acme.croe`
            app/module-info.java `java.sql` redeclared: this module already requires `java.sql`
            app/module-info.java `none` module: this module has no class in the package `app.none`
            app/module-info.java `Api` module: `Api` is no subtype of `Runnable`, and has no method `provider`
            app/module-info.java `Absent` undeclared: cannot find `Absent` in the package `app`
        "#]].assert_eq(&report_with(directives, Module::new("app")));
    }
}

#[test]
fn the_names_in_a_module_info_are_uses() {
    check_with_jdk(
        "//- app/module-info.java
        import shop.Till;
        module app {
            requires /*lib*/lib; requires /*=java.sql*/java.sql; requires /*?*/lost;
            exports /*=shop*/shop to /*lib*/lib;
            provides /*=java.lang.Runnable*/Runnable with /*till*/Till;
        }
        //- app/shop/Till.java
        package shop; public class /*till:*/Till implements Runnable { public void run() { } }
        //- lib/module-info.java
        module /*lib:*/lib { }",
    );
}
