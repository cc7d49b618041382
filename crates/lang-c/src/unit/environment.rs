//! What a body needs to know of its outline. Each answer is a firewall, since the outline itself differs
//! after any edit outside the bodies.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Db, Item, Name, Transient, Unit, body_query, outline},
    scopes::{Included, Namespace},
};

use super::{
    memo::outline_query,
    outline::{Outline, unit_outline},
    roles::is_orphan,
};
use crate::{
    dialect::Dialect,
    options::options,
    preprocess::{Fault, Macros, scan},
    sharing::Fragment,
};

#[salsa::tracked(returns(copy))]
pub(crate) fn dialect(db: &dyn Db, unit: Unit) -> Dialect {
    match unit.fragment_of(db) {
        Some(_) => Fragment::of(db, unit).map(|it| it.setting.dialect).unwrap_or_default(),
        None => options(db, unit).dialect,
    }
}

/// The macro environment of every body.
pub(crate) fn macros(db: &dyn Db, unit: Unit) -> Arc<Macros> {
    /// The firewall between an edit outside the directives and the bodies.
    #[salsa::tracked]
    fn macros(db: &dyn Db, unit: Unit) -> Transient<Macros> {
        Transient::new(db, Arc::clone(&scan(db, unit).macros))
    }

    #[salsa::tracked]
    fn macros_of_fragment(db: &dyn Db, fragment: Unit) -> Arc<Macros> {
        Arc::clone(&scan(db, fragment).macros)
    }

    match unit.fragment_of(db) {
        Some(_) => Arc::clone(macros_of_fragment(db, unit)),
        None => macros(db, unit).get(db, || Arc::clone(&scan(db, unit).macros)),
    }
}

outline_query! {
    /// The typedef environment of every body. A name has one meaning in the whole file scope, so this
    /// need not say from where on.
    pub(super) fn typedef_names(db, unit) -> Arc<FxHashSet<Box<str>>> {
        Arc::clone(&unit_outline(db, unit).typedefs)
    }
}

outline_query! {
    /// The other ordinary names of the file scope. Of the earlier ones, a fragment knows those it spells.
    pub(super) fn value_names(db, unit) -> FxHashSet<Box<str>> {
        let Outline { included, typedefs, values, .. } = unit_outline(db, unit);
        let shared = included.iter().flat_map(|it| it.names(Namespace::ORDINARY));
        let earlier = Fragment::of(db, unit).into_iter().flat_map(Fragment::earlier_names);
        let outside = shared.chain(earlier).map(Name::as_str).filter(|&it| !typedefs.contains(it));
        outside.map(Box::from).chain(values.iter().cloned()).collect()
    }
}

/// What the fragments of `unit` declare, if it has any.
pub(crate) fn included(db: &dyn Db, unit: Unit) -> Option<&Included> {
    let may_have_fragments = unit.fragment_of(db).is_none() && unit.external(db).is_none();
    may_have_fragments.then(|| included_names(db, outline(db, unit)).as_deref()).flatten()
}

body_query! {
    #![keep(Latest)]
    fn included_names(db: &dyn Db, outline: Item) -> Option<Arc<Included>> {
        unit_outline(db, outline.unit(db)).included.clone()
    }
}

/// Whether the unit may be meant to see declarations and macros that it does not.
#[salsa::tracked(returns(copy))]
pub(crate) fn is_incomplete(db: &dyn Db, unit: Unit) -> bool {
    lacks_something(db, unit)
        || unit_outline(db, unit).expansion.faults.iter().any(Fault::drops_replacement)
}

/// The part of [`is_incomplete`] that is known before any macro is expanded.
pub(super) fn lacks_something(db: &dyn Db, unit: Unit) -> bool {
    if unit.fragment_of(db).is_some() {
        return Fragment::of(db, unit).is_some_and(|it| it.setting.is_incomplete);
    }
    let scan = scan(db, unit);
    scan.is_incomplete || scan.stop.is_some() || is_orphan(db, unit)
}
