//! What the checker finds out about one owner.

use la_arena::ArenaMap;
use rustc_hash::FxHashMap;
use scopewell_hir::{Finding, Item, Local, NodeId, SymbolId, UseId, body_query};
use scopewell_scopes::Resolution;

use crate::{Checker, Db, Type, pass::own_pass};

/// The types of one owner's expressions, and all that follows from them.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Inference {
    pub(crate) types: ArenaMap<NodeId, Type>,
    pub(crate) conversions: FxHashMap<NodeId, Type>,
    pub(crate) members: FxHashMap<UseId, Member>,
    pub(crate) findings: Vec<Finding>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Member {
    pub(crate) resolution: Resolution,
    pub(crate) container: Option<SymbolId>,
}

impl Inference {
    /// The type of an expression. A statement has none.
    pub(crate) fn type_of(&self, node: NodeId) -> Option<&Type> {
        self.types.get(node)
    }

    /// What a use that names a member means.
    pub fn member(&self, name: UseId) -> Resolution {
        self.meaning(name).cloned().unwrap_or(Resolution::Unknown)
    }

    /// What a use means, if types have had a say in that.
    pub fn meaning(&self, name: UseId) -> Option<&Resolution> {
        self.members.get(&name).map(|member| &member.resolution)
    }

    /// Records what a use means, and the symbol among whose members it was looked up.
    pub fn resolve(&mut self, name: UseId, resolution: Resolution, container: Option<SymbolId>) {
        self.members.insert(name, Member { resolution, container });
    }

    /// Records a fault.
    pub fn report(&mut self, finding: Finding) {
        self.findings.push(finding);
    }

    /// The symbol among whose members a use was looked up.
    pub fn container_of(&self, name: UseId) -> Option<SymbolId> {
        self.members.get(&name)?.container
    }

    /// The type errors and warnings.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }
}

/// Checks `owner`. It runs again only if the owner's HIR or bindings change, or the type of a
/// symbol that it names.
pub fn infer(db: &dyn Db, owner: Item) -> &Inference {
    own_pass(db, owner).map_or_else(|| checked::infer(db, owner), |pass| pass.infer(db, owner))
}

mod checked {
    use super::{Checker, Db, Inference, Item, body_query};

    body_query! {
        /// What the shared checker makes of `owner`.
        pub(super) fn infer(db: &dyn Db, owner: Item) -> Inference {
            Checker::run(db, owner)
        }
    }
}

/// The type of an expression. A statement has none.
pub fn type_of(db: &dyn Db, node: Local<NodeId>) -> Option<&Type> {
    match own_pass(db, node.owner) {
        Some(pass) => pass.type_of(db, node),
        None => checked::infer(db, node.owner).type_of(node.id),
    }
}

/// The type that the value of an expression is implicitly converted to where it is used.
pub fn conversion_of(db: &dyn Db, node: Local<NodeId>) -> Option<&Type> {
    match own_pass(db, node.owner) {
        Some(pass) => pass.conversion_of(db, node),
        None => checked::infer(db, node.owner).conversions.get(&node.id),
    }
}
