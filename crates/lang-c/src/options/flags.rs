//! The flags of a compiler's command line that change what a unit means.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::Folder;
use crate::dialect::Dialect;

/// Each takes a value, in the same word or in the next.
const WITH_VALUE: [&str; 10] = [
    "-isystem",
    "-iquote",
    "-idirafter",
    "-include",
    "-imacros",
    "-std=",
    "--std=",
    "-I",
    "-D",
    "-U",
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Flags {
    /// What relative paths start from.
    pub(super) working_folder: PathBuf,
    /// `#define` and `#undef` lines.
    pub(super) macros: String,
    /// `#include` lines.
    pub(super) includes: String,
    pub(super) dialect: Option<Dialect>,
    pub(super) plain: Vec<PathBuf>,
    for_quotes: Vec<PathBuf>,
    system: Vec<PathBuf>,
    last: Vec<PathBuf>,
    leaves_out_standard_folders: bool,
}

impl Flags {
    pub(super) fn parse(working_folder: &Path, arguments: &[String]) -> Self {
        let mut flags = Self { working_folder: working_folder.into(), ..Self::default() };
        let mut arguments = arguments.iter().filter(|it| *it != "-Xclang");
        while let Some(argument) = arguments.next() {
            let split =
                WITH_VALUE.iter().find_map(|flag| Some((*flag, argument.strip_prefix(flag)?)));
            match (argument.as_str(), split) {
                ("-include-pch", _) => _ = arguments.next(),
                (_, Some((flag, ""))) => {
                    arguments.next().into_iter().for_each(|it| flags.add(flag, it))
                }
                (_, Some((flag, value))) => flags.add(flag, value),
                ("-ansi", _) => flags.add("-std=", "c89"),
                ("-pthread", _) => flags.add("-D", "_REENTRANT"),
                ("-nostdinc", _) => flags.leaves_out_standard_folders = true,
                _ => {}
            }
        }
        flags
    }

    pub(super) fn add(&mut self, flag: &str, value: &str) {
        let (path, line) =
            (self.working_folder.join(value), value.lines().next().unwrap_or_default());
        match flag {
            "-I" => self.plain.push(path),
            "-iquote" => self.for_quotes.push(path),
            "-isystem" => self.system.push(path),
            "-idirafter" => self.last.push(path),
            "-include" | "-imacros" => self.includes += &format!("#include \"{line}\"\n"),
            "-U" => self.macros += &format!("#undef {line}\n"),
            "-D" => {
                let (name, replacement) = line.split_once('=').unwrap_or((line, "1"));
                self.macros += &format!("#define {name} {replacement}\n");
            }
            _ => self.dialect = Dialect::named(value).or(self.dialect),
        }
    }

    /// As in gcc, a folder is searched once, and `-I` does not move a system folder forward.
    pub(super) fn folders(&self, standard: &[PathBuf]) -> Vec<Folder> {
        let standard = if self.leaves_out_standard_folders { &[] } else { standard };
        let identity = |path: &PathBuf| fs::canonicalize(path).unwrap_or_else(|_| path.clone());
        let mut seen = rustc_hash::FxHashSet::default();
        let mut distinct = |paths: &[PathBuf], is_system| -> Vec<_> {
            let new = paths.iter().filter(|path| seen.insert(identity(path)));
            new.map(|path| Folder { path: path.clone(), is_system, is_for_quotes: false }).collect()
        };
        let system = distinct(&[&self.system, standard, &self.last].concat(), true);
        let for_quotes = self.for_quotes.iter().map(|path| Folder {
            path: path.clone(),
            is_system: false,
            is_for_quotes: true,
        });
        for_quotes.chain(distinct(&self.plain, false)).chain(system).collect()
    }
}
