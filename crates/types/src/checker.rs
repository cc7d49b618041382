//! The walk over one owner, and what a language's rules may ask of it.
//!
//! Children come before their parents in the HIR, so the walk is one loop and never recurses.

mod calls;
mod flow;
mod members;
mod names;
mod operators;
mod statements;

use scopewell_hir::{Code, Finding, Hir, HirId, Item, Node, NodeId, Site, hir};
use scopewell_scopes::{Bindings, bindings};

use crate::{Db, Inference, Operand, Type, TypeRules};

/// The state of checking one outline or body.
pub struct Checker<'db> {
    db: &'db dyn Db,
    owner: Item,
    hir: &'db Hir,
    bindings: &'db Bindings,
    rules: &'db dyn TypeRules,
    result: Inference,
}

impl<'db> Checker<'db> {
    pub(crate) fn run(db: &'db dyn Db, owner: Item) -> Inference {
        let mut checker = Self {
            db,
            owner,
            hir: hir(db, owner),
            bindings: bindings(db, owner),
            rules: db.type_rules(owner.unit(db).language(db)),
            result: Inference::default(),
        };
        checker.check_written_types();
        for (id, node) in checker.hir.nodes() {
            let earlier_faults = checker.result.findings.len();
            if let Some(ty) = checker.check(id, node) {
                let is_forgotten = checker.result.findings.len() > earlier_faults
                    && checker.rules.forgets_faulty_types();
                checker.result.types.insert(id, if is_forgotten { Type::Unknown } else { ty });
            }
        }
        checker.rules.finish(&mut checker);
        checker.result
    }

    /// The database.
    pub fn db(&self) -> &'db dyn Db {
        self.db
    }

    /// The outline or body that is being checked.
    pub fn owner(&self) -> Item {
        self.owner
    }

    /// Its HIR.
    pub fn hir(&self) -> &'db Hir {
        self.hir
    }

    /// The type of an expression that is already checked.
    pub fn type_of(&self, node: NodeId) -> &Type {
        self.result.type_of(node).unwrap_or(&Type::Unknown)
    }

    /// `node` as an operand, unless its type is unknown.
    pub fn operand(&self, node: NodeId) -> Option<Operand> {
        let ty = self.type_of(node);
        (!ty.is_unknown()).then(|| Operand { node, ty: ty.clone() })
    }

    /// A part of this owner, as a place to report at.
    pub fn site(&self, at: HirId) -> Site {
        Site::new(self.owner, at)
    }

    /// Reports a fault.
    pub fn report(&mut self, finding: Finding) {
        self.result.findings.push(finding);
    }

    /// Reports an error at a part of this owner.
    pub fn error(&mut self, code: Code, at: HirId, message: impl Into<String>) {
        self.report(Finding::error(code, self.site(at), message));
    }

    /// Reports a `type-mismatch` at a part of this owner.
    pub fn mismatch(&mut self, at: HirId, message: impl Into<String>) {
        self.error(Code::TYPE_MISMATCH, at, message);
    }

    /// Checks `node`, and returns its type if it is an expression.
    fn check(&mut self, id: NodeId, node: &Node) -> Option<Type> {
        let ty = match *node {
            Node::Broken(_) => None,
            Node::Literal(ref literal) => Some(self.rules.literal(literal)),
            Node::Name(name) => self.name(name),
            Node::Unary { op, operand } => self.unary(id, op, operand),
            Node::Binary { op, left, right } => self.binary(id, op, left, right),
            Node::Assign { target, value } => self.rules.assignment(self, id, target, value),
            Node::Call { callee, ref arguments } => self.call(callee, arguments),
            Node::Member { receiver, name } => self.rules.member(self, id, receiver, name),
            Node::Index { base, index } => self.index(base, index),
            Node::Chain(ref links) => links.last().map(|&last| self.type_of(last).clone()),
            Node::Previous(link) => Some(self.type_of(link).clone()),
            Node::Extension(ref extension) => return self.rules.extension(self, id, extension),
            _ => {
                self.statement(id, node);
                return None;
            }
        };
        Some(ty.unwrap_or_default())
    }
}
