//! The names that Java forbids or gives a meaning.

use scopewell::editing::Obstacle::*;

use super::{check_with, refuses, renames};
use crate::java::{NO_JDK, jdk};

#[test]
fn a_name_that_is_forbidden_for_one_kind_of_declaration_is_refused_for_that() {
    for name in ["record", "var", "yield", "sealed", "permits"] {
        for project in
            ["class A { static class ^|B {} }", "class A<^|T> {}", "class A { { enum ^|E {} } }"]
        {
            refuses(InvalidName, name, project);
        }
        check_with(&[NO_JDK], "class A { int ^|n; int m = ^n; }", name, None);
    }
    for name in ["clone", "hashCode", "toString", "wait"] {
        refuses(InvalidName, name, "record R(int ^|n) {}");
    }
    refuses(InvalidName, "_", "class A { void f() { int ^|unused = 0; } }");
    refuses(InvalidName, "yield", "class A { int ^|f() { return f(); } }");
}

#[test]
fn a_member_that_is_found_by_its_name_neither_loses_nor_gets_it() {
    for (name, member) in [
        ("main", "public static void @(String... arguments) {}"),
        ("main", "void @() {}"),
        ("premain", "public static void @(String options) {}"),
        ("readResolve", "private Object @() { return this; }"),
        ("writeReplace", "protected Object @() { return this; }"),
        ("readObject", "private void @(java.io.ObjectInputStream in) {}"),
        ("writeObject", "private void @(java.io.ObjectOutputStream out) {}"),
        ("readObjectNoData", "private void @() {}"),
        ("serialVersionUID", "private static final long @ = 1;"),
        ("serialPersistentFields", "private static final java.io.ObjectStreamField[] @ = {};"),
    ] {
        let class = |name| {
            format!(
                "class A implements java.io.Serializable {{ {} }}",
                member.replace('@', &format!("^|{name}"))
            )
        };
        for settings in [Some(&[NO_JDK][..]), jdk().map(|_| &[][..])].into_iter().flatten() {
            check_with(settings, &class(name), "plain", Some(OutOfSight));
            check_with(settings, &class("plain"), name, Some(Capture));
        }
    }
    renames("class A { int ^|readResolve(int n) { return n; } }");
    renames("class A { static void ^|writeObject(java.io.ObjectOutputStream out) {} }");
    renames("class A { void f() { long ^|serialVersionUID; } }");
}

#[test]
fn provider_is_special_only_in_a_class_that_a_module_provides() {
    let project = |method: &str, module: &str| {
        let class =
            format!("package p; public class A {{ public static A {method} {{ return null; }} }}");
        format!("//- p/A.java\n{class}//- module-info.java\n{module}")
    };
    for module in [
        "module m { provides p.S with p.B, ^p.A; }",
        "import p.A; module m { provides p.S with ^A; }",
    ] {
        refuses(OutOfSight, "make", &project("|provider()", module));
        refuses(Capture, "provider", &project("|make()", module));
        renames(&project("^|provider(int n)", &module.replace('^', "")));
    }
    for module in ["", "module m { provides p.A with q.A, p.AA; exports p to p.A; }"] {
        renames(&project("^|provider()", module));
        check_with(&[NO_JDK], &project("^|make()", module), "provider", None);
    }
}

#[test]
fn the_methods_of_object_are_kept_without_a_jdk_too() {
    refuses(OutOfSight, "text", "class A { public String ^|toString() { return null; } }");
    refuses(Capture, "finalize", "class A { protected void ^|close() {} }");
}

#[test]
fn the_container_of_a_repeatable_annotation_keeps_its_value() {
    let tags = "@interface Tags { Tag[] |value(); }";
    refuses(
        OutOfSight,
        "all",
        &format!("^@java.lang.annotation.Repeatable(Tags.class) @interface Tag {{}} {tags}"),
    );
    refuses(
        OutOfSight,
        "all",
        &format!(
            "import java.lang.annotation.*; ^@Repeatable(Tag.Tags.class) @interface Tag {{ {tags} }}"
        ),
    );
    renames(
        "@Repeatable(Tags.class) @interface Tag { int ^|value(); } @interface Tags { Tag[] value(); }",
    );
}

#[test]
fn a_native_method_and_its_classes_keep_their_names() {
    refuses(OutOfSight, "g", "class A { native void ^|f(); }");
    refuses(OutOfSight, "C", "class |A { static class B { static native void ^f(); } }");
    renames(
        "abstract class ^|A { abstract void f(); interface I { void g(); } record R(int n) {} enum E {} }",
    );
}

#[test]
fn names_that_clash_without_sharing_a_scope_are_refused() {
    refuses(Hiding, "A", "class ^A { class |B {} }");
    refuses(Hiding, "B", "class |A { class C { class ^B {} } }");
    refuses(Hiding, "A", "class ^A { void f() { class |B {} } }");
    refuses(Collision, "out", "class A { void f() { ^out: for (;;) { |in: for (;;) {} } } }");
    refuses(Collision, "values", "enum E { A; static int ^|all() { return 0; } }");
    refuses(NewError, "n", "record R(int n) { long ^|m() { return 0; } }");
    refuses(NewError, "m", "record R(int |n) { long ^m() { return 0; } }");
    refuses(NewError, "q", "package p; class |A {}//- q/B.java\n^package p.q; class B {}");
}

#[test]
fn two_pattern_variables_of_one_condition_get_no_one_name() {
    let method = |code| format!("class A {{ void f(A x, A y) {{ {code} }} }}");
    let either = "boolean c = !(x instanceof A a) && !(y instanceof A ^|b);";
    refuses(NewError, "a", &method(either));
    refuses(NewError, "a", &method("boolean c = x instanceof A a ? true : y instanceof A ^|b;"));
    check_with(
        &[NO_JDK],
        &method("if (x instanceof A a) {} if (y instanceof A ^|b) {}"),
        "a",
        None,
    );
}
