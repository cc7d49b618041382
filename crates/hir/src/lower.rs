//! The queries from text to HIR.
//!
//! Trees take more memory than all that is lowered from them, and most files never change. So until
//! a file is edited, one query parses it, lowers all of it and drops the tree.
//!
//! From its first edit on it keeps its tree, and each owner is lowered by a query of its own. An edit
//! then reparses the file, or just the body that it lies in, and lowers the outline again. From there on, equality stops it: a body
//! whose subtree is equal is not lowered again, and an equal [`hir`] re-runs nothing above it.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use scopewell_syntax::{Green, Parse, SyntaxError, with_stack};

use crate::{Builder, Db, Expanded, Hir, Item, SourceMap, Unit, outline, preprocessor_of};

#[derive(Debug)]
pub(crate) struct Lowered {
    pub(crate) hir: Arc<Hir>,
    pub(crate) source_map: SourceMap,
}

/// The subtrees that an owner has handed to [`Builder::body`].
pub(crate) type Bodies = FxHashMap<Item, Green>;

/// All that is kept of a file that has not been edited.
struct Whole {
    owners: FxHashMap<Item, Box<Lowered>>,
    errors: Vec<SyntaxError>,
}

/// The unit's lossless tree and syntax errors.
pub fn parse(db: &dyn Db, unit: Unit) -> &Parse {
    match unit.file(db).patch(db) {
        None => parse_settled(db, unit),
        Some(_) => reparse(db, unit).as_ref().unwrap_or_else(|| parse_current(db, unit)),
    }
}

#[salsa::tracked(no_eq)]
fn parse_settled(db: &dyn Db, unit: Unit) -> Parse {
    parse_afresh(db, unit)
}

#[salsa::tracked(no_eq)]
fn reparse(db: &dyn Db, unit: Unit) -> Option<Parse> {
    let (file, reparser) = (unit.file(db), db.lowering(unit.language(db)).reparser()?);
    reparser(parse_settled(db, unit), file.text(db), file.patch(db)?)
}

#[salsa::tracked(no_eq)]
fn parse_current(db: &dyn Db, unit: Unit) -> Parse {
    db.lowering(unit.language(db)).parse(unit.file(db).text(db))
}

fn parse_afresh(db: &dyn Db, unit: Unit) -> Parse {
    db.lowering(unit.language(db)).parse(unit.file(db).settled_text(db))
}

/// Whether the patch of the unit's file lies within one body. If not, the file must be settled.
pub fn absorbs_patch(db: &dyn Db, unit: Unit) -> bool {
    match preprocessor_of(db, unit) {
        Some(preprocessor) => preprocessor.absorbs_patch(db, unit),
        None => reparse(db, unit).is_some(),
    }
}

/// The errors of [`parse`], for which no tree need be kept.
pub fn syntax_errors(db: &dyn Db, unit: Unit) -> &[SyntaxError] {
    if is_lowered_whole(db, unit) {
        &lower_whole(db, unit).errors
    } else {
        parse(db, unit).errors()
    }
}

fn is_lowered_whole(db: &dyn Db, unit: Unit) -> bool {
    unit.external(db).is_none()
        && preprocessor_of(db, unit).is_none()
        && !unit.file(db).is_edited(db)
}

#[salsa::tracked(no_eq)]
fn lower_whole(db: &dyn Db, unit: Unit) -> Whole {
    let (parse, mut owners) = (parse_afresh(db, unit), FxHashMap::default());
    let mut pending = vec![(outline(db, unit), parse.tree().clone())];
    while let Some((owner, syntax)) = pending.pop() {
        let (lowered, bodies) = lower_syntax(db, owner, Some(&syntax));
        owners.insert(owner, Box::new(lowered));
        pending.extend(bodies);
    }
    Whole { owners, errors: parse.errors().to_vec() }
}

/// The subtree that was handed to [`Builder::body`] for `body`.
#[salsa::tracked]
pub fn body_syntax(db: &dyn Db, body: Item) -> Option<Green> {
    let home = body.home(db)?;
    with_stack(|| lower(db, home)).1.get(&body).cloned()
}

#[salsa::tracked(no_eq, eviction(policy = sieve, capacity = 8192))]
fn lower(db: &dyn Db, owner: Item) -> (Lowered, Bodies) {
    let unit = owner.unit(db);
    let lowering = db.lowering(unit.language(db));
    if let (Some(sort), None) = (unit.external(db), owner.home(db)) {
        let name = unit.file(db).path(db).to_string_lossy();
        return Builder::run(db, owner, None, |b| lowering.lower_external(sort, &name, b));
    }
    match (lowering.preprocessor().and_then(|it| it.expand(db, owner)), owner.home(db)) {
        (Some(expanded), _) => lower_expanded(db, owner, expanded),
        (None, None) => lower_syntax(db, owner, Some(parse(db, unit).tree())),
        (None, Some(_)) => lower_syntax(db, owner, body_syntax(db, owner).as_ref()),
    }
}

fn lower_expanded(db: &dyn Db, owner: Item, expanded: Expanded) -> (Lowered, Bodies) {
    let Expanded { tree, is_faulty, macro_lookup, macro_uses } = expanded;
    Builder::run(db, owner, Some(&tree), |b| {
        lower_tree(b, &tree);
        b.settled_uses(macro_lookup, macro_uses);
        if is_faulty {
            b.note_faulty_text();
        }
    })
}

/// Whether a preprocessor found a fault in expanding or parsing `owner`.
pub fn has_faulty_text(db: &dyn Db, owner: Item) -> bool {
    hir(db, owner).has_faulty_text()
}

fn lower_syntax(db: &dyn Db, owner: Item, syntax: Option<&Green>) -> (Lowered, Bodies) {
    Builder::run(db, owner, syntax, |b| syntax.into_iter().for_each(|it| lower_tree(b, it)))
}

fn lower_tree(b: &mut Builder<'_>, tree: &Green) {
    let (db, owner) = (b.db(), b.owner());
    let lowering = db.lowering(owner.unit(db).language(db));
    if owner.home(db).is_none() {
        lowering.lower_outline(tree, b)
    } else {
        lowering.lower_body(tree, b)
    }
}

fn lowered(db: &dyn Db, owner: Item) -> &Lowered {
    let unit = owner.unit(db);
    let whole = is_lowered_whole(db, unit).then(|| lower_whole(db, unit));
    whole.and_then(|it| it.owners.get(&owner)).map_or_else(|| &lower(db, owner).0, Box::as_ref)
}

/// The HIR of an outline or a body. It is empty for an item that has no body.
#[salsa::tracked(returns(deref), eviction(policy = sieve, capacity = 8192))]
pub fn hir(db: &dyn Db, owner: Item) -> Arc<Hir> {
    Arc::clone(&lowered(db, owner).hir)
}

/// The positions of [`hir`]. Whatever reads this runs again after any edit of the owner's text.
pub fn source_map(db: &dyn Db, owner: Item) -> &SourceMap {
    &lowered(db, owner).source_map
}

/// `owner` and every body inside it, each before those nested in it.
#[salsa::tracked(returns(deref))]
pub fn owners_in(db: &dyn Db, owner: Item) -> Vec<Item> {
    let (mut owners, mut pending) = (Vec::new(), vec![owner]);
    while let Some(owner) = pending.pop() {
        owners.push(owner);
        pending.extend(hir(db, owner).bodies().iter().rev().map(|body| body.item));
    }
    owners
}

/// Sets for how many owners this layer's larger memos are kept through an edit or a trim.
pub fn set_memo_capacity(db: &mut dyn Db, owners: usize) {
    lower::set_eviction_capacity(db, owners);
    hir::set_eviction_capacity(db, owners);
}
