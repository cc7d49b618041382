//! What must hold of the ids that a user keeps across edits.

use std::ops::Range;

use scopewell::{Body, File, Location, Modifiers, ScopeId, Site, Symbol, SymbolId, Type};

use super::edits::{Edit, for_each_series, replacement};
use crate::{Fixture, Sample};

/// Of a longer program, only so many parts are doubled.
const MOST_DOUBLED: usize = 25;

#[derive(Debug)]
enum Id {
    Symbol(SymbolId),
    Site(Site),
    Scope(ScopeId),
    Key(String),
}

/// An id, and where the thing that it was taken from has been moved to.
struct Kept {
    id: Id,
    /// This is `None` once an edit has cut into the thing, and then any answer may be right.
    range: Option<Range<usize>>,
}

/// An id that is kept through a random series of edits, or through a renewal, gives the thing that
/// it was taken from or nothing, whether or not anyone asks between the edits. So does an id when a
/// copy of a line or of a body is put before the original, and a key when it is put after.
pub fn kept_ids_never_lie(sample: &Sample) {
    for_each_series(sample, |_, edits| {
        let (mut fixture, mut kept) = (sample.load(), Vec::new());
        for edit in edits {
            kept.extend(ids_in(fixture.file()));
            edit_unasked(&mut fixture, &mut kept, std::slice::from_ref(edit));
        }
        fixture.db.renew();
        kept.extend(ids_in(fixture.file()));
        assert_none_lies(fixture.file(), &kept);

        let mut fixture = sample.load();
        let mut kept = ids_in(fixture.file());
        edit_unasked(&mut fixture, &mut kept, edits);
        Ok(())
    });
    doubling_moves_no_id(sample);
}

/// Makes all the `edits`, and only then asks for the ids.
fn edit_unasked(fixture: &mut Fixture, kept: &mut [Kept], edits: &[Edit]) {
    for edit in edits {
        let (range, text) = replacement(fixture.file(), edit, 0..fixture.file().text().len());
        apply(fixture, kept, range, &text);
    }
    check(fixture.file(), kept);
}

fn doubling_moves_no_id(sample: &Sample) {
    let mut fixture = sample.load();
    let parts = parts_to_double(fixture.file());
    for part in parts.iter().step_by(parts.len() / MOST_DOUBLED + 1) {
        let (mut kept, mut keys) = (ids_in(fixture.file()), keys_in(fixture.file()));
        let copy = &sample.text[part.clone()];
        apply(&mut fixture, &mut kept, part.start..part.start, copy);
        check(fixture.file(), &mut kept);
        // The text is the same as if the copy had been put after the original.
        keys.retain(|it| it.range.as_ref().is_some_and(|it| it.end <= part.end));
        assert_none_lies(fixture.file(), &keys);
        fixture.db.set_text(fixture.id, &sample.text).unwrap();
    }
}

/// The bodies that end in a block, and the lines that declare something and leave no block open.
fn parts_to_double(file: File<'_>) -> Vec<Range<usize>> {
    let text = file.text();
    let line_of = |name: Location<'_>| {
        let start = text[..name.range().start].rfind('\n').map_or(0, |it| it + 1);
        start..start + text[start..].split_inclusive('\n').next().map_or(0, str::len)
    };
    let lines = file.symbols().filter_map(Symbol::location).map(line_of);
    // A function's name need not lie in its body.
    let with_name = |body: Body<'_>| {
        let (code, name) = (body.location().range(), body.symbol().and_then(Symbol::location));
        let whole = body.symbol().filter(|_| name.is_some_and(|it| it.range().end <= code.start));
        whole.and_then(Symbol::declaration_location).map_or(code, |it| it.range())
    };
    let bodies = file.bodies().filter(|it| it.parent().is_some()).map(with_name);
    let bodies = bodies.filter(|body| text[body.clone()].ends_with('}'));
    let mut parts: Vec<_> = lines.chain(bodies).collect();
    let count = |part: &Range<usize>, bracket| text[part.clone()].matches(bracket).count();
    parts.retain(|part| count(part, '{') == count(part, '}'));
    parts.dedup();
    parts
}

fn apply(fixture: &mut Fixture, kept: &mut [Kept], range: Range<usize>, text: &str) {
    kept.iter_mut().for_each(|it| it.follow(&range, text));
    fixture.db.edit(fixture.id, range, text).unwrap();
}

fn check(file: File<'_>, kept: &mut [Kept]) {
    let symbols = kept.iter().filter(|it| matches!(it.id, Id::Symbol(_)));
    let old_declarations = Vec::from_iter(symbols.filter_map(|it| it.range.clone()));
    kept.iter_mut().for_each(|it| it.follow_rewriting(file, &old_declarations));
    assert_none_lies(file, kept);
}

fn assert_none_lies(file: File<'_>, kept: &[Kept]) {
    for Kept { id, range } in kept {
        let (Some(found), Some(range)) = (id.location(file), range) else { continue };
        // The ends of a scope or a statement may shift with the white space beside them.
        let is_there = found.range().start <= range.end && range.start <= found.range().end;
        assert!(is_there, "{id:?} is at {found:?}, and not at {range:?}, in\n{}", file.text());
    }
}

fn ids_in(file: File<'_>) -> Vec<Kept> {
    let (db, mut ids) = (file.database(), Vec::new());
    for symbol in file.symbols() {
        assert_eq!(db.symbol(symbol.id()), Some(symbol));
        assert_eq!(db.location(symbol.into()), symbol.location());
        ids.push(Id::Symbol(symbol.id()));
        if let Some(Type::Named(named)) = symbol.ty() {
            assert_eq!(db.symbol(named.symbol).map(Symbol::id), Some(named.symbol));
            ids.push(Id::Symbol(named.symbol));
        }
    }
    for name in file.uses() {
        assert_eq!(db.location(name.into()), Some(name.location()));
        ids.push(Id::Site(name.into()));
    }
    for body in file.bodies() {
        ids.extend(body.nodes().map(Site::from).chain([body.into()]).map(Id::Site));
    }
    for scope in file.scopes() {
        ids.extend([Id::Scope(scope.id()), Id::Site(scope.into())]);
    }
    ids.into_iter().map(|id| Kept::new(id, file)).collect()
}

fn keys_in(file: File<'_>) -> Vec<Kept> {
    file.symbols().map(|symbol| Kept::new(Id::Key(symbol.key()), file)).collect()
}

/// A symbol has no place of its own if it is only implied, or if its first mention declares it.
fn place_of(symbol: Symbol<'_>) -> Option<Location<'_>> {
    symbol
        .location()
        .filter(|_| !symbol.modifiers().intersects(Modifiers::MENTION | Modifiers::IMPLICIT))
}

impl Id {
    fn location<'db>(&self, file: File<'db>) -> Option<Location<'db>> {
        let db = file.database();
        let at = match self {
            Self::Symbol(id) => place_of(db.symbol(*id)?),
            Self::Site(site) => db.location(*site),
            Self::Scope(id) => {
                file.scopes().into_iter().find(|it| it.id() == *id).map(|it| it.location())
            }
            Self::Key(key) => place_of(db.symbol_by_key(key)?),
        };
        at.filter(|at| at.file() == file)
    }
}

impl Kept {
    fn new(id: Id, file: File<'_>) -> Self {
        let range = id.location(file).map(Location::range).filter(|it| !it.is_empty());
        Self { id, range }
    }

    /// An edit may declare a symbol anew and leave nothing like it declared at its old place. That is still the same symbol.
    fn follow_rewriting(&mut self, file: File<'_>, old_declarations: &[Range<usize>]) {
        let Id::Symbol(id) = self.id else { return };
        let Some(symbol) = file.database().symbol(id) else { return };
        let range_of = |it: Symbol<'_>| it.location().map(Location::range);
        let is_alike = |it: Symbol<'_>| {
            it.kind() == symbol.kind() && it.scope().owner() == symbol.scope().owner()
        };
        if range_of(symbol).is_some_and(|it| !old_declarations.contains(&it))
            && !file.symbols().any(|it| range_of(it) == self.range && is_alike(it))
        {
            self.range = range_of(symbol);
        }
    }

    fn follow(&mut self, replaced: &Range<usize>, text: &str) {
        let shifted = |offset: usize| offset + text.len() - replaced.len();
        self.range = self.range.take().and_then(|Range { start, end }| {
            if end <= replaced.start {
                Some(start..end)
            } else if replaced.end <= start {
                Some(shifted(start)..shifted(end))
            } else {
                (start < replaced.start && replaced.end < end).then(|| start..shifted(end))
            }
        });
    }
}
