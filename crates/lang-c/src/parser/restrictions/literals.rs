//! Constants and string literals (6.4.4, 6.4.5).

use super::forbid_here;
use crate::{
    lexer::{character_fault, escape_fault, number_fault},
    parser::{Names, Parser},
    preprocess::character_units,
};

pub(in crate::parser) fn check_number(p: &mut Parser<'_>, names: &Names<'_>) {
    let text = p.nth_text(0);
    if let Some(fault) = number_fault(text) {
        forbid_here(p, fault);
    } else if text.len() > 2 && !names.dialect.is_c23() && text.contains('\'') {
        forbid_here(p, "a `'` can separate digits only since C23");
    }
}

pub(in crate::parser) fn check_character(p: &mut Parser<'_>, names: &Names<'_>) {
    let (text, is_c23) = (p.nth_text(0), names.dialect.is_c23());
    if let Some(fault) = character_fault(text, is_c23) {
        forbid_here(p, fault);
    } else if let Some(unprefixed) = text.strip_prefix("u8") {
        if !is_c23 {
            forbid_here(p, "a character constant can have the prefix `u8` only since C23");
        } else if character_units(unprefixed).len() > 1 {
            forbid_here(p, "a character constant with the prefix `u8` holds only one byte");
        }
    }
}

/// `prefix` is that of the strings which this one is joined to, and takes this one's if it is empty.
pub(in crate::parser) fn check_string<'t>(
    p: &mut Parser<'t>,
    names: &Names<'_>,
    prefix: &mut &'t str,
) {
    let text = p.nth_text(0);
    let own = text.split_once('"').unwrap_or_default().0;
    if let Some(fault) = escape_fault(text, names.dialect.is_c23()) {
        forbid_here(p, fault);
    } else if prefix.is_empty() {
        *prefix = own;
    } else if !own.is_empty() && own != *prefix {
        forbid_here(
            p,
            &format!("strings with the prefixes `{prefix}` and `{own}` cannot be joined"),
        );
    }
}
