//! Prefix, infix and postfix operators.

use scopewell_frontend::{
    hir::{Access, Associativity, BinaryOp, Builder, Lookup, Name, Node, NodeId, UnaryOp},
    syntax::{Ranged, SyntaxToken, TextRange, ast::AstNode},
};

use super::{expressions::expr, own_node};
use crate::{
    generated::{Kind, ast},
    parser::ASSIGNMENTS,
    vocabulary::tag,
};

fn spelling(operator: &SyntaxToken<Kind>) -> &'static str {
    Name::new(operator.text()).as_str()
}

pub(super) fn prefix(b: &mut Builder<'_>, syntax: &ast::PrefixExpr) -> NodeId {
    let operand = b.required(syntax.expr(), syntax, expr);
    let Some(operator) = syntax.operator() else { return operand };
    let unary = |op| Node::Unary { op, operand };
    let node = match operator.kind() {
        Kind::ExtensionKeyword => return operand,
        Kind::Bang => unary(UnaryOp::Not),
        Kind::Minus => unary(UnaryOp::Negate),
        Kind::Star => unary(UnaryOp::Dereference),
        Kind::Amp => unary(UnaryOp::AddressOf),
        Kind::PlusPlus => unary(UnaryOp::PreIncrement),
        Kind::MinusMinus => unary(UnaryOp::PreDecrement),
        _ => Node::extension(spelling(&operator), &[operand], &[]),
    };
    b.operation(node, operator, syntax)
}

pub(super) fn infix(b: &mut Builder<'_>, syntax: &ast::OperatorChain) -> NodeId {
    let mut assigns = false;
    let associativity = |operator| {
        assigns = ASSIGNMENTS.contains(&operator);
        if assigns { Associativity::Right } else { Associativity::Left }
    };
    let chain = b.operator_chain(syntax.syntax(), expr, associativity, |operator, left, right| {
        match BinaryOp::spelled(operator.text()) {
            Some(op) => Node::Binary { op, left, right },
            None if operator.kind() == Kind::Eq => Node::Assign { target: left, value: right },
            None => Node::extension(spelling(operator), &[left, right], &[]),
        }
    });
    if assigns {
        b.mark_first_operands(chain, Access::ReadWrite);
    }
    chain
}

/// The children are each condition and its value, and then the last value.
pub(super) fn conditional(b: &mut Builder<'_>, syntax: &ast::ConditionalExpr) -> NodeId {
    let mut parts = Vec::new();
    for choice in syntax.choices() {
        parts.push(b.required(choice.condition(), &choice, expr));
        parts.push(match choice.value() {
            Some(value) => expr(b, value),
            None => own_node(b, tag::TESTED_VALUE, &[], TextRange::empty(choice.range().end())),
        });
    }
    parts.push(b.required(syntax.otherwise(), syntax, expr));
    own_node(b, tag::CONDITIONAL, &parts, syntax)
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
