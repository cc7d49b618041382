//! Labels that can be named before they are written.

use scopewell_syntax::Ranged;

use super::{Builder, Ident};
use crate::{DeclId, Node, NodeId, SymbolKind};

impl Builder<'_> {
    /// Declares a label in the current scope, ahead of the statement that it is written on.
    pub fn announce_label(&mut self, kind: SymbolKind, name: impl Into<Ident>) -> DeclId {
        let name = name.into();
        let decl = self.declare_at(kind, name, self.latest_offset());
        self.announced_labels.insert(name.range, decl);
        decl
    }

    /// Adds the node of the label that was [announced](Self::announce_label) with the name at `name`.
    pub fn announced_label(&mut self, name: impl Ranged, whole: impl Ranged) -> Option<NodeId> {
        let decl = *self.announced_labels.get(&name.range())?;
        Some(self.node(Node::Label(decl), whole))
    }
}
