//! Annotations. Each is a fact of what it is written on, and also a node, which has its names resolved
//! and its values typed. That node is no code, and has no parent unless it is the value of another.

use scopewell_frontend::{
    hir::{
        Access, AnnotationId, AnnotationIdentity, Builder, Carrier, Lookup, Name, Node, NodeId,
        TypeId, WrittenType, WrittenValue,
    },
    syntax::{Ranged, with_stack},
};

use super::{expressions::expr, ident, lombok, types::segment};
use crate::{generated::ast, tag};

/// One that stands where only an expression belongs.
pub(super) fn misplaced(b: &mut Builder<'_>, syntax: ast::Annotation) -> NodeId {
    nested(b, syntax).0
}

/// Lowers annotations whose carrier is not lowered yet.
pub(super) fn each(
    b: &mut Builder<'_>,
    all: impl Iterator<Item = ast::Annotation>,
) -> Vec<AnnotationId> {
    let mut lowered = Vec::new();
    for syntax in all {
        let (node, annotation) = nested(b, syntax);
        b.declaration_operand(node);
        lowered.extend(annotation);
    }
    lowered
}

/// Lowers a type after the annotations that are written before it.
pub(super) fn on_type(
    b: &mut Builder<'_>,
    all: impl Iterator<Item = ast::Annotation>,
    ty: impl FnOnce(&mut Builder<'_>) -> TypeId,
) -> TypeId {
    let (annotations, ty) = (each(b, all), ty(b));
    b.annotate(Carrier::Type(ty), &annotations);
    ty
}

pub(super) fn default_value(b: &mut Builder<'_>, syntax: &ast::DefaultValue) -> WrittenValue {
    let (node, value) = element_value(b, syntax.expr(), syntax);
    b.declaration_operand(node);
    value
}

/// One that a syntax error has cost its name is only a node.
fn nested(b: &mut Builder<'_>, syntax: ast::Annotation) -> (NodeId, Option<AnnotationId>) {
    let names: Vec<_> =
        syntax.qualified_name().iter().flat_map(ast::QualifiedName::names).map(ident).collect();
    let mut path = None;
    for (index, &name) in names.iter().enumerate() {
        path = Some(segment(b, path, name, index + 1 == names.len()));
    }
    let (mut uses, mut children, mut arguments) = (Vec::from_iter(path), Vec::new(), Vec::new());
    for argument in syntax.annotation_arg_list().iter().flat_map(ast::AnnotationArgList::arguments)
    {
        if let Some(passed_on) = lombok::passed_on(b, &syntax, &argument) {
            with_stack(|| each(b, passed_on.into_iter()));
            continue;
        }
        let element = argument.name().map(ident);
        uses.extend(element.map(|name| b.member(name, Lookup::Function, Access::Mention)));
        let (node, value) = element_value(b, argument.value(), argument);
        children.push(node);
        arguments.push((Some(element.map_or_else(|| Name::new("value"), |it| it.name())), value));
    }
    let annotation = path.map(|name| {
        let interface = b.ty(WrittenType::Named { keyword: None, name }, &syntax);
        b.annotation(
            b.lowered()[name].name,
            AnnotationIdentity::Type(interface),
            arguments,
            &syntax,
        )
    });
    (b.node(Node::extension(tag::ANNOTATION, &children, &uses), syntax), annotation)
}

fn element_value(
    b: &mut Builder<'_>,
    syntax: Option<ast::Expr>,
    whole: impl Ranged,
) -> (NodeId, WrittenValue) {
    with_stack(|| match syntax {
        None => (b.missing(whole), WrittenValue::Missing),
        Some(ast::Expr::AnnotationExpr(it)) if let Some(inner) = it.annotation() => {
            let (node, annotation) = nested(b, inner);
            (node, annotation.map_or(WrittenValue::Missing, WrittenValue::Annotation))
        }
        Some(ast::Expr::ArrayInit(list)) => {
            let (nodes, values): (Vec<_>, Vec<_>) =
                list.elements().map(|it| element_value(b, Some(it), &list)).unzip();
            (b.node(Node::List(nodes.into()), list), WrittenValue::List(values.into()))
        }
        Some(other) => {
            let (is_class, range) = (is_class_literal(&other), other.range());
            let node = expr(b, other);
            let ty = if is_class { type_before_class(b, node, range) } else { None };
            (node, ty.map_or(WrittenValue::Expression(node), WrittenValue::Type))
        }
    })
}

fn is_class_literal(syntax: &ast::Expr) -> bool {
    let ast::Expr::PostfixChain(chain) = syntax else { return false };
    matches!(chain.suffixes().last(), Some(ast::Suffix::ClassSuffix(_)))
}

/// The `T` of a `literal` that is `T.class`.
fn type_before_class(b: &mut Builder<'_>, literal: NodeId, at: impl Ranged) -> Option<TypeId> {
    let (hir, mut operand) = (b.lowered(), None);
    hir[hir.source_of(literal)].for_each_child(|it| operand = Some(it));
    match hir.name_behind(operand?) {
        Some(name) => Some(b.ty(WrittenType::Named { keyword: None, name }, at)),
        // A primitive or an array type, whose outermost part was lowered last.
        None => hir.types().last().map(|(id, _)| id),
    }
}
