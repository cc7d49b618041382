//! Operators, and the pattern variables that pass through them (JLS 6.3.1).

use scopewell_frontend::{
    hir::{Arm, Associativity, BinaryOp, Builder, Node, NodeId, UnaryOp},
    syntax::{Ranged, SyntaxKind, SyntaxToken, ast::AstNode, with_stack},
};

use super::{
    expressions::expr,
    own_node,
    patterns::{Matched, PATTERN_SCOPE, Sequel, pattern, with_matched},
    spelling, types,
};
use crate::{
    generated::{Kind, ast},
    tag,
};

/// Lowers a part of `whole` whose being true or false may tell that patterns have matched.
pub(super) fn condition(
    b: &mut Builder<'_>,
    syntax: Option<ast::Expr>,
    whole: impl Ranged,
) -> (NodeId, Matched) {
    let mut matched = Matched::default();
    (b.required(syntax, whole, |b, it| matching(b, it, &mut matched)), matched)
}

/// Lowers any expression, and sets `matched`.
pub(super) fn matching(b: &mut Builder<'_>, syntax: ast::Expr, matched: &mut Matched) -> NodeId {
    with_stack(|| match syntax {
        ast::Expr::ParenExpr(it) => {
            b.parenthesized(it.expr(), it, |b, inner| matching(b, inner, matched))
        }
        ast::Expr::PrefixExpr(it) => prefix(b, &it, matched),
        ast::Expr::InstanceofExpr(it) => type_tests(b, &it, matched),
        ast::Expr::OperatorChain(it) => chain(b, &it, matched),
        other => expr(b, other),
    })
}

pub(super) fn conditional(b: &mut Builder<'_>, syntax: &ast::ConditionalExpr) -> NodeId {
    let (mut arms, mut sequel) = (Vec::new(), Sequel::ending(syntax));
    for arm in syntax.arms() {
        let (test, matched) = condition(b, arm.condition(), &arm);
        let value = b.required(arm.value(), &arm, |b, it| {
            with_matched(b, &matched.when_true, it.range(), |b| expr(b, it))
        });
        sequel.reveal(b, &matched.when_false, arm.range().end());
        arms.push(Arm { condition: test, body: value });
    }
    let otherwise = b.required(syntax.otherwise(), syntax, expr);
    sequel.close(b);
    b.node(Node::Conditional { arms: arms.into(), otherwise }, syntax)
}

fn prefix(b: &mut Builder<'_>, syntax: &ast::PrefixExpr, matched: &mut Matched) -> NodeId {
    let (operand, inner) = condition(b, syntax.expr(), syntax);
    let Some(op) = syntax.operator().and_then(|it| prefix_operator(it.kind())) else {
        return b.node(Node::Broken([operand].into()), syntax);
    };
    if op == UnaryOp::Not {
        *matched = Matched { when_true: inner.when_false, when_false: inner.when_true };
    }
    b.node(Node::Unary { op, operand }, syntax)
}

pub(super) fn prefix_operator(token: Kind) -> Option<UnaryOp> {
    Some(match token {
        Kind::Bang => UnaryOp::Not,
        Kind::Minus => UnaryOp::Negate,
        Kind::PlusPlus => UnaryOp::PreIncrement,
        Kind::MinusMinus => UnaryOp::PreDecrement,
        Kind::Plus => UnaryOp::Plus,
        Kind::Tilde => UnaryOp::BitNot,
        _ => return None,
    })
}

fn type_tests(b: &mut Builder<'_>, syntax: &ast::InstanceofExpr, matched: &mut Matched) -> NodeId {
    let head = b.required(syntax.expr(), syntax, expr);
    b.chain(head, syntax.type_tests(), |b, tested, test| {
        let ty = test.ty().and_then(|ty| types::ty(b, ty));
        matched.when_true.clear();
        let pattern = test.pattern().map(|it| {
            b.scope(PATTERN_SCOPE, it.range(), |b| pattern(b, it, &mut matched.when_true))
        });
        let node = own_node(b, tag::INSTANCEOF, [tested].into_iter().chain(pattern), test);
        b.with_types(node, ty.as_slice())
    })
}

fn chain(b: &mut Builder<'_>, syntax: &ast::OperatorChain, matched: &mut Matched) -> NodeId {
    let tokens = syntax.syntax().green().children().filter_map(|it| it.into_token());
    let operator = tokens.map(|it| Kind::from_raw(it.kind().0)).find(|kind| !kind.is_trivia());
    let mut sequel = Sequel::ending(syntax);
    let operand = |b: &mut Builder<'_>, operand: ast::Expr| {
        let (end, mut own) = (operand.range().end(), Matched::default());
        let node = matching(b, operand, &mut own);
        let (passed_on, gathered) = match operator {
            Some(Kind::AmpAmp) => (own.when_true, &mut matched.when_true),
            Some(Kind::PipePipe) => (own.when_false, &mut matched.when_false),
            _ => return node,
        };
        sequel.reveal(b, &passed_on, end);
        gathered.extend(passed_on);
        node
    };
    let associativity =
        |kind| if is_assignment(kind) { Associativity::Right } else { Associativity::Left };
    let node = b.operator_chain(syntax.syntax(), operand, associativity, infix);
    sequel.close(b);
    node
}

pub(crate) fn infix(operator: &SyntaxToken<Kind>, left: NodeId, right: NodeId) -> Node {
    Node::infix(spelling(operator.kind()), left, right)
        .unwrap_or_else(|| Node::Broken([left, right].into()))
}

fn is_assignment(operator: Kind) -> bool {
    spelling(operator).ends_with('=') && BinaryOp::spelled(spelling(operator)).is_none()
}
