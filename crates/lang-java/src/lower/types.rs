//! Written types, type parameters and annotations.

use scopewell_frontend::{
    hir::{
        Access, Builder, DeclId, EdgeTarget, Ident, Lookup, Node, NodeId, Primitive,
        PrimitiveClass, ScopeKind, TypeId, UseId, WrittenType,
    },
    syntax::{Ranged, with_stack},
};

use super::{expressions::expr, ident};
use crate::{
    generated::{Kind, ast},
    vocabulary::{kind, lookup},
};

pub(super) static VOID: Primitive = Primitive::new("void", PrimitiveClass::Void);
static PRIMITIVES: [(Kind, Primitive); 8] = [
    (Kind::BooleanKw, Primitive::new("boolean", PrimitiveClass::Boolean)),
    (Kind::ByteKw, Primitive::new("byte", PrimitiveClass::Integer)),
    (Kind::ShortKw, Primitive::new("short", PrimitiveClass::Integer)),
    (Kind::IntKw, Primitive::new("int", PrimitiveClass::Integer)),
    (Kind::LongKw, Primitive::new("long", PrimitiveClass::Integer)),
    (Kind::CharKw, Primitive::new("char", PrimitiveClass::Integer)),
    (Kind::FloatKw, Primitive::new("float", PrimitiveClass::Real)),
    (Kind::DoubleKw, Primitive::new("double", PrimitiveClass::Real)),
];
/// The most that the virtual machine allows.
const MOST_DIMENSIONS: usize = 255;

/// The type without its type arguments, whose names are still lowered. `var` and `?` have none.
pub(super) fn ty(b: &mut Builder<'_>, syntax: ast::Type) -> Option<TypeId> {
    with_stack(|| match syntax {
        ast::Type::PrimitiveType(it) => {
            it.annotations().for_each(|it| _ = annotation(b, it));
            let keyword = it.keyword()?.kind();
            let primitive =
                PRIMITIVES.iter().find(|(kind, _)| *kind == keyword).map_or(&VOID, |(_, it)| it);
            Some(b.primitive(Some(primitive), it))
        }
        ast::Type::ClassType(it) => {
            class_name(b, &it).map(|name| b.ty(WrittenType::Named { keyword: None, name }, it))
        }
        ast::Type::ArrayType(it) => {
            let element = it.element().and_then(|element| ty(b, element));
            with_dimensions(b, element, it.dims())
        }
        ast::Type::WildcardType(it) => {
            it.annotations().for_each(|it| _ = annotation(b, it));
            it.bound().and_then(|bound| ty(b, bound)).and(None)
        }
        ast::Type::VarType(_) => None,
    })
}

pub(super) fn supertype(b: &mut Builder<'_>, syntax: Option<ast::Type>) -> EdgeTarget {
    match syntax {
        Some(ast::Type::ClassType(class)) => {
            class_name(b, &class).map_or(EdgeTarget::Unknown, EdgeTarget::Use)
        }
        other => {
            other.map(|it| ty(b, it));
            EdgeTarget::Unknown
        }
    }
}

pub(super) fn with_dimensions(
    b: &mut Builder<'_>,
    mut ty: Option<TypeId>,
    dimensions: impl Iterator<Item = ast::Dim>,
) -> Option<TypeId> {
    for (count, dimension) in dimensions.enumerate() {
        dimension.annotations().for_each(|it| _ = annotation(b, it));
        ty = ty.filter(|_| count < MOST_DIMENSIONS).map(|element| array_of(b, element, dimension));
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

pub(super) fn arguments(b: &mut Builder<'_>, list: Option<ast::TypeArgList>) {
    list.iter().flat_map(ast::TypeArgList::types).for_each(|it| _ = ty(b, it));
}

/// Lowers `content` in the scope of a declaration's type parameters, if it has any.
pub(super) fn with_parameters(
    b: &mut Builder<'_>,
    list: Option<ast::TypeParamList>,
    whole: impl Ranged,
    content: impl FnOnce(&mut Builder<'_>, &[DeclId]),
) {
    let Some(list) = list else { return content(b, &[]) };
    b.scope(
        ScopeKind::new("type parameter"),
        list.range().cover_offset(whole.range().end()),
        |b| {
            let mut declared = Vec::new();
            for parameter in list.type_params() {
                parameter.annotations().for_each(|it| _ = annotation(b, it));
                declared.extend(
                    parameter.name().map(|name| b.declare(kind::TYPE_PARAMETER, ident(name), None)),
                );
                parameter.bounds().for_each(|bound| _ = ty(b, bound));
            }
            content(b, &declared);
        },
    );
}

pub(super) fn annotations(b: &mut Builder<'_>, modifiers: Option<ast::Modifiers>) {
    modifiers.iter().flat_map(ast::Modifiers::annotations).for_each(|it| _ = annotation(b, it));
}

pub(super) fn annotation(b: &mut Builder<'_>, syntax: ast::Annotation) -> NodeId {
    let names: Vec<_> =
        syntax.qualified_name().iter().flat_map(ast::QualifiedName::names).map(ident).collect();
    let mut path = None;
    for (index, &name) in names.iter().enumerate() {
        path = Some(segment(b, path, name, index + 1 == names.len()));
    }
    let (mut uses, mut values) = (Vec::from_iter(path), Vec::new());
    for argument in syntax.annotation_arg_list().iter().flat_map(ast::AnnotationArgList::arguments)
    {
        uses.extend(
            argument.name().map(|name| b.member(ident(name), Lookup::Function, Access::Mention)),
        );
        values.push(b.required(argument.value(), argument, expr));
    }
    b.node(Node::extension("annotation", &values, &uses), syntax)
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

fn class_name(b: &mut Builder<'_>, class: &ast::ClassType) -> Option<UseId> {
    let (mut segments, mut path) = (class.segments().peekable(), None);
    while let Some(part) = segments.next() {
        part.annotations().for_each(|it| _ = annotation(b, it));
        path = Some(segment(b, path, ident(part.name()?), segments.peek().is_none()));
        arguments(b, part.type_arg_list());
    }
    path
}

fn array_of(b: &mut Builder<'_>, element: TypeId, at: impl Ranged) -> TypeId {
    b.ty(WrittenType::Array { element, length: None }, at)
}
