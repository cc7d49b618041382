//! The classes of one entry of a class path, or of a JDK.

use std::{
    iter,
    path::{Path, PathBuf},
    sync::OnceLock,
};

use crate::{
    Class, Module, Problem,
    class_path::{jars_in, wildcard_folder},
    folder,
    index::{Index, MODULE_INFO, PACKAGE_INFO, Package},
    jar::{self, Metadata},
    module::name_from_file,
    parse::{self, Names},
};

/// The compiled classes of a jar, a class folder, an Android archive or a JDK.
///
/// Many threads can read from it at once. Only a JDK's keeps a file open.
pub struct Library {
    index: Index,
    /// The entry of the class path, or `None` for a JDK.
    entry: Option<PathBuf>,
    metadata: Metadata,
    /// One for each of the index's `module_infos`, which is `None` if that cannot be read.
    declared_modules: Box<[OnceLock<Option<Module>>]>,
    automatic_module: OnceLock<Option<Module>>,
}

impl Library {
    /// Lists the classes of a jar, a class folder or an `.aar`. What cannot be opened is reported and
    /// left out.
    ///
    /// In a multi-release jar, the newest version of a class up to `release` counts.
    pub fn open(entry: &Path, release: Option<u32>) -> (Self, Vec<Problem>) {
        let (mut index, mut problems) = (Index::default(), Vec::new());
        let metadata = if entry.is_dir() {
            Ok(folder::add(&mut index, entry, release, &mut problems))
        } else if entry.extension().is_some_and(|it| it.eq_ignore_ascii_case("aar")) {
            jar::add_aar(&mut index, entry)
        } else {
            jar::add(&mut index, entry, release)
        };
        let metadata = metadata.map_err(|cause| problems.push(cause.at(entry))).unwrap_or_default();
        (Self { entry: Some(entry.to_owned()), metadata, ..Self::of_jdk(index) }, problems)
    }

    pub(crate) fn of_jdk(index: Index) -> Self {
        Self {
            declared_modules: index.module_infos().iter().map(|_| OnceLock::new()).collect(),
            index,
            entry: None,
            metadata: Metadata::default(),
            automatic_module: OnceLock::new(),
        }
    }

    /// The folders that [`open`](Self::open) lists, and the files that it or [`read`](Self::read)
    /// may need, whether or not they exist. For `folder/*`, they are the folder and its jars.
    ///
    /// The disk is asked only as the iterator advances.
    pub fn paths(entry: &Path) -> impl Iterator<Item = PathBuf> {
        let wildcard = wildcard_folder(entry);
        let jars = wildcard.into_iter().flat_map(|it| jars_in(it).unwrap_or_default());
        let inside = iter::once(entry).filter(|it| it.is_dir()).flat_map(folder::paths);
        iter::once(wildcard.unwrap_or(entry).to_owned()).chain(jars).chain(inside)
    }

    /// Whether it is a jar whose manifest says `Multi-Release: true`.
    pub fn is_multi_release(&self) -> bool {
        self.metadata.is_multi_release
    }

    /// The entries that a jar's manifest adds to the class path, but for those that do not exist.
    pub fn class_path(&self) -> &[PathBuf] {
        &self.metadata.class_path
    }

    /// Whether it offers an annotation processor as a service.
    pub fn has_processor(&self) -> bool {
        self.metadata.has_processor
    }

    /// The `group:artifact:version` of a jar that Maven has built, and that still has the name it got then.
    pub fn coordinates(&self) -> Option<&str> {
        self.metadata.coordinates.as_deref()
    }

    /// The dotted names of the packages that hold a class, sorted. The unnamed package is `""`.
    pub fn packages(&self) -> Vec<String> {
        let mut names = Vec::from_iter(self.index.package_names().map(|it| it.replace('/', ".")));
        names.sort_unstable();
        names
    }

    /// The simple names of a package's top-level classes, sorted.
    ///
    /// So that few classes are read, `A$B` is taken to be nested if there is a class `A`.
    pub fn classes_in(&self, package: &str) -> Vec<&str> {
        let Some(files) = self.package(package) else { return Vec::new() };
        let looks_nested = |stem: &str| {
            let mut outer_classes = stem.match_indices('$').map(|(at, _)| &stem[..at]);
            !stem.ends_with('$') && outer_classes.any(|it| files.place_of(it).is_some())
        };
        files.stems().filter(|it| !looks_nested(it) && self.is_top_level(package, it)).collect()
    }

    /// The paths of what a package's file names show to be member classes, such as `Map.Entry`.
    pub fn member_classes_in(&self, package: &str) -> Vec<String> {
        let is_member = |stem: &&str| {
            stem.contains('$') && stem.split('$').all(|it| it.starts_with(char::is_alphabetic))
        };
        let stems = self.package(package).into_iter().flat_map(|it| it.stems());
        stems.filter(is_member).map(|it| it.replace('$', ".")).collect()
    }

    /// Whether `package` has a top-level class of this name.
    pub fn has_class(&self, package: &str, class: &str) -> bool {
        self.package(package).is_some_and(|it| it.place_of(class).is_some())
            && self.is_top_level(package, class)
    }

    /// Whether this is a package of the JDK that its module does not export to everyone.
    pub fn is_internal(&self, package: &str) -> bool {
        let is_public = |module: &Module| module.export(package).is_some_and(|it| it.to.is_empty());
        self.entry.is_none() && self.module_of(package).is_some_and(|it| !is_public(it))
    }

    /// The modules of a JDK, or the one module that an entry is on the module path, sorted by name.
    ///
    /// There are none before Java 9. A module whose declaration is damaged is left out.
    pub fn modules(&self) -> Vec<&Module> {
        let declared = (0..self.declared_modules.len()).filter_map(|it| self.declared_module(it));
        let mut modules = Vec::from_iter(declared.chain(self.automatic_module()));
        modules.sort_by_key(|it| &it.name);
        modules
    }

    /// The module that has the classes of `package`, whether or not it exports them.
    pub fn module_of(&self, package: &str) -> Option<&Module> {
        let container = self.package(package)?.any_class()?.container;
        match self.index.module_infos().iter().position(|it| it.container == container) {
            Some(position) => self.declared_module(position),
            None if self.entry.is_some() => self.modules().into_iter().next(),
            // The ct.sym of JDK 10 and 11 keeps the classes apart from their modules.
            None => self.modules().into_iter().find(|it| it.export(package).is_some()),
        }
    }

    /// Parses the class with a name such as `java/util/Map$Entry`; `None` if there is none.
    ///
    /// The result is not cached.
    pub fn read(&self, binary_name: &str) -> Option<Result<Class, Problem>> {
        self.parse(binary_name, Names::Skipped)
    }

    /// Like [`read`](Self::read), with the names of the parameters.
    pub fn read_with_names(&self, binary_name: &str) -> Option<Result<Class, Problem>> {
        self.parse(binary_name, Names::Read)
    }

    /// The jar or the folder that it was opened from. A JDK has none.
    pub fn entry(&self) -> Option<&Path> {
        self.entry.as_deref()
    }

    fn parse(&self, binary_name: &str, names: Names) -> Option<Result<Class, Problem>> {
        let place = self.index.place_of(binary_name)?;
        let container = self.index.container(place);
        let bytes = container.bytes(binary_name, place.slot);
        let class = bytes.and_then(|bytes| parse::class(binary_name, &bytes, names));
        Some(class.map_err(|cause| cause.at(&container.path_of(binary_name, place.slot))))
    }

    fn package(&self, dotted_name: &str) -> Option<&Package> {
        self.index.package(&dotted_name.replace('.', "/"))
    }

    /// A class that cannot be read counts as top-level, so that a use of it reports the damage.
    fn is_top_level(&self, package: &str, stem: &str) -> bool {
        // JLS 13.1: the binary name of a nested class has a `$` after that of the class around it.
        if !stem.bytes().skip(1).any(|it| it == b'$') {
            return stem != PACKAGE_INFO;
        }
        let name = format!("{}/{stem}", package.replace('.', "/"));
        let name = name.trim_start_matches('/');
        let place = self.index.place_of(name);
        let bytes = place.and_then(|it| self.index.container(it).bytes(name, it.slot).ok());
        !bytes.is_some_and(|it| parse::is_nested(&it))
    }

    fn declared_module(&self, position: usize) -> Option<&Module> {
        let place = self.index.module_infos()[position];
        let bytes = || self.index.container(place).bytes(MODULE_INFO, place.slot).ok();
        self.declared_modules[position].get_or_init(|| Module::parse(&bytes()?)).as_ref()
    }

    fn automatic_module(&self) -> Option<&Module> {
        let is_automatic = self.declared_modules.is_empty() && !self.index.containers.is_empty();
        let entry = self.entry.as_ref().filter(|_| is_automatic)?;
        let module = self.automatic_module.get_or_init(|| {
            let stated = self.metadata.automatic_module_name.clone();
            let name = stated.unwrap_or_else(|| name_from_file(entry));
            (!name.is_empty()).then(|| Module::automatic(name, self.packages()))
        });
        module.as_ref()
    }
}

impl std::fmt::Debug for Library {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut paths = Vec::from_iter(self.index.containers.iter().map(|it| &it.path));
        paths.dedup();
        f.debug_struct("Library").field("paths", &paths).finish_non_exhaustive()
    }
}
