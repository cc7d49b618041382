//! Real code, with what its compiler resolves each name to (see `xtask/oracles/README.md`).

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, ensure};
use walkdir::WalkDir;

use crate::{scopewell, workspace_root};

pub(crate) const NAMES: [&str; 4] = ["java.base", "commons-lang3", "sqlite", "lua"];

/// The folder of a corpus that holds its sources. Paths in rows start with it.
pub(crate) const SOURCES: &str = "src";

pub(crate) struct Corpus {
    pub(crate) name: String,
    pub(crate) folder: PathBuf,
}

/// Which inputs a task is run on.
#[derive(Default, clap::Args)]
pub(crate) struct Choice {
    /// The corpora; with none, all
    names: Vec<String>,
    /// Where the corpora are laid [default: target/corpora]
    #[arg(long)]
    dir: Option<PathBuf>,
}

impl Choice {
    pub(crate) fn corpora(self) -> Vec<Corpus> {
        self.among(&NAMES)
    }

    /// Like [`corpora`](Self::corpora), where naming none means `all`.
    pub(crate) fn among(mut self, all: &[&str]) -> Vec<Corpus> {
        let dir = self.dir.unwrap_or_else(|| workspace_root().join("target/corpora"));
        if self.names.is_empty() {
            self.names = all.iter().map(|&it| it.to_owned()).collect();
        }
        self.names.into_iter().map(|name| Corpus { folder: dir.join(&name), name }).collect()
    }
}

impl Corpus {
    /// The compiler's rows. The corpus is laid first if it is not there.
    pub(crate) fn oracle(&self) -> anyhow::Result<String> {
        let oracle = self.laid()?.join("oracle.tsv");
        fs::read_to_string(&oracle).with_context(|| format!("cannot read {}", oracle.display()))
    }

    /// Its folder, once it is there.
    pub(crate) fn laid(&self) -> anyhow::Result<&Path> {
        if !self.folder.join("oracle.tsv").is_file() {
            self.lay()?;
        }
        Ok(&self.folder)
    }

    /// The words of one of its lists, such as `original-units`. Most corpora have none.
    pub(crate) fn list(&self, name: &str) -> Vec<String> {
        let text = fs::read_to_string(self.folder.join(name)).unwrap_or_default();
        text.split_whitespace().map(str::to_owned).collect()
    }

    /// Only a corpus of C keeps its sources as they were written beside the preprocessed ones.
    pub(crate) fn is_c(&self) -> bool {
        !self.list("original-units").is_empty()
    }

    /// What one of the oracles in Python prints when it runs in the corpus's folder. That takes a minute or
    /// so, and is therefore kept there as `file`.
    pub(crate) fn derived(
        &self,
        file: &str,
        script: &str,
        arguments: &[String],
    ) -> anyhow::Result<String> {
        let kept = self.folder.join(file);
        if !kept.is_file() {
            eprintln!("Making {}", kept.display());
            fs::create_dir_all(&self.folder)?;
            // Debian's bindings to libclang are installed for the system's Python only.
            let mut python = Command::new("/usr/bin/python3");
            python.arg("-B").arg(workspace_root().join("xtask/oracles").join(script));
            python.args(arguments).current_dir(&self.folder).stderr(Stdio::inherit());
            let output = python.output().context("cannot run /usr/bin/python3")?;
            ensure!(output.status.success(), "{script} failed: {}", output.status);
            fs::write(&kept, output.stdout)?;
        }
        fs::read_to_string(&kept).with_context(|| format!("cannot read {}", kept.display()))
    }

    /// Its name, and its version if that is recorded.
    pub(crate) fn title(&self) -> String {
        let version = fs::read_to_string(self.folder.join("VERSION"));
        let version = version.map(|it| format!(" ({})", it.trim().replace('\t', " ")));
        format!("{}{}", self.name, version.unwrap_or_default())
    }

    fn lay(&self) -> anyhow::Result<()> {
        eprintln!("Laying {}", self.folder.display());
        let mut script = Command::new("bash");
        script.arg(workspace_root().join("xtask/oracles/lay-corpus.sh"));
        let status = script.args(self.folder.parent()).arg(&self.name).status();
        ensure!(status.context("cannot run bash")?.success(), "cannot lay {}", self.name);
        Ok(())
    }
}

/// The diagnostics of the sources in `folder`, one a line.
pub(crate) fn check(binary: &Path, folder: &Path) -> anyhow::Result<String> {
    scopewell::output(binary, folder, &["check", "--format", "short", SOURCES])
}

pub(crate) fn copy_folder(from: &Path, to: &Path) -> anyhow::Result<()> {
    for entry in WalkDir::new(from).follow_links(true) {
        let entry = entry?;
        let target = to.join(entry.path().strip_prefix(from)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else {
            // `fs::copy` would keep a file read-only.
            fs::write(target, fs::read(entry.path())?)?;
        }
    }
    Ok(())
}

/// The first `N` columns of each line.
pub(crate) fn rows<const N: usize>(text: &str) -> impl Iterator<Item = anyhow::Result<[&str; N]>> {
    text.lines().zip(1..).map(|(line, number)| {
        let columns: Vec<_> = line.split('\t').take(N).collect();
        columns.try_into().ok().with_context(|| format!("line {number} lacks {N} columns"))
    })
}
