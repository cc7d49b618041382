//! Gives the parameters of a half-typed lambda their types, so that completion knows their members.

use scopewell_frontend::hir::Node;

use super::{
    Typer,
    applicability::{Passed, Verdict},
    calls::Invocation,
    candidates::Candidates,
    shape::Shape,
};

impl<'db> Typer<'db> {
    /// The call's bracket is often still open. If the arguments so far end with a lambda and choose a method,
    /// the call is taken to end with them.
    pub(super) fn closed_after_lambda<'a>(
        &mut self,
        call: Invocation<'a>,
        candidates: &Candidates<'db>,
        shapes: &mut Vec<Shape<'db>>,
    ) -> Invocation<'a> {
        let written = self.written_arguments(shapes);
        let (count, passed) =
            (written.len(), Passed { arguments: written, type_arguments: call.type_arguments });
        let is_open = count < shapes.len() && matches!(written, [.., Shape::Lambda(_)]);
        if !(is_open && matches!(self.choose(candidates, passed), Verdict::Chosen(_))) {
            return call;
        }
        shapes.truncate(count);
        Invocation { arguments: &call.arguments[..count], ..call }
    }

    /// `it -> it.na` is no statement before its brackets are typed, so a method such as `forEach` refuses it.
    pub(super) fn type_unfinished_lambda(
        &mut self,
        candidates: &Candidates<'db>,
        shapes: &[Shape<'db>],
    ) {
        let written = self.written_arguments(shapes);
        let near = Vec::from_iter(candidates.all.iter().filter(|it| it.takes(written.len())));
        let ([.., Shape::Lambda(lambda)], [only]) = (written, &near[..]) else { return };
        let (parameters, body) = self.lambda_parts(lambda.node);
        let ends_in_name = matches!(self.hir[self.hir.source_of(body)], Node::Member { .. });
        if !ends_in_name || lambda.explicit.is_some() || !only.method.type_parameters.is_empty() {
            return;
        }
        let target = self.member_type(only).parameters.get(written.len() - 1).cloned();
        let function = target.and_then(|it| self.function_of(lambda.node, &it, None).ok()?);
        for (&parameter, ty) in parameters.iter().zip(function.iter().flat_map(|it| &it.parameters))
        {
            self.infer_variable(parameter, self.solver.resolved(ty));
        }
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
