//! Annotations. Each is a node of its own, with no parent unless it is the value of another.

use scopewell_frontend::hir::{Access, Builder, Lookup, Node, NodeId};

use super::{expressions::expr, ident, types::segment};
use crate::{generated::ast, tag};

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
    b.node(Node::extension(tag::ANNOTATION, &values, &uses), syntax)
}
