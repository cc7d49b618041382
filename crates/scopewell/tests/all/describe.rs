//! All that is written on a declaration, as a line for a snapshot.

use scopewell::{Modifiers, Symbol};

pub(crate) fn describe(symbol: Symbol<'_>) -> String {
    let shown = symbol.modifiers() - Modifiers::BUILT_IN - Modifiers::IMPLICIT;
    let mut words: Vec<_> = symbol.annotations().iter().map(|it| format!("@{it}")).collect();
    words.extend(shown.words());
    words.push(format!("{} {}", symbol.kind(), symbol.name()));
    let mut add = |label: &str, parts: Vec<String>| {
        if !parts.is_empty() {
            words.push(format!("[{label} {}]", parts.join(", ")));
        }
    };
    add("generic", symbol.type_parameters().into_iter().map(describe).collect());
    add("supertypes", each(symbol.supertypes()));
    add("permits", each(symbol.permits()));
    add("throws", each(symbol.throws()));
    add("default", each(symbol.default_value()));
    add("bits", each(symbol.bit_width()));
    add("underlying", each(symbol.underlying_type()));
    let count = symbol.ty().and_then(|it| it.signature()).map_or(0, |it| it.parameters.len());
    for index in 0..count {
        add(&format!("parameter {index}"), each(symbol.parameter_annotations(index)));
    }
    words.extend(symbol.is_deprecated().then(|| "(deprecated)".to_owned()));
    words.join(" ")
}

pub(crate) fn each<T: ToString>(all: impl IntoIterator<Item = T>) -> Vec<String> {
    all.into_iter().map(|it| it.to_string()).collect()
}

/// One line for each of `symbols`.
pub(crate) fn lines<'db>(
    symbols: impl IntoIterator<Item = Symbol<'db>>,
    line: impl Fn(Symbol<'db>) -> String,
) -> String {
    symbols.into_iter().map(|it| line(it) + "\n").collect()
}
