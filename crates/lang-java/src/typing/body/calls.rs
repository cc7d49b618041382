//! Method calls (JLS 15.12), and what they share with constructor calls.

use std::rc::Rc;

use scopewell_frontend::{
    hir::{Item, Node, NodeId, UseId},
    scopes::Resolution,
};

use super::{
    Typer,
    applicability::{Choice, Passed, Verdict},
    candidates::Candidates,
    shape::{OpenCall, Shape},
};
use crate::{
    lombok::marks::may_call_extensions,
    typing::{declared::methods_named, ty::Ty},
};

/// A call as it is written.
#[derive(Clone, Copy)]
pub(super) struct Invocation<'a> {
    pub(super) node: NodeId,
    pub(super) name: UseId,
    pub(super) arguments: &'a [NodeId],
    pub(super) type_arguments: &'a [Ty],
    /// The anonymous class whose supertype the result is.
    pub(super) class: Option<Item>,
}

impl<'db> Typer<'db> {
    /// Whether a call that none of the `candidates` suits may be of an unknown method.
    fn may_have_more(&self, candidates: &Candidates<'db>) -> bool {
        candidates.is_open || may_call_extensions(self.db, self.owner)
    }

    pub(super) fn call(
        &mut self,
        node: NodeId,
        callee: NodeId,
        arguments: &[NodeId],
    ) -> Shape<'db> {
        let (name, candidates) = match self.hir[callee] {
            Node::Name(name) => {
                let candidates = self.methods_in_scope(name);
                if candidates.all.is_empty() {
                    self.report_not_inherited(name, candidates.is_open);
                }
                (name, candidates)
            }
            Node::Member { receiver, name } => {
                let receiver = self.receiver(receiver);
                let candidates = self.methods_of(&receiver, self.hir[name].name);
                if candidates.all.is_empty() && !self.may_have_more(&candidates) {
                    self.report_no_member(name, &receiver.ty, "method");
                }
                (name, candidates)
            }
            _ => return self.broken(node, &[&[callee], arguments].concat()),
        };
        let type_arguments = self.written.types(self.hir.types_in(node));
        self.invoke(
            Invocation { node, name, arguments, type_arguments: &type_arguments, class: None },
            &candidates,
        )
    }

    pub(super) fn invoke(
        &mut self,
        call: Invocation<'_>,
        candidates: &Candidates<'db>,
    ) -> Shape<'db> {
        let mut arguments: Vec<_> = call.arguments.iter().map(|&it| self.shape(it)).collect();
        let call = self.closed_after_lambda(call, candidates, &mut arguments);
        let passed = Passed { arguments: &arguments, type_arguments: call.type_arguments };
        let earlier_faults = self.fault_count();
        let choice = self.decide(call, candidates, passed);
        let is_reported = self.fault_count() > earlier_faults;
        self.report_solver_limit(call.node);
        if let Some(chosen) = &choice {
            self.resolve(call.name, chosen.candidate.method.item, candidates.container);
        }
        let choice =
            choice.or_else(|| self.choice_with_more_arguments(call, candidates, &mut arguments));
        let passed = Passed { arguments: &arguments, type_arguments: call.type_arguments };
        let Some(choice) = choice else {
            self.type_unfinished_lambda(candidates, &arguments);
            for argument in arguments.into_iter().filter(|it| !(is_reported && it.is_void())) {
                self.flow(argument, &Ty::Unknown);
            }
            self.note_thrown(call.node, vec![Ty::Unknown]);
            return self.settled(call.node, Ty::Unknown);
        };
        let mut open = self.apply(call.node, &choice, passed);
        open.class = call.class;
        if choice.is_spread {
            self.note_gathered(&open, &choice);
        }
        self.note_thrown(call.node, std::mem::take(&mut open.thrown));
        match open.is_poly {
            true => Shape::Call(Rc::new(open)),
            false => Shape::Value(Some(call.node), self.complete_call(open)),
        }
    }

    /// The names of an annotation's elements are methods of its interface.
    pub(super) fn annotation(&mut self, uses: &[UseId], values: &[NodeId]) -> Ty {
        values.iter().for_each(|&it| self.statement(it));
        let Some((&interface, elements)) = uses.split_first() else { return Ty::Unknown };
        let ty = self.written.named(interface);
        for (&name, class) in elements.iter().zip(ty.class().into_iter().cycle()) {
            match methods_named(self.db, class, self.hir[name].name, self.declarations.edition)
                .methods
                .first()
            {
                Some(element) => self.resolve(name, element.item, Some(class)),
                None => self.report_no_member(name, &ty, "element"),
            }
        }
        ty
    }

    /// The element type of an empty array is noted as it is declared.
    fn note_gathered(&mut self, call: &OpenCall<'db>, choice: &Choice<'db>) {
        let declared = self.member_type(&choice.candidate).parameters;
        let Some((Ty::Array(element), fixed)) = declared.split_last() else { return };
        let inferred = call.arguments.get(fixed.len()).map(|(_, parameter)| parameter);
        self.out.gathered.insert(call.node, inferred.unwrap_or(element).clone());
    }

    fn decide(
        &mut self,
        call: Invocation<'_>,
        candidates: &Candidates<'db>,
        passed: Passed<'_, 'db>,
    ) -> Option<Choice<'db>> {
        let is_whole = !call.arguments.iter().any(|&it| matches!(self.hir[it], Node::Broken(_)))
            && candidates.all.iter().all(|it| it.method.is_complete);
        let verdict = if is_whole { self.choose(candidates, passed) } else { Verdict::Unknown };
        match (verdict, &candidates.all[..]) {
            (Verdict::Chosen(choice), _) => return Some(choice),
            (Verdict::Presumed(method), _) if self.may_presume(call.node, method) => {
                self.resolve(call.name, method, candidates.container);
                self.out.presumed.insert(call.name);
            }
            (_, []) => {}
            (_, [only]) if !is_whole => {
                self.resolve(call.name, only.method.item, candidates.container)
            }
            _ if self.may_have_more(candidates) => {
                self.resolve_as(call.name, Resolution::Unknown, candidates.container)
            }
            (Verdict::Inapplicable, _) => self.report_inapplicable(call.name, candidates, passed),
            (Verdict::Ambiguous(tied), _) => {
                let symbols: Box<[_]> =
                    tied.iter().filter_map(|it| it.method.item.symbol(self.db)).collect();
                self.report_ambiguity(call.name, &symbols);
                self.resolve_as(call.name, Resolution::Ambiguous(symbols), candidates.container);
            }
            (Verdict::Unknown | Verdict::Presumed(_), _) => {
                self.resolve_as(call.name, Resolution::Unknown, candidates.container)
            }
        }
        None
    }
}
