//! Says once what is missing, so that the names that come from it can be unknown in silence.

use rustc_hash::FxHashSet;
use scopewell_frontend::hir::{Code, Db, Finding, HirId, Site, Unit, outline};

use super::{
    compiled::compiled,
    index::{JDK_ROOTS, header, index},
    packages::{damage, root_package},
};

const NO_JDK: &str =
    "no JDK was found, so its names are unknown; give one with --jdk DIR or JAVA_HOME";
const CLASS_PATH_HINT: &str = "pass `--classpath @cp.txt`, after writing that file with Maven's \
    `mvn dependency:build-classpath -Dmdep.outputFile=cp.txt`, or with Gradle's `gradle -q printClasspath > cp.txt` given \
    `tasks.register(\"printClasspath\") { doLast { println(sourceSets.test.compileClasspath.asPath) } }`";

pub(crate) fn missing_dependencies(db: &dyn Db, unit: Unit) -> Vec<Finding> {
    let (index, compiled) = (index(db, root_package(db, unit.language(db))), compiled(db));
    let (owner, has_jdk) = (outline(db, unit), compiled.library.has_jdk());
    let mut findings = Vec::new();
    // These belong to no place, so they go to the top of the project's first file.
    if index.first_unit == Some(unit) {
        let messages =
            compiled.problems.iter().map(String::as_str).chain((!has_jdk).then_some(NO_JDK));
        findings.extend(
            messages
                .map(|it| Finding::warning(Code::MISSING_DEPENDENCY, Site::start_of(owner), it)),
        );
    }
    let mut reported = FxHashSet::default();
    for import in &header(db, unit).imports {
        let Some(package) = index.missing_package(db, import) else { continue };
        let is_first = index.get(&package).is_some_and(|it| it.missed_by == Some(unit));
        let is_explained = !has_jdk && is_of_the_jdk(&package);
        if is_first && !is_explained && reported.insert(package.clone()) {
            let message =
                format!("nothing provides the package `{package}`, so its names are unknown");
            let at = Site::new(owner, HirId::Use(import.first));
            findings.push(
                Finding::warning(Code::MISSING_DEPENDENCY, at, message).with_help(CLASS_PATH_HINT),
            );
        }
    }
    if compiled.has_class_path {
        findings.extend(damaged_imports(db, unit));
    }
    findings
}

/// A class is read only once it is used, so its damage is told where it is imported.
fn damaged_imports(db: &dyn Db, unit: Unit) -> impl Iterator<Item = Finding> {
    let index = index(db, root_package(db, unit.language(db)));
    header(db, unit).imports.iter().filter_map(move |import| {
        let (package, class) = index.imported_class(db, import)?;
        let at = Site::new(outline(db, unit), HirId::Use(import.first));
        Some(Finding::warning(Code::MISSING_DEPENDENCY, at, damage(db, &package, class, unit)?))
    })
}

fn is_of_the_jdk(package: &str) -> bool {
    let mut rests = JDK_ROOTS.iter().filter_map(|root| package.strip_prefix(root));
    rests.any(|rest| rest.is_empty() || rest.starts_with('.'))
}
