//! Builds that are written into a temporary folder, and read.

mod android;
mod faults;
mod libraries;
mod projects;
mod source_sets;

use std::{fs, path::Path};

use scopewell_base::{Build, Module, Provider, Trail};
use tempfile::TempDir;

use crate::{BUILD_FILES, Machine};

struct Checkout {
    folder: TempDir,
    build: Build,
}

/// Reads the files of `fixture`, each of which follows a line `--- path`. A line may name several empty
/// files. The build's root is `app`, and the user's home is `home`.
fn read(fixture: &str) -> Checkout {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("app");
    let mut folders = Vec::new();
    for part in fixture.split("\n--- ").skip(1) {
        let (names, text) = part.split_once('\n').unwrap_or((part, ""));
        for name in names.split_whitespace() {
            let path = name
                .strip_prefix("~/")
                .map_or(root.join(name), |it| folder.path().join("home").join(it));
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, text).unwrap();
            if BUILD_FILES.iter().any(|it| path.ends_with(it)) {
                folders.push(path.parent().unwrap().to_owned());
            }
        }
    }
    folders.sort();
    let machine = Machine { home: Some(folder.path().join("home")), ..Machine::default() };
    let mut build = Build::default();
    super::read(&folders, &machine, &Trail::default(), &mut build);
    Checkout { folder, build }
}

impl Checkout {
    #[track_caller]
    fn module(&self, name: &str) -> &Module {
        let names = Vec::from_iter(self.build.modules.iter().map(|it| &it.name));
        self.build.modules.iter().find(|it| it.name == name).unwrap_or_else(|| panic!("{names:?}"))
    }

    /// The names of the dependencies, sorted, with a `?` after each missing one.
    #[track_caller]
    fn listed(&self, module: &str) -> String {
        let mark = |provider: &Provider| if *provider == Provider::Missing { "?" } else { "" };
        let all = self.module(module).dependencies.iter();
        let mut names = Vec::from_iter(all.map(|it| format!("{}{}", it.name, mark(&it.provider))));
        let root = format!("{}/app/", self.folder.path().display());
        names
            .iter_mut()
            .for_each(|it| *it = it.replace('\\', "/").replace(&root.replace('\\', "/"), ""));
        names.sort();
        names.join(", ")
    }

    /// The same for a module that must not be doubtful.
    #[track_caller]
    fn sees(&self, module: &str) -> String {
        assert_eq!((&self.module(module).doubt, &self.build.faults[..]), (&None, &[][..]));
        self.listed(module)
    }

    #[track_caller]
    fn doubt(&self, module: &str) -> &str {
        self.module(module).doubt.as_deref().unwrap_or_default()
    }

    #[track_caller]
    fn settings(&self, module: &str) -> String {
        let settings =
            self.module(module).settings.iter().filter(|it| it.0 != crate::setting::AUXILIARY);
        Vec::from_iter(settings.map(|(name, value)| format!("{name}={value}"))).join(" ")
    }

    fn shown(&self, paths: &[impl AsRef<Path>]) -> String {
        let root = self.folder.path().join("app");
        let short =
            paths.iter().map(|it| it.as_ref().strip_prefix(&root).unwrap().display().to_string());
        Vec::from_iter(short).join(" ").replace('\\', "/")
    }
}
