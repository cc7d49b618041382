//! The members of what stands before a member operator.

use scopewell_frontend::{
    scopes::{rules_of, visible_members_named},
    types::{Wildcard, fields_of},
};

use super::{Sieve, Spot, bare_type_of_node, bare_type_of_symbol, is_container};
use crate::{Category, Modifiers, Node, NodeKind, Symbol, SymbolId, Type, UnaryOp, Use};

/// What stands before a member operator.
pub(super) enum Receiver<'db> {
    /// A type or a package.
    Container(Symbol<'db>),
    Value(Type),
}

impl<'db> Spot<'db> {
    pub(super) fn members(&self, sieve: Sieve<'_>) -> Vec<Symbol<'db>> {
        let is_static =
            |it: &Symbol<'_>| it.modifiers().contains(Modifiers::STATIC) || is_container(*it);
        let [.., last, operator] = self.before[..] else { return Vec::new() };
        let Some(receiver) = self.receiver(operator.start, last.end()) else { return Vec::new() };
        let mut members = self.members_of_receiver(&receiver, sieve);
        let has_all = rules_of(self.file.db, self.file.top_level().id).decides_access();
        match receiver {
            Receiver::Container(_) if has_all => {}
            _ if operator.text == "::" => {
                members.retain(|it| it.kind().category() == Category::Function);
            }
            Receiver::Container(_) => members.retain(is_static),
            Receiver::Value(_) => {
                members.retain(|it| it.kind().category() != Category::Type);
                members.sort_by_key(is_static);
            }
        }
        members
    }

    /// What ends at `end`, before the operator at `operator`.
    fn receiver(&self, operator: usize, end: usize) -> Option<Receiver<'db>> {
        let (file, rules) = (self.file, self.file.front_end().editor_rules());
        let implied =
            self.node_with(operator).and_then(|it| rules.implied_receiver(file.db, it.id));
        if let Some(ty) = implied {
            return Some(Receiver::Value(ty));
        }
        let name = end.checked_sub(1).and_then(|last| file.use_at(last));
        let named = name
            .filter(|it| !it.is_implied())
            .and_then(Use::definition)
            .map(|it| it.aliased().unwrap_or(it));
        if let Some(container) = named.filter(|it| is_container(*it)) {
            return Some(Receiver::Container(container));
        }
        let known =
            |ty: Option<&Type>| ty.filter(|it| !it.is_unknown()).cloned().map(Receiver::Value);
        known(self.receiver_node(operator, end).and_then(bare_type_of_node))
            .or_else(|| known(bare_type_of_symbol(named?)))
            .or_else(|| self.written_receiver())
    }

    /// The expression that the operator at `operator` applies to, if it was parsed as one that does.
    pub(super) fn receiver_node(&self, operator: usize, end: usize) -> Option<Node<'db>> {
        let mut node = self.node_with(operator)?;
        if let NodeKind::Call { callee, .. } = node.kind() {
            node = callee;
        }
        match node.kind() {
            NodeKind::Member { receiver, .. } => Some(receiver),
            // An arrow stands for this, between its operand and the member.
            NodeKind::Unary { op: UnaryOp::Dereference, operand } => Some(operand),
            NodeKind::Broken => node.children().first().copied(),
            NodeKind::New { outer, .. } => outer,
            NodeKind::Extension(_) if node.uses().next().is_some() || end != operator => {
                node.children().first().copied()
            }
            _ => None,
        }
    }

    pub(super) fn members_of_receiver(
        &self,
        receiver: &Receiver<'db>,
        sieve: Sieve<'_>,
    ) -> Vec<Symbol<'db>> {
        match receiver {
            Receiver::Container(container) => self.members_of(container.id, sieve),
            Receiver::Value(ty) => self.members_of_type(ty, sieve, &mut Vec::new()),
        }
    }

    /// `seen` holds the types on the way here, since bounds may form a cycle in faulty code.
    fn members_of_type(
        &self,
        ty: &Type,
        sieve: Sieve<'_>,
        seen: &mut Vec<Type>,
    ) -> Vec<Symbol<'db>> {
        if seen.contains(ty) {
            return Vec::new();
        }
        seen.push(ty.clone());
        let (db, rules) = (self.file.db, self.file.front_end().editor_rules());
        if let Some(holders) = rules.member_holders(db, ty, self.file.top_level().id.unit(db)) {
            return holders.into_iter().flat_map(|it| self.members_of(it, sieve)).collect();
        }
        match ty {
            Type::Named(named) => self.members_of(self.declaration_of(named.symbol).id, sieve),
            Type::Pointer(inner) | Type::Array(inner, _) => {
                self.members_of_type(inner, sieve, seen)
            }
            Type::Captured(Wildcard::Extends(bound)) => self.members_of_type(bound, sieve, seen),
            Type::Intersection(parts) => {
                parts.iter().flat_map(|it| self.members_of_type(it, sieve, seen)).collect()
            }
            _ => {
                let fields = fields_of(db, ty).unwrap_or_default();
                let wanted = fields.iter().filter(|it| sieve(it.name.as_str()));
                wanted.map(|field| Symbol::new(db, field.symbol.bare())).collect()
            }
        }
    }

    fn members_of(&self, container: SymbolId, sieve: Sieve<'_>) -> Vec<Symbol<'db>> {
        let (file, top) = (self.file, self.file.top_level().id);
        let (db, rules) = (file.db, file.front_end().editor_rules());
        visible_members_named(db, container, top, sieve)
            .into_iter()
            .filter(|&it| rules.is_accessible(db, it, file.id))
            .map(|id| Symbol::new(db, id).reached_from(top.unit(db)))
            .collect()
    }
}
