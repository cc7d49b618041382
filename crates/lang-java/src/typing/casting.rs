//! Which casts are legal (JLS 5.5 and 5.1.6), and which can be checked at run time (4.7 and 5.1.6.2).

use scopewell_frontend::hir::{Item, Modifiers, with_stack};

use super::{
    declared::{ancestors, class_shape, modifiers},
    permits::permitted,
    solver::{Solver, Strictness},
    ty::{Bound, Ty},
};

/// Bounds can lead from type arguments back to the types that have them, and sealed classes to each other.
/// What is no deeper than this in conflict counts as legal.
const DEEPEST: usize = 8;
/// The same for the number of pairs of classes, since each level can have many.
const MOST_PAIRS: usize = 100;

/// What is known of one type argument: it lies between these two.
struct Interval {
    lower: Option<Ty>,
    upper: Ty,
}

impl Solver<'_> {
    pub(crate) fn is_castable(&mut self, from: &Ty, to: &Ty) -> bool {
        match (from, to) {
            _ if from == to || from.is_unknown() || to.is_unknown() => true,
            (Ty::Void, _) | (_, Ty::Void) => false,
            (Ty::Prim(from), Ty::Prim(to)) => from.is_number() == to.is_number(),
            (Ty::Prim(_), _) => self.converts(from, to, Strictness::Loose),
            (_, Ty::Prim(_)) => {
                let (boxed, bounds) =
                    (self.declarations.known.boxed(to), self.declarations.class_bounds(from));
                self.converts(from, to, Strictness::Loose)
                    || bounds.iter().all(|it| self.is_subtype(&boxed, &self.loosened(it)))
            }
            _ => self.may_overlap(from, to, 0),
        }
    }

    /// Whether some object can have both these reference types.
    fn may_overlap(&mut self, one: &Ty, other: &Ty, depth: usize) -> bool {
        let declarations = self.declarations;
        let (ones, others) = (declarations.class_bounds(one), declarations.class_bounds(other));
        depth > DEEPEST
            || ones.iter().all(|one| {
                others.iter().all(|other| with_stack(|| self.bounds_may_overlap(one, other, depth)))
            })
    }

    fn bounds_may_overlap(&mut self, one: &Ty, other: &Ty, depth: usize) -> bool {
        match (one, other) {
            (Ty::Array(one), Ty::Array(other)) if one.is_primitive() || other.is_primitive() => {
                one == other || one.is_unknown() || other.is_unknown()
            }
            (Ty::Array(one), Ty::Array(other)) => self.may_overlap(one, other, depth),
            (array @ Ty::Array(_), Ty::Class(class, _))
            | (Ty::Class(class, _), array @ Ty::Array(_)) => {
                self.as_super(array, *class).is_some() || !self.declarations.known.has_jdk()
            }
            (&Ty::Class(first, _), &Ty::Class(second, _)) => {
                if self.is_open(one) || self.is_open(other) {
                    return true;
                }
                let are_disjoint = self.have_no_common_heir(first, second, 0)
                    || (self.is_new_pair(one, other, depth)
                        && self.differ_in_arguments(one, other, depth));
                !are_disjoint
            }
            _ => true,
        }
    }

    /// One conflict anywhere makes a cast illegal, so no pair needs a second look.
    fn is_new_pair(&mut self, one: &Ty, other: &Ty, depth: usize) -> bool {
        if depth == 0 {
            self.compared.clear();
        }
        let pair = [one.clone(), other.clone()];
        let is_new = self.compared.len() < MOST_PAIRS && !self.compared.contains(&pair);
        if is_new {
            self.compared.push(pair);
        }
        is_new
    }

    /// JLS 5.1.6.1.
    fn have_no_common_heir(&self, one: Item, other: Item, depth: usize) -> bool {
        let db = self.declarations.db;
        let extends = |sub: Item, sup: Item| self.as_super(&Ty::raw(Some(sub)), sup).is_some();
        if extends(one, other) || extends(other, one) || depth > DEEPEST {
            return false;
        }
        let is_closed_to = |class: Item, other: Item| {
            let modifiers = modifiers(db, class);
            let is_disjoint = |it: &Ty| {
                !self.is_open(it)
                    && it.class().is_some_and(|it| self.have_no_common_heir(it, other, depth + 1))
            };
            modifiers.contains(Modifiers::FINAL)
                || (modifiers.contains(Modifiers::SEALED)
                    && permitted(db, class).iter().all(is_disjoint))
        };
        let is_class = |it: Item| !class_shape(db, it).is_interface();
        (is_class(one) && is_class(other)) || is_closed_to(one, other) || is_closed_to(other, one)
    }

    /// Whether the two have a generic supertype in common, and give it provably distinct arguments.
    fn differ_in_arguments(&mut self, one: &Ty, other: &Ty, depth: usize) -> bool {
        let (db, declarations) = (self.declarations.db, self.declarations);
        let Some((class, second)) = one.class().zip(other.class()) else { return false };
        // Where a subclass fixes an argument, javac lets any type variable in the other one match it.
        let passes_on = |shared: Item| {
            let sub = if shared == class { second } else { class };
            let above = declarations.class_as(&declarations.own_type(sub), shared);
            let is_parameter = |it: &Ty| matches!(it, Ty::Param(_));
            [class, second].contains(&shared)
                && above.is_some_and(|it| it.arguments().iter().all(is_parameter))
        };
        let above = ancestors(db, class).types.iter().filter(|it| !it.arguments().is_empty());
        let generic = Some(class).filter(|_| !one.arguments().is_empty());
        let (one, other) = (declarations.capture(one, 0), declarations.capture(other, 1));
        generic.into_iter().chain(above.filter_map(Ty::class)).any(|shared| {
            let Some((one, other)) = self.as_super(&one, shared).zip(self.as_super(&other, shared))
            else {
                return false;
            };
            self.have_distinct_arguments(&one, &other, depth)
                || (passes_on(shared) && self.have_unequal_arguments(&one, &other))
        })
    }

    /// Whether some pair of arguments are both definite types, and not the same one (JLS 4.5).
    fn have_unequal_arguments(&mut self, one: &Ty, other: &Ty) -> bool {
        let is_definite = |it: &Ty| {
            matches!(it, Ty::Class(..) | Ty::Array(_))
                && !it.has_unknown_parts()
                && !it.mentions(&mut |it| matches!(it, Ty::Captured(_) | Ty::And(_)))
        };
        let mut pairs = one.arguments().iter().zip(other.arguments());
        pairs.any(|(one, other)| {
            is_definite(one) && is_definite(other) && !self.are_equivalent(one, other)
        })
    }

    fn have_distinct_arguments(&mut self, one: &Ty, other: &Ty, depth: usize) -> bool {
        let mut pairs = one.arguments().iter().zip(other.arguments());
        pairs.any(|(one, other)| self.are_distinct(one, other, depth + 1))
    }

    /// JLS 4.5. A type variable inside an argument may stand for whatever the other has there.
    fn are_distinct(&mut self, one: &Ty, other: &Ty, depth: usize) -> bool {
        if one == other || one.has_unknown_parts() || other.has_unknown_parts() || depth > DEEPEST {
            return false;
        }
        match (self.interval(one), self.interval(other)) {
            (Some(first), Some(second)) => {
                let is_beyond = |solver: &mut Self, low: &Interval, high: &Interval| {
                    low.lower
                        .as_ref()
                        .is_some_and(|it| !solver.may_be_subtype(it, &high.upper, depth))
                };
                !self.may_overlap(&first.upper, &second.upper, depth)
                    || is_beyond(self, &first, &second)
                    || is_beyond(self, &second, &first)
            }
            (Some(interval), None) => !self.may_lie_in(other, &interval, depth),
            (None, Some(interval)) => !self.may_lie_in(one, &interval, depth),
            (None, None) => match (one, other) {
                _ if !has_variables(one) && !has_variables(other) => {
                    !self.are_equivalent(one, other)
                }
                (Ty::Array(one), Ty::Array(other)) => self.are_distinct(one, other, depth),
                (Ty::Class(first, _), Ty::Class(second, _)) if first == second => {
                    one.arguments().len() != other.arguments().len()
                        || self.have_distinct_arguments(one, other, depth)
                }
                _ => !matches!(one, Ty::And(_)) && !matches!(other, Ty::And(_)),
            },
        }
    }

    /// `None` for an argument that is one definite class or array type. As in javac, a wildcard is not
    /// narrowed by the bound of its parameter.
    fn interval(&self, argument: &Ty) -> Option<Interval> {
        let lower = match argument {
            Ty::Captured(it) => return self.interval(&Ty::Wildcard(it.bound().clone())),
            Ty::Wildcard(Bound::Super(lower)) => Some(Ty::clone(lower)),
            Ty::Wildcard(_) | Ty::Param(_) => None,
            _ => return None,
        };
        Some(Interval { lower, upper: self.declarations.upper_bound(argument) })
    }

    fn may_lie_in(&mut self, ty: &Ty, interval: &Interval, depth: usize) -> bool {
        self.may_be_subtype(ty, &interval.upper, depth)
            && interval.lower.as_ref().is_none_or(|it| self.may_be_subtype(it, ty, depth))
    }

    /// Whether `sub` is a subtype of `sup` for some choice of the type variables in them.
    pub(crate) fn may_be_subtype(&mut self, sub: &Ty, sup: &Ty, depth: usize) -> bool {
        if self.interval(sub).is_some() {
            return self.may_overlap(sub, sup, depth);
        }
        self.declarations.class_bounds(sup).iter().all(|sup| {
            match has_variables(sub) || has_variables(sup) {
                true => {
                    let (sub_erased, sup_erased) =
                        (self.declarations.erasure(sub), self.declarations.erasure(sup));
                    (sub.class().is_none() || self.is_subtype(&sub_erased, &sup_erased))
                        && self.may_overlap(sub, sup, depth)
                }
                false => self.is_subtype(sub, sup),
            }
        })
    }

    /// `ty` with a wildcard for each type argument that is a variable.
    fn loosened(&self, ty: &Ty) -> Ty {
        if has_variables(ty) { self.declarations.erasure(ty) } else { ty.clone() }
    }

    /// Whether a test at run time can tell if a value of the type `from` has the type `to`.
    pub(crate) fn is_checked_cast(&mut self, from: &Ty, to: &Ty) -> bool {
        if is_reifiable(to)
            || from.has_unknown_parts()
            || self.is_open(to)
            || self.is_subtype(from, to)
        {
            return true;
        }
        let bounds = self.declarations.class_bounds(from);
        match to {
            Ty::Array(to) => bounds
                .iter()
                .any(|it| matches!(it, Ty::Array(from) if self.is_checked_cast(from, to))),
            Ty::Class(class, arguments) => {
                let mut implied = self.implied_arguments(*class, &bounds);
                // To javac, a variable of an enclosing class that `from` mentions stands for itself.
                let shape = class_shape(self.declarations.db, *class);
                for (argument, &outer) in
                    implied.iter_mut().zip(&shape.parameters[..shape.outer_count])
                {
                    if argument.is_wildcard() && from.mentions(&mut |it| *it == Ty::Param(outer)) {
                        *argument = Ty::Param(outer);
                    }
                }
                let subclass = Ty::Class(*class, implied.into_iter().collect());
                let asks_nothing_more = arguments.len() == subclass.arguments().len();
                asks_nothing_more && self.is_subtype(&subclass, to)
            }
            _ => false,
        }
    }

    /// The type arguments that an object of `class` must have if it has all the `supertypes`.
    pub(crate) fn implied_arguments(&self, class: Item, supertypes: &[Ty]) -> Vec<Ty> {
        let (own, parameters) = (
            self.declarations.own_type(class),
            &class_shape(self.declarations.db, class).parameters,
        );
        let mut implied = vec![Ty::Wildcard(Bound::Any); parameters.len()];
        let mut pending: Vec<_> = supertypes
            .iter()
            .filter_map(|it| Some((self.as_super(&own, it.class()?)?, it.clone())))
            .collect();
        while let Some((general, actual)) = pending.pop() {
            match parameters.iter().position(|&it| general == Ty::Param(it)) {
                Some(index) if implied[index].is_wildcard() => implied[index] = actual,
                Some(_) => {}
                None if general.class() == actual.class() && !actual.is_wildcard() => {
                    pending.extend(
                        general.parts().iter().cloned().zip(actual.parts().iter().cloned()),
                    );
                }
                None => {}
            }
        }
        implied
    }
}

fn has_variables(ty: &Ty) -> bool {
    ty.mentions(&mut |it| matches!(it, Ty::Param(_) | Ty::Captured(_)))
}

/// JLS 4.7. What is unknown may be.
pub(crate) fn is_reifiable(ty: &Ty) -> bool {
    match ty {
        Ty::Array(element) => is_reifiable(element),
        Ty::Class(_, arguments) => {
            arguments.iter().all(|it| matches!(it, Ty::Wildcard(Bound::Any) | Ty::Unknown))
        }
        Ty::Param(_) | Ty::Captured(_) | Ty::And(_) => false,
        _ => true,
    }
}
