//! `new`, of an object or an array (JLS 15.9 and 15.10.1).

use scopewell_frontend::syntax::TextRange;

use super::{
    Parser,
    classes::class_body,
    delimiters::bracketed,
    expressions::expression,
    forbid_token,
    lookahead::after_annotations,
    owner::Owner,
    primaries::{arguments, array_init},
    types::{at_dim, call_type_arguments, each_dim, element_type, is_primitive, type_arguments},
    variables::initializer,
};
use crate::generated::Kind::{self, *};

// new <T> Box<>(a) {}
// new int[n][]
pub(super) fn creation(p: &mut Parser<'_>) -> Kind {
    let start = p.start();
    p.bump();
    let of_constructor = p.at(Lt).then(|| p.current_range());
    call_type_arguments(p);
    let primitive = is_primitive(after_annotations(p)[0]).then(|| p.current_range());
    let diamond = created_type(p);
    let kind = if at_dim(p) { NewArrayExpr } else { NewExpr };
    if kind == NewArrayExpr {
        if let Some(diamond) = diamond {
            p.forbid(diamond, "an array cannot be created with `<>`");
        } else if let Some(opening) = of_constructor {
            p.forbid(opening, "an array has no constructor to take these type arguments");
        }
        array_shape(p);
    } else {
        if let Some(primitive) = primitive.filter(|_| p.at(LParen)) {
            p.forbid(primitive, "a primitive type has no constructor; an array needs brackets");
        }
        arguments(p);
        if p.at(LBrace) {
            class_body(p, Owner::ANONYMOUS);
        }
    }
    start.complete(p, kind);
    kind
}

// new Inner()
/// What follows `outer.`.
pub(super) fn inner_creation(p: &mut Parser<'_>) {
    let keyword = p.current_range();
    if p.nth(1) == Name && p.nth(2) == Dot {
        let name = p.peek(1, Parser::current_range);
        p.forbid(name, "after `.new`, the class is named by its simple name");
    }
    if creation(p) == NewArrayExpr {
        p.forbid(keyword, "an array has no outer instance");
    }
}

// ArrayList<>
/// Gives the place of the `<>`, if there is one.
fn created_type(p: &mut Parser<'_>) -> Option<TextRange> {
    let mut diamond = None;
    element_type(p, |p| {
        if p.nth(1) != Gt {
            return type_arguments(p);
        }
        let opening = p.current_range();
        p.node(TypeArgList, |p| _ = p.eat(Lt) && p.eat(Gt));
        diamond = Some(p.range_since(opening));
        if p.at(Dot) {
            p.forbid(p.range_since(opening), "only the class that is created can have `<>`");
        }
    });
    diamond
}

// [n][]
// [] { 1, 2 }
fn array_shape(p: &mut Parser<'_>) {
    let (mut has_size, mut follows_empty) = (false, false);
    each_dim(p, |p| {
        bracketed(p, |p| {
            let is_empty = p.at(RBracket);
            if !is_empty {
                if follows_empty {
                    forbid_token(p, "a size cannot follow a dimension that has none");
                }
                has_size = true;
                expression(p);
            }
            follows_empty = is_empty;
        });
    });
    if p.at(LBrace) {
        if has_size {
            p.misplaced("an array with a size cannot have an initializer");
        }
        array_init(p, initializer);
    } else if !has_size {
        p.missing("an array initializer");
    }
}
