//! Looking ahead. A name that nothing declares is taken for a type or a macro where only that
//! makes sense, so that a misspelling or a missing header gives no syntax error.

use super::{
    Names, PARENTHESES, Parser, declarations::Within, expressions::starts_expression,
    statements::starts_with_keyword,
};
use crate::generated::Kind::{self, *};

const SPECIFIERS: &[Kind] = &[
    StorageClass,
    Qualifier,
    TypeKeyword,
    StructKw,
    UnionKw,
    EnumKw,
    TypeofKw,
    AlignasKw,
    WidthKeyword,
    AttributeKeyword,
];
/// Of those, the ones that give a type.
pub(super) const TYPES: &[Kind] = &[TypeKeyword, StructKw, UnionKw, EnumKw, TypeofKw, WidthKeyword];

/// Whether the token `n` ahead is surely a specifier.
pub(super) fn starts_specifiers(p: &Parser<'_>, names: &Names<'_>, n: usize) -> bool {
    SPECIFIERS.contains(&p.nth(n)) || is_typedef(p, names, n) || starts_standard_attribute(p, n)
}

pub(super) fn starts_standard_attribute(p: &Parser<'_>, n: usize) -> bool {
    p.nth(n) == LBracket && p.nth(n + 1) == LBracket
}

pub(super) fn is_typedef(p: &Parser<'_>, names: &Names<'_>, n: usize) -> bool {
    p.nth(n) == Name && names.is_typedef(p.nth_text(n))
}

/// Whether a declaration starts here, among statements.
pub(super) fn starts_declaration(p: &Parser<'_>, names: &Names<'_>) -> bool {
    let n = (0..).find(|&n| p.nth(n) != ExtensionKeyword).unwrap_or_default();
    starts_specifiers(p, names, n)
        || (p.nth(n) == Name && looks_like_type(p, n, names) && names.is_undeclared(p.nth_text(n)))
}

/// How far ahead the first token is that belongs to no attribute.
pub(super) fn after_attributes(p: &Parser<'_>) -> usize {
    let mut n = 0;
    loop {
        let opener = match p.nth(n) {
            AttributeKeyword => n + 1,
            _ if starts_standard_attribute(p, n) => n,
            _ => return n,
        };
        match p.closing_bracket(opener, &PARENTHESES) {
            Some(closer) => n = closer + 1,
            None => return 0,
        }
    }
}

/// Whether the attributes here belong to a statement, as in `[[clang::musttail]] return f();`.
pub(super) fn starts_attributed_statement(p: &mut Parser<'_>, names: &Names<'_>) -> bool {
    // After a GNU attribute, as after any specifier, a declarator may come with no type.
    let (n, is_gnu) = (after_attributes(p), p.at(AttributeKeyword));
    n > 0
        && p.peek(n, |p| match (p.current(), p.nth(1)) {
            (Name, Colon) | (LBrace | AsmKw | PlusPlus | MinusMinus, _) => true,
            _ if starts_with_keyword(p) => true,
            (Name, LParen) if is_gnu => {
                !is_typedef(p, names, 0) && !names.is_undeclared(p.nth_text(0))
            }
            _ => !is_gnu && starts_expression(p) && !starts_declaration(p, names),
        })
}

/// `list_t l`, `list_t *l = 0`, `list_t (*f)(void)`, `LIST(int) l;`
fn looks_like_type(p: &Parser<'_>, n: usize, names: &Names<'_>) -> bool {
    let has_arguments = p.nth(n + 1) == LParen && names.is_incomplete();
    let after = if has_arguments { after_macro(p, n) } else { n + 1 };
    let name = after_stars(p, after);
    let is_ended = matches!(p.nth(name + 1), Eq | Semi | Comma | LBracket);
    match p.nth(name) {
        Name if name == n + 1 => is_ended || !p.nth_starts_line(name) && p.nth(name + 1) != MinusGt,
        Name => is_ended && (after == n + 1 || !p.nth_starts_line(after)),
        LParen => {
            p.nth(name + 1) == Star
                && p.nth(name + 2) == Name
                && p.nth(name + 3) == RParen
                && p.nth(name + 4) == LParen
        }
        kind => name == n + 1 && SPECIFIERS.contains(&kind) && !p.nth_starts_line(name),
    }
}

fn after_stars(p: &Parser<'_>, n: usize) -> usize {
    (n..).find(|&it| !matches!(p.nth(it), Star | Qualifier)).unwrap_or(n)
}

/// How far ahead the token is that follows the name `n` ahead and any arguments that it has.
fn after_macro(p: &Parser<'_>, n: usize) -> usize {
    let closer = (p.nth(n + 1) == LParen).then(|| p.closing_bracket(n + 1, &PARENTHESES));
    closer.flatten().unwrap_or(n) + 1
}

/// Whether the `(` here holds a type, as that of a cast does.
pub(super) fn holds_type(p: &Parser<'_>, names: &Names<'_>) -> bool {
    if !p.at(LParen) || starts_specifiers(p, names, 1) {
        return p.at(LParen);
    } else if p.nth(1) != Name {
        return false;
    }
    let end = after_stars(p, 2);
    let starts_operand = |n| {
        matches!(p.nth(n), Name | Number | Character | String | Bang | Tilde | SizeofKw | LBrace)
    };
    // `(a_t)(int)x` and `(a_t)(b_t)x` can be no calls.
    let precedes_cast = || {
        p.nth(3) == LParen
            && (starts_specifiers(p, names, 4)
                || (p.nth(5) == RParen && starts_operand(6) && !p.nth_starts_line(6)))
    };
    let is_shaped = match p.nth(end) {
        RParen => end > 2 || starts_operand(3) || precedes_cast(),
        LParen => p.nth(end + 1) == Star && p.nth(end + 2) == RParen,
        LBracket => p.nth(end + 1) == RBracket,
        // `(far char *)`
        other => end == 2 && TYPES.contains(&other) && names.is_incomplete(),
    };
    is_shaped && names.is_undeclared(p.nth_text(1))
}

/// What a name that is no typedef stands for among specifiers.
pub(super) enum Unknown {
    Type {
        has_arguments: bool,
    },
    Macro,
    /// The specifiers end before it.
    Declared,
}

pub(super) fn unknown_name(
    p: &Parser<'_>,
    names: &Names<'_>,
    has_type: bool,
    within: Within,
) -> Unknown {
    let may_be_macro = names.is_incomplete() || looks_like_macro(p.nth_text(0));
    let after = if may_be_macro { after_macro(p, 0) } else { 1 };
    let (next, has_arguments) = (p.nth(after), after > 1);
    if has_type {
        // `int WINAPI main(void)`, and not `int count UNUSED;`
        let precedes_name = next == Name
            && (p.nth(after + 1) == LParen || looks_like_macro(p.nth_text(0)))
            && !looks_like_macro(p.nth_text(after));
        let is_macro = may_be_macro && !has_arguments && (precedes_name || next == Star);
        // `void printf_like(1, 2) log(...)`, since no parameter starts with a number.
        let is_attribute = has_arguments && p.nth(2) == Number && next == Name;
        return if is_macro || is_attribute { Unknown::Macro } else { Unknown::Declared };
    }
    let is_old_style = has_arguments && !looks_like_macro(p.nth_text(0));
    let precedes_type = TYPES.contains(&next)
        || next == StorageClass
        || (is_typedef(p, names, after)
            && matches!(p.nth(after + 1), Name | Star | Qualifier | LParen))
        || (may_be_macro && precedes_unknown_type(p, after));
    let is_abstract = matches!(within, Within::Parameters | Within::TypeName) && !has_arguments;
    let precedes_declarator = matches!(next, Name | Star | Qualifier | AttributeKeyword)
        || (next == LParen && p.nth(after + 1) == Star);
    if names.is_incomplete() && !has_arguments && ends_a_macro_block(p) {
        Unknown::Macro
    } else if is_old_style {
        // `list_of(node) nodes;`
        let name = after_stars(p, after);
        if p.nth(name) == Name
            && matches!(p.nth(name + 1), Semi | Comma | LBracket | Eq)
            && !looks_like_macro(p.nth_text(name))
        {
            Unknown::Type { has_arguments }
        } else if next == LParen || (p.nth(2) == Star && next == LBracket) {
            Unknown::Type { has_arguments: false }
        } else {
            Unknown::Declared
        }
    } else if precedes_type {
        Unknown::Macro
    } else if precedes_declarator || is_abstract || within == Within::Members {
        Unknown::Type { has_arguments }
    } else if has_arguments && matches!(next, LParen) {
        Unknown::Type { has_arguments: false }
    } else {
        Unknown::Declared
    }
}

/// Whether a macro stands here on a line of its own, with another on the next: `TEST_END` before `TEST(next)`.
fn ends_a_macro_block(p: &Parser<'_>) -> bool {
    let is_macro = |n| p.nth(n) == Name && p.nth_starts_line(n) && looks_like_macro(p.nth_text(n));
    is_macro(0) && is_macro(1) && !matches!(p.nth(2), Semi | Comma | LBracket | Eq)
}

/// `API const char *name`, `API handle_t open(void)`
fn precedes_unknown_type(p: &Parser<'_>, n: usize) -> bool {
    let first = (n..).find(|&it| p.nth(it) != Qualifier).unwrap_or(n);
    let is_unknown_type = p.nth(first) == Name
        && match p.nth(first + 1) {
            Name => !looks_like_macro(p.nth_text(first + 1)) || p.nth(first + 2) == Name,
            // No function returns a function, so `API handle_t (open)(void)` has the name in parentheses.
            LParen => {
                p.nth(after_macro(p, first)) == LParen && !looks_like_macro(p.nth_text(first))
            }
            other => matches!(other, Star | Qualifier) || TYPES.contains(&other),
        };
    is_unknown_type || TYPES.contains(&p.nth(first))
}

/// `int f(void) NO_RETURN;`
pub(super) fn is_trailing_macro(p: &Parser<'_>, names: &Names<'_>) -> bool {
    let is_shaped = || {
        looks_like_macro(p.nth_text(0))
            && match p.nth(after_macro(p, 0)) {
                Semi | Comma | Eq | RParen | LBrace | FunctionBody | AttributeKeyword => true,
                Name => looks_like_macro(p.nth_text(after_macro(p, 0))) && !p.at_line_start(),
                _ => false,
            }
    };
    p.at(Name) && is_shaped() && names.is_undeclared(p.nth_text(0))
}

/// By custom, a macro's name has no small letter or starts with two underscores.
pub(crate) fn looks_like_macro(name: &str) -> bool {
    name.starts_with("__") || (name.len() > 1 && !name.bytes().any(|it| it.is_ascii_lowercase()))
}

/// Whether a statement starts here, outside every function.
pub(super) fn starts_stray_statement(p: &Parser<'_>, names: &Names<'_>) -> bool {
    match (p.current(), p.nth(1)) {
        (LBrace | FunctionBody | PlusPlus | MinusMinus | Star, _) => true,
        (Name, _) if is_typedef(p, names, 0) => false,
        (Name, Name | Star | Semi | Comma | Eof) => false,
        (Name, LParen) => {
            let is_whole = p.nth(after_macro(p, 0)) == Semi && !names.is_incomplete();
            is_whole
                && !starts_specifiers(p, names, 2)
                && (p.nth(2) != RParen || !names.is_undeclared(p.nth_text(0)))
        }
        (Name, next) => !SPECIFIERS.contains(&next) && next != AssertionKeyword,
        _ => starts_with_keyword(p),
    }
}
