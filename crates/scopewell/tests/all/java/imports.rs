//! Packages and imports (JLS 6.4.1, 7.5).

use super::{check, check_with_jdk};

const LIBRARY: &str = "
    //- p/A.java
    package p;
    public class /*p.A:*/A {
        public static int /*A.n:*/n; public int plain; static int near;
        public static class /*A.T:*/T {}
    }
    class Hidden {}
    //- p/B.java
    package p; public class /*p.B:*/B { public static int /*B.n:*/n; }
    //- p/Heir.java
    package p; public class Heir extends A {}
    //- q/A.java
    package q; public class /*q.A:*/A {}
    //- q/Hidden.java
    package q; public class /*q.Hidden:*/Hidden {}
";

fn with_library(file: &str) -> String {
    format!("{file}{LIBRARY}")
}

#[test]
fn a_file_is_in_the_package_that_it_declares_whatever_its_folder() {
    check(&with_library("package p; class User { /*p.A*/A a; q./*q.A*/A other; }"));
}

#[test]
fn a_single_import_shadows_the_package_which_shadows_imports_on_demand() {
    check(&with_library("package p; import q./*q.A*/A; class User { /*q.A*/A a; }"));
    check(&with_library("package q; import p.*; class User { /*q.A*/A a; /*p.B*/B b; }"));
    check(&with_library("import p.A; class User { class /*member:*/A {} /*member*/A a; }"));
}

#[test]
fn two_imports_on_demand_are_ambiguous_only_for_accessible_types() {
    check(&with_library(
        "import p.*; import q.*; import p.*; class User { /*!ambiguous*/A a; /*p.B*/B b; /*q.Hidden*/Hidden h; }",
    ));
}

#[test]
fn member_types_can_be_imported() {
    for import in ["p.A.T", "p.A.*", "static p.A.T", "static p.A.*", "static p.Heir.T"] {
        check(&with_library(&format!("import {import}; class User {{ /*A.T*/T t; }}")));
    }
}

#[test]
fn a_static_import_brings_accessible_static_members_with_inherited_ones() {
    check(&with_library(
        "import static p.Heir.*;
        class User { int a = /*A.n*/n, b = /*!undeclared*/plain, c = /*!undeclared*/near; }",
    ));
}

#[test]
fn a_single_static_import_shadows_those_on_demand() {
    let user =
        |imports, mark| with_library(&format!("{imports} class User {{ int m = {mark}n; }}"));
    check(&user("import static p.A.*; import static p.B./*B.n*/n;", "/*B.n*/"));
    check(&user("import static p.A.*; import static p.B.*;", "/*!ambiguous*/"));
    check(&user("import static p.A.*; import static p.Heir.*;", "/*A.n*/"));
}

#[test]
fn imports_belong_to_their_file_and_do_not_reach_subpackages() {
    check_with_jdk(&with_library(
        "import java.util.*; import p.B; class User { /*!undeclared*/Future f; }
        //- Other.java
        class Other { /*!undeclared*/B b; }",
    ));
}

#[test]
fn a_misspelt_import_is_one_error_and_its_uses_are_unknown() {
    check(&with_library(
        "import p./*!undeclared*/Bee; class User { /*?*/Bee b; int m = /*?*/Bee.n; }",
    ));
    check_with_jdk(&with_library(
        "import static p.B./*!no-member*/nn; class User { int m = /*?*/nn; }",
    ));
    check(&with_library("import p.A./*!undeclared*/Tee; class User { /*?*/Tee t; }"));
}

#[test]
fn a_file_may_import_from_the_class_that_it_declares() {
    check(
        "package p; import static p.A.B.*; import p.A.*;
        class A extends Base { static class /*B:*/B extends Base { static int /*n:*/n; } }
        class Base { int m = /*n*/n; /*B*/B b; }",
    );
}

#[test]
fn of_twins_a_use_means_the_one_under_its_own_source_root() {
    check(
        "//- one/p/Twin.java
        package p; public class /*one:*/Twin {}
        //- one/q/User.java
        package q; class One { p./*one*/Twin twin; }
        //- two/p/Twin.java
        package p; public class /*two:*/Twin { /*two*/Twin same; }
        //- three/p/User.java
        package p; class Three { /*?*/Twin twin; }",
    );
    check("class /*first:*/A {} class /*!redeclared*/A {} class B { /*first*/A a; }");
}

#[test]
fn module_names_are_never_undeclared() {
    check(
        "//- module-info.java
        module no.such { requires transitive nor.that; exports p to nobody; }
        //- p/A.java
        package p; import module not.there; class A { /*?*/Anything a; }",
    );
}
