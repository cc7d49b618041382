//! A fragment sees one declaration of each name before it, and none of a name that it declares itself.
//! So it cannot be shared where another declaration may add a length, a prototype or a value to that one.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Item, Modifiers, Name, Unit},
    scopes::{Export, Included, Namespace, exports},
    types::Db,
};

use super::{Fragment, own_names::OwnNames};
use crate::{
    typing::{declared::Declared, items::declaration_of},
    vocabulary::kind,
};

/// The names that several of a unit's fragments declare so far, and whose first declaration is partial.
#[derive(Default)]
pub(super) struct Repeats(FxHashSet<Name>);

impl Repeats {
    /// Takes in a `fragment` that follows those `included`, unless it would miss a declaration.
    pub(super) fn admit(
        &mut self,
        db: &dyn Db,
        (fragment, content): (Unit, &Fragment),
        included: &Included,
        own: &OwnNames,
    ) -> bool {
        let first_of = |name| included.first(name, Namespace::ORDINARY);
        let is_first_partial =
            |name| first_of(name).and_then(|it| said_by(db, it)).is_some_and(is_partial);
        let is_repeated = |name| {
            self.0.contains(&name) || (own.declared.contains(&name) && is_first_partial(name))
        };
        let may_be_any = !self.0.is_empty() || !own.declared.is_empty();
        if may_be_any && content.identifiers.iter().any(|it| is_repeated(it.0)) {
            return false;
        }
        let is_repeat = |it: &&Export| kind::may_be_linked(it.kind) && first_of(it.name).is_some();
        let repeats: Vec<_> = exports(db, fragment).iter().filter(is_repeat).collect();
        // An initializer gives an array its length only if no earlier declaration has.
        let may_be_wrong = |it: &Declared| {
            is_partial(it)
                || (it.ty.as_array().is_some() && !it.modifiers.contains(Modifiers::FORWARD))
        };
        if repeats.iter().filter_map(|it| said_by(db, it.item)).any(may_be_wrong) {
            return false;
        }
        self.0.extend(repeats.iter().map(|it| it.name).filter(|&it| is_first_partial(it)));
        true
    }
}

fn said_by(db: &dyn Db, item: Item) -> Option<&Declared> {
    let is_linked = kind::may_be_linked(item.kind(db)?);
    declaration_of(db, item.symbol(db).filter(|_| is_linked)?)
}

fn is_partial(declared: &Declared) -> bool {
    declared.ty.is_open()
        || (declared.ty.is_const() && declared.modifiers.contains(Modifiers::FORWARD))
}
