//! The parameters of methods, constructors and lambdas, and the components of records.

use scopewell_frontend::syntax::{Marker, TextRange};

use super::{
    Parser,
    delimiters::parenthesized_list,
    forbid_token,
    lookahead::at_parameter_with_modifiers,
    modifiers::{annotations, modifiers},
    names::{at_underscore, name},
    owner::{Outer, Owner},
    recovery::at_unopened_parameters,
    scan::Scan,
    types::{Given, at_dim, at_type, dims, ty, variable_type},
};
use crate::{generated::Kind::*, lexer::identifier};

/// What a list of parameters belongs to. A skimmed member is parsed again without its owner.
#[derive(Clone, Copy)]
pub(super) enum Taker<'t> {
    Method(Option<Owner<'t>>),
    Constructor(Option<Owner<'t>>),
    Record,
    Lambda,
}

// (A this, int n, String... rest)
pub(super) fn parameters(p: &mut Parser<'_>, taker: Taker<'_>) {
    if !p.at(LParen) && !at_unopened_parameters(p) {
        return p.missing("`(`");
    }
    let mut places = 0..;
    p.node(ParamList, |p| {
        parenthesized_list(p, |p| _ = parameter(p, taker, places.next().unwrap_or_default()));
    });
}

// n
// (a, b)
// (final var a, var b)
pub(super) fn lambda_parameters(p: &mut Parser<'_>) {
    const MIXED: &str =
        "a lambda's parameters must all have types, all have `var`, or all have neither";
    p.node(ParamList, |p| {
        if p.at(Name) {
            return p.leaf(Param);
        }
        let (opening, mut first, mut is_mixed) = (p.current_range(), None, false);
        parenthesized_list(p, |p| {
            let given = lambda_parameter(p);
            is_mixed |= *first.get_or_insert(given) != given;
        });
        if is_mixed {
            p.forbid(p.range_since(opening), MIXED);
        }
    });
}

fn lambda_parameter(p: &mut Parser<'_>) -> Given {
    if p.at(Name) && matches!(p.nth(1), Comma | RParen | MinusGt) {
        p.leaf(Param);
        return Given::Omitted;
    }
    parameter(p, Taker::Lambda, 0)
}

// final String @A ... rest
fn parameter(p: &mut Parser<'_>, taker: Taker<'_>, place: usize) -> Given {
    if !at_type(p) && !p.at(FinalKw) && !at_parameter_with_modifiers(p) {
        p.expected("a parameter");
        return Given::Type;
    }
    let (start, keywords) = (p.start(), modifiers(p));
    let given = match taker {
        Taker::Lambda => variable_type(p),
        _ => {
            ty(p);
            Given::Type
        }
    };
    if at_receiver(p) {
        keywords.allow_only(p, &[], "a receiver parameter");
        receiver(p, start, taker, place);
        return given;
    }
    let ellipsis = ellipsis(p);
    let is_unnamed = matches!(taker, Taker::Lambda) && at_underscore(p) && p.nth(1) != LBracket;
    _ = if is_unnamed { p.eat(Name) } else { name(p) };
    if at_dim(p) {
        check_brackets(p, taker, given, ellipsis);
        dims(p);
    }
    if let Some(ellipsis) = ellipsis.filter(|_| p.at(Comma)) {
        p.forbid(ellipsis, "only the last parameter can have `...`");
    }
    start.complete(p, Param);
    given
}

// @A ...
fn ellipsis(p: &mut Parser<'_>) -> Option<TextRange> {
    let (is_annotated, first) = (p.at(At), p.current_range());
    annotations(p);
    let range = p.current_range();
    if is_annotated && !p.at(DotDotDot) {
        p.forbid(p.range_since(first), "an annotation must stand before the parameter's type");
    }
    p.eat(DotDotDot).then_some(range)
}

/// Checks the brackets after a parameter's name.
fn check_brackets(p: &mut Parser<'_>, taker: Taker<'_>, given: Given, ellipsis: Option<TextRange>) {
    let message = match taker {
        _ if given == Given::Var => "a parameter that is declared with `var` cannot have brackets",
        _ if ellipsis.is_some() => "a parameter with `...` must have its brackets before that",
        Taker::Record => "a record's component must have its brackets before its name",
        _ => return,
    };
    forbid_token(p, message);
}

fn at_receiver(p: &Parser<'_>) -> bool {
    let mut scan = Scan::bounded(p);
    scan.at(ThisKw) || (scan.qualified_name() && scan.eat(Dot) && scan.at(ThisKw))
}

// Outer.this
fn receiver(p: &mut Parser<'_>, start: Marker, taker: Taker<'_>, place: usize) {
    let (first, mut qualifier) = (p.current_range(), None);
    while p.at(Name) {
        qualifier = Some(p.nth_text(0));
        p.bump();
        p.bump();
    }
    p.bump();
    if place > 0 {
        p.forbid(p.range_since(first), "only the first parameter can be `this`");
    } else if let Some(message) = receiver_fault(taker, qualifier) {
        p.forbid(p.range_since(first), &message);
    }
    start.complete(p, ReceiverParam);
}

/// JLS 8.4. `qualifier` is the name before `.this`.
fn receiver_fault(taker: Taker<'_>, qualifier: Option<&str>) -> Option<std::string::String> {
    let owner = match taker {
        Taker::Lambda => return Some("a lambda has no receiver parameter".into()),
        Taker::Record => return Some("a component cannot be named `this`".into()),
        Taker::Method(owner) => {
            let is_wrong = !owner?.is_named(qualifier?);
            return is_wrong.then(|| "a method's receiver parameter must be named `this`".into());
        }
        Taker::Constructor(owner) => owner?,
    };
    match owner.outer {
        // A later check refuses the parameter, whatever its name.
        Outer::None => None,
        Outer::Named(outer) => (qualifier.map(identifier) != Some(identifier(outer)))
            .then(|| format!("this constructor's receiver parameter must be named `{outer}.this`")),
        Outer::Unknown => qualifier.is_none_or(|it| owner.is_named(it)).then(|| {
            "a constructor's receiver parameter must be named after the class around its own".into()
        }),
    }
}
