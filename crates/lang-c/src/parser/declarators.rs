//! Declarators, which wrap a name in pointers, arrays and parameter lists.

use scopewell_frontend::syntax::TextRange;

use super::{
    Names, Parser,
    annotations::{attributes, trailing_annotations, unknown_macro},
    bracketed,
    declarations::Within,
    expressions::assignment,
    guesses::{is_typedef, looks_like_macro, starts_specifiers, starts_standard_attribute},
    names::Enclosure,
    restrictions::{forbid_any, forbid_here},
    specifiers::specifiers,
};
use crate::generated::Kind::*;

/// What a declarator declares.
#[derive(Default)]
pub(super) struct Shape {
    pub(super) name: Option<Box<str>>,
    pub(super) name_range: Option<TextRange>,
    pub(super) asm_label: Option<TextRange>,
    /// The first `*` that stands for the length of an array.
    unspecified_length: Option<TextRange>,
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
    /// The first `*` that stands for the length of an array among them.
    pub(super) unspecified_length: Option<TextRange>,
}

// *const (*handlers[4])(int)
pub(super) fn declarator(p: &mut Parser<'_>, names: &Names<'_>, within: Within) -> Shape {
    layer(p, names, within, false)
}

/// Only in parentheses may it start with `^`, which points to a block as `*` does to a function.
fn layer(p: &mut Parser<'_>, names: &Names<'_>, within: Within, is_inner: bool) -> Shape {
    let is_block = is_inner && p.at(Caret);
    if is_block {
        check_blocks(p, names);
    }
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
            shape.name_range = Some(p.current_range());
            p.bump();
        } else if p.at(LParen) && (!may_be_abstract || holds_declarator(p, names, within)) {
            bracketed(p, RParen, |p| shape = layer(p, names, within, true));
        } else if !may_be_abstract {
            p.expected("a name");
        }
        while suffix(p, names, within, &mut shape) {
            shape.is_derived = true;
        }
        shape.is_derived |= is_pointer;
        shape
    })
}

/// Forbids the `^` at hand if the compiler has no blocks.
pub(super) fn check_blocks(p: &mut Parser<'_>, names: &Names<'_>) {
    if names.dialect.lacks_blocks && !names.is_incomplete() {
        forbid_here(p, "blocks need clang with `-fblocks`");
    }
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

/// Returns whether there is one.
fn suffix(p: &mut Parser<'_>, names: &Names<'_>, within: Within, shape: &mut Shape) -> bool {
    if starts_standard_attribute(p, 0) {
        attributes(p, names);
    }
    match p.current() {
        LBracket => {
            p.node(Dimension, |p| bracketed(p, RBracket, |p| dimension(p, names, within, shape)))
        }
        LParen => p.node(ParamList, |p| {
            bracketed(p, RParen, |p| {
                let enclosure = Enclosure { has_parameter_list: true, ..names.enclosure() };
                let found = names.enclosed(enclosure, || names.scope(|| parameters(p, names)));
                if !shape.is_derived {
                    shape.parameters = Some(found);
                }
            })
        }),
        _ => return false,
    }
    true
}

// [static const n + 1]  [*]
fn dimension(p: &mut Parser<'_>, names: &Names<'_>, within: Within, shape: &mut Shape) {
    let is_parameter = matches!(within, Within::Parameters | Within::OldStyleParameters);
    if p.at_any(&[Qualifier, StorageClass]) && (!is_parameter || shape.is_derived) {
        forbid_here(p, "only the first brackets of a parameter can hold `static` or a qualifier");
    }
    let mut static_word = None;
    while p.at_any(&[Qualifier, StorageClass, AttributeKeyword]) {
        if p.at(AttributeKeyword) {
            attributes(p, names);
            continue;
        } else if p.at(StorageClass)
            && (p.nth_text(0) != "static" || static_word.replace(p.current_range()).is_some())
        {
            forbid_here(p, "brackets can hold only qualifiers and one `static` before the length");
        }
        p.bump();
    }
    if p.at(Star) && p.nth(1) == RBracket {
        if !names.enclosure().has_parameter_list {
            forbid_here(p, "`[*]` is allowed only among the parameters of a prototype");
        }
        shape.unspecified_length.get_or_insert(p.current_range());
        p.bump();
    } else if !p.at(RBracket) {
        return assignment(p, names);
    }
    forbid_any(p, static_word, "`static` needs a length after it");
}

fn parameters(p: &mut Parser<'_>, names: &Names<'_>) -> Parameters {
    let is_bare_name = |n| p.nth(n) == Name && !is_typedef(p, names, n);
    let end =
        (0..).step_by(2).find(|&n| !is_bare_name(n) || p.nth(n + 1) != Comma).unwrap_or_default();
    let mut parameters = Parameters {
        are_untyped: is_bare_name(end) && p.nth(end + 1) == RParen,
        ..Parameters::default()
    };
    if p.at(DotDotDot) && !may_have_lone_ellipsis(p, names) {
        forbid_here(p, "before C23, `...` needs a parameter before it");
    }
    p.separated_until(Comma, RParen, |p| {
        if parameters.are_untyped {
            parameters.names.push(p.nth_text(0).into());
            p.bump();
        } else if p.at(DotDotDot) {
            if p.nth(1) == Comma {
                forbid_here(p, "`...` must come after all the parameters");
            }
            p.bump();
        } else if let Some(Shape { name, unspecified_length, .. }) = parameter(p, names) {
            parameters.names.extend(name);
            parameters.unspecified_length = parameters.unspecified_length.or(unspecified_length);
        }
    });
    parameters
}

/// clang allows it in a function that is `overloadable`, which may be said before or after.
fn may_have_lone_ellipsis(p: &Parser<'_>, names: &Names<'_>) -> bool {
    const FARTHEST: usize = 64;
    let mut rest = (0..FARTHEST).take_while(|&n| !matches!(p.nth(n), Semi | LBrace | FunctionBody));
    names.dialect.is_c23()
        || names.is_incomplete()
        || names.has_overloads.get()
        || rest.any(|n| p.nth_text(n).trim_matches('_') == "overloadable")
}

fn parameter(p: &mut Parser<'_>, names: &Names<'_>) -> Option<Shape> {
    if !p.at(Name) && !starts_specifiers(p, names, 0) {
        p.expected("a parameter");
        return None;
    }
    let shape = p.node(Param, |p| {
        specifiers(p, names, Within::Parameters);
        let shape = declarator(p, names, Within::Parameters);
        let asm_label = trailing_annotations(p, names);
        forbid_any(p, asm_label, "a parameter cannot have an `asm` label");
        shape
    });
    if let Some(name) = &shape.name {
        names.declare(name, false);
    }
    Some(shape)
}

// unsigned (*)[3]
pub(super) fn type_name(p: &mut Parser<'_>, names: &Names<'_>) {
    p.node(TypeName, |p| {
        let specified = specifiers(p, names, Within::TypeName);
        if specified.is_empty {
            p.expected("a type");
        }
        if !p.at(Name) {
            declarator(p, names, Within::TypeName);
        }
        specified.storage.check_type_name(p, names);
    });
}
