//! Subtyping (JLS 4.10), containment of type arguments (4.5.1) and equality, as reduction (18.2).

use scopewell_frontend::hir::{Item, with_stack};

use super::{
    Solver, TRANSIENT_SITES, YIELDING_SITES,
    limits::{DEEPEST_QUESTION, Limit, MOST_STEPS},
};
use crate::typing::{
    declared::{class_shape, type_bounds},
    ty::{Bound, Ty, are_unbounded},
};

impl Solver<'_> {
    pub(crate) fn is_subtype(&mut self, sub: &Ty, sup: &Ty) -> bool {
        self.limited(sub, sup, |solver, sub, sup| solver.reduce(sub, sup, false))
    }

    /// Like [`is_subtype`](Self::is_subtype), but a raw type passes for any parameterization.
    pub(crate) fn is_unchecked_subtype(&mut self, sub: &Ty, sup: &Ty) -> bool {
        self.limited(sub, sup, |solver, sub, sup| match sup {
            Ty::Class(..) if sub.has_wildcards() => {
                solver.reduce(&solver.capture_transiently(sub), sup, true)
            }
            _ => solver.reduce(sub, sup, true),
        })
    }

    /// Like [`is_subtype`](Self::is_subtype), but an answer that rests on an unknown type is no.
    pub(super) fn is_surely_subtype(&mut self, sub: &Ty, sup: &Ty) -> bool {
        let had_guessed = std::mem::take(&mut self.has_guessed);
        let holds = self.is_subtype(sub, sup) && !self.has_guessed;
        self.has_guessed |= had_guessed;
        holds
    }

    /// Whether each is a subtype of the other.
    pub(crate) fn are_equivalent(&mut self, one: &Ty, other: &Ty) -> bool {
        self.is_subtype(one, other) && self.is_subtype(other, one)
    }

    pub(crate) fn is_same(&mut self, one: &Ty, other: &Ty) -> bool {
        if let (&Ty::Var(var), value) | (value, &Ty::Var(var)) =
            (self.shallow(one), self.shallow(other))
            && value.is_unknown()
        {
            self.bind(var, &value.clone());
        }
        self.limited(one, other, Self::equate)
    }

    /// Makes the variables in `ty` unknown, since something unknown flows into it.
    pub(crate) fn obscure(&mut self, ty: &Ty) {
        self.guess(&Ty::Unknown, ty);
    }

    fn limited(
        &mut self,
        one: &Ty,
        other: &Ty,
        relate: impl FnOnce(&mut Self, &Ty, &Ty) -> bool,
    ) -> bool {
        let (one, other) = (self.shallow(one).clone(), self.shallow(other).clone());
        self.steps = if self.depth == 0 { 0 } else { self.steps + 1 };
        if self.depth > DEEPEST_QUESTION {
            self.steps = MOST_STEPS + 1;
        }
        if self.steps > MOST_STEPS {
            return true;
        }
        self.depth += 1;
        let holds = if one == other {
            self.has_guessed |= self.is_indefinite(&one);
            true
        } else if one.is_unknown() || other.is_unknown() {
            self.guess(&one, &other)
        } else {
            with_stack(|| relate(self, &one, &other))
        };
        self.depth -= 1;
        if self.depth == 0 && self.steps > MOST_STEPS {
            self.give_up(Limit::Subtyping);
            return self.guess(&one, &other);
        }
        holds
    }

    fn is_indefinite(&self, ty: &Ty) -> bool {
        ty.mentions(&mut |part| match part {
            Ty::Var(_) => !self.resolved(part).is_definite(),
            other => matches!(other, Ty::Unknown),
        })
    }

    /// Says yes, where one side is unknown or may have unknown supertypes.
    fn guess(&mut self, sub: &Ty, sup: &Ty) -> bool {
        self.has_guessed = true;
        // An upper bound leaves a variable to its lower bounds. A type argument may have to equal
        // something unknown, so it gets a lower bound, which settles that it is unknown too.
        let mut obscured = Vec::new();
        match *sub {
            Ty::Var(var) => _ = self.add_upper(var, &Ty::Unknown),
            _ => self.free_variables(sub, &mut obscured),
        }
        self.free_variables(sup, &mut obscured);
        obscured.into_iter().for_each(|var| _ = self.add_lower(var, &Ty::Unknown));
        true
    }

    fn reduce(&mut self, sub: &Ty, sup: &Ty, may_be_raw: bool) -> bool {
        let known = self.declarations.known;
        let mut again = |sub: &Ty, sup: &Ty| {
            self.limited(sub, sup, |solver, sub, sup| solver.reduce(sub, sup, may_be_raw))
        };
        match (sub, sup) {
            (Ty::Prim(sub), Ty::Prim(sup)) => sub.widens_to(*sup),
            (Ty::Prim(_) | Ty::Void, _) | (_, Ty::Prim(_) | Ty::Void | Ty::Null) => false,
            (Ty::Null, _) => true,
            (Ty::Wildcard(Bound::Extends(bound)), _) => again(bound, sup),
            (_, Ty::Wildcard(Bound::Super(bound))) => again(sub, bound),
            (Ty::Array(_), Ty::Array(_))
                if sub.parts()[0].is_primitive() || sup.parts()[0].is_primitive() =>
            {
                false
            }
            (Ty::Array(sub), Ty::Array(sup)) => again(sub, sup),
            (_, Ty::And(parts)) => parts.iter().all(|part| again(sub, part)),
            (_, Ty::Class(class, _)) if known.is_object(*class) => true,
            (Ty::Var(low), Ty::Var(high)) => {
                self.add_upper(*low, sup) && self.add_lower(*high, sub)
            }
            (Ty::Var(_), Ty::Captured(capture))
                if let Bound::Super(lower) = capture.bound()
                    && lower.has_variables() =>
            {
                again(sub, lower)
            }
            (Ty::Var(var), _) => self.add_upper(*var, sup),
            (_, Ty::Var(var)) => self.add_lower(*var, sub),
            (Ty::Class(..) | Ty::Array(_), Ty::Class(class, arguments)) => {
                self.reduce_to_class(sub, *class, arguments, may_be_raw)
            }
            _ => self.reduce_through_bounds(sub, sup, may_be_raw),
        }
    }

    fn reduce_through_bounds(&mut self, sub: &Ty, sup: &Ty, may_be_raw: bool) -> bool {
        let holds = |solver: &mut Self, sub: &Ty, sup: &Ty| {
            solver.attempt(|solver| {
                solver.limited(sub, sup, |solver, sub, sup| solver.reduce(sub, sup, may_be_raw))
            })
        };
        if matches!((sub, sup), (Ty::Captured(_), Ty::Captured(_)))
            && self.attempt(|solver| solver.equate(sub, sup))
        {
            return true;
        }
        if let Ty::Captured(capture) = sup
            && let Bound::Super(lower) = capture.bound()
            && holds(self, sub, lower)
        {
            return true;
        }
        match sub {
            Ty::And(parts) => parts.iter().any(|part| holds(self, part, sup)),
            Ty::Param(_) | Ty::Captured(_) | Ty::Wildcard(_) => {
                holds(self, &self.declarations.upper_bound(sub), sup)
            }
            _ => false,
        }
    }

    /// Where a type with wildcards is a part of another, javac puts the wildcards themselves into its
    /// supertypes. So such a type passes either way.
    fn reduce_to_class(&mut self, sub: &Ty, class: Item, wanted: &[Ty], may_be_raw: bool) -> bool {
        if !wanted.is_empty() && sub.has_wildcards() {
            let captured = self.capture_transiently(sub);
            if self.attempt(|solver| solver.reduce_to_class(&captured, class, wanted, may_be_raw)) {
                return true;
            }
            if sub.class() == Some(class) {
                return false;
            }
        }
        let Some(found) = self.as_super(sub, class) else {
            return self.may_extend(sub, class)
                && self.guess(&Ty::Unknown, &Ty::Class(class, wanted.iter().cloned().collect()));
        };
        if found.arguments().is_empty() && !wanted.is_empty() {
            // A type whose arguments are all `?` is as good as the raw one, and brings no warning.
            self.is_unchecked |= may_be_raw && !are_unbounded(wanted);
            self.has_passed_raw |= may_be_raw;
            return may_be_raw;
        }
        found.arguments().iter().zip(wanted).all(|(found, wanted)| self.is_contained(found, wanted))
    }

    fn capture_transiently(&self, ty: &Ty) -> Ty {
        self.declarations.capture(ty, TRANSIENT_SITES.start + self.depth as u32)
    }

    fn is_contained(&mut self, argument: &Ty, wanted: &Ty) -> bool {
        match (argument, wanted) {
            (_, Ty::Wildcard(Bound::Any)) => true,
            _ if argument.mentions(&mut is_transient) && !self.is_proper(wanted) => {
                self.is_contained_without_capture(argument, wanted)
            }
            (Ty::Wildcard(Bound::Any | Bound::Extends(_)), Ty::Wildcard(Bound::Super(bound))) => {
                self.shallow(bound).is_unknown() && self.guess(argument, bound)
            }
            (_, Ty::Wildcard(Bound::Extends(bound))) if argument.is_wildcard() => {
                self.is_subtype(&self.declarations.upper_bound(argument), bound)
            }
            (_, Ty::Wildcard(Bound::Extends(bound))) => self.is_subtype(argument, bound),
            (_, Ty::Wildcard(Bound::Super(bound))) => self.is_subtype(bound, argument),
            _ => self.is_same(argument, wanted),
        }
    }

    /// Bounds the variables in `wanted` by the nearest types that have no transient capture.
    fn is_contained_without_capture(&mut self, argument: &Ty, wanted: &Ty) -> bool {
        match (argument, wanted) {
            (_, Ty::Wildcard(Bound::Extends(bound))) => {
                self.is_subtype(&self.projected_without(argument, is_transient), bound)
            }
            (Ty::Captured(capture), _) if is_transient(argument) => {
                self.is_contained(&Ty::Wildcard(capture.bound().clone()), wanted)
            }
            _ => self.resolved(wanted).has_unknown_parts() && self.guess(argument, wanted),
        }
    }

    /// Whether `wildcard`, an argument of `ty`, says no more than the bound of its `parameter` does.
    fn allows_any(&mut self, ty: &Ty, wildcard: &Ty, parameter: Item) -> bool {
        let Ty::Wildcard(Bound::Extends(bound)) = wildcard else { return false };
        type_bounds(self.declarations.db, parameter).iter().any(|declared| {
            let is_of_its_class = bound.class().is_some() && bound.class() == declared.class();
            if is_of_its_class && bound.arguments().iter().all(Ty::is_wildcard) {
                return true;
            }
            let declared = self.declarations.seen_from(ty, declared);
            !ty.has_variables() && self.is_surely_subtype(&declared, bound)
        })
    }

    /// Like javac, it takes two arguments for the same if their parameter's bound leaves them the same types.
    fn equate_classes(&mut self, one: &Ty, other: &Ty) -> bool {
        let (&Ty::Class(class, ref ones), Ty::Class(_, others)) = (one, other) else {
            return false;
        };
        if other.class() != Some(class) || ones.len() != others.len() {
            return false;
        }
        let declarations = self.declarations;
        let parameters = &class_shape(declarations.db, class).parameters;
        let mut each = ones.iter().zip(others.iter()).zip(parameters).enumerate();
        each.all(|(index, ((first, second), &parameter))| {
            let only_type = |arguments| declarations.only_type_within(class, arguments, index);
            match (first, second) {
                (Ty::Wildcard(Bound::Any), _) if self.allows_any(other, second, parameter) => true,
                (_, Ty::Wildcard(Bound::Any)) if self.allows_any(one, first, parameter) => true,
                _ if first.is_wildcard() == second.is_wildcard() => self.is_same(first, second),
                _ => self
                    .is_same(only_type(ones).unwrap_or(first), only_type(others).unwrap_or(second)),
            }
        })
    }

    fn equate(&mut self, one: &Ty, other: &Ty) -> bool {
        let is_unbounded = |bound: &Bound| match bound {
            Bound::Extends(bound) => *self.shallow(bound) == self.declarations.known.object,
            other => *other == Bound::Any,
        };
        let has_same_head = match (one, other) {
            (Ty::Var(var), other) | (other, Ty::Var(var)) => return self.bind(*var, other),
            (Ty::Wildcard(one), Ty::Wildcard(other))
                if is_unbounded(one) && is_unbounded(other) =>
            {
                return true;
            }
            (Ty::Wildcard(Bound::Any), Ty::Wildcard(Bound::Extends(bound)))
            | (Ty::Wildcard(Bound::Extends(bound)), Ty::Wildcard(Bound::Any)) => {
                return self.is_same(bound, &self.declarations.known.object);
            }
            (Ty::Wildcard(one), Ty::Wildcard(other)) => {
                std::mem::discriminant(one) == std::mem::discriminant(other)
            }
            (Ty::Class(..), Ty::Class(..)) => return self.equate_classes(one, other),
            (Ty::Captured(one), Ty::Captured(other)) => {
                (one.site, one.class, one.index) == (other.site, other.class, other.index)
            }
            (yielding @ Ty::Captured(capture), other)
            | (other, yielding @ Ty::Captured(capture))
                if YIELDING_SITES.contains(&capture.site) =>
            {
                return self.is_same(&self.declarations.upper_bound(yielding), other);
            }
            (Ty::Array(_), Ty::Array(_)) => true,
            (Ty::And(_), Ty::And(_)) => return self.are_equivalent(one, other),
            _ => false,
        };
        has_same_head
            && one.parts().len() == other.parts().len()
            && one.parts().iter().zip(other.parts()).all(|(one, other)| self.is_same(one, other))
    }
}

fn is_transient(ty: &Ty) -> bool {
    matches!(ty, Ty::Captured(it) if TRANSIENT_SITES.contains(&it.site))
}
