//! The types of the usual built-in functions, which `prototypes.txt` lists.

use std::{collections::BTreeMap, sync::LazyLock};

use scopewell_frontend::{
    hir::{Builder, Carrier, Fact, Modifiers, Name, TypeId, WrittenType},
    syntax::TextRange,
};

use crate::typing::primitives::{ELLIPSIS, extended_float, spelled};

/// The suffix of a function's variant for each floating type. The first three are the standard ones.
const VARIANTS: [(&str, &str); 8] = [
    ("", "double"),
    ("f", "float"),
    ("l", "long double"),
    ("f32", "_Float32"),
    ("f64", "_Float64"),
    ("f128", "_Float128"),
    ("f32x", "_Float32x"),
    ("f64x", "_Float64x"),
];

/// These differ between targets. A built-in belongs to no target, so each caller works them out.
const TYPES_OF_TARGET: [&str; 7] =
    ["size_t", "uint16_t", "uint32_t", "uint64_t", "intmax_t", "wchar_t", "va_list"];

/// The type of each function as the table spells it, by the function's full name.
static SIGNATURES: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let lines = include_str!("prototypes.txt").lines().filter(|it| !it.starts_with('#'));
    let mut signatures = BTreeMap::new();
    for (signature, stems) in lines.filter_map(|it| it.split_once(": ")) {
        for &(suffix, ty) in variants_of(signature) {
            let signature = signature.replace("floating", ty).replace("real", ty);
            signatures
                .extend(stems.split(' ').map(|it| (full_name(it, suffix), signature.clone())));
        }
    }
    signatures
});

fn variants_of(signature: &str) -> &'static [(&'static str, &'static str)] {
    if signature.contains("floating") {
        &VARIANTS
    } else if signature.contains("real") {
        &VARIANTS[..3]
    } else {
        &VARIANTS[..1]
    }
}

fn full_name(stem: &str, suffix: &str) -> String {
    let is_full = stem.starts_with("__atomic_") || stem.starts_with("__sync_");
    format!("{}{stem}{suffix}", if is_full { "" } else { "__builtin_" })
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    SIGNATURES.keys().map(String::as_str)
}

pub(super) fn is_listed(name: &str) -> bool {
    SIGNATURES.contains_key(name)
}

/// A function that is not listed has no prototype, and an unknown result.
pub(super) fn function_type(b: &mut Builder<'_>, name: &str) -> WrittenType {
    let signature = SIGNATURES.get(name).and_then(|it| it.strip_suffix(')')?.split_once(" ("));
    let (result, list) = signature.unwrap_or(("?", ""));
    let parameters = list.split_terminator(", ").filter(|&it| it != "void");
    WrittenType::Function {
        parameters: parameters.map(|it| lower_type(b, it)).collect(),
        result: lower_type(b, result),
        is_complete: !list.is_empty(),
    }
}

fn lower_type(b: &mut Builder<'_>, spelling: &str) -> TypeId {
    let at = TextRange::default();
    if let Some(pointee) = spelling.strip_suffix(" *") {
        let pointee = lower_type(b, pointee);
        b.ty(WrittenType::Pointer(pointee), at)
    } else if let Some(unqualified) = spelling.strip_prefix("const ") {
        let ty = lower_type(b, unqualified);
        b.fact(Carrier::Type(ty), Fact::Qualifiers(Modifiers::CONST));
        ty
    } else {
        b.ty(basic_type(spelling), at)
    }
}

fn basic_type(spelling: &str) -> WrittenType {
    if TYPES_OF_TARGET.contains(&spelling) {
        return WrittenType::Computed(Name::new(spelling));
    }
    let keywords: Vec<_> = spelling.split(' ').map(|it| it.trim_start_matches('_')).collect();
    let primitive = match spelling {
        "?" => None,
        "..." => Some(&ELLIPSIS),
        _ => extended_float(spelling).or_else(|| spelled(&keywords)),
    };
    primitive.map_or(WrittenType::Missing, WrittenType::Primitive)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_function_is_declared() {
        let undeclared: Vec<_> = names().filter(|it| !crate::built_ins::is_declared(it)).collect();
        assert_eq!(undeclared, [""; 0]);
    }

    /// Any word that is no keyword would pass for `int`.
    #[test]
    fn every_type_is_spelled_as_its_primitive_is_named() {
        for part in SIGNATURES.values().flat_map(|it| it.split(['(', ',', ')'])) {
            let basic = part.trim_matches([' ', '*']).trim_start_matches("const ");
            if !basic.is_empty()
                && let WrittenType::Primitive(ty) = basic_type(basic)
            {
                assert_eq!(ty.name(), if basic == "unsigned" { "unsigned int" } else { basic });
            }
        }
    }
}
