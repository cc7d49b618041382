//! The classes of a JDK and a class path, as one collection.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use crate::{
    Cause, Class, Problem, class_path,
    container::Container,
    index::{Index, Package},
    jdk,
    module::Module,
    parse,
};

/// The compiled classes that a program can use. Many threads can read from it at once.
///
/// Of classes with the same name, the JDK's wins, and then that of the earliest class-path entry.
pub struct Library {
    index: Index,
    has_jdk: bool,
}

impl Library {
    /// Lists the classes of a JDK's home and of jars, class folders and `folder/*` entries.
    ///
    /// What cannot be opened is reported and left out. A jar's `Class-Path` and its
    /// `META-INF/versions` are ignored.
    pub fn open(jdk: Option<&Path>, class_path: &[PathBuf]) -> (Self, Vec<Problem>) {
        let mut index = Index::default();
        let mut problems = jdk.map(|home| jdk::add(&mut index, home)).unwrap_or_default();
        let has_jdk = index.container_of("java/lang/Object").is_some();
        problems.extend(class_path.iter().flat_map(|entry| class_path::add(&mut index, entry)));
        (Self { index, has_jdk }, problems)
    }

    /// The folders that [`open`](Self::open) lists, and the files that it or [`read`](Self::read)
    /// may need, whether or not they exist. The disk is asked only as the iterator advances.
    pub fn paths<'a>(
        jdk: Option<&'a Path>,
        class_path: &'a [PathBuf],
    ) -> impl Iterator<Item = PathBuf> + 'a {
        let entries = class_path.iter().flat_map(|entry| class_path::paths(entry));
        jdk.into_iter().flat_map(jdk::paths).chain(entries)
    }

    /// Whether a JDK was opened, and it has `java.lang.Object`.
    pub fn has_jdk(&self) -> bool {
        self.has_jdk
    }

    /// The dotted names of the packages that hold a class, sorted. The unnamed package is `""`.
    pub fn packages(&self) -> Vec<String> {
        let mut names: Vec<_> = self.index.packages.keys().map(|it| it.replace('/', ".")).collect();
        names.sort_unstable();
        names
    }

    /// The simple names of a package's top-level classes, sorted.
    ///
    /// No class is read, so one with a `$` after its first character is taken to be nested.
    pub fn classes_in(&self, package: &str) -> Vec<&str> {
        let stems = self.package(package).into_iter().flat_map(Package::keys).map(|it| &**it);
        let mut names: Vec<_> = stems.filter(|it| is_top_level(it)).collect();
        names.sort_unstable();
        names
    }

    /// Whether [`classes_in`](Self::classes_in) lists `class`.
    pub fn has_class(&self, package: &str, class: &str) -> bool {
        is_top_level(class) && self.package(package).is_some_and(|it| it.contains_key(class))
    }

    /// Whether this is a package of the JDK that its module does not export to everyone.
    pub fn is_internal(&self, package: &str) -> bool {
        // The JDK's containers come first.
        let first = self.package(package).and_then(|classes| classes.values().min());
        let module = first.and_then(|&id| self.index.containers[id].module());
        module.is_some_and(|module| !module.exports.iter().any(|it| it == package))
    }

    /// The packages that `import module` brings, sorted; `None` if the JDK has no such module.
    pub fn packages_of_module(&self, module: &str) -> Option<Vec<String>> {
        let mut pending = vec![self.module(module)?];
        let mut seen = BTreeSet::from([module]);
        let mut packages = BTreeSet::new();
        while let Some(module) = pending.pop() {
            packages.extend(&module.exports);
            let unseen = module.passes_on.iter().filter(|name| seen.insert(name.as_str()));
            pending.extend(unseen.filter_map(|name| self.module(name)));
        }
        Some(packages.into_iter().cloned().collect())
    }

    /// Parses the class with a name such as `java/util/Map$Entry`; `None` if there is none.
    ///
    /// The result is not cached. A class that passes a dynamic constant to a bootstrap method, as a
    /// pattern `switch` with qualified enum constants does, is reported as damaged, because
    /// cafebabe 0.9 rejects it.
    pub fn read(&self, binary_name: &str) -> Option<Result<Class, Problem>> {
        let container = self.index.container_of(binary_name)?;
        Some(
            read_from(container, binary_name)
                .map_err(|cause| cause.at(&container.path_of(binary_name))),
        )
    }

    fn package(&self, dotted_name: &str) -> Option<&Package> {
        self.index.packages.get(dotted_name.replace('.', "/").as_str())
    }

    fn module(&self, name: &str) -> Option<&Module> {
        self.index.containers.iter().find(|it| it.module_name.as_deref() == Some(name))?.module()
    }
}

fn is_top_level(stem: &str) -> bool {
    !stem.chars().skip(1).any(|c| c == '$')
}

fn read_from(container: &Container, binary_name: &str) -> Result<Class, Cause> {
    parse::class(binary_name, &container.bytes(binary_name)?)
}

impl std::fmt::Debug for Library {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Library")
            .field("containers", &Vec::from_iter(self.index.containers.iter().map(|it| &it.path)))
            .finish_non_exhaustive()
    }
}
