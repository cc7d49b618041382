//! The scopes of one outline or body, as tables.

mod exceptions;
mod symbols;

use la_arena::ArenaMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use scopewell_hir::{
    BlockId, Category, Edge, Hir, Item, Modifiers, Name, Place, Point, ScopeKind, SymbolId,
    body_query, hir,
};

use self::exceptions::Exceptions;
pub(crate) use self::symbols::rule_of;
use crate::{Db, Namespace, Resolution, SymbolRule, Visibility, included::IncludedEntry, rules_of};

/// Holds no types or positions, so it changes only when a scope, an edge or a declaration comes,
/// goes or is renamed. That is what keeps other bodies' bindings valid when a signature changes.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct ScopeTree {
    pub(crate) rows: ArenaMap<BlockId, Row>,
    /// The symbol in force for each name. Where a scope rebinds the name, it is the first.
    pub(crate) entries: FxHashMap<Key, Entry>,
    /// For each symbol that came second, the one in force.
    pub(crate) redeclarations: FxHashMap<SymbolId, SymbolId>,
    /// For each declaration that is an earlier one's symbol again, the first.
    pub(crate) repeats: FxHashMap<SymbolId, SymbolId>,
    /// The other way round.
    pub(crate) repetitions: FxHashMap<SymbolId, Vec<SymbolId>>,
    /// Those that would have declared a name if it had not been visible.
    pub(crate) mere_mentions: FxHashSet<SymbolId>,
    /// For the first function of each overload set, the others.
    overloads: FxHashMap<SymbolId, Vec<SymbolId>>,
    /// Those of the symbols that have any.
    modifiers: FxHashMap<SymbolId, Modifiers>,
    /// The block that holds each symbol's members.
    pub(crate) members: FxHashMap<SymbolId, BlockId>,
    /// Where each nested body stands.
    pub(crate) anchors: FxHashMap<Item, Place>,
    /// The outline of each fragment that an outline includes, and the point from which its own count.
    pub(crate) fragments: Vec<(Item, Point)>,
    pub(crate) skipped_names: FxHashSet<(BlockId, Name)>,
    /// Whether any symbol is visible in only a part of its scope.
    is_ordered: bool,
    /// Most languages have none, and a lookup then tests for nothing more.
    pub(crate) exceptions: Option<Box<Exceptions>>,
}

pub(crate) type Key = (BlockId, Name, Namespace);

#[derive(Debug, PartialEq)]
pub(crate) struct Row {
    pub(crate) kind: ScopeKind,
    pub(crate) opens_at: Option<Place>,
    pub(crate) end: Point,
    pub(crate) owner: Option<SymbolId>,
    pub(crate) symbols: Vec<SymbolId>,
    /// Symbols of other blocks that are visible here too.
    pub(crate) revealed: Vec<SymbolId>,
    pub(crate) children: Vec<Child>,
    /// The edges that let every name through.
    pub(crate) edges: Vec<Edge>,
    /// The edges that let one name through, sorted by it.
    pub(crate) named_edges: Vec<Edge>,
    is_provided: bool,
    pub(crate) has_locals: bool,
}

impl Row {
    /// Whether its code runs only when that is called.
    pub(crate) fn is_function(&self, db: &dyn Db) -> bool {
        self.kind == ScopeKind::FUNCTION
            || self.owner.is_some_and(|it| it.kind(db).category() == Category::Function)
    }

    pub(crate) fn has_edges(&self) -> bool {
        !self.edges.is_empty() || !self.named_edges.is_empty()
    }

    pub(crate) fn edges_for(&self, name: Name) -> impl Iterator<Item = Edge> {
        // Names are equal by address but ordered by text, so a short list is quicker to walk.
        let first = match self.named_edges.len() {
            ..64 => self.named_edges.iter().take_while(|edge| edge.only != Some(name)).count(),
            _ => self.named_edges.partition_point(|edge| edge.only < Some(name)),
        };
        let named =
            self.named_edges[first..].iter().take_while(move |edge| edge.only == Some(name));
        named.chain(&self.edges).copied()
    }

    /// The symbol whose members this scope holds, if the language's provider supplies them.
    pub(crate) fn provided_owner(&self) -> Option<SymbolId> {
        self.owner.filter(|_| self.is_provided)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Child {
    Block(BlockId),
    Body(Item),
    /// The outline of a fragment, whose outermost block is no scope of its own.
    Fragment(Item),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) symbol: SymbolId,
    pub(crate) visible_from: Point,
    pub(crate) overloads: bool,
    is_revealed: bool,
}

impl Entry {
    pub(crate) fn visible_from(self, visible_from: Point) -> Self {
        Self { visible_from, ..self }
    }

    pub(crate) fn meaning(self, symbol: SymbolId) -> Self {
        Self { symbol, ..self }
    }
}

body_query! {
    pub(crate) fn scope_tree(db: &dyn Db, owner: Item) -> ScopeTree {
        build(db, owner)
    }
}

fn build(db: &dyn Db, owner: Item) -> ScopeTree {
    let (hir, rules) = (hir(db, owner), rules_of(db, owner));
    let is_partial = |decl| rule_of(rules, hir, decl).depends_on_order();
    let mut tree = ScopeTree {
        is_ordered: !hir.fragments().is_empty() || hir.decls().any(|(_, it)| is_partial(it)),
        fragments: hir.fragments().iter().map(|it| (it.outline, it.point)).collect(),
        skipped_names: hir.skipped_names().iter().copied().collect(),
        rows: ArenaMap::with_capacity(hir.blocks().size_hint().0),
        entries: FxHashMap::with_capacity_and_hasher(hir.decls().size_hint().0, FxBuildHasher),
        ..ScopeTree::default()
    };
    tree.anchors.reserve(hir.bodies().len());
    tree.modifiers.reserve(hir.decls().filter(|(_, it)| !it.modifiers.is_empty()).count());
    tree.add_blocks(hir, owner, owner.symbol(db));
    tree.add_detours(hir, rules);
    tree.add_symbols(db, (owner, hir), rules);
    for &(decl, place) in hir.revelations() {
        tree.reveal(
            hir[decl].name,
            rule_of(rules, hir, &hir[decl]),
            hir.symbol(owner, decl),
            hir[place],
        );
    }
    for &edge in hir.edges() {
        let row = &mut tree.rows[edge.from];
        if edge.only.is_some() { &mut row.named_edges } else { &mut row.edges }.push(edge);
    }
    tree.rows.values_mut().for_each(|row| row.named_edges.sort_by_key(|edge| edge.only));
    tree
}

impl ScopeTree {
    /// Where order does not matter all points are one, so that equal meanings compare equal.
    pub(crate) fn canonical(&self, place: Place) -> Place {
        if self.is_ordered { place } else { Place { point: Point::default(), ..place } }
    }

    /// Whether `block` is a scope. The block around a whole owner is one only if it declares
    /// something, or if it has no scope inside and is a file or has broken code that may be meant to.
    pub(crate) fn is_scope(&self, block: BlockId) -> bool {
        let row = &self.rows[block];
        let may_declare = row.children.is_empty()
            && (row.kind == ScopeKind::FILE || !self.skipped_names.is_empty());
        block != Hir::OUTERMOST || !row.symbols.is_empty() || row.has_edges() || may_declare
    }

    /// Whether `block` holds nothing but what the language puts around a program.
    pub(crate) fn is_built_in(&self, block: BlockId) -> bool {
        let Row { symbols, children, .. } = &self.rows[block];
        let is_given = |&it: &SymbolId| {
            self.modifiers_of(it).intersects(Modifiers::BUILT_IN | Modifiers::IMPLICIT)
        };
        block == Hir::OUTERMOST
            && !symbols.is_empty()
            && !children.is_empty()
            && symbols.iter().rev().all(is_given)
    }

    /// Whether `symbol` is the one that its name means in its own scope, or one of an overload set.
    pub(crate) fn is_first(&self, symbol: SymbolId) -> bool {
        !(self.redeclarations.contains_key(&symbol)
            || self.repeats.contains_key(&symbol)
            || self.mere_mentions.contains(&symbol))
    }

    /// Whether a lookup can pass `block` by, whatever the name.
    pub(crate) fn is_barren(&self, block: BlockId) -> bool {
        let row = &self.rows[block];
        let has_names = !row.symbols.is_empty() || !row.revealed.is_empty() || row.is_provided;
        !has_names && !row.has_edges() && self.skipped_names.is_empty() && self.exceptions.is_none()
    }

    /// Most blocks declare nothing, and are passed without hashing.
    pub(crate) fn entry(&self, block: BlockId, name: Name, namespace: Namespace) -> Option<&Entry> {
        let Row { symbols, revealed, .. } = &self.rows[block];
        let has_any = !(symbols.is_empty() && revealed.is_empty());
        has_any.then(|| self.entries.get(&(block, name, namespace))).flatten()
    }

    /// The entry for a name that the block itself declares.
    pub(crate) fn member(
        &self,
        block: BlockId,
        name: Name,
        namespace: Namespace,
    ) -> Option<&Entry> {
        let last = self.rebindings((block, name, namespace)).last();
        last.or_else(|| self.entry(block, name, namespace)).filter(|entry| !entry.is_revealed)
    }

    /// What a fragment of this outline declares, as an entry of the outermost block.
    pub(crate) fn included_entry(&self, db: &dyn Db, shared: &IncludedEntry) -> Option<Entry> {
        let (_, start) = self.fragments.get(shared.fragment as usize)?;
        let (symbol, visible_from) =
            (shared.item.symbol(db)?, start.followed_by(shared.visible_from));
        Some(Entry { symbol, visible_from, overloads: false, is_revealed: false })
    }

    /// The earliest of `first` and its repetitions that does more than announce the symbol.
    pub(crate) fn completion(&self, first: SymbolId) -> Option<SymbolId> {
        let later = self.repetitions.get(&first).into_iter().flatten().copied();
        let mut all = [first].into_iter().chain(later);
        all.find(|&it| !self.modifiers_of(it).contains(Modifiers::FORWARD))
    }

    /// What `entry` stands for at `point`.
    pub(crate) fn resolution(&self, entry: &Entry, point: Point) -> Resolution {
        let Some(others) = self.overloads.get(&entry.symbol) else {
            return Resolution::Found(entry.symbol);
        };
        let visible = &others[..others.partition_point(|&it| !self.is_too_early(it, point))];
        match visible {
            [] => Resolution::Found(entry.symbol),
            _ => Resolution::Overloaded([&[entry.symbol], visible].concat().into()),
        }
    }

    pub(crate) fn overload_set(
        &self,
        entry: &Entry,
    ) -> impl Iterator<Item = (SymbolId, Modifiers)> {
        let others = self.overloads.get(&entry.symbol).into_iter().flatten().copied();
        [entry.symbol].into_iter().chain(others).map(|symbol| (symbol, self.modifiers_of(symbol)))
    }

    pub(crate) fn modifiers_of(&self, symbol: SymbolId) -> Modifiers {
        self.modifiers.get(&symbol).copied().unwrap_or_default()
    }

    fn reveal(&mut self, name: Name, rule: SymbolRule, symbol: SymbolId, place: Place) {
        let visible_from =
            if rule.visibility == Visibility::WholeScope { Point::default() } else { place.point };
        self.rows[place.block].revealed.push(symbol);
        self.entries.entry((place.block, name, rule.namespace)).or_insert(Entry {
            symbol,
            visible_from,
            overloads: false,
            is_revealed: true,
        });
    }

    fn add_blocks(&mut self, hir: &Hir, owner: Item, function: Option<SymbolId>) {
        let mut bodies = hir.bodies().iter().peekable();
        let mut fragments = hir.fragments().iter().peekable();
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
                    revealed: Vec::new(),
                    children: Vec::new(),
                    edges: Vec::new(),
                    named_edges: Vec::new(),
                    is_provided: block.is_provided,
                    has_locals: block.has_locals,
                },
            );
            if let Some(parent) = opens_at {
                self.rows[parent.block].children.push(Child::Block(id));
            }
            loop {
                let passed = (index + 1, hir.bodies().len() - bodies.len());
                if let Some(it) =
                    fragments.next_if(|it| (it.blocks_before, it.bodies_before) == passed)
                {
                    self.rows[Hir::OUTERMOST].children.push(Child::Fragment(it.outline));
                    continue;
                }
                let Some(body) = bodies.next_if(|body| body.blocks_before == index + 1) else {
                    break;
                };
                let place = self.canonical(hir[body.place]);
                self.anchors.insert(body.item, place);
                self.rows[place.block].children.push(Child::Body(body.item));
            }
        }
    }
}
