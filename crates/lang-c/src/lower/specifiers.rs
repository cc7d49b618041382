//! The type and the storage class that a declaration's declarators share.

use scopewell_frontend::{
    hir::{Access, Builder, Modifiers, TypeId, WrittenType},
    syntax::{Ranged, ast::AstNode, with_stack},
};

use super::{declarators::type_name, expressions::expr, tags};
use crate::{
    generated::{Kind, ast},
    types::primitives::{self, BIT_PRECISE},
    vocabulary::lookup,
};

#[derive(Clone, Copy)]
pub(super) struct Specified {
    pub(super) ty: TypeId,
    pub(super) modifiers: Modifiers,
    pub(super) is_typedef: bool,
    pub(super) is_inline: bool,
    /// Whether the initializer gives the type.
    pub(super) is_inferred: bool,
}

/// What the specifiers are followed by.
#[derive(Clone, Copy, Default)]
pub(super) enum Sequel<'a> {
    #[default]
    Declarators,
    /// A typedef name, after which an untagged type can be called.
    Alias(&'a str),
    /// Only a semicolon, as in `struct node;`.
    Nothing,
}

pub(super) fn specifiers(
    b: &mut Builder<'_>,
    syntax: Option<ast::Specifiers>,
    sequel: Sequel<'_>,
    whole: impl Ranged,
) -> Specified {
    let words: Vec<_> =
        syntax.iter().flat_map(|it| it.storage_classs().chain(it.qualifiers())).collect();
    let has = |word: &str| words.iter().any(|it| it.text().trim_matches('_') == word);
    let mut modifiers = Modifiers::empty();
    modifiers.set(Modifiers::STATIC, has("static"));
    modifiers.set(Modifiers::EXTERN, has("extern"));
    modifiers.set(Modifiers::CONST, has("const") || has("constexpr"));
    modifiers.set(Modifiers::NO_RETURN, has("Noreturn"));
    syntax.iter().flat_map(ast::Specifiers::annotations).for_each(|it| annotation(b, it));
    let keywords: Vec<_> = syntax.iter().flat_map(ast::Specifiers::type_keywords).collect();
    let keywords: Vec<_> = keywords.iter().map(|it| it.text().trim_matches('_')).collect();
    let given = syntax
        .iter()
        .flat_map(ast::Specifiers::type_specifiers)
        .map(|it| with_stack(|| specifier(b, it, sequel)))
        .last();
    let is_inferred =
        keywords.contains(&"auto_type") || (has("auto") && keywords.is_empty() && given.is_none());
    let at = syntax.as_ref().map_or(whole.range(), Ranged::range);
    let ty = match given {
        // `_Complex _Float32` is not modelled.
        Some(_) if keywords.iter().any(|it| it.eq_ignore_ascii_case("complex")) => {
            b.primitive(None, at)
        }
        Some(given) => given,
        None => b.primitive(syntax.and_then(|_| primitives::spelled(&keywords)), at),
    };
    Specified { ty, modifiers, is_typedef: has("typedef"), is_inline: has("inline"), is_inferred }
}

fn specifier(b: &mut Builder<'_>, syntax: ast::TypeSpecifier, sequel: Sequel<'_>) -> TypeId {
    match syntax {
        ast::TypeSpecifier::TypedefName(it) => match it.name() {
            Some(name) => b.named_type(None, name),
            None => b.primitive(None, it),
        },
        ast::TypeSpecifier::Record(it) => tags::record(b, &it, sequel),
        ast::TypeSpecifier::Enum(it) => tags::enumeration(b, &it, sequel),
        ast::TypeSpecifier::AtomicType(it) => type_name(b, it.type_name(), &it),
        ast::TypeSpecifier::BitInt(it) => {
            it.expr().map(|width| expr(b, width));
            b.primitive(Some(&BIT_PRECISE), it)
        }
        ast::TypeSpecifier::Typeof(it) => match it.expr().map(|operand| expr(b, operand)) {
            Some(operand) => {
                b.never_evaluate(operand);
                b.ty(WrittenType::Of(operand), it)
            }
            None => type_name(b, it.type_name(), &it),
        },
    }
}

/// Whether a qualifier is among `specifiers` or in `shape`, or a `typeof` that may bring one.
pub(super) fn has_qualifier(
    specifiers: Option<ast::Specifiers>,
    shape: Option<ast::Declarator>,
) -> bool {
    let qualifies = |kind| matches!(kind, Kind::Qualifier | Kind::AtomicType | Kind::Typeof);
    let own = specifiers.into_iter().flat_map(|it| it.syntax().children_with_tokens());
    let layers = std::iter::successors(shape, ast::Declarator::inner);
    own.chain(layers.flat_map(|it| it.syntax().children_with_tokens()))
        .any(|it| qualifies(it.kind()))
}

pub(super) fn annotation(b: &mut Builder<'_>, syntax: ast::Annotation) {
    match syntax {
        ast::Annotation::Attribute(_) => {}
        ast::Annotation::Alignment(it) => {
            it.expr().map(|operand| expr(b, operand));
            it.type_name().map(|ty| type_name(b, Some(ty), &it));
        }
        ast::Annotation::UnknownMacro(it) => unknown_macro(b, it),
    }
}

pub(super) fn unknown_macro(b: &mut Builder<'_>, syntax: ast::UnknownMacro) {
    syntax.name().map(|name| b.reference(name, lookup::MISSING_MACRO, Access::Mention));
}

/// Whether one of `annotations` is an attribute that mentions `word`, with or without underscores.
pub(super) fn has_attribute(
    mut annotations: impl Iterator<Item = ast::Annotation>,
    word: &str,
) -> bool {
    annotations.any(|annotation| {
        let mut tokens =
            annotation.syntax().children_with_tokens().filter_map(|it| it.into_token());
        tokens.any(|it| it.text().trim_matches('_') == word)
    })
}

/// Whether one of a declaration's `annotations` says that a call of what it declares never returns.
pub(super) fn says_no_return(mut annotations: impl Iterator<Item = ast::Annotation>) -> bool {
    annotations.any(|annotation| {
        let mut elements = annotation.syntax().green().children();
        elements.any(|it| {
            it.as_token()
                .is_some_and(|it| matches!(it.text().trim_matches('_'), "noreturn" | "Noreturn"))
        })
    })
}
