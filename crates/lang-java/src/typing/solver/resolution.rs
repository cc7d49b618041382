//! Gives inference variables their types (JLS 18.4), and fits a result to its target (18.5.2.1).

use petgraph::{algo::kosaraju_scc, graphmap::DiGraphMap};
use rustc_hash::FxBuildHasher;

use super::{Solver, Strictness};
use crate::typing::ty::{Bound, Ty, Var};

/// An edge leads from a variable to each one in its bounds.
type Dependencies = DiGraphMap<Var, (), FxBuildHasher>;

impl Solver<'_> {
    /// Binds `variables`, and first those that they depend on.
    pub(crate) fn solve(&mut self, variables: &[Var]) {
        match self.dependencies(variables) {
            graph if graph.edge_count() == 0 => {
                graph.nodes().for_each(|var| self.solve_group(&[var]))
            }
            graph => kosaraju_scc(&graph).into_iter().for_each(|mut group| {
                group.sort_unstable();
                self.solve_group(&group);
            }),
        }
    }

    /// The variables that [`solve`](Self::solve) would bind.
    pub(crate) fn closure(&self, variables: &[Var]) -> Vec<Var> {
        self.dependencies(variables).nodes().collect()
    }

    /// Whether the `result` of a generic method, which is captured at `site`, can go to `target`.
    pub(crate) fn result_converts(
        &mut self,
        result: &Ty,
        site: u32,
        target: &Ty,
        strictness: Strictness,
    ) -> bool {
        if let Ty::Var(var) = *self.shallow(result)
            && self.must_be_solved_first(var, target)
        {
            self.solve(&[var]);
        }
        let captured = self.declarations.capture(self.shallow(result), site);
        self.converts(&captured, target, strictness)
    }

    /// Whether the conversion that the result needs depends on which type it is.
    fn must_be_solved_first(&self, var: Var, target: &Ty) -> bool {
        let (variable, target) = (self.variable(var), self.shallow(target));
        let mut lower = variable.lower.iter().map(|it| self.shallow(it));
        if target.is_primitive() {
            return lower.chain(&variable.upper).any(|it| self.unboxed(it).is_some());
        }
        let is_raw = |bound: &Ty| {
            let generic = target.class().filter(|_| !target.arguments().is_empty());
            generic
                .and_then(|it| self.as_super(bound, it))
                .is_some_and(|it| it.arguments().is_empty())
        };
        lower.any(|it| (it.has_wildcards() && !target.has_wildcards()) || is_raw(it))
    }

    fn dependencies(&self, variables: &[Var]) -> Dependencies {
        let (mut graph, mut pending) = (Dependencies::default(), Vec::new());
        variables.iter().for_each(|&var| self.free_variables(&Ty::Var(var), &mut pending));
        pending.retain(|&var| !graph.contains_node(var) && graph.add_node(var) == var);
        while let Some(var) = pending.pop() {
            let (variable, mut mentioned) = (self.variable(var), Vec::new());
            variable
                .lower
                .iter()
                .chain(&variable.upper)
                .for_each(|it| self.free_variables(it, &mut mentioned));
            for other in mentioned {
                pending.extend((!graph.contains_node(other)).then_some(other));
                graph.add_edge(var, other, ());
            }
        }
        graph
    }

    /// Variables with a lower bound go first, since binding them may give the others one.
    fn solve_group(&mut self, group: &[Var]) {
        loop {
            let mut open = Vec::new();
            group.iter().for_each(|&var| self.free_variables(&Ty::Var(var), &mut open));
            let Some(&first) = open.first() else { return };
            let mut picks: Vec<_> =
                open.iter().filter_map(|&var| Some((var, self.least_lower(var)?))).collect();
            if picks.is_empty() {
                let is_bounded = |&&var: &&Var| !self.proper(&self.variable(var).upper).is_empty();
                let bounded = open
                    .iter()
                    .filter(is_bounded)
                    .chain(open.iter().filter(|&&var| !self.variable(var).upper.is_empty()));
                let var = { bounded }.next().copied().unwrap_or(first);
                picks.push((var, self.greatest_upper(var)));
            }
            picks.into_iter().for_each(|(var, ty)| self.instantiate(var, ty));
        }
    }

    /// Bounds are approximate where a type would be infinite, so a clash here is not taken for an error.
    fn instantiate(&mut self, var: Var, ty: Ty) {
        if self.variable(var).value.is_none() && !self.attempt(|solver| solver.bind(var, &ty)) {
            self.assign(var, ty);
        }
    }

    fn least_lower(&mut self, var: Var) -> Option<Ty> {
        let bounds = self.proper(&self.variable(var).lower);
        (!bounds.is_empty()).then(|| self.lub(&bounds))
    }

    /// A bound that still holds variables, as that of `T extends Comparable<T>` does, has `?` for them.
    fn greatest_upper(&self, var: Var) -> Ty {
        let bounds = self.variable(var).upper.iter().map(|it| self.resolved(it));
        let mut bounds: Vec<_> = bounds.filter(|it| !matches!(it, Ty::Var(_))).collect();
        if bounds.iter().any(Ty::is_unknown) {
            return Ty::Unknown;
        }
        bounds.sort_by_key(|it| {
            (has_variables(it), it.has_wildcards(), self.declarations.is_raw(it))
        });
        self.declarations.glb(bounds.iter().map(|bound| match bound {
            Ty::Class(class, arguments) => {
                let closed =
                    |it: &Ty| if has_variables(it) { Ty::Wildcard(Bound::Any) } else { it.clone() };
                Ty::Class(*class, arguments.iter().map(closed).collect())
            }
            other if has_variables(other) => self.declarations.known.object.clone(),
            other => other.clone(),
        }))
    }

    fn proper(&self, bounds: &[Ty]) -> Vec<Ty> {
        bounds.iter().map(|it| self.resolved(it)).filter(|it| !has_variables(it)).collect()
    }
}

fn has_variables(ty: &Ty) -> bool {
    ty.mentions(&mut |it| matches!(it, Ty::Var(_)))
}
