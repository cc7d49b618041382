//! Code that is written here and runs at another time: lambdas, nested functions and local classes.

use std::{
    iter::successors,
    mem::{replace, take},
};

use rustc_hash::FxHashMap;
use scopewell_hir::{
    Category, DeclId, Hir, Item, Lambda, NestedBody, Node, NodeId, SymbolId, body_query, hir,
    with_stack,
};
use scopewell_scopes::bindings;
use scopewell_types::Db;

use super::{Builder, Goal, Loose};
use crate::{Action, EdgeKind, LambdaFlow, Variable};

impl Builder<'_> {
    pub(super) fn lambda(&mut self, node: NodeId, lambda: &Lambda) {
        self.step(Action::Evaluate, node);
        let (made, earlier) = (self.leave_by(EdgeKind::Lambda, node), self.jumps.len());
        let around = (
            replace(&mut self.is_tried, false),
            self.lambda.replace(lambda.scope),
            take(&mut self.switches),
        );
        self.arrive([made]);
        let entry = self.block();
        lambda.parameters.iter().for_each(|&it| self.bind(it));
        if matches!(self.hir[lambda.body], Node::Block { .. }) {
            self.statement(lambda.body);
        } else {
            self.evaluate(lambda.body);
        }
        self.arrive_from(earlier, Goal::Exit);
        let exit = self.fresh_block();
        self.graph.lambdas.push(LambdaFlow { node, entry, exit });
        self.leave();
        (self.is_tried, self.lambda, self.switches) = around;
        self.arrive([Loose::new(made.from, EdgeKind::Next, None)]);
    }

    /// A variable from outside the lambda that is being walked is shared with it, unless it is copied.
    pub(super) fn note_use_in_lambda(&mut self, variable: Variable) {
        let Some(scope) = self.lambda.filter(|_| !self.rules.captures_are_copies) else { return };
        let variable = &mut self.graph.variables[variable.index()];
        // Blocks are numbered as they open, and only those around the lambda are visible from it.
        variable.is_captured |= self.hir[self.hir[variable.decl].place].block < scope;
    }

    /// Where captured variables are copied, the declaration of a class reads those that its code uses.
    pub(super) fn copy_into_class(&mut self, node: NodeId, class: DeclId) {
        let Some(class) = self.hir[class].item else { return };
        let members = self.class_bodies.remove(&class).unwrap_or_default().into_iter();
        for variable in self.variables_used_in(members) {
            self.add_step(Action::Read, node, None, Some(variable));
        }
    }

    pub(super) fn share_with_nested_bodies(&mut self) {
        if self.rules.captures_are_copies || self.owner.home(self.db).is_none() {
            return;
        }
        for variable in self.variables_used_in(self.hir.bodies().iter().map(|it| it.item)) {
            self.graph.variables[variable.index()].is_captured = true;
        }
    }

    fn variables_used_in(&mut self, bodies: impl Iterator<Item = Item>) -> Vec<Variable> {
        let (db, owner) = (self.db, self.owner);
        let used = bodies.flat_map(|it| outer_locals(db, it)).filter_map(|it| it.local_of(owner));
        let mut variables = Vec::new();
        for decl in used {
            // A nested function may jump to a label here, from any call that leads to it.
            self.graph.has_guesses |= self.hir[decl].kind.category() == Category::Other;
            variables.extend(self.variable(decl));
        }
        variables.sort_unstable();
        variables.dedup();
        variables
    }
}

/// The bodies of `hir` by the outermost class there that they are members of.
pub(super) fn bodies_by_class(db: &dyn Db, hir: &Hir) -> FxHashMap<Item, Vec<Item>> {
    let mut by_class = FxHashMap::<_, Vec<_>>::default();
    for body in hir.bodies() {
        if let Some(class) = successors(body.item.container(db), |it| it.container(db)).last() {
            by_class.entry(class).or_default().push(body.item);
        }
    }
    by_class
}

body_query! {
    #![keep(All)]
    /// The locals of the bodies around `body` that it or a body inside it uses. The answer stays equal
    /// through most edits of `body`, which then leave the graphs around it alone.
    fn outer_locals(db: &dyn Db, body: Item) -> Vec<SymbolId> {
        let (hir, bindings) = (hir(db, body), bindings(db, body));
        let own = hir.uses().filter(|(_, name)| name.is_evaluated);
        let own = own.filter_map(|(id, _)| bindings[id].symbol());
        let inner = |it: &NestedBody| with_stack(|| outer_locals(db, it.item).iter().copied());
        let all = own.chain(hir.bodies().iter().flat_map(inner));
        let mut outer: Vec<_> = all.filter(|it| it.item().is_none() && it.home(db) != body).collect();
        let depth = |it: &SymbolId| successors(Some(it.home(db)), |it| it.home(db)).count();
        outer.sort_by_cached_key(|it| (depth(it), it.local_of(it.home(db))));
        outer.dedup();
        outer
    }
}
