//! Jzero's tokens: fewer than Java's, and with fewer spellings.

use scopewell_frontend::syntax::{SyntaxError, SyntaxKind, SyntaxToken, ast::AstNode};

use super::error;
use crate::generated::{
    Kind::{self, *},
    ast,
};

pub(super) fn offence(token: &SyntaxToken<Kind>) -> Option<SyntaxError> {
    let text = token.text();
    let is_made_of =
        |others: &str| text.chars().all(|it| it.is_ascii_digit() || others.contains(it));
    let message = match token.kind() {
        Name if !text.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_') => {
            "a name in Jzero has only ASCII letters, digits and `_`".into()
        }
        Name if matches!(text, "bool" | "string") && !is_whole_type(token) => {
            format!("`{text}` is a reserved word in Jzero")
        }
        Integer if !is_made_of("") => "an integer in Jzero has only digits".into(),
        Integer if !is_in_range(token) => "this number is too large for an `int`".into(),
        Float if !is_made_of(".eE+-") => "a `double` in Jzero has no suffix, `_` or `0x`".into(),
        Character => "Jzero has no character literals".into(),
        TextBlock => "Jzero has no text blocks".into(),
        PlusPlus => "Jzero has no `++`; write `+= 1`".into(),
        MinusMinus => "Jzero has no `--`; write `-= 1`".into(),
        kind if !is_in_jzero(kind) => format!("Jzero has no {}", kind.describe()),
        _ => return None,
    };
    Some(error(token, message))
}

fn is_in_jzero(kind: Kind) -> bool {
    // `var` is a name to Jzero.
    matches!(kind, Name | VarKw | Integer | Float | String | TrueKw | FalseKw | NullKw)
        || matches!(kind, PublicKw | StaticKw | ClassKw | VoidKw | IntKw | DoubleKw | BooleanKw)
        || matches!(kind, IfKw | ElseKw | WhileKw | ForKw | BreakKw | ReturnKw | NewKw)
        || matches!(kind, LParen | RParen | LBrace | RBrace | LBracket | RBracket)
        || matches!(kind, Semi | Comma | Dot | Eq | PlusEq | MinusEq | Bang | AmpAmp | PipePipe)
        || matches!(kind, EqEq | BangEq | Lt | LtEq | Gt | GtEq)
        || matches!(kind, Plus | Minus | Star | Slash | Percent)
}

/// Whether the name is all of a type, and not the class of a `new C(…)`.
fn is_whole_type(name: &SyntaxToken<Kind>) -> bool {
    let ty = name.parent_ancestors().nth(1).and_then(ast::ClassType::cast);
    ty.is_some_and(|ty| {
        ty.segments().nth(1).is_none() && ty.syntax().parent().is_none_or(|it| it.kind() != NewExpr)
    })
}

/// JLS 3.10.1: an octal literal may fill all 32 bits, and 2³¹ may stand only after a minus sign.
fn is_in_range(digits: &SyntaxToken<Kind>) -> bool {
    if digits.text().starts_with('0') {
        return u32::from_str_radix(digits.text(), 8).is_ok();
    }
    let prefix = digits.parent_ancestors().nth(1).and_then(ast::PrefixExpr::cast);
    let is_negated = prefix.and_then(|it| it.operator()).is_some_and(|it| it.kind() == Minus);
    digits
        .text()
        .parse::<i64>()
        .is_ok_and(|it| i32::try_from(if is_negated { -it } else { it }).is_ok())
}
