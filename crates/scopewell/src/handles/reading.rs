//! What lies in a file, of all that the units which read it have.

use scopewell_frontend::{
    hir::{
        Hir, Item, Local, Origin, Site, Span, Unit, file_fragment, hir, outline, owners_in,
        source_map,
    },
    scopes::{UnitScope, root_scopes},
    syntax::TextRange,
};

use super::body::symbols_of;
use crate::{Body, File, Scope, Symbol, Use, queries::references::uses_of};

/// A file, as one unit reads it.
pub(super) struct Reading<'db> {
    file: File<'db>,
    unit: Unit,
    /// The branches that each earlier reading skips. This one answers only for what they all do.
    left: Vec<Vec<TextRange>>,
}

impl<'db> File<'db> {
    /// That of its first unit, and those of the units that compile what the first skips.
    pub(super) fn readings(self) -> Vec<Reading<'db>> {
        let Some(preprocessor) = self.preprocessor() else {
            return vec![Reading { file: self, unit: self.id, left: Vec::new() }];
        };
        let units = preprocessor.units_covering(self.db, self.id);
        let skipped = |&unit: &Unit| preprocessor.skipped(self.db, unit, self.id);
        let reading = |(index, &unit)| Reading {
            file: self,
            unit,
            left: units[..index].iter().map(skipped).collect(),
        };
        units.iter().enumerate().map(reading).collect()
    }

    /// The bodies directly inside the outlines that hold its text.
    pub(crate) fn outermost_bodies(self) -> Vec<Item> {
        let outlines = self.readings().into_iter().flat_map(|it| it.outlines());
        outlines.flat_map(|it| hir(self.db, it).bodies()).map(|it| it.item).collect()
    }

    /// Those of `some` that are among its [`bodies`](Self::bodies).
    pub(crate) fn bodies_among(
        self,
        some: impl Iterator<Item = Item>,
    ) -> impl Iterator<Item = Body<'db>> {
        let (db, readings) =
            (self.db, Vec::from_iter(self.readings().into_iter().map(|it| (it.outlines(), it))));
        let is_held = move |&body: &Item| {
            readings.iter().any(|(outlines, it)| {
                outlines.contains(&outline(db, body.unit(db))) && it.holds_body(body)
            })
        };
        some.filter(is_held).map(move |id| Body { db, id })
    }
}

impl<'db> Reading<'db> {
    pub(super) fn symbols(self) -> impl Iterator<Item = Symbol<'db>> {
        let (db, unit) = (self.file.db, self.unit);
        let declared = self.owners().flat_map(move |owner| symbols_of(db, unit, owner));
        self.macros()
            .into_iter()
            .chain(declared)
            .filter(move |it| self.holds(|| Site::from(it.id).span(db)))
    }

    /// Each with the offset of its name. Where the unit reads the file several times, those outside all
    /// bodies come first, and else those of the earlier reading.
    pub(super) fn written_uses(self) -> Vec<(usize, Use<'db>)> {
        let db = self.file.db;
        let written = self.owners().flat_map(|it| uses_of(db, it)).filter_map(|id| {
            let Origin { span, spelling, .. } = Use { db, id }.site().origin(db)?;
            let is_here = spelling == Some(span) && self.holds(|| Some(span));
            is_here.then_some((span.range().start, Use { db, id }))
        });
        let mut uses = Vec::from_iter(written);
        uses.sort_by_key(|&(start, _)| start);
        let spans_outlines = |same: &&mut [(usize, Use<'_>)]| {
            same.iter().any(|it| it.1.id.owner.unit(db) != same[0].1.id.owner.unit(db))
        };
        for same in uses.chunk_by_mut(|a, b| a.0 == b.0).filter(spans_outlines) {
            same.sort_by_cached_key(|&(_, Use { id: Local { owner, id }, .. })| {
                let position =
                    UnitScope::of(db, self.unit).position(owner, hir(db, owner)[id].place);
                (owner.home(db).is_some(), position)
            });
        }
        uses
    }

    pub(super) fn bodies(self) -> impl Iterator<Item = Body<'db>> {
        let db = self.file.db;
        let top = self.left.is_empty().then(|| outline(db, self.unit));
        let inside = self.owners().filter(move |&it| it.home(db).is_some() && self.holds_body(it));
        top.into_iter().chain(inside).map(move |id| Body { db, id })
    }

    /// In the order they open. The first reading has the outermost ones of its unit too.
    pub(super) fn scopes(&self) -> Vec<Scope<'db>> {
        let (db, outlines) = (self.file.db, self.outlines());
        let (mut scopes, mut pending) = (Vec::new(), root_scopes(db, self.unit));
        pending.reverse();
        while let Some(id) = pending.pop() {
            let scope = Scope::whole_of(db, self.unit, id);
            let is_outermost = || self.left.is_empty() && id.parent(db).is_none();
            if self.holds(|| Some(scope.location().id.1)) || is_outermost() {
                scopes.push(scope);
            }
            let children = id.children(db).into_iter().rev();
            pending.extend(
                children.filter(|it| outlines.contains(&outline(db, it.block().owner.unit(db)))),
            );
        }
        scopes
    }

    /// Those of the unit's outlines that may hold text of the file.
    fn outlines(&self) -> Vec<Item> {
        let File { db, id } = self.file;
        let included = self.file.preprocessor().filter(|_| id != self.unit);
        let fragments = included.map_or(Vec::new(), |it| it.fragments_with(db, self.unit, id));
        fragments.into_iter().chain([self.unit]).map(|it| outline(db, it)).collect()
    }

    /// The [`outlines`](Self::outlines), and then the bodies in them.
    fn owners(&self) -> impl Iterator<Item = Item> + use<'db> {
        let (db, outlines) = (self.file.db, self.outlines());
        let inside = outlines.iter().flat_map(|&it| &owners_in(db, it)[1..]);
        let mut bodies = Vec::from_iter(inside.copied());
        if outlines.len() > 1 {
            let scope = UnitScope::of(db, self.unit);
            bodies.sort_by_cached_key(|&it| scope.position(it, hir(db, it)[Hir::OUTERMOST].end));
        }
        outlines.into_iter().chain(bodies)
    }

    /// Those that an included file defines in the branches that the unit takes.
    fn macros(&self) -> Vec<Symbol<'db>> {
        let File { db, id } = self.file;
        let included = self.file.preprocessor().filter(|_| id.file(db) != self.unit.file(db));
        let Some(skipped) = included.map(|it| it.skipped(db, self.unit, id)) else {
            return Vec::new();
        };
        let is_obeyed =
            |it: &Symbol<'_>| Site::from(it.id).span(db).is_some_and(|at| !lies_in(at, &skipped));
        symbols_of(db, self.unit, outline(db, file_fragment(db, id))).filter(is_obeyed).collect()
    }

    /// Whether something of the unit lies in the part of the file that this reading answers for.
    fn holds(&self, span: impl FnOnce() -> Option<Span>) -> bool {
        let is_here = |at: Span| {
            at.file() == self.file.id.file(self.file.db)
                && self.left.iter().all(|it| lies_in(at, it))
        };
        self.file.preprocessor().is_none() || span().is_some_and(is_here)
    }

    /// It does not lower the body.
    fn holds_body(&self, body: Item) -> bool {
        let db = self.file.db;
        self.holds(|| {
            let owner = body.home(db)?;
            Some(Local { owner, id: source_map(db, owner).body_range(body)? }.origin(db)?.span)
        })
    }
}

/// Whether `span` starts in one of the `ranges`, which are in order.
fn lies_in(span: Span, ranges: &[TextRange]) -> bool {
    let start = span.text_range().start();
    ranges[..ranges.partition_point(|it| it.start() <= start)]
        .iter()
        .rev()
        .any(|it| it.contains(start))
}
