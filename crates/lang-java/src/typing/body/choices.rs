//! Conditional and switch expressions (JLS 15.25 and 15.28.1).

use scopewell_frontend::hir::{Arm, NodeId, Switch};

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
        let is_number =
            |it: &Shape<'_>| matches!(it, Shape::Value(_, ty) if self.solver.unboxed(ty).is_some());
        let is_null = |it: &Shape<'_>| matches!(it, Shape::Value(_, Ty::Null));
        // An unknown value beside a number may be one too, and then promotes the other.
        let has_number = values.iter().any(is_number);
        if values.iter().all(|it| is_number(it) || is_null(it) || (has_number && is_unknown(it))) {
            Shape::Value(Some(node), self.standalone_choice(node, &values))
        } else {
            Shape::Choice(node, values.into())
        }
    }

    pub(super) fn switch_expression(&mut self, node: NodeId, switch: Switch) -> Shape<'db> {
        self.switch(switch);
        Shape::Choice(node, self.returned(node).into_iter().map(|it| self.shape(it)).collect())
    }

    pub(super) fn standalone_choice(&mut self, node: NodeId, values: &[Shape<'db>]) -> Ty {
        let typed: Vec<_> =
            values.iter().map(|it| (it.node(), self.standalone(it.clone()))).collect();
        let ty = self.common_number(&typed).map(Ty::Prim).unwrap_or_else(|| {
            let boxed: Vec<_> =
                typed.iter().map(|(_, ty)| self.declarations.known.boxed(ty)).collect();
            if boxed.contains(&Ty::Unknown) { Ty::Unknown } else { self.solver.lub(&boxed) }
        });
        typed.iter().filter_map(|it| it.0).for_each(|it| self.convert(it, &ty));
        self.out.types.insert(node, ty.clone());
        self.report_solver_limit(node);
        self.capture(&ty, node)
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

fn is_unknown(value: &Shape<'_>) -> bool {
    match value {
        Shape::Value(_, ty) => ty.is_unknown(),
        Shape::Choice(_, values) => values.iter().all(is_unknown),
        _ => false,
    }
}
