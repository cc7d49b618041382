//! The course's report: the global table, with each table that an entry owns nested under it.

use std::fmt::Write;

use scopewell_frontend::{
    hir::{Category, Modifiers, ScopeKind, SymbolId, Unit},
    scopes::{Scope, all_scopes, redeclares},
    types::Db,
};

pub(super) fn nested_tables(db: &dyn Db, unit: Unit) -> String {
    let mut report = String::new();
    let global = all_scopes(db, unit).into_iter().find(|it| it.kind(db) == ScopeKind::GLOBAL);
    global.inspect(|&global| table(db, &mut report, global, "global", 0));
    report
}

fn table(db: &dyn Db, report: &mut String, scope: Scope, kind: &str, depth: usize) {
    let mut entries = scope.symbols(db).to_vec();
    entries.retain(|&symbol| redeclares(db, symbol).is_none());
    entries.sort_by_key(|&symbol| is_built_in(db, symbol));
    _ = writeln!(report, "{:depth$}{kind} - {} symbols", "", entries.len());
    for symbol in entries {
        _ = writeln!(report, "{:depth$} {}", "", symbol.name(db));
        let is_method = symbol.kind(db).category() == Category::Function;
        if let Some(owned) = Scope::owned_by(db, symbol) {
            table(db, report, owned, if is_method { "method" } else { "class" }, depth + 2);
        }
    }
}

fn is_built_in(db: &dyn Db, symbol: SymbolId) -> bool {
    symbol.decl(db).is_some_and(|decl| decl.modifiers.contains(Modifiers::BUILT_IN))
}
