//! Modules: stating them, and reading them from a project's build files.

use std::{path::Path, sync::Arc};

use rustc_hash::FxHashSet;
use salsa::Setter;
use scopewell_base::Project;
use scopewell_frontend::{
    Compilation,
    hir::{self, Trail},
};

use crate::{Build, Database, Error, File, Module, queries::configurations::configurations};

impl Database {
    /// Says which files are compiled together, and what they see. Until then, every file sees all.
    ///
    /// ```
    /// use scopewell::{Database, Module};
    ///
    /// let mut db = Database::new();
    /// db.set_modules(vec![
    ///     Module::new("main").folder("src"),
    ///     Module::new("tests").folder("test").sees("main"),
    /// ])?;
    /// let main = db.add_file("src/Cart.java", "class Cart { Fixture wrong; }")?;
    /// let test = db.add_file("test/Fixture.java", "class Fixture { Cart right; }")?;
    /// let meaning = |id, name| db.file(id).uses().into_iter().find(|it| it.name() == name)?.definition();
    /// assert!(meaning(test, "Cart").is_some());
    /// assert!(meaning(main, "Fixture").is_none());
    /// assert_eq!(db.file(test).module().unwrap().name, "tests");
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If two modules have one name, or one sees a module that is not among them.
    pub fn set_modules(&mut self, modules: Vec<Module>) -> Result<(), Error> {
        let mut names = FxHashSet::default();
        if let Some(twin) = modules.iter().find(|it| !names.insert(it.name.as_str())) {
            return Err(Error::DuplicateModule(twin.name.clone()));
        }
        let unknown = modules.iter().flat_map(Module::modules_seen).find(|it| !names.contains(it));
        if let Some(unknown) = unknown {
            return Err(Error::UnknownModule(unknown.to_owned()));
        }
        let mut build = Build::default();
        build.modules = modules;
        self.set_build(build);
        Ok(())
    }

    /// Takes the modules of what [`read_build`](Self::read_build) has found. Its faults become warnings.
    pub fn set_build(&mut self, build: Build) {
        if *self.build() != build {
            self.settle();
            Project::get(self).set_build(self).to(Arc::new(build));
        }
    }

    /// The modules, and what else has been said of how the project is built.
    pub fn build(&self) -> &Build {
        hir::build(self)
    }

    /// Reads the build files around the source files at `paths`, such as Maven's and Gradle's. It runs no
    /// program, and changes nothing in the database. The files of the modules are yours to add.
    pub fn read_build(&self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Build {
        let paths = Vec::from_iter(paths);
        let files = paths.iter().filter_map(|it| Some((self.language_of(it)?, it.as_ref())));
        self.read_build_noting(&Vec::from_iter(files), &Trail::default())
    }

    /// Like [`read_build`](Self::read_build), for `files` that come with the names of their languages.
    /// Each path that is looked at is noted in `trail`.
    pub fn read_build_noting(&self, files: &[(&str, &Path)], trail: &Trail) -> Build {
        let mut whole = Build::default();
        for (front_end, _) in self.shared.languages.iter() {
            let own = files.iter().filter(|it| it.0 == front_end.name()).map(|it| it.1);
            let own = Vec::from_iter(own);
            if !own.is_empty() {
                let part = front_end.read_build(self, &own, trail);
                whole.modules.extend(part.modules);
                whole.unbuilt_folders.extend(part.unbuilt_folders);
                whole.source_lists.extend(part.source_lists);
                whole.library_folders.extend(part.library_folders);
                whole.faults.extend(part.faults);
            }
        }
        whole
    }

    /// What the project's languages use besides its modules, such as a JDK, as pairs of a name and a
    /// description. They are for people to read.
    pub fn tools(&self) -> Vec<(&'static str, String)> {
        let used: FxHashSet<_> = self.files().into_iter().map(File::language).collect();
        let front_ends = self.shared.languages.iter().map(|(front_end, _)| front_end);
        front_ends.filter(|it| used.contains(it.name())).flat_map(|it| it.tools(self)).collect()
    }
}

impl<'db> File<'db> {
    /// The flags of each way in which it is compiled, in a language whose units each have their own. There
    /// are none for a file that is only included.
    pub fn compilations(self) -> Vec<Compilation> {
        let is_compiled = self.preprocessor().is_none_or(|it| it.is_compiled(self.db, self.id));
        let units = configurations(self.db, self.id).into_iter().filter(|_| is_compiled);
        units.filter_map(|unit| self.front_end().compilation(self.db, unit)).collect()
    }

    /// The module that it belongs to.
    pub fn module(self) -> Option<&'db Module> {
        hir::module_of(self.db, self.id).map(|it| &hir::modules(self.db)[it.0])
    }
}
