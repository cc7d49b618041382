//! The JDK, and libraries that are missing.

use scopewell::NodeKind;

use super::{NO_JDK, check, check_with_jdk, jdk, load, setup};

#[test]
fn compiled_classes_give_their_members_and_supertypes() {
    check_with_jdk(
        "import /*=java*/java./*=java.util*/util.*; import static java.lang.Math.*;
        abstract class A extends /*=java.util.AbstractList*/AbstractList</*=java.lang.String*/String> {
            double d = /*=java.util.AbstractList.modCount*/modCount + /*=java.lang.Math.PI*/PI;
            HashMap./*=java.util.Map.Entry*/Entry<A, A> entry;
            Object state = Thread.State./*=java.lang.Thread.State.NEW*/NEW;
        }
        class B extends ArrayList<A> { Object o = /*!undeclared*/elementData; }",
    );
}

#[test]
fn a_compiled_constant_has_its_value_for_an_initializer() {
    let Some(_) = jdk() else { return };
    let text = "class A { Object[] all = {
        Long.MIN_VALUE, Float.NaN, Character.MIN_SURROGATE, java.util.jar.JarFile.MANIFEST_NAME, System.out
    }; }";
    let db = load(text, &[]);
    let used = db.files()[0].uses().into_iter().filter_map(|it| it.definition());
    let spelled = used.filter_map(|it| it.initializer()).map(|value| {
        let parts = [value].into_iter().chain(value.children()).filter_map(|it| match it.kind() {
            NodeKind::Literal(literal) => Some(literal.to_string()),
            _ => None,
        });
        format!("{} {}", value.ty().unwrap(), parts.collect::<Vec<_>>().join("/"))
    });
    assert_eq!(
        spelled.collect::<Vec<_>>(),
        [
            "long 9223372036854775808",
            "float 0.0/0.0",
            "int 55296",
            "String \"META-INF/MANIFEST.MF\""
        ]
    );
}

#[test]
fn a_source_file_wins_over_a_class_file() {
    check_with_jdk(
        "class /*own:*/String {}
        class A { /*own*/String s; java.util./*stack*/Stack t; java.util./*=java.util.List*/List<A> l; }
        //- Stack.java
        package java.util; public class /*stack:*/Stack {}",
    );
}

#[test]
fn a_module_import_brings_exported_packages_and_yields_to_other_imports() {
    check_with_jdk(
        "import module java.sql; import java.util.*;
        class A {
            /*=java.sql.Connection*/Connection c; /*=java.util.logging.Logger*/Logger passedOn;
            /*=java.util.Date*/Date d; /*!undeclared*/Path notBrought;
            jdk.internal.misc./*=jdk.internal.misc.Unsafe*/Unsafe notExported;
        }",
    );
    check_with_jdk("void main() { /*=java.nio.file.Path*/Path inCompactFile; }");
}

#[test]
fn a_missing_package_is_one_warning_for_the_whole_project() {
    check(
        "//- A.java
        import /*!missing-dependency*/org.lost./*?*/One; import org.lost.Two;
        import static /*!missing-dependency*/org.lost.deeper.Three./*?*/n;
        class A { /*?*/One one; int a = /*?*/n, b = /*!undeclared*/typo; }
        //- B.java
        import org.lost.One; class B { org.lost./*?*/Four four; }",
    );
}

#[test]
fn whatever_may_come_from_a_missing_package_is_unknown() {
    check(
        "import /*!missing-dependency*/lost.*; class A { /*?*/T t; int n = /*!undeclared*/typo; }",
    );
    check("import static /*!missing-dependency*/lost.B.*; class A { int n = /*?*/m; }");
    check(
        "import /*!missing-dependency*/lost.Base;
        class A extends Base { /*?*/T t; int /*n:*/n = /*?*/m; class Inner { int k = /*n*/n + /*?*/m; } }",
    );
}

#[test]
fn a_missing_package_does_not_bury_a_misspelt_type() {
    check_with_jdk(
        "import /*!missing-dependency*/lost.B; import java.util./*!undeclared*/Lisst;
        class A { /*?*/B b; /*!undeclared*/Strng s; }",
    );
}

#[test]
fn with_no_jdk_its_names_are_unknown() {
    let project = "import java.util./*?*/List; import javax.swing.*;
        class A extends /*?*/Thread { /*?*/List</*?*/String> all; int n = /*?*/MAX_PRIORITY; }
        class B { java.io./*?*/File file; int n = /*?*/Integer./*?*/SIZE + /*!undeclared*/typo; }";
    setup(&[NO_JDK]).check(project);
}
