//! Written types that depend on the type of an expression, and so are worked out along the way.

use scopewell_hir::{NodeId, WrittenType};

use super::Checker;
use crate::written::{Reader, bounded};

impl Checker<'_> {
    /// Works out those whose expressions all come before the node `next`, or all that are left.
    pub(super) fn settle_late_types(&mut self, next: Option<NodeId>) {
        while let Some(&id) = self.written.late.get(self.result.late_types.len()) {
            let reader = Reader {
                db: self.db,
                owner: self.owner,
                hir: self.hir,
                bindings: self.bindings,
                rules: self.rules,
            };
            let ty = match self.hir[id] {
                WrittenType::Of(node) if next.is_some_and(|next| next <= node) => return,
                WrittenType::Of(node) => bounded(self.type_of(node).clone()),
                _ => reader.read(id, |part| Some(self.written_type(part))).unwrap_or_default(),
            };
            let is_passed = self.written.late_parameters.contains(&id);
            self.result
                .late_types
                .insert(id, if is_passed { self.rules.parameter_type(ty) } else { ty });
        }
    }
}
