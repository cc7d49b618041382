use expect_test::expect;

use super::{fixed, titles};
use crate::java::jdk;

fn in_method(code: &str) -> String {
    let code = code.replace('\n', "\n    ");
    format!(
        "import java.io.Reader;\n\nclass A {{\n  int f(Reader in) {{\n    {code}\n    return 0;\n  }}\n}}\n"
    )
}

#[test]
fn an_exception_is_declared_or_caught_and_imported() {
    let Some(_) = jdk() else { return };
    let text = in_method("in.close();");
    assert_eq!(titles(&[("A.java", &text)]), "declare `throws IOException`, catch `IOException`");
    expect![[r#"
        import java.io.IOException;
        import java.io.Reader;

        class A {
          int f(Reader in) throws IOException {
            in.close();
            return 0;
          }
        }
        import java.io.IOException;
        import java.io.Reader;

        class A {
          int f(Reader in) {
            try {
              in.close();
            } catch (IOException e) {
              throw new RuntimeException(e);
            }
            return 0;
          }
        }
    "#]]
    .assert_eq(&["declare", "catch"].map(|it| fixed(&[("A.java", &text)], it).unwrap()).concat());
}

#[test]
fn the_catch_keeps_variables_in_scope_and_joins_a_try_that_is_there() {
    let Some(_) = jdk() else { return };
    let mut all = String::new();
    for code in [
        "final int e = in.read(), other = 1;\nint twice = e * 2;\n\nf(null);\ntwice++;\nf(in);",
        "int first = 1, second = in.read();",
        "for (int n = in.read(); n > 0; n--)\n  f(in);",
        "if (in == null) return in.read();",
        "try {\n  in.close();\n} catch (Error e) {\n} finally {\n}",
        "try (in) {\n}",
        "Runnable task = () -> in.read();",
        "java.util.function.IntSupplier task = () -> (in.read() + 1);",
        "switch (1) {\n  case 1 -> in.close();\n  default -> {}\n}",
        "switch (1) {\n  case 1:\n    in.close();\n}",
        "int n = switch (1) {\n  default -> in.read();\n};",
        "Object made = A.class.getConstructor().toString();",
    ] {
        let text =
            fixed(&[("A.java", &in_method(code))], "catch").unwrap_or_else(|| panic!("{code}"));
        let body = &text[text.find("in) {\n").unwrap() + 6..text.rfind("    return 0").unwrap()];
        all.extend(body.lines().map(|it| format!("{}\n", it[4..].trim_end())));
        all += "\n";
    }
    expect![[r#"
            try {
              final int e = in.read(), other = 1;
              int twice = e * 2;
      
              f(null);
              twice++;
            } catch (IOException e1) {
              throw new RuntimeException(e1);
            }
            f(in);

            try {
              int first = 1, second = in.read();
            } catch (IOException e) {
              throw new RuntimeException(e);
            }

            try {
              for (int n = in.read(); n > 0; n--)
                f(in);
            } catch (IOException e) {
              throw new RuntimeException(e);
            }

            try {
              if (in == null) return in.read();
            } catch (IOException e) {
              throw new RuntimeException(e);
            }

            try {
              in.close();
            } catch (Error e) {
            } catch (IOException e1) {
              throw new RuntimeException(e1);
            } finally {
            }

            try (in) {
            } catch (IOException e) {
              throw new RuntimeException(e);
            }

            Runnable task = () -> {
              try {
                in.read();
              } catch (IOException e) {
                throw new RuntimeException(e);
              }
            };

            java.util.function.IntSupplier task = () -> {
              try {
                return (in.read() + 1);
              } catch (IOException e) {
                throw new RuntimeException(e);
              }
            };

            switch (1) {
              case 1 -> {
                try {
                  in.close();
                } catch (IOException e) {
                  throw new RuntimeException(e);
                }
              }
              default -> {}
            }

            switch (1) {
              case 1:
                try {
                  in.close();
                } catch (IOException e) {
                  throw new RuntimeException(e);
                }
            }

            int n = switch (1) {
              default -> {
                try {
                  yield in.read();
                } catch (IOException e) {
                  throw new RuntimeException(e);
                }
              }
            };

            try {
              Object made = A.class.getConstructor().toString();
            } catch (NoSuchMethodException e) {
              throw new RuntimeException(e);
            }

    "#]]
    .assert_eq(&all);
}

#[test]
fn no_catch_is_offered_where_none_can_stand() {
    let Some(_) = jdk() else { return };
    for text in [
        "class A { static int n = System.in.read(); }",
        "class A { A(int n) {} A() { this(System.in.read()); } }",
        "class A { void f() { Runnable task = System.in::close; } }",
    ] {
        assert_eq!(fixed(&[("A.java", text)], "catch"), None, "{text}");
    }
}
