//! Cuts a file into the stretches within which the same names are visible.

use scopewell::{File, Location, Scope, Symbol};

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
    let (mut reached, mut current) = (0, file.scope_at(0));
    let mut boundaries = vec![(0, current)];
    while let Some(&probe) = probes.last() {
        let scope = file.scope_at(probe);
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
