//! Lowers variables and types. A type that Jzero lacks is a missing one.

use scopewell_frontend::{
    hir::{Access, Builder, Lookup, NodeId, Primitive, SymbolKind, TypeId, UseId, WrittenType},
    syntax::{Ranged, ast::AstNode},
};

use crate::{
    generated::{Kind, ast},
    jzero::built_ins::{BOOL, DOUBLE, INT, STRING},
    lower::types::MOST_DIMENSIONS,
};

/// Declares each variable, and gives the statements that do so.
pub(super) fn variables(
    b: &mut Builder<'_>,
    kind: SymbolKind,
    ty: Option<ast::Type>,
    declarators: impl Iterator<Item = ast::Declarator>,
) -> Vec<NodeId> {
    let mut declarators = declarators.peekable();
    let Some(first) = declarators.peek() else { return Vec::new() };
    // With an initializer `var` is Java's keyword, and otherwise the name of a class.
    let is_inferred = matches!(ty, Some(ast::Type::VarType(_))) && first.initializer().is_some();
    let base = written_type(b, ty.filter(|_| !is_inferred), first);
    let declare = |declarator: ast::Declarator| {
        let ty = array_of(b, base, declarator.dims());
        let decl = b.declare(kind, declarator.name()?, Some(ty));
        (kind != SymbolKind::FIELD).then(|| b.declaration(decl, None, declarator))
    };
    declarators.filter_map(declare).collect()
}

pub(super) fn parameter_type(b: &mut Builder<'_>, parameter: &ast::Param) -> TypeId {
    let is_plain = parameter.ellipsis().is_none() && parameter.is_whole();
    let base = written_type(b, parameter.ty().filter(|_| is_plain), parameter);
    array_of(b, base, parameter.dims())
}

/// Lowers the type of `whole`.
pub(super) fn written_type(
    b: &mut Builder<'_>,
    ty: Option<ast::Type>,
    whole: impl Ranged,
) -> TypeId {
    let Some(ty) = ty else { return b.primitive(None, whole) };
    if let ast::Type::ArrayType(it) = &ty {
        let element = written_type(b, it.element(), it);
        return array_of(b, element, it.dims());
    }
    let written = base_type(b, &ty).unwrap_or(WrittenType::Missing);
    b.ty(written, ty)
}

/// A type that is no array.
fn base_type(b: &mut Builder<'_>, ty: &ast::Type) -> Option<WrittenType> {
    match ty {
        ast::Type::PrimitiveType(it) => primitive(it).map(WrittenType::Primitive),
        ast::Type::ClassType(it) => class_type(b, it),
        ast::Type::VarType(it) => {
            let name = b.reference(it.syntax().first_token()?, Lookup::Type, Access::Mention);
            Some(WrittenType::Named { keyword: None, name })
        }
        ast::Type::ArrayType(_) | ast::Type::WildcardType(_) => None,
    }
}

fn array_of(
    b: &mut Builder<'_>,
    element: TypeId,
    dimensions: impl Iterator<Item = ast::Dim>,
) -> TypeId {
    let mut ty = element;
    for (index, dimension) in dimensions.enumerate() {
        if index == MOST_DIMENSIONS {
            return b.primitive(None, dimension);
        }
        ty = b.ty(WrittenType::Array { element: ty, length: None }, dimension);
    }
    ty
}

fn primitive(ty: &ast::PrimitiveType) -> Option<&'static Primitive> {
    match ty.keyword()?.kind() {
        Kind::IntKw => Some(&INT),
        Kind::DoubleKw => Some(&DOUBLE),
        Kind::BooleanKw => Some(&BOOL),
        _ => None,
    }
}

fn class_type(b: &mut Builder<'_>, ty: &ast::ClassType) -> Option<WrittenType> {
    let names = ty.segments().map(|it| it.name().filter(|_| it.type_arg_list().is_none()));
    let names = names.collect::<Option<Vec<_>>>()?;
    let reserved = names.iter().find_map(|name| match name.text() {
        "bool" => Some(&BOOL),
        "string" => Some(&STRING),
        _ => None,
    });
    if reserved.is_some() {
        return reserved.filter(|_| names.len() == 1).map(WrittenType::Primitive);
    }
    let last = names.into_iter().fold(None::<UseId>, |qualifier, name| {
        Some(match qualifier {
            Some(qualifier) => b.qualified(qualifier, name, Lookup::Type, Access::Mention),
            None => b.reference(name, Lookup::Type, Access::Mention),
        })
    });
    last.map(|name| WrittenType::Named { keyword: None, name })
}
