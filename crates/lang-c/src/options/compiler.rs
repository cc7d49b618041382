//! What the system's compiler knows: where its headers are, and which macros it defines.

use std::{
    collections::HashMap,
    path::PathBuf,
    process::{Command, Stdio},
    sync::{Arc, LazyLock, Mutex, PoisonError},
};

use crate::{dialect::Dialect, preprocess::integer_value};

pub(super) struct Compiler {
    /// `#define` lines.
    pub(super) macros: String,
    pub(super) folders: Vec<PathBuf>,
    pub(super) dialect: Dialect,
}

type Answers = HashMap<(String, Option<Dialect>), Option<Arc<Compiler>>>;

impl Compiler {
    /// Runs `program` once for each dialect in the life of the process. Only the user names it.
    pub(super) fn ask(program: &str, dialect: Option<Dialect>) -> Option<Arc<Self>> {
        static ANSWERS: LazyLock<Mutex<Answers>> = LazyLock::new(Mutex::default);
        let mut answers = ANSWERS.lock().unwrap_or_else(PoisonError::into_inner);
        answers
            .entry((program.to_owned(), dialect))
            .or_insert_with(|| Self::run(program, dialect).map(Arc::new))
            .clone()
    }

    fn run(program: &str, dialect: Option<Dialect>) -> Option<Self> {
        let output = Command::new(locate(program)?)
            .args(dialect.map(Dialect::option))
            .args(["-x", "c", "-E", "-dM", "-v", "-"])
            .env("LC_ALL", "C")
            .stdin(Stdio::null())
            .output()
            .ok()
            .filter(|it| it.status.success())?;
        let [macros, log] =
            [output.stdout, output.stderr].map(|it| encoding_rs::UTF_8.decode(&it).0.into_owned());
        let listed = log.lines().skip_while(|line| !line.starts_with("#include <...>")).skip(1);
        let folders = listed.map_while(|line| line.strip_prefix(' ')).map(PathBuf::from).collect();
        let version = macros
            .lines()
            .find_map(|line| integer_value(line.strip_prefix("#define __STDC_VERSION__ ")?));
        Some(Self {
            folders,
            dialect: version.map(|(it, _)| Dialect::of_version(it)).unwrap_or_default(),
            macros,
        })
    }
}

/// A relative entry of PATH, such as `.`, could lead to a program of the project's.
fn locate(program: &str) -> Option<PathBuf> {
    if program.contains(std::path::is_separator) {
        return Some(program.into());
    }
    let path = std::env::var_os("PATH")?;
    let absolute =
        std::env::join_paths(std::env::split_paths(&path).filter(|it| it.is_absolute())).ok()?;
    which::which_in_global(program, Some(absolute)).ok()?.next()
}

/// The macros that every compiler defines, for where there is none to ask.
pub(super) fn standard_macros(dialect: Dialect) -> String {
    let version = dialect.version().map(|it| format!("#define __STDC_VERSION__ {it}L\n"));
    format!("#define __STDC__ 1\n#define __STDC_HOSTED__ 1\n{}", version.unwrap_or_default())
}
