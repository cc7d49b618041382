//! What many C units with the same headers cost.

use std::fs;

use tempfile::TempDir;

use super::{heading, row};
use crate::{corpora::Corpus, measure::in_turn};

const SMALL_UNITS: usize = 1000;
const SYSTEM_HEADERS: [&str; 13] = [
    "errno.h",
    "fcntl.h",
    "math.h",
    "netinet/in.h",
    "pthread.h",
    "signal.h",
    "stdio.h",
    "stdlib.h",
    "string.h",
    "sys/socket.h",
    "sys/stat.h",
    "time.h",
    "unistd.h",
];

/// The units of a corpus before preprocessing, with the same options for both tools.
pub(super) fn as_written(binary: &str, corpus: &Corpus, runs: usize) -> anyhow::Result<()> {
    let folder = corpus.laid()?;
    let arguments = [corpus.list("original-options"), corpus.list("original-units")].concat();
    let [check, gcc] = [[binary, "check", "--threads=2"], ["gcc", "-fsyntax-only", "-w"]]
        .map(|start| Vec::from_iter(start.into_iter().chain(arguments.iter().map(String::as_str))));
    let [ours, gcc] = in_turn(folder, runs, [&check, &gcc])?;
    heading("Lua's units as written");
    row("CPU seconds, against gcc", ours.cpu, gcc.cpu);
    row("peak MiB, against gcc", ours.mebibytes, gcc.mebibytes);
    Ok(())
}

/// Each unit has one function, which calls libc and the function of another unit.
pub(super) fn small(binary: &str, runs: usize) -> anyhow::Result<()> {
    let folder = TempDir::new()?;
    let includes = SYSTEM_HEADERS.map(|name| format!("#include <{name}>\n"));
    fs::write(folder.path().join("common.h"), includes.concat())?;
    for own in 0..SMALL_UNITS {
        let other = own / 2;
        let text = format!(
            "#include \"common.h\"\nint f{other}(const char *s);\n\
            int f{own}(const char *s) {{ return *s ? f{other}(s + 1) : puts(s); }}\n"
        );
        fs::write(folder.path().join(format!("unit{own}.c")), text)?;
    }
    println!("\n| {SMALL_UNITS} small units | wall seconds | CPU seconds | peak MiB |");
    println!("| --- | ---: | ---: | ---: |");
    for command in ["check", "refs", "calls", "dump-scopes --format json"] {
        let words = [binary].into_iter().chain(command.split(' ')).chain(["--threads=2", "."]);
        let [cost] = in_turn(folder.path(), runs, [&Vec::from_iter(words)])?;
        println!("| `{command}` | {:.2} | {:.2} | {:.0} |", cost.wall, cost.cpu, cost.mebibytes);
    }
    Ok(())
}
