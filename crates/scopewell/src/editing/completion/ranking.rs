//! How likely each candidate is. The points of its traits are added up.

use scopewell_frontend::{Fit, Likeness, ProposalKind};

use super::{Spot, echoes::Echoes, expected::Agreement};
use crate::{Category, Symbol};

/// The points that a candidate gets without being typed.
pub(super) fn first_points(
    spot: &Spot<'_>,
    echoes: &Echoes<'_>,
    (name, kind, symbol): (&str, ProposalKind, Option<Symbol<'_>>),
    fit: Fit,
) -> f32 {
    let for_letters = match Likeness::of(name, spot.prefix()) {
        Some(Likeness::Prefix) if name == spot.prefix() => 8.0,
        Some(Likeness::Prefix) => 0.0,
        Some(Likeness::PrefixInAnyCase) => -6.0,
        _ => -12.0,
    };
    let for_fit = match fit {
        Fit::Good => 4.0,
        Fit::Plain => 0.0,
        Fit::Poor | Fit::Wrong => -4.0,
    };
    let for_symbol = match (kind, symbol) {
        (ProposalKind::Name, Some(it)) => for_nearness(spot, it) + for_sequel(spot, it),
        (ProposalKind::Import, Some(it)) => for_sequel(spot, it) - 1.0,
        _ => 0.0,
    };
    for_letters + for_fit + for_symbol + echoes.strength(name)
}

pub(super) fn points_for(agreement: Agreement) -> f32 {
    match agreement {
        Agreement::Same => 3.0,
        Agreement::Convertible => 2.0,
        Agreement::Unknown => 0.0,
        Agreement::Different => -1.5,
        Agreement::Void => -4.0,
    }
}

pub(super) const FOR_DEPRECATED: f32 = -2.0;

fn for_nearness(spot: &Spot<'_>, symbol: Symbol<'_>) -> f32 {
    let db = spot.file.db;
    let home = symbol.id.home(db);
    match home.unit(db) {
        _ if home.home(db).is_some() => 3.0,
        unit if unit == spot.scope.id.unit(db) => 1.0,
        _ => 0.0,
    }
}

/// Where a name is typed into the middle of a line, the token after it tells what it is.
fn for_sequel(spot: &Spot<'_>, symbol: Symbol<'_>) -> f32 {
    let (Some(next), category) = (spot.next, symbol.kind().category()) else { return 0.0 };
    let is_unlikely = match next.text {
        _ if category == Category::Macro => false,
        "(" if spot.before.last().is_some_and(|it| it.text == "new") => false,
        "(" => category != Category::Function,
        "." | "->" | "[" | "=" => category == Category::Function,
        _ => next.is_word() && category == Category::Function,
    };
    if is_unlikely { -3.0 } else { 0.0 }
}
