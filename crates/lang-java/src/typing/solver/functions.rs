//! The function type of a functional interface (JLS 9.9 and 18.5.3).

use scopewell_frontend::hir::Item;

use super::{MemberType, Solver};
use crate::typing::{
    declared::{
        FunctionMethod, Method, abstract_methods, ancestors, class_shape, function_method,
        function_method_of_all, method, overloads_when_raw, thrown, type_bounds,
    },
    ty::{Bound, Ty},
};

#[derive(Default)]
pub(crate) struct Function {
    /// The interface, with no wildcard among its arguments.
    pub(crate) interface: Ty,
    pub(crate) parameters: Vec<Ty>,
    pub(crate) result: Ty,
    /// Whether it has type parameters of its own, which no lambda has.
    pub(crate) is_generic: bool,
    method: Option<Item>,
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
        let target = self.shallow(target).clone();
        let of_all;
        let found = match &target {
            Ty::Var(_) => return Functional::NotYet,
            Ty::Class(class, _) => {
                function_method(self.declarations.db, *class, self.declarations.edition)
            }
            Ty::And(parts) => {
                of_all = function_method_of_all(self.declarations, parts);
                &of_all
            }
            other if other.is_unknown() => return Functional::Unknown,
            _ => return Functional::No,
        };
        let method = match found {
            FunctionMethod::One(method) => method,
            FunctionMethod::None => return Functional::No,
            FunctionMethod::Unknown => return Functional::Unknown,
        };
        if self.declarations.is_raw(&target) && self.is_split_by_erasure(&target) {
            return Functional::No;
        }
        let interface = match &target {
            Ty::And(parts) => parts.iter().find(|it| self.as_super(it, method.owner).is_some()),
            only => Some(only),
        };
        match interface.and_then(|it| self.without_wildcards(it, method, declared)) {
            Some(interface) => Functional::Yes(self.function_of(interface, method)),
            None => Functional::No,
        }
    }

    /// The type of the function's method as a member of `interface`.
    pub(crate) fn member_type_of(&self, function: &Function, interface: &Ty) -> Option<MemberType> {
        Some(self.member_in(interface, method(self.declarations.db, function.method?).as_ref()?))
    }

    /// The exceptions that the function may throw.
    pub(crate) fn thrown_by_function(&mut self, function: &Function) -> Vec<Ty> {
        let (db, interface) = (self.declarations.db, &function.interface);
        let (Some(class), Some(chosen)) = (interface.class(), function.method) else {
            return vec![Ty::Unknown];
        };
        if thrown(db, chosen).is_empty() {
            return Vec::new();
        }
        let others = abstract_methods(db, class, self.declarations.edition)
            .iter()
            .filter(|it| it.1.item != chosen);
        let rivals: Vec<_> = others.map(|it| self.member_in(interface, &it.1)).collect();
        let chosen = self.member_type_of(function, interface);
        chosen.map_or_else(Vec::new, |it| self.common_thrown(&it, &rivals))
    }

    /// Whether the `raw` interface has an abstract method that is overridden only if it is not raw.
    fn is_split_by_erasure(&self, raw: &Ty) -> bool {
        let (db, Some(class)) = (self.declarations.db, raw.class()) else { return false };
        let edition = self.declarations.edition;
        let above = ancestors(db, class).types.iter().filter_map(Ty::class);
        above
            .flat_map(|it| abstract_methods(db, it, edition))
            .any(|(name, method)| overloads_when_raw(db, class, *name, edition).contains(method))
    }

    fn function_of(&self, interface: Ty, method: &Method) -> Function {
        let MemberType { type_parameters, parameters, result, .. } =
            self.member_in(&interface, method);
        let is_generic = !type_parameters.is_empty();
        Function { interface, parameters, result, is_generic, method: Some(method.item) }
    }

    /// There is none if the types that stand in for the wildcards are not within their bounds.
    fn without_wildcards(
        &mut self,
        interface: &Ty,
        method: &Method,
        declared: Option<&[Ty]>,
    ) -> Option<Ty> {
        let Some(class) = interface.class().filter(|_| interface.has_wildcards()) else {
            return Some(interface.clone());
        };
        let parameters = &class_shape(self.declarations.db, class).parameters;
        let settled = declared.map_or_else(Vec::new, |it| self.settled_by(it, class, method));
        let each = interface.arguments().iter().zip(parameters).enumerate();
        let arguments = each.map(|(index, (argument, &parameter))| match argument {
            Ty::Wildcard(bound) => match settled.get(index) {
                Some(Some(settled)) => settled.clone(),
                _ => self.without_wildcard(bound, type_bounds(self.declarations.db, parameter)),
            },
            other => other.clone(),
        });
        let ground = Ty::Class(class, arguments.collect());
        self.probe(|solver| solver.respects_bounds(&ground, parameters)).then_some(ground)
    }

    /// For each type parameter of `class`, the type that the `declared` parameters give it.
    fn settled_by(&mut self, declared: &[Ty], class: Item, method: &Method) -> Vec<Option<Ty>> {
        let parameters = &class_shape(self.declarations.db, class).parameters;
        self.probe(|solver| {
            let open: Vec<_> = parameters.iter().map(|&it| Ty::Var(solver.fresh(it))).collect();
            let general =
                solver.member_in(&Ty::Class(class, open.iter().cloned().collect()), method);
            general.parameters.iter().zip(declared).for_each(|(it, ty)| _ = solver.is_same(it, ty));
            open.iter()
                .map(|it| Some(solver.resolved(it)).filter(|it| !it.has_variables()))
                .collect()
        })
    }

    fn respects_bounds(&mut self, ty: &Ty, parameters: &[Item]) -> bool {
        let declarations = self.declarations;
        ty.arguments().iter().zip(parameters).all(|(argument, &parameter)| {
            type_bounds(declarations.db, parameter).iter().all(|bound| {
                *bound == declarations.known.object
                    || self.is_unchecked_subtype(argument, &declarations.seen_from(ty, bound))
            })
        })
    }

    fn without_wildcard(&self, wildcard: &Bound, declared: &[Ty]) -> Ty {
        let is_closed =
            declared.iter().all(|it| !it.mentions(&mut |it| matches!(it, Ty::Param(_))));
        let declared = declared.iter().filter(|_| is_closed).cloned();
        match wildcard {
            Bound::Extends(bound) if bound.class().is_some() => {
                self.declarations.glb([Ty::clone(bound)].into_iter().chain(declared))
            }
            Bound::Super(bound) | Bound::Extends(bound) => Ty::clone(bound),
            Bound::Any => self.declarations.glb(declared),
        }
    }
}
