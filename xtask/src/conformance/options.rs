//! The task's command line.

use std::{ffi::OsString, path::PathBuf};

use anyhow::{Context, bail};

use crate::workspace_root;

const CORPORA: [&str; 2] = ["java.base", "commons-lang3"];

pub(super) struct Options {
    pub(super) names: Vec<String>,
    pub(super) dir: PathBuf,
    pub(super) show: usize,
}

impl Options {
    pub(super) fn parse(arguments: &[OsString]) -> anyhow::Result<Self> {
        let dir = workspace_root().join("target/corpora");
        let mut options = Self { names: Vec::new(), dir, show: 0 };
        let mut arguments = arguments.iter();
        while let Some(argument) = arguments.next() {
            match &*argument.to_string_lossy() {
                "--dir" => options.dir = arguments.next().context("--dir needs a folder")?.into(),
                "--show" => {
                    let count = arguments.next().and_then(|it| it.to_str()?.parse().ok());
                    options.show = count.context("--show needs a number")?;
                }
                flag if flag.starts_with('-') => bail!("no option {flag}; see `cargo xtask help`"),
                name => options.names.push(name.to_owned()),
            }
        }
        if options.names.is_empty() {
            options.names = CORPORA.map(str::to_owned).into();
        }
        Ok(options)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> anyhow::Result<Options> {
        Options::parse(&line.split_whitespace().map(OsString::from).collect::<Vec<_>>())
    }

    #[test]
    fn options_and_names_mix() {
        let options = parse("--show 3 java.base --dir d").unwrap();
        assert_eq!((options.show, options.dir), (3, "d".into()));
        assert_eq!(options.names, ["java.base"]);
        assert_eq!(parse("").unwrap().names, CORPORA);
    }

    #[test]
    fn bad_options_are_refused() {
        assert!(["--show", "--show x", "--dir", "--other"].iter().all(|it| parse(it).is_err()));
    }
}
