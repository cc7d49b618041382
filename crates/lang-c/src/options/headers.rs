//! Headers that are in none of the folders that are searched.

use std::{
    ffi::OsString,
    path::{Component, Path, PathBuf},
};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::{
    Code, Db, Diagnostic, Span, Unit, depend_on_path, nearest, units_of,
};

use super::options;
use crate::built_ins::root_unit;

/// What build systems add to the name of a header for the template that they make it from.
const TEMPLATES: [&str; 5] = [".in", ".cmake", ".cmake.in", ".cmakein", ".meson"];

#[derive(Debug, Default, PartialEq, Eq)]
struct Layout {
    by_name: FxHashMap<OsString, Vec<Unit>>,
    /// The folders of the project's files, and those above them.
    folders: Vec<PathBuf>,
}

#[salsa::tracked]
fn layout(db: &dyn Db, root: Unit) -> Layout {
    let (mut layout, mut seen) = (Layout::default(), FxHashSet::default());
    for file in units_of(db, root.language(db)) {
        let path = file.file(db).path(db);
        layout.by_name.entry(path.file_name().unwrap_or_default().into()).or_default().push(file);
        layout
            .folders
            .extend(path.ancestors().skip(1).filter(|&it| seen.insert(it)).map(PathBuf::from));
    }
    layout
}

/// Of the project's files whose path ends in `name`, the nearest to `includer`.
pub(crate) fn nearest_in_project(db: &dyn Db, includer: Unit, name: &str) -> Option<Unit> {
    let name: PathBuf = Path::new(name)
        .components()
        .skip_while(|it| matches!(it, Component::CurDir | Component::ParentDir))
        .collect();
    let namesakes = layout(db, root_unit(db, includer)).by_name.get(name.file_name()?)?;
    let fitting = namesakes
        .iter()
        .copied()
        .filter(|&it| it != includer && it.file(db).path(db).ends_with(&name));
    nearest(db, includer, fitting, |&it| it)
}

pub(crate) fn missing_header(
    db: &dyn Db,
    unit: Unit,
    (name, is_quoted): (&str, bool),
    at: Span,
) -> Diagnostic<Span> {
    let message = format!("cannot find the header `{name}`, so its names are unknown");
    if !is_quoted && !options(db, unit).has_compiler {
        let help = "there is no C compiler to ask where the system's headers are; name one with --cc, or their folders with -isystem DIR";
        return Diagnostic::warning(Code::MISSING_DEPENDENCY, at, message).with_help(help);
    }
    let help = match (template(db, unit, name), nearest_in_project(db, unit, name)) {
        (Some(template), _) => format!(
            "it is made from {}: run configure or cmake first, and give the folder that it is written to with -I DIR",
            template.display()
        ),
        (_, Some(file)) => {
            let folder =
                file.file(db).path(db).ancestors().nth(Path::new(name).components().count());
            format!("try -I {}", folder.filter(|it| *it != "").unwrap_or(Path::new(".")).display())
        }
        _ => "give the folder that holds it with -I DIR".to_owned(),
    };
    Diagnostic::error(Code::MISSING_DEPENDENCY, at, message).with_help(help)
}

fn template(db: &dyn Db, unit: Unit, name: &str) -> Option<PathBuf> {
    let name = Path::new(name).file_name()?.to_str()?;
    let folders = &layout(db, root_unit(db, unit)).folders;
    let mut names = TEMPLATES.map(|suffix| format!("{name}{suffix}")).to_vec();
    // autoheader writes even the template of this one.
    names.extend((name == "config.h").then(|| "configure.ac".to_owned()));
    let places = folders.iter().flat_map(|folder| [folder.clone(), folder.join("cmake")]);
    let mut paths = places.flat_map(|folder| names.iter().map(move |it| folder.join(it)));
    let found = paths.find(|it| it.is_file())?;
    depend_on_path(db, &found);
    Some(found)
}
