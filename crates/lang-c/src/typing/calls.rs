//! Calls, through a function or a pointer to one (6.5.2.2).

use scopewell_frontend::hir::{Code, Finding, Modifiers, Node, NodeId, SymbolId};

use super::{
    At, Typer,
    ty::{Function, Prototype, Ty},
};

impl Typer<'_> {
    pub(super) fn call(&self, node: NodeId, callee: NodeId, arguments: &[NodeId]) -> Ty {
        let pointer = self.value(callee);
        let Some(function) = pointer.pointee().and_then(Ty::as_function) else {
            if !pointer.is_unknown() {
                self.error(
                    Code::NOT_CALLABLE,
                    callee,
                    format!("a value of type {} cannot be called", pointer.quoted()),
                );
            }
            // It may be a macro of a missing header, which could do anything with its arguments.
            return Ty::UNKNOWN;
        };
        let has_prototype = matches!(function.prototype, Prototype::Fixed | Prototype::Variadic);
        // The last argument of `va_start` only names a parameter, and is not passed.
        let is_generic = |&name: &&str| !has_prototype || name == "__builtin_va_start";
        if let Some(name) = self.built_in_called(callee).filter(is_generic) {
            return self
                .generic_built_in(name, callee, arguments)
                .unwrap_or_else(|| function.result.clone());
        } else if function.prototype != Prototype::Unknown {
            self.pass_arguments(callee, function, arguments);
        }
        let result = &function.result;
        match result.is_void()
            || self.require_complete(result, At::Node(node), callee, "no call can return it")
        {
            true => self.completed(result.unqualified(), At::Node(node)),
            false => Ty::UNKNOWN,
        }
    }

    /// The function or the variable that `callee` names.
    pub(crate) fn called_symbol(&self, callee: NodeId) -> Option<SymbolId> {
        let Node::Name(name) = self.hir[self.chosen(callee)] else { return None };
        self.bindings[name].symbol()
    }

    pub(crate) fn built_in_called(&self, callee: NodeId) -> Option<&'static str> {
        let symbol = self.called_symbol(callee)?;
        let name = Some(symbol.name(self.db).as_str()).filter(|it| it.starts_with("__"))?;
        self.declaration(symbol).modifiers.contains(Modifiers::BUILT_IN).then_some(name)
    }

    fn pass_arguments(&self, callee: NodeId, function: &Function, arguments: &[NodeId]) {
        let parameters =
            if function.prototype == Prototype::Absent { &[] } else { &function.parameters[..] };
        if !self.has_arity(
            callee,
            arguments,
            parameters.len(),
            function.prototype != Prototype::Fixed,
        ) {
            return;
        }
        for (&argument, parameter) in arguments.iter().zip(parameters) {
            if self.takes_for_a_member(parameter, argument) {
                self.convert(argument, parameter);
            } else if !self.value(argument).is_unknown()
                && self.require_complete(
                    parameter,
                    At::Node(argument),
                    argument,
                    "no argument can be passed as that",
                )
            {
                self.assign(argument, parameter);
            }
        }
        for &argument in &arguments[parameters.len()..] {
            match self.default_promotion(argument) {
                ty if ty.is_void() => _ = self.mismatch(argument, "this argument has no value"),
                ty => self.convert(argument, &ty),
            }
        }
    }

    /// Whether there are as many `arguments` as are `wanted`. Any other number is reported.
    pub(super) fn has_arity(
        &self,
        callee: NodeId,
        arguments: &[NodeId],
        wanted: usize,
        takes_more: bool,
    ) -> bool {
        let given = arguments.len();
        if arguments.iter().any(|&it| matches!(self.hir[it], Node::Broken(_))) {
            return false;
        } else if given == wanted || (given > wanted && takes_more) {
            return true;
        }
        let name = self.hir.name_behind(callee);
        let function =
            name.map_or("this function".to_owned(), |it| format!("`{}`", self.hir[it].name));
        let (least, plural) =
            (if takes_more { "at least " } else { "" }, if wanted == 1 { "" } else { "s" });
        let message =
            format!("{function} takes {least}{wanted} argument{plural}, but is given {given}");
        let mut finding = Finding::error(Code::ARITY, self.site(callee), message);
        let meaning =
            |name| self.bindings[name].symbol().or(self.inference.borrow().member(name).symbol());
        if let Some(symbol) = name.and_then(meaning) {
            finding = finding.with_label(symbol, "it is declared here");
        }
        self.report(finding);
        false
    }
}
