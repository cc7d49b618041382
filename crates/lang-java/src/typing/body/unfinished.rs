//! Gives the parameters of a half-typed lambda their types, so that completion knows their members.

use scopewell_frontend::hir::Node;

use super::{
    Typer,
    applicability::{Choice, Passed, Verdict},
    calls::Invocation,
    candidates::Candidates,
    shape::{Lambda, Shape},
};
use crate::typing::ty::Ty;

impl<'db> Typer<'db> {
    /// The call's bracket is often still open. If the arguments so far end with a lambda, or with a generic
    /// call that may hold one, and choose a method, the call is taken to end with them.
    pub(super) fn closed_after_lambda<'a>(
        &mut self,
        call: Invocation<'a>,
        candidates: &Candidates<'db>,
        shapes: &mut Vec<Shape<'db>>,
    ) -> Invocation<'a> {
        let written = self.written_arguments(shapes);
        let (count, passed) =
            (written.len(), Passed { arguments: written, type_arguments: call.type_arguments });
        let is_open =
            count < shapes.len() && matches!(written, [.., Shape::Lambda(_) | Shape::Call(_)]);
        if !(is_open && matches!(self.choose(candidates, passed), Verdict::Chosen(_))) {
            return call;
        }
        shapes.truncate(count);
        Invocation { arguments: &call.arguments[..count], ..call }
    }

    /// Further arguments are written after a lambda is. If all methods want more, the call is typed as one of
    /// the shortest, with the arguments that it has.
    pub(super) fn choice_with_more_arguments(
        &mut self,
        call: Invocation<'_>,
        candidates: &Candidates<'db>,
        shapes: &mut Vec<Shape<'db>>,
    ) -> Option<Choice<'db>> {
        let written = self.written_arguments(shapes);
        self.unfinished_lambda(written)?;
        let fewest = candidates.all.iter().map(|it| it.method.parameters.len()).min()?;
        if fewest <= written.len() {
            return None;
        }
        let mut arguments = written.to_vec();
        arguments.resize(fewest, Shape::Value(None, Ty::Unknown));
        let passed = Passed { arguments: &arguments, type_arguments: call.type_arguments };
        let Verdict::Chosen(choice) = self.choose(candidates, passed) else { return None };
        shapes.truncate(written.len());
        Some(choice)
    }

    /// `it -> it.na` is no statement before its brackets are typed, so a method such as `forEach` refuses it.
    pub(super) fn type_unfinished_lambda(
        &mut self,
        candidates: &Candidates<'db>,
        shapes: &[Shape<'db>],
    ) {
        let written = self.written_arguments(shapes);
        let near = Vec::from_iter(candidates.all.iter().filter(|it| it.takes(written.len())));
        let (Some(lambda), [only]) = (self.unfinished_lambda(written), &near[..]) else { return };
        if !only.method.type_parameters.is_empty() {
            return;
        }
        let (parameters, _) = self.lambda_parts(lambda.node);
        let target = self.member_type(only).parameters.get(written.len() - 1).cloned();
        let function = target.and_then(|it| self.function_of(lambda.node, &it, None).ok()?);
        for (&parameter, ty) in parameters.iter().zip(function.iter().flat_map(|it| &it.parameters))
        {
            self.infer_variable(parameter, self.solver.resolved(ty));
        }
    }

    /// The last of the `written` arguments, if it is a lambda without types that ends in a member's name.
    fn unfinished_lambda<'a>(&self, written: &'a [Shape<'db>]) -> Option<&'a Lambda<'db>> {
        let [.., Shape::Lambda(lambda)] = written else { return None };
        let (_, body) = self.lambda_parts(lambda.node);
        let ends_in_name = matches!(self.hir[self.hir.source_of(body)], Node::Member { .. });
        (ends_in_name && lambda.explicit.is_none()).then_some(lambda)
    }

    /// A list that lacks its closing bracket ends in a stand-in for what may be missing.
    fn written_arguments<'a>(&self, shapes: &'a [Shape<'db>]) -> &'a [Shape<'db>] {
        let is_missing = |node| matches!(&self.hir[node], Node::Broken(parts) if parts.is_empty());
        match shapes.split_last() {
            Some((last, others)) if last.node().is_some_and(is_missing) => others,
            _ => shapes,
        }
    }
}
