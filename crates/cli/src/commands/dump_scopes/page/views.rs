//! Cuts a file into the stretches within which the same names are visible.

use std::collections::BTreeMap;

use scopewell::{Category, File, Location, Scope, Symbol, Use};

/// Each offset at which the scope or the point in it changes, from 0 on, with the new one.
///
/// Every change lies near the end of a scope or a declared name, or in a directive. So it asks at the
/// former, and bisects wherever two neighbours differ.
pub(super) fn boundaries<'db>(file: File<'db>, scopes: &[Scope<'db>]) -> Vec<(usize, Scope<'db>)> {
    let names = scopes.iter().flat_map(|it| it.symbols()).filter_map(Symbol::location);
    let places = scopes.iter().map(|it| it.location()).chain(names).filter(|it| it.file() == file);
    let mut probes: Vec<_> =
        places.map(Location::range).flat_map(|it| [it.start, it.end]).collect();
    probes.push(file.text().len());
    probes.sort_unstable_by(|a, b| b.cmp(a));
    probes.dedup();
    let scope_at = scope_finder(file);
    let (mut reached, mut current) = (0, scope_at(0));
    let mut boundaries = vec![(0, current)];
    while let Some(&probe) = probes.last() {
        let scope = scope_at(probe);
        if scope != current && probe > reached + 1 {
            probes.push(reached.midpoint(probe));
            continue;
        }
        boundaries.extend((scope != current).then_some((probe, scope)));
        (reached, current) = (probe, scope);
        probes.pop();
    }
    boundaries
}

/// A macro's name in a directive is no part of the code, and from inside it none of the code's scopes and
/// declarations is seen. So the place just before the name answers for it.
fn scope_finder<'db>(file: File<'db>) -> impl Fn(usize) -> Scope<'db> {
    let is_macro = |it: &Symbol<'_>| it.kind().category() == Category::Macro;
    let defined = file.symbols().filter(is_macro).filter_map(Symbol::location);
    let used = file.uses().into_iter().filter(|it| it.definition().as_ref().is_some_and(is_macro));
    let names = defined.chain(used.map(Use::location)).filter(|at| at.file() == file);
    let ends: BTreeMap<_, _> = names.map(|at| (at.range().start, at.range().end)).collect();
    move |offset| {
        let scope = file.scope_at(offset);
        match ends.range(..=offset).next_back() {
            Some((start, &end)) if offset < end && scope.parent().is_none() => {
                file.scope_at(start.saturating_sub(1))
            }
            _ => scope,
        }
    }
}
