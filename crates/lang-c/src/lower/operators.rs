//! Prefix, infix and postfix operators.

use scopewell_frontend::{
    hir::{Access, Arm, Associativity, Builder, Lookup, Node, NodeId, UnaryOp},
    syntax::{Ranged, TextRange, ast::AstNode},
};

use super::expressions::expr;
use crate::{
    constants::integers::arithmetic_prefix,
    generated::{Kind, ast},
    parser::ASSIGNMENTS,
    tag,
};

pub(super) fn prefix(b: &mut Builder<'_>, syntax: &ast::PrefixExpr) -> NodeId {
    let operand = b.required(syntax.expr(), syntax, expr);
    let Some(operator) = syntax.operator() else { return operand };
    let unary = |op| Node::Unary { op, operand };
    let node = match operator.kind() {
        Kind::ExtensionKeyword => return operand,
        kind if let Some(op) = arithmetic_prefix(kind) => unary(op),
        Kind::Star => unary(UnaryOp::Dereference),
        Kind::Amp => unary(UnaryOp::AddressOf),
        Kind::PlusPlus => unary(UnaryOp::PreIncrement),
        Kind::MinusMinus => unary(UnaryOp::PreDecrement),
        _ if operator.text().contains("real") => Node::extension(tag::REAL_PART, &[operand], &[]),
        _ => Node::extension(tag::IMAGINARY_PART, &[operand], &[]),
    };
    b.operation(node, operator, syntax)
}

pub(super) fn infix(b: &mut Builder<'_>, syntax: &ast::OperatorChain) -> NodeId {
    let associativity = |operator| match ASSIGNMENTS.contains(&operator) {
        true => Associativity::Right,
        false => Associativity::Left,
    };
    b.operator_chain(syntax.syntax(), expr, associativity, |operator, left, right| {
        Node::infix(operator.text(), left, right)
            .unwrap_or_else(|| Node::Broken([left, right].into()))
    })
}

/// In GNU's `a ?: b`, the condition is the value too.
pub(super) fn conditional(b: &mut Builder<'_>, syntax: &ast::ConditionalExpr) -> NodeId {
    let arm = |choice: ast::Choice| {
        let condition = b.required(choice.condition(), &choice, expr);
        let body = match choice.value() {
            Some(value) => expr(b, value),
            None => b.previous(condition, TextRange::empty(choice.range().end())),
        };
        Arm { condition, body }
    };
    let arms = syntax.choices().map(arm).collect();
    let otherwise = b.required(syntax.otherwise(), syntax, expr);
    b.node(Node::Conditional { arms, otherwise }, syntax)
}

pub(super) fn postfix(b: &mut Builder<'_>, syntax: &ast::PostfixChain) -> NodeId {
    let head = b.required(syntax.expr(), syntax, expr);
    b.chain(head, syntax.suffixs(), |b, operand, suffix| {
        let node = match &suffix {
            ast::Suffix::CallSuffix(it) => {
                let mut arguments: Vec<_> =
                    it.arguments().map(|argument| expr(b, argument)).collect();
                arguments.extend(b.if_broken(it));
                Node::Call { callee: operand, arguments: arguments.into() }
            }
            ast::Suffix::IndexSuffix(it) => {
                Node::Index { base: operand, index: b.required(it.expr(), it, expr) }
            }
            ast::Suffix::MemberSuffix(it) => member(b, operand, it),
            ast::Suffix::StepSuffix(it) => {
                let is_increment = it.operator().is_some_and(|it| it.kind() == Kind::PlusPlus);
                Node::Unary {
                    op: if is_increment { UnaryOp::PostIncrement } else { UnaryOp::PostDecrement },
                    operand,
                }
            }
        };
        b.operation(node, &suffix, &suffix)
    })
}

/// `p->x` is `(*p).x`, without the parentheses.
fn member(b: &mut Builder<'_>, operand: NodeId, syntax: &ast::MemberSuffix) -> Node {
    let Some(name) = syntax.name() else { return Node::Broken([operand].into()) };
    let receiver = syntax
        .arrow()
        .map_or(operand, |arrow| b.node(Node::Unary { op: UnaryOp::Dereference, operand }, arrow));
    Node::Member { receiver, name: b.member(name, Lookup::Member, Access::Read) }
}
