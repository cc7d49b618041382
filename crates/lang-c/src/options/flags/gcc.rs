//! The command line of gcc and clang.

use std::path::{Path, PathBuf};

use super::{Chain, Flags, Language, MachineFlag, MacroFlag, path_from};
use crate::dialect::Dialect;

/// What an option that has a value does with it.
#[derive(Clone, Copy)]
enum Action {
    Define,
    Undefine,
    Include,
    IncludeMacros,
    Folder(Chain),
    Prefix,
    FolderAfterPrefix(Chain),
    FolderInSysroot(Chain),
    Sysroot,
    HeaderSysroot,
    Standard,
    Language,
    Target,
    Architecture,
    /// The value is an option for the preprocessor.
    PassOn,
}

/// The value is the rest of the word, or else the next word. A name comes before its own prefixes.
const SHORT_OPTIONS: &[(&str, Action)] = &[
    ("-D", Action::Define),
    ("-I", Action::Folder(Chain::Plain)),
    ("-U", Action::Undefine),
    ("-F", Action::Folder(Chain::Frameworks)),
    ("-x", Action::Language),
    ("-std=", Action::Standard),
    ("-include", Action::Include),
    ("-imacros", Action::IncludeMacros),
    ("-iquote", Action::Folder(Chain::Quoted)),
    ("-isystem-after", Action::Folder(Chain::Last)),
    ("-isystem", Action::Folder(Chain::System)),
    ("-idirafter", Action::Folder(Chain::Last)),
    ("-iframeworkwithsysroot", Action::FolderInSysroot(Chain::Frameworks)),
    ("-iframework", Action::Folder(Chain::Frameworks)),
    ("-iprefix", Action::Prefix),
    ("-iwithprefixbefore", Action::FolderAfterPrefix(Chain::Plain)),
    ("-iwithprefix", Action::FolderAfterPrefix(Chain::System)),
    ("-iwithsysroot", Action::FolderInSysroot(Chain::System)),
    ("-isysroot", Action::HeaderSysroot),
];

/// The value follows a `=`, or else is the next word.
const LONG_OPTIONS: &[(&str, Action)] = &[
    ("--define-macro", Action::Define),
    ("--undefine-macro", Action::Undefine),
    ("--include", Action::Include),
    ("--imacros", Action::IncludeMacros),
    ("--include-directory", Action::Folder(Chain::Plain)),
    ("--include-directory-after", Action::Folder(Chain::Last)),
    ("--include-prefix", Action::Prefix),
    ("--include-with-prefix", Action::FolderAfterPrefix(Chain::System)),
    ("--include-with-prefix-after", Action::FolderAfterPrefix(Chain::System)),
    ("--include-with-prefix-before", Action::FolderAfterPrefix(Chain::Plain)),
    ("--sysroot", Action::Sysroot),
    ("--std", Action::Standard),
    ("--language", Action::Language),
    ("--target", Action::Target),
    ("-target", Action::Target),
    ("-arch", Action::Architecture),
    ("-Xpreprocessor", Action::PassOn),
    ("-Xclang", Action::PassOn),
];

/// The other options whose value is the next word, which may look like an option or a source file.
const WITH_IGNORED_VALUE: &str = "\
    -o --output -MF -MT -MQ -MJ -A --assert -B --prefix -L -l -T -u -e -z -G -Xlinker --for-linker \
    -Xassembler --for-assembler -Xanalyzer -Xopenmp-target -Xcuda-ptxas -Xcuda-fatbinary -mllvm \
    --param -aux-info -dumpbase -dumpbase-ext -dumpdir -wrapper -specs --specs --config -imultilib \
    -imultiarch -include-pch -ivfsoverlay -cxx-isystem -stdlib++-isystem -framework -install_name \
    -serialize-diagnostics --serialize-diagnostics -dependency-file -index-store-path \
    -index-unit-output-path -resource-dir -gcc-toolchain -working-directory -load -plugin \
    -add-plugin -main-file-name -triple -target-cpu -target-feature -mthread-model -meabi";

pub(super) struct Reader<'a> {
    working_folder: &'a Path,
    file: &'a Path,
    flags: Flags,
    /// As they are written, since the system root may be given after them.
    folders: Vec<(Chain, String)>,
    prefix: String,
    /// That of `-isysroot`, which wins over `--sysroot`.
    header_sysroot: Option<PathBuf>,
    target: Option<MachineFlag>,
    /// That of the latest `-x` before the file.
    language: Option<Language>,
    has_met_file: bool,
    /// The driver puts these after the options that it makes for the preprocessor itself.
    passed_on: Vec<String>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(working_folder: &'a Path, file: &'a Path) -> Self {
        Self {
            working_folder,
            file,
            flags: Flags::default(),
            folders: Vec::new(),
            prefix: String::new(),
            header_sysroot: None,
            target: None,
            language: None,
            has_met_file: false,
            passed_on: Vec::new(),
        }
    }

    pub(super) fn read(&mut self, arguments: &[String]) {
        let mut words = arguments.iter().map(String::as_str).take_while(|&it| it != "--");
        while let Some(word) = words.next() {
            if !word.starts_with('-') {
                self.has_met_file |= Path::new(word).file_name() == self.file.file_name();
            } else if takes_ignored_value(word) {
                words.next();
            } else if word == "-I-" || word == "--include-barrier" {
                let earlier = self.folders.iter_mut().filter(|it| it.0 == Chain::Plain);
                earlier.for_each(|it| it.0 = Chain::Quoted);
            } else if let Some((action, value)) = with_value(word) {
                value.or_else(|| words.next()).inspect(|value| self.act(action, value));
            } else {
                self.switch(word);
            }
        }
    }

    fn act(&mut self, action: Action, value: &str) {
        let line = || value.split(['\n', '\r']).next().unwrap_or_default().to_owned();
        let path = || Some(path_from(self.working_folder, Path::new(value)));
        match action {
            Action::Define => self.flags.macros.push(MacroFlag::Define(line())),
            Action::Undefine => self.flags.macros.push(MacroFlag::Undefine(line())),
            Action::Include => self.flags.includes.push(line()),
            Action::IncludeMacros => self.flags.macro_files.push(line()),
            // A command for Windows may have backslashes, and no real folder has one in its name.
            Action::Folder(chain) => self.folders.push((chain, value.replace('\\', "/"))),
            Action::Prefix => self.prefix = value.to_owned(),
            Action::FolderAfterPrefix(chain) => {
                self.folders.push((chain, format!("{}{value}", self.prefix)));
            }
            Action::FolderInSysroot(chain) => self.folders.push((chain, format!("={value}"))),
            Action::Sysroot => self.flags.sysroot = path().filter(|_| !value.is_empty()),
            Action::HeaderSysroot => self.header_sysroot = path(),
            Action::Standard => self.flags.dialect = Dialect::named(value).or(self.flags.dialect),
            Action::Language if self.has_met_file => {}
            Action::Language => {
                self.language = match value {
                    "none" => None,
                    "c" | "cpp-output" => Some(Language::C),
                    other => Some(Language::Other(other.to_owned())),
                };
            }
            Action::Target => self.target = MachineFlag::target(value),
            Action::Architecture => self.flags.machine.extend(MachineFlag::architecture(value)),
            Action::PassOn => self.passed_on.push(value.to_owned()),
        }
    }

    /// Obeys an option that is one word.
    fn switch(&mut self, word: &str) {
        let flags = &mut self.flags;
        match word {
            "-ansi" | "--ansi" => self.act(Action::Standard, "c89"),
            // A `-U` undoes this wherever it stands.
            "-pthread" => flags.macros.insert(0, MacroFlag::Define("_REENTRANT".to_owned())),
            "-nostdinc" | "--no-standard-includes" => {
                (flags.leaves_out_system_folders, flags.leaves_out_compiler_folders) = (true, true);
            }
            "-nostdlibinc" => flags.leaves_out_system_folders = true,
            "-nobuiltininc" => flags.leaves_out_compiler_folders = true,
            _ => match word.strip_prefix("-Wp,") {
                Some(options) => self.passed_on.extend(options.split(',').map(str::to_owned)),
                None => {
                    let Some(flag) = MachineFlag::named(word) else { return };
                    flags.machine.retain(|earlier| !flag.overrides(earlier));
                    flags.machine.push(flag);
                }
            },
        }
    }

    pub(super) fn finish(mut self) -> (Flags, Option<Language>) {
        let passed_on = std::mem::take(&mut self.passed_on);
        self.read(&passed_on);
        let mut flags = self.flags;
        flags.sysroot = self.header_sysroot.or(flags.sysroot);
        flags.machine.splice(..0, self.target);
        for (chain, written) in self.folders {
            let rooted = written.strip_prefix('=').or_else(|| written.strip_prefix("$SYSROOT"));
            let path = match rooted {
                Some(rest) => {
                    let root = flags.sysroot.as_deref().unwrap_or(Path::new("/"));
                    root.join(rest.trim_start_matches('/'))
                }
                None => path_from(self.working_folder, Path::new(&written)),
            };
            flags.folders.push((chain, path));
        }
        // The order matters only within one chain, and among the flags about one macro.
        flags.folders.sort_by_key(|it| it.0);
        flags.macros.sort_by(|a, b| a.name().cmp(b.name()));
        flags.macros.dedup();
        if flags.includes.iter().chain(&flags.macro_files).any(|it| Path::new(it).is_relative()) {
            flags.working_folder = self.working_folder.into();
        }
        (flags, self.language)
    }
}

fn takes_ignored_value(word: &str) -> bool {
    // Most words are `-D` and `-I`, which need no search of the list.
    !word.starts_with("-D")
        && !word.starts_with("-I")
        && (WITH_IGNORED_VALUE.split(' ').any(|it| it == word)
            || word.starts_with("-Xarch_")
            || word.starts_with("-plugin-arg-"))
}

/// What the option `word` does, and its value if that is in the same word.
fn with_value(word: &str) -> Option<(Action, Option<&str>)> {
    let short = SHORT_OPTIONS.iter().find_map(|&(name, action)| {
        Some((action, Some(word.strip_prefix(name)?).filter(|it| !it.is_empty())))
    });
    short.or_else(|| {
        let (name, value) = word.split_once('=').map_or((word, None), |it| (it.0, Some(it.1)));
        LONG_OPTIONS.iter().find(|it| it.0 == name).map(|it| (it.1, value))
    })
}
