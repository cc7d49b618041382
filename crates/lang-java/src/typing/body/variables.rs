//! The declarations of local variables (JLS 14.4 and 14.14.2).

use scopewell_frontend::hir::{Code, DeclId, Finding, HirId, Node, NodeId, Site, SymbolKind};

use super::Typer;
use crate::typing::{solver::Strictness, ty::Ty};

impl Typer<'_> {
    pub(super) fn declare(&mut self, node: NodeId, decl: DeclId, initializer: Option<NodeId>) {
        match (self.hir[decl].ty, initializer) {
            (Some(written), Some(value)) => self.initialize(value, &self.written.ty(written)),
            (None, Some(value)) => {
                self.unfinished.insert(decl);
                let ty = self.type_for_var(decl.into(), value);
                self.unfinished.remove(&decl);
                self.infer_variable(node, self.solver.projected(&ty));
            }
            (None, None) if self.hir[decl].kind == SymbolKind::VARIABLE => {
                self.report_uninferable(decl.into(), "it has no initializer");
            }
            _ => {}
        }
    }

    /// Gives `node`, which is a `_`, the type that a variable would have.
    pub(super) fn declare_unnamed(&mut self, node: NodeId, value: NodeId) {
        let mut ty = self.written_in(node);
        match self.hir.types_in(node) {
            [] => ty = self.type_for_var(node.into(), value),
            _ => self.initialize(value, &ty),
        }
        self.settled(node, ty);
    }

    /// The type of a variable whose type is not written, where it is used.
    pub(super) fn inferred_variable(&mut self, decl: DeclId) -> Ty {
        if self.unfinished.remove(&decl) {
            self.report_uninferable(decl.into(), "its initializer uses it");
        }
        self.out.inferred_type(decl)
    }

    /// Gives the `variable` of a loop the elements of `iterable`.
    pub(super) fn iterate(&mut self, variable: Option<NodeId>, iterable: NodeId) {
        let element = self.element_of(iterable);
        let Some(variable) = variable else { return };
        self.infer_variable(variable, self.solver.projected(&element));
        let written = match self.hir[variable] {
            Node::Declare { decl, .. } => self.hir[decl].ty,
            _ => self.hir.types_in(variable).first().copied(),
        };
        let Some(wanted) = written.map(|it| self.written.ty(it)) else { return };
        if !self.solver.converts(&element, &wanted, Strictness::Loose) {
            let (found, wanted) = (self.describe(&element), self.describe(&wanted));
            let message =
                format!("expected elements of type `{wanted}`, found ones of type `{found}`");
            self.error(Code::TYPE_MISMATCH, HirId::Node(iterable), message);
        }
    }

    fn element_of(&mut self, iterable: NodeId) -> Ty {
        let (ty, known) = (self.value(iterable), self.declarations.known);
        let element = self.array_element(&ty).or_else(|| {
            let iterable = self.solver.as_super(&ty, known.iterable?)?;
            Some(iterable.arguments().first().unwrap_or(&known.object).clone())
        });
        if element.is_none() && !self.solver.is_open(&ty) {
            self.report_expected(iterable, "an array or an `Iterable`", &ty);
        }
        element.unwrap_or_default()
    }

    fn type_for_var(&mut self, variable: HirId, value: NodeId) -> Ty {
        let shape = self.shape(value);
        let why = if matches!(self.hir[value], Node::List(_)) {
            "the values of an array need a type"
        } else if !shape.has_own_type() {
            self.discard(shape);
            "a lambda or a method reference needs a target type"
        } else {
            match self.standalone(shape) {
                Ty::Null => "its initializer is `null`",
                Ty::Void => "its initializer has no value",
                ty => return ty,
            }
        };
        self.report_uninferable(variable, why);
        Ty::Unknown
    }

    fn report_uninferable(&mut self, variable: HirId, why: &str) {
        let name = if let HirId::Decl(it) = variable { self.hir[it].name.as_str() } else { "_" };
        let message = format!("cannot infer the type of `{name}`: {why}");
        let finding = Finding::error(Code::TYPE_MISMATCH, Site::new(self.owner, variable), message);
        self.out.names.report(finding.with_help("write its type in place of `var`"));
    }
}
