//! The start of a command: which compiler it runs, behind which wrappers. None of them is run.

use super::words::Quoting;

/// The programs that run a compiler and may have options of their own before its name.
const LAUNCHERS: &str = "\
    ccache sccache distcc icecc icerun buildcache gomacc rewrapper env nice time xcrun cmake libtool";
const C_COMPILERS: &str = "cc gcc clang emcc icc icx armclang tcc mpicc c89 c99";
const CPP_COMPILERS: &str = "c++ g++ clang++ em++ icpc icpx mpic++ mpicxx";
/// The words of a shell that end a command.
const OPERATORS: [&str; 4] = ["&&", "||", ";", "|"];
/// The variables that name folders of headers, with the option that each is like.
const FOLDER_VARIABLES: [(&str, &str); 2] = [("CPATH", "-I"), ("C_INCLUDE_PATH", "-isystem")];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Driver {
    Gcc,
    /// It takes a `.c` file for C++.
    GccForCpp,
    Cl,
}

impl Driver {
    /// A name may have a target before it and a version after it, as `arm-none-eabi-gcc-12` has.
    fn named(word: &str) -> Option<Self> {
        let name = program_name(word);
        let is_among = |names: &str| name.split('-').any(|it| has_word(names, it));
        if name == "cl" || name.contains("clang-cl") || name == "icx-cl" {
            Some(Self::Cl)
        } else if is_among(CPP_COMPILERS) {
            Some(Self::GccForCpp)
        } else {
            is_among(C_COMPILERS).then_some(Self::Gcc)
        }
    }
}

/// What a compiler is given.
pub(super) struct Invocation {
    pub(super) driver: Driver,
    /// What its name and its environment imply is among them.
    pub(super) arguments: Vec<String>,
}

impl Invocation {
    pub(super) fn of(mut words: Vec<String>) -> Self {
        let start = words.iter().take_while(|it| is_assignment(it)).count();
        let is_launched = words.get(start).is_some_and(|it| has_word(LAUNCHERS, &program_name(it)));
        let candidates = words.iter().enumerate().skip(start);
        let compiler = candidates
            .take_while(
                |(_, word)| if is_launched { *word != "-c" } else { !word.starts_with('-') },
            )
            .filter(|(_, word)| !word.starts_with('-') && !is_assignment(word))
            .find_map(|(at, word)| Some((at, Driver::named(word)?)));
        let (at, mut driver) = compiler.unwrap_or((start, Driver::Gcc));

        let given = words.split_off(words.len().min(at + 1));
        let mut arguments = Vec::from_iter(words.get(at).and_then(|it| implied_target(it)));
        arguments.extend(given.into_iter().take_while(|it| !OPERATORS.contains(&it.as_str())));
        for mode in arguments.iter().filter_map(|it| it.strip_prefix("--driver-mode=")) {
            driver = Driver::named(mode).unwrap_or(driver);
        }
        for (name, value) in words.iter().filter_map(|it| it.split_once('=')) {
            let Some((_, flag)) = FOLDER_VARIABLES.iter().find(|it| it.0 == name) else { continue };
            let folders = value.split(':').map(|it| if it.is_empty() { "." } else { it });
            arguments.extend(folders.map(|folder| format!("{flag}{folder}")));
        }
        Self { driver, arguments }
    }
}

/// How the command that starts with these `words` is quoted. They may still have their quotes.
pub(super) fn quoting<'a>(words: impl Iterator<Item = &'a str>) -> Quoting {
    let mut programs = words.take_while(|it| !it.starts_with('-')).map(|it| it.trim_matches('"'));
    let is_for_windows = |word: &str| {
        Driver::named(word) == Some(Driver::Cl) || word.to_ascii_lowercase().ends_with(".exe")
    };
    if programs.any(is_for_windows) { Quoting::Windows } else { Quoting::Unix }
}

/// A cross compiler is named after its target.
fn implied_target(program: &str) -> Option<String> {
    let name = program_name(program);
    let parts = Vec::from_iter(name.split('-'));
    let triple = &parts[..parts.iter().position(|it| has_word("cc gcc clang", it))?];
    // One word is as often that of a wrapper, such as `musl-gcc`.
    (triple.len() > 1 || triple == ["avr"]).then(|| format!("--target={}", triple.join("-")))
}

fn program_name(word: &str) -> String {
    let name = word.rsplit(['/', '\\']).next().unwrap_or(word).to_ascii_lowercase();
    name.strip_suffix(".exe").or(name.strip_suffix(".bat")).unwrap_or(&name).to_owned()
}

fn is_assignment(word: &str) -> bool {
    word.split_once('=').is_some_and(|(name, _)| {
        !name.is_empty() && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
    })
}

fn has_word(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it == word)
}
