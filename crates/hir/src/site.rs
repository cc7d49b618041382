//! Position-free ways to point at code, and their way back to positions.

use scopewell_syntax::{TextRange, TextSize};

use crate::{
    Db, Diagnostic, HirId, IdStamp, Item, Local, Origin, PlaceId, Span, SymbolId, Unit, hir,
    outline, preprocessor_of_source, source_map,
};

impl Local<HirId> {
    /// Where this stands among its owner's blocks and declarations.
    pub fn place(self, db: &dyn Db) -> PlaceId {
        let hir = hir(db, self.owner);
        match self.id {
            HirId::Node(id) | HirId::Operator(id) | HirId::End(id) => hir.place_of(id),
            HirId::Decl(id) | HirId::Declaration(id) => hir[id].place,
            HirId::Use(id) => hir[id].place,
            HirId::Block(id) => hir[id].end,
            HirId::Place(id) => id,
            HirId::Type(_)
            | HirId::Annotation(_)
            | HirId::Heading
            | HirId::Import(_)
            | HirId::Start => {
                let map = source_map(db, self.owner);
                map.place_at(map.range(self.id).unwrap_or_default().start())
            }
        }
    }

    /// Where this is written. The caller comes to depend on every edit that moves it.
    pub fn span(self, db: &dyn Db) -> Option<Span> {
        self.origin(db).map(|origin| origin.span)
    }

    /// Like [`span`](Self::span), and where it is spelled if a macro produced it.
    pub fn origin(self, db: &dyn Db) -> Option<Origin> {
        Local { owner: self.owner, id: source_map(db, self.owner).range(self.id)? }.origin(db)
    }
}

impl Local<TextRange> {
    /// Where this range of an owner's source map is written.
    pub fn origin(self, db: &dyn Db) -> Option<Origin> {
        let (Self { owner, id: range }, unit) = (self, self.owner.unit(db));
        match preprocessor_of_source(db, unit) {
            Some(preprocessor) => preprocessor.origin(db, self),
            None => {
                Some(Origin::written(Span::new(unit.file(db), range + owner_start(db, owner)?)))
            }
        }
    }
}

/// A diagnostic that holds no positions, so a query that returns it is not re-run when code moves.
pub type Finding = Diagnostic<Site>;

/// What a [`Finding`] points at. It stays equal while the code only moves.
///
/// One that is made from a handle of the library may be kept through any edit: the database then finds
/// the same thing by it, or nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site(Target);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Target {
    Part(Local<HirId>, Option<IdStamp>),
    Symbol(SymbolId),
}

impl Site {
    /// A part of `owner`'s HIR.
    pub fn new(owner: Item, id: HirId) -> Self {
        Self(Target::Part(Local { owner, id }, None))
    }

    /// The symbol that the site is, unless it is a part.
    pub fn symbol(self) -> Option<SymbolId> {
        match self.0 {
            Target::Part(..) => None,
            Target::Symbol(symbol) => Some(symbol),
        }
    }

    /// The start of `owner`, for what belongs to no part of it.
    pub fn start_of(owner: Item) -> Self {
        Self::new(owner, HirId::Start)
    }

    /// The outline or body that the site lies in.
    pub fn owner(self, db: &dyn Db) -> Item {
        match self.0 {
            Target::Part(part, _) => part.owner,
            Target::Symbol(symbol) => symbol.home(db),
        }
    }

    /// Where the site is written.
    pub fn span(self, db: &dyn Db) -> Option<Span> {
        self.origin(db).map(|origin| origin.span)
    }

    /// The part that the site is, unless it is a symbol.
    pub fn part(self) -> Option<Local<HirId>> {
        match self.0 {
            Target::Part(part, _) => Some(part),
            Target::Symbol(_) => None,
        }
    }

    /// Like [`span`](Self::span), and where it is spelled if a macro produced it.
    pub fn origin(self, db: &dyn Db) -> Option<Origin> {
        match self.0 {
            Target::Part(part, _) => part.origin(db),
            Target::Symbol(symbol) => {
                let Local { owner, id } = symbol.locate(db)?;
                Local { owner, id: HirId::Decl(id) }.origin(db)
            }
        }
    }
}

impl IdStamp {
    /// The site of `part` with this stamp, for a user to keep.
    pub fn on_part(self, part: Local<HirId>) -> Site {
        Site(Target::Part(part, Some(self)))
    }

    /// The stamp of `site`, if it was handed to a user.
    pub fn of_site(site: Site) -> Option<Self> {
        match site.0 {
            Target::Part(_, stamp) => stamp,
            Target::Symbol(symbol) => Self::of_symbol(symbol),
        }
    }
}

impl From<SymbolId> for Site {
    fn from(symbol: SymbolId) -> Self {
        Self(Target::Symbol(symbol))
    }
}

impl Local<TextSize> {
    /// The same offset, counted from the start of the owner around this one, if that has the text.
    pub fn in_home(self, db: &dyn Db) -> Option<Self> {
        let home = self.owner.home(db)?;
        let range = source_map(db, home).body_range(self.owner)?;
        let is_shared = self.id < range.len() || self.id == TextSize::new(0);
        is_shared.then(|| Self { owner: home, id: range.start() + self.id })
    }
}

/// The offset in its file at which `owner`'s syntax starts, unless an edit has removed it.
fn owner_start(db: &dyn Db, owner: Item) -> Option<TextSize> {
    let (mut owner, mut start) = (owner, TextSize::new(0));
    while let Some(home) = owner.home(db) {
        start += source_map(db, home).body_range(owner)?.start();
        owner = home;
    }
    Some(start)
}

/// The innermost owner at a file's `offset`, and the offset counted from that owner's start.
pub fn local_at(db: &dyn Db, unit: Unit, offset: TextSize) -> Local<TextSize> {
    let end_of_file = TextSize::of(unit.file(db).text(db));
    // A cursor at the very end is still inside a body that is being typed there.
    let is_inside =
        |range: TextRange, at| range.contains(at) || (offset == end_of_file && range.end() == at);
    descend(db, Local { owner: outline(db, unit), id: offset }, is_inside)
}

/// The innermost owner at an offset into the text of some owner, and the offset counted from there.
pub fn local_in(db: &dyn Db, at: Local<TextSize>) -> Local<TextSize> {
    descend(db, at, TextRange::contains)
}

fn descend(
    db: &dyn Db,
    mut at: Local<TextSize>,
    is_inside: impl Fn(TextRange, TextSize) -> bool,
) -> Local<TextSize> {
    while let map = source_map(db, at.owner)
        && let Some((stretch, body)) = map.body_before(at.id)
        && is_inside(stretch, at.id)
    {
        at = Local { owner: body, id: at.id - map.body_range(body).unwrap_or(stretch).start() };
    }
    at
}
