//! What the system's compiler knows: where its headers are, and which macros and features it has.

use std::{
    collections::HashMap,
    ffi::OsString,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
    sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError},
    thread,
};

use super::flags::MachineFlag;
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
    /// The flags that it does not take. The answers are those without them.
    pub(super) refused: Vec<MachineFlag>,
}

/// How many flags are tried by themselves for a compiler that refuses them together.
const MOST_TRIED_FLAGS: usize = 64;

type Question = (String, Option<Dialect>, Vec<MachineFlag>);
type Answer = Arc<OnceLock<Option<Arc<Compiler>>>>;

impl Compiler {
    /// Asks `program` each question once in the life of the process. Only the user names it.
    pub(super) fn ask(
        program: &str,
        dialect: Option<Dialect>,
        flags: &[MachineFlag],
    ) -> Option<Arc<Self>> {
        static ANSWERS: LazyLock<Mutex<HashMap<Question, Answer>>> = LazyLock::new(Mutex::default);
        let question = (program.to_owned(), dialect, flags.to_vec());
        let mut answers = ANSWERS.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = Arc::clone(answers.entry(question).or_default());
        // Only those who have the same question wait for this answer.
        drop(answers);
        answer.get_or_init(|| Self::run(program, dialect, flags).map(Arc::new)).clone()
    }

    fn run(program: &str, dialect: Option<Dialect>, flags: &[MachineFlag]) -> Option<Self> {
        let program = locate(program)?;
        let probe = Features::probe() + EVALUATION_METHOD;
        let run = |flags: &[MachineFlag], text: &str| preprocess(&program, dialect, flags, text);
        if let Some(output) = run(flags, &probe) {
            return Some(Self::read(output, Vec::new()));
        }
        // A compiler that chokes on the probe may still tell its folders and macros.
        let plain = run(&[], "")?;
        let mut taken = Vec::new();
        let tried = &flags[..flags.len().min(MOST_TRIED_FLAGS)];
        keep_those_taken(tried, &mut taken, &|flags| run(flags, "").is_some());
        let output = run(&taken, &probe).or_else(|| run(&taken, "")).unwrap_or(plain);
        Some(Self::read(output, flags.iter().filter(|it| !taken.contains(it)).cloned().collect()))
    }

    fn read(output: Output, refused: Vec<MachineFlag>) -> Self {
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
        Self {
            folders,
            frameworks,
            features: Arc::new(features),
            dialect: version.map(|(it, _)| Dialect::of_version(it)).unwrap_or_default(),
            macros,
            refused,
        }
    }
}

/// Adds to `taken` those of `flags` that the compiler `takes` together with the earlier ones.
fn keep_those_taken(
    flags: &[MachineFlag],
    taken: &mut Vec<MachineFlag>,
    takes: &dyn Fn(&[MachineFlag]) -> bool,
) {
    if flags.is_empty() || takes(&[taken, flags].concat()) {
        taken.extend_from_slice(flags);
    } else if flags.len() > 1 {
        let (first, second) = flags.split_at(flags.len() / 2);
        keep_those_taken(first, taken, takes);
        keep_those_taken(second, taken, takes);
    }
}

/// What `program` prints when it lists its folders, and the macros that `text` leaves defined.
fn preprocess(
    program: &Path,
    dialect: Option<Dialect>,
    flags: &[MachineFlag],
    text: &str,
) -> Option<Output> {
    let mut child = Command::new(program)
        .args(dialect.map(Dialect::option))
        .args(flags.iter().flat_map(MachineFlag::words))
        .args(["-x", "c", "-E", "-dM", "-v", "-"])
        .env("LC_ALL", "C")
        .envs(absolute_search_path().map(|it| ("PATH", it)))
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

fn locate(program: &str) -> Option<PathBuf> {
    if program.contains(std::path::is_separator) {
        return Some(program.into());
    }
    which::which_in_global(program, Some(absolute_search_path()?)).ok()?.next()
}

/// A relative entry of PATH, such as `.`, could lead to a program of the project's.
fn absolute_search_path() -> Option<OsString> {
    let path = std::env::var_os("PATH")?;
    std::env::join_paths(std::env::split_paths(&path).filter(|it| it.is_absolute())).ok()
}

/// The macros that every compiler defines, for where there is none to ask.
pub(super) fn standard_macros(dialect: Dialect) -> String {
    let version = dialect.version().map(|it| format!("#define __STDC_VERSION__ {it}L\n"));
    format!("#define __STDC__ 1\n#define __STDC_HOSTED__ 1\n{}", version.unwrap_or_default())
}
