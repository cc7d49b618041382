//! Modifiers and annotations.

use scopewell_frontend::syntax::{SyntaxKind, TextRange};
use smallvec::SmallVec;

use super::{
    Parser,
    delimiters::parenthesized_list,
    expressions::expression,
    names::{name, qualified_name},
    primaries::array_init,
    word,
};
use crate::generated::Kind::{self, *};

/// What a declaration starts with. Later checks judge that for each one that has a name.
#[derive(Default)]
pub(super) struct Keywords {
    written: SmallVec<[(Kind, TextRange); 4]>,
    pub(super) first_annotation: Option<TextRange>,
}

impl Keywords {
    pub(super) fn has(&self, keyword: Kind) -> bool {
        self.written.iter().any(|&(kind, _)| kind == keyword)
    }

    /// Reports the first that is not `allowed` on `what`.
    pub(super) fn allow_only(&self, p: &mut Parser<'_>, allowed: &[Kind], what: &str) {
        if let Some(&(kind, range)) = self.written.iter().find(|(kind, _)| !allowed.contains(kind))
        {
            p.forbid(range, &format!("{what} cannot be {}", kind.describe()));
        }
    }
}

/// Whether a reserved word is a modifier when the token after it is `next`.
pub(super) fn is_keyword(kind: Kind, next: Kind) -> bool {
    match kind {
        AbstractKw | FinalKw | StrictfpKw => true,
        SynchronizedKw => next != LParen,
        DefaultKw => !matches!(next, Colon | MinusGt),
        _ => is_for_members(kind),
    }
}

/// Whether no local declaration may have this modifier.
pub(super) fn is_for_members(kind: Kind) -> bool {
    matches!(kind, PublicKw | ProtectedKw | PrivateKw | StaticKw)
        || matches!(kind, NativeKw | TransientKw | VolatileKw)
}

pub(super) fn at_modifier(p: &Parser<'_>) -> bool {
    at_annotation(p) || keyword(p).is_some()
}

// @Deprecated public static
pub(super) fn modifiers(p: &mut Parser<'_>) -> Keywords {
    let mut keywords = Keywords::default();
    if at_modifier(p) {
        p.node(Modifiers, |p| while modifier(p, &mut keywords) {});
    }
    keywords
}

/// Parses a keyword or an annotation if one starts here, and says whether one did.
fn modifier(p: &mut Parser<'_>, keywords: &mut Keywords) -> bool {
    let first = p.current_range();
    if at_annotation(p) {
        annotation(p);
        keywords.first_annotation.get_or_insert(p.range_since(first));
        return true;
    }
    let Some((kind, length)) = keyword(p) else { return false };
    p.bump_joined(length, kind);
    if keywords.has(kind) {
        p.forbid(p.range_since(first), &format!("{} is written twice", kind.describe()));
    } else {
        keywords.written.push((kind, p.range_since(first)));
    }
    true
}

/// The modifier that starts here, and how many tokens the lexer made of it.
fn keyword(p: &Parser<'_>) -> Option<(Kind, usize)> {
    if !p.at(Name) {
        return is_keyword(p.current(), p.nth(1)).then(|| (p.current(), 1));
    }
    if p.nth(1) == Minus {
        let is_one_word = p.nth_touches_next(0) && p.nth_touches_next(1);
        let is_spelled = p.nth_text(0) == "non" && word(p, 2) == SealedKw;
        return (is_one_word && is_spelled).then_some((NonMinusSealedKw, 3));
    }
    let leads_to_class = match (p.nth(1), p.nth(2)) {
        (ClassKw | InterfaceKw | EnumKw | At, _) => true,
        // sealed record R
        // sealed non-sealed
        (Name, next) => matches!(next, Name | Minus | ClassKw | InterfaceKw),
        (first, next) => is_keyword(first, next),
    };
    (leads_to_class && word(p, 0) == SealedKw).then_some((SealedKw, 1))
}

fn at_annotation(p: &Parser<'_>) -> bool {
    p.at(At) && p.nth(1) != InterfaceKw
}

pub(super) fn annotations(p: &mut Parser<'_>) {
    while at_annotation(p) {
        annotation(p);
    }
}

// @Range(from = 1, to = 9)
fn annotation(p: &mut Parser<'_>) {
    p.node(Annotation, |p| {
        p.bump();
        qualified_name(p);
        if p.at(LParen) {
            p.node(AnnotationArgList, arguments);
        }
    });
}

// (from = 1, to = 9)
// (1)
fn arguments(p: &mut Parser<'_>) {
    let (mut count, mut first_unnamed) = (0_usize, None);
    parenthesized_list(p, |p| {
        let (start, first) = (p.start(), p.current_range());
        let is_named = p.at(Name) && p.nth(1) == Eq;
        _ = is_named && name(p) && p.eat(Eq);
        element_value(p);
        start.complete(p, AnnotationArg);
        count += 1;
        first_unnamed = first_unnamed.or((!is_named).then(|| p.range_since(first)));
    });
    if let Some(value) = first_unnamed.filter(|_| count > 1) {
        p.forbid(value, "where an annotation has several values, each is written `name = value`");
    }
}

// { @A, @B }
pub(super) fn element_value(p: &mut Parser<'_>) {
    match p.current() {
        At => p.node(AnnotationExpr, annotation),
        LBrace => array_init(p, element_value),
        _ => expression(p),
    }
}
