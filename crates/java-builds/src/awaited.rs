//! The classes that a build makes from files that are not Java.
//!
//! Each language's file is only searched for the names of its top-level classes, so a file with
//! errors gives what can be made out.

mod aidl;
mod antlr;
mod groovy;
mod kotlin;
mod lexer;
mod proto;
mod scala;
mod sources;
mod strings;
mod template;
#[cfg(test)]
mod tests;
mod tokens;

use std::{collections::BTreeSet, path::PathBuf};

use scopewell_base::{Awaited, Trail};

use self::sources::{Language, Source};

/// No real package has so long a name. Each of a file's classes would repeat it.
const MAX_PACKAGE_BYTES: usize = 512;

/// The top-level classes that will be made from the files in and under `folders`, sorted.
///
/// A folder is typically `src/main`. The `resources` directly in it are left out.
pub(crate) fn in_folders(folders: &[PathBuf], trail: &Trail) -> Vec<Awaited> {
    let mut names = BTreeSet::new();
    for source in sources::find(folders, trail) {
        if let Ok(text) = trail.read(&source.path) {
            names.extend(classes(&source, &text));
        }
    }
    names.into_iter().map(Awaited::Name).collect()
}

/// The qualified names of the classes that are made from `source`.
fn classes(source: &Source, text: &str) -> Vec<String> {
    let tokens = lexer::tokens(text, source.language);
    let stem = source.path.file_stem().unwrap_or_default().to_string_lossy();
    match source.language {
        Language::Aidl => aidl::classes(&tokens),
        Language::Antlr3 | Language::Antlr4 => antlr::classes(&tokens, source),
        Language::Groovy => groovy::classes(&tokens, &stem),
        Language::JavaTemplate => template::classes(&tokens, source),
        Language::Kotlin => kotlin::classes(&tokens, &stem),
        Language::Proto => proto::classes(&tokens, &stem),
        Language::Scala => scala::classes(&tokens, &stem),
    }
}

fn all_in(package: &str, classes: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
    if package.len() > MAX_PACKAGE_BYTES {
        return Vec::new();
    }
    classes.into_iter().map(|it| qualified(package, it.as_ref())).collect()
}

fn qualified(package: &str, class: &str) -> String {
    if package.is_empty() { class.to_owned() } else { format!("{package}.{class}") }
}
