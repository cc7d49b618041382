//! The classes of a Java file in which the build fills in placeholders such as `${project.version}`.

use super::{
    all_in,
    sources::Source,
    tokens::{Token, after, declared, dotted_name, outermost, tails},
};

const TYPES: [&str; 4] = ["class", "interface", "enum", "record"];

pub(super) fn classes(tokens: &[Token], source: &Source) -> Vec<String> {
    let top = outermost(tokens);
    let package = match tails(&top).find_map(|it| after(it, &["package"])).map(dotted_name) {
        Some((name, rest)) if after(rest, &[";"]).is_some() => name,
        // The name has a placeholder in it.
        Some(_) => source.package_by_folder.clone(),
        None => String::new(),
    };
    let names = tails(&top).filter_map(|it| declared(it, &TYPES));
    all_in(&package, names)
}
