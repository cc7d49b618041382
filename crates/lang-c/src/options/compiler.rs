//! What the system's compiler knows: where its headers are, and which macros and features it has.

use std::{
    collections::HashMap,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
    sync::{Arc, LazyLock, Mutex, PoisonError},
    thread,
};

use crate::{
    dialect::Dialect,
    preprocess::{Features, integer_value},
};

pub(super) struct Compiler {
    /// `#define` lines.
    pub(super) macros: String,
    pub(super) folders: Vec<PathBuf>,
    pub(super) frameworks: Vec<PathBuf>,
    pub(super) features: Arc<Features>,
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
        let program = locate(program)?;
        // A compiler that chokes on the probe may still tell its folders and macros.
        let output = preprocess(&program, dialect, &(Features::probe() + EVALUATION_METHOD))
            .or_else(|| preprocess(&program, dialect, ""))?;
        let [printed, log] =
            [output.stdout, output.stderr].map(|it| encoding_rs::UTF_8.decode(&it).0.into_owned());
        let (features, macros) = Features::read(&printed);
        let macros = with_evaluation_method(&macros);
        let (mut folders, mut frameworks) = (Vec::new(), Vec::new());
        let listed = log.lines().skip_while(|line| !line.starts_with("#include <...>")).skip(1);
        for folder in listed.map_while(|line| line.strip_prefix(' ')) {
            match folder.strip_suffix(" (framework directory)") {
                Some(folder) => frameworks.push(folder.into()),
                None => folders.push(folder.into()),
            }
        }
        let version = macros
            .lines()
            .find_map(|line| integer_value(line.strip_prefix("#define __STDC_VERSION__ ")?));
        Some(Self {
            folders,
            frameworks,
            features: Arc::new(features),
            dialect: version.map(|(it, _)| Dialect::of_version(it)).unwrap_or_default(),
            macros,
        })
    }
}

/// What `program` prints when it lists its folders, and the macros that `text` leaves defined.
fn preprocess(program: &Path, dialect: Option<Dialect>, text: &str) -> Option<Output> {
    let mut child = Command::new(program)
        .args(dialect.map(Dialect::option))
        .args(["-x", "c", "-E", "-dM", "-v", "-"])
        .env("LC_ALL", "C")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .ok()?;
    let mut input = child.stdin.take()?;
    let output = thread::scope(|scope| {
        // The program may print before it has read all, or exit without reading.
        _ = thread::Builder::new().spawn_scoped(scope, move || input.write_all(text.as_bytes()));
        child.wait_with_output()
    });
    output.ok().filter(|it| it.status.success())
}

/// Since version 15, clang computes `__FLT_EVAL_METHOD__` and does not list it. This copies its value.
const EVALUATION_METHOD: &str = "\
#ifdef __FLT_EVAL_METHOD__
#if __FLT_EVAL_METHOD__ == 0
#define __scopewell_evaluation_method 0
#elif __FLT_EVAL_METHOD__ == 1
#define __scopewell_evaluation_method 1
#elif __FLT_EVAL_METHOD__ == 2
#define __scopewell_evaluation_method 2
#endif
#endif
";

fn with_evaluation_method(macros: &str) -> String {
    macros.replace("__scopewell_evaluation_method", "__FLT_EVAL_METHOD__")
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
