//! The diagnostics that scopes alone decide: `undeclared`, `redeclared` and `shadowed`.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;
use scopewell_hir::{
    Code, DeclId, Finding, Hir, HirId, Item, Modifiers, Name, Site, SymbolId, Unit, Use, UseId,
    hir, outline, owners_in,
};

use crate::{
    Db, NameRef, Outcome, Resolution, Shadowing, bindings, closest_name, hidden_by,
    lookup::Resolver, rules_of, tree::scope_tree,
};

/// How many candidates one unit's suggestions may look at in all. Without a bound, many misspelt
/// names in a large scope take quadratic time.
const SUGGESTION_BUDGET: usize = 500_000;

/// The name diagnostics of a whole unit.
#[salsa::tracked(returns(deref))]
pub fn name_findings(db: &dyn Db, unit: Unit) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut budget = SUGGESTION_BUDGET;
    for &owner in owners_in(db, outline(db, unit)) {
        findings.extend_from_slice(declaration_findings(db, owner));
        let missing = bindings(db, owner).iter().filter(|(_, it)| **it == Resolution::NotFound);
        let mut reporter = None;
        for (id, _) in missing {
            let reporter = reporter.get_or_insert_with(|| Undeclared::new(db, owner));
            findings.push(reporter.finding(id, &mut budget));
        }
    }
    findings
}

#[salsa::tracked(returns(deref))]
fn declaration_findings(db: &dyn Db, owner: Item) -> Vec<Finding> {
    let (hir, tree, rules) = (hir(db, owner), scope_tree(db, owner), rules_of(db, owner));
    let findings = hir.decls().filter_map(|(id, decl)| {
        let symbol = hir.symbol(owner, id);
        match tree.redeclarations.get(&symbol) {
            Some(&first) => Some(redeclaration(db, symbol, first)),
            None if rules.for_symbol(decl.kind).shadowing == Shadowing::Warn => {
                shadow_warning(db, symbol)
            }
            None => None,
        }
    });
    findings.collect()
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
    let hidden = hidden_by(db, symbol)?;
    let (name, kind, hidden_kind) = (symbol.name(db), symbol.kind(db), hidden.kind(db));
    let message = format!("{kind} `{name}` hides the {hidden_kind} of that name in an outer scope");
    let label = format!("the hidden {hidden_kind} is declared here");
    Some(Finding::warning(Code::SHADOWED, symbol, message).with_label(hidden, label))
}

/// Words the `undeclared` errors of one owner.
struct Undeclared<'db> {
    db: &'db dyn Db,
    owner: Item,
    hir: &'db Hir,
    resolver: Resolver<'db>,
    /// The owner's declarations of each name, members aside, in order.
    declared: FxHashMap<Name, Vec<DeclId>>,
}

impl<'db> Undeclared<'db> {
    fn new(db: &'db dyn Db, owner: Item) -> Self {
        let (hir, resolver) = (hir(db, owner), Resolver::new(db, owner));
        let mut declared = FxHashMap::<_, Vec<_>>::default();
        for (id, decl) in hir.decls() {
            if resolver.rules.is_lexical(resolver.rules.for_symbol(decl.kind).namespace) {
                declared.entry(decl.name).or_default().push(id);
            }
        }
        Self { db, owner, hir, resolver, declared }
    }

    fn finding(&self, id: UseId, budget: &mut usize) -> Finding {
        let name = &self.hir[id];
        let noun = self.resolver.rules.for_lookup(name.lookup).noun;
        let message = format!("cannot find {noun} `{}` in this scope", name.name);
        let finding =
            Finding::error(Code::UNDECLARED, Site::new(self.owner, HirId::Use(id)), message);
        let namesake = self.declared_later(name).or_else(|| self.of_another_kind(name));
        if let Some((symbol, why_not)) = namesake.or_else(|| self.in_another_block(name)) {
            return finding.with_label(symbol, why_not);
        }
        match self.suggestion(name, budget) {
            Some(similar) => finding.with_help(format!("did you mean `{similar}`?")),
            None => finding,
        }
    }

    fn declared_later(&self, name: &Use) -> Option<(SymbolId, String)> {
        let mut later = None;
        self.resolver.resolve_recording(name.into(), self.hir[name.place], |_, outcome| {
            if let Outcome::DeclaredLater(symbol) = outcome {
                later.get_or_insert(symbol);
            }
            ControlFlow::Continue(())
        });
        Some((
            later?,
            format!("`{}` is declared later, and is visible only from here on", name.name),
        ))
    }

    fn of_another_kind(&self, name: &Use) -> Option<(SymbolId, String)> {
        let find = |lookup| {
            self.resolver
                .resolve(NameRef { name: name.name, lookup }, self.hir[name.place])
                .symbol()
        };
        let symbol = self.resolver.rules.lexical_lookups().find_map(find)?;
        Some((symbol, format!("only this {} has that name", symbol.kind(self.db))))
    }

    fn in_another_block(&self, name: &Use) -> Option<(SymbolId, String)> {
        let namesakes = self.declared.get(&name.name)?;
        let is_before = |&decl: &DeclId| self.hir[self.hir[decl].place].point <= name.follows;
        let (decl, why_not) = match namesakes.partition_point(is_before).checked_sub(1) {
            Some(last) => (namesakes[last], "here, in a block that has closed"),
            None => (namesakes[0], "later, inside a block of its own"),
        };
        Some((self.hir.symbol(self.owner, decl), format!("`{}` is declared {why_not}", name.name)))
    }

    fn suggestion(&self, name: &Use, budget: &mut usize) -> Option<Name> {
        let (db, place) = (self.db, self.hir[name.place]);
        let rule = self.resolver.rules.for_lookup(name.lookup);
        let candidates =
            self.resolver.declared_around(place).take(*budget).inspect(|_| *budget -= 1);
        closest_name(name.name, candidates.map(|symbol| (symbol.name(db), symbol)), |symbol| {
            rule.wants(symbol.kind(db).category())
                && self.resolver.finds(db, symbol, name.lookup, place)
        })
    }
}
