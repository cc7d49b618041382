//! From units to the fragments that they share, and back.

use scopewell_base::fragment_maker;

use crate::{Db, DeclId, Item, Local, Unit, hir, outline, owners_in, preprocessor_of};

/// Whether `unit` is a fragment, which is analysed once for all the units that include it.
pub fn is_fragment(db: &dyn Db, unit: Unit) -> bool {
    preprocessor_of(db, unit).is_some() && unit.fragment_of(db).is_some()
}

/// The fragments that the outline of `unit` includes, in order.
pub fn fragments_in(db: &dyn Db, unit: Unit) -> &[Unit] {
    if preprocessor_of(db, unit).is_some() { included_by(db, unit) } else { &[] }
}

#[salsa::tracked(returns(deref))]
fn included_by(db: &dyn Db, unit: Unit) -> Vec<Unit> {
    hir(db, outline(db, unit)).fragments().iter().map(|it| it.outline.unit(db)).collect()
}

/// The outlines and bodies of the fragments of `unit`, and then its own.
pub fn owners_with_fragments(db: &dyn Db, unit: Unit) -> impl Iterator<Item = Item> {
    let all = fragments_in(db, unit).iter().copied().chain([unit]);
    all.flat_map(|it| owners_in(db, outline(db, it))).copied()
}

/// The declarations of the outline of `unit` and of its fragments, in the order they are read.
pub fn decls_with_fragments(db: &dyn Db, unit: Unit) -> Vec<Local<DeclId>> {
    let decls_of = |owner| hir(db, owner).decls().map(move |(id, _)| Local { owner, id });
    let (top, mut all) = (hir(db, outline(db, unit)), Vec::new());
    let mut own = decls_of(outline(db, unit)).peekable();
    for fragment in top.fragments() {
        let is_before = |it: &Local<DeclId>| top[top[it.id].place].point < fragment.point;
        all.extend(std::iter::from_fn(|| own.next_if(is_before)));
        all.extend(decls_of(fragment.outline));
    }
    all.extend(own);
    all
}

/// The unit that answers for `owner`: its own, or the [host](host_of) of its fragment.
pub fn unit_around(db: &dyn Db, owner: Item) -> Unit {
    host_of(db, owner.unit(db))
}

/// The first unit that includes `fragment`, which answers the questions that name no other. What is no
/// fragment is its own host.
pub fn host_of(db: &dyn Db, fragment: Unit) -> Unit {
    if is_fragment(db, fragment) { find_host(db, fragment) } else { fragment }
}

#[salsa::tracked(returns(copy))]
fn find_host(db: &dyn Db, fragment: Unit) -> Unit {
    let Some((file, preprocessor)) = fragment.fragment_of(db).zip(preprocessor_of(db, fragment))
    else {
        return fragment;
    };
    let (home, has_it) =
        (preprocessor.home_unit(db, file), |it: &Unit| fragments_in(db, *it).contains(&fragment));
    // A file's own fragment has no maker, and belongs wherever the file is read.
    let Some(maker) = fragment_maker(db, fragment).filter(|_| !has_it(&home)) else { return home };
    // A header that is analysed alone is not among the units of those that it includes.
    preprocessor.units_with(db, file).iter().copied().chain([maker]).find(has_it).unwrap_or(home)
}

/// Whether any unit has `fragment`. If an edit has emptied it, this has it filled again, so ask this
/// first about one that was kept through an edit.
pub fn is_in_use(db: &dyn Db, fragment: Unit) -> bool {
    let has_it = |unit| fragments_in(db, unit).contains(&fragment);
    let maker = is_fragment(db, fragment).then(|| fragment_maker(db, fragment)).flatten();
    maker.is_none_or(|it| has_it(it) || has_it(host_of(db, fragment)))
}
