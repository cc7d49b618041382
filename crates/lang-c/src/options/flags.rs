//! The flags of a compiler's command line that change what a unit means.

mod cl;
mod gcc;
mod safe;

use std::{
    fmt::Write,
    path::{Component, Path, PathBuf},
};

use scopewell_frontend::hir::{Db, depend_on_path, real_path};

pub(super) use self::safe::MachineFlag;
use crate::dialect::Dialect;

/// The directive of a prelude that drops all the text so far, and keeps the macros.
pub(crate) const DROP_TEXT: &str = "__drop_text";

/// What cl has without being told, for a compiler that is not for Windows.
const WINDOWS_MACROS: &str = "\
#ifndef _WIN32
#define _WIN32 1
#define __cdecl
#define __stdcall
#define __fastcall
#define __forceinline __inline__
#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long
#endif
";

/// The lists of folders that a command line adds to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Chain {
    Quoted,
    Plain,
    System,
    /// These come after the compiler's own folders.
    Last,
    Frameworks,
}

impl Chain {
    fn flag(self) -> &'static str {
        match self {
            Self::Quoted => "-iquote",
            Self::Plain => "-I",
            Self::System => "-isystem",
            Self::Last => "-idirafter",
            Self::Frameworks => "-F",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum MacroFlag {
    /// `NAME`, `NAME=VALUE` or `NAME(PARAMETERS)=VALUE`.
    Define(String),
    Undefine(String),
}

impl MacroFlag {
    fn name(&self) -> &str {
        let (Self::Define(text) | Self::Undefine(text)) = self;
        text.split(['=', '(', ' ']).next().unwrap_or_default()
    }
}

/// What a command compiles a file as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Language {
    C,
    /// One that is not analysed, by gcc's name for it.
    Other(String),
}

/// Two commands that differ only in what means nothing, such as the order of `-DA -DB`, give equal flags.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Flags {
    /// Where the files of `-include` and `-imacros` are sought first. It is empty if there are none.
    pub(super) working_folder: PathBuf,
    macros: Vec<MacroFlag>,
    /// The files of `-imacros`.
    macro_files: Vec<String>,
    /// The files of `-include`.
    includes: Vec<String>,
    pub(super) folders: Vec<(Chain, PathBuf)>,
    pub(super) sysroot: Option<PathBuf>,
    pub(super) leaves_out_system_folders: bool,
    /// Whether the folder of the compiler's own headers, such as stddef.h, is not searched.
    pub(super) leaves_out_compiler_folders: bool,
    pub(super) dialect: Option<Dialect>,
    /// Those that only the compiler knows the effect of. A target comes first.
    pub(super) machine: Vec<MachineFlag>,
    is_for_windows: bool,
    /// The response files that cannot be read, so that some flags are unknown.
    pub(super) unread: Vec<PathBuf>,
}

impl Flags {
    /// Reads `arguments` as gcc and clang do.
    pub(super) fn parse(working_folder: &Path, arguments: &[String]) -> Self {
        Self::of_gcc(working_folder, arguments, Path::new("")).0
    }

    /// Like [`parse`](Self::parse). It also gives the language that a `-x` chooses for `file`.
    pub(super) fn of_gcc(
        working_folder: &Path,
        arguments: &[String],
        file: &Path,
    ) -> (Self, Option<Language>) {
        let mut reader = gcc::Reader::new(working_folder, file);
        reader.read(arguments);
        reader.finish()
    }

    /// Reads `arguments` as cl and clang-cl do, and gives the language that they choose for `file`.
    pub(super) fn of_cl(
        working_folder: &Path,
        arguments: &[String],
        file: &Path,
    ) -> (Self, Option<Language>) {
        let (flags, language) = Self::of_gcc(working_folder, &cl::translate(arguments, file), file);
        (Self { is_for_windows: true, ..flags }, language)
    }

    /// These flags, and after them the user's `own`, which are only macros, files, folders and a dialect.
    pub(super) fn followed_by(&self, own: &Self) -> Self {
        let mut all = self.clone();
        all.macros.extend_from_slice(&own.macros);
        all.folders.extend_from_slice(&own.folders);
        all.dialect = own.dialect.or(all.dialect);
        all.includes.extend_from_slice(&own.includes);
        all
    }

    /// The same, for a command that runs in another folder than the current one.
    pub(super) fn with_includes_found_here(mut self, db: &dyn Db) -> Self {
        self.includes.iter().for_each(|it| depend_on_path(db, Path::new(it)));
        for file in self.includes.iter_mut().filter(|it| Path::new(it).is_file()) {
            *file = real_path(Path::new(file)).to_string_lossy().into_owned();
        }
        self
    }

    pub(super) fn chain(&self, chain: Chain) -> impl Iterator<Item = &PathBuf> {
        self.folders.iter().filter(move |it| it.0 == chain).map(|it| &it.1)
    }

    /// The directives that do what the flags say of macros and files.
    pub(super) fn directives(&self) -> String {
        let mut text = String::from(if self.is_for_windows { WINDOWS_MACROS } else { "" });
        for flag in &self.macros {
            _ = match flag {
                MacroFlag::Undefine(name) => writeln!(text, "#undef {name}"),
                MacroFlag::Define(definition) => {
                    let (name, value) = definition.split_once('=').unwrap_or((definition, "1"));
                    // A backslash at the end must not join the next line to this one.
                    let end = if value.trim_end().ends_with('\\') { "/**/" } else { "" };
                    writeln!(text, "#define {name} {value}{end}")
                }
            };
        }
        let include = |file: &String| format!("#include \"{file}\"\n");
        text.extend(self.macro_files.iter().map(include));
        if !self.macro_files.is_empty() {
            _ = writeln!(text, "#{DROP_TEXT}");
        }
        text.extend(self.includes.iter().map(include));
        text
    }

    /// The flags as gcc and clang take them.
    pub(super) fn arguments(&self) -> Vec<String> {
        let mut all = Vec::from_iter(self.dialect.map(Dialect::option));
        all.extend(self.machine.iter().flat_map(MachineFlag::words).map(str::to_owned));
        all.extend(self.sysroot.iter().map(|it| format!("--sysroot={}", it.display())));
        match (self.leaves_out_system_folders, self.leaves_out_compiler_folders) {
            (true, true) => all.push("-nostdinc".to_owned()),
            (true, false) => all.push("-nostdlibinc".to_owned()),
            (false, true) => all.push("-nobuiltininc".to_owned()),
            (false, false) => {}
        }
        all.extend(self.is_for_windows.then(|| "-D_WIN32".to_owned()));
        all.extend(self.macros.iter().map(|flag| match flag {
            MacroFlag::Define(definition) => format!("-D{definition}"),
            MacroFlag::Undefine(name) => format!("-U{name}"),
        }));
        all.extend(self.folders.iter().flat_map(|(chain, path)| folder_flag(*chain, path)));
        for (flag, files) in [("-imacros", &self.macro_files), ("-include", &self.includes)] {
            all.extend(files.iter().flat_map(|file| [flag.to_owned(), file.clone()]));
        }
        all
    }
}

/// The words with which gcc adds `folder` to `chain`.
pub(super) fn folder_flag(chain: Chain, folder: &Path) -> Vec<String> {
    let folder = folder.to_string_lossy();
    match chain {
        Chain::Plain | Chain::Frameworks => vec![format!("{}{folder}", chain.flag())],
        _ => vec![chain.flag().to_owned(), folder.into_owned()],
    }
}

/// `path` as it counts from `folder`. If that is absolute it has no links in it, so a `..` at the
/// start of `path` leads to its parent, and commands that run in different folders get equal paths.
pub(super) fn path_from(folder: &Path, path: &Path) -> PathBuf {
    if !folder.is_absolute() {
        return folder.join(path);
    }
    let mut joined = folder.to_owned();
    let mut parts = path.components().filter(|it| *it != Component::CurDir).peekable();
    while parts.next_if_eq(&Component::ParentDir).is_some() {
        joined.pop();
    }
    joined.extend(parts);
    joined
}
