//! The evaluator. It works from a list of goals, and so recurses neither along an expression nor from
//! one constant to the next.

use std::fmt;

use rustc_hash::FxHashMap;
use scopewell_hir::{Category, Hir, Item, Local, Node, NodeId, SymbolId, UseId, hir};
use scopewell_scopes::bindings;

use super::{
    Arithmetic, Definition, Folded,
    arithmetic::arithmetic_of,
    items::{Asker, constant_definition},
};
use crate::{Db, representation};

/// How far down its first operands an expression is looked at before it is evaluated.
const GLANCE: usize = 8;

/// Evaluates the expressions of one outline or body on demand, and remembers what it has found.
///
/// This is for a pass that asks about only a few expressions, or that must know whether they are constant even
/// where their values are unknown. Anything else asks [`constant_of`](crate::constant_of).
pub struct Folder<'db> {
    db: &'db dyn Db,
    arithmetic: &'db dyn Arithmetic,
    owner: Item,
    /// The HIR that was read last.
    current: Option<(Item, &'db Hir)>,
    asker: Asker,
    progress: FxHashMap<Goal, Progress>,
    agenda: Vec<Goal>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Goal {
    Node(Local<NodeId>),
    Symbol(SymbolId),
}

enum Progress {
    /// It waits for the goals above it on the agenda.
    Waiting,
    Done(Option<Folded>),
}

/// What a name, qualified or not, stands for.
enum Meaning {
    Symbol(SymbolId),
    /// It is not resolved, so it may be a constant.
    Unknown,
    /// It is a member of this unresolved name, and may be a constant if that may be a type.
    MemberOf(NodeId),
    NoConstant,
}

impl<'db> Folder<'db> {
    /// An evaluator for the nodes of `owner`.
    pub fn new(db: &'db dyn Db, owner: Item) -> Self {
        Self::for_asker(db, owner, Asker::Body)
    }

    pub(super) fn for_asker(db: &'db dyn Db, owner: Item, asker: Asker) -> Self {
        let (progress, agenda) = (FxHashMap::default(), Vec::new());
        let arithmetic = arithmetic_of(db, owner);
        Self { db, arithmetic, owner, current: None, asker, progress, agenda }
    }

    /// What is known of `node`, or `None` if it is no constant expression.
    pub fn fold(&mut self, node: NodeId) -> Option<Folded> {
        if let Some(own) = representation(self.db, self.owner) {
            let value = own.constant_of(self.db, Local { owner: self.owner, id: node });
            return value.cloned().map(Folded::from);
        }
        if self.is_plainly_variable(node) {
            return None;
        }
        self.reach(Goal::Node(Local { owner: self.owner, id: node }))
    }

    /// Whether one of the first few operands shows at a glance that `node` is no constant. Most conditions
    /// are of this kind, and then need no goals.
    fn is_plainly_variable(&mut self, mut node: NodeId) -> bool {
        let hir = self.hir(self.owner);
        for _ in 0..GLANCE {
            node = match hir[node] {
                Node::Name(_) | Node::Member { .. } => {
                    return match self.meaning(hir, Local { owner: self.owner, id: node }) {
                        Meaning::Symbol(symbol) => match self.recall(symbol) {
                            Some(recalled) => recalled.is_none(),
                            None => self.definition(symbol).is_none(),
                        },
                        other => matches!(other, Meaning::NoConstant),
                    };
                }
                ref other if !may_be_constant(other) => return true,
                Node::Binary { left: first, .. }
                | Node::Unary { operand: first, .. }
                | Node::Previous(first) => first,
                Node::Chain(ref links) if let Some(&last) = links.last() => last,
                _ => return false,
            };
        }
        false
    }

    /// What is known of `symbol`, or `None` if it is no constant.
    pub fn fold_symbol(&mut self, symbol: SymbolId) -> Option<Folded> {
        match representation(self.db, self.owner) {
            Some(own) => own.symbol_constant(self.db, symbol).cloned().map(Folded::from),
            None => self.reach(Goal::Symbol(symbol)),
        }
    }

    /// Whether it has stopped at the end of its budget, so that its last answer means nothing.
    pub(super) fn has_given_up(&self) -> bool {
        !self.agenda.is_empty()
    }

    fn reach(&mut self, goal: Goal) -> Option<Folded> {
        self.agenda.push(goal);
        while let Some(&next) = self.agenda.last()
            && self.progress.len() <= self.asker.budget()
        {
            match self.progress.get(&next) {
                None => {
                    self.progress.insert(next, Progress::Waiting);
                    self.schedule_operands(next);
                }
                Some(Progress::Waiting) => {
                    let folded = match next {
                        Goal::Node(node) => self.of_node(node),
                        Goal::Symbol(symbol) => self.of_symbol(symbol),
                    };
                    self.progress.insert(next, Progress::Done(folded));
                    self.agenda.pop();
                }
                Some(Progress::Done(_)) => _ = self.agenda.pop(),
            }
        }
        self.result(goal).cloned()
    }

    /// A goal that is still waiting lies on a cycle, and is no constant. Nor is any goal with such an
    /// operand, so the answers are the same wherever the cycle is entered.
    fn result(&self, goal: Goal) -> Option<&Folded> {
        match self.progress.get(&goal)? {
            Progress::Waiting => None,
            Progress::Done(folded) => folded.as_ref(),
        }
    }

    fn schedule(&mut self, goal: Goal) {
        if !self.progress.contains_key(&goal) {
            self.agenda.push(goal);
        }
    }

    fn schedule_operands(&mut self, goal: Goal) {
        match goal {
            Goal::Node(node) => self.schedule_parts(node),
            Goal::Symbol(symbol) if self.recall(symbol).is_some() => {}
            Goal::Symbol(symbol) => {
                if let Some(definition) = self.definition(symbol) {
                    self.schedule(Goal::Node(definition.initializer));
                }
            }
        }
    }

    fn schedule_parts(&mut self, node: Local<NodeId>) {
        let (hir, part) = (self.hir(node.owner), |id| Goal::Node(Local { id, ..node }));
        match &hir[node.id] {
            Node::Name(_) | Node::Member { .. } => match self.meaning(hir, node) {
                Meaning::Symbol(symbol) => self.schedule(Goal::Symbol(symbol)),
                Meaning::MemberOf(qualifier) => self.schedule(part(qualifier)),
                Meaning::Unknown | Meaning::NoConstant => {}
            },
            Node::Chain(_) | Node::Previous(_) => self.schedule(part(hir.source_of(node.id))),
            operation if is_operation(operation) => {
                operation.for_each_child(|it| self.schedule(part(it)));
            }
            _ => {}
        }
    }

    fn of_node(&mut self, node: Local<NodeId>) -> Option<Folded> {
        let (db, rules, hir) = (self.db, self.arithmetic, self.hir(node.owner));
        let part = |id| self.result(Goal::Node(Local { id, ..node }));
        match hir[node.id] {
            Node::Literal(ref literal) => rules.literal(db, node, literal),
            Node::Name(_) | Node::Member { .. } => match self.meaning(hir, node) {
                Meaning::Symbol(symbol) => self.result(Goal::Symbol(symbol)).cloned(),
                Meaning::Unknown => Some(Folded::UNKNOWN),
                Meaning::MemberOf(qualifier) => part(qualifier).cloned(),
                Meaning::NoConstant => None,
            },
            Node::Chain(_) | Node::Previous(_) => part(hir.source_of(node.id)).cloned(),
            Node::Unary { op, operand } if !op.writes() => {
                rules.unary(db, node, op, part(operand)?)
            }
            Node::Binary { op, left, right } => {
                rules.binary(db, node, op, part(left)?, part(right)?)
            }
            Node::Cast { operand } => rules.cast(db, node, part(operand)?),
            Node::Conditional { ref arms, otherwise } => {
                let mut value = part(otherwise)?.clone();
                for arm in arms.iter().rev() {
                    value = rules.conditional(
                        db,
                        node,
                        part(arm.condition)?,
                        part(arm.body)?,
                        &value,
                    )?;
                }
                Some(value)
            }
            Node::Extension(_) => rules.extension(db, node),
            Node::Broken(_) => Some(Folded::UNKNOWN),
            _ => None,
        }
    }

    fn of_symbol(&self, symbol: SymbolId) -> Option<Folded> {
        if let Some(recalled) = self.recall(symbol) {
            return recalled.cloned();
        }
        let Definition { initializer, ty } = self.definition(symbol)?;
        let value = self.result(Goal::Node(initializer))?.clone();
        match ty {
            Some(ty) => self.arithmetic.assign(self.db, symbol, &value, ty),
            None => Some(value),
        }
    }

    fn recall(&self, symbol: SymbolId) -> Option<Option<&'db Folded>> {
        self.asker.recall(self.db, symbol.item()?)
    }

    fn definition(&self, symbol: SymbolId) -> Option<Definition> {
        match symbol.item() {
            _ if !symbol.kind(self.db).category().is_value() => None,
            Some(item) => constant_definition(self.db, item),
            None => self.arithmetic.definition(self.db, symbol),
        }
    }

    /// A member is a constant only where it is named through its type, and not through a value.
    fn meaning(&self, hir: &Hir, Local { owner, id }: Local<NodeId>) -> Meaning {
        let bound = bindings(self.db, owner);
        let category = |symbol: SymbolId| symbol.kind_from(self.db, (owner, hir)).category();
        let of_name = |name: UseId| match bound.target(name) {
            Some(symbol) if category(symbol).is_value() => Meaning::Symbol(symbol),
            Some(_) => Meaning::NoConstant,
            None => Meaning::Unknown,
        };
        match hir[id] {
            Node::Name(name) => of_name(name),
            Node::Member { receiver, name } => match hir.name_behind(receiver) {
                Some(qualifier) => match bound[qualifier].symbol().map(category) {
                    Some(Category::Type | Category::Package) => of_name(name),
                    Some(_) => Meaning::NoConstant,
                    None => Meaning::MemberOf(receiver),
                },
                None => Meaning::NoConstant,
            },
            _ => Meaning::NoConstant,
        }
    }

    fn hir(&mut self, owner: Item) -> &'db Hir {
        match self.current {
            Some((current, hir)) if current == owner => hir,
            _ => self.current.insert((owner, hir(self.db, owner))).1,
        }
    }
}

impl fmt::Debug for Folder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Folder").field("owner", &self.owner).finish_non_exhaustive()
    }
}

/// Whether `node` is constant only if all its children are.
fn is_operation(node: &Node) -> bool {
    match node {
        Node::Unary { op, .. } => !op.writes(),
        _ => matches!(node, Node::Binary { .. } | Node::Cast { .. } | Node::Conditional { .. }),
    }
}

fn may_be_constant(node: &Node) -> bool {
    use Node::*;
    is_operation(node)
        || matches!(node, Literal(_) | Name(_) | Member { .. } | Chain(_) | Previous(_))
        || matches!(node, Extension(_) | Broken(_))
}
