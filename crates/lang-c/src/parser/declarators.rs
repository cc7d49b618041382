//! Declarators, which wrap a name in pointers, arrays and parameter lists.

use super::{
    Names, Parser,
    annotations::{attributes, trailing_annotations, unknown_macro},
    bracketed,
    declarations::Within,
    expressions::assignment,
    guesses::{is_typedef, looks_like_macro, starts_specifiers, starts_standard_attribute},
    specifiers::specifiers,
};
use crate::generated::Kind::*;

/// What a declarator declares.
#[derive(Default)]
pub(super) struct Shape {
    pub(super) name: Option<Box<str>>,
    /// The parameters, if it declares a function.
    pub(super) parameters: Option<Parameters>,
    /// Whether it is anything more than a name.
    is_derived: bool,
}

#[derive(Default)]
pub(super) struct Parameters {
    pub(super) names: Vec<Box<str>>,
    /// Whether they are only names, as in a definition in the style of K&R.
    pub(super) are_untyped: bool,
}

// *const (*handlers[4])(int)
pub(super) fn declarator(p: &mut Parser<'_>, names: &Names<'_>, within: Within) -> Shape {
    layer(p, names, within, false)
}

/// Only in parentheses may it start with `^`, which points to a block as `*` does to a function.
fn layer(p: &mut Parser<'_>, names: &Names<'_>, within: Within, is_inner: bool) -> Shape {
    let is_block = is_inner && p.at(Caret);
    let may_be_abstract = matches!(within, Within::Parameters | Within::TypeName);
    if may_be_abstract && !is_block && !p.at_any(&[Star, LParen, LBracket, Name, AttributeKeyword])
    {
        return Shape::default();
    }
    p.node(Declarator, |p| {
        let is_pointer = is_block && p.eat(Caret);
        let (mut shape, is_pointer) = (Shape::default(), pointers(p, names, is_pointer));
        if p.at(Name) && within != Within::TypeName {
            shape.name = Some(p.nth_text(0).into());
            p.bump();
        } else if p.at(LParen) && (!may_be_abstract || holds_declarator(p, names, within)) {
            bracketed(p, RParen, |p| shape = layer(p, names, within, true));
        } else if !may_be_abstract {
            p.expected("a name");
        }
        while let Some(parameters) = suffix(p, names) {
            if !std::mem::replace(&mut shape.is_derived, true) {
                shape.parameters = parameters;
            }
        }
        shape.is_derived |= is_pointer;
        shape
    })
}

fn pointers(p: &mut Parser<'_>, names: &Names<'_>, mut is_pointer: bool) -> bool {
    loop {
        attributes(p, names);
        let precedes_name =
            || p.nth(1) == Star || (p.nth(1) == Name && !looks_like_macro(p.nth_text(1)));
        if p.at(Name)
            && looks_like_macro(p.nth_text(0))
            && precedes_name()
            && names.is_undeclared(p.nth_text(0))
            && names.is_incomplete()
        {
            unknown_macro(p);
        } else if p.eat(Star) || (is_pointer && p.eat(Qualifier)) {
            is_pointer = true;
        } else {
            return is_pointer;
        }
    }
}

/// Where the name may be left out, whether this `(` holds a declarator and not parameters.
fn holds_declarator(p: &Parser<'_>, names: &Names<'_>, within: Within) -> bool {
    match p.nth(1) {
        Star | Caret | LParen | LBracket | AttributeKeyword => true,
        Name => within == Within::Parameters && !is_typedef(p, names, 1) && p.nth(2) != Name,
        _ => false,
    }
}

/// `None` if there is no suffix, and the parameters if it is a list of them.
fn suffix(p: &mut Parser<'_>, names: &Names<'_>) -> Option<Option<Parameters>> {
    if starts_standard_attribute(p, 0) {
        attributes(p, names);
    }
    let mut found = None;
    match p.current() {
        LBracket => p.node(Dimension, |p| bracketed(p, RBracket, |p| dimension(p, names))),
        LParen => p.node(ParamList, |p| {
            bracketed(p, RParen, |p| found = Some(names.scope(|| parameters(p, names))))
        }),
        _ => return None,
    }
    Some(found)
}

// [static const n + 1]  [*]
fn dimension(p: &mut Parser<'_>, names: &Names<'_>) {
    while p.eat_any(&[Qualifier, StorageClass]) {}
    if p.at(Star) && p.nth(1) == RBracket {
        p.bump();
    } else if !p.at(RBracket) {
        assignment(p, names);
    }
}

fn parameters(p: &mut Parser<'_>, names: &Names<'_>) -> Parameters {
    let is_bare_name = |n| p.nth(n) == Name && !is_typedef(p, names, n);
    let end =
        (0..).step_by(2).find(|&n| !is_bare_name(n) || p.nth(n + 1) != Comma).unwrap_or_default();
    let mut parameters = Parameters {
        names: Vec::new(),
        are_untyped: is_bare_name(end) && p.nth(end + 1) == RParen,
    };
    p.separated_until(Comma, RParen, |p| {
        if parameters.are_untyped {
            parameters.names.push(p.nth_text(0).into());
            p.bump();
        } else if !p.eat(DotDotDot) {
            parameters.names.extend(parameter(p, names));
        }
    });
    parameters
}

fn parameter(p: &mut Parser<'_>, names: &Names<'_>) -> Option<Box<str>> {
    if !p.at(Name) && !starts_specifiers(p, names, 0) {
        p.expected("a parameter");
        return None;
    }
    let name = p.node(Param, |p| {
        specifiers(p, names, Within::Parameters);
        let shape = declarator(p, names, Within::Parameters);
        trailing_annotations(p, names);
        shape.name
    });
    name.inspect(|name| names.declare(name, false))
}

// unsigned (*)[3]
pub(super) fn type_name(p: &mut Parser<'_>, names: &Names<'_>) {
    p.node(TypeName, |p| {
        if specifiers(p, names, Within::TypeName).is_empty {
            p.expected("a type");
        }
        if !p.at(Name) {
            declarator(p, names, Within::TypeName);
        }
    });
}
