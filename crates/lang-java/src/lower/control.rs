//! Statements with a condition, and where its pattern variables are in scope (JLS 6.3.2).

use scopewell_frontend::{
    hir::{Arm, Builder, DeclId, Literal, LoopTest, Node, NodeId, ScopeKind},
    syntax::{Ranged, TextRange, ast::AstNode},
};

use super::{
    completion::{can_complete, is_left_by_break, rest_can_complete},
    expressions::expr,
    operators::condition,
    patterns::{Matched, Sequel, with_matched},
    statements::{statement, variables},
};
use crate::generated::{Kind, ast};

pub(super) fn conditional(
    b: &mut Builder<'_>,
    stmt: &ast::IfStmt,
    introduced: &mut Vec<DeclId>,
) -> NodeId {
    let (mut arms, mut sequel) = (Vec::new(), Sequel::ending(stmt));
    for arm in stmt.arms() {
        let (condition, matched) = condition(b, arm.condition(), &arm);
        let body = b.required(arm.body(), &arm, |b, body| {
            with_matched(b, &matched.when_true, body.range(), |b| statement(b, body))
        });
        // What a later arm would introduce stays inside the `else` that it is in.
        if arms.is_empty() && !matched.is_empty() {
            match (arm.body().is_none_or(|it| can_complete(&it)), rest_can_complete(stmt, 1)) {
                (true, false) => introduced.extend(&matched.when_true),
                (false, true) => introduced.extend(&matched.when_false),
                _ => {}
            }
        }
        sequel.reveal(b, &matched.when_false, arm.range().end());
        arms.push(Arm { condition, body });
    }
    let otherwise = stmt.else_branch().map(|branch| b.required(branch.body(), branch, statement));
    sequel.close(b);
    b.node(Node::If { arms: arms.into(), otherwise }, stmt)
}

pub(super) fn while_loop(
    b: &mut Builder<'_>,
    stmt: &ast::WhileStmt,
    introduced: &mut Vec<DeclId>,
) -> NodeId {
    let (condition, matched) = condition(b, stmt.condition(), stmt);
    let body = b.required(stmt.body(), stmt, |b, body| {
        with_matched(b, &matched.when_true, body.range(), |b| statement(b, body))
    });
    introduce_after(stmt, matched, introduced);
    b.node(Node::simple_loop(LoopTest::While, condition, body), stmt)
}

pub(super) fn do_loop(
    b: &mut Builder<'_>,
    stmt: &ast::DoStmt,
    introduced: &mut Vec<DeclId>,
) -> NodeId {
    let body = b.required(stmt.body(), stmt, statement);
    let (condition, matched) = condition(b, stmt.condition(), stmt);
    introduce_after(stmt, matched, introduced);
    b.node(Node::simple_loop(LoopTest::DoWhile, condition, body), stmt)
}

pub(super) fn for_loop(
    b: &mut Builder<'_>,
    stmt: &ast::ForStmt,
    introduced: &mut Vec<DeclId>,
) -> NodeId {
    let node = b.scope(ScopeKind::new("for"), stmt, |b| {
        let start = stmt.for_init().map(|init| {
            let mut parts = init.local_var_decl().map(|it| variables(b, &it)).unwrap_or_default();
            parts.extend(init.exprs().map(|it| expr(b, it)));
            b.plain_block(parts, init)
        });
        let (condition, matched) = match stmt.condition() {
            Some(written) => condition(b, Some(written), stmt),
            None => (
                b.literal(Literal::Boolean(true), TextRange::empty(stmt.range().start())),
                Matched::default(),
            ),
        };
        let rest = TextRange::new(
            stmt.condition().map_or(stmt.range().start(), |it| it.range().end()),
            stmt.range().end(),
        );
        let node = with_matched(b, &matched.when_true, rest, |b| {
            let step = stmt.for_update().map(|update| {
                let parts = update.exprs().map(|it| expr(b, it)).collect();
                b.plain_block(parts, update)
            });
            Node::for_loop(start, condition, step, b.required(stmt.body(), stmt, statement))
        });
        introduce_after(stmt, matched, introduced);
        node
    });
    b.node(node, stmt)
}

/// Unless a `break` can leave the loop, it ends only when its condition is false.
fn introduce_after(
    stmt: &impl AstNode<Kind = Kind>,
    matched: Matched,
    introduced: &mut Vec<DeclId>,
) {
    if !matched.when_false.is_empty() && !is_left_by_break(stmt.syntax()) {
        introduced.extend(matched.when_false);
    }
}
