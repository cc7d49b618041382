//! Scopes, and the ways from one to another.

use scopewell_hir::{
    BlockId, DeclId, Era, Hir, HirId, Item, Local, Place, Point, ScopeKind, SymbolId, Unit, hir,
    is_fragment, outline, preprocessor_of,
};

use crate::{
    Db, rules_of,
    tree::{Child, Row, scope_tree},
    unit_scope::{outermost_names, outermost_symbols},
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
    /// For a scope inside a fragment, the unit whose outermost scope is around it.
    pub(crate) host: Option<Unit>,
}

impl Scope {
    pub(crate) fn new(owner: Item, place: Place) -> Self {
        Self { owner, place, era: None, host: None }
    }

    /// The same scope, seeing only the macros of `era`. With none, it sees all that it declares.
    #[must_use]
    pub fn in_era(self, era: Option<Era>) -> Self {
        Self { era, ..self }
    }

    /// The same place as a part of `unit`, if it lies in one of that unit's fragments. A fragment's
    /// outermost block is then the unit's. Without this, the scopes of a fragment lead only to those
    /// earlier names that it spells.
    #[must_use]
    pub fn seen_from(self, db: &dyn Db, unit: Unit) -> Self {
        if !is_fragment(db, self.owner.unit(db)) {
            return self;
        } else if self.place.block != Hir::OUTERMOST || self.owner.home(db).is_some() {
            return Self { host: Some(unit), ..self };
        }
        let owner = outline(db, unit);
        let tree = scope_tree(db, owner);
        let start = tree.fragments.iter().find(|it| it.0 == self.owner).map(|it| it.1);
        let point = start.map(|it| it.followed_by(self.place.point)).unwrap_or_default();
        Self::new(owner, tree.canonical(Place { point, ..self.place })).in_era(self.era)
    }

    /// The unit that it lies in, or that it is [seen from](Self::seen_from).
    pub fn unit(self, db: &dyn Db) -> Unit {
        self.host.unwrap_or(self.owner.unit(db))
    }

    fn beside(self, db: &dyn Db, other: Self) -> Self {
        self.host.map_or(other, |unit| other.seen_from(db, unit))
    }

    /// The innermost scope at `node`. This is [`scope_of`](crate::scope_of) without a memo.
    pub fn at(db: &dyn Db, node: Local<HirId>) -> Self {
        let Local { owner, id } = node;
        let place = match id {
            HirId::Decl(id) => place_of(db, Local { owner, id }),
            _ => hir(db, owner)[node.place(db)],
        };
        Self::enclosing(db, owner, place)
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

    /// Whether it is [marked](scopewell_hir::Builder::mark_as_local) as one whose variables are locals.
    pub fn has_locals(self, db: &dyn Db) -> bool {
        self.row(db).has_locals
    }

    /// The symbol whose members or whose code the scope holds, if it is that one's outermost.
    pub fn owner(self, db: &dyn Db) -> Option<SymbolId> {
        self.row(db).owner
    }

    /// The symbols that its own outline or body declares directly here. [`symbols_in`](crate::symbols_in)
    /// has those of fragments and of a provider too.
    pub fn symbols(self, db: &dyn Db) -> &[SymbolId] {
        &self.row(db).symbols
    }

    /// Like [`symbols`](Self::symbols), with those of the unit's fragments.
    pub(crate) fn symbols_with_fragments(self, db: &dyn Db) -> &[SymbolId] {
        self.including_unit(db).map_or_else(|| self.symbols(db), |it| outermost_symbols(db, it))
    }

    /// Those of the [`symbols_with_fragments`](Self::symbols_with_fragments) whose names are `wanted`.
    pub(crate) fn symbols_named(self, db: &dyn Db, wanted: &dyn Fn(&str) -> bool) -> Vec<SymbolId> {
        let all = self.symbols_with_fragments(db).iter().copied();
        match self.including_unit(db) {
            Some(unit) => {
                let named = all.zip(outermost_names(db, unit).split('\n'));
                named.filter(|(_, name)| wanted(name)).map(|(it, _)| it).collect()
            }
            None => all.filter(|it| wanted(it.name(db).as_str())).collect(),
        }
    }

    /// The unit whose outermost scope this is, if that may include fragments.
    fn including_unit(self, db: &dyn Db) -> Option<Unit> {
        let unit = self.owner.unit(db);
        let is_outermost = self.place.block == Hir::OUTERMOST && self.owner.home(db).is_none();
        (is_outermost && preprocessor_of(db, unit).is_some() && !is_fragment(db, unit))
            .then_some(unit)
    }

    /// The `wanted` members that the language's provider supplies here, as those of a package.
    pub(crate) fn provided_symbols(
        self,
        db: &dyn Db,
        wanted: &dyn Fn(&str) -> bool,
    ) -> Vec<SymbolId> {
        let provided = self.row(db).provided_owner().zip(rules_of(db, self.owner).provider);
        provided.map_or(Vec::new(), |(container, it)| it.members_named(db, container, wanted))
    }

    /// The scope around this one, as seen from where this one opens.
    pub fn parent(self, db: &dyn Db) -> Option<Self> {
        let (owner, place) = match self.row(db).opens_at {
            Some(place) => (self.owner, place),
            None => anchor(db, self.owner)?,
        };
        let parent = Self::enclosing(db, owner, place).in_era(self.era);
        scope_tree(db, parent.owner).is_scope(parent.place.block).then(|| self.beside(db, parent))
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
                Child::Fragment(owner) => {
                    let inside =
                        Self::of_block(db, Local { owner, id: Hir::OUTERMOST }).children(db);
                    children.extend(inside.into_iter().map(|it| it.seen_from(db, self.unit(db))));
                }
            }
        }
        children.into_iter().map(|it| self.beside(db, it)).collect()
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

/// Where a declaration counts as standing. A hoisted one is not written there.
pub(crate) fn place_of(db: &dyn Db, Local { owner, id }: Local<DeclId>) -> Place {
    let hir = hir(db, owner);
    let (written, home) =
        (hir[hir[id].place], scope_tree(db, owner).hoisted_to(hir.symbol(owner, id)));
    Place { block: home.unwrap_or(written.block), ..written }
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
