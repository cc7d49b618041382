//! Types, type arguments and type parameters.

use scopewell_frontend::syntax::{Brackets, Marker};

use super::{
    Parser,
    delimiters::close,
    eat_word, forbid_token,
    lookahead::after_annotations,
    modifiers::annotations,
    names::{check_simple_type, name, type_name},
    recovery::at_listed_type,
    scan::Scan,
    word,
};
use crate::generated::Kind::{self, *};

const IN_ANGLES: Brackets<Kind> = Brackets { open: &[Lt], close: &[Gt], stop: &[Semi] };

/// What stands where a type may.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Given {
    Type,
    Var,
    Void,
    /// Nothing, as before a parameter of a lambda.
    Omitted,
}

/// `void` counts, so that it parses where it is forbidden too.
pub(super) fn is_primitive(kind: Kind) -> bool {
    matches!(
        kind,
        BooleanKw | ByteKw | ShortKw | IntKw | LongKw | CharKw | FloatKw | DoubleKw | VoidKw
    )
}

pub(super) fn at_type(p: &Parser<'_>) -> bool {
    p.at(Name) || p.at(At) || is_primitive(p.current())
}

// @A java.util.List<int[]> @B []
pub(super) fn ty(p: &mut Parser<'_>) {
    if p.at(Name) && !matches!(p.nth(1), Dot | Lt) {
        check_simple_type(p);
    }
    let start = p.start();
    if element_type(p, type_arguments) && at_dim(p) {
        dims(p);
        start.complete(p, ArrayType);
    }
}

// var
pub(super) fn variable_type(p: &mut Parser<'_>) -> Given {
    if p.nth(1) == Name && word(p, 0) == VarKw {
        p.node(VarType, |p| p.bump_as(VarKw));
        return Given::Var;
    }
    ty(p);
    Given::Type
}

// void
pub(super) fn type_or_void(p: &mut Parser<'_>) -> Given {
    if p.at(VoidKw) && p.nth(1) != LBracket {
        p.leaf(PrimitiveType);
        return Given::Void;
    }
    ty(p);
    Given::Type
}

// java.io.IOException
pub(super) fn class_name(p: &mut Parser<'_>) {
    let start = p.start();
    let is_there = element_type(p, |p| {
        forbid_token(p, "a class is named without type arguments here");
        type_arguments(p);
    });
    if is_there && at_dim(p) {
        forbid_token(p, "expected a class, found an array");
        dims(p);
        start.complete(p, ArrayType);
    }
}

/// Parses a type that is not an array, and says whether there was one.
pub(super) fn element_type(p: &mut Parser<'_>, arguments: impl FnMut(&mut Parser<'_>)) -> bool {
    let start = p.start();
    annotations(p);
    if p.at(VoidKw) && p.nth(1) == LBracket {
        forbid_token(p, "there are no arrays of `void`");
    } else if p.at(VoidKw) {
        forbid_token(p, "only the result of a method can be `void`");
    }
    if is_primitive(p.current()) {
        p.bump();
        start.complete(p, PrimitiveType);
    } else if p.at(Name) {
        class_type(p, start, arguments);
    } else {
        p.expected("a type");
        return false;
    }
    true
}

// Outer<T>.@A Inner
fn class_type(p: &mut Parser<'_>, start: Marker, mut arguments: impl FnMut(&mut Parser<'_>)) {
    let mut segment = start;
    loop {
        if name(p) && p.at(Lt) {
            arguments(p);
        }
        segment.complete(p, TypeSegment);
        if !p.at(Dot) || p.nth(1) == ClassKw {
            return start.complete(p, ClassType);
        }
        p.bump();
        segment = p.start();
        annotations(p);
    }
}

pub(super) fn at_dim(p: &Parser<'_>) -> bool {
    let answer = Scan::ask(p, |scan| {
        scan.annotations();
        scan.at(LBracket)
    });
    answer.unwrap_or(true)
}

// [] @A []
pub(super) fn dims(p: &mut Parser<'_>) {
    each_dim(p, |p| {
        p.expect(LBracket);
        close(p, RBracket);
    });
}

/// `brackets` parses what follows the annotations of one dimension.
pub(super) fn each_dim(p: &mut Parser<'_>, mut brackets: impl FnMut(&mut Parser<'_>)) {
    while at_dim(p) {
        p.node(Dim, |p| {
            annotations(p);
            brackets(p);
        });
    }
}

/// Those of a method or a constructor, if there are any.
pub(super) fn call_type_arguments(p: &mut Parser<'_>) {
    if p.at(Lt) {
        type_arguments(p);
    }
}

// <K, ? extends V>
pub(super) fn type_arguments(p: &mut Parser<'_>) {
    p.node(TypeArgList, |p| {
        p.bump();
        p.nested(&IN_ANGLES, |p| p.separated(Comma, type_argument));
        p.expect(Gt);
    });
}

// @A ? super T
fn type_argument(p: &mut Parser<'_>) {
    if after_annotations(p)[0] != Question {
        return ty(p);
    }
    p.node(WildcardType, |p| {
        annotations(p);
        p.expect(Question);
        if p.eat_any(&[ExtendsKw, SuperKw]) {
            ty(p);
        }
    });
}

// <K, V extends A & B>
pub(super) fn type_parameters(p: &mut Parser<'_>) {
    if !p.at(Lt) {
        return;
    }
    p.node(TypeParamList, |p| {
        p.bump();
        p.separated(Comma, |p| p.node(TypeParam, type_parameter));
        p.expect(Gt);
    });
}

fn type_parameter(p: &mut Parser<'_>) {
    annotations(p);
    type_name(p);
    if p.eat(ExtendsKw) {
        p.separated(Amp, ty);
    }
}

// implements A, B
pub(super) fn type_clause(
    p: &mut Parser<'_>,
    keyword: Kind,
    clause: Kind,
    mut item: impl FnMut(&mut Parser<'_>),
) {
    let start = p.start();
    if eat_word(p, keyword) {
        p.separated(Comma, &mut item);
        if at_listed_type(p) {
            p.missing("`,`");
            p.separated(Comma, item);
        }
        start.complete(p, clause);
    }
}
