//! Whether a statement can complete normally (JLS 14.22), with all that is known of constants. The shape
//! of a lambda depends on it, and so does what a `finally` block lets through.

use scopewell_frontend::{
    hir::{Hir, Item, Loop, LoopTest, Node, NodeId, Switch, Try, hir, with_stack},
    types::{Constant, Db, Folder},
};

use crate::tag;

/// Gives nothing if the answer depends on a constant that is unknown.
pub(crate) fn can_complete(db: &dyn Db, owner: Item, statement: NodeId) -> Option<bool> {
    let mut walk = Walk::new(db, owner);
    let completes = walk.statement(statement);
    (completes || !walk.has_met_unknown).then_some(completes)
}

/// Like [`can_complete`], but it gives nothing either if a statement inside cannot be reached. Those in
/// lambdas and `switch` expressions do not count.
pub(crate) fn can_complete_if_all_reached(
    db: &dyn Db,
    owner: Item,
    statement: NodeId,
) -> Option<bool> {
    let mut walk = Walk::new(db, owner);
    let completes = walk.statement(statement);
    (!walk.has_met_unknown && !walk.has_met_unreachable).then_some(completes)
}

struct Walk<'db> {
    db: &'db dyn Db,
    owner: Item,
    hir: &'db Hir,
    /// The jumps that have been met, each with its target.
    jumps: Vec<(Jump, NodeId)>,
    /// An unknown condition is taken to be always true.
    has_met_unknown: bool,
    has_met_unreachable: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Jump {
    Break,
    Continue,
}

impl<'db> Walk<'db> {
    fn new(db: &'db dyn Db, owner: Item) -> Self {
        let (hir, jumps) = (hir(db, owner), Vec::new());
        Self { db, owner, hir, jumps, has_met_unknown: false, has_met_unreachable: false }
    }

    fn statement(&mut self, node: NodeId) -> bool {
        let first_jump = self.jumps.len();
        let completes = with_stack(|| match &self.hir[node] {
            Node::Return(_) | Node::Throw(_) | Node::Yield(_) => false,
            Node::Break | Node::BreakTo(_) => self.jump(Jump::Break, node),
            Node::Continue | Node::ContinueTo(_) => self.jump(Jump::Continue, node),
            Node::Block { statements, .. } => self.sequence(statements),
            Node::Labeled { body, .. } | Node::Catch { body, .. } => self.statement(*body),
            Node::If { arms, otherwise } => {
                let branches = arms.iter().map(|it| it.body).chain(*otherwise);
                self.any(branches) || otherwise.is_none()
            }
            Node::Loop(parts) => self.repetition(node, parts),
            Node::ForEach { body, .. } => self.statement(*body) | true,
            Node::Switch(switch) if !switch.is_expression => self.switch(switch),
            Node::Try(parts) => self.attempt(parts),
            Node::Extension(it) if it.tag == tag::SYNCHRONIZED => self.sequence(&it.children),
            Node::Broken(_) => {
                self.has_met_unknown = true;
                false
            }
            _ => true,
        });
        completes || self.jumps[first_jump..].contains(&(Jump::Break, node))
    }

    fn jump(&mut self, jump: Jump, node: NodeId) -> bool {
        self.jumps.extend(self.hir.jump_target(node).map(|target| (jump, target)));
        false
    }

    /// A statement that cannot be reached is an error of its own, so the last one decides.
    fn sequence(&mut self, statements: &[NodeId]) -> bool {
        let mut completes = true;
        for &statement in statements {
            self.has_met_unreachable |= !completes;
            completes = self.statement(statement);
        }
        completes
    }

    /// Walks all the `statements`, since each may hold jumps.
    fn any(&mut self, statements: impl Iterator<Item = NodeId>) -> bool {
        statements.filter(|&it| self.statement(it)).count() > 0
    }

    fn repetition(&mut self, node: NodeId, parts: &Loop) -> bool {
        let first_jump = self.jumps.len();
        let reaches_condition = self.statement(parts.body)
            || parts.test == LoopTest::While
            || self.jumps[first_jump..].contains(&(Jump::Continue, node));
        let Some(condition) = Folder::new(self.db, self.owner).fold(parts.condition) else {
            return reaches_condition;
        };
        self.has_met_unknown |= condition.value.is_none();
        self.has_met_unreachable |=
            parts.test == LoopTest::While && condition.value == Some(Constant::Boolean(false));
        reaches_condition && condition.value.is_some_and(|it| it != Constant::Boolean(true))
    }

    fn switch(&mut self, switch: &Switch) -> bool {
        let Node::Block { statements: arms, .. } = &self.hir[switch.body] else { return true };
        let (mut is_exhaustive, mut leaves_a_rule, mut leaves_the_last) =
            (switch.is_exhaustive, false, true);
        for &arm in arms {
            let Node::Labeled { labels, body } = &self.hir[arm] else { continue };
            leaves_the_last = self.statement(*body);
            for &label in labels {
                let Node::Case(case) = &self.hir[label] else { continue };
                is_exhaustive |= case.is_default;
                leaves_a_rule |= leaves_the_last && !case.falls_through;
            }
        }
        !is_exhaustive || leaves_a_rule || leaves_the_last
    }

    fn attempt(&mut self, parts: &Try) -> bool {
        let first_jump = self.jumps.len();
        let completes = self.any([parts.body].into_iter().chain(parts.catches.iter().copied()));
        let guarded = first_jump..self.jumps.len();
        if parts.finally.is_none_or(|it| self.statement(it)) {
            return completes;
        }
        self.jumps.drain(guarded);
        false
    }
}
