//! The queries from text to HIR.
//!
//! An edit reparses its file and lowers the outline again. From there on, equality stops it: a body
//! whose subtree is equal is not lowered again, and an equal [`hir`] re-runs nothing above it.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use scopewell_syntax::{Green, Parse, with_stack};

use crate::{Builder, Db, Hir, Item, SourceMap, Unit};

#[derive(Debug)]
pub(crate) struct Lowered {
    pub(crate) hir: Arc<Hir>,
    pub(crate) source_map: SourceMap,
    pub(crate) bodies: FxHashMap<Item, Green>,
}

/// The unit's lossless tree and syntax errors.
#[salsa::tracked(no_eq)]
pub fn parse(db: &dyn Db, unit: Unit) -> Parse {
    db.lowering(unit.language(db)).parse(unit.file(db).text(db))
}

/// The subtree that was handed to [`Builder::body`] for `body`.
#[salsa::tracked]
pub fn body_syntax(db: &dyn Db, body: Item) -> Option<Green> {
    let home = body.home(db)?;
    with_stack(|| lower(db, home)).bodies.get(&body).cloned()
}

#[salsa::tracked(no_eq)]
fn lower(db: &dyn Db, owner: Item) -> Lowered {
    let unit = owner.unit(db);
    let lowering = db.lowering(unit.language(db));
    if let (Some(sort), None) = (unit.external(db), owner.home(db)) {
        let name = unit.file(db).path(db).to_string_lossy();
        return Builder::run(db, owner, None, |b| lowering.lower_external(sort, &name, b));
    }
    let preprocessed = lowering.preprocessor().and_then(|it| it.tree(db, owner)).map(Parse::tree);
    if owner.home(db).is_none() {
        let root = preprocessed.unwrap_or_else(|| parse(db, unit).tree());
        return Builder::run(db, owner, Some(root), |b| lowering.lower_outline(root, b));
    }
    let syntax = preprocessed.or_else(|| body_syntax(db, owner).as_ref());
    Builder::run(db, owner, syntax, |b| {
        syntax.into_iter().for_each(|it| lowering.lower_body(it, b))
    })
}

/// The HIR of an outline or a body. It is empty for an item that has no body.
#[salsa::tracked(returns(deref))]
pub fn hir(db: &dyn Db, owner: Item) -> Arc<Hir> {
    Arc::clone(&lower(db, owner).hir)
}

/// The positions of [`hir`]. Whatever reads this runs again after any edit of the owner's text.
pub fn source_map(db: &dyn Db, owner: Item) -> &SourceMap {
    &lower(db, owner).source_map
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
