//! A variable obscures a type, and a type a package, but only where it may be named (JLS 6.4.2, 6.5.2).

use super::check;

#[test]
fn a_private_field_obscures_a_member_class_only_within_its_top_level_class() {
    check(
        "class Menu {
            private static Menu /*field:*/Entry;
            static class /*class:*/Entry { static int /*size:*/SIZE; static void /*blank:*/blank() {} }
            void /*own:*/blank() { Menu./*field*/Entry./*own*/blank(); }
            class Nested { void f() { Menu./*field*/Entry./*own*/blank(); } }
            static class Inside extends Menu { void f() { Inside./*class*/Entry./*blank*/blank(); } }
        }
        interface Task { void run(); }
        class Waiter {
            int n = Menu./*class*/Entry./*size*/SIZE;
            Task task = Menu./*class*/Entry::/*blank*/blank;
            void f() { Menu./*class*/Entry./*blank*/blank(); }
            Menu onlyAVariable = Menu./*!inaccessible*//*field*/Entry;
        }
        class Heir extends Menu { void f() { /*class*/Entry./*blank*/blank(); } }",
    );
}

#[test]
fn a_field_of_a_package_or_for_heirs_obscures_only_where_it_is_accessible() {
    check(
        "//- a/Menu.java
        package a;
        public class Menu {
            static Menu /*near:*/Near; protected static Menu /*shared:*/Shared; protected Menu Own;
            public static class /*nearClass:*/Near { public static int n; }
            public static class /*sharedClass:*/Shared { public static int n; }
            public static class /*ownClass:*/Own { public static int n; }
            public static int n;
        }
        class Neighbour { int n = Menu./*near*/Near.n + Menu./*shared*/Shared.n; }
        //- b/Users.java
        package b; import a.Menu;
        class Stranger { int n = Menu./*nearClass*/Near.n + Heir./*sharedClass*/Shared.n; }
        class Heir extends Menu {
            int n = /*nearClass*/Near.n + Menu./*shared*/Shared.n + Menu./*ownClass*/Own.n;
            class Inner { int n = Menu./*shared*/Shared.n; }
        }",
    );
}

#[test]
fn a_field_that_is_not_imported_obscures_no_imported_class() {
    check(
        "//- a/Menu.java
        package a;
        public record Menu(int Item) {
            private static int Entry;
            public static class /*entry:*/Entry { public static int n; }
            public static class /*item:*/Item { public static int n; }
        }
        //- User.java
        import static a.Menu.Entry; import static a.Menu.*;
        class User { int n = /*entry*/Entry.n + /*item*/Item.n + a.Menu./*item*/Item.n; }",
    );
}

#[test]
fn a_field_that_is_not_accessible_is_still_meant_where_it_has_no_rival() {
    check(
        "class Menu { private static Menu /*only:*/only; int /*n:*/n; }
        class Waiter { int n = Menu./*!inaccessible*//*only*/only./*n*/n; }",
    );
}

#[test]
fn a_class_that_is_not_accessible_obscures_no_package() {
    check(
        "//- a/b.java
        package a; class b {}
        //- a/b/C.java
        /*!redeclared*/package a.b; public class /*c:*/C { public static int /*n:*/n; }
        //- User.java
        class User { a.b./*c*/C c; int n = a.b.C./*n*/n; }",
    );
}
