//! Gives inference variables their types (JLS 18.4), and fits a result to its target (18.5.2.1).

use std::sync::Arc;

use petgraph::{algo::kosaraju_scc, graphmap::DiGraphMap};
use rustc_hash::FxBuildHasher;

use super::{Relation, Solver, Strictness, TRANSIENT_SITES};
use crate::typing::ty::{Capture, Ty, Types, Var};

/// An edge leads from a variable to each one in its bounds.
type Dependencies = DiGraphMap<Var, (), FxBuildHasher>;

impl Solver<'_> {
    /// Binds `variables`, and first those that they depend on. Any that can have no type become unknown,
    /// and then the answer is no.
    pub(crate) fn solve(&mut self, variables: &[Var]) -> bool {
        let (graph, mut holds) = (self.dependencies(variables), true);
        if graph.edge_count() == 0 {
            graph.nodes().for_each(|var| holds &= self.solve_group(&[var]));
            return holds;
        }
        for mut group in kosaraju_scc(&graph) {
            group.sort_unstable();
            holds &= self.solve_group(&group);
        }
        holds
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
            && !self.solve(&[var])
        {
            return false;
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
            || (variable.lower.len() > 1 && !target.has_wildcards() && self.has_rival_bounds(var))
    }

    /// Whether two lower bounds of `var` give one generic class different type arguments.
    fn has_rival_bounds(&self, var: Var) -> bool {
        let bounds = self.proper(&self.variable(var).lower);
        let differ = |(one, other): &(Ty, Ty)| one != other && !other.arguments().is_empty();
        let Some((first, rest)) = bounds.split_first() else { return false };
        rest.iter().any(|other| self.shared_parameterizations(first, other).iter().any(differ))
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

    fn solve_group(&mut self, group: &[Var]) -> bool {
        if self.attempt(|solver| solver.solve_by_candidates(group))
            || self.attempt(|solver| solver.solve_from_above(group))
        {
            return true;
        }
        let open = self.unbound(group);
        let is_excused = open.iter().any(|&var| {
            let bounds = self.variable(var).lower.iter().chain(&self.variable(var).upper);
            bounds.map(|it| self.resolved(it)).any(|it| it.has_unknown_parts())
        });
        open.into_iter().for_each(|var| self.assign(var, Ty::Unknown));
        is_excused
    }

    /// Variables with a lower bound go first, since binding them may give the others one.
    fn solve_by_candidates(&mut self, group: &[Var]) -> bool {
        loop {
            let open = self.unbound(group);
            let mut picks: Vec<_> =
                open.iter().filter_map(|&var| Some((var, self.least_lower(var)?))).collect();
            if picks.is_empty() {
                for &var in &open {
                    let bounds = self.proper(&self.variable(var).upper);
                    if !bounds.is_empty() || !self.is_recursive(var) {
                        let found =
                            self.unchecked(var).or_else(|| self.greatest_upper(var, &bounds));
                        let Some(ty) = found else { return false };
                        picks.push((var, ty));
                    }
                }
            }
            if picks.is_empty() {
                return open.is_empty();
            }
            if !picks.iter().all(|(var, ty)| self.instantiate(*var, ty)) {
                return false;
            }
        }
    }

    /// The second attempt, which takes the upper bounds alone.
    fn solve_from_above(&mut self, group: &[Var]) -> bool {
        while let Some(var) = self.unbound(group).into_iter().find(|&it| !self.is_recursive(it)) {
            let bounds = self.proper(&self.variable(var).upper);
            if !self.greatest_upper(var, &bounds).is_some_and(|ty| self.instantiate(var, &ty)) {
                return false;
            }
        }
        // Type variables that are each other's bounds would be cyclic, so they become one.
        for var in self.unbound(group) {
            for upper in self.variable(var).upper.clone() {
                if matches!(self.shallow(&upper), Ty::Var(_))
                    && !self.is_same(&Ty::Var(var), &upper)
                {
                    return false;
                }
            }
        }
        let recursive = self.unbound(group);
        let Some(made) = self.type_variables_for(&recursive) else { return false };
        recursive.iter().zip(&made).all(|(&var, ty)| self.instantiate(var, ty))
    }

    /// New type variables with the upper bounds of `variables`, which mention each other.
    fn type_variables_for(&mut self, variables: &[Var]) -> Option<Vec<Ty>> {
        let (Some(first), Some(class)) =
            (variables.first(), self.declarations.known.object.class())
        else {
            return Some(vec![Ty::Unknown; variables.len()]);
        };
        let site = TRANSIENT_SITES.start - 1 - first.0;
        let made =
            |arguments, index| Ty::Captured(Arc::new(Capture { site, class, arguments, index }));
        let stand_in = |part: &Ty| {
            let index = variables.iter().position(|&it| *part == Ty::Var(it))?;
            Some(made(Types::default(), index))
        };
        let mut wildcards = Vec::new();
        for &var in variables {
            let bounds = self.variable(var).upper.iter().map(|it| self.resolved(it));
            let bounds = bounds.filter(|it| !matches!(it, Ty::Var(_)));
            let bounds: Vec<_> = bounds.map(|it| it.map(&mut { stand_in })).collect();
            wildcards.push(Ty::extends(self.greatest_upper(var, &bounds)?));
        }
        let wildcards: Types = wildcards.into_iter().collect();
        Some((0..variables.len()).map(|index| made(wildcards.clone(), index)).collect())
    }

    fn unbound(&self, group: &[Var]) -> Vec<Var> {
        let mut open = Vec::new();
        group.iter().for_each(|&var| self.free_variables(&Ty::Var(var), &mut open));
        open.sort_unstable();
        open.dedup();
        open
    }

    /// Whether an upper bound of `var` has a variable inside it, as that of `T extends Comparable<T>` has.
    fn is_recursive(&self, var: Var) -> bool {
        let mut bounds = self.variable(var).upper.iter();
        bounds.any(|it| !matches!(self.shallow(it), Ty::Var(_)) && !self.is_proper(it))
    }

    /// Binding an earlier variable may have bound this one too.
    fn instantiate(&mut self, var: Var, ty: &Ty) -> bool {
        self.variable(var).value.is_some() || self.bind(var, ty)
    }

    fn least_lower(&mut self, var: Var) -> Option<Ty> {
        let bounds = self.proper(&self.variable(var).lower);
        (!bounds.is_empty()).then(|| self.lub(&bounds))
    }

    /// `RuntimeException`, if `var` is thrown and may be that.
    fn unchecked(&mut self, var: Var) -> Option<Ty> {
        let class = self.declarations.known.runtime_exception;
        let unchecked = Ty::raw(Some(class.filter(|_| self.variable(var).is_thrown)?));
        let bounds = self.proper(&self.variable(var).upper);
        bounds.iter().all(|it| self.is_surely_subtype(&unchecked, it)).then_some(unchecked)
    }

    fn greatest_upper(&mut self, var: Var, bounds: &[Ty]) -> Option<Ty> {
        let found = self.glb(bounds);
        if let Err([one, other]) = &found {
            self.refuse(var, (Relation::Below, one), (Relation::Below, other));
        }
        found.ok()
    }

    fn proper(&self, bounds: &[Ty]) -> Vec<Ty> {
        bounds.iter().map(|it| self.resolved(it)).filter(|it| !it.has_variables()).collect()
    }
}
