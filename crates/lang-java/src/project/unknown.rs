//! When a name that a package lacks is unknown, and when it is an error.

use std::collections::BTreeSet;

use scopewell_frontend::hir::{Awaited, Db, Module, ModuleId, Name, modules};
use scopewell_java_builds::setting::GROUP;

use super::{
    class_path::{given, opened},
    derived::is_named_after,
    index::Package,
    slips::is_slip,
    views::{UNLISTED, View},
};

/// A project that has more classes than this in a package is no guest there.
const MOST_GUESTS: usize = 10;
/// What the names of most libraries' packages start with.
const USUAL_ROOTS: [&str; 10] =
    ["android", "androidx", "com", "groovy", "io", "jakarta", "kotlin", "net", "org", "scala"];
/// What Android's Safe Args appends to the name of a screen, which has no annotation.
const NAVIGATION_SUFFIXES: [&str; 2] = ["Args", "Directions"];
/// The one class with a small first letter that a well-known generator writes.
const TOKENS_OF_CUP: &str = "sym";

/// What a module may see besides all that is there. The default is to lack nothing.
#[derive(Default, PartialEq)]
pub(super) struct Gaps {
    /// Whether it is built for a newer JDK than the user's, or may be.
    pub(super) lacks_api: bool,
    /// Whether its build may give it libraries that are not to be had.
    pub(super) lacks_libraries: bool,
    /// Whether nothing says which libraries it needs, so that only its imports tell.
    is_unlisted: bool,
    /// The project's modules of which one of the missing libraries may be another version.
    relatives: BTreeSet<ModuleId>,
    /// What the packages of the missing libraries start with.
    library_prefixes: BTreeSet<String>,
    /// What the first part of their names may be.
    library_roots: BTreeSet<String>,
    pub(super) awaits_anything: bool,
    awaits_derived: bool,
    /// Whether its build makes a class `R` for each library's resources.
    awaits_resources: bool,
}

impl Gaps {
    pub(super) fn of(db: &dyn Db, view: &View, lacks_api: bool) -> Self {
        let is_unlisted = view.module.is_none() || given(db).is_some();
        let mut gaps = Self { lacks_api, is_unlisted, ..Self::default() };
        let Some(own) = view.module else { return gaps };
        let module = &modules(db)[own.0];
        for (index, other) in modules(db).iter().enumerate() {
            let id = Some(ModuleId(index));
            if view.rank_of_source(id).is_some() && !view.takes_on_trust(id) {
                other.awaited.iter().for_each(|it| gaps.add_awaited(it));
            }
        }
        for id in view.libraries().into_iter().filter(|it| !it.is_of_jdk()) {
            gaps.lacks_libraries |= opened(db).is_damaged(id) && !is_unlisted;
            gaps.awaits_derived |=
                id.get(db).is_some_and(|it| it.has_processor() && !it.has_class("lombok", "Data"));
        }
        if !is_unlisted {
            gaps.add_missing(module, modules(db));
        }
        gaps
    }

    fn add_awaited(&mut self, awaited: &Awaited) {
        match awaited {
            Awaited::Name(name) => self.awaits_resources |= name.ends_with(".R"),
            Awaited::Derived(_) => self.awaits_derived = true,
            _ => self.awaits_anything = true,
        }
    }

    fn add_missing(&mut self, module: &Module, all: &[Module]) {
        let groups = module.missing().map(|it| it.name.split(':').next().unwrap_or_default());
        let groups = BTreeSet::from_iter(groups);
        self.lacks_libraries |= module.doubt.is_some() || !groups.is_empty();
        self.awaits_derived |= module.doubt.is_some();
        // A package may leave out the first part of its library's group.
        let roots = groups.iter().flat_map(|it| it.split('.').take(2));
        self.library_roots = roots.map(str::to_owned).collect();
        let own = module.settings.get(GROUP).map_or("", String::as_str);
        self.library_prefixes = groups.iter().filter_map(|it| foreign_prefix(it, own)).collect();
        let is_relative =
            |it: &Module| it.settings.get(GROUP).is_some_and(|it| groups.contains(it.as_str()));
        self.relatives = (0..all.len()).filter(|&it| is_relative(&all[it])).map(ModuleId).collect();
    }

    fn may_lack(&self, package: &str) -> bool {
        self.library_prefixes.iter().any(|it| lies_under(package, it))
    }

    /// Whether all that its code may name is there, so that a package which nothing provides is an error.
    pub(super) fn are_none(&self) -> bool {
        !(self.is_unlisted || self.lacks_libraries || self.awaits_classes())
    }

    /// Whether its build may generate classes whose names are not known.
    pub(super) fn awaits_classes(&self) -> bool {
        self.awaits_anything || self.awaits_derived
    }

    /// Whether it may see packages that no file imports.
    fn hide_packages(&self) -> bool {
        self.lacks_libraries || self.awaits_anything
    }
}

/// The start of a library's `group` that names its maker, unless the project's `own` group starts so too.
fn foreign_prefix(group: &str, own: &str) -> Option<String> {
    let ends = group.match_indices('.').map(|it| it.0).skip(1).chain([group.len()]);
    ends.map(|end| &group[..end]).find(|it| !lies_under(own, it)).map(str::to_owned)
}

/// Whether `package` is `outer`, or lies in it.
pub(super) fn lies_under(package: &str, outer: &str) -> bool {
    package.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// No class loader but the JDK's may define such a package.
pub(super) fn is_reserved(package: &str) -> bool {
    lies_under(package, "java")
}

/// A package, as one module sees it.
#[derive(Clone, Copy)]
pub(super) struct Seen<'a> {
    pub(super) name: &'a str,
    pub(super) package: &'a Package,
    pub(super) view: &'a View,
}

impl Seen<'_> {
    /// Whether the module sees any of its classes, or will once it is built.
    pub(super) fn is_provided(self) -> bool {
        let Self { name, package, view } = self;
        self.has_sources()
            || package.libraries.iter().any(|&it| view.rank_of_library(it, name).is_some())
            || package.awaiting.iter().any(|&it| view.rank_of_source(Some(it)).is_some())
    }

    /// Whether something that is not there may provide it.
    pub(super) fn may_be_missing(self) -> bool {
        let gaps = &self.view.gaps;
        if is_reserved(self.name) || gaps.are_none() { self.may_be_of_newer_jdk() } else { true }
    }

    /// Whether the class `name`, which the module does not see, is one of the project's that it must not use.
    pub(super) fn withholds(self, name: Name) -> bool {
        let mut owners = self.package.classes.get(&name).into_iter().flatten();
        let gaps = &self.view.gaps;
        let is_relative = |it: Option<ModuleId>| it.is_some_and(|it| gaps.relatives.contains(&it));
        owners.any(|it| {
            self.view.is_needed_by(it.module)
                || !(is_relative(it.module) || gaps.may_lack(self.name))
        })
    }

    /// Whether it may have a class `name` that is not to be seen. `compiled` are those that libraries have.
    pub(super) fn may_have_class(self, name: Name, compiled: &[Name]) -> bool {
        let Self { package, view, .. } = self;
        let mut awaiting = package.awaited.get(&name).into_iter().flatten();
        if awaiting.any(|&it| view.rank_of_source(Some(it)).is_some()) {
            return true;
        }
        if package.is_wanted && !package.is_open && !self.is_provided() && self.may_be_missing() {
            return !self.withholds(name);
        }
        // By convention that is a variable, so a misspelt one is still found.
        if name.as_str().starts_with(char::is_lowercase) && name.as_str() != TOKENS_OF_CUP {
            return false;
        }
        if package.is_open {
            return true;
        }
        if !self.is_provided() {
            return view.gaps.hide_packages() && self.may_be_missing() && !self.withholds(name);
        }
        self.may_be_generated(name) || (self.may_be_shared(name, compiled) && !self.withholds(name))
    }

    /// Whether it may have a subpackage `name` that nothing provides.
    pub(super) fn may_have_package(self, name: Name) -> bool {
        let (gaps, text) = (&self.view.gaps, name.as_str());
        if self.package.misspelt.contains(&name) {
            return false;
        }
        if self.package.is_open
            || (self.package.is_wanted && !self.is_provided() && self.may_be_missing())
        {
            return true;
        }
        if self.name.is_empty() {
            return gaps.lacks_libraries
                && (USUAL_ROOTS.contains(&text) || gaps.library_roots.contains(text));
        }
        text.starts_with(char::is_lowercase)
            && (self.may_be_of_newer_jdk() || (gaps.hide_packages() && !is_reserved(self.name)))
    }

    fn has_sources(self) -> bool {
        self.package.modules.iter().any(|&it| self.sees(it))
    }

    fn sees(self, module: Option<ModuleId>) -> bool {
        self.view.rank_of_source(module).is_some()
    }

    fn is_sure_of(self, module: Option<ModuleId>) -> bool {
        self.view.rank_of_source(module).is_some_and(|it| it != UNLISTED)
    }

    fn may_be_of_newer_jdk(self) -> bool {
        self.view.gaps.lacks_api
            && ["java", "javax", "jdk", "sun"].iter().any(|it| lies_under(self.name, it))
    }

    /// Whether a tool that the build runs may write the class `name` beside the project's.
    fn may_be_generated(self, name: Name) -> bool {
        let (package, gaps, text) = (self.package, &self.view.gaps, name.as_str());
        if gaps.are_none() || package.classes.contains_key(&name) || !self.has_sources() {
            return false;
        }
        // Querydsl can be told of a class by an annotation elsewhere.
        let is_own = |stem: &str| package.classes.keys().any(|it| it.as_str() == stem);
        let is_derived = || {
            is_named_after(text, |stem| package.annotated.contains(stem))
                || NAVIGATION_SUFFIXES.iter().any(|it| text.strip_suffix(it).is_some_and(is_own))
                || text.strip_prefix('Q').is_some_and(is_own)
        };
        package.derived.contains(&name)
            || ((gaps.awaits_anything || (gaps.awaits_derived && is_derived()))
                && !package.classes.keys().any(|it| is_slip(text, it.as_str())))
    }

    /// Whether a library that is missing, or a newer JDK, may have the class `name` in this package too.
    fn may_be_shared(self, name: Name, compiled: &[Name]) -> bool {
        let (package, gaps, text) = (self.package, &self.view.gaps, name.as_str());
        if self.has_sources() {
            let seen_if = |test: fn(Self, Option<ModuleId>) -> bool| {
                let classes = package.classes.iter();
                classes.filter(move |it| it.1.iter().any(|it| test(self, it.module))).map(|it| it.0)
            };
            let own = seen_if(Self::is_sure_of).count();
            let is_guest = own == 0 || (own <= MOST_GUESTS && gaps.may_lack(self.name));
            return package.classes.contains_key(&name)
                || (is_guest && !seen_if(Self::sees).any(|it| is_slip(text, it.as_str())));
        }
        let is_librarys =
            !compiled.is_empty() || gaps.may_lack(self.name) || package.classes.contains_key(&name);
        let may_be_split = gaps.lacks_libraries && !is_reserved(self.name) && is_librarys;
        // Each file imports `java.lang`, so a newer one would excuse every misspelt class.
        let may_be_newer = self.may_be_of_newer_jdk()
            && (self.name != "java.lang" || NEWER_IN_JAVA_LANG.contains(&text));
        (gaps.awaits_resources && text == "R")
            || ((may_be_split || may_be_newer)
                && !compiled.iter().any(|it| is_slip(text, it.as_str())))
    }
}

/// The public classes that `java.lang` has gained since Java 8.
const NEWER_IN_JAVA_LANG: [&str; 13] = [
    "IO",
    "IllegalCallerException",
    "LayerInstantiationException",
    "MatchException",
    "Module",
    "ModuleLayer",
    "ProcessHandle",
    "Record",
    "ScopedValue",
    "StableValue",
    "StackWalker",
    "StringTemplate",
    "WrongThreadException",
];
