//! Patterns, the labels of a switch, and the types of variables.

use scopewell_frontend::{
    hir::{Code, HirId, Local, Lookup, Node, NodeId, Switch, TypeId, UseId, with_stack},
    scopes::{self, NameRef, Resolution, Scope},
};

use super::Typer;
use crate::{
    tag,
    typing::{
        declared::{Written, class_shape, components},
        solver::Solver,
        ty::{Bound, Ty},
    },
    vocabulary::{form, lookup},
};

/// A variable that catches several exceptions has their least upper bound for a type.
pub(super) fn declared_type(solver: &mut Solver<'_>, written: Written<'_>, id: TypeId) -> Ty {
    match written.extension(id) {
        Some((form::ONE_OF, alternatives)) => solver.lub(&written.types(alternatives)),
        _ => written.ty(id),
    }
}

impl Typer<'_> {
    /// Gives `ty` to the variable that `node` declares, unless its type is written.
    pub(super) fn infer_variable(&mut self, node: NodeId, ty: Ty) {
        if let Node::Declare { decl, .. } = self.hir[node]
            && self.hir[decl].ty.is_none()
        {
            self.out.locals.insert(decl, self.solver.within_limit(ty));
            self.report_solver_limit(node);
        }
    }

    pub(super) fn type_test(&mut self, parts: &[NodeId]) -> Ty {
        if let Some((&tested, patterns)) = parts.split_first() {
            let ty = self.value(tested);
            patterns.iter().for_each(|&it| self.pattern(it, &ty));
        }
        Ty::BOOLEAN
    }

    pub(super) fn switch(&mut self, switch: Switch) {
        let selector = self.value(switch.selector);
        let Node::Block { statements: arms, .. } = &self.hir[switch.body] else { return };
        for &arm in arms {
            let Node::Labeled { ref labels, body } = self.hir[arm] else { continue };
            for &label in labels {
                let Node::Case(case) = &self.hir[label] else { continue };
                case.values.iter().for_each(|&it| self.label(it, &selector));
                if let Some(guard) = case.guard {
                    self.check(guard, &Ty::BOOLEAN);
                }
            }
            self.statement(body);
        }
    }

    fn label(&mut self, node: NodeId, selector: &Ty) {
        match self.hir[node] {
            Node::Name(name) if self.hir[name].lookup == lookup::CASE => {
                let ty = self.case_name(name, selector);
                self.settled(node, ty);
            }
            _ if self.has_tag(node, tag::PATTERN) => self.pattern(node, selector),
            _ => self.statement(node),
        }
    }

    /// A constant of the selector's enum, and else whatever is in scope.
    fn case_name(&mut self, name: UseId, selector: &Ty) -> Ty {
        let is_enum = |class| {
            class_shape(self.db, class).form == form::ENUM
                || self
                    .declarations
                    .known
                    .enumeration
                    .is_some_and(|it| it != class && self.declarations.is_subclass(class, it))
        };
        if self.classes_of(selector).into_iter().any(is_enum) {
            return self.field(selector, name);
        }
        if self.solver.is_open(selector) {
            return self.label_of_unknown(name, selector);
        }
        if self.bindings[name] == Resolution::Unknown {
            let scope = Scope::at(self.db, Local { owner: self.owner, id: HirId::Use(name) });
            let spelling = self.hir[name].name;
            if scopes::resolve(self.db, NameRef { name: spelling, lookup: Lookup::Value }, scope)
                == Resolution::NotFound
            {
                self.resolve_as(name, Resolution::NotFound, None);
                self.error(
                    Code::UNDECLARED,
                    HirId::Use(name),
                    format!("cannot find variable `{spelling}` in this scope"),
                );
            }
        }
        self.name(name).unwrap_or_default()
    }

    /// A missing class can only be an enum here, whose constants are not those in scope. A selector of
    /// which nothing is known may be a number or a string too.
    fn label_of_unknown(&mut self, name: UseId, selector: &Ty) -> Ty {
        let (known, ty) = (self.declarations.known, self.name(name).unwrap_or_default());
        let may_be_constant =
            ty.is_primitive() || ty == known.string || (ty.is_unknown() && !known.has_jdk());
        let is_enum = *selector != Ty::Unknown && known.has_jdk();
        if may_be_constant && !is_enum {
            return ty;
        }
        self.resolve_as(name, Resolution::Unknown, None);
        Ty::Unknown
    }

    fn pattern(&mut self, node: NodeId, matched: &Ty) {
        let Node::Extension(pattern) = &self.hir[node] else { return };
        self.out.types.insert(node, matched.clone());
        let parts = &pattern.children;
        if !parts.iter().all(|&it| self.has_tag(it, tag::PATTERN)) {
            return parts
                .iter()
                .for_each(|&it| self.infer_variable(it, self.solver.projected(matched)));
        }
        let record = self.record_type(self.written_in(node), matched);
        let (site, declared) = (
            self.capture(&record, node),
            record.class().map_or(&[][..], |it| components(self.db, it)),
        );
        for (index, &part) in parts.iter().enumerate() {
            let ty = declared
                .get(index)
                .map(|it| self.declarations.seen_from(&site, it))
                .unwrap_or_default();
            with_stack(|| self.pattern(part, &ty));
        }
    }

    /// The type arguments that a record pattern leaves out come from what it matches (JLS 18.5.5).
    fn record_type(&mut self, written: Ty, matched: &Ty) -> Ty {
        let Some(class) = written.class().filter(|_| self.declarations.is_raw(&written)) else {
            return written;
        };
        let (own, parameters) =
            (self.declarations.own_type(class), &class_shape(self.db, class).parameters);
        let pairs = self.classes_of(matched).into_iter().filter_map(|it| {
            Some((self.solver.as_super(&own, it)?, self.solver.as_super(matched, it)?))
        });
        let pairs: Vec<_> = pairs.collect();
        let fallback =
            if self.solver.is_open(matched) { Ty::Unknown } else { Ty::Wildcard(Bound::Any) };
        self.solver.probe(|solver| {
            let mut substitution = Vec::new();
            solver.open(parameters, &mut substitution);
            for (general, actual) in &pairs {
                let general = general.substitute(&substitution);
                general
                    .arguments()
                    .iter()
                    .zip(actual.arguments())
                    .for_each(|(one, other)| _ = solver.is_same(one, other));
            }
            let found = substitution.iter().map(|(_, var)| solver.resolved(var));
            Ty::Class(
                class,
                found
                    .map(|it| {
                        if it.mentions(&mut |it| matches!(it, Ty::Var(_))) {
                            fallback.clone()
                        } else {
                            it
                        }
                    })
                    .collect(),
            )
        })
    }
}
