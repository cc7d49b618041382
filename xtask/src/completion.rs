//! Measures how often and how soon a server offers the name that belongs at a place (see
//! `docs/completion.md`).

mod sampling;
mod trial;

use std::{
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use tempfile::TempDir;

use self::{
    sampling::{Sample, draw},
    trial::{Outcome, Session},
};
use crate::{
    corpora::{self, copy_folder},
    latency::{ours, peer},
    measure::median,
    scopewell,
};

/// Each corpus, and the folder of it that the editor opens.
const CORPORA: [(&str, &str); 2] = [("commons-lang3", "."), ("lua", "original/lua-5.4.9")];
/// How many items an editor's user sees at a glance.
const GLANCE: usize = 5;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    choice: corpora::Choice,
    /// Measure in a copy of this folder instead of the corpora
    #[arg(long, value_name = "FOLDER")]
    project: Option<PathBuf>,
    /// How many uses to cut back
    #[arg(long, default_value_t = 1000)]
    samples: usize,
    /// Picks the uses
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Also remove the rest of each use's line, as if it were not written yet
    #[arg(long)]
    cut_line: bool,
    /// How long to wait before each keystroke
    #[arg(long, default_value_t = 50, value_name = "MILLISECONDS")]
    pause: u64,
    /// Measure jdtls or clangd too, at the same places
    #[arg(long)]
    peer: bool,
    /// Print each use whose name is not among the first five
    #[arg(long)]
    misses: bool,
}

pub(crate) fn run(mut options: Options) -> anyhow::Result<()> {
    let binary = scopewell::build()?;
    if let Some(folder) = &options.project {
        return compare(&binary, folder, &options);
    }
    for corpus in std::mem::take(&mut options.choice).among(&CORPORA.map(|it| it.0)) {
        let root = CORPORA.iter().find(|it| it.0 == corpus.name).map_or(".", |it| it.1);
        compare(&binary, &corpus.laid()?.join(root), &options)?;
    }
    Ok(())
}

fn compare(binary: &Path, folder: &Path, options: &Options) -> anyhow::Result<()> {
    // A hidden folder would be left out of the project.
    let (copy, data) = (TempDir::with_prefix("project")?, TempDir::new()?);
    copy_folder(folder, copy.path())?;
    let uses = scopewell::output(binary, copy.path(), &["refs", "."])?;
    let samples = draw(&uses, copy.path(), options.samples, options.seed)?;
    let mut servers = vec![("Scopewell", ours(binary))];
    let name = if samples[0].path.ends_with(".java") { "jdtls" } else { "clangd" };
    servers.extend(options.peer.then(|| (name, peer(name, data.path()))));
    println!("\n{}: {} uses\n", folder.display(), samples.len());
    println!(
        "| server | offered | first five | first | first five, of longer names | items | first letter, ms | second letter, ms |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: |");
    for (name, server) in servers {
        print_row(name, &samples, &measure(server, copy.path(), &samples, options)?);
    }
    Ok(())
}

fn measure(
    server: Command,
    root: &Path,
    samples: &[Sample],
    options: &Options,
) -> anyhow::Result<Vec<Outcome>> {
    let (mut session, mut outcomes) =
        (Session::start(server, root, Duration::from_millis(options.pause))?, Vec::new());
    for in_file in samples.chunk_by(|a, b| a.path == b.path) {
        outcomes.extend(session.try_all(in_file, options.cut_line)?);
    }
    for (Sample { path, line, name, .. }, outcome) in samples.iter().zip(&outcomes) {
        if options.misses && outcome.rank.is_none_or(|it| it >= GLANCE) {
            let rank = outcome.rank.map_or("missing".to_owned(), |it| format!("at {}", it + 1));
            eprintln!("{path}:{}: `{name}` is {rank}, of {}", line + 1, outcome.items);
        }
    }
    Ok(outcomes)
}

fn print_row(server: &str, samples: &[Sample], outcomes: &[Outcome]) {
    let share = |first: usize, shortest: usize| {
        let counted =
            samples.iter().zip(outcomes).filter(|it| it.0.name.chars().count() >= shortest);
        let hits = counted.clone().filter(|it| it.1.rank.is_some_and(|rank| rank < first));
        format!("{:.1}%", 100.0 * hits.count() as f64 / counted.count() as f64)
    };
    let shares =
        [share(usize::MAX, 0), share(GLANCE, 0), share(1, 0), share(GLANCE, trial::TYPED + 1)];
    let middle = |figure: fn(&Outcome) -> f64| median(outcomes.iter().map(figure).collect());
    let (items, first, last) = (
        middle(|it| it.items as f64),
        middle(|it| it.milliseconds[0]),
        middle(|it| it.milliseconds[trial::TYPED - 1]),
    );
    println!("| {server} | {} | {items:.0} | {first:.2} | {last:.2} |", shares.join(" | "));
}
