//! Calls and returns.

use scopewell_hir::{Category, Code, Finding, HirId, Node, NodeId, UseId};

use super::Checker;
use crate::{Signature, Type, declared::own_signature};

impl Checker<'_> {
    /// What [`TypeRules::call`](crate::TypeRules::call) does by default.
    pub fn call(&mut self, callee: NodeId, arguments: &[NodeId]) -> Option<Type> {
        let ty = self.operand(callee)?.ty;
        let Some(signature) = ty.signature() else {
            self.error(
                Code::NOT_CALLABLE,
                HirId::Node(callee),
                format!("a value of type `{ty}` cannot be called"),
            );
            return None;
        };
        let name = self.hir[self.hir.source_of(callee)].uses().first().copied();
        self.pass_arguments(HirId::Node(callee), name, Some(signature), arguments);
        Some(signature.result.clone())
    }

    /// Checks `arguments` against the parameters of `signature`, or against none if there is no
    /// signature. A wrong number is reported at the `callee`, which is written as `name`.
    pub fn pass_arguments(
        &mut self,
        callee: HirId,
        name: Option<UseId>,
        signature: Option<&Signature>,
        arguments: &[NodeId],
    ) {
        let parameters = signature.map_or(&[][..], |it| &it.parameters);
        let is_whole = signature.is_none_or(|it| it.is_complete)
            && !arguments.iter().any(|&it| matches!(self.hir[it], Node::Broken(_)));
        if is_whole && arguments.len() != parameters.len() {
            self.report_arity(callee, name, parameters.len(), arguments.len());
        } else if is_whole {
            arguments.iter().zip(parameters).for_each(|(&value, ty)| self.flow(value, ty));
        }
    }

    fn report_arity(&mut self, callee: HirId, name: Option<UseId>, wanted: usize, given: usize) {
        let function =
            name.map_or("this function".to_owned(), |it| format!("`{}`", self.hir[it].name));
        let plural = if wanted == 1 { "" } else { "s" };
        let message = format!("{function} takes {wanted} argument{plural}, but is given {given}");
        let mut finding = Finding::error(Code::ARITY, self.site(callee), message);
        let meaning = |name| self.bindings.target(name).or(self.result.member(name).symbol());
        if let Some(symbol) = name.and_then(meaning) {
            finding = finding.with_label(symbol, "it is declared here");
        }
        self.report(finding);
    }

    pub(super) fn check_return(&mut self, statement: NodeId, value: Option<NodeId>) {
        let Some(function) = self.owner.symbol(self.db) else { return };
        let (kind, name, at) =
            (function.kind(self.db), function.name(self.db), HirId::Node(statement));
        if kind.category() == Category::EntryPoint {
            return self.mismatch(at, format!("the {kind} `{name}` has no caller to return to"));
        }
        let Some(result) = own_signature(self.db, self.owner).map(|it| &it.result) else { return };
        match value {
            Some(value) if result.is_void() => {
                let message = format!("`{name}` gives no result, so it cannot return a value");
                if !self.rules.blames_returned_value() {
                    self.mismatch(at, message);
                } else if self.operand(value).is_some() {
                    self.mismatch(HirId::Node(value), message);
                }
            }
            Some(value) => self.flow(value, result),
            None if result.is_void() || result.is_unknown() => {}
            None => self.mismatch(at, format!("`{name}` must return a value of type `{result}`")),
        }
    }
}
