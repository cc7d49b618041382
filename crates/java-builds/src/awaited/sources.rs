//! Finds the files that a build makes classes from.

use std::{
    collections::BTreeSet,
    ffi::{OsStr, OsString},
    fs::{self, FileType},
    path::{Path, PathBuf},
};

use scopewell_base::Trail;

/// The folders of a source set whose files are only copied.
const RESOURCE_FOLDERS: [&str; 4] = ["resources", "webapp", "res", "assets"];
const TEMPLATE_FOLDER: &str = "java-templates";
/// Under these, the folder of a grammar is its package. A build may name one of the last two.
const GRAMMAR_FOLDERS: [&str; 5] = ["antlr", "antlr3", "antlr4", "java", "resources"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Language {
    Aidl,
    Antlr3,
    Antlr4,
    Groovy,
    JavaTemplate,
    Kotlin,
    Proto,
    Scala,
}

impl Language {
    fn of(name: &OsStr, is_template: bool) -> Option<Self> {
        Some(match Path::new(name).extension()?.to_str()? {
            "aidl" => Self::Aidl,
            "g" => Self::Antlr3,
            "g4" => Self::Antlr4,
            "groovy" => Self::Groovy,
            "java" if is_template => Self::JavaTemplate,
            "in" | "template" if Path::new(name).with_extension("").extension()? == "java" => {
                Self::JavaTemplate
            }
            "kt" => Self::Kotlin,
            "proto" => Self::Proto,
            "scala" => Self::Scala,
            _ => return None,
        })
    }
}

pub(super) struct Source {
    pub(super) path: PathBuf,
    pub(super) language: Language,
    /// The folders between a folder of grammars or templates and the file, joined by dots.
    pub(super) package_by_folder: String,
}

/// A folder that is still to be listed.
struct Folder {
    path: PathBuf,
    is_root: bool,
    has_templates: bool,
    /// The package that it stands for, if it is in or under a folder of grammars or templates.
    package: Option<String>,
}

impl Folder {
    fn new(path: PathBuf, parent: Option<&Self>) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_for_templates = name == TEMPLATE_FOLDER;
        let starts_packages = is_for_templates || GRAMMAR_FOLDERS.contains(&&*name);
        Self {
            is_root: parent.is_none(),
            has_templates: is_for_templates || parent.is_some_and(|it| it.has_templates),
            package: match parent.and_then(|it| it.package.as_ref()) {
                Some(outer) => Some(super::qualified(outer, &name)),
                None => starts_packages.then(String::new),
            },
            path,
        }
    }

    /// Deeper in a source set, `resources` is the name of a package.
    fn leaves_out(&self, name: &OsStr) -> bool {
        name.as_encoded_bytes().starts_with(b".")
            || name == "node_modules"
            || (self.is_root && RESOURCE_FOLDERS.iter().any(|it| name == *it))
    }
}

/// The sources in and under `folders`. Only links cost a call to the system besides the listings.
pub(super) fn find(folders: &[PathBuf], trail: &Trail) -> Vec<Source> {
    let mut sources = Vec::new();
    let mut trees = Vec::from_iter(folders.iter().flat_map(|it| it.canonicalize()));
    // A root comes after those around it, which have often reached it by then.
    let mut roots = BTreeSet::from_iter(folders.iter().cloned());
    let mut pending = Vec::new();
    while let Some(folder) = pending.pop().or_else(|| Some(Folder::new(roots.pop_first()?, None))) {
        roots.remove(&folder.path);
        for (name, kind) in list(&folder.path, trail) {
            if folder.leaves_out(&name) {
                continue;
            }
            if kind.is_dir()
                || (kind.is_symlink() && enters_new_tree(&folder.path.join(&name), &mut trees))
            {
                pending.push(Folder::new(folder.path.join(name), Some(&folder)));
            } else if let Some(language) = Language::of(&name, folder.has_templates) {
                let package_by_folder = folder.package.clone().unwrap_or_default();
                sources.push(Source { path: folder.path.join(name), language, package_by_folder });
            }
        }
    }
    sources
}

fn list(folder: &Path, trail: &Trail) -> Vec<(OsString, FileType)> {
    let entries = fs::read_dir(folder).ok().map(|all| {
        Vec::from_iter(all.flatten().filter_map(|it| Some((it.file_name(), it.file_type().ok()?))))
    });
    trail.note_listing(folder, entries.as_ref().map(|all| all.iter().map(|(name, _)| name)));
    let mut entries = entries.unwrap_or_default();
    entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    entries
}

/// Whether `link` leads to a folder that is neither inside nor around one of the `trees` that are
/// walked anyway. If so, it becomes one of them.
fn enters_new_tree(link: &Path, trees: &mut Vec<PathBuf>) -> bool {
    let Ok(target) = link.canonicalize() else { return false };
    let is_new = target.is_dir()
        && !trees.iter().any(|it| it.starts_with(&target) || target.starts_with(it));
    if is_new {
        trees.push(target);
    }
    is_new
}
