//! The part of a declaration before its declarators.

use super::{
    Names, Parser,
    annotations::{attributes, unknown_macro, unparsed_group},
    braced,
    declarations::Within,
    declarators::type_name,
    expressions::{conditional, expression},
    guesses::{
        TYPES, Unknown, holds_type, is_typedef, starts_specifiers, starts_standard_attribute,
        unknown_name,
    },
    listed, parenthesized,
    restrictions::{forbid_here, storage::Storage, type_words::TypeWords},
    resumes,
    statements::item,
};
use crate::generated::Kind::*;

#[derive(Clone, Copy, Default)]
pub(super) struct Specified {
    pub(super) is_typedef: bool,
    pub(super) has_type: bool,
    pub(super) is_empty: bool,
    /// Whether the type is one that no keyword such as `long` can add to.
    is_closed: bool,
    /// Whether another type follows, so that the declaration must have been meant to end.
    pub(super) is_cut: bool,
    pub(super) storage: Storage,
    type_words: TypeWords,
}

// static const unsigned long
pub(super) fn specifiers(p: &mut Parser<'_>, names: &Names<'_>, within: Within) -> Specified {
    let mut specified = Specified { is_empty: true, ..Specified::default() };
    p.node(Specifiers, |p| {
        while specifier(p, names, within, &mut specified) {
            specified.is_empty = false;
            if starts_another_type(p, names, &specified) {
                specified.is_cut = true;
                p.missing(if within == Within::Parameters { "`,`" } else { "`;`" });
                break;
            }
        }
    });
    specified.storage.check(p, names, within);
    specified
}

// struct point { int x, y; }  int count;
fn starts_another_type(p: &Parser<'_>, names: &Names<'_>, so_far: &Specified) -> bool {
    match p.current() {
        StructKw | UnionKw | EnumKw => so_far.has_type,
        TypeKeyword => so_far.is_closed,
        Name => {
            so_far.is_closed
                && matches!(p.nth(1), Name | Star)
                && p.at_line_start()
                && is_typedef(p, names, 0)
        }
        _ => false,
    }
}

fn specifier(
    p: &mut Parser<'_>,
    names: &Names<'_>,
    within: Within,
    so_far: &mut Specified,
) -> bool {
    match p.current() {
        Qualifier if p.nth(1) == LParen && p.nth_text(0) == "_Atomic" => {
            so_far.has_type = true;
            so_far.type_words.add(p);
            p.node(AtomicType, |p| after_keyword(p, |p| type_name(p, names)));
        }
        Qualifier | ExtensionKeyword => p.bump(),
        StorageClass => {
            so_far.storage.add(p, names);
            so_far.is_typedef |= p.nth_text(0) == "typedef";
            p.bump();
        }
        AttributeKeyword => attributes(p, names),
        LBracket if starts_standard_attribute(p, 0) => attributes(p, names),
        AlignasKw => {
            so_far.storage.alignment = Some(p.current_range());
            p.node(Alignment, |p| type_or_expression(p, names));
        }
        Name if !so_far.has_type && is_typedef(p, names, 0) => {
            so_far.has_type = true;
            so_far.type_words.add(p);
            p.leaf(TypedefName);
        }
        Name => {
            return guessed_specifier(p, unknown_name(p, names, so_far.has_type, within), so_far);
        }
        _ => return type_specifier(p, names, so_far),
    }
    true
}

fn type_specifier(p: &mut Parser<'_>, names: &Names<'_>, so_far: &mut Specified) -> bool {
    so_far.is_closed |= p.at_any(&[StructKw, UnionKw, EnumKw]);
    if p.at_any(TYPES) {
        so_far.type_words.add(p);
    }
    match p.current() {
        TypeKeyword if p.nth_text(0) == "__auto_type" => {
            so_far.storage.inferred_type = Some(p.current_range());
            p.bump();
        }
        // In `_Complex _Float32`, the second word is a keyword to gcc and a built-in type here.
        TypeKeyword if p.nth_text(1).starts_with("_Float") && p.nth_text(0).contains("omplex") => {
            p.bump();
            return true;
        }
        TypeKeyword => p.bump(),
        StructKw | UnionKw => p.node(Record, |p| record(p, names)),
        EnumKw => p.node(Enum, |p| enumeration(p, names)),
        TypeofKw => p.node(Typeof, |p| type_or_expression(p, names)),
        WidthKeyword => p.node(BitInt, |p| after_keyword(p, |p| conditional(p, names))),
        _ => return false,
    }
    so_far.has_type = true;
    true
}

fn guessed_specifier(p: &mut Parser<'_>, guess: Unknown, so_far: &mut Specified) -> bool {
    match guess {
        Unknown::Declared => return false,
        Unknown::Macro => unknown_macro(p),
        Unknown::Type { has_arguments } => p.node(TypedefName, |p| {
            so_far.has_type = true;
            p.bump();
            if has_arguments {
                p.node(MacroArguments, unparsed_group);
            }
        }),
    }
    so_far.type_words.doubt();
    true
}

fn after_keyword(p: &mut Parser<'_>, content: impl FnOnce(&mut Parser<'_>)) {
    p.bump();
    parenthesized(p, content);
}

// typeof(int *)  typeof(a + b)
fn type_or_expression(p: &mut Parser<'_>, names: &Names<'_>) {
    p.bump();
    let is_type = holds_type(p, names)
        && !(p.nth(2) == RParen && p.nth(1) == Name && !is_typedef(p, names, 1));
    parenthesized(p, |p| if is_type { type_name(p, names) } else { expression(p, names) });
}

// struct point { int x, y; }
fn record(p: &mut Parser<'_>, names: &Names<'_>) {
    tag(p, names);
    if p.at(LBrace) {
        p.node(MemberList, |p| {
            braced(p, |p| {
                let ends = |p: &Parser<'_>| p.at_any(&[RBrace, FunctionBody]);
                p.items(
                    "a member",
                    ends,
                    |p| resumes(p, names),
                    |p| item(p, names, Within::Members),
                );
            });
        });
    }
}

/// Returns whether it has a name.
fn tag(p: &mut Parser<'_>, names: &Names<'_>) -> bool {
    let is_enum = p.at(EnumKw);
    p.bump();
    attributes(p, names);
    if p.at(Name) && p.nth(1) == Name && p.nth(2) == LBrace {
        unknown_macro(p);
    }
    let may_have_base = p.at(Colon) && is_enum;
    let has_name = p.eat(Name);
    if !has_name && !p.at(LBrace) && !may_have_base {
        p.missing("a name or `{`");
    }
    has_name
}

// enum suit : char { CLUBS, HEARTS = 2, }
fn enumeration(p: &mut Parser<'_>, names: &Names<'_>) {
    let keyword = p.current_range();
    let has_name = tag(p, names);
    if p.at(Colon) && starts_specifiers(p, names, 1) {
        p.bump();
        p.nested(&super::PARENTHESES, |p| _ = specifiers(p, names, Within::TypeName));
    }
    if p.at(LBrace) {
        p.node(EnumeratorList, |p| {
            braced(p, |p| {
                if p.at(RBrace) {
                    forbid_here(p, "an enum needs at least one enumerator");
                }
                listed(p, |p| enumerator(p, names));
            });
        });
    } else if !has_name {
        p.forbid(keyword, "an enum without a name needs its enumerators");
    }
}

fn enumerator(p: &mut Parser<'_>, names: &Names<'_>) {
    if !p.at(Name) {
        return p.expected("an enumerator's name");
    }
    let name = p.nth_text(0);
    p.node(Enumerator, |p| {
        p.bump();
        attributes(p, names);
        if p.at(LParen) && names.is_incomplete() {
            p.node(MacroArguments, unparsed_group);
        }
        if p.eat(Eq) {
            conditional(p, names);
        }
    });
    names.declare(name, false);
}
