//! Types, type arguments and type parameters.

use scopewell_frontend::syntax::{Brackets, Marker};

use super::{
    Parser, delimiters::close, eat_word, lookahead::after_annotations, modifiers::annotations,
    recovery::at_listed_type, scan::Scan, word,
};
use crate::{
    generated::Kind::{self, *},
    lower::types::MOST_DIMENSIONS,
};

const IN_ANGLES: Brackets<Kind> = Brackets { open: &[Lt], close: &[Gt], stop: &[Semi] };

/// `void` counts, so that it is the checker that says where it may stand.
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
    let start = p.start();
    if element_type(p, type_arguments) && at_dim(p) {
        dims(p);
        start.complete(p, ArrayType);
    }
}

// var
pub(super) fn variable_type(p: &mut Parser<'_>) {
    if p.nth(1) == Name && word(p, 0) == VarKw {
        p.node(VarType, |p| p.bump_as(VarKw));
    } else {
        ty(p);
    }
}

// ArrayList<>
pub(super) fn created_type(p: &mut Parser<'_>) {
    element_type(p, |p| {
        if p.nth(1) != Gt {
            return type_arguments(p);
        }
        p.node(TypeArgList, |p| _ = p.eat(Lt) && p.eat(Gt));
    });
}

/// Parses a type that is not an array, and says whether there was one.
fn element_type(p: &mut Parser<'_>, arguments: fn(&mut Parser<'_>)) -> bool {
    let start = p.start();
    annotations(p);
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
fn class_type(p: &mut Parser<'_>, start: Marker, arguments: fn(&mut Parser<'_>)) {
    let mut segment = start;
    loop {
        if p.expect(Name) && p.at(Lt) {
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
    let mut count = 0;
    while at_dim(p) {
        if count == MOST_DIMENSIONS {
            p.past_limit(&format!("an array has at most {MOST_DIMENSIONS} dimensions"));
        }
        count += 1;
        p.node(Dim, |p| {
            annotations(p);
            brackets(p);
        });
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
    p.expect(Name);
    if p.eat(ExtendsKw) {
        p.separated(Amp, ty);
    }
}

// implements A, B
pub(super) fn type_clause(p: &mut Parser<'_>, keyword: Kind, clause: Kind) {
    let start = p.start();
    if eat_word(p, keyword) {
        p.separated(Comma, ty);
        if at_listed_type(p) {
            p.missing("`,`");
            p.separated(Comma, ty);
        }
        start.complete(p, clause);
    }
}
