//! Written types and type parameters.

use scopewell_frontend::{
    hir::{
        Access, Builder, DeclId, EdgeTarget, Ident, Lookup, Modifiers, ScopeKind, TypeId, UseId,
        WrittenType,
    },
    syntax::{Ranged, with_stack},
};

use super::{
    annotations::{annotation, annotations},
    ident, spelling,
};
use crate::{
    generated::{Kind, ast},
    vocabulary::{form, kind, lookup, primitive},
};

/// The most that the virtual machine allows. It also bounds every recursion over a type.
pub(crate) const MOST_DIMENSIONS: usize = 255;

/// `var` has none.
pub(super) fn ty(b: &mut Builder<'_>, syntax: ast::Type) -> Option<TypeId> {
    with_stack(|| match syntax {
        ast::Type::PrimitiveType(it) => {
            it.annotations().for_each(|it| _ = annotation(b, it));
            Some(b.primitive(it.keyword().and_then(|it| primitive::named(spelling(it.kind()))), it))
        }
        ast::Type::ClassType(it) => Some(class_type(b, &it).0),
        ast::Type::ArrayType(it) => {
            let element = required(b, it.element(), &it);
            with_dimensions(b, Some(element), it.dims())
        }
        ast::Type::WildcardType(it) => {
            it.annotations().for_each(|it| _ = annotation(b, it));
            let tag = match it.keyword().map(|keyword| keyword.kind()) {
                None => return Some(own_type(b, form::ANY, [], it)),
                Some(Kind::SuperKw) => form::SUPER,
                Some(_) => form::EXTENDS,
            };
            let bound = required(b, it.bound(), &it);
            Some(own_type(b, tag, [bound], it))
        }
        ast::Type::VarType(_) => None,
    })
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
    tag: &'static str,
    parts: impl Into<Box<[TypeId]>>,
    at: impl Ranged,
) -> TypeId {
    b.ty(WrittenType::Extension { tag, parts: parts.into() }, at)
}

/// What the declaration of a class has for a type.
pub(crate) fn header(
    b: &mut Builder<'_>,
    tag: &'static str,
    parameters: &[DeclId],
    mut supertypes: Vec<TypeId>,
    at: impl Ranged,
) -> TypeId {
    let parameters = declared(b, parameters, &at);
    supertypes.insert(0, own_type(b, form::TYPE_PARAMETERS, parameters, &at));
    own_type(b, tag, supertypes, at)
}

pub(crate) fn with_type_parameters(
    b: &mut Builder<'_>,
    signature: TypeId,
    parameters: &[DeclId],
    at: impl Ranged,
) -> TypeId {
    if parameters.is_empty() {
        return signature;
    }
    let parts = [vec![signature], declared(b, parameters, &at)].concat();
    own_type(b, form::GENERIC_METHOD, parts, at)
}

fn declared(b: &mut Builder<'_>, decls: &[DeclId], at: impl Ranged) -> Vec<TypeId> {
    decls.iter().map(|&decl| b.ty(WrittenType::Declared(decl), &at)).collect()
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
        dimension.annotations().for_each(|it| _ = annotation(b, it));
        ty = ty.map(|element| match count < MOST_DIMENSIONS {
            true => array_of(b, element, dimension),
            false => b.primitive(None, dimension),
        });
    }
    ty
}

pub(super) fn of_parameter(b: &mut Builder<'_>, parameter: &ast::Param) -> Option<TypeId> {
    annotations(b, parameter.modifiers());
    let mut base = parameter.ty().and_then(|it| ty(b, it));
    parameter.annotations().for_each(|it| _ = annotation(b, it));
    if let Some(ellipsis) = parameter.ellipsis() {
        base = base.map(|element| array_of(b, element, ellipsis));
    }
    with_dimensions(b, base, parameter.dims())
}

pub(super) fn of_parameter_or_missing(b: &mut Builder<'_>, parameter: &ast::Param) -> TypeId {
    of_parameter(b, parameter).unwrap_or_else(|| b.primitive(None, parameter))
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
    b.scope(ScopeKind::new("type parameter"), covered, |b| {
        let declared: Vec<_> =
            parameters.type_params().filter_map(|it| type_parameter(b, &it)).collect();
        content(b, &declared);
    });
}

fn type_parameter(b: &mut Builder<'_>, parameter: &ast::TypeParam) -> Option<DeclId> {
    parameter.annotations().for_each(|it| _ = annotation(b, it));
    let decl = parameter.name().map(|name| b.declare(kind::TYPE_PARAMETER, ident(name), None));
    let bounds = list(b, parameter.bounds());
    let bounds = own_type(b, form::ALL_OF, bounds, parameter);
    b.item_of(decl?);
    b.set_type(decl?, bounds);
    decl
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
    while let Some(part) = segments.next() {
        part.annotations().for_each(|it| _ = annotation(b, it));
        let Some(name) = part.name() else { return (b.primitive(None, class), None) };
        let is_last = segments.peek().is_none();
        let name = *path.insert(segment(b, path, ident(name), is_last));
        // The parts before the first type arguments only qualify the name.
        if is_last || so_far.is_some() || part.type_arg_list().is_some() {
            let named = b.ty(WrittenType::Named { keyword: None, name }, class);
            let inner =
                so_far.map_or(named, |outer| own_type(b, form::INNER, [outer, named], class));
            so_far = Some(with_arguments(b, inner, part.type_arg_list()));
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
