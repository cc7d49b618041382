//! Declarators and local variables.

use super::{
    Parser,
    expressions::expression,
    forbid_token,
    lookahead::at_variable_name,
    modifiers::modifiers,
    names::{at_underscore, name},
    primaries::array_init,
    types::{Given, at_dim, dims, variable_type},
};
use crate::generated::Kind::*;

/// What a declaration of variables is a part of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Home {
    Class,
    Block,
    /// Of either kind, since only the token after the declaration tells which.
    Loop,
    Resources,
}

// final var a = 1
pub(super) fn local_variable(p: &mut Parser<'_>, home: Home) {
    p.node(LocalVarDecl, |p| {
        modifiers(p);
        let ty = variable_type(p);
        declarators(p, home, ty);
    });
}

// a, b[] = { 1 }
pub(super) fn declarators(p: &mut Parser<'_>, home: Home, ty: Given) {
    let mut place = 0;
    p.separated(Comma, |p| {
        if !at_variable_name(p) && !p.at(Eq) {
            return p.missing("a name");
        }
        let first = p.current_range();
        p.node(Declarator, |p| declarator(p, home, ty));
        place += 1;
        let message = match home {
            _ if place != 2 => return,
            _ if ty == Given::Var => "`var` declares only one variable at a time",
            Home::Resources => "a resource declares one variable; a `;` starts the next",
            Home::Loop if p.at(Colon) => "this loop can have only one variable",
            _ => return,
        };
        p.forbid(first, message);
    });
}

fn declarator(p: &mut Parser<'_>, home: Home, ty: Given) {
    let first = p.current_range();
    let is_unnamed = home != Home::Class && at_underscore(p);
    _ = if is_unnamed { p.eat(Name) } else { name(p) };
    if ty == Given::Var && at_dim(p) {
        forbid_token(p, "a variable that is declared with `var` cannot have brackets");
    } else if is_unnamed && at_dim(p) {
        forbid_token(p, "`_` cannot have brackets; write them after the type");
    }
    dims(p);
    if p.eat(Eq) {
        p.node(Initializer, initializer);
        if home == Home::Loop && p.at(Colon) {
            p.forbid(first, "this variable gets its values from the loop, and has no initializer");
        }
    } else if p.at_any(&[Semi, Comma, RParen]) {
        let message = match home {
            Home::Resources => "a resource needs a value",
            _ if is_unnamed => "`_` cannot be assigned later, so it needs a value",
            _ => return,
        };
        p.forbid(first, message);
    }
}

// { { 1 }, { 2 } }
pub(super) fn initializer(p: &mut Parser<'_>) {
    if p.at(LBrace) { array_init(p, initializer) } else { expression(p) }
}
