//! What a use does with its symbol, as far as that depends on types.
//!
//! Lowering knows that `t.a[i] = 1` stores into an element. Only types tell whether that element lies
//! inside `t`, which is then written, or behind a pointer, so that `t` is only read.

use scopewell_hir::{Access, Category, Hir, Local, NodeId, SymbolId, UseId, hir};
use scopewell_scopes::bindings;

use crate::{Db, Type, type_of};

/// Only a type that holds itself, which is a fault, has parts that go deeper.
const DEEPEST_PART: usize = 256;

/// How a language's variables hold their values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ValueRules {
    /// Whether a variable of an array type or a named type only refers to its value.
    pub aggregates_are_references: bool,
    /// Whether nested code gets a copy of each local that it uses, and not the variable itself.
    pub captures_are_copies: bool,
}

/// What a use does with its symbol, or with a field or an element that lies inside that.
pub fn access_of(db: &dyn Db, name: Local<UseId>) -> Access {
    let hir = hir(db, name.owner);
    let data = &hir[name.id];
    if !data.is_evaluated && data.access != Access::Mention {
        return Access::Unevaluated;
    }
    let Some(whole) = (data.access == Access::Read).then(|| holder(db, name)).flatten() else {
        return data.access;
    };
    let mut part = whole;
    for _ in 0..DEEPEST_PART {
        let Some(selected) = selection_from(hir, part.id) else {
            let is_array = matches!(type_of(db, part), Some(Type::Array(..)));
            let as_value = if is_array { Access::Decay } else { Access::Read };
            return data.part_access.unwrap_or(as_value);
        };
        if !holds_its_parts(db, part) {
            break;
        }
        part.id = selected;
    }
    Access::Read
}

/// Whether a field or an element is selected from a use, and lies inside the symbol.
pub fn selects_own_part(db: &dyn Db, name: Local<UseId>) -> bool {
    holder(db, name).is_some_and(|it| selection_from(hir(db, it.owner), it.id).is_some())
}

/// The node of a use whose symbol has its fields or elements inside itself.
fn holder(db: &dyn Db, Local { owner, id }: Local<UseId>) -> Option<Local<NodeId>> {
    if db.value_rules(owner.unit(db).language(db)).aggregates_are_references {
        return None;
    }
    let hir = hir(db, owner);
    let is_plain = |&node: &NodeId| hir[node].tag().is_none();
    let node = Local { owner, id: hir[id].node.filter(is_plain)? };
    (holds_its_parts(db, node) && !is_array_parameter(db, node, id)).then_some(node)
}

fn holds_its_parts(db: &dyn Db, node: Local<NodeId>) -> bool {
    matches!(
        type_of(db, node),
        Some(Type::Array(..) | Type::Vector(..) | Type::Named(_) | Type::Record(_))
    )
}

/// An array parameter is the caller's array, so it is like a pointer.
fn is_array_parameter(db: &dyn Db, node: Local<NodeId>, name: UseId) -> bool {
    let is_parameter = |it: SymbolId| it.kind(db).category() == Category::Parameter;
    matches!(type_of(db, node), Some(Type::Array(..)))
        && bindings(db, node.owner)[name].symbol().is_some_and(is_parameter)
}

/// The node that selects a field or an element from the value of `node`.
fn selection_from(hir: &Hir, node: NodeId) -> Option<NodeId> {
    let value = hir.result_of(node);
    hir.parent(value).filter(|&it| hir[it].selects_from() == Some(value))
}
