//! What the checker finds out about one owner.

use la_arena::ArenaMap;
use rustc_hash::FxHashMap;
use scopewell_hir::{Finding, Item, Local, NodeId, SymbolId, UseId};
use scopewell_scopes::Resolution;

use crate::{Checker, Db, Type};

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
    pub fn type_of(&self, node: NodeId) -> Option<&Type> {
        self.types.get(node)
    }

    /// The type that the value of `node` is implicitly converted to where it is used.
    pub fn conversion_of(&self, node: NodeId) -> Option<&Type> {
        self.conversions.get(&node)
    }

    /// What a use that names a member means.
    pub fn member(&self, name: UseId) -> Resolution {
        self.members.get(&name).map_or(Resolution::Unknown, |member| member.resolution.clone())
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
#[salsa::tracked]
pub fn infer(db: &dyn Db, owner: Item) -> Inference {
    let is_checked = db.type_rules(owner.unit(db).language(db)).is_checked();
    if is_checked { Checker::run(db, owner) } else { Inference::default() }
}

/// The type of an expression. A statement has none.
pub fn type_of(db: &dyn Db, node: Local<NodeId>) -> Option<&Type> {
    infer(db, node.owner).type_of(node.id)
}
