//! The commands that bring in other files, and the variables that cmake sets by itself.

use std::path::Path;

use super::{Interpreter, conditions::truth_of, items, syntax, targets::Directory, text_of};
use crate::options::{
    build_files::{
        disk, shell,
        unknown::{Truth, UNKNOWN, is_known},
    },
    systems::System,
};

const LIST_FILE: &str = "CMakeLists.txt";
/// Build files test the version only to tell whether a command exists yet.
const CMAKE_VERSION: &str = "3.31";

/// The name that cmake has for the system's usual compiler.
pub(super) fn compiler_id(system: System) -> &'static str {
    match system {
        System::Windows => "MSVC",
        System::MacOs => "AppleClang",
        System::FreeBsd | System::OpenBsd | System::Android => "Clang",
        _ => "GNU",
    }
}

impl Interpreter<'_> {
    pub(super) fn read_project(&mut self, folder: &Path) {
        let (system, build) = (self.system, folder.join("build"));
        let signs: &[_] = match system {
            System::Windows => &["WIN32", "MSVC"],
            System::MacOs => &["UNIX", "APPLE"],
            System::Linux => &["UNIX", "LINUX", "CMAKE_COMPILER_IS_GNUCC"],
            System::Cygwin => &["UNIX", "CYGWIN"],
            System::Android => &["UNIX", "ANDROID"],
            System::FreeBsd | System::OpenBsd | System::NetBsd => &["UNIX", "BSD"],
            _ => &["UNIX"],
        };
        self.variables.enter_scope();
        for sign in signs {
            self.variables.set(sign, "1");
            self.variables.set(&format!("CMAKE_HOST_{sign}"), "1");
        }
        for (name, value) in [
            ("CMAKE_SYSTEM_NAME", system.cmake_name()),
            ("CMAKE_SYSTEM", system.cmake_name()),
            ("CMAKE_HOST_SYSTEM_NAME", system.cmake_name()),
            ("CMAKE_SYSTEM_PROCESSOR", system.machine_name()),
            ("CMAKE_HOST_SYSTEM_PROCESSOR", system.machine_name()),
            ("CMAKE_C_COMPILER_ID", compiler_id(system)),
            ("CMAKE_CXX_COMPILER_ID", compiler_id(system)),
            ("CMAKE_SIZEOF_VOID_P", &size_of::<usize>().to_string()),
            ("CMAKE_VERSION", CMAKE_VERSION),
            ("CMAKE_SOURCE_DIR", &text_of(folder)),
            ("CMAKE_BINARY_DIR", &text_of(&build)),
        ] {
            self.variables.set(name, value);
        }
        self.read_directory(Directory::new(folder.into(), build, 0, Vec::new()));
    }

    /// Says whether the command is one of these.
    pub(super) fn obey_for_projects(&mut self, command: &str, values: &[&str]) -> bool {
        match (command, values) {
            ("project", [name, rest @ ..]) => self.start_project(name, rest),
            ("include", ["CTest", ..]) => self.set_default("BUILD_TESTING", "ON"),
            ("include", [name, ..]) => {
                let folders = items(self.variables.get("CMAKE_MODULE_PATH").unwrap_or_default());
                let modules = folders.map(|it| self.absolute(&format!("{it}/{name}.cmake")));
                let paths = Vec::from_iter(modules.chain([self.absolute(name)]));
                self.budget.spend(paths.len() * 100);
                if let Some(path) = paths.iter().find(|it| disk::is_file(self.db, it)) {
                    self.read_file(path);
                }
            }
            ("add_subdirectory", [name, ..]) if is_known(name) => {
                let (outer, folder) =
                    (&self.targets.directories[self.directory], self.absolute(name));
                let inner = folder.strip_prefix(&outer.folder).unwrap_or(Path::new(""));
                let (build, settings) = (outer.build_folder.join(inner), outer.settings.clone());
                self.budget.spend(settings.iter().map(|it| it.1.len() + 32).sum());
                self.read_directory(Directory::new(folder, build, self.doubt, settings));
            }
            _ => return false,
        }
        true
    }

    fn start_project(&mut self, name: &str, rest: &[&str]) {
        let directory = &self.targets.directories[self.directory];
        let (source, build) = (text_of(&directory.folder), text_of(&directory.build_folder));
        let version = rest.iter().skip_while(|it| **it != "VERSION").nth(1).unwrap_or(&"");
        let is_top = self.directory == 0;
        for prefix in ["PROJECT", name].into_iter().chain(is_top.then_some("CMAKE_PROJECT")) {
            let mut set =
                |suffix, value: &str| self.variables.set(&format!("{prefix}_{suffix}"), value);
            set("SOURCE_DIR", &source);
            set("BINARY_DIR", &build);
            set("IS_TOP_LEVEL", if is_top { "ON" } else { "OFF" });
            set("VERSION", version);
            let numbers =
                version.split('.').chain([if is_known(version) { "" } else { UNKNOWN }; 2]);
            for (suffix, number) in
                ["VERSION_MAJOR", "VERSION_MINOR", "VERSION_PATCH"].into_iter().zip(numbers)
            {
                set(suffix, number);
            }
        }
        self.variables.set("PROJECT_NAME", name);
        if is_top {
            self.variables.set("CMAKE_PROJECT_NAME", name);
        }
    }

    fn read_directory(&mut self, directory: Directory) {
        let list = directory.folder.join(LIST_FILE);
        self.variables.enter_scope();
        self.variables.set("CMAKE_CURRENT_SOURCE_DIR", text_of(&directory.folder));
        self.variables.set("CMAKE_CURRENT_BINARY_DIR", text_of(&directory.build_folder));
        let outer = std::mem::replace(&mut self.directory, self.targets.directories.len());
        self.targets.directories.push(directory);
        self.read_file(&list);
        self.targets.directories[self.directory].flags = self.directory_flags();
        self.directory = outer;
        self.variables.leave_scope();
    }

    /// The values that these variables have at a directory's end hold for all its targets.
    fn directory_flags(&mut self) -> Vec<String> {
        let value = |name: &str| self.variables.get(name).unwrap_or_default();
        let kind = value("CMAKE_BUILD_TYPE").to_ascii_uppercase();
        let flags =
            format!("{} {}", value("CMAKE_C_FLAGS"), value(&format!("CMAKE_C_FLAGS_{kind}")));
        let mut words = shell::words(&flags);
        if truth_of(value("CMAKE_INCLUDE_CURRENT_DIR")) == Truth::Yes {
            words.extend(
                ["CMAKE_CURRENT_BINARY_DIR", "CMAKE_CURRENT_SOURCE_DIR"]
                    .map(|it| format!("-I{}", value(it))),
            );
        }
        self.budget.spend(flags.len());
        words
    }

    fn read_file(&mut self, path: &Path) {
        let text = disk::read(self.db, path).filter(|it| self.budget.spend(it.len() + 1000));
        let Some(statements) = text.as_deref().and_then(syntax::parse) else { return };
        let bound = vec![
            ("CMAKE_CURRENT_LIST_FILE".to_owned(), text_of(path)),
            ("CMAKE_CURRENT_LIST_DIR".to_owned(), text_of(path.parent().unwrap_or(path))),
        ];
        self.run_with(bound, &statements);
    }
}
