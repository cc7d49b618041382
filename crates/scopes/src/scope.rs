//! Scopes, and the ways from one to another.

use scopewell_hir::{
    BlockId, Era, Hir, HirId, Item, Local, Place, Point, ScopeKind, SymbolId, Unit, hir, outline,
};

use crate::{
    Db, rules_of,
    tree::{Child, Row, scope_tree},
};

/// A block's scope, as seen from a point in it.
///
/// The point matters only where declarations are visible from their place on. Elsewhere it is
/// always the same, so a block has exactly one `Scope`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scope {
    pub(crate) owner: Item,
    pub(crate) place: Place,
    pub(crate) era: Option<Era>,
}

impl Scope {
    pub(crate) fn new(owner: Item, place: Place) -> Self {
        Self { owner, place, era: None }
    }

    /// The same scope, seeing only the macros of `era`. With none, it sees all that it declares.
    #[must_use]
    pub fn in_era(self, era: Option<Era>) -> Self {
        Self { era, ..self }
    }

    /// The innermost scope at `node`. This is [`scope_of`](crate::scope_of) without a memo.
    pub fn at(db: &dyn Db, node: Local<HirId>) -> Self {
        Self::enclosing(db, node.owner, hir(db, node.owner)[node.place(db)])
    }

    /// The scope of `block`, as seen from its end.
    pub fn of_block(db: &dyn Db, block: Local<BlockId>) -> Self {
        let point = scope_tree(db, block.owner).rows[block.id].end;
        Self::new(block.owner, Place { block: block.id, point })
    }

    /// The scope that holds the members of `symbol`, or its parameters if it has a body.
    pub fn owned_by(db: &dyn Db, symbol: SymbolId) -> Option<Self> {
        let owner = symbol.home(db);
        match (scope_tree(db, owner).members.get(&symbol.bare()), symbol.item()) {
            (Some(&id), _) => Some(Self::of_block(db, Local { owner, id })),
            (None, Some(item)) if scope_tree(db, owner).anchors.contains_key(&item) => {
                top_scopes(db, item).first().copied()
            }
            _ => None,
        }
    }

    /// The block, whatever the point.
    pub fn block(self) -> Local<BlockId> {
        Local { owner: self.owner, id: self.place.block }
    }

    /// What opened the scope.
    pub fn kind(self, db: &dyn Db) -> ScopeKind {
        self.row(db).kind
    }

    /// The symbol whose members or whose code the scope holds, if it is that one's outermost.
    pub fn owner(self, db: &dyn Db) -> Option<SymbolId> {
        self.row(db).owner
    }

    /// The symbols declared directly here. This is [`symbols_in`](crate::symbols_in) without a memo.
    pub fn symbols(self, db: &dyn Db) -> &[SymbolId] {
        &self.row(db).symbols
    }

    /// The members that the language's provider supplies here, as those of a package.
    pub(crate) fn provided_symbols(self, db: &dyn Db) -> Vec<SymbolId> {
        let provided = self.row(db).provided_owner().zip(rules_of(db, self.owner).provider);
        provided.map(|(container, provider)| provider.members(db, container)).unwrap_or_default()
    }

    /// The scope around this one, as seen from where this one opens.
    pub fn parent(self, db: &dyn Db) -> Option<Self> {
        let (owner, place) = match self.row(db).opens_at {
            Some(place) => (self.owner, place),
            None => anchor(db, self.owner)?,
        };
        let parent = Self::enclosing(db, owner, place).in_era(self.era);
        scope_tree(db, parent.owner).is_scope(parent.place.block).then_some(parent)
    }

    /// The scopes directly inside this one, in the order they open, each as seen from its end.
    pub fn children(self, db: &dyn Db) -> Vec<Self> {
        let mut children = Vec::new();
        for &child in &self.row(db).children {
            match child {
                Child::Block(id) => {
                    children.push(Self::of_block(db, Local { owner: self.owner, id }))
                }
                Child::Body(body) => children.extend(top_scopes(db, body)),
            }
        }
        children
    }

    pub(crate) fn point(self) -> Point {
        self.place.point
    }

    fn row(self, db: &dyn Db) -> &Row {
        &scope_tree(db, self.owner).rows[self.place.block]
    }

    /// The innermost scope around `place`. Outside every scope, that is the outline's own block.
    fn enclosing(db: &dyn Db, mut owner: Item, mut place: Place) -> Self {
        loop {
            let tree = scope_tree(db, owner);
            let outside = if tree.is_scope(place.block) { None } else { anchor(db, owner) };
            match outside {
                Some(outside) => (owner, place) = outside,
                None => return Self::new(owner, tree.canonical(place)),
            }
        }
    }
}

/// The owner around `body`, and the body's place in it.
pub(crate) fn anchor(db: &dyn Db, body: Item) -> Option<(Item, Place)> {
    let home = body.home(db)?;
    Some((home, *scope_tree(db, home).anchors.get(&body)?))
}

fn top_scopes(db: &dyn Db, owner: Item) -> Vec<Scope> {
    let outermost = Scope::of_block(db, Local { owner, id: Hir::OUTERMOST });
    if scope_tree(db, owner).is_scope(Hir::OUTERMOST) {
        vec![outermost]
    } else {
        outermost.children(db)
    }
}

/// The unit's scopes that have no parent. A program has one.
pub fn root_scopes(db: &dyn Db, unit: Unit) -> Vec<Scope> {
    top_scopes(db, outline(db, unit))
}

/// All the unit's scopes, in the order they open, each as seen from its end.
pub fn all_scopes(db: &dyn Db, unit: Unit) -> Vec<Scope> {
    let (mut scopes, mut pending) = (Vec::new(), root_scopes(db, unit));
    pending.reverse();
    while let Some(scope) = pending.pop() {
        scopes.push(scope);
        pending.extend(scope.children(db).into_iter().rev());
    }
    scopes
}
