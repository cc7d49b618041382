//! TOML values of the type that a key takes, or a message that names the key.

use std::collections::BTreeSet;

use toml::{Table, Value};

pub(super) fn string(key: &str, value: &Value) -> Result<String, String> {
    value.as_str().map(str::to_owned).ok_or_else(|| mismatch(key, "a string", value))
}

/// One string counts as a list of one.
pub(super) fn strings(key: &str, value: &Value) -> Result<Vec<String>, String> {
    let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    items.iter().map(|it| string(key, it).map_err(|_| mismatch(key, "strings", it))).collect()
}

pub(super) fn table<'a>(key: &str, value: &'a Value) -> Result<&'a Table, String> {
    value.as_table().ok_or_else(|| mismatch(key, "a table", value))
}

pub(super) fn one_of(
    key: &str,
    value: String,
    choices: impl Iterator<Item = &'static str>,
) -> Result<String, String> {
    let choices: BTreeSet<_> = choices.collect();
    match choices.contains(value.as_str()) {
        true => Ok(value),
        false => Err(format!("`{key}` cannot be `{value}`; it takes {}", listed(choices))),
    }
}

pub(super) fn unknown_key(key: &str, known: impl Iterator<Item = &'static str>) -> String {
    match listed(known).as_str() {
        "" => format!("unknown key `{key}`; this table has no keys"),
        known => format!("unknown key `{key}`; the keys here are {known}"),
    }
}

fn mismatch(key: &str, wanted: &str, found: &Value) -> String {
    format!("`{key}` takes {wanted}, not this {}", found.type_str())
}

fn listed(words: impl IntoIterator<Item = &'static str>) -> String {
    words.into_iter().collect::<Vec<_>>().join(", ")
}
