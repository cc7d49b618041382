//! Members, inheritance, access and type parameters (JLS 6.4, 6.6, 8.2).

use super::{check, check_with_jdk};

#[test]
fn members_are_visible_everywhere_in_their_class_and_each_kind_has_a_namespace() {
    check(
        "class A {
            /*type*/x f() { return /*field*/x; }
            /*type*/x /*field:*/x; class /*type:*/x {} void x() {} void x(int n) {}
            int /*!redeclared*/x; interface /*!redeclared*/x {}
        }",
    );
}

#[test]
fn a_member_hides_an_inherited_one_which_shadows_an_outer_one() {
    check(
        "class Top { int /*top:*/n, /*far:*/far; class /*T:*/T {} }
        class Middle extends Top { int /*middle:*/n; }
        class Outer { int n, far, /*outer:*/other; class T {}
            class Inner extends Middle { /*T*/T t; int sum = /*middle*/n + /*far*/far + /*outer*/other; }
            Top anonymous = new Top() { int m = /*top*/n; };
        }",
    );
}

#[test]
fn only_accessible_members_are_inherited() {
    check(
        "//- p/Base.java
        package p;
        public class Base { private int a; int /*b:*/b; protected int /*c:*/c; public int /*d:*/d; class T {} }
        class Near { int /*near:*/a; class Heir extends Base { int sum = /*near*/a + /*b*/b; } }
        //- q/Far.java
        package q;
        class Far { int /*A:*/a, /*B:*/b, c, d; class /*T:*/T {}
            class Heir extends p.Base { /*T*/T t; int sum = /*A*/a + /*B*/b + /*c*/c + /*d*/d; }
        }",
    );
}

#[test]
fn a_private_member_still_hides_those_above_it() {
    check(
        "class Top { int n; } class Middle extends Top { private int n; }
        class Outer { int /*outer:*/n; class Inner extends Middle { int m = /*outer*/n; } }",
    );
}

#[test]
fn a_package_member_is_not_inherited_through_another_package() {
    check(
        "//- p/Top.java
        package p; public class Top { int n; }
        class Outer { int /*outer:*/n; class Inner extends q.Middle { int m = /*outer*/n; } }
        //- q/Middle.java
        package q; public class Middle extends p.Top {}",
    );
}

#[test]
fn two_inherited_members_are_ambiguous_but_one_by_two_paths_is_not() {
    check(
        "interface Top { int /*shared:*/SHARED = 0; }
        interface Left extends Top { int N = 1; class T {} }
        interface Right extends Top { int N = 2; class T {} }
        class Both implements Left, Right {
            /*!ambiguous*/T t; int a = /*!ambiguous*/N, b = Both./*!ambiguous*/N, c = /*shared*/SHARED;
        }
        class Settled implements Left, Right { int /*own:*/N, m = /*own*/N; }",
    );
}

#[test]
fn a_qualified_name_finds_inherited_members_and_no_outer_ones() {
    check(
        "class Top { static int /*n:*/n; static class /*T:*/T {} }
        class A { static int outer; static class B extends Top {}
            B./*T*/T t; int a = B./*n*/n, b = B./*!no-member*/outer;
        }",
    );
}

#[test]
fn type_parameters_shadow_outer_and_inherited_types() {
    check(
        "class T {} class Base { class U {} }
        class A</*T:*/T extends Comparable</*U*/U>, /*U:*/U> {
            /*T*/T field;
            </*method:*/T> /*method*/T f(/*method*/T t) { /*method*/T local; /*U*/U u; return t; }
            <V, /*!redeclared*/V> void g() {}
        }
        class B</*own:*/U> extends Base { /*own*/U u; }",
    );
}

#[test]
fn a_supertype_clause_does_not_see_the_members_of_its_own_class() {
    check("class /*top:*/B {} class A extends /*top*/B { class /*member:*/B {} /*member*/B b; }");
}

#[test]
fn enum_constants_and_record_components_are_fields() {
    check(
        "enum E { /*X:*/X { int m = /*n*/n; E next() { return /*Y*/Y; } }, /*Y:*/Y; int /*n:*/n; }
        record R(int /*size:*/size) {
            R { /*size*/size++; }
            R(long /*parameter:*/size) { this((int) /*parameter*/size); }
            E f() { return /*size*/size > 0 ? E./*X*/X : null; }
        }",
    );
}

#[test]
fn a_cycle_of_inheritance_is_one_error() {
    check("class /*!cyclic*/A extends A { int /*n:*/n, m = /*n*/n; }");
    check(
        "//- A.java
        class /*!cyclic*/A extends B { int m = /*n*/n; }
        //- B.java
        class B extends C {} class Heir extends B {}
        //- C.java
        class C extends A { int /*n:*/n; }",
    );
}

#[test]
fn a_class_cannot_extend_its_own_member() {
    check("class /*!cyclic*/A extends A.B { static class B {} }");
    check("class /*!cyclic*/A extends B { static class In {} } class B extends A.In {}");
    check("class A { class /*B:*/B extends A {} class C extends /*B*/B {} }");
}

#[test]
fn a_misspelt_supertype_is_one_error_and_what_it_may_give_is_unknown() {
    check_with_jdk(
        "class Base { int n; class T {} }
        class A extends /*!undeclared*/Bsae { /*?*/T t; int /*own:*/own = /*?*/n; int m = /*own*/own; }
        class B extends A { int k = /*?*/n + B./*?*/n; }
        class C { int k = /*!undeclared*/n; }",
    );
}

#[test]
fn statements_may_precede_super_and_a_file_may_be_compact() {
    check("class A { A(int n) {} } class B extends A { B() { int /*n:*/n = 1; super(/*n*/n); } }");
    check("int /*n:*/n; class /*T:*/T {} void main() { /*T*/T t; /*n*/n++; }");
}

#[test]
fn a_unicode_escape_spells_the_same_name() {
    check(r"class A { int /*n:*/\u006e, m = /*n*/n + /*n*/\uu006E; }");
}
