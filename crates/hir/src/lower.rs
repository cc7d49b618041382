//! The queries from trees to HIR.
//!
//! Trees take more memory than all that is lowered from them, and most files never change. So until
//! a file is edited, one query parses it, lowers all that is parsed and drops the tree. A body that
//! is very short, or that the parser has passed over, waits until it is asked for, and can be freed again.
//!
//! From its first edit on a file keeps its tree, and each owner is lowered by a query of its own.
//! An edit then lowers the outline again. From there on, equality stops it: a body whose syntax is
//! equal is not lowered again, and an equal [`hir`] re-runs nothing above it.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use scopewell_syntax::{Green, SyntaxError, TextRange, TextSize, with_stack};

use crate::{
    Builder, Db, Expanded, Hir, Item, SourceMap, Unit, body_query,
    builder::FOLDER,
    lowered::{Bodies, BodySyntax, Lowered, Planned},
    outline,
    parsing::{fresh_outline_syntax, outline_syntax},
    preprocessor_of,
};

/// The tree of a body no longer than this takes less room than its HIR.
const SHORT_BODY: TextSize = TextSize::new(48);

/// All that is kept of a file that has not been edited.
pub(crate) struct Unedited {
    owners: FxHashMap<Item, Box<Lowered>>,
    /// The other bodies directly inside those.
    postponed: Bodies,
    pub(crate) errors: Vec<SyntaxError>,
}

pub(crate) fn unedited(db: &dyn Db, unit: Unit) -> Option<&Unedited> {
    let is_unedited = unit.external(db).is_none()
        && preprocessor_of(db, unit).is_none()
        && !unit.file(db).is_edited(db);
    is_unedited.then(|| lower_unedited(db, unit))
}

#[salsa::tracked(no_eq)]
fn lower_unedited(db: &dyn Db, unit: Unit) -> Unedited {
    let parse = fresh_outline_syntax(db, unit);
    let (mut owners, mut postponed) = (FxHashMap::default(), FxHashMap::default());
    let mut pending = vec![(outline(db, unit), BodySyntax::Parsed(parse.tree().clone()))];
    while let Some((owner, syntax)) = pending.pop() {
        match syntax {
            BodySyntax::Parsed(tree)
                if owners.is_empty() || tree.data().text_len() > SHORT_BODY =>
            {
                let (lowered, bodies) = lower_parsed(db, owner, Some(&tree));
                owners.insert(owner, Box::new(lowered));
                pending.extend(bodies);
            }
            _ => _ = postponed.insert(owner, syntax),
        }
    }
    Unedited { owners, postponed, errors: parse.errors().to_vec() }
}

/// The subtree that was handed to [`Builder::body`] for `body`.
pub fn body_tree(db: &dyn Db, body: Item) -> Option<&Green> {
    match body_syntax(db, body).as_ref()? {
        BodySyntax::Parsed(tree) => Some(tree),
        BodySyntax::Unparsed { .. } | BodySyntax::Planned(_) => None,
    }
}

/// The firewall between an edit of a file and its other bodies.
#[salsa::tracked]
fn body_syntax(db: &dyn Db, body: Item) -> Option<BodySyntax<Box<str>>> {
    let home = body.home(db)?;
    Some(match *with_stack(|| lower(db, home)).1.get(&body)? {
        BodySyntax::Parsed(ref tree) => BodySyntax::Parsed(tree.clone()),
        BodySyntax::Planned(ref planned) => BodySyntax::Planned(planned.clone()),
        BodySyntax::Unparsed { text, depth } => {
            BodySyntax::Unparsed { text: text_at(db, body, text).into(), depth }
        }
    })
}

fn text_at(db: &dyn Db, body: Item, range: TextRange) -> &str {
    body.unit(db).file(db).text(db).get(std::ops::Range::from(range)).unwrap_or_default()
}

body_query! {
    #![salsa(no_eq)]
    fn lower(db: &dyn Db, owner: Item) -> (Lowered, Bodies) {
        lower_afresh(db, owner)
    }
}

fn lower_afresh(db: &dyn Db, owner: Item) -> (Lowered, Bodies) {
    let (unit, is_outline) = (owner.unit(db), owner.home(db).is_none());
    let lowering = db.lowering(unit.language(db));
    if let Some(sort) = is_outline.then(|| unit.external(db)).flatten() {
        let name = unit.file(db).path(db).to_string_lossy();
        Builder::run(db, owner, None, |b| match sort {
            FOLDER => b.folder_module(&name),
            _ => lowering.lower_external(sort, &name, b),
        })
    } else if let Some(expanded) = lowering.preprocessor().and_then(|it| it.expand(db, owner)) {
        lower_expanded(db, owner, expanded)
    } else if is_outline {
        lower_parsed(db, owner, Some(outline_syntax(db, unit).tree()))
    } else {
        lower_body(db, owner)
    }
}

fn lower_body(db: &dyn Db, body: Item) -> (Lowered, Bodies) {
    if let Some(file) = unedited(db, body.unit(db))
        && body.home(db).is_some_and(|home| file.owners.contains_key(&home))
    {
        return match file.postponed.get(&body) {
            Some(BodySyntax::Parsed(tree)) => lower_parsed(db, body, Some(tree)),
            Some(&BodySyntax::Unparsed { text, depth }) => {
                lower_unparsed(db, body, text_at(db, body, text), depth)
            }
            Some(BodySyntax::Planned(planned)) => lower_planned(db, body, planned),
            None => lower_parsed(db, body, None),
        };
    }
    match body_syntax(db, body) {
        Some(BodySyntax::Parsed(tree)) => lower_parsed(db, body, Some(tree)),
        Some(BodySyntax::Unparsed { text, depth }) => lower_unparsed(db, body, text, *depth),
        Some(BodySyntax::Planned(planned)) => lower_planned(db, body, planned),
        None => lower_parsed(db, body, None),
    }
}

fn lower_planned(db: &dyn Db, body: Item, planned: &Planned) -> (Lowered, Bodies) {
    Builder::run_over(db, body, (None, planned.length), |b| planned.plan.lower(b))
}

fn lower_unparsed(db: &dyn Db, body: Item, text: &str, depth: usize) -> (Lowered, Bodies) {
    let parse = db.lowering(body.unit(db).language(db)).parse_body(text, depth);
    let (lowered, bodies) = Builder::run(db, body, Some(parse.tree()), |b| {
        lower_tree(b, parse.tree());
        if !parse.errors().is_empty() {
            b.note_faulty_text();
        }
    });
    (Lowered { errors: parse.errors().into(), ..lowered }, bodies)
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

/// Whether `owner` is expanded or parsed by itself, and that met a fault.
pub fn has_faulty_text(db: &dyn Db, owner: Item) -> bool {
    hir(db, owner).has_faulty_text()
}

fn lower_parsed(db: &dyn Db, owner: Item, syntax: Option<&Green>) -> (Lowered, Bodies) {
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

pub(crate) fn lowered(db: &dyn Db, owner: Item) -> &Lowered {
    kept(db, owner).unwrap_or_else(|| &lower(db, owner).0)
}

fn kept(db: &dyn Db, owner: Item) -> Option<&Lowered> {
    unedited(db, owner.unit(db))?.owners.get(&owner).map(Box::as_ref)
}

/// The HIR of an outline or a body. It is empty for an item that has no body.
pub fn hir(db: &dyn Db, owner: Item) -> &Hir {
    memo::hir(db, owner)
}

/// The positions of [`hir`]. Whatever reads this runs again after any edit of the owner's text.
pub fn source_map(db: &dyn Db, owner: Item) -> &SourceMap {
    &lowered(db, owner).source_map
}

/// `owner` and every body inside it, each before those nested in it.
pub fn owners_in(db: &dyn Db, owner: Item) -> &[Item] {
    memo::owners_in(db, owner)
}

mod memo {
    use super::{Arc, Db, Hir, Item, body_query, lowered, with_stack};

    body_query! {
        /// The firewall between an owner's positions and whatever reads only its HIR.
        pub(super) fn hir(db: &dyn Db, owner: Item) -> Arc<Hir> {
            Arc::clone(&lowered(db, owner).hir)
        }
    }

    body_query! {
        #![keep(All)]
        /// It outlasts the HIR, so that listing a unit's bodies lowers none of them again.
        pub(super) fn owners_in(db: &dyn Db, owner: Item) -> Vec<Item> {
            let mut owners = vec![owner];
            for body in hir(db, owner).bodies() {
                owners.extend(with_stack(|| owners_in(db, body.item)));
            }
            owners
        }
    }
}
