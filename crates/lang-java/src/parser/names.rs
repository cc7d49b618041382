//! Names, and the words that cannot be one in certain places (JLS 3.8 and 3.9).

use super::{Parser, forbid_token, word};
use crate::{generated::Kind::*, lexer::identifier};

const UNDERSCORE: &str = "`_` is a keyword; it can only stand for the name of a local variable, \
                          of a pattern's variable, or of the parameter of a lambda or a `catch`";

pub(super) fn at_underscore(p: &Parser<'_>) -> bool {
    let text = p.nth_text(0);
    text.starts_with(['_', '\\']) && identifier(text) == "_"
}

/// Moves past a name, which `_` is not, or reports that there is none.
pub(super) fn name(p: &mut Parser<'_>) -> bool {
    if at_underscore(p) {
        forbid_token(p, UNDERSCORE);
    }
    p.expect(Name)
}

/// The name that a class or a type parameter is declared with.
pub(super) fn type_name(p: &mut Parser<'_>) {
    if at_restricted_name(p) {
        forbid_token(p, &format!("a type cannot be named `{}`", identifier(p.nth_text(0))));
    }
    name(p);
}

/// Reports the current token if it is meant as all of a type, and no type can have that name.
pub(super) fn check_simple_type(p: &mut Parser<'_>) {
    if !at_restricted_name(p) {
        return;
    }
    let message = match word(p, 0) {
        VarKw if p.nth(1) == LBracket => "`var` cannot be the element type of an array".to_owned(),
        VarKw => "`var` is not allowed here; write the type".to_owned(),
        _ => format!("`{}` cannot be the name of a type", identifier(p.nth_text(0))),
    };
    forbid_token(p, &message);
}

fn at_restricted_name(p: &Parser<'_>) -> bool {
    // Nearly every type starts with a capital, and is passed at once.
    !p.nth_text(0).starts_with(|it: char| it.is_ascii_uppercase())
        && matches!(word(p, 0), VarKw | YieldKw | RecordKw | SealedKw | PermitsKw)
}

// java.util.List
pub(super) fn qualified_name(p: &mut Parser<'_>) {
    p.node(QualifiedName, |p| {
        name(p);
        while p.at(Dot) && p.nth(1) != Star {
            p.bump();
            name(p);
        }
    });
}
