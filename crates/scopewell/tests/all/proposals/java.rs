use expect_test::expect;

use super::{Typing, check};
use crate::java::jdk;

const OTHERS: [(&str, &str); 3] = [
    ("zoo/Zebra.java", "package zoo; public class Zebra { public static int ZERO; public interface Zone {} }"),
    ("zoo/Zealot.java", "package zoo; class Zealot {}"),
    (
        "Kinds.java",
        "interface Qface {} class Qbase {} final class Qfinal {} enum Qenum { ONE, TWO, TEN } class Qfault extends Error {}
         @interface Qmark { int size(); String name() default \"\"; }",
    ),
];

#[test]
fn each_place_in_a_heading_takes_its_own_kind_of_name() {
    let Some(_) = jdk() else { return };
    let cases = [
        ("import z|", "zoo"),
        ("import zoo.|", "Zebra"),
        ("import zoo.Zebra.|", "Zone"),
        ("import static zoo.Zebra.|", "+ZERO +Zone -class"),
        ("import java.util.conc|", "concurrent ..."),
        ("import st|", "static"),
        ("imp|", "import ..."),
        ("class A ex|", "extends"),
        ("class A extends Q| {}", "+Qbase -Qface -Qfinal -Qenum"),
        ("class A implements Runnable, Q| {}", "+Qface -Qbase"),
        ("interface A extends Q| {}", "+Qface -Qbase"),
        ("class A<T extends Q|> {}", "+Qface +Qfinal"),
        ("@Q| class A {}", "+Qmark -Qface"),
        ("class A { @Overr| void f() {} }", "Override ..."),
        ("@Qmark(|) class A {}", "size name"),
        ("@Qmark(size = 1, |) class A {}", "name"),
        ("class A { void f() throws Q| {} }", "+Qfault -Qbase"),
        ("class A { void f() thr| {} }", "throws"),
        ("class A { int priority; pri| }", "+private -priority"),
        ("class A { void f(Qb|) {} }", "Qbase ..."),
        ("class Q|", ""),
    ];
    check(&OTHERS, "A.java", "§", &cases);
}

#[test]
fn each_place_in_code_takes_its_own_kind_of_name() {
    let Some(_) = jdk() else { return };
    let around = "class A { int Qcount; static int Qall; void f(Qenum kind, Object other) { § } static void g() { § } }";
    let cases = [
        ("new Q|", "+Qbase -Qcount"),
        ("Qface it = new Q|", "Qface ..."),
        ("java.util.List<String> all = new Ar|", "ArrayList ..."),
        ("throw new Q|", "+Qfault -Qbase"),
        ("try {} catch (Q|", "+Qfault -Qbase"),
        ("switch (kind) { case ONE: break; case | }", "TWO TEN"),
        ("switch (kind) { case TWO, T| -> {} }", "TEN"),
        ("switch (other) { case Qb| }", "Qbase ..."),
        ("boolean b = other ins|", "instanceof"),
        ("boolean b = other instanceof Q|", "+Qbase -Qcount"),
        ("outer: for (;;) { break o| }", "outer"),
        ("ret|", "return ..."),
        ("int n = ret|", "-return"),
        ("String Q|", ""),
        ("Object o = Qbase.cl|", "class"),
        ("java.util.Collections.<java.util.List<A>>emptyS|();", "emptySet ..."),
        ("java.util.List.of(\"\").forEach(it -> it.subs|", "substring ..."),
        (
            "java.util.List.of(\"\").stream().collect(java.util.stream.Collectors.toMap(it -> it.subs|",
            "substring ...",
        ),
        (
            "java.util.List.of(\"\").stream().collect(java.util.stream.Collectors.toMap(it -> it.subs|));",
            "substring ...",
        ),
        ("java.util.Map.of(\"\", 1).forEach((key, n) -> n.intV|", "intValue"),
        ("other.cl|", "-clone"),
        ("super.cl|", "clone ..."),
        ("Q|", "+Qcount +Qall"),
    ];
    check(&OTHERS, "A.java", &around.replacen("{ § } }", "{} }", 1), &cases);
    let cases =
        [("Q|", "+Qall -Qcount"), ("th|", "-this"), ("new A() { int n = Q|; };", "+Qcount")];
    check(&OTHERS, "A.java", &around.replacen('§', "", 1), &cases);
}

#[test]
fn a_class_comes_with_its_import_unless_its_name_is_taken() {
    let taking = |text| Typing::in_project(&[&OTHERS[..], &[("p/A.java", text)]].concat());
    let typing = taking("package p;\r\n\r\nclass A { Ze| it; }");
    assert!(!typing.labels().contains(&"Zealot".to_owned()));
    assert_eq!(
        typing.taking("Zebra"),
        "package p;\r\n\r\nimport zoo.Zebra;\r\n\r\nclass A { Zebra it; }"
    );
    let typing = taking("package p; class A<Zebra> { Ze| it; }");
    let texts = typing
        .items()
        .into_iter()
        .filter(|it| it.label == "Zebra")
        .map(|it| (it.text, it.changes.len()));
    assert_eq!(Vec::from_iter(texts), [("Zebra".to_owned(), 0), ("zoo.Zebra".to_owned(), 0)]);
}

#[test]
fn a_method_to_override_is_written_out() {
    let Some(_) = jdk() else { return };
    let base = "abstract class Base<T> {\n  abstract java.util.List<T> load(T key) throws java.io.IOException;\n  \
                protected void log(int... codes) {}\n  final void lock() {}\n  void loop() {}\n  static void look() {}\n}\n";
    let typing = |code: &str| {
        let text = format!("class A extends Base<String> {{\n  {code}\n  void loop() {{}}\n}}\n");
        Typing::in_project(&[("Base.java", base), ("A.java", &text)])
    };
    let all = typing("lo|");
    assert_eq!(all.labels()[..3], ["load", "long", "log"]);
    assert!(!all.labels().iter().any(|it| ["lock", "loop", "look"].contains(&&**it)));
    expect![[r#"
        import java.io.IOException;
        import java.util.List;

        class A extends Base<String> {
          @Override
          List<String> load(String key) throws IOException {
            throw new UnsupportedOperationException();
          }
          void loop() {}
        }
        class A extends Base<String> {
          @Override public void log(int... codes) {
            super.log(codes);
          }
          void loop() {}
        }
        class A extends Base<String> {
          public String toString() {
            return super.toString();
          }
          void loop() {}
        }
    "#]]
    .assert_eq(
        &[
            all.taking("load"),
            typing("@Override public lo|").taking("log"),
            typing("public String toS|").taking("toString"),
        ]
        .concat(),
    );
}
