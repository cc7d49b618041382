//! The classes that a Kotlin file compiles to.

use super::{
    all_in,
    tokens::{Kind, Token, after, declared, outermost, package, tails},
};

const TYPES: [&str; 3] = ["class", "interface", "object"];
/// Outside a class, these become members of a class that stands for the file, called its facade.
const MEMBERS: [&str; 4] = ["fun", "val", "var", "typealias"];

pub(super) fn classes(tokens: &[Token], stem: &str) -> Vec<String> {
    let top = outermost(tokens);
    let mut names = Vec::new();
    let mut has_facade = false;
    for (at, tail) in tails(&top).enumerate() {
        // `Name::class` declares nothing.
        let is_reference = at > 0 && top[at - 1].code() == ":";
        names.extend(declared(tail, &TYPES).filter(|_| !is_reference).map(str::to_owned));
        has_facade |=
            MEMBERS.contains(&tail[0].code()) && after(tail, &["fun", "interface"]).is_none();
    }
    if has_facade {
        names.push(stated_facade(tokens).map_or_else(|| default_facade(stem), str::to_owned));
    }
    let package = package(&top).unwrap_or_default();
    all_in(&package, names)
}

/// The name in `@file:JvmName("Name")`, which may also be one of several in `@file:[…]`.
fn stated_facade<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    let mut is_for_file = false;
    for tail in tails(tokens) {
        if tail[0].code() == "@" && tail[0].depth == 0 {
            is_for_file = after(tail, &["@", "file", ":"]).is_some();
        } else if is_for_file && let Some(arguments) = after(tail, &["JvmName", "("]) {
            let value = after(arguments, &["name", "="]).unwrap_or(arguments).first()?;
            return (value.kind == Kind::Literal).then_some(value.text);
        } else if tail[0].depth == 0 && MEMBERS.contains(&tail[0].code()) {
            break;
        }
    }
    None
}

/// `date-utils` gives `Date_utilsKt`, and `2d` gives `_2dKt`.
fn default_facade(stem: &str) -> String {
    let mut name: String =
        stem.chars().map(|it| if it.is_alphanumeric() { it } else { '_' }).collect();
    if name.starts_with(char::is_numeric) {
        name.insert(0, '_');
    }
    if let Some(first) = name.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    name + "Kt"
}
