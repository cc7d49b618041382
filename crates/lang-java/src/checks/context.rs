//! What every check reads, and where it reports.

use scopewell_frontend::{
    hir::{Code, Finding, Hir, HirId, Item, NodeId, Site, SymbolId, UseId, hir},
    scopes::{Bindings, bindings},
    types::Db,
};

use crate::typing::{
    body::{Typed, infer, solver_for},
    declared::{Declarations, Written, enclosing_classes},
    export::export,
    solver::Solver,
    ty::Ty,
};

/// The answers of the queries about one outline or body.
pub(super) struct Context<'db> {
    pub(super) db: &'db dyn Db,
    pub(super) owner: Item,
    pub(super) hir: &'db Hir,
    pub(super) bindings: &'db Bindings,
    pub(super) typed: &'db Typed,
    pub(super) written: Written<'db>,
    pub(super) declarations: Declarations<'db>,
    /// The classes around the body, innermost first.
    pub(super) classes: Vec<Item>,
    pub(super) solver: Solver<'db>,
    pub(super) findings: Vec<Finding>,
}

impl<'db> Context<'db> {
    pub(super) fn new(db: &'db dyn Db, owner: Item) -> Self {
        let (typed, mut solver) = (infer(db, owner), solver_for(db, owner));
        solver.anonymous.extend(typed.anonymous.iter().map(|(&class, ty)| (class, ty.clone())));
        Self {
            db,
            owner,
            hir: hir(db, owner),
            bindings: bindings(db, owner),
            typed,
            written: Written::new(db, owner),
            declarations: solver.declarations,
            classes: enclosing_classes(db, owner).collect(),
            solver,
            findings: Vec::new(),
        }
    }

    /// The type of an expression, before capture.
    pub(super) fn type_of(&self, node: NodeId) -> &'db Ty {
        self.typed.types.get(self.hir.source_of(node)).unwrap_or(&Ty::Unknown)
    }

    /// The one symbol that `name` means, once types have had their say.
    pub(super) fn meaning(&self, name: UseId) -> Option<SymbolId> {
        self.typed.names.meaning(name).unwrap_or(&self.bindings[name]).symbol()
    }

    pub(super) fn describe(&self, ty: &Ty) -> String {
        export(self.db, ty).to_string()
    }

    pub(super) fn site(&self, at: impl Into<HirId>) -> Site {
        Site::new(self.owner, at.into())
    }

    /// An error, which is yet to be [reported](Self::report).
    pub(super) fn error(
        &self,
        code: Code,
        at: impl Into<HirId>,
        message: impl Into<String>,
    ) -> Finding {
        Finding::error(code, self.site(at), message)
    }

    pub(super) fn report(&mut self, finding: Finding) {
        self.findings.push(finding);
    }

    /// Reports an error that needs no more than its message.
    pub(super) fn refuse(&mut self, code: Code, at: impl Into<HirId>, message: impl Into<String>) {
        self.report(self.error(code, at, message));
    }
}
