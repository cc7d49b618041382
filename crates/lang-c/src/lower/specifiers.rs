//! The type, the storage class and the attributes that a declaration's declarators share.

use scopewell_frontend::{
    hir::{
        Access, AnnotationId, Builder, Carrier, Fact, Modifiers, PrimitiveClass::Integer, TypeId,
        TypeTag, WrittenType,
    },
    syntax::{Ranged, SyntaxKind, ast::AstNode, with_stack},
};

use super::{
    attributes::{attributes, operand},
    declarators::type_name,
    modifiers::{self, QUALIFIERS, qualify},
    tags,
};
use crate::{
    form,
    generated::{Kind, ast},
    typing::primitives::{self, BIT_PRECISE},
    vocabulary::lookup,
};

pub(super) struct Specified {
    pub(super) ty: TypeId,
    /// The storage classes, the function specifiers and the qualifiers of `ty`.
    pub(super) modifiers: Modifiers,
    pub(super) attributes: Vec<AnnotationId>,
    pub(super) is_typedef: bool,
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
    let modifiers = syntax.as_ref().map(|it| modifiers::keywords(it.syntax())).unwrap_or_default();
    let is_typedef = syntax.as_ref().is_some_and(is_typedef);
    let (of_tag, own) = syntax.as_ref().map(split_annotations).unwrap_or_default();
    let attributes = attributes(b, own);
    let keywords: Vec<_> = syntax.iter().flat_map(ast::Specifiers::type_keywords).collect();
    let keywords: Vec<_> = keywords.iter().map(|it| it.text().trim_matches('_')).collect();
    let (mut given, mut of_tag) = (None, of_tag.into_iter());
    for it in syntax.iter().flat_map(ast::Specifiers::type_specifiers) {
        given = Some(with_stack(|| specifier(b, it, &keywords, sequel, &mut of_tag)));
    }
    let is_inferred = keywords.contains(&"auto_type")
        || (modifiers.contains(Modifiers::AUTO) && keywords.is_empty() && given.is_none());
    let at = syntax.as_ref().map_or(whole.range(), Ranged::range);
    let is_complex = keywords.iter().any(|it| it.eq_ignore_ascii_case("complex"));
    let spelled = syntax.as_ref().and_then(|_| primitives::spelled(&keywords));
    let mut ty = given.unwrap_or_else(|| b.primitive(spelled, at));
    if is_complex && (given.is_some() || spelled.is_some_and(|it| it.class() == Integer)) {
        ty = around(b, form::COMPLEX, ty, at);
    }
    if keywords.is_empty() && given.is_none() && syntax.as_ref().is_some_and(has_no_macro) {
        b.fact(Carrier::Type(ty), Fact::Form(form::IMPLICIT_INT));
    }
    qualify(b, ty, modifiers & QUALIFIERS);
    Specified { ty, modifiers, attributes, is_typedef, is_inferred }
}

fn around(b: &mut Builder<'_>, tag: TypeTag, part: TypeId, at: impl Ranged) -> TypeId {
    b.ty(WrittenType::Extension { tag, parts: [part].into() }, at)
}

/// A macro that is not known may stand for the type.
fn has_no_macro(syntax: &ast::Specifiers) -> bool {
    !syntax.annotations().any(|it| matches!(it, ast::Annotation::UnknownMacro(_)))
}

pub(super) fn is_typedef(syntax: &ast::Specifiers) -> bool {
    syntax.storage_classs().any(|it| it.text() == "typedef")
}

/// The annotations of a struct, a union or an enum that are written right after its `}`, and the others.
fn split_annotations(syntax: &ast::Specifiers) -> (Vec<ast::Annotation>, Vec<ast::Annotation>) {
    let (mut of_tag, mut others, mut follows_braces) = (Vec::new(), Vec::new(), false);
    if syntax.annotations().next().is_none() {
        return (of_tag, others);
    }
    for element in syntax.syntax().children_with_tokens().filter(|it| !it.kind().is_trivia()) {
        let node = element.into_node();
        match node.clone().and_then(ast::Annotation::cast) {
            Some(it @ ast::Annotation::Attribute(_)) if follows_braces => of_tag.push(it),
            annotation => {
                others.extend(annotation);
                let last = node.and_then(|it| it.last_child()).map(|it| it.kind());
                follows_braces = matches!(last, Some(Kind::MemberList | Kind::EnumeratorList));
            }
        }
    }
    (of_tag, others)
}

fn specifier(
    b: &mut Builder<'_>,
    syntax: ast::TypeSpecifier,
    keywords: &[&str],
    sequel: Sequel<'_>,
    trailing: impl Iterator<Item = ast::Annotation>,
) -> TypeId {
    match syntax {
        ast::TypeSpecifier::TypedefName(it) => match it.name() {
            Some(name) => b.named_type(None, name),
            None => b.primitive(None, it),
        },
        ast::TypeSpecifier::Record(it) => {
            let ty = tags::record(b, &it, sequel);
            annotate_tag(b, ty, it.annotations().chain(trailing))
        }
        ast::TypeSpecifier::Enum(it) => {
            let ty = tags::enumeration(b, &it, sequel);
            annotate_tag(b, ty, it.annotations().chain(trailing))
        }
        ast::TypeSpecifier::AtomicType(it) => {
            let part = type_name(b, it.type_name(), &it);
            around(b, form::ATOMIC, part, it)
        }
        ast::TypeSpecifier::BitInt(it) => {
            let width = it.expr().map(|width| operand(b, width));
            let is_unsigned = keywords.contains(&"unsigned");
            let ty = b.primitive(Some(BIT_PRECISE[usize::from(is_unsigned)]), it);
            b.facts(Carrier::Type(ty), width.map(Fact::Width));
            ty
        }
        ast::TypeSpecifier::Typeof(it) => type_of(b, &it),
    }
}

fn type_of(b: &mut Builder<'_>, syntax: &ast::Typeof) -> TypeId {
    let ty = match syntax.expr().map(|value| operand(b, value)) {
        Some(value) => {
            b.never_evaluate(value);
            b.ty(WrittenType::Of(value), syntax)
        }
        None => type_name(b, syntax.type_name(), syntax),
    };
    let is_unqualified =
        syntax.syntax().first_token().is_some_and(|it| it.text().contains("unqual"));
    around(b, if is_unqualified { form::UNQUALIFIED } else { form::TYPEOF }, ty, syntax)
}

fn annotate_tag(
    b: &mut Builder<'_>,
    ty: TypeId,
    syntax: impl Iterator<Item = ast::Annotation>,
) -> TypeId {
    let attributes = attributes(b, syntax);
    b.annotate(tags::carrier(b, ty), &attributes);
    tags::close(b, ty);
    ty
}

pub(super) fn unknown_macro(b: &mut Builder<'_>, syntax: ast::UnknownMacro) {
    if let Some(name) = syntax.name() {
        b.reference(name, lookup::MISSING_MACRO, Access::Mention);
    }
}
