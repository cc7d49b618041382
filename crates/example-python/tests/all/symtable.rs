//! A file's names in the terms of CPython's `symtable`. It only reads what the lookups have found.

use std::{
    collections::{HashMap, HashSet},
    iter::successors,
};

use python::CLASS_CELL;
use scopewell::{
    Access, Destination, File, Location, Lookup, Outcome, Scope, ScopeId, ScopeKind, Use,
};

/// Which scope binds each name that a scope mentions or passes on. `None` stands for the global one.
type Tables<'db> = HashMap<(ScopeId, &'db str), (Scope<'db>, Option<Scope<'db>>)>;

/// The path of a scope, a name, its class and the path of the scope that binds it, with tabs between.
pub(crate) fn rows(file: File<'_>) -> Vec<String> {
    let mut mentions = Vec::new();
    for symbol in file.symbols() {
        let Some(at) = symbol.location().filter(|it| !it.range().is_empty()) else { continue };
        // The target of `:=` is in the table of the comprehension, and in that of the scope that binds it.
        let scopes = [file.scope_at(at.range().start), symbol.scope()];
        mentions.extend(scopes.map(|it| (it, symbol.name(), Some(symbol.scope()))));
    }
    let is_lexical = |it: &Use<'_>| !it.is_member() && it.lookup() != Lookup::Module;
    for name in
        file.uses().into_iter().filter(|it| is_lexical(it) && it.access() != Access::Unevaluated)
    {
        let steps = name.explain().steps;
        let found = steps.iter().find(|it| matches!(it.outcome, Outcome::Found(_)));
        mentions.push((name.scope(), name.name(), found.map(|it| it.scope)));
        // CPython lists the name of a `global` statement in the module's table too.
        if steps.iter().any(|it| it.outcome == Outcome::Sent(Destination::Global)) {
            mentions.extend(
                around(name.scope()).find(|it| is_global(*it)).map(|it| (it, name.name(), None)),
            );
        }
    }

    let (mut tables, mut captured) = (Tables::new(), Vec::new());
    for &(scope, name, binder) in &mentions {
        let scope = table_of(scope);
        // An annotation scope reads the names of its class from the class's dictionary.
        let is_seen = |it: &Scope<'_>| it.kind() != ScopeKind::CLASS || it.id() == scope.id();
        let binder = binder.filter(|it| !is_global(*it) && is_seen(it));
        tables.insert((scope.id(), name), (scope, binder));
        captured.extend(binder.filter(|it| it.id() != scope.id()).map(|it| (scope, name, it)));
    }
    for &(scope, name, binder) in &captured {
        let between = around(scope).take_while(|it| it.id() != binder.id());
        for scope in between.filter(|it| it.kind() != CLASS_CELL) {
            tables.entry((scope.id(), name)).or_insert((scope, Some(binder)));
        }
    }

    let captured: HashSet<_> = captured.iter().map(|it| (it.2.id(), it.1)).collect();
    let row = |(key, &(scope, binder)): (&(ScopeId, &str), &(Scope<'_>, Option<Scope<'_>>))| {
        let class = match binder {
            None => "global",
            Some(binder) if binder.id() != scope.id() => "free",
            Some(_) if captured.contains(key) => "captured",
            Some(_) => "local",
        };
        format!("{}\t{}\t{class}\t{}", path(scope), key.1, binder.map_or("/".to_owned(), path))
    };
    let mut rows: Vec<_> = tables.iter().map(row).collect();
    rows.sort();
    rows
}

fn around(scope: Scope<'_>) -> impl Iterator<Item = Scope<'_>> {
    successors(Some(scope), |it| it.parent())
}

fn is_global(scope: Scope<'_>) -> bool {
    [ScopeKind::GLOBAL, ScopeKind::FILE].contains(&scope.kind())
}

/// CPython keeps `__class__` with the class, in no table of its own.
fn table_of(scope: Scope<'_>) -> Scope<'_> {
    around(scope).find(|it| it.kind() != CLASS_CELL).unwrap_or(scope)
}

/// `/f:3/lambda`, where 3 is the line of the name `f`.
fn path(scope: Scope<'_>) -> String {
    let part = |it: Scope<'_>| match name_of(it) {
        Some(name) => format!("{}:{}", name.text(), name.start().line),
        None if it.kind() == ScopeKind::FUNCTION => "lambda".to_owned(),
        None => it.kind().to_string(),
    };
    let tables = around(scope).filter(|it| it.kind() != CLASS_CELL && !is_global(*it));
    let mut parts: Vec<_> = tables.map(part).collect();
    parts.reverse();
    format!("/{}", parts.join("/"))
}

/// After `global f`, `def f` declares nothing: it is an assignment, and the last one before the scope.
fn name_of(scope: Scope<'_>) -> Option<Location<'_>> {
    let at = scope.location();
    let is_definition = scope.kind() == ScopeKind::CLASS
        || (scope.kind() == ScopeKind::FUNCTION && at.text().starts_with('('));
    let assigned = || {
        let writes = scope
            .parent()?
            .body()
            .uses()
            .filter(|it| it.access() == Access::Write && !it.is_member());
        writes.map(Use::location).filter(|it| it.range().start < at.range().start).last()
    };
    scope.owner().and_then(|it| it.location()).or_else(|| is_definition.then(assigned)?)
}
