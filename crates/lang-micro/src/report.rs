//! The symbol-table report of ECE 573, fall 2015. It depends on variables alone.

use scopewell_frontend::{
    hir::{Literal, Local, Node, ScopeKind, SymbolId, Unit, hir},
    scopes::{Scope, all_scopes, hides, redeclares},
    types::{Db, symbol_type},
};

pub(crate) fn symbol_tables(db: &dyn Db, unit: Unit) -> String {
    // Declarations come first in every body, so this order of scopes is also that of the source.
    let scopes = all_scopes(db, unit);
    let all_variables = || scopes.iter().flat_map(|&scope| variables(db, scope));
    if let Some(second) = all_variables().find(|&it| redeclares(db, it).is_some()) {
        return format!("DECLARATION ERROR {}\n", second.name(db));
    }
    let shadowing = all_variables().filter(|&it| hides(db, it).is_some());
    let warnings: String =
        shadowing.map(|it| format!("SHADOW WARNING {}\n", it.name(db))).collect();
    let mut blocks = 0;
    let tables = scopes.iter().map(|&scope| {
        let rows: String = variables(db, scope).map(|variable| row(db, variable)).collect();
        format!("Symbol table {}\n{rows}", title(db, scope, &mut blocks))
    });
    warnings + &tables.collect::<Vec<_>>().join("\n")
}

fn variables(db: &dyn Db, scope: Scope) -> impl Iterator<Item = SymbolId> {
    scope.symbols(db).iter().copied().filter(|symbol| symbol.kind(db).category().is_value())
}

fn title(db: &dyn Db, scope: Scope, blocks: &mut usize) -> String {
    if scope.kind(db) == ScopeKind::BLOCK {
        *blocks += 1;
        return format!("BLOCK {blocks}");
    }
    scope.owner(db).map_or("GLOBAL".to_owned(), |function| function.name(db).to_string())
}

fn row(db: &dyn Db, variable: SymbolId) -> String {
    let ty = symbol_type(db, variable).cloned().unwrap_or_default();
    let value = string_value(db, variable).map(|text| format!(" value \"{text}\""));
    format!("name {} type {ty}{}\n", variable.name(db), value.unwrap_or_default())
}

/// Micro has no escapes, so a string's value is also how it is written.
fn string_value(db: &dyn Db, variable: SymbolId) -> Option<&str> {
    let Local { owner, id } = variable.locate(db)?;
    let hir = hir(db, owner);
    match &hir[hir[id].initializer?] {
        Node::Literal(Literal::String(text)) => Some(text),
        _ => None,
    }
}
