//! The way from parsed text to the files, and back.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Db, Item, Local, Origin, Span, Unit, local_in, outline, source_map},
    syntax::{TextRange, TextSize},
};

use super::{
    body::{body_range, expansion, stretch},
    expanded::outline_of_macros,
    outline::{directive_name_range, unit_outline},
    patching::patched_bodies,
    text::{Expansion, Piece},
};
use crate::preprocess::{Scan, Spelling, Spot, Stretch, scan, word_patches};

/// An expansion, and the words that it is made from.
#[derive(Clone, Copy)]
pub(super) struct Placed<'db> {
    pub(super) owner: Item,
    pub(super) expansion: &'db Expansion,
    pub(super) stretch: Stretch<'db>,
}

impl<'db> Placed<'db> {
    pub(super) fn of(db: &'db dyn Db, owner: Item) -> Option<Self> {
        let expansion = expansion(db, owner)?;
        Some(Self { owner, expansion, stretch: stretch(db, owner) })
    }
}

/// The piece that a part of the text starts or ends in.
#[derive(Clone, Copy)]
struct Edge {
    spot: Spot,
    /// The last word of the call, if the piece comes from a macro that takes arguments.
    last: Spot,
    spelling: Spelling,
}

pub(super) fn origin(db: &dyn Db, Local { owner, id: range }: Local<TextRange>) -> Option<Origin> {
    let unit = owner.unit(db);
    let (scan, file) = (scan(db, unit), unit.file(db));
    if owner.home(db).is_none() && range.start() == TextSize::new(0) {
        let length = if range.is_empty() { TextSize::new(0) } else { TextSize::of(file.text(db)) };
        return Some(Origin::written(Span::new(file, TextRange::up_to(length))));
    }
    let last_byte = range.end().checked_sub(1.into()).unwrap_or_default();
    let end = edge(db, Local { owner, id: last_byte }, false);
    let start = edge(db, Local { owner, id: range.start() }, true);
    let Some((start, end)) = start.zip(end).filter(|_| !range.is_empty()) else {
        let (spot, offset) = end
            .map(|it| (it.last, it.last.range(db).end()))
            .or(start.map(|it| (it.spot, it.spot.range(db).start())))?;
        return Some(Origin::written(Span::new(spot.file.file(db), TextRange::empty(offset))));
    };
    if start.spot == end.spot && start.spelling == end.spelling {
        return Some(Origin::new(
            start.spot.span(db),
            spelling(&scan, start).map(|it| it.span(db)),
        ));
    }
    let is_in_order = start.spot.file == end.last.file
        && start.spot.range(db).start() <= end.last.range(db).start();
    let last = if is_in_order { end.last } else { start.last };
    let covered = if last.file == start.spot.file {
        start.spot.range(db).cover(last.range(db))
    } else {
        start.spot.range(db)
    };
    let span = Span::new(start.spot.file.file(db), covered);
    let is_written = [start, end].iter().all(|it| it.spelling == Spelling::Written);
    Some(Origin::new(span, is_written.then_some(span)))
}

fn spelling(scan: &Scan, edge: Edge) -> Option<Spot> {
    match edge.spelling {
        Spelling::Written => Some(edge.spot),
        Spelling::Defined(id, distance) => scan.definitions[id.index()]
            .map(|name| Spot { word: name.word + distance as usize, ..name }),
        Spelling::Made => None,
    }
}

/// The piece at an offset. In white space that is the next one for a start, else the one before.
fn edge(db: &dyn Db, mut at: Local<TextSize>, is_start: bool) -> Option<Edge> {
    let placed = loop {
        match (Placed::of(db, at.owner), at.owner.home(db)) {
            (Some(placed), _) if at.id >= placed.expansion.prefix => break placed,
            (_, Some(_)) => at = at.in_home(db)?,
            (_, None) => {
                let index = usize::from(at.id).checked_sub(1)?;
                let spot = unit_outline(db, at.owner.unit(db)).directive_names.get(index)?.spot;
                return Some(Edge { spot, last: spot, spelling: Spelling::Written });
            }
        }
    };
    let Expansion { pieces, calls, .. } = placed.expansion;
    let piece = match is_start {
        true => pieces.get(pieces.partition_point(|it| it.range.end() <= at.id)),
        false => pieces[..pieces.partition_point(|it| it.range.start() <= at.id)].last(),
    }?;
    let spot = |at| placed.stretch.spot(at);
    if let Some(words) = stood_for(db, placed, piece) {
        let spot =
            border(db, placed.owner.unit(db), if is_start { words.start } else { words.end - 1 })?;
        return Some(Edge { spot, last: spot, spelling: Spelling::Written });
    }
    let call = calls[..calls.partition_point(|it| it.0 <= piece.at)].last();
    let last = call
        .filter(|it| it.0 == piece.at && piece.spelling != Spelling::Written)
        .map_or(piece.at, |it| it.1);
    Some(Edge { spot: spot(piece.at)?, last: spot(last)?, spelling: piece.spelling })
}

/// The brace at `index` of the settled stream, which opens or closes a body.
fn border(db: &dyn Db, unit: Unit, index: usize) -> Option<Spot> {
    let whole = Stretch::new(db, unit, 0, true);
    whole.spot(whole.place_of(index))
}

/// The words of the body that a piece of an outline stands for, if it stands for one.
fn stood_for(db: &dyn Db, placed: Placed<'_>, piece: &Piece) -> Option<std::ops::Range<usize>> {
    let bodies =
        &unit_outline(db, placed.owner.home(db).is_none().then(|| placed.owner.unit(db))?).bodies;
    let index =
        bodies.binary_search_by_key(&piece.range.start(), |(token, _)| token.start()).ok()?;
    Some(bodies[index].1.clone())
}

/// The indexes in `directive_names` of each name in a directive.
#[salsa::tracked(no_eq)]
fn directive_indexes(db: &dyn Db, unit: Unit) -> FxHashMap<Spot, usize> {
    unit_outline(db, unit)
        .directive_names
        .iter()
        .enumerate()
        .rev()
        .map(|(index, it)| (it.spot, index))
        .collect()
}

pub(super) fn places(
    db: &dyn Db,
    unit: Unit,
    file: Unit,
    offset: TextSize,
) -> Vec<Local<TextSize>> {
    let ((spot, is_inside), top) = (Spot::at(db, file, offset), outline(db, unit));
    let mut found = Vec::new();
    for (placed, at) in placings(db, unit, spot).into_iter().filter(|_| is_inside) {
        let mut pieces: Vec<_> = placed.expansion.pieces.iter().filter(|it| it.at == at).collect();
        pieces.sort_by_key(|it| it.spelling != Spelling::Written);
        found.extend(
            pieces
                .iter()
                .map(|it| local_in(db, Local { owner: placed.owner, id: it.range.start() })),
        );
    }
    // A name in a directive is no part of the code, and has the scope of the code around it.
    if found.is_empty() {
        found.push(gap(db, unit, spot).unwrap_or(Local { owner: top, id: 0.into() }));
    }
    found.extend(is_inside.then(|| in_directive(db, unit, spot)).flatten());
    found
}

/// The place of the name at `spot`, if a directive that `unit` obeys defines or uses a macro there.
fn in_directive(db: &dyn Db, unit: Unit, spot: Spot) -> Option<Local<TextSize>> {
    let is_shared =
        spot.file.file(db) != unit.file(db) && scan(db, unit).definitions.contains(&Some(spot));
    let owner = if is_shared { outline_of_macros(db, spot.file) } else { outline(db, unit) };
    let &index = directive_indexes(db, owner.unit(db)).get(&spot)?;
    Some(Local { owner, id: directive_name_range(index).start() })
}

/// The place just after whatever the words before `next` are turned into.
fn gap(db: &dyn Db, unit: Unit, next: Spot) -> Option<Local<TextSize>> {
    let boundary = new_word(db, unit, next)
        .or_else(|| placing(db, unit, scan(db, unit).boundary_before(next)?));
    let (placed, at) = match boundary? {
        (body, 0) if body.owner.home(db).is_some() => {
            (Placed::of(db, body.owner.home(db)?)?, body_range(db, body.owner)?.start as u32)
        }
        inside => inside,
    };
    let earlier = placed.expansion.pieces.iter().filter(|it| it.at < at);
    let id = earlier.max_by_key(|it| it.at).map_or(placed.expansion.prefix, |it| it.range.end());
    Some(local_in(db, Local { owner: placed.owner, id }))
}

/// Each expansion that has the word at `spot`, and its place there.
pub(super) fn placings(db: &dyn Db, unit: Unit, spot: Spot) -> Vec<(Placed<'_>, u32)> {
    match new_word(db, unit, spot) {
        Some(new) => vec![new],
        None => scan(db, unit).indexes_of(spot).filter_map(|it| placing(db, unit, it)).collect(),
    }
}

fn new_word(db: &dyn Db, unit: Unit, spot: Spot) -> Option<(Placed<'_>, u32)> {
    let index = word_patches(db, unit).iter().position(|it| it.numbers().contains(&spot.word))?;
    let placed = Placed::of(db, *patched_bodies(db, unit).get(index)?)?;
    Some((placed, placed.stretch.place_of_new(spot)?))
}

fn placing(db: &dyn Db, unit: Unit, index: usize) -> Option<(Placed<'_>, u32)> {
    let (unit, index) = unit_outline(db, unit).fragment_at(index).unwrap_or((unit, index));
    let placed = Placed::of(db, owner_at(db, unit, index))?;
    Some((placed, placed.stretch.place_of(index)))
}

/// The outline or the body that has the word at `index` of the settled stream.
pub(super) fn owner_at(db: &dyn Db, unit: Unit, index: usize) -> Item {
    let (bodies, top) = (&unit_outline(db, unit).bodies, outline(db, unit));
    let body = bodies
        .get(bodies.partition_point(|(_, words)| words.end <= index))
        .filter(|(_, words)| words.contains(&index));
    body.and_then(|(token, _)| source_map(db, top).body_at(token.start())).unwrap_or(top)
}
