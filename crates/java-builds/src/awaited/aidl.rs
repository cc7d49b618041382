//! The classes that Android's tools make from an `.aidl` file.

use super::{
    all_in,
    tokens::{Token, declared, outermost, package, tails},
};

const TYPES: [&str; 4] = ["interface", "parcelable", "enum", "union"];

pub(super) fn classes(tokens: &[Token]) -> Vec<String> {
    let top = outermost(tokens);
    let package = package(&top).unwrap_or_default();
    // Without a body, `parcelable Name;` only announces a class that is written in Java.
    let declarations = top.split_inclusive(|it| matches!(it.code(), ";" | "{"));
    let with_body = declarations.filter(|it| it.last().is_some_and(|it| it.code() == "{"));
    let names = with_body.filter_map(|it| tails(it).find_map(|it| declared(it, &TYPES)));
    all_in(&package, names)
}
