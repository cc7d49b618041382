//! The function type of a functional interface (JLS 9.9 and 18.5.3).

use super::Solver;
use crate::typing::{
    declared::{FunctionMethod, class_shape, function_method, type_bounds},
    ty::{Bound, Ty},
};

#[derive(Default)]
pub(crate) struct Function {
    /// The interface, with no wildcard among its arguments.
    pub(crate) interface: Ty,
    pub(crate) parameters: Vec<Ty>,
    pub(crate) result: Ty,
}

pub(crate) enum Functional {
    Yes(Function),
    No,
    /// The type is an inference variable that is not bound yet.
    NotYet,
    Unknown,
}

impl Solver<'_> {
    /// `declared` are the parameter types of an explicitly typed lambda, which settle wildcards.
    pub(crate) fn function_type(&mut self, target: &Ty, declared: Option<&[Ty]>) -> Functional {
        let (db, target) = (self.declarations.db, self.shallow(target).clone());
        let interfaces = match &target {
            Ty::Var(_) => return Functional::NotYet,
            Ty::And(parts) => parts,
            other => std::slice::from_ref(other),
        };
        let (mut found, mut is_unknown) = (None, false);
        for interface in interfaces {
            match interface.class().map(|it| function_method(db, it)) {
                Some(FunctionMethod::One(method)) => found = found.or(Some((interface, method))),
                Some(FunctionMethod::Unknown) => is_unknown = true,
                Some(FunctionMethod::None) => {}
                None => is_unknown |= self.is_open(interface),
            }
        }
        let Some((interface, method)) = found else {
            return if is_unknown { Functional::Unknown } else { Functional::No };
        };
        let function = |solver: &Self, interface: Ty| {
            let site = solver.as_super(&interface, method.owner).unwrap_or_default();
            let parameters = method
                .parameters
                .iter()
                .map(|it| solver.declarations.seen_from(&site, it))
                .collect();
            Function {
                parameters,
                result: solver.declarations.seen_from(&site, &method.result),
                interface,
            }
        };
        let Ty::Class(class, arguments) = interface else { return Functional::No };
        if !interface.has_wildcards() {
            return Functional::Yes(function(self, interface.clone()));
        }
        let settled = self.probe(|solver| {
            let open: Vec<_> = arguments.iter().map(|_| Ty::Var(solver.fresh())).collect();
            let general = function(solver, Ty::Class(*class, open.iter().cloned().collect()));
            general
                .parameters
                .iter()
                .zip(declared.unwrap_or_default())
                .for_each(|(it, ty)| _ = solver.is_same(it, ty));
            open.iter()
                .map(|it| Some(solver.resolved(it)).filter(|it| !matches!(it, Ty::Var(_))))
                .collect::<Vec<_>>()
        });
        let each = arguments.iter().zip(settled).zip(&class_shape(db, *class).parameters);
        let arguments = each.map(|((argument, settled), &parameter)| match argument {
            Ty::Wildcard(bound) => {
                settled.unwrap_or_else(|| self.without_wildcard(bound, type_bounds(db, parameter)))
            }
            other => other.clone(),
        });
        Functional::Yes(function(self, Ty::Class(*class, arguments.collect())))
    }

    fn without_wildcard(&self, wildcard: &Bound, declared: &[Ty]) -> Ty {
        let is_closed = |it: &Ty| !it.mentions(&mut |it| matches!(it, Ty::Param(_)));
        match wildcard {
            Bound::Super(bound) => Ty::clone(bound),
            Bound::Extends(bound) if bound.class().is_none() || !declared.iter().all(is_closed) => {
                Ty::clone(bound)
            }
            Bound::Extends(bound) => self
                .declarations
                .glb([Ty::clone(bound)].into_iter().chain(declared.iter().cloned())),
            Bound::Any => {
                self.declarations.glb(declared.iter().map(|it| {
                    if is_closed(it) { it.clone() } else { self.declarations.erasure(it) }
                }))
            }
        }
    }
}
