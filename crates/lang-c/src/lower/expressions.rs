//! Expressions other than operators.

use scopewell_frontend::{
    hir::{Access, Builder, Node, NodeId, Tag, TypeId},
    syntax::{Ranged, ast::AstNode, with_stack},
};

use super::{
    declarators::{sized_type_name, type_name},
    initializers::{designator, list},
    literals::literal,
    operators, own_node,
    statements::block,
};
use crate::{generated::ast, tag, typing::primitives::DEFAULT, vocabulary::lookup};

pub(super) fn expr(b: &mut Builder<'_>, syntax: ast::Expr) -> NodeId {
    with_stack(|| match syntax {
        ast::Expr::Literal(it) => literal(b, &it),
        ast::Expr::NameExpr(it) => b.required_name(it.name(), it),
        ast::Expr::ParenExpr(it) => b.parenthesized(it.expr(), it, expr),
        ast::Expr::PrefixExpr(it) => operators::prefix(b, &it),
        ast::Expr::PostfixChain(it) => operators::postfix(b, &it),
        ast::Expr::OperatorChain(it) => operators::infix(b, &it),
        ast::Expr::ConditionalExpr(it) => operators::conditional(b, &it),
        ast::Expr::InitList(it) => list(b, it),
        ast::Expr::GenericExpr(it) => selection(b, &it),
        ast::Expr::BuiltInExpr(it) => built_in(b, &it),
        ast::Expr::StmtExpr(it) => {
            let statements = b.required(it.block(), &it, block);
            own_node(b, tag::STATEMENT_EXPRESSION, &[statements], it)
        }
        ast::Expr::BlockLiteral(it) => {
            b.body(None, it.syntax());
            own_node(b, tag::BLOCK_LITERAL, &[], it)
        }
        ast::Expr::LabelAddress(it) => {
            let label = it.name().map(|name| b.reference(name, lookup::LABEL, Access::Address));
            b.node(Node::extension(tag::LABEL_ADDRESS, &[], label.as_slice()), it)
        }
        ast::Expr::SizeofExpr(it) => measure(b, &it),
        ast::Expr::CastExpr(it) => {
            let ty = type_name(b, it.type_name(), &it);
            let operand = b.required(it.expr(), &it, expr);
            let node = b.node(Node::Cast { operand }, it);
            b.with_types(node, [ty])
        }
        ast::Expr::CompoundLiteral(it) => {
            typed(b, tag::COMPOUND_LITERAL, it.type_name(), &it, |b| {
                vec![b.required(it.init_list(), &it, list)]
            })
        }
        ast::Expr::OffsetofExpr(it) => typed(b, tag::OFFSETOF, it.type_name(), &it, |b| {
            it.designators().map(|it| designator(b, it)).collect()
        }),
        ast::Expr::TypeArgument(it) => {
            let ty = type_name(b, it.type_name(), &it);
            let node = b.node(Node::Broken([].into()), it);
            b.with_types(node, [ty])
        }
    })
}

/// A node that starts with a type.
fn typed(
    b: &mut Builder<'_>,
    tag: Tag,
    ty: Option<ast::TypeName>,
    whole: impl Ranged,
    children: impl FnOnce(&mut Builder<'_>) -> Vec<NodeId>,
) -> NodeId {
    let (ty, children) = (type_name(b, ty, &whole), children(b));
    let node = own_node(b, tag, &children, whole);
    b.with_types(node, [ty])
}

/// `sizeof` and its like. Only `sizeof` evaluates the sizes in a type.
fn measure(b: &mut Builder<'_>, syntax: &ast::SizeofExpr) -> NodeId {
    let tag = match syntax.syntax().first_token().as_ref().map(|it| it.text()) {
        Some("_Alignof" | "alignof") => tag::ALIGNOF,
        Some("__alignof" | "__alignof__") => tag::PREFERRED_ALIGNOF,
        Some("_Countof") => tag::COUNTOF,
        _ => tag::SIZEOF,
    };
    if let Some(operand) = syntax.expr().map(|it| expr(b, it)) {
        return own_node(b, tag, &[operand], syntax);
    }
    let declared = sized_type_name(b, syntax.type_name(), syntax);
    let node = match &declared.sizes[..] {
        sizes @ [_, ..] if tag == tag::SIZEOF => own_node(b, tag::SIZEOF_ARRAY, sizes, syntax),
        _ => own_node(b, tag, &[], syntax),
    };
    b.with_types(node, [declared.ty])
}

fn selection(b: &mut Builder<'_>, syntax: &ast::GenericExpr) -> NodeId {
    let (mut children, mut types) =
        (vec![b.required(syntax.expr(), syntax, expr)], Vec::<TypeId>::new());
    for association in syntax.associations() {
        types.push(match association.type_name() {
            Some(written) => type_name(b, Some(written), &association),
            None => b.primitive(Some(&DEFAULT), &association),
        });
        children.push(b.required(association.expr(), association, expr));
    }
    let node = own_node(b, tag::GENERIC, &children, syntax);
    b.with_types(node, types)
}

fn built_in(b: &mut Builder<'_>, syntax: &ast::BuiltInExpr) -> NodeId {
    let (mut children, mut types) = (Vec::new(), Vec::new());
    let name = syntax.syntax().first_token();
    let tag = match name.as_ref().map(|it| it.text()) {
        Some("__builtin_va_arg") => tag::VA_ARG,
        Some("__builtin_choose_expr") => tag::CHOOSE,
        Some("__builtin_types_compatible_p") => tag::TYPES_COMPATIBLE,
        _ => tag::BUILT_IN,
    };
    for argument in syntax.exprs() {
        match argument {
            ast::Expr::TypeArgument(it) => types.push(type_name(b, it.type_name(), &it)),
            other => children.push(expr(b, other)),
        }
    }
    let node = own_node(b, tag, &children, syntax);
    b.with_types(node, types)
}
