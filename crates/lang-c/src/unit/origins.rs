//! The way from parsed text to the files, and back.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Db, Item, Local, Origin, Span, Unit, local_in, outline},
    syntax::{TextRange, TextSize},
};

use super::{
    body::{body_range, expansion},
    outline::{directive_name_range, unit_outline},
    text::{Expansion, Piece},
};
use crate::preprocess::{Scan, Spelling, Spot, scan, source};

/// An expansion, and where its stream starts in the unit's.
#[derive(Clone, Copy)]
pub(super) struct Placed<'db> {
    pub(super) owner: Item,
    pub(super) expansion: &'db Expansion,
    pub(super) start: usize,
}

impl<'db> Placed<'db> {
    pub(super) fn of(db: &'db dyn Db, owner: Item) -> Option<Self> {
        let expansion = expansion(db, owner)?;
        Some(Self { owner, expansion, start: body_range(db, owner).unwrap_or_default().start })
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
    let end = edge(db, scan, Local { owner, id: last_byte }, false);
    let start = edge(db, scan, Local { owner, id: range.start() }, true);
    let Some((start, end)) = start.zip(end).filter(|_| !range.is_empty()) else {
        let (spot, offset) = end
            .map(|it| (it.last, it.last.range(db).end()))
            .or(start.map(|it| (it.spot, it.spot.range(db).start())))?;
        return Some(Origin::written(Span::new(spot.file.file(db), TextRange::empty(offset))));
    };
    if start.spot == end.spot && start.spelling == end.spelling {
        return Some(Origin::new(start.spot.span(db), spelling(scan, start).map(|it| it.span(db))));
    }
    let is_in_order = start.spot.file == end.last.file && start.spot.word <= end.last.word;
    let last = if is_in_order { end.last } else { start.last };
    let covered = if last.file == start.spot.file {
        start.spot.range(db).cover(last.range(db))
    } else {
        start.spot.range(db)
    };
    Some(Origin::written(Span::new(start.spot.file.file(db), covered)))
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
fn edge(db: &dyn Db, scan: &Scan, mut at: Local<TextSize>, is_start: bool) -> Option<Edge> {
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
    let spot = |index: u32| scan.spot(placed.start + index as usize);
    if let Some(words) = stood_for(db, placed, piece) {
        let spot = scan.spot(if is_start { words.start } else { words.end - 1 })?;
        return Some(Edge { spot, last: spot, spelling: Spelling::Written });
    }
    let call = calls[..calls.partition_point(|it| it.0 <= piece.at)].last();
    let last = call
        .filter(|it| it.0 == piece.at && piece.spelling != Spelling::Written)
        .map_or(piece.at, |it| it.1);
    Some(Edge { spot: spot(piece.at)?, last: spot(last)?, spelling: piece.spelling })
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
    let (scan, ranges, top) = (scan(db, unit), &source(db, file).ranges, outline(db, unit));
    let word = ranges.partition_point(|it| it.end() <= offset);
    let spot = ranges.get(word).filter(|it| it.contains(offset)).map(|_| Spot { file, word });
    let mut found = Vec::new();
    for index in spot.into_iter().flat_map(|spot| scan.indexes_of(spot)) {
        let Some(placed) = placed_at(db, unit, index) else { continue };
        let mut pieces: Vec<_> = placed
            .expansion
            .pieces
            .iter()
            .filter(|it| placed.start + it.at as usize == index)
            .collect();
        pieces.sort_by_key(|it| it.spelling != Spelling::Written);
        found.extend(
            pieces
                .iter()
                .map(|it| local_in(db, Local { owner: placed.owner, id: it.range.start() })),
        );
    }
    let named = spot.and_then(|it| directive_indexes(db, unit).get(&it));
    found.extend(named.map(|&index| Local { owner: top, id: directive_name_range(index).start() }));
    if found.is_empty() {
        found.push(
            gap(db, scan, unit, Spot { file, word }).unwrap_or(Local { owner: top, id: 0.into() }),
        );
    }
    found
}

/// The place just after whatever the words before `next` are turned into.
fn gap(db: &dyn Db, scan: &Scan, unit: Unit, next: Spot) -> Option<Local<TextSize>> {
    let runs = || scan.runs.iter().filter(|run| run.first.file == next.file);
    let before = runs().take_while(|run| run.first.word < next.word).last();
    let boundary = match before {
        Some(run) => run.stream.end.min(run.stream.start + next.word - run.first.word),
        None => runs().next()?.stream.start,
    };
    let is_inside = |it: &Placed<'_>| it.start < boundary || it.owner.home(db).is_none();
    let placed = placed_at(db, unit, boundary)
        .filter(is_inside)
        .or_else(|| Placed::of(db, outline(db, unit)))?;
    let earlier =
        placed.expansion.pieces.iter().filter(|it| placed.start + (it.at as usize) < boundary);
    let id = earlier.max_by_key(|it| it.at).map_or(placed.expansion.prefix, |it| it.range.end());
    Some(local_in(db, Local { owner: placed.owner, id }))
}

/// The expansion that has the word at `index` of the unit's stream.
pub(super) fn placed_at(db: &dyn Db, unit: Unit, index: usize) -> Option<Placed<'_>> {
    let (bodies, top) = (&unit_outline(db, unit).bodies, outline(db, unit));
    let body = bodies
        .get(bodies.partition_point(|(_, words)| words.end <= index))
        .filter(|(_, words)| words.contains(&index));
    let owner =
        body.map_or(top, |(token, _)| local_in(db, Local { owner: top, id: token.start() }).owner);
    Placed::of(db, owner)
}
