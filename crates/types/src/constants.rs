//! The values that are known without running the program.
//!
//! One evaluator, [`Folder`], serves every language whose constants need no types. It decides what to evaluate and in which order,
//! and the language's [`Arithmetic`] says what each literal, operator and conversion gives. It reads the
//! HIR and the bindings and infers no types, so a type checker may use it too.

mod arithmetic;
mod exact;
mod folder;
mod items;
mod text;
mod value;

use rustc_hash::FxHashMap;
use scopewell_hir::{Hir, Item, Local, Node, NodeId, SymbolId, body_query, hir};
use scopewell_scopes::{bindings, rules_of};

pub use self::{
    arithmetic::{Arithmetic, Definition, Folded},
    folder::Folder,
    text::Text,
    value::Constant,
};
use crate::{Db, infer, representation};

/// The value of an expression, if it is a constant one whose value is known.
pub fn constant_of(db: &dyn Db, node: Local<NodeId>) -> Option<&Constant> {
    match representation(db, node.owner) {
        Some(own) => own.constant_of(db, node),
        None => constants_in(db, node.owner).get(&node.id),
    }
}

/// The value of a symbol, if it is a constant whose value is known.
pub fn symbol_constant(db: &dyn Db, symbol: SymbolId) -> Option<&Constant> {
    if let Some(own) = representation(db, symbol.nearest_item()) {
        return own.symbol_constant(db, symbol.bare());
    }
    match symbol.item() {
        Some(item) => items::item_constant(db, item).as_ref()?.value.as_ref(),
        None => local_constants(db, symbol.home(db)).get(&symbol.bare()),
    }
}

body_query! {
    // Each link of a chain of strings holds all the text before it, so comparing them is quadratic.
    #![salsa(no_eq)]
    fn constants_in(db: &dyn Db, owner: Item) -> FxHashMap<NodeId, Constant> {
        let (hir, mut folder) = (hir(db, owner), Folder::new(db, owner));
        let mut constants = FxHashMap::default();
        for (id, _) in hir.nodes() {
            if let Some(Folded { value: Some(value), .. }) = folder.fold(id)
                && !is_overruled_by_types(db, owner, hir, id)
            {
                constants.insert(id, value);
            }
        }
        constants
    }
}

body_query! {
    #![salsa(no_eq)]
    fn local_constants(db: &dyn Db, owner: Item) -> FxHashMap<SymbolId, Constant> {
        let (hir, mut folder) = (hir(db, owner), Folder::new(db, owner));
        let symbols = hir.decls().map(|(id, _)| hir.symbol(owner, id));
        symbols.filter_map(|it| Some((it, folder.fold_symbol(it)?.value?))).collect()
    }
}

/// Whether `node` is a name to which types give another meaning than the constant in scope. They may
/// do so for the label of a case, which can be a member of the selector's type.
fn is_overruled_by_types(db: &dyn Db, owner: Item, hir: &Hir, node: NodeId) -> bool {
    let Node::Name(name) = hir[node] else { return false };
    rules_of(db, owner).for_lookup(hir[name].lookup).yields_to_types()
        && infer(db, owner).meaning(name).is_some_and(|it| *it != bindings(db, owner)[name])
}
