//! Method references (JLS 15.13).

use std::rc::Rc;

use scopewell_frontend::hir::{Extension, Modifiers, NodeId};

use super::{
    Typer,
    agenda::Agenda,
    applicability::{Choice, Passed, Verdict},
    candidates::{Candidate, Candidates},
    creation::Made,
    names::{Receiver, Role},
    shape::{OpenCall, Reference, Shape},
};
use crate::typing::{
    declared::class_shape,
    solver::{Function, Functional, Strictness},
    ty::Ty,
};

/// The method that a reference means, and whether the function's first parameter is its receiver.
type Selection<'db> = (Choice<'db>, bool);

impl<'db> Typer<'db> {
    pub(super) fn reference(&mut self, node: NodeId, written: &Extension) -> Shape<'db> {
        let (&[receiver], &[name]) = (&written.children[..], &written.uses[..]) else {
            return self.broken(node, &written.children);
        };
        let (receiver, is_constructor) =
            (self.receiver(receiver), self.hir[name].name.as_str() == "new");
        let is_raw = receiver.role == Role::Type && self.declarations.is_raw(&receiver.ty);
        let candidates = match (is_constructor, receiver.ty.class()) {
            (true, Some(class))
                if is_raw
                    && class_shape(self.db, class).outer_count
                        < class_shape(self.db, class).parameters.len() =>
            {
                let outer = self.classes.iter().map(|&it| self.declarations.own_type(it));
                let outer = { outer }.find(|it| {
                    class
                        .container(self.db)
                        .is_some_and(|owner| self.solver.as_super(it, owner).is_some())
                });
                self.constructors_of(&self.with_diamond(class, outer), false)
            }
            (true, _) => {
                self.constructors_of(&Made { ty: receiver.ty.clone(), is_diamond: false }, false)
            }
            (false, _) => self.methods_of(
                &Receiver { ty: self.capture(&receiver.ty, node), ..receiver },
                self.hir[name].name,
            ),
        };
        if candidates.all.is_empty() && !candidates.is_open {
            self.report_no_member(name, &receiver.ty, "method");
        }
        let type_arguments = self.written.types(self.hir.types_in(node));
        let is_exact = match &candidates.all[..] {
            [only] => {
                !is_raw
                    && !candidates.may_lack_overloads
                    && !only.method.is(Modifiers::VARIADIC)
                    && only.method.type_parameters.len() <= type_arguments.len()
            }
            _ => is_constructor && matches!(receiver.ty, Ty::Array(_)),
        };
        Shape::Reference(Rc::new(Reference {
            node,
            name,
            receiver,
            is_constructor,
            candidates,
            type_arguments,
            is_exact,
        }))
    }

    pub(super) fn reference_fits(&mut self, reference: &Reference<'db>, target: &Ty) -> bool {
        match self.solver.function_type(target, None) {
            Functional::No => false,
            Functional::NotYet => true,
            Functional::Yes(function) if reference.is_exact => {
                self.link(reference, &function).is_some()
            }
            Functional::Yes(function)
                if reference.candidates.all.is_empty()
                    || reference.candidates.may_lack_overloads =>
            {
                // It may be exact, and then bounds the function's parameters.
                for parameter in &function.parameters {
                    self.solver.is_subtype(parameter, &Ty::Unknown);
                }
                self.solver.is_subtype(&Ty::Unknown, &Ty::Unknown)
            }
            Functional::Yes(function) => reference.may_take(function.parameters.len()),
            Functional::Unknown => self.solver.is_subtype(&Ty::Unknown, target),
        }
    }

    pub(super) fn complete_reference(
        &mut self,
        reference: &Reference<'db>,
        target: &Ty,
        agenda: &mut Agenda<'db>,
    ) {
        let Candidates { all, container, is_open, .. } = &reference.candidates;
        let mut meant =
            if let ([only], false) = (&all[..], is_open) { Some(only.method.item) } else { None };
        let mut interface = Ty::Unknown;
        if let Functional::Yes(function) = self.solver.function_type(target, None) {
            let mark = self.solver.mark();
            match self.link(reference, &function) {
                Some(Some((choice, call))) => {
                    meant = Some(choice.candidate.method.item);
                    agenda.variables.extend(call.variables);
                }
                Some(None) => {}
                None => {
                    self.solver.undo(mark);
                    self.solver.obscure(&function.result);
                }
            }
            interface = function.interface;
        }
        meant.inspect(|&method| self.resolve(reference.name, method, *container));
        agenda.give_type(reference.node, interface);
    }

    /// Records the bounds under which the reference is that `function`, if it can be. An array's
    /// constructor is no method.
    fn link(
        &mut self,
        reference: &Reference<'db>,
        function: &Function,
    ) -> Option<Option<(Choice<'db>, OpenCall<'db>)>> {
        let gives_nothing = function.result == Ty::Void;
        if let (Ty::Array(_), true) = (&reference.receiver.ty, reference.is_constructor) {
            let takes_length = matches!(&function.parameters[..], [only] if self.solver.converts(only, &Ty::INT, Strictness::Loose));
            let fits = takes_length
                && (gives_nothing
                    || self.solver.converts(
                        &reference.receiver.ty,
                        &function.result,
                        Strictness::Loose,
                    ));
            return fits.then_some(None);
        }
        let value =
            |it: &Ty| Shape::Value(None, self.capture(&self.solver.resolved(it), reference.node));
        let arguments: Vec<_> = function.parameters.iter().map(value).collect();
        let passed = Passed { arguments: &arguments, type_arguments: &reference.type_arguments };
        let (choice, takes_receiver) = self.select(reference, passed)?;
        if takes_receiver
            && !self.solver.is_unchecked_subtype(&function.parameters[0], &reference.receiver.ty)
        {
            return None;
        }
        let call = self.apply(
            reference.node,
            &choice,
            Passed { arguments: &arguments[usize::from(takes_receiver)..], ..passed },
        );
        (gives_nothing || self.call_fits(&call, &function.result, Strictness::Loose))
            .then_some(Some((choice, call)))
    }

    /// The two searches of JLS 15.13.1.
    fn select(
        &mut self,
        reference: &Reference<'db>,
        passed: Passed<'_, 'db>,
    ) -> Option<Selection<'db>> {
        let chosen =
            |verdict| if let Verdict::Chosen(choice) = verdict { Some(choice) } else { None };
        let bound = self.choose(&reference.candidates, passed);
        if reference.is_constructor || reference.receiver.role != Role::Type {
            return chosen(bound).map(|it| (it, false));
        }
        let is_static = |it: &Choice<'_>| it.candidate.method.is(Modifiers::STATIC);
        let unbound = self.unbound_search(reference, passed);
        if matches!(bound, Verdict::Unknown) || matches!(unbound, Verdict::Unknown) {
            return None;
        }
        match (chosen(bound).filter(is_static), chosen(unbound).filter(|it| !is_static(it))) {
            (Some(choice), None) => Some((choice, false)),
            (None, Some(choice)) => Some((choice, true)),
            _ => None,
        }
    }

    fn unbound_search(
        &mut self,
        reference: &Reference<'db>,
        passed: Passed<'_, 'db>,
    ) -> Verdict<'db> {
        let written = &reference.receiver.ty;
        let Some((Shape::Value(_, first), rest)) = passed.arguments.split_first() else {
            return Verdict::Inapplicable;
        };
        let erased = self.declarations.erasure(written);
        if !self.solver.probe(|it| it.is_subtype(first, &erased)) {
            return Verdict::Inapplicable;
        }
        let passed = Passed { arguments: rest, ..passed };
        match written.class().filter(|_| self.declarations.is_raw(written)) {
            Some(class) => {
                let ty = self.solver.as_super(first, class).unwrap_or_else(|| {
                    Ty::Class(
                        class,
                        class_shape(self.db, class)
                            .parameters
                            .iter()
                            .map(|_| Ty::Unknown)
                            .collect(),
                    )
                });
                let candidates = self
                    .methods_of(&Receiver { ty, role: Role::Type }, self.hir[reference.name].name);
                self.choose(&candidates, passed)
            }
            None => self.choose(&reference.candidates, passed),
        }
    }
}

impl Reference<'_> {
    /// Whether it is potentially compatible with a function of `count` parameters (JLS 15.12.2.1).
    pub(super) fn may_take(&self, count: usize) -> bool {
        let is_of_type = self.receiver.role == Role::Type && !self.is_constructor;
        let may_take = |it: &Candidate<'_>| {
            it.takes(count)
                || (is_of_type
                    && !it.method.is(Modifiers::STATIC)
                    && count > 0
                    && it.takes(count - 1))
        };
        self.candidates.is_open || self.candidates.all.iter().any(may_take)
    }
}
