//! Method references (JLS 15.13).

use std::rc::Rc;

use scopewell_frontend::hir::{Extension, Item, Modifiers, NodeId};

use super::{
    Typer,
    agenda::Agenda,
    applicability::Passed,
    candidates::Candidate,
    creation::Made,
    misfits::{Fit, Misfit, Reason},
    names::{Receiver, Role},
    shape::{OpenCall, Reference, Shape},
};
use crate::typing::{
    declared::class_shape,
    solver::{Function, Strictness},
    ty::Ty,
};

/// What a reference does when its function is called.
enum Link<'db> {
    Call(Item, OpenCall<'db>),
    NewArray,
    Unknown,
}

impl<'db> Typer<'db> {
    pub(super) fn reference(&mut self, node: NodeId, written: &Extension) -> Shape<'db> {
        let (&[receiver], &[name]) = (&written.children[..], &written.uses[..]) else {
            return self.broken(node, &written.children);
        };
        let (receiver, is_constructor) =
            (self.receiver(receiver), self.hir[name].name.as_str() == "new");
        let is_raw = receiver.role == Role::Type && self.declarations.is_raw(&receiver.ty);
        let candidates = match (is_constructor, receiver.ty.class()) {
            // javac leaves an inner class raw if the class around it is generic.
            (true, Some(class)) if is_raw && class_shape(self.db, class).outer_count == 0 => {
                self.constructors_of(&self.with_diamond(class, None), false)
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
        // Unlike the specification, javac takes no generic method for exact, and none of a raw type.
        let is_exact = match &candidates.all[..] {
            [only] => {
                !is_raw
                    && !candidates.may_lack_overloads
                    && !only.method.is(Modifiers::VARIADIC)
                    && only.method.type_parameters.is_empty()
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

    /// Only an exact reference can be fitted before the parameters of its function are known.
    pub(super) fn fit_reference(&mut self, reference: &Reference<'db>, target: &Ty) -> Fit {
        match self.function_of(reference.node, target, None)? {
            Some(function) => self.link(reference, &function).map(drop),
            None => Ok(()),
        }
    }

    /// Looks only at the number of parameters (JLS 15.12.2.1).
    pub(super) fn fit_reference_roughly(&mut self, reference: &Reference<'db>, target: &Ty) -> Fit {
        let Some(function) = self.function_of(reference.node, target, None)? else { return Ok(()) };
        let candidates = &reference.candidates;
        if candidates.all.is_empty() || candidates.may_lack_overloads {
            // It may be exact, and then bounds the function's parameters and its result.
            if candidates.all.len() <= 1 {
                self.solver.obscure(&function.result);
            }
            function.parameters.iter().for_each(|it| _ = self.solver.is_subtype(it, &Ty::Unknown));
            self.solver.has_guessed = true;
        } else if !candidates.all.iter().any(|it| reference.may_call(it, function.parameters.len()))
        {
            self.solver.has_guessed |= candidates.is_open;
            if !candidates.is_open {
                return Err(self.unmatched(reference, &function).at(reference.node));
            }
        }
        Ok(())
    }

    pub(super) fn complete_reference(
        &mut self,
        reference: &Reference<'db>,
        target: &Ty,
        agenda: &mut Agenda<'db>,
    ) {
        self.solver.conflict = None;
        let mark = self.solver.mark();
        let linked = self.function_of(reference.node, target, None).and_then(|it| match it {
            Some(function) => Ok((self.link(reference, &function)?, function)),
            None => Ok((Link::Unknown, Function::default())),
        });
        let (link, function) = linked.unwrap_or_else(|misfit| {
            self.fail_or_blame_call(&misfit, agenda);
            self.solver.undo(mark);
            (Link::Unknown, Function::default())
        });
        let candidates = &reference.candidates;
        match link {
            Link::Call(method, call) => {
                self.resolve(reference.name, method, candidates.container);
                self.note_thrown(reference.node, call.thrown);
                agenda.variables.extend(call.variables);
            }
            Link::NewArray => {}
            Link::Unknown => {
                if let ([only], false) = (&candidates.all[..], candidates.is_open) {
                    self.resolve(reference.name, only.method.item, candidates.container);
                }
                self.note_thrown(reference.node, vec![Ty::Unknown]);
            }
        }
        self.give_function(reference.node, function, agenda);
    }

    /// Records the bounds under which the reference is that `function` (JLS 15.13.2).
    fn link(
        &mut self,
        reference: &Reference<'db>,
        function: &Function,
    ) -> Result<Link<'db>, Misfit> {
        if let (Ty::Array(_), true) = (&reference.receiver.ty, reference.is_constructor) {
            return self.link_array(reference, function).map_err(|it| it.at(reference.node));
        }
        // A captured type is passed as its upper bound, which needs a place to be captured at in its turn.
        let value = |it: &Ty| {
            let ty = self.capture(&self.solver.resolved(it), reference.node);
            Shape::Value(matches!(ty, Ty::Captured(_)).then_some(reference.node), ty)
        };
        let arguments: Vec<_> = function.parameters.iter().map(value).collect();
        let passed = Passed { arguments: &arguments, type_arguments: &reference.type_arguments };
        let selected =
            self.select(reference, function, passed).map_err(|it| it.at(reference.node))?;
        let Some((choice, skipped)) = selected else {
            self.solver.obscure(&function.result);
            return Ok(Link::Unknown);
        };
        // A raw receiver is no unchecked argument.
        let was_unchecked = self.solver.is_unchecked;
        for receiver in &function.parameters[..skipped] {
            self.solver.is_unchecked_subtype(receiver, &reference.receiver.ty);
        }
        self.solver.is_unchecked = was_unchecked;
        let passed = Passed { arguments: &arguments[skipped..], ..passed };
        let call = self.apply(reference.node, &choice, passed);
        self.solver.conflict = None;
        if function.result != Ty::Void && !self.gives(&call, &function.result) {
            let (found, wanted) = (call.result, function.result.clone());
            return Err(Reason::Result { found, wanted }.at(reference.node));
        }
        Ok(Link::Call(choice.candidate.method.item, call))
    }

    /// Unlike the specification, javac lets a result's wildcards bound an inference variable uncaptured.
    fn gives(&mut self, call: &OpenCall<'db>, wanted: &Ty) -> bool {
        let is_inferred = matches!(self.solver.shallow(wanted), Ty::Var(_));
        if is_inferred && !call.is_poly && !call.is_erased {
            return self.solver.converts(&call.result, wanted, Strictness::Loose);
        }
        self.call_fits(call, wanted, Strictness::Loose)
    }

    fn link_array(
        &mut self,
        reference: &Reference<'db>,
        function: &Function,
    ) -> Result<Link<'db>, Reason> {
        let (array, wanted) = (&reference.receiver.ty, &function.result);
        let mut converts = |from, to| self.solver.converts(from, to, Strictness::Loose);
        if !matches!(&function.parameters[..], [length] if converts(length, &Ty::INT)) {
            return Err(Reason::NoMethod(function.parameters.clone()));
        }
        if *wanted != Ty::Void && !converts(array, wanted) {
            return Err(Reason::Result { found: array.clone(), wanted: wanted.clone() });
        }
        Ok(Link::NewArray)
    }

    /// Why no candidate has the form that `function` needs.
    fn unmatched(&self, reference: &Reference<'db>, function: &Function) -> Reason {
        match reference.candidates.all.iter().any(|it| it.takes(function.parameters.len())) {
            true if reference.receiver.role == Role::Type => Reason::NoReceiver,
            true => Reason::StaticThroughValue,
            false => Reason::NoMethod(function.parameters.clone()),
        }
    }
}

impl Reference<'_> {
    /// Whether a function of `count` parameters could call `candidate` through it.
    fn may_call(&self, candidate: &Candidate<'_>, count: usize) -> bool {
        let is_static = candidate.method.is(Modifiers::STATIC);
        match self.receiver.role {
            Role::Type if self.is_constructor || is_static => candidate.takes(count),
            Role::Type => count > 0 && candidate.takes(count - 1),
            Role::Value | Role::Super => !is_static && candidate.takes(count),
        }
    }
}
