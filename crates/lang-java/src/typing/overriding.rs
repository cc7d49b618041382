//! Which methods a method overrides (JLS 8.4.8.1 and 9.4.1.1).

use scopewell_frontend::{
    hir::{Item, Modifiers, SymbolId},
    scopes::Scope,
    types::Db,
};

use super::{
    body::solver_for,
    declared::{Method, ancestors, method},
    ty::Ty,
};
use crate::{project::package_of, vocabulary::kind};

#[salsa::tracked(returns(deref))]
pub(crate) fn overridden(db: &dyn Db, item: Item) -> Vec<SymbolId> {
    let is_virtual =
        |it: &&Method| !it.modifiers.intersects(Modifiers::STATIC | Modifiers::PRIVATE);
    let symbol = item.symbol(db).filter(|it| it.kind(db) == kind::METHOD);
    let (Some(symbol), Some(own)) = (symbol, method(db, item).as_ref().filter(is_virtual)) else {
        return Vec::new();
    };
    let solver = solver_for(db, item);
    let site = solver.declarations.own_type(own.owner);
    let inferred = solver.anonymous.get(&own.owner).and_then(Ty::class);
    let above = ancestors(db, inferred.unwrap_or(own.owner)).types.iter().filter_map(Ty::class);
    let members = inferred
        .into_iter()
        .chain(above)
        .filter_map(|it| Scope::owned_by(db, it.symbol(db)?))
        .flat_map(|it| it.symbols(db));
    let is_overridden = |other: &Method| {
        let is_in_reach = !other.is(Modifiers::PACKAGE)
            || package_of(db, other.owner.unit(db)) == package_of(db, item.unit(db));
        is_in_reach
            && solver
                .declarations
                .same_parameters_in(own, other, |class| solver.as_super(&site, class))
    };
    let namesakes =
        members.copied().filter(|it| it.name(db) == symbol.name(db) && it.kind(db) == kind::METHOD);
    namesakes
        .filter(|it| {
            it.item()
                .and_then(|it| method(db, it).as_ref())
                .filter(is_virtual)
                .is_some_and(is_overridden)
        })
        .collect()
}
