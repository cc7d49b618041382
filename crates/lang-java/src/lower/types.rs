//! Written types and type parameters.

use scopewell_frontend::{
    hir::{
        Access, Builder, Carrier, DeclId, EdgeTarget, Fact, Ident, Lookup, Modifiers, ScopeKind,
        TypeId, TypeTag, UseId, WrittenType,
    },
    syntax::{Ranged, with_stack},
};

use super::{
    annotations::{self, on_type},
    ident,
    modifiers::Prefix,
    spelling,
};
use crate::{
    generated::{Kind, ast},
    vocabulary::{form, kind, lookup, primitive},
};

/// The most that the virtual machine allows. It also bounds every recursion over a type.
pub(crate) const MOST_DIMENSIONS: usize = 255;

pub(crate) const TYPE_PARAMETER_SCOPE: ScopeKind = ScopeKind::new("type parameter");

/// `var` has none.
pub(super) fn ty(b: &mut Builder<'_>, syntax: ast::Type) -> Option<TypeId> {
    with_stack(|| match syntax {
        ast::Type::PrimitiveType(it) => {
            let primitive = it.keyword().and_then(|it| primitive::named(spelling(it.kind())));
            Some(on_type(b, it.annotations(), |b| b.primitive(primitive, &it)))
        }
        ast::Type::ClassType(it) => Some(class_type(b, &it).0),
        ast::Type::ArrayType(it) => {
            let element = required(b, it.element(), &it);
            with_dimensions(b, Some(element), it.dims())
        }
        ast::Type::WildcardType(it) => Some(on_type(b, it.annotations(), |b| wildcard(b, &it))),
        ast::Type::VarType(_) => None,
    })
}

fn wildcard(b: &mut Builder<'_>, syntax: &ast::WildcardType) -> TypeId {
    let tag = match syntax.keyword().map(|keyword| keyword.kind()) {
        None => return own_type(b, form::ANY, [], syntax),
        Some(Kind::SuperKw) => form::SUPER,
        Some(_) => form::EXTENDS,
    };
    let bound = required(b, syntax.bound(), syntax);
    own_type(b, tag, [bound], syntax)
}

pub(super) fn required(
    b: &mut Builder<'_>,
    syntax: Option<ast::Type>,
    whole: impl Ranged,
) -> TypeId {
    syntax.and_then(|it| ty(b, it)).unwrap_or_else(|| b.primitive(None, whole))
}

pub(super) fn list(b: &mut Builder<'_>, types: impl Iterator<Item = ast::Type>) -> Vec<TypeId> {
    types.map(|it| required(b, Some(it.clone()), it)).collect()
}

/// Adds one of the [`form`]s.
pub(crate) fn own_type(
    b: &mut Builder<'_>,
    tag: TypeTag,
    parts: impl Into<Box<[TypeId]>>,
    at: impl Ranged,
) -> TypeId {
    b.ty(WrittenType::Extension { tag, parts: parts.into() }, at)
}

/// The type, and where its members are inherited from.
pub(super) fn supertype(
    b: &mut Builder<'_>,
    syntax: Option<ast::Type>,
    whole: impl Ranged,
) -> (TypeId, EdgeTarget) {
    match syntax {
        Some(ast::Type::ClassType(class)) => {
            let (ty, name) = class_type(b, &class);
            (ty, name.map_or(EdgeTarget::Unknown, EdgeTarget::Use))
        }
        other => (required(b, other, whole), EdgeTarget::Unknown),
    }
}

pub(super) fn with_dimensions(
    b: &mut Builder<'_>,
    mut ty: Option<TypeId>,
    dimensions: impl Iterator<Item = ast::Dim>,
) -> Option<TypeId> {
    for (count, dimension) in dimensions.enumerate() {
        let annotations = annotations::each(b, dimension.annotations());
        let Some(element) = ty else { continue };
        let array = match count {
            ..MOST_DIMENSIONS => array_of(b, element, dimension),
            MOST_DIMENSIONS => own_type(b, form::OVERSIZED, [], dimension),
            _ => b.primitive(None, dimension),
        };
        b.annotate(Carrier::Type(array), &annotations);
        ty = Some(array);
    }
    ty
}

/// What a parameter starts with, and its type unless that is left to inference.
pub(super) fn of_parameter(
    b: &mut Builder<'_>,
    parameter: &ast::Param,
) -> (Prefix, Option<TypeId>) {
    let prefix = Prefix::lower(b, parameter.modifiers());
    let mut base = parameter.ty().and_then(|it| ty(b, it));
    let of_ellipsis = annotations::each(b, parameter.annotations());
    if let Some((element, ellipsis)) = base.zip(parameter.ellipsis()) {
        let array = array_of(b, element, ellipsis);
        b.annotate(Carrier::Type(array), &of_ellipsis);
        base = Some(array);
    }
    (prefix, with_dimensions(b, base, parameter.dims()))
}

/// Like [`of_parameter`], where a type must be written.
pub(super) fn in_signature(b: &mut Builder<'_>, parameter: &ast::Param) -> (Prefix, TypeId) {
    let (prefix, ty) = of_parameter(b, parameter);
    (prefix, ty.unwrap_or_else(|| b.primitive(None, parameter)))
}

/// The modifier of a function with these parameters, if the last takes any number of arguments.
pub(super) fn variadic(parameters: Option<&ast::ParamList>) -> Modifiers {
    let ellipsis = parameters.and_then(|it| it.params().last()?.ellipsis());
    ellipsis.map_or(Modifiers::empty(), |_| Modifiers::VARIADIC)
}

pub(super) fn arguments(b: &mut Builder<'_>, arguments: Option<ast::TypeArgList>) -> Vec<TypeId> {
    list(b, arguments.iter().flat_map(ast::TypeArgList::types))
}

/// Lowers `content` in the scope of a declaration's type parameters, if it has any.
pub(super) fn with_parameters(
    b: &mut Builder<'_>,
    parameters: Option<ast::TypeParamList>,
    whole: impl Ranged,
    content: impl FnOnce(&mut Builder<'_>, &[DeclId]),
) {
    let Some(parameters) = parameters else { return content(b, &[]) };
    let covered = parameters.range().cover_offset(whole.range().end());
    b.scope(TYPE_PARAMETER_SCOPE, covered, |b| {
        let declared: Vec<_> =
            parameters.type_params().filter_map(|it| type_parameter(b, &it)).collect();
        content(b, &declared);
    });
}

fn type_parameter(b: &mut Builder<'_>, parameter: &ast::TypeParam) -> Option<DeclId> {
    let annotations = annotations::each(b, parameter.annotations());
    let decl = parameter.name().map(|name| b.declare(kind::TYPE_PARAMETER, ident(name), None));
    let bounds = list(b, parameter.bounds());
    let decl = decl?;
    b.item_of(decl);
    b.extend(decl, parameter);
    b.annotate(decl, &annotations);
    b.facts(decl, bounds.into_iter().map(Fact::Extends));
    Some(decl)
}

/// Adds one part of a type's dotted name.
pub(super) fn segment(
    b: &mut Builder<'_>,
    qualifier: Option<UseId>,
    name: Ident,
    is_last: bool,
) -> UseId {
    let lookup = if is_last { Lookup::Type } else { lookup::TYPE_OR_PACKAGE };
    match qualifier {
        Some(qualifier) => b.qualified(qualifier, name, lookup, Access::Mention),
        None => b.reference(name, lookup, Access::Mention),
    }
}

/// The type, and the last part of its name.
fn class_type(b: &mut Builder<'_>, class: &ast::ClassType) -> (TypeId, Option<UseId>) {
    let (mut segments, mut path, mut so_far) = (class.segments().peekable(), None, None);
    let mut annotations = Vec::new();
    while let Some(part) = segments.next() {
        annotations.extend(annotations::each(b, part.annotations()));
        let Some(name) = part.name() else { return (b.primitive(None, class), None) };
        let is_last = segments.peek().is_none();
        let name = *path.insert(segment(b, path, ident(name), is_last));
        // The parts before the first type arguments only qualify the name.
        if is_last || so_far.is_some() || part.type_arg_list().is_some() {
            let named = b.ty(WrittenType::Named { keyword: None, name }, class);
            let inner =
                so_far.map_or(named, |outer| own_type(b, form::INNER, [outer, named], class));
            let ty = *so_far.insert(with_arguments(b, inner, part.type_arg_list()));
            b.annotate(Carrier::Type(ty), &std::mem::take(&mut annotations));
        }
    }
    (so_far.unwrap_or_else(|| b.primitive(None, class)), path)
}

pub(super) fn with_arguments(
    b: &mut Builder<'_>,
    class: TypeId,
    list: Option<ast::TypeArgList>,
) -> TypeId {
    let Some(list) = list else { return class };
    let parts = [vec![class], arguments(b, Some(list.clone()))].concat();
    own_type(b, form::GENERIC, parts, list)
}

fn array_of(b: &mut Builder<'_>, element: TypeId, at: impl Ranged) -> TypeId {
    b.ty(WrittenType::Array { element, length: None }, at)
}
