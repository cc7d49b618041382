//! The walk over one owner, and what a language's rules may ask of it.
//!
//! Children come before their parents in the HIR, so the walk is one loop and never recurses.

mod assignability;
mod calls;
mod large_types;
mod members;
mod names;
mod operators;
mod statements;

use scopewell_hir::{
    BinaryOp, Category, Code, Finding, Hir, HirId, Item, Node, NodeId, Site, SymbolId, TypeId,
    UseId, hir,
};
use scopewell_scopes::{Bindings, bindings};

use crate::{
    Db, Inference, Operand, Type, TypeRules,
    declared::{declared_type, usable},
    written::{WrittenTypes, written_types},
};

/// The state of checking one outline or body.
pub struct Checker<'db> {
    db: &'db dyn Db,
    owner: Item,
    hir: &'db Hir,
    bindings: &'db Bindings,
    rules: &'db dyn TypeRules,
    written: &'db WrittenTypes,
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
            written: written_types(db, owner),
            result: Inference::default(),
        };
        checker.result.types.reserve(checker.hir.nodes().size_hint().0);
        checker.check_written_types();
        for (id, node) in checker.hir.nodes() {
            let earlier_faults = checker.result.findings.len();
            if let Some(ty) = checker.check(id, node) {
                let is_forgotten = checker.result.findings.len() > earlier_faults
                    && checker.rules.forgets_faulty_types();
                checker.result.types.insert(id, if is_forgotten { Type::Unknown } else { ty });
            }
        }
        checker.report_large_types();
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

    /// What a written type stands for.
    pub fn written_type(&self, id: TypeId) -> Type {
        self.written(id).clone()
    }

    /// The first type that is written in `node` itself, as that of a cast is.
    pub fn type_written_in(&self, node: NodeId) -> Type {
        self.hir.types_in(node).first().map(|&it| self.written_type(it)).unwrap_or_default()
    }

    fn written(&self, id: TypeId) -> &Type {
        &self.written[id]
    }

    fn category_of(&self, symbol: SymbolId) -> Category {
        symbol.kind_from(self.db, (self.owner, self.hir)).category()
    }

    /// The type of `symbol`, which may depend on expressions that are already checked.
    pub fn symbol_type(&self, symbol: SymbolId) -> Option<Type> {
        let decl = match symbol.local_of(self.owner) {
            Some(local) => &self.hir[local],
            None if symbol.home(self.db) == self.owner => symbol.decl(self.db)?,
            None => return declared_type(self.db, symbol).cloned(),
        };
        match decl.ty {
            Some(ty) => Some(usable(self.written(ty), decl.kind.category()).clone()),
            None => self.result.type_of(decl.initializer?).cloned(),
        }
    }

    /// The symbol that scopes give a use, or what that is an alias for.
    pub fn symbol_of(&self, name: UseId) -> Option<SymbolId> {
        self.bindings.target(name)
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
            Node::Literal(ref literal) => Some(match self.hir.types_in(id) {
                // Its spelling gives it a type, as a suffix does.
                &[written] => self.written_type(written),
                _ => self.rules.literal(literal),
            }),
            Node::Name(name) => self.name(name),
            Node::Unary { op, operand } => self.unary(id, op, operand),
            Node::Binary { op: BinaryOp::Sequence, right, .. } => Some(self.type_of(right).clone()),
            Node::Binary { op, left, right } => self.binary(id, op, left, right),
            Node::Assign { target, value } => self.rules.assignment(self, id, target, value),
            Node::CompoundAssign { op, target, value } => {
                self.rules.compound_assignment(self, id, op, [target, value])
            }
            Node::Conditional { ref arms, otherwise } => {
                self.rules.conditional(self, arms, otherwise)
            }
            Node::Cast { operand } => {
                let target = self.type_written_in(id);
                self.rules.cast(self, operand, &target);
                Some(target)
            }
            Node::New(_) | Node::NewArray { .. } => self.rules.creation(self, id),
            Node::Lambda(_) => None,
            Node::Switch(switch) => {
                self.rules.selector(self, switch.selector);
                return switch.is_expression.then_some(Type::Unknown);
            }
            Node::Call { callee, ref arguments } => self.rules.call(self, callee, arguments),
            Node::Member { receiver, name } => self.rules.member(self, id, receiver, name),
            Node::Index { base, index } => self.rules.index(self, base, index),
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

impl std::fmt::Debug for Checker<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Checker")
            .field("owner", &self.owner)
            .field("findings", &self.result.findings)
            .finish_non_exhaustive()
    }
}
