//! Uses that mean a symbol, but may not name it from where they stand.

use scopewell_hir::{
    Code, Finding, HirId, Item, Local, Modifiers, Route, Site, SymbolId, UseId, hir,
};

use crate::{Db, Scope, bindings, lookup::Resolver, rules_of, scope::place_of, tree::scope_tree};

/// Reports the uses in `owner` of what is private to another scope, or has no value yet.
pub fn misuse_findings(db: &dyn Db, owner: Item) -> Vec<Finding> {
    let rules = rules_of(db, owner);
    let orders_initialization = rules.orders_initialization();
    if !rules.decides_access() && !orders_initialization {
        return Vec::new();
    }
    let (hir, bound, resolver) = (hir(db, owner), bindings(db, owner), Resolver::new(db, owner));
    let findings = hir.uses().filter_map(|(id, name)| {
        let (symbol, at) = (bound.alias(id).or(bound[id].symbol())?, Local { owner, id });
        match name.route {
            Route::Qualified(_) => private_use(&resolver, at, symbol),
            Route::Scope if orders_initialization => premature_use(&resolver, at, symbol),
            _ => None,
        }
    });
    findings.collect()
}

fn private_use(
    resolver: &Resolver<'_>,
    Local { owner, id }: Local<UseId>,
    symbol: SymbolId,
) -> Option<Finding> {
    let (db, at) = (resolver.db, HirId::Use(id));
    let modifiers = Some(scope_tree(db, symbol.home(db)).modifiers_of(symbol))
        .filter(|it| it.contains(Modifiers::PRIVATE))?;
    let declared = symbol.locate(db)?;
    let home = Scope::at(db, Local { owner: declared.owner, id: HirId::Decl(declared.id) });
    if !resolver.is_private_to_other(modifiers, home, Scope::at(db, Local { owner, id: at })) {
        return None;
    }
    let container =
        home.owner(db).map(|it| format!(" to the {} `{}`", it.kind(db), it.qualified_name(db)));
    let message = format!(
        "the {} `{}` is private{}",
        symbol.kind(db),
        symbol.name(db),
        container.unwrap_or_default()
    );
    Some(
        Finding::error(Code::PRIVATE, Site::new(owner, at), message)
            .with_label(symbol, "it is declared here"),
    )
}

fn premature_use(
    resolver: &Resolver<'_>,
    Local { owner, id }: Local<UseId>,
    symbol: SymbolId,
) -> Option<Finding> {
    let (db, hir) = (resolver.db, hir(resolver.db, owner));
    let tree = scope_tree(db, symbol.home(db));
    tree.exceptional_rule(symbol).filter(|it| it.is_initialized_first)?;
    let (from, home) = (hir[hir[id].place], place_of(db, symbol.locate(db)?).block);
    let stop = resolver
        .outward(from)
        .find(|it| it.scope.block() == Local { owner: symbol.home(db), id: home })?;
    if !tree.is_too_early(symbol, stop.scope.point()) || resolver.has_left_function(from, stop) {
        return None;
    }
    let message =
        format!("the {} `{}` is used before it is initialized", symbol.kind(db), symbol.name(db));
    let finding = Finding::error(Code::PREMATURE_USE, Site::new(owner, HirId::Use(id)), message);
    Some(finding.with_label(symbol, "it has a value only once this declaration has run"))
}
