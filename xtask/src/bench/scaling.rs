//! What ten times the input costs.

use std::fs;

use tempfile::TempDir;

use crate::measure::in_turn;

/// The names and texts of a program of some size.
type Generator = fn(usize) -> Vec<(String, String)>;

const SHAPES: [(&str, usize, Generator); 8] = [
    ("Java files", 2_000, |count| {
        let class = |n: usize| {
            format!(
                "package p{}; public class C{n} {{ public static int f(int a) {{ return p{}.C{}.f(a + 1); }} }}",
                n / 20,
                n / 40,
                n / 2
            )
        };
        (0..count).map(|n| (format!("C{n}.java"), class(n))).collect()
    }),
    ("Java methods", 10_000, |count| {
        java(each(count, |n| format!("int f{n}(int a) {{ return f{}(a + 1); }}\n", n / 2)))
    }),
    ("Java statements", 50_000, |count| {
        java(format!("void f(int a) {{\n{}}}", "if (a > 1) f(a - 1);\n".repeat(count)))
    }),
    ("Java names in one scope", 50_000, |count| java(format!("void f() {{\n{}}}", locals(count)))),
    ("C functions", 10_000, |count| {
        c(each(count, |n| format!("int f{n}(int a) {{ return f{}(a + 1); }}\n", n / 2)))
    }),
    ("C statements", 50_000, |count| {
        c(format!("void f(int a) {{\n{}}}", "if (a > 1) f(a - 1);\n".repeat(count)))
    }),
    ("C names in one scope", 50_000, |count| c(format!("void f(void) {{\n{}}}", locals(count)))),
    ("Micro globals", 50_000, |count| {
        let (globals, uses) =
            (each(count, |n| format!("INT v{n};\n")), each(count, |n| format!("v{n} := 1;\n")));
        vec![(
            "p.micro".into(),
            format!("PROGRAM p BEGIN\n{globals}FUNCTION VOID main() BEGIN\n{uses}END\nEND\n"),
        )]
    }),
];

fn each(count: usize, line: fn(usize) -> String) -> String {
    (0..count).map(line).collect()
}

fn locals(count: usize) -> String {
    each(count, |n| format!("int v{n} = 0; v{}++;\n", n / 2))
}

fn java(members: String) -> Vec<(String, String)> {
    vec![("A.java".into(), format!("class A {{\n{members}}}\n"))]
}

fn c(text: String) -> Vec<(String, String)> {
    vec![("a.c".into(), text)]
}

pub(super) fn run(binary: &str, runs: usize) -> anyhow::Result<()> {
    println!("\n| ten times the | from | CPU time | memory |\n| --- | ---: | ---: | ---: |");
    for (name, count, generate) in SHAPES {
        let folder = TempDir::new()?;
        for (size, count) in [("small", count), ("large", 10 * count)] {
            let place = folder.path().join(size);
            fs::create_dir(&place)?;
            generate(count)
                .into_iter()
                .try_for_each(|(name, text)| fs::write(place.join(name), text))?;
        }
        let [small, large] = in_turn(
            folder.path(),
            runs,
            [&[binary, "check", "small"], &[binary, "check", "large"]],
        )?;
        println!(
            "| {name} | {count} | {:.1} | {:.1} |",
            large.cpu / small.cpu,
            large.mebibytes / small.mebibytes
        );
    }
    Ok(())
}
