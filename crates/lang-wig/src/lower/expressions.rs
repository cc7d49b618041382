//! Lowers expressions.

use scopewell_frontend::{
    hir::{
        Access, Associativity, BinaryOp, Builder, Literal, Lookup, Node, NodeId, ScopeKind,
        SymbolKind, UnaryOp,
    },
    syntax::{SyntaxToken, ast::AstNode},
};

use crate::{
    generated::{Kind, ast},
    tag,
};

pub(super) fn expr(b: &mut Builder<'_>, syntax: ast::Expr) -> NodeId {
    match syntax {
        ast::Expr::Literal(it) => {
            b.required(it.token(), it, |b, token| b.literal(value(&token), token))
        }
        ast::Expr::NameExpr(it) => b.required_name(it.name(), it),
        ast::Expr::FieldExpr(it) => field(b, &it),
        ast::Expr::TupleExpr(it) => tuple(b, &it),
        ast::Expr::ParenExpr(it) => b.parenthesized(it.expr(), it, expr),
        ast::Expr::CallExpr(it) => b.call_by_name(it.name(), it.arguments(), &it, expr),
        ast::Expr::PrefixExpr(it) => b.required(it.operator(), &it, |b, operator| {
            let op = if operator.kind() == Kind::Bang { UnaryOp::Not } else { UnaryOp::Negate };
            let operand = b.required(it.expr(), &it, expr);
            b.operation(Node::Unary { op, operand }, operator, &it)
        }),
        ast::Expr::ProjectionChain(it) => {
            let head = b.required(it.expr(), &it, expr);
            b.chain(head, it.projections(), projection)
        }
        ast::Expr::OperatorChain(it) => b.operator_chain(it.syntax(), expr, associativity, infix),
    }
}

fn value(token: &SyntaxToken<Kind>) -> Literal {
    match token.kind() {
        Kind::Integer => Literal::integer(token.text()),
        Kind::String => Literal::quoted(token.text()),
        truth => Literal::Boolean(truth == Kind::TrueKw),
    }
}

fn field(b: &mut Builder<'_>, syntax: &ast::FieldExpr) -> NodeId {
    let receiver = b.required_name(syntax.receiver(), syntax);
    let node = match syntax.field() {
        Some(name) => Node::Member { receiver, name: b.member(name, Lookup::Member, Access::Read) },
        None => Node::Broken([receiver].into()),
    };
    b.node(node, syntax)
}

/// The values are lowered first, because they lie in the block and not among the fields.
fn tuple(b: &mut Builder<'_>, syntax: &ast::TupleExpr) -> NodeId {
    let values: Vec<_> =
        syntax.field_values().map(|it| (b.required(it.expr(), &it, expr), it)).collect();
    let is_whole = syntax.is_whole() && values.iter().all(|(_, field)| field.is_whole());
    let fields: Vec<_> = b.members(None, ScopeKind::new("tuple"), syntax, |b| {
        let declare = |(value, field): (NodeId, ast::FieldValue)| {
            let decl = field.name().map(|name| b.declare(SymbolKind::FIELD, name, None));
            decl.map_or(value, |decl| b.declaration(decl, Some(value), field))
        };
        values.into_iter().map(declare).collect()
    });
    b.node(
        if is_whole {
            Node::extension(tag::TUPLE, &fields, &[])
        } else {
            Node::Broken(fields.into())
        },
        syntax,
    )
}

fn projection(b: &mut Builder<'_>, tuple: NodeId, syntax: ast::Projection) -> NodeId {
    let Some(operator) = syntax.operator().filter(|_| syntax.is_whole()) else {
        return b.node(Node::Broken([tuple].into()), syntax);
    };
    let (tag, access) = match operator.kind() {
        Kind::BackslashPlus => (tag::KEEP, Access::Read),
        _ => (tag::DISCARD, Access::Mention),
    };
    let fields: Vec<_> =
        syntax.names().map(|name| b.member(name, Lookup::Member, access)).collect();
    b.operation(Node::extension(tag, &[tuple], &fields), operator, syntax)
}

fn associativity(operator: Kind) -> Associativity {
    if matches!(operator, Kind::Eq | Kind::LtLt) {
        Associativity::Right
    } else {
        Associativity::Left
    }
}

fn infix(operator: &SyntaxToken<Kind>, left: NodeId, right: NodeId) -> Node {
    match (operator.kind(), BinaryOp::spelled(operator.text())) {
        (Kind::Eq, _) => Node::Assign { target: left, value: right },
        (Kind::LtLt, _) | (_, None) => Node::extension(tag::MERGE, &[left, right], &[]),
        (_, Some(op)) => Node::Binary { op, left, right },
    }
}
