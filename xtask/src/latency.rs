//! Times language servers from a keystroke to a right answer (see `docs/speed.md`).

mod client;
mod endurance;
mod typist;

use std::{
    num::NonZero,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use tempfile::TempDir;

pub(crate) use self::client::Client;
use self::typist::Typist;
use crate::{corpora, measure::median, scopewell};

const ROUNDS: usize = 21;
/// A peer takes seconds for each of these.
const FAULTY_ROUNDS: usize = 5;

struct Case {
    corpus: &'static str,
    /// The editor gets a copy of this folder of the corpus.
    root: &'static str,
    file: &'static str,
    /// The line that opens the body.
    anchor: &'static str,
    peer: &'static str,
}

const CASES: [Case; 3] = [
    Case {
        corpus: "commons-lang3",
        root: ".",
        file: "src/org/apache/commons/lang3/StringUtils.java",
        anchor: "boolean isBlank(final CharSequence cs) {",
        peer: "jdtls",
    },
    Case {
        corpus: "lua",
        root: "original/lua-5.4.9",
        file: "lvm.c",
        anchor: "void luaV_concat (lua_State *L, int total) {",
        peer: "clangd",
    },
    Case {
        corpus: "sqlite",
        root: "original/sqlite3",
        file: "sqlite3.c",
        anchor: "int sqlite3_step(sqlite3_stmt *pStmt){",
        peer: "clangd",
    },
];

/// The first answer, an edit and a diagnostic in milliseconds, and the peak in MiB.
type Figures = [f64; 4];

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    choice: corpora::Choice,
    /// The line that opens the body to type in
    #[arg(long)]
    anchor: Option<String>,
    /// How many rounds the peer gets [default: as many as Scopewell]
    #[arg(long)]
    peer_rounds: Option<NonZero<usize>>,
    /// Measure the server's memory over this many edits instead
    #[arg(long, value_name = "EDITS")]
    endurance: Option<NonZero<usize>>,
}

pub(crate) fn run(
    Options { choice, anchor, peer_rounds, endurance }: Options,
) -> anyhow::Result<()> {
    let rounds = peer_rounds.map_or(ROUNDS, NonZero::get);
    let binary = scopewell::build()?;
    for corpus in choice.corpora() {
        let Some(case) = CASES.iter().find(|it| it.corpus == corpus.name) else { continue };
        let (folder, anchor) =
            (corpus.laid()?.join(case.root), anchor.as_deref().unwrap_or(case.anchor));
        if let Some(edits) = endurance {
            endurance::run(
                || Typist::start(ours(&binary), &folder, case.file, anchor),
                edits.get(),
                case.file,
            )?;
            continue;
        }
        let data = TempDir::new()?;
        let own = measure(ours(&binary), &folder, case.file, anchor, ROUNDS)?;
        print_rows(
            case,
            own,
            measure(peer(case.peer, data.path()), &folder, case.file, anchor, rounds)?,
        );
    }
    Ok(())
}

pub(crate) fn ours(binary: &Path) -> Command {
    let mut command = Command::new(binary);
    command.arg("lsp");
    command
}

pub(crate) fn peer(name: &str, data: &Path) -> Command {
    let mut command = Command::new(name);
    match name {
        "jdtls" => command.arg("-data").arg(data),
        _ => command.arg("--background-index=false"),
    };
    command
}

fn measure(
    server: Command,
    folder: &Path,
    file: &str,
    anchor: &str,
    rounds: usize,
) -> anyhow::Result<Figures> {
    let mut typist = Typist::start(server, folder, file, anchor)?;
    typist.declare_and_ask()?;
    let first = typist.started.elapsed();
    let mut time = |rounds, round: fn(&mut Typist) -> anyhow::Result<Instant>| {
        let times = (0..rounds).map(|_| Ok(milliseconds(round(&mut typist)?.elapsed())));
        times.collect::<anyhow::Result<_>>().map(median)
    };
    let edit = time(rounds, Typist::declare_and_ask)?;
    let diagnostic = time(rounds.min(FAULTY_ROUNDS), Typist::misspell_and_wait)?;
    Ok([milliseconds(first), edit, diagnostic, typist.client.mebibytes("VmHWM")?])
}

pub(crate) fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn print_rows(case: &Case, ours: Figures, theirs: Figures) {
    println!(
        "\n| {} | Scopewell | {} | ratio |\n| --- | ---: | ---: | ---: |",
        case.corpus, case.peer
    );
    let names = ["first answer, ms", "each edit, ms", "a diagnostic, ms", "peak memory, MiB"];
    for (name, (our, their)) in names.into_iter().zip(ours.into_iter().zip(theirs)) {
        println!("| {name} | {our:.1} | {their:.0} | {:.1} |", their / our);
    }
}
