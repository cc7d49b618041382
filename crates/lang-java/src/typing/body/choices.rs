//! Conditional and switch expressions (JLS 15.25 and 15.28.1).

use scopewell_frontend::hir::{Arm, NodeId, Switch, with_stack};

use super::{Typer, shape::Shape};
use crate::typing::ty::{Prim, Ty};

impl<'db> Typer<'db> {
    pub(super) fn conditional(&mut self, node: NodeId, arms: &[Arm], last: NodeId) -> Shape<'db> {
        let mut values = Vec::new();
        for arm in arms {
            self.check(arm.condition, &Ty::BOOLEAN);
            values.push(self.shape(arm.body));
        }
        values.push(self.shape(last));
        // Each `?` has all the later ones for its last operand, so their numbers are promoted first.
        let mut rest = values.len() - 1;
        let mut tail = values[rest].clone();
        while rest > 0 && self.are_standalone(&values[rest - 1], &tail) {
            rest -= 1;
            let typed = [&values[rest], &tail].map(|it| (it.node(), self.standalone(it.clone())));
            tail = Shape::Value(None, self.common_type(&typed));
        }
        match tail {
            Shape::Value(None, ty) if rest == 0 => {
                values.iter().filter_map(Shape::node).for_each(|it| self.convert(it, &ty));
                self.settled(node, ty)
            }
            Shape::Value(None, ty) if values[rest..].iter().any(|it| !has_type(it, &ty)) => {
                let first = values[rest].node();
                values
                    .drain(rest..)
                    .filter_map(|it| it.node())
                    .for_each(|it| self.convert(it, &ty));
                values.push(Shape::Value(first, ty));
                Shape::Choice(node, values.into())
            }
            _ => Shape::Choice(node, values.into()),
        }
    }

    /// Whether a choice between the two has a type of its own, whatever its target.
    fn are_standalone(&self, one: &Shape<'db>, other: &Shape<'db>) -> bool {
        let is_number =
            |it: &Shape<'_>| matches!(it, Shape::Value(_, ty) if self.solver.unboxed(ty).is_some());
        // An unknown value beside a number may be one too, and then promotes the other.
        let has_number = is_number(one) || is_number(other);
        let is_operand =
            |it| is_number(it) || has_type(it, &Ty::Null) || (has_number && is_unknown(it));
        is_operand(one) && is_operand(other)
    }

    pub(super) fn switch_expression(&mut self, node: NodeId, switch: Switch) -> Shape<'db> {
        self.switch(switch);
        Shape::Choice(node, self.returned(node).into_iter().map(|it| self.shape(it)).collect())
    }

    pub(super) fn standalone_choice(&mut self, node: NodeId, values: &[Shape<'db>]) -> Ty {
        let typed = |it: &Shape<'db>| {
            let ty = with_stack(|| self.standalone(it.clone()));
            (it.node(), self.unless_void(it.node(), ty))
        };
        let typed: Vec<_> = values.iter().map(typed).collect();
        let ty = self.common_type(&typed);
        typed.iter().filter_map(|it| it.0).for_each(|it| self.convert(it, &ty));
        self.out.types.insert(node, ty.clone());
        self.report_solver_limit(node);
        self.capture(&ty, node)
    }

    fn common_type(&mut self, values: &[(Option<NodeId>, Ty)]) -> Ty {
        if let Some(number) = self.common_number(values) {
            return Ty::Prim(number);
        }
        let boxed: Vec<_> =
            values.iter().map(|(_, ty)| self.declarations.known.boxed(ty)).collect();
        if boxed.is_empty() || boxed.contains(&Ty::Unknown) {
            Ty::Unknown
        } else {
            self.solver.lub(&boxed)
        }
    }

    /// An `int` constant takes the narrower type of the other values, if it fits in that.
    fn common_number(&self, values: &[(Option<NodeId>, Ty)]) -> Option<Prim> {
        if values.iter().all(|(_, ty)| !ty.is_primitive() && *ty == values[0].1) {
            return None;
        }
        let all =
            values.iter().map(|(_, ty)| self.solver.unboxed(ty)).collect::<Option<Vec<_>>>()?;
        let holds_all = |&wide: &Prim| {
            values.iter().zip(&all).all(|((node, ty), own)| {
                let is_narrowed = |it| wide.is_number() && self.is_constant_that_fits(it, wide);
                own.widens_to(wide) || (*ty == Ty::INT && node.is_some_and(is_narrowed))
            })
        };
        let narrowest = Prim::ALL.into_iter().filter(|it| all.contains(it)).find(holds_all);
        narrowest.or_else(|| all.iter().all(|it| it.is_number()).then_some(Prim::Int))
    }
}

fn has_type(value: &Shape<'_>, ty: &Ty) -> bool {
    matches!(value, Shape::Value(_, own) if own == ty)
}

fn is_unknown(value: &Shape<'_>) -> bool {
    match value {
        Shape::Value(_, ty) => ty.is_unknown(),
        Shape::Choice(_, values) => values.iter().all(is_unknown),
        _ => false,
    }
}
