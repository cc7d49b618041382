//! Finds calls of deprecated methods and constructors, overrides of those, and missing `@Override`s.
//!
//! `cargo run --example java_lint FOLDER [CLASSPATH]`

use std::{error::Error, fs, path::Path};

use scopewell::{AnnotationValue::List, Category, Database, File, Location, Modifiers, Symbol};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = arguments.next().ok_or("give a folder of Java files")?;
    let mut db = Database::new();
    db.set("classpath", arguments.next().unwrap_or_default())?;
    add_folder(&mut db, Path::new(&folder))?;
    let mut found: Vec<_> = db.files().into_iter().flat_map(lint).collect();
    found.sort_by_key(|(at, _)| (at.file().path(), at.start()));
    found.iter().for_each(|(at, message)| println!("{at}: {message}"));
    Ok(())
}

fn add_folder(db: &mut Database, folder: &Path) -> Result<(), Box<dyn Error>> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() && !path.is_symlink() {
            add_folder(db, &path)?;
        } else if path.extension().is_some_and(|it| it == "java") {
            db.add_file(&path, String::from_utf8_lossy(&fs::read(&path)?))?;
        }
    }
    Ok(())
}

pub(crate) fn lint(file: File<'_>) -> Vec<(Location<'_>, String)> {
    let mut found = Vec::new();
    // A name in an import belongs to no node, and calls nothing.
    for name in file.uses().into_iter().filter(|it| it.node().is_some()) {
        if let Some(callee) = name.definition()
            && callee.kind().category() == Category::Function
            && callee.is_deprecated()
            && !is_excused(name.location(), callee)
        {
            found.push((name.location(), format!("`{}` is deprecated", callee.qualified_name())));
        }
    }
    for method in file.symbols().filter(|it| !it.modifiers().contains(Modifiers::IMPLICIT)) {
        let (Some(at), overridden) = (method.location(), method.overrides()) else { continue };
        let Some(&nearest) = overridden.first() else { continue };
        let name = nearest.qualified_name();
        if method.annotation("Override").is_none() {
            found.push((at, format!("this overrides `{name}`, and lacks `@Override`")));
        }
        if nearest.is_deprecated() && !is_excused(at, nearest) {
            found.push((at, format!("this overrides `{name}`, which is deprecated")));
        }
    }
    found
}

/// JLS 9.6.4.6 excuses a use in the same outermost class, or where its warning is suppressed, or
/// in code that is deprecated itself, unless the callee is going to be removed.
fn is_excused(used: Location<'_>, callee: Symbol<'_>) -> bool {
    let is_urgent = callee.deprecation().is_some_and(|it| it.is_for_removal);
    let key = if is_urgent { "\"removal\"" } else { "\"deprecation\"" };
    used.file().symbols().filter(|&it| holds(it, used)).any(|around| {
        let keys = around.annotation("SuppressWarnings").and_then(|it| it.value("value"));
        matches!(keys, Some(List(keys)) if keys.iter().any(|it| it.to_string() == key))
            || (around.is_deprecated() && !is_urgent)
            || callee.location().is_some_and(|at| holds(around, at))
    })
}

fn holds(symbol: Symbol<'_>, at: Location<'_>) -> bool {
    let whole = symbol.declaration_location();
    whole.is_some_and(|it| it.file() == at.file() && it.range().contains(&at.range().start))
}
