//! Take any one file or library away from code that compiles. No error may appear but at the names
//! that it declared, and every other name keeps its meaning or becomes unknown.
//!
//! Scopes presume that what is missing has no namesake of a simple name that they find. The programs
//! here have no such namesakes, and `java/unknown.rs` tests that no error rests on that presumption.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use scopewell::{
    Access, Category, Code, Database, Diagnostic, Modifiers, Severity, Symbol, Use, front_ends,
};
use scopewell_testing::{or_skip, samples};
use tempfile::TempDir;

use crate::{
    c::NO_COMPILER,
    java::{NO_JDK, compile_with_small_jdk, jdk, small_jdk},
};

const TEST_DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../test_data");
/// Each folder is one library, and each file one class.
const LIBRARIES: &str = include_str!("java/libraries.txt");
const USERS: &str = include_str!("java/library_users.txt");

type Files = Vec<(PathBuf, String)>;

/// What a use means in the whole project.
struct Meaning {
    identity: String,
    /// The file that declares it, whose extension is `class` if it is compiled.
    file: PathBuf,
    is_package: bool,
}

/// A project with no errors, and what each of its uses means, by place.
struct Whole(BTreeMap<String, Meaning>);

impl Whole {
    #[track_caller]
    fn of(db: &Database) -> Self {
        assert_eq!(Vec::from_iter(errors(db).map(|it| describe(&it))), [""; 0]);
        let meaning = |symbol: Symbol<'_>| Meaning {
            identity: identity(symbol),
            file: match symbol.location() {
                Some(at) => at.file().path().to_owned(),
                None => format!("{}.class", symbol.qualified_name().replace('.', "/")).into(),
            },
            is_package: symbol.kind().category() == Category::Package,
        };
        Self(meanings(db).map(|(place, symbol)| (place, meaning(symbol))).collect())
    }

    /// `part` is the project without the files for which `is_gone` holds.
    fn faults_of(&self, part: &Database, is_gone: impl Fn(&Path) -> bool) -> Vec<String> {
        let is_due = |error: &Diagnostic<'_>| {
            let meant = self.0.get(&error.at.to_string());
            error.code == Code::MISSING_DEPENDENCY
                || (error.code == Code::UNDECLARED
                    && meant.is_some_and(|it| it.is_package || is_gone(&it.file)))
        };
        let mut faults =
            Vec::from_iter(errors(part).filter(|it| !is_due(it)).map(|it| describe(&it)));
        let presumed = presumed_calls(part);
        for (place, symbol) in meanings(part) {
            let is_other = self.0.get(&place).is_some_and(|it| it.identity != identity(symbol));
            if is_other && !presumed.contains(&place) {
                faults.push(format!("{place}: now means {}", identity(symbol)));
            }
        }
        faults
    }
}

fn errors(db: &Database) -> impl Iterator<Item = Diagnostic<'_>> {
    let all = db.files().into_iter().flat_map(|file| file.diagnostics());
    all.filter(|it| it.severity == Severity::Error)
}

fn describe(error: &Diagnostic<'_>) -> String {
    format!("{}: {}", error.at, error.message)
}

/// An implied use may share its place with a written one.
fn meanings(db: &Database) -> impl Iterator<Item = (String, Symbol<'_>)> {
    db.files().into_iter().flat_map(|file| file.uses()).filter_map(|name| {
        let mark = if name.is_implied() { " (implied)" } else { "" };
        Some((format!("{}{mark}", name.location()), name.definition()?))
    })
}

/// The places of the calls whose method is only presumed, so that they have no type.
fn presumed_calls(db: &Database) -> BTreeSet<String> {
    let is_presumed = |name: &Use<'_>| {
        let before = &name.location().file().text()[..name.location().range().start];
        let call = name.node().and_then(|it| it.parent()).filter(|_| name.access() == Access::Call);
        let is_on_other =
            before.ends_with('.') && !["this.", "super."].iter().any(|it| before.ends_with(it));
        let modifiers = name.definition().map(|it| it.modifiers()).unwrap_or_default();
        (is_on_other || modifiers.intersects(Modifiers::PRIVATE | Modifiers::STATIC))
            && call.and_then(|it| it.ty()).is_some_and(|it| it.is_unknown())
    };
    let uses = db.files().into_iter().flat_map(|file| file.uses());
    uses.filter(is_presumed).map(|it| it.location().to_string()).collect()
}

fn identity(symbol: Symbol<'_>) -> String {
    symbol.location().map_or_else(|| symbol.key(), |at| at.to_string())
}

fn split(project: &str) -> Files {
    let files = project.split("//- ").filter_map(|file| file.split_once('\n'));
    files.map(|(path, text)| (path.into(), text.into())).collect()
}

fn load<'a>(
    files: impl IntoIterator<Item = &'a (PathBuf, String)>,
    settings: &[(&str, &str)],
) -> Database {
    let mut db = Database::new();
    settings.iter().for_each(|&(name, value)| db.set(name, value).unwrap());
    files.into_iter().for_each(|(path, text)| _ = db.add_file(path, text).unwrap());
    db
}

/// Each file, and each folder that has one.
fn removable(files: &Files) -> BTreeSet<&Path> {
    files.iter().flat_map(|(path, _)| path.ancestors().take(2)).collect()
}

#[track_caller]
fn assert_none(faults: impl Iterator<Item = (impl AsRef<Path>, Vec<String>)>) {
    let lines = faults.flat_map(|(gone, faults)| {
        faults.into_iter().map(move |it| format!("without {}: {it}\n", gone.as_ref().display()))
    });
    let report: String = lines.collect();
    assert!(report.is_empty(), "{report}");
}

#[track_caller]
fn assert_any_source_may_go(files: &Files, settings: &[(&str, &str)]) {
    let whole = Whole::of(&load(files, settings));
    assert_none(removable(files).into_iter().map(|gone| {
        let part = load(files.iter().filter(|(path, _)| !path.starts_with(gone)), settings);
        (gone, whole.faults_of(&part, |file| file.starts_with(gone)))
    }));
}

fn write(folder: &Path, path: impl AsRef<Path>, bytes: &[u8]) {
    let path = folder.join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

#[test]
fn any_valid_program_of_the_test_data_may_go() {
    let settings = [small_jdk(), NO_COMPILER];
    for language in ["c", "java"] {
        let all = samples(Path::new(TEST_DATA).join(language), front_ends);
        let mut files: Files =
            all.into_iter().map(|it| (it.path.file_name().unwrap().into(), it.text)).collect();
        let db = load(&files, &settings);
        let faulty: Vec<_> = errors(&db).map(|it| it.at.file().path()).collect();
        files.retain(|(path, _)| !faulty.contains(&&**path));
        assert!(files.len() > 1, "{language}");
        assert_any_source_may_go(&files, &settings);
    }
}

#[test]
fn any_java_source_or_package_may_go() {
    assert_any_source_may_go(&split(&[LIBRARIES, USERS].concat()), &[small_jdk()]);
}

#[test]
fn any_class_file_or_compiled_library_may_go() {
    let (libraries, users) = (split(LIBRARIES), split(USERS));
    let classes = compile_with_small_jdk(&Vec::from_iter(libraries.iter().map(|it| &*it.1)));
    let load_without = |gone: &Path| {
        let folder = TempDir::new().unwrap();
        for (name, bytes) in &classes {
            if !Path::new(name.split('$').next().unwrap()).starts_with(gone) {
                write(folder.path(), format!("{name}.class"), bytes);
            }
        }
        let db = load(&users, &[small_jdk(), ("classpath", folder.path().to_str().unwrap())]);
        (db, folder)
    };
    let whole = Whole::of(&load_without(Path::new("nothing")).0);
    assert_none(removable(&libraries).into_iter().map(|gone| {
        let gone = gone.with_extension("");
        let is_gone = |file: &Path| file.with_extension("").starts_with(&gone);
        let faults = whole.faults_of(&load_without(&gone).0, is_gone);
        (gone, faults)
    }));
}

#[test]
fn the_jdk_may_go() {
    let files = split(&[LIBRARIES, USERS].concat());
    let whole = Whole::of(&load(&files, &[small_jdk()]));
    assert_none([("a JDK", whole.faults_of(&load(&files, &[NO_JDK]), |_| false))].into_iter());
}

#[test]
fn javac_compiles_the_programs() {
    let javac = jdk().map(|home| home.join("bin/javac").with_extension(env::consts::EXE_EXTENSION));
    let Some(javac) = or_skip("javac", javac.filter(|it| it.exists())) else { return };
    let (folder, files) = (TempDir::new().unwrap(), split(&[LIBRARIES, USERS].concat()));
    files.iter().for_each(|(path, text)| write(folder.path(), path, text.as_bytes()));
    let paths = files.iter().map(|(path, _)| path);
    let output = Command::new(javac).current_dir(&folder).args(paths).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Whole::of(&load(&files, &[]));
}
