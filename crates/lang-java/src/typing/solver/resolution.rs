//! Gives inference variables their types (JLS 18.4), and fits a result to its target (18.5.2.1).

use std::sync::Arc;

use petgraph::{algo::kosaraju_scc, graphmap::DiGraphMap};
use rustc_hash::FxBuildHasher;
use scopewell_frontend::hir::Item;

use super::{NO_SITE, Relation, Solver, Strictness, TRANSIENT_SITES, YIELDING_SITES};
use crate::typing::{
    declared::type_bounds,
    ty::{Capture, Ty, Types, Var},
};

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
        let is_nested = result.has_variables() && target.has_variables();
        let site = if is_nested { YIELDING_SITES.start + site } else { site };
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
        let Some(first) = variables.first() else { return Some(Vec::new()) };
        let mut bounds = Vec::new();
        for &var in variables {
            let upper = self.variable(var).upper.iter().map(|it| self.resolved(it));
            bounds.push(Vec::from_iter(upper.filter(|it| !matches!(it, Ty::Var(_)))));
        }
        let old = Vec::from_iter(variables.iter().map(|&it| Ty::Var(it)));
        self.new_type_variables(
            &old,
            TRANSIENT_SITES.start - 1 - first.0,
            |solver, index, rename| {
                solver.greatest_upper(
                    variables[index],
                    &Vec::from_iter(bounds[index].iter().map(rename)),
                )
            },
        )
    }

    /// A method's type `parameters`, as a member of a type that has this `substitution`. They stay
    /// themselves unless that changes their bounds.
    pub(crate) fn type_variables_in(
        &mut self,
        parameters: &[Item],
        substitution: &[(Item, Ty)],
    ) -> Vec<Ty> {
        let db = self.declarations.db;
        let own = Vec::from_iter(parameters.iter().map(|&it| Ty::Param(it)));
        let mut bounds = parameters.iter().flat_map(|&it| type_bounds(db, it));
        if bounds.all(|it| it.substitute(substitution) == *it) {
            return own;
        }
        let made = self.new_type_variables(&own, NO_SITE, |_, index, rename| {
            let bounds = type_bounds(db, parameters[index]).iter();
            Some(Ty::all_of(bounds.map(|it| rename(it).substitute(substitution)).collect()))
        });
        made.unwrap_or(own)
    }

    /// One type variable in the place of each of `old`. `bound` gives the upper bound of the one with an
    /// index, and is handed the function that puts the new ones into a type.
    fn new_type_variables(
        &mut self,
        old: &[Ty],
        site: u32,
        mut bound: impl FnMut(&mut Self, usize, &dyn Fn(&Ty) -> Ty) -> Option<Ty>,
    ) -> Option<Vec<Ty>> {
        let Some(class) = self.declarations.known.object.class() else {
            return Some(vec![Ty::Unknown; old.len()]);
        };
        let made =
            |arguments, index| Ty::Captured(Arc::new(Capture { site, class, arguments, index }));
        let rename = |ty: &Ty| {
            ty.map(&mut |part| Some(made(Types::default(), old.iter().position(|it| it == part)?)))
        };
        let wildcards = (0..old.len()).map(|index| bound(self, index, &rename).map(Ty::extends));
        let wildcards: Types = wildcards.collect::<Option<Vec<_>>>()?.into_iter().collect();
        Some((0..old.len()).map(|index| made(wildcards.clone(), index)).collect())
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
