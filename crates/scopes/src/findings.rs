//! The diagnostics that scopes alone decide.

mod cycles;
mod misuses;
mod unresolved;

use scopewell_hir::{Code, DeclId, Finding, Item, Local, Modifiers, SymbolId, Unit, UseId, hir};

pub use self::misuses::misuse_findings;
use self::{
    cycles::{alias_cycle, inheritance_cycle},
    unresolved::Unresolved,
};
use crate::{
    Db, Resolution, Shadowing, UnitScope, bindings, hides,
    lookup::Resolver,
    rivals::ForbiddenNamesakes,
    scope::place_of,
    tree::{rule_of, scope_tree},
};

/// How many candidates one unit's suggestions may look at in all. Without a bound, many misspelt
/// names in a large scope take quadratic time.
const SUGGESTION_BUDGET: usize = 500_000;

/// Reports the names of `owners`, which lie in `unit` or in its fragments, that mean nothing or too much.
pub fn unresolved_findings(db: &dyn Db, unit: Unit, owners: &[Item]) -> Vec<Finding> {
    let (mut findings, mut budget) = (Vec::new(), SUGGESTION_BUDGET);
    for &owner in owners {
        let reporter = Unresolved::new(db, unit, owner);
        findings.extend(unresolved_uses(db, owner).map(|id| reporter.finding(id, &mut budget)));
    }
    findings
}

/// The uses that [`unresolved_findings`] reports.
pub fn unresolved_uses(db: &dyn Db, owner: Item) -> impl Iterator<Item = UseId> {
    let is_faulty = |it: &Resolution| matches!(it, Resolution::NotFound | Resolution::Ambiguous(_));
    bindings(db, owner).iter().filter(move |(_, it)| is_faulty(it)).map(|(id, _)| id)
}

/// What is wrong with the declarations of `owner`.
pub fn declaration_findings(db: &dyn Db, owner: Item) -> Vec<Finding> {
    let hir = hir(db, owner);
    if hir.decls().next().is_none() {
        return Vec::new();
    }
    let (tree, resolver) = (scope_tree(db, owner), Resolver::new(db, owner));
    let forbidden = ForbiddenNamesakes::new(&resolver, owner, hir);
    let findings = hir.decls().filter_map(|(id, decl)| {
        let symbol = hir.symbol(owner, id);
        if tree.exceptions.is_some()
            && let Some(fault) =
                sent_name(&resolver, Local { owner, id }).or_else(|| alias_cycle(db, symbol))
        {
            return Some(fault);
        }
        match (tree.redeclarations.get(&symbol), rule_of(resolver.rules, hir, decl).shadowing) {
            (Some(&first), _) => Some(redeclaration(db, symbol, first)),
            (None, Shadowing::Warn) => shadow_warning(db, symbol),
            (None, Shadowing::ForbidInBody) if let Some(outer) = forbidden.of(id) => {
                Some(redeclaration(db, symbol, outer))
            }
            (None, _) => inheritance_cycle(&resolver, decl.members.map(|_| symbol)?),
        }
    });
    findings.collect()
}

/// The error for a declaration that no use can mean, because its scope sends the name outward.
fn sent_name(resolver: &Resolver<'_>, decl: Local<DeclId>) -> Option<Finding> {
    let (hir, stop) =
        (hir(resolver.db, decl.owner), resolver.outward(place_of(resolver.db, decl)).next()?);
    let name = hir[decl.id].name;
    resolver.sending(stop, name)?;
    let message = format!(
        "`{name}` cannot be declared here, since this scope takes that name from further out"
    );
    Some(Finding::error(Code::REDECLARED, hir.symbol(decl.owner, decl.id), message))
}

/// The declarations in `unit` that clash with those of an earlier one of its outlines.
pub fn clash_findings(db: &dyn Db, unit: Unit) -> impl Iterator<Item = Finding> {
    let clashes = UnitScope::of(db, unit).clashes().iter();
    clashes.map(|&(symbol, first)| redeclaration(db, symbol, first))
}

fn redeclaration(db: &dyn Db, symbol: SymbolId, first: SymbolId) -> Finding {
    let (name, kind) = (symbol.name(db), first.kind(db));
    let finding = Finding::error(
        Code::REDECLARED,
        symbol,
        format!("`{name}` is already declared in this scope"),
    );
    if first.decl(db).is_some_and(|decl| decl.modifiers.contains(Modifiers::BUILT_IN)) {
        return finding.with_help(format!("`{name}` is a built-in {kind}; choose another name"));
    }
    finding.with_label(first, format!("the {kind} `{name}` is first declared here"))
}

/// The warning for `symbol` if it hides another, whether or not its language asks for one.
pub fn shadow_warning(db: &dyn Db, symbol: SymbolId) -> Option<Finding> {
    let hidden = hides(db, symbol)?;
    let (name, kind, hidden_kind) = (symbol.name(db), symbol.kind(db), hidden.kind(db));
    let block = |it: SymbolId| it.locate(db).map(|it| (it.owner, place_of(db, it).block));
    let scope = if block(symbol) == block(hidden) { "the same scope" } else { "an outer scope" };
    let message = format!("{kind} `{name}` hides the {hidden_kind} of that name in {scope}");
    let label = format!("the hidden {hidden_kind} is declared here");
    Some(Finding::warning(Code::SHADOWED, symbol, message).with_label(hidden, label))
}
