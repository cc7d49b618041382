//! Carries out a plan.

use std::{any::Any, iter::successors, sync::Arc};

use super::{Plan, PlannedScope, Route, Step};
use crate::hir::{
    BlockId, BodyPlan, Builder, DeclId, EdgeTarget, Evaluation, Ident, Node, Tag, UseId,
};
use crate::syntax::TextRange;

/// The node of a use that is no plain name.
const USE: Tag = Tag::new("use", Evaluation::InOrder);

/// The ids that the parts of a plan have got so far.
struct Lowerer<'a> {
    plan: &'a Plan,
    declarations: Vec<Option<DeclId>>,
    uses: Vec<Option<UseId>>,
    blocks: Vec<BlockId>,
}

impl BodyPlan for Plan {
    fn lower(&self, b: &mut Builder<'_>) {
        let mut lowerer = Lowerer {
            plan: self,
            declarations: vec![None; self.declarations.len()],
            uses: vec![None; self.uses.len()],
            blocks: vec![b.block(); self.scopes + 1],
        };
        lowerer.steps(b, &self.steps);
        // What an alias or an edge leads to may be written after it.
        let lowered = |target: Option<usize>| lowerer.uses[target?];
        for (planned, decl) in self.declarations.iter().zip(&lowerer.declarations) {
            if let Some((decl, target)) = decl.zip(lowered(planned.target)) {
                b.alias(decl, target);
            }
        }
        for edge in &self.edges {
            let target = lowered(edge.target).map_or(EdgeTarget::Unknown, EdgeTarget::Use);
            b.edge_from(lowerer.blocks[edge.scope], edge.kind, target, edge.only);
        }
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl Lowerer<'_> {
    fn steps(&mut self, b: &mut Builder<'_>, steps: &[Step]) {
        for step in steps {
            match *step {
                Step::BuiltIn(kind, name) => _ = b.declare_built_in(kind, name.as_str(), None),
                Step::PerhapsDeclare(name) => {
                    b.perhaps_declare(Some(Ident::new(name.as_str(), TextRange::default())))
                }
                Step::Declare(index) => self.declarations[index] = Some(self.declare(b, index)),
                Step::Initialized(index, end) => {
                    self.declarations[index].into_iter().for_each(|decl| b.initialized(decl, end));
                }
                Step::Use(index) => self.path(b, index),
                Step::Send(name, to) => b.send(name, to),
                Step::Scope(ref scope) => self.scope(b, scope),
                Step::Gap(range, ref steps) => b.outside(range, |b| self.steps(b, steps)),
                Step::Body { owner, ref stretches, ref plan } => {
                    b.planned_body(
                        owner.and_then(|it| self.declarations[it]),
                        stretches,
                        Arc::clone(plan) as _,
                    );
                }
            }
        }
    }

    fn declare(&self, b: &mut Builder<'_>, index: usize) -> DeclId {
        let it = &self.plan.declarations[index];
        let decl = b.declare_at(it.kind, Ident::new(it.name.as_str(), it.range), it.at);
        b.modify(decl, it.modifiers);
        b.extend(decl, it.whole);
        decl
    }

    fn scope(&mut self, b: &mut Builder<'_>, scope: &PlannedScope) {
        let owner = scope.owner.and_then(|it| self.declarations[it]);
        b.owned_scope(owner, scope.kind, scope.range, |b| {
            self.blocks[scope.number] = b.block();
            if scope.has_locals {
                b.mark_as_local();
            }
            self.steps(b, &scope.steps);
        });
    }

    /// Lowers a use after its qualifiers, which may be written later, as in `import x from m`.
    fn path(&mut self, b: &mut Builder<'_>, last: usize) {
        let qualifier = |&index: &usize| match self.plan.uses[index].route {
            Route::MemberOf(qualifier) => Some(qualifier),
            Route::Scope | Route::Unknown => None,
        };
        let parts: Vec<_> =
            successors(Some(last), qualifier).take_while(|&it| self.uses[it].is_none()).collect();
        for index in parts.into_iter().rev() {
            let it = &self.plan.uses[index];
            let name = Ident::new(it.name.as_str(), it.range);
            let id = match (it.route, qualifier(&index).and_then(|it| self.uses[it])) {
                (Route::Scope, _) => b.reference(name, it.lookup, it.access),
                (_, Some(qualifier)) => b.qualified(qualifier, name, it.lookup, it.access),
                (_, None) => b.member(name, it.lookup, it.access),
            };
            b.node(Node::extension(USE, &[], &[id]), it.range);
            self.uses[index] = Some(id);
        }
    }
}
