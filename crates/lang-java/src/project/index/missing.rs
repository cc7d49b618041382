//! Finds the imports from packages that nothing provides.

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{Db, ModuleId, Name, Unit, UseId, modules};

use super::{Index, JDK_ROOTS, Package, is_reported};
use crate::{
    project::{
        header::{DEEPEST_PACKAGE, ImportPath, header},
        slips::is_one_key_off,
        unknown::{Seen, is_reserved, lies_under},
        views::{View, Views},
    },
    vocabulary::edge,
};

/// What one warning is about.
#[derive(PartialEq)]
pub(in crate::project) struct Missed {
    /// The start of the first import from any of the `packages`.
    pub(in crate::project) at: UseId,
    pub(in crate::project) packages: Vec<String>,
    /// The modules that import from them.
    pub(in crate::project) modules: Vec<ModuleId>,
}

/// Which imports share a warning.
#[derive(PartialEq, Eq, Hash)]
enum Topic<'a> {
    BuildFile(&'a std::path::Path),
    Module(ModuleId),
    /// Where there is no build, nothing but its name tells which library a package is of.
    Package(String),
}

impl Index {
    pub(super) fn add_missing(
        &mut self,
        db: &dyn Db,
        units: &[Unit],
        views: &Views,
        has_jdk: bool,
    ) {
        let mut warnings = FxHashMap::<_, (Unit, usize)>::default();
        for &unit in units {
            let Some(view) = views.of(db, unit) else { continue };
            for import in &header(db, unit).imports {
                let Some(package) = self.note_if_missing(db, import, view, has_jdk) else {
                    continue;
                };
                let is_explained = is_reserved(&package) || (!has_jdk && is_of_the_jdk(&package));
                if is_explained || !is_reported(db, unit) {
                    continue;
                }
                let topic = match view.module.map(|it| (it, &modules(db)[it.0].origin)) {
                    Some((_, Some(origin))) => Topic::BuildFile(&origin.file),
                    Some((module, None)) => Topic::Module(module),
                    None => Topic::Package(package.clone()),
                };
                let (first, position) = *warnings.entry(topic).or_insert_with(|| {
                    let own = self.missed.entry(unit).or_default();
                    own.push(Missed {
                        at: import.first,
                        packages: Vec::new(),
                        modules: Vec::new(),
                    });
                    (unit, own.len() - 1)
                });
                let missed = &mut self.missed.entry(first).or_default()[position];
                missed.modules.extend(view.module.filter(|it| !missed.modules.contains(it)));
                if !missed.packages.contains(&package) {
                    missed.packages.push(package);
                }
            }
        }
    }

    /// The package that `import` needs, if that is missing, and the import is no error.
    ///
    /// Nothing tells where a missing package's name ends, so that goes by the convention that only
    /// a class starts with a capital.
    fn note_if_missing(
        &mut self,
        db: &dyn Db,
        import: &ImportPath,
        view: &View,
        has_jdk: bool,
    ) -> Option<String> {
        if self.imported_class(db, import, view).is_some() {
            return None;
        }
        let path: Vec<_> = import.path.iter().map(|name| name.as_str()).collect();
        let capital = path.iter().position(|name| name.starts_with(char::is_uppercase));
        let ends_in_class = import.kind != edge::ON_DEMAND;
        let end = capital.unwrap_or(path.len() - usize::from(ends_in_class));
        let end = end.min(path.len().min(DEEPEST_PACKAGE));
        let (name, class) = (path[..end].join("."), import.path.get(end).copied());
        let absent = Package::default();
        let seen = Seen { name: &name, package: self.get(&name).unwrap_or(&absent), view };
        if end == 0 || seen.is_provided() || class.is_some_and(|it| seen.withholds(it)) {
            return None;
        }
        if !has_jdk && is_of_the_jdk(&name) {
            self.add(&name).is_open = true;
        } else if !seen.may_be_missing() {
            return None;
        } else if let Some(wrong) = self.slip_in(db, &path[..end], class, view) {
            self.add(&path[..wrong].join(".")).misspelt.insert(import.path[wrong]);
            return None;
        }
        self.add(&name).is_wanted = true;
        Some(name)
    }

    /// The position of the part of `package` whose mending gives a package of the JDK or of a module, which
    /// has the `class` that is imported.
    fn slip_in(
        &self,
        db: &dyn Db,
        package: &[&str],
        class: Option<Name>,
        view: &View,
    ) -> Option<usize> {
        let wrong = (0..package.len()).find(|&it| self.get(&package[..=it].join(".")).is_none())?;
        let siblings = &self.get(&package[..wrong].join("."))?.subpackages;
        let is_meant = |sibling: &Name| {
            let name =
                [&package[..wrong], &[sibling.as_str()], &package[wrong + 1..]].concat().join(".");
            self.get(&name).is_some_and(|it| match class {
                _ if it.libraries.contains(&view.api) => {
                    class.is_none_or(|class| self.has_class(db, &name, class, view))
                }
                Some(class) => view.module.is_some() && it.classes.contains_key(&class),
                None => false,
            })
        };
        let mut near = siblings.iter().filter(|it| is_one_key_off(package[wrong], it.as_str()));
        near.any(is_meant).then_some(wrong)
    }

    /// The package and the top-level class that `import` names, or names a member of.
    pub(in crate::project) fn imported_class(
        &self,
        db: &dyn Db,
        import: &ImportPath,
        view: &View,
    ) -> Option<(String, Name)> {
        let path: Vec<_> = import.path.iter().take(DEEPEST_PACKAGE).map(|it| it.as_str()).collect();
        let mut splits = (1..path.len()).rev().map(|end| (path[..end].join("."), import.path[end]));
        splits.find(|(package, class)| self.has_class(db, package, *class, view))
    }

    fn has_class(&self, db: &dyn Db, name: &str, class: Name, view: &View) -> bool {
        let Some(package) = self.get(name) else { return false };
        let mut sources = package.classes.get(&class).into_iter().flatten();
        let mut libraries =
            package.libraries.iter().filter(|&&it| view.rank_of_library(it, name).is_some());
        sources.any(|it| view.rank_of_source(it.module).is_some())
            || libraries.any(|it| it.get(db).is_some_and(|it| it.has_class(name, class.as_str())))
    }
}

fn is_of_the_jdk(package: &str) -> bool {
    JDK_ROOTS.iter().any(|root| lies_under(package, root))
}
