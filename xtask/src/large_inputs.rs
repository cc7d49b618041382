//! Times the command on large generated programs. docs/limits.md has the figures.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::ensure;

use crate::{scopewell, workspace_root};

const RUNS: usize = 5;

pub(crate) fn time_all() -> anyhow::Result<()> {
    let (binary, folder) = (scopewell::build()?, workspace_root().join("target/large-inputs"));
    fs::create_dir_all(&folder)?;
    println!("| command | input | seconds |\n| --- | --- | --- |");
    for (command, name, description, text) in inputs() {
        fs::write(folder.join(name), text)?;
        let time = median_time(&binary, command, &folder.join(name))?;
        println!("| `{command}` | {description} | {:.2} |", time.as_secs_f64());
    }
    Ok(())
}

fn inputs() -> [(&'static str, &'static str, &'static str, String); 4] {
    let each = |count, line: fn(usize) -> String| (0..count).map(line).collect::<String>();
    let micro =
        |globals: String, functions: String| format!("PROGRAM p BEGIN\n{globals}{functions}END\n");
    let main = |statements: String| format!("FUNCTION VOID main() BEGIN\n{statements}END\n");
    let locals = each(100_000, |n| format!("def v{n} integer; set v{n} 1;\n"));
    let (globals, uses) =
        (each(100_000, |n| format!("INT v{n};\n")), each(100_000, |n| format!("v{n} := 1;\n")));
    let sum = format!("a := a{};\n", "+a".repeat(99_999));
    let chain = each(50_000, |n| {
        format!("FUNCTION INT f{n}() BEGIN RETURN f{}(); END\n", (n + 1).min(49_999))
    });
    [
        (
            "check",
            "locals.yar",
            "yarrgh, 100,000 declarations and uses in one block",
            format!("program open\n{locals}close\n"),
        ),
        (
            "check",
            "globals.micro",
            "Micro, 100,000 globals, each used once",
            micro(globals, main(uses)),
        ),
        (
            "check",
            "sum.micro",
            "Micro, a sum of 100,000 terms",
            micro("INT a;\n".into(), main(sum)),
        ),
        (
            "calls",
            "chain.micro",
            "Micro, 50,000 functions, each calling the next",
            micro(String::new(), chain),
        ),
    ]
}

fn median_time(binary: &Path, command: &str, file: &Path) -> anyhow::Result<Duration> {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        let status = Command::new(binary).arg(command).arg(file).stdout(Stdio::null()).status()?;
        ensure!(status.success(), "`{command}` failed on {}", file.display());
        times.push(start.elapsed());
    }
    times.sort();
    Ok(times[RUNS / 2])
}
