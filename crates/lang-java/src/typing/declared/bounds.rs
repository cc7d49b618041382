//! What type parameters extend (JLS 4.4).

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Code, Finding, Item, TypeId, hir, with_stack},
    types::Db,
};

use super::{Declarations, Written};
use crate::{typing::ty::Ty, vocabulary::kind};

/// What a type parameter extends. Without a bound that is `Object`.
///
/// A bound that the language forbids is unknown, so every walk from a variable up its bounds ends:
/// one that leads back to its own variable, an array, and a variable among several bounds.
#[salsa::tracked(returns(deref), cycle_result = |_, _, _| vec![Ty::Unknown])]
pub(crate) fn type_bounds(db: &dyn Db, parameter: Item) -> Vec<Ty> {
    let Some((written, listed)) = written_bounds(db, parameter).filter(|it| !it.1.is_empty())
    else {
        return vec![Declarations::around(db, parameter).known.object.clone()];
    };
    let allowed = |bound: Ty| match bound {
        Ty::Param(other) if listed.len() == 1 => {
            // Asking is what lets salsa see a cycle.
            with_stack(|| type_bounds(db, other));
            bound
        }
        Ty::Param(_) | Ty::Array(_) | Ty::Wildcard(_) => Ty::Unknown,
        _ => bound,
    };
    written.types(&listed).into_iter().map(allowed).collect()
}

/// One error for each cycle of type parameters in `owner`, at the one that is declared first.
pub(crate) fn cyclic_bounds(db: &dyn Db, owner: Item) -> Vec<Finding> {
    let parameters = hir(db, owner).decls().filter(|(_, it)| it.kind == kind::TYPE_PARAMETER);
    let (mut findings, mut reported) = (Vec::new(), FxHashSet::default());
    for parameter in parameters.filter_map(|(_, it)| it.item) {
        let is_cyclic =
            variable_above(db, parameter).is_some() && type_bounds(db, parameter) == [Ty::Unknown];
        let Some(symbol) = parameter.symbol(db).filter(|_| is_cyclic) else { continue };
        if !reported.contains(&parameter) {
            let message = format!("`{}` is its own bound", symbol.name(db));
            findings.push(Finding::error(Code::CYCLIC, symbol, message));
        }
        let mut next = Some(parameter);
        while let Some(member) = next.filter(|&it| reported.insert(it)) {
            next = variable_above(db, member);
        }
    }
    findings
}

fn variable_above(db: &dyn Db, parameter: Item) -> Option<Item> {
    let (written, listed) = written_bounds(db, parameter)?;
    let [only] = listed[..] else { return None };
    written.type_parameter(only)
}

fn written_bounds(db: &dyn Db, parameter: Item) -> Option<(Written<'_>, Vec<TypeId>)> {
    let (written, decl) = Written::of(db, parameter)?;
    Some((written, written.hir.extended(decl).collect()))
}
