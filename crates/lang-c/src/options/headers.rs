//! Headers that are in none of the folders that are searched.

mod guess;
mod layout;

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use scopewell_frontend::hir::{Code, Db, Diagnostic, Name, Span, Unit, depend_on_path, shown_path};

pub(crate) use self::guess::guess_header;
use super::{options, root::home_of, systems::System};

/// What build systems add to the name of a header for the template that they make it from.
const TEMPLATES: [&str; 5] = [".in", ".cmake", ".cmake.in", ".cmakein", ".meson"];

/// How the message about a header of another system ends.
const OTHER_SYSTEM: &str = ", so this code is for another system";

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
    // A project may well have an "io.h" or a "port.h" of its own.
    let may_be_systems = !is_quoted || name.to_ascii_lowercase().starts_with("win");
    if let Some(system) = System::other_with_header(name).filter(|_| may_be_systems) {
        let message = format!("cannot find the header `{name}` of {system}{OTHER_SYSTEM}");
        let help = "leave the file out with `exclude` in scopewell.toml, or name a compiler for that system with --cc";
        return Diagnostic::error(Code::MISSING_DEPENDENCY, at, message).with_help(help);
    }
    let guess = guess_header(db, (unit, unit), Name::new(name), None);
    let help = match (template(db, unit, name), guess) {
        (Some(template), _) => format!(
            "it is made from {}: run configure or cmake first, and give the folder that it is written to with -I DIR",
            template.display()
        ),
        (_, Some(guess)) => format!("try -I {}", guess.folder),
        _ => "give the folder that holds it with -I DIR".to_owned(),
    };
    Diagnostic::error(Code::MISSING_DEPENDENCY, at, message).with_help(help)
}

/// Each file under the root of `unit` that a guess may take for a header called `file_name`.
pub(crate) fn possible_guesses(db: &dyn Db, unit: Unit, file_name: &OsStr) -> Vec<PathBuf> {
    layout::files_named(db, (unit, home_of(db, unit).root), file_name)
}

/// Whether it says that a header is missing which only other systems have.
pub(crate) fn is_of_other_system(diagnostic: &Diagnostic<Span>) -> bool {
    diagnostic.code == Code::MISSING_DEPENDENCY && diagnostic.message.ends_with(OTHER_SYSTEM)
}

fn template(db: &dyn Db, unit: Unit, name: &str) -> Option<PathBuf> {
    let (name, home) = (Path::new(name).file_name()?.to_str()?, home_of(db, unit));
    let mut names = TEMPLATES.map(|suffix| format!("{name}{suffix}")).to_vec();
    // autoheader writes even the template of this one.
    names.extend((name == "config.h").then(|| "configure.ac".to_owned()));
    let folder = Path::new(home.folder.as_str());
    let found = names.iter().find_map(|name| {
        let beside = folder.join(name);
        depend_on_path(db, &beside);
        if beside.is_file() {
            return Some(beside);
        }
        let paths = layout::files_named(db, (unit, home.root), name.as_ref());
        paths.into_iter().max_by_key(|it| guess::shared_folders(folder, it))
    });
    Some(shown_path(&found?))
}
