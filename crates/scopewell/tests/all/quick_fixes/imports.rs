use expect_test::expect;

use super::{applied, fixed, titles, with_file};
use crate::java::jdk;

const OTHERS: [(&str, &str); 3] = [
    (
        "a/Pump.java",
        "package a; public class Pump { public void start() {} public static int prime() { return 1; } }",
    ),
    (
        "b/Pump.java",
        "package b; public class Pump { public void stop() {} public interface Valve {} }",
    ),
    ("c/Pump.java", "package c; class Pump {}"),
];

#[test]
fn the_class_that_suits_the_file_comes_first_and_only_a_sole_one_is_certain() {
    let Some(_) = jdk() else { return };
    for (code, expected) in [
        ("void f(Pump it) { it.stop(); }", "import `b.Pump`, import `a.Pump`"),
        ("int n = Pump.prime();", "import `a.Pump`, import `b.Pump`"),
        ("Valve valve;", "import `b.Pump.Valve`!"),
        ("List<String> all;", "import `java.util.List`!"),
        ("Date day;", "import `java.util.Date`, import `java.sql.Date`"),
        ("SimpleEntry<A, A> pair;", "import `java.util.AbstractMap.SimpleEntry`!"),
        ("int n = prime();", "import `static a.Pump.prime`"),
        ("Object set = UTF_16LE;", "import `static java.nio.charset.StandardCharsets.UTF_16LE`"),
        ("SharedSecrets internal;", ""),
    ] {
        let text = format!("class A {{ {code} }}");
        assert_eq!(titles(&[&OTHERS[..], &[("A.java", &text)]].concat()), expected, "{code}");
    }
}

#[test]
fn an_import_goes_among_its_kin() {
    let mut all = String::new();
    for heading in [
        "// Licence.\n\n/** About A. */\n",
        "package p; // here\n",
        "import static a.Pump.prime;\n\n",
        "import z.Last;\n\nimport a.Pump; // a remark\n// Of b:\nimport b.Pump.*;\n\n",
    ] {
        let text = format!("{heading}class A {{ Tap tap; }}\n");
        let files = [
            &OTHERS[..],
            &[
                ("a/Tap.java", "package a; public class Tap {}"),
                ("z/Last.java", "package z; public class Last {}"),
                ("A.java", &text),
            ],
        ];
        all += &(fixed(&files.concat(), "import `a.Tap").unwrap() + "---\n");
    }
    expect![[r#"
        // Licence.

        import a.Tap;

        /** About A. */
        class A { Tap tap; }
        ---
        package p; // here

        import a.Tap;
        class A { Tap tap; }
        ---
        import static a.Pump.prime;

        import a.Tap;

        class A { Tap tap; }
        ---
        import z.Last;

        import a.Pump; // a remark
        import a.Tap;
        // Of b:
        import b.Pump.*;

        class A { Tap tap; }
        ---
    "#]]
    .assert_eq(&all);
}

#[test]
fn all_missing_imports_are_added_at_once() {
    let Some(_) = jdk() else { return };
    let text = "package p;\n\nclass A { Map<Date, Set<A>> all = emptyMap(); Set<A> more; }\n";
    let result = with_file(&[("p/A.java", text)], |it| {
        applied(text, &it.missing_imports().unwrap().changes)
    });
    expect![[r#"
        package p;

        import java.util.Date;
        import java.util.Map;
        import java.util.Set;
        import static java.util.Collections.emptyMap;

        class A { Map<Date, Set<A>> all = emptyMap(); Set<A> more; }
    "#]]
    .assert_eq(&result);
}

#[test]
fn missing_imports_agree_with_each_other_and_with_the_code() {
    let Some(_) = jdk() else { return };
    for (text, import) in [
        ("class A { Date day; ResultSet rows; Timestamp time; }", "java.sql.Date"),
        ("class A extends FilterReader { A(Reader in) { super(in); } }", "java.io.Reader"),
        ("class A { long f(long n) { return abs(n) + min(n, n); } }", "static java.lang.Math.min"),
        (
            "class A { boolean f(int day) { return day == MONDAY || day == FRIDAY; } }",
            "static java.util.Calendar.MONDAY",
        ),
    ] {
        let result = with_file(&[("A.java", text)], |it| {
            applied(text, &it.missing_imports().unwrap().changes)
        });
        assert!(result.contains(&format!("import {import};")), "{result}");
        with_file(&[("A.java", &result)], |it| assert_eq!(it.diagnostics(), []));
    }
}

#[test]
fn organizing_sorts_within_groups_and_keeps_comments() {
    let Some(_) = jdk() else { return };
    let organized =
        |text: &str| with_file(&[("A.java", text)], |it| applied(text, &it.organize_imports()));
    let text = "import java.util.Set; // why\nimport java.util.Map; import java.util.List;\nimport java.util.Set;\n\n\
                import java.io.File;\n\n// For the link.\nimport java.net.URI;\n\n\
                /** {@link URI} */\nclass A { Set<List<Date>> all = new HashSet<>(); }\n";
    let result = organized(text);
    expect![[r#"
        import java.util.HashSet;
        import java.util.List;
        import java.util.Set; // why

        // For the link.
        import java.net.URI;

        /** {@link URI} */
        class A { Set<List<Date>> all = new HashSet<>(); }
    "#]]
    .assert_eq(&result);
    assert_eq!(organized(&result), result);
    assert_eq!(organized(&text.replace('\n', "\r\n")), result.replace('\n', "\r\n"));
    let broken = "import java.io.File;\n\nclass A { void f( }\n";
    assert_eq!(organized(broken), broken);
}

#[test]
fn an_import_that_only_a_snippet_links_to_is_kept() {
    let Some(_) = jdk() else { return };
    let text = "import java.util.Queue;\n\n/** {@snippet :\n * q.add(1); // @link substring=add target=\"Queue#add\"\n * } */\nclass A {}\n";
    assert_eq!(with_file(&[("A.java", text)], |it| applied(text, &it.organize_imports())), text);
}
