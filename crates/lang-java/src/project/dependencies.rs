//! Says once what is missing, so that the names that come from it can be unknown in silence.

use std::collections::BTreeSet;

use scopewell_frontend::hir::{
    Awaited, BuildPlace, Code, Db, Finding, HirId, Module, ModuleId, Site, Unit, build, modules,
    outline,
};

use super::{
    class_path::{LibraryId, given, has_class_path, opened},
    header::header,
    index::{Index, Missed, index},
    jdk::{jdk_release, own_api},
    levels::Levels,
    packages::{damage, root_package},
    views::{Views, views},
};

const NO_JDK: &str =
    "no JDK was found, so its names are unknown; give one with --jdk DIR or JAVA_HOME";
const CLASS_PATH_HINT: &str = "give the jars with `--classpath`";
/// How many libraries or packages a message names.
const MOST_LISTED: usize = 3;

pub(crate) fn missing_dependencies(db: &dyn Db, unit: Unit) -> Vec<Finding> {
    let root = root_package(db, unit.language(db));
    let (index, views, owner) = (index(db, root), views(db, root), outline(db, unit));
    // These belong to no place, so they go to the top of the first file of the project, or of a module.
    let mut messages =
        Vec::from_iter(faults_at(db, index, unit).chain(older_jdk_at(db, index, views, unit)));
    if index.first_unit == Some(unit) {
        messages.extend(about_libraries(db, views));
    }
    let at_start = |it| Finding::warning(Code::MISSING_DEPENDENCY, Site::start_of(owner), it);
    let mut findings = Vec::from_iter(messages.into_iter().map(at_start));
    for missed in index.missed.get(&unit).into_iter().flatten() {
        let (message, help) = describe(db, missed);
        let at = Site::new(owner, HirId::Use(missed.at));
        findings.push(Finding::warning(Code::MISSING_DEPENDENCY, at, message).with_help(help));
    }
    if has_class_path(db) {
        findings.extend(damaged_imports(db, unit, index, views));
    }
    findings
}

/// The faults of the build files that are told in `unit`.
fn faults_at(db: &dyn Db, index: &Index, unit: Unit) -> impl Iterator<Item = String> {
    let teller = |place: &BuildPlace| {
        let is_its = |it: &ModuleId| {
            modules(db)[it.0].origin.as_ref().is_some_and(|it| it.file == place.file)
        };
        index.first_units.iter().find(|it| is_its(it.0)).map(|it| *it.1).or(index.first_unit)
    };
    let own = build(db).faults.iter().filter(move |(place, _)| teller(place) == Some(unit));
    own.map(|(place, fault)| format!("{place}: {fault}"))
}

/// The warning that the JDK is too old, if `unit` is the first file of the module that needs the newest.
fn older_jdk_at(db: &dyn Db, index: &Index, views: &Views, unit: Unit) -> Option<String> {
    let needy = views.all.iter().filter(|it| it.gaps.lacks_api).filter_map(|view| {
        let first = view.module.map_or(index.first_unit, |it| index.first_units.get(&it).copied());
        Some((Levels::of(db, view.module).needed_jdk()?, view.module, first?))
    });
    let (needed, module, first) = needy.rev().max_by_key(|it| it.0)?;
    let own = jdk_release(db).filter(|_| first == unit)?;
    let subject = module.map_or("the project".into(), |it| format!("`{}`", modules(db)[it.0].name));
    Some(format!(
        "{subject} is built for Java {needed}, but the JDK is {own}, so what that lacks is unknown; \
         give a newer one with --jdk DIR or JAVA_HOME"
    ))
}

fn about_libraries(db: &dyn Db, views: &Views) -> Vec<String> {
    let mut messages = Vec::new();
    if views.libraries().contains(&LibraryId::Jdk) {
        messages.extend_from_slice(&own_api(db).problems);
    }
    messages.extend_from_slice(&opened(db).problems);
    messages.extend((!views.has_jdk(db)).then(|| NO_JDK.to_owned()));
    messages
}

/// The message and the help.
fn describe(db: &dyn Db, missed: &Missed) -> (String, String) {
    let needy = Vec::from_iter(missed.modules.iter().map(|it| &modules(db)[it.0]));
    let mut seen = BTreeSet::new();
    let libraries = needy.iter().flat_map(|it| it.missing()).map(|it| it.name.as_str());
    let libraries = Vec::from_iter(libraries.filter(|&it| given(db).is_none() && seen.insert(it)));
    let Some(module) =
        needy.iter().find(|it| !libraries.is_empty() && it.missing().next().is_some())
    else {
        return (about_packages(&missed.packages), advice(db, &needy));
    };
    let (name, list) = (&module.name, listed(&libraries));
    let message = match libraries.len() {
        1 => format!("a library of `{name}` is missing, so its names are unknown: {list}"),
        count => {
            format!("{count} libraries of `{name}` are missing, so their names are unknown: {list}")
        }
    };
    match &module.fetch_command {
        Some(command) => (
            format!("{message}; fetch with `{command}`"),
            "`scopewell project` lists all that is missing".into(),
        ),
        None => (message, CLASS_PATH_HINT.into()),
    }
}

fn about_packages(packages: &[String]) -> String {
    let list = listed(&Vec::from_iter(packages.iter().map(String::as_str)));
    match packages {
        [_] => format!("nothing provides the package {list}, so its names are unknown"),
        _ => format!("nothing provides the packages {list}, so their names are unknown"),
    }
}

/// What to do about missing packages, where no library is known to be missing.
fn advice(db: &dyn Db, modules: &[&Module]) -> String {
    let mut awaited = modules.iter().flat_map(|it| &it.awaited);
    let generator = awaited.find_map(|it| match it {
        Awaited::Anything(tool) | Awaited::Derived(tool) => Some(tool),
        _ => None,
    });
    let doubt = modules.iter().find_map(|it| it.doubt.as_ref()).filter(|_| given(db).is_none());
    match (doubt, generator) {
        (Some(doubt), _) => {
            format!("the build could not be read whole ({doubt}); {CLASS_PATH_HINT}")
        }
        (None, Some(tool)) => format!("build the project once, if {tool} generates such classes"),
        (None, None) => CLASS_PATH_HINT.to_owned(),
    }
}

fn listed(names: &[&str]) -> String {
    let shown = Vec::from_iter(names.iter().take(MOST_LISTED).map(|it| format!("`{it}`")));
    match names.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// A class is read only once it is used, so its damage is told where it is imported.
fn damaged_imports(db: &dyn Db, unit: Unit, index: &Index, views: &Views) -> Vec<Finding> {
    let damaged = header(db, unit).imports.iter().filter_map(|import| {
        let (package, class) = index.imported_class(db, import, views.of(db, unit)?)?;
        let at = Site::new(outline(db, unit), HirId::Use(import.first));
        Some(Finding::warning(Code::MISSING_DEPENDENCY, at, damage(db, &package, class, unit)?))
    });
    damaged.collect()
}
