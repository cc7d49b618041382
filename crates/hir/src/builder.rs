//! What lowering writes a HIR and its source map with.

mod accesses;
mod chains;
mod declarations;
mod facts;
mod labels;
mod modules;
mod nodes;
mod scopes;

use std::{cell::Cell, sync::Arc};

use rustc_hash::FxHashMap;
use scopewell_syntax::{Green, Ranged, SyntaxKind, SyntaxToken, TextRange, TextSize};

pub(crate) use self::modules::FOLDER;
pub use self::{chains::Associativity, modules::folder_module, scopes::OpenScope};
use crate::{
    Block, BlockId, Db, DeclId, Hir, Item, Name, Place, PlaceId, Point, ScopeKind, SourceMap,
    item::ItemKey,
    items::note_lowering,
    lowered::{Bodies, Lowered},
};

thread_local! {
    /// Empty tables that have room, so that lowering a body seldom has to grow one.
    static SPARE: Cell<Option<(Hir, SourceMap)>> = const { Cell::new(None) };
}

/// A name and where it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ident {
    name: Name,
    range: TextRange,
}

impl Ident {
    /// The name `text`, written at `at`.
    pub fn new(text: &str, at: impl Ranged) -> Self {
        Self { name: Name::new(text), range: at.range() }
    }

    /// The name.
    pub fn name(self) -> Name {
        self.name
    }
}

impl<K: SyntaxKind> From<SyntaxToken<K>> for Ident {
    fn from(token: SyntaxToken<K>) -> Self {
        Self::new(token.text(), &token)
    }
}

/// Records, in source order, where scopes open, what declares and what refers.
///
/// It resolves nothing. Ranges count from the start of the tree that lowering was given.
///
/// # Panics
///
/// Its methods may panic if they are given an id that another builder made.
pub struct Builder<'db> {
    db: &'db dyn Db,
    owner: Item,
    hir: Hir,
    map: SourceMap,
    syntax: Option<Green>,
    bodies: Bodies,
    place: PlaceId,
    latest_point: Point,
    /// The item whose members are being lowered.
    container: Option<Item>,
    /// How many items have each key, but for their rank.
    ranks: FxHashMap<ItemKey, u32>,
    /// The ranges of the scopes of members, which the source map's places leave out.
    member_blocks: Vec<(TextRange, BlockId)>,
    /// By where their names are written.
    announced_labels: FxHashMap<TextRange, DeclId>,
    end: TextSize,
}

impl<'db> Builder<'db> {
    pub(crate) fn run(
        db: &'db dyn Db,
        owner: Item,
        syntax: Option<&Green>,
        lower: impl FnOnce(&mut Self),
    ) -> (Lowered, Bodies) {
        let length = syntax.map(|green| green.data().text_len()).unwrap_or_default();
        Self::run_over(db, owner, (syntax, length), lower)
    }

    /// Like [`run`](Self::run), where a text of some `length` need not have a tree.
    pub(crate) fn run_over(
        db: &'db dyn Db,
        owner: Item,
        (syntax, length): (Option<&Green>, TextSize),
        lower: impl FnOnce(&mut Self),
    ) -> (Lowered, Bodies) {
        let (mut hir, map) = SPARE.take().unwrap_or_default();
        let place = hir.places.alloc(Place { block: Hir::OUTERMOST, point: Point::default() });
        let kind = if owner.home(db).is_some() { ScopeKind::FUNCTION } else { ScopeKind::FILE };
        hir.blocks.alloc(Block::new(kind, None, place));
        let mut builder = Self {
            db,
            owner,
            hir,
            map,
            syntax: syntax.cloned(),
            bodies: FxHashMap::default(),
            place,
            latest_point: Point::default(),
            container: None,
            ranks: FxHashMap::default(),
            member_blocks: Vec::new(),
            announced_labels: FxHashMap::default(),
            end: length,
        };
        builder.map.blocks.push(TextRange::up_to(builder.end));
        lower(&mut builder);
        builder.finish(syntax)
    }

    /// The database, for lowering what has no source.
    pub fn db(&self) -> &'db dyn Db {
        self.db
    }

    /// The outline or body that is being lowered.
    pub fn owner(&self) -> Item {
        self.owner
    }

    /// Whether the current scope is the unit's outermost.
    pub fn is_outermost(&self) -> bool {
        self.block() == Hir::OUTERMOST && self.owner.home(self.db).is_none()
    }

    /// The offset at which the current place begins. A declaration that is lowered ahead of its
    /// text can be made to start there.
    pub fn latest_offset(&self) -> TextSize {
        self.map.places.last().map(|&(offset, _)| offset).unwrap_or_default()
    }

    /// The innermost open scope.
    pub fn block(&self) -> BlockId {
        self.hir[self.place].block
    }

    pub(crate) fn note_faulty_text(&mut self) {
        self.hir.rare_mut().has_faulty_text = true;
    }

    fn move_to(&mut self, place: Place, from: TextSize) {
        self.place = self.hir.places.alloc(place);
        self.hir.blocks[place.block].end = self.place;
        self.map.places.push((from, self.place));
    }

    /// Starts a new point in the current block, from the offset `from` on, or from the block's
    /// start if a declaration is written before the scope that it belongs to.
    fn advance(&mut self, from: TextSize) -> Point {
        let from = from.max(self.map.blocks[self.block()].start());
        self.latest_point.0 += 1;
        self.move_to(Place { block: self.block(), point: self.latest_point }, from);
        self.latest_point
    }

    fn finish(mut self, syntax: Option<&Green>) -> (Lowered, Bodies) {
        self.map.places.sort_by_key(|&(offset, _)| offset);
        self.map.bodies.sort_by_key(|(range, _)| range.start());
        if let Some(syntax) = syntax {
            self.record_skipped_names(syntax);
        }
        let (hir, source_map) = (Arc::new(self.hir.take_fitted()), self.map.take_fitted());
        note_lowering(self.db, self.owner, &hir);
        SPARE.set(Some((self.hir, self.map)));
        (Lowered { hir, source_map, errors: Box::default() }, self.bodies)
    }

    fn record_skipped_names(&mut self, syntax: &Green) {
        let is_body = |range: TextRange| {
            self.map.body_before(range.start()).is_some_and(|(body, _)| body == range)
        };
        self.member_blocks.sort_by_key(|(range, _)| range.start());
        for (offset, text) in syntax.skipped_names(is_body) {
            let opened = self.member_blocks.partition_point(|(range, _)| range.start() <= offset);
            let members =
                self.member_blocks[..opened].last().filter(|(range, _)| range.contains(offset));
            let block = members
                .map_or_else(|| self.hir[self.map.place_at(offset)].block, |&(_, block)| block);
            self.hir.rare_mut().skipped_names.push((block, Name::new(text)));
        }
        if !self.hir.skipped_names().is_empty() {
            self.hir.rare_mut().skipped_names.sort_unstable();
            self.hir.rare_mut().skipped_names.dedup();
        }
    }
}

impl std::fmt::Debug for Builder<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Builder")
            .field("owner", &self.owner)
            .field("block", &self.block())
            .field("hir", &self.hir)
            .finish_non_exhaustive()
    }
}
