//! How many arguments the attributes take that gcc and clang both know.

use std::ops::RangeInclusive;

use scopewell_frontend::syntax::TextRange;

use crate::{dialect::Dialect, parser::Parser};

/// Whose attribute a name is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::parser) enum Vendor {
    Standard,
    Gnu,
    Other,
}

/// `given` is `None` if the attribute has no parentheses.
pub(in crate::parser) fn check_arguments(
    p: &mut Parser<'_>,
    dialect: Dialect,
    (vendor, name, at): (Vendor, &str, TextRange),
    given: Option<usize>,
) {
    let wanted = match vendor {
        Vendor::Standard => standard_arity(name),
        Vendor::Gnu => gnu_arity(name, dialect),
        Vendor::Other => None,
    };
    let (Some(wanted), count) = (wanted, given.unwrap_or(0)) else { return };
    if !wanted.contains(&count) {
        let (bound, number) = match wanted.into_inner() {
            (least, most) if least == most => ("", least),
            (least, _) if count < least => ("at least ", least),
            (_, most) => ("at most ", most),
        };
        let plural = if number == 1 { "" } else { "s" };
        let takes = format!("takes {bound}{number} argument{plural}");
        p.forbid(at, &format!("the attribute `{name}` {takes}, but is given {count}"));
    } else if vendor == Vendor::Standard && given == Some(0) {
        p.forbid(at, &format!("the attribute `{name}` cannot have empty parentheses"));
    }
}

fn standard_arity(name: &str) -> Option<RangeInclusive<usize>> {
    match name {
        "deprecated" | "nodiscard" => Some(0..=1),
        "fallthrough" | "maybe_unused" | "noreturn" => Some(0..=0),
        _ => None,
    }
}

/// Where the compilers differ, this is all that either takes.
fn gnu_arity(name: &str, dialect: Dialect) -> Option<RangeInclusive<usize>> {
    Some(match name {
        "always_inline"
        | "artificial"
        | "cdecl"
        | "cold"
        | "common"
        | "const"
        | "fallthrough"
        | "fastcall"
        | "flatten"
        | "gnu_inline"
        | "hot"
        | "leaf"
        | "may_alias"
        | "ms_abi"
        | "ms_struct"
        | "naked"
        | "no_instrument_function"
        | "no_sanitize_address"
        | "no_sanitize_thread"
        | "no_split_stack"
        | "no_stack_protector"
        | "nocommon"
        | "noinline"
        | "noreturn"
        | "nothrow"
        | "packed"
        | "pure"
        | "retain"
        | "returns_nonnull"
        | "returns_twice"
        | "stdcall"
        | "sysv_abi"
        | "thiscall"
        | "transparent_union"
        | "unused"
        | "used"
        | "weak" => 0..=0,
        // Other processors name the kind of interrupt.
        "interrupt" if dialect.is_for_x86 => 0..=0,
        "aligned" | "constructor" | "destructor" | "warn_unused_result" | "weakref" => 0..=1,
        "deprecated" | "sentinel" => 0..=2,
        "alias" | "alloc_align" | "cleanup" | "error" | "format_arg" | "ifunc" | "mode"
        | "regparm" | "section" | "tls_model" | "vector_size" | "visibility" | "warning" => 1..=1,
        "alloc_size" | "assume_aligned" => 1..=2,
        "format" => 3..=3,
        "no_sanitize" | "target" => 1..=usize::MAX,
        _ => return None,
    })
}
