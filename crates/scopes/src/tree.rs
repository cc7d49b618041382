//! The scopes of one outline or body, as tables.

use std::collections::hash_map;

use la_arena::ArenaMap;
use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_hir::{BlockId, DeclId, Hir, Item, Name, Place, Point, ScopeKind, SymbolId, hir};

use crate::{Db, Namespace, ScopeRules, Visibility, rules_of};

/// Holds no uses, types or positions, so it changes only when a scope or a declaration comes, goes
/// or is renamed. That is what keeps other bodies' bindings valid when a signature changes.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct ScopeTree {
    pub(crate) rows: ArenaMap<BlockId, Row>,
    /// The symbol in force for each name.
    pub(crate) entries: FxHashMap<(BlockId, Name, Namespace), Entry>,
    /// For each symbol that came second, the one in force.
    pub(crate) redeclarations: FxHashMap<SymbolId, SymbolId>,
    /// The block that holds each symbol's members.
    pub(crate) members: FxHashMap<SymbolId, BlockId>,
    /// Where each nested body stands.
    pub(crate) anchors: FxHashMap<Item, Place>,
    pub(crate) skipped_names: FxHashSet<(BlockId, Name)>,
    /// Whether any symbol is visible in only a part of its scope.
    is_ordered: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Row {
    pub(crate) kind: ScopeKind,
    pub(crate) opens_at: Option<Place>,
    pub(crate) end: Point,
    pub(crate) owner: Option<SymbolId>,
    pub(crate) symbols: Vec<SymbolId>,
    pub(crate) children: Vec<Child>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Child {
    Block(BlockId),
    Body(Item),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) symbol: SymbolId,
    pub(crate) visible_from: Point,
}

#[salsa::tracked]
pub(crate) fn scope_tree(db: &dyn Db, owner: Item) -> ScopeTree {
    let (hir, rules) = (hir(db, owner), rules_of(db, owner));
    let is_partial = |kind| rules.for_symbol(kind).visibility != Visibility::WholeScope;
    let mut tree = ScopeTree {
        is_ordered: hir.decls().any(|(_, decl)| is_partial(decl.kind)),
        skipped_names: hir.skipped_names().iter().copied().collect(),
        ..ScopeTree::default()
    };
    tree.add_blocks(hir, owner, owner.symbol(db));
    for (decl, _) in hir.decls() {
        tree.add_symbol(hir, decl, hir.symbol(owner, decl), rules);
    }
    tree
}

impl ScopeTree {
    /// Where order does not matter all points are one, so that equal meanings compare equal.
    pub(crate) fn canonical(&self, place: Place) -> Place {
        if self.is_ordered { place } else { Place { point: Point::default(), ..place } }
    }

    /// Whether `block` is a scope. The block around a whole owner is one only if it declares
    /// something, or if it has no scope inside and broken code that may be meant to.
    pub(crate) fn is_scope(&self, block: BlockId) -> bool {
        let row = &self.rows[block];
        let may_declare = row.children.is_empty() && !self.skipped_names.is_empty();
        block != Hir::OUTERMOST || !row.symbols.is_empty() || may_declare
    }

    fn add_blocks(&mut self, hir: &Hir, owner: Item, function: Option<SymbolId>) {
        let mut bodies = hir.bodies().iter().peekable();
        for (index, (id, block)) in hir.blocks().enumerate() {
            let opens_at = block.opens_at.map(|place| self.canonical(hir[place]));
            let is_top = opens_at.is_none_or(|place| place.block == Hir::OUTERMOST);
            let container = block.owner.map(|decl| hir.symbol(owner, decl));
            self.members.extend(container.map(|symbol| (symbol, id)));
            self.rows.insert(
                id,
                Row {
                    kind: block.kind,
                    opens_at,
                    end: self.canonical(hir[block.end]).point,
                    owner: container.or(function.filter(|_| is_top)),
                    symbols: Vec::new(),
                    children: Vec::new(),
                },
            );
            if let Some(parent) = opens_at {
                self.rows[parent.block].children.push(Child::Block(id));
            }
            while let Some(body) = bodies.next_if(|body| body.blocks_before == index + 1) {
                let place = self.canonical(hir[body.place]);
                self.anchors.insert(body.item, place);
                self.rows[place.block].children.push(Child::Body(body.item));
            }
        }
    }

    fn add_symbol(&mut self, hir: &Hir, decl: DeclId, symbol: SymbolId, rules: &ScopeRules) {
        let decl = &hir[decl];
        let (place, rule) = (hir[decl.place], rules.for_symbol(decl.kind));
        let visible_from = match rule.visibility {
            Visibility::WholeScope => Point::default(),
            Visibility::FromDeclaration => place.point,
            Visibility::AfterInitializer => decl.initialized_at,
        };
        self.rows[place.block].symbols.push(symbol);
        match self.entries.entry((place.block, decl.name, rule.namespace)) {
            hash_map::Entry::Vacant(free) => _ = free.insert(Entry { symbol, visible_from }),
            hash_map::Entry::Occupied(taken) => {
                self.redeclarations.insert(symbol, taken.get().symbol);
            }
        }
    }
}
