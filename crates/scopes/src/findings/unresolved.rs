//! Words the errors for uses that mean nothing, or too much.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;
use scopewell_hir::{
    Category, Code, DeclId, Finding, Hir, HirId, Item, Lookup, Modifiers, Name, Route, Site,
    SymbolId, Unit, Use, UseId, hir,
};

use crate::{
    Db, NameRef, Outcome, Resolution, bindings, closest_name,
    lookup::{Resolver, ignore},
    modules,
};

pub(super) struct Unresolved<'db> {
    db: &'db dyn Db,
    owner: Item,
    hir: &'db Hir,
    resolver: Resolver<'db>,
    /// The owner's declarations of each name, members aside, in order.
    declared: FxHashMap<Name, Vec<DeclId>>,
}

impl<'db> Unresolved<'db> {
    pub(super) fn new(db: &'db dyn Db, unit: Unit, owner: Item) -> Self {
        let (hir, resolver) = (hir(db, owner), Resolver::new(db, owner).seen_from(Some(unit)));
        let mut declared = FxHashMap::<_, Vec<_>>::default();
        for (id, decl) in hir.decls() {
            if resolver.rules.is_lexical(resolver.rules.for_symbol(decl.kind).namespace) {
                declared.entry(decl.name).or_default().push(id);
            }
        }
        Self { db, owner, hir, resolver, declared }
    }

    pub(super) fn finding(&self, id: UseId, budget: &mut usize) -> Finding {
        let bindings = bindings(self.db, self.owner);
        match (&bindings[id], self.hir[id].route) {
            (Resolution::Ambiguous(candidates), _) => self.ambiguous(id, candidates),
            (_, Route::Qualified(qualifier)) => {
                self.not_a_member(id, bindings.target(qualifier), budget)
            }
            _ => self.undeclared(id, budget),
        }
    }

    fn ambiguous(&self, id: UseId, candidates: &[SymbolId]) -> Finding {
        let names: Vec<_> =
            candidates.iter().map(|it| format!("`{}`", it.qualified_name(self.db))).collect();
        let message = format!("`{}` could mean {}", self.hir[id].name, names.join(" or "));
        let finding =
            Finding::error(Code::AMBIGUOUS, Site::new(self.owner, HirId::Use(id)), message);
        candidates
            .iter()
            .fold(finding, |finding, &it| finding.with_label(it, "one is declared here"))
    }

    fn not_a_member(&self, id: UseId, container: Option<SymbolId>, budget: &mut usize) -> Finding {
        let (db, name) = (self.db, &self.hir[id]);
        let rule = self.resolver.rules.for_lookup(name.lookup);
        let is_of_type = container.is_some_and(|it| it.kind(db).category() == Category::Type);
        // A provider's packages hold whatever may be declared in them, so nothing is missing from one.
        let code = if (is_of_type && rule.wants(Category::Field))
            || self.resolver.rules.provider.is_none()
        {
            Code::NO_MEMBER
        } else {
            Code::UNDECLARED
        };
        let within = container.map(|it| format!("the {} `{}`", it.kind(db), it.qualified_name(db)));
        let message = format!("cannot find `{}` in {}", name.name, within.unwrap_or_default());
        let finding = Finding::error(code, Site::new(self.owner, HirId::Use(id)), message);
        let members = container.filter(|_| *budget > 0).and_then(|it| self.resolver.members_of(it));
        let members = members.into_iter().flat_map(|it| self.resolver.held_by(it, &|_| true));
        let candidates =
            members.take(*budget).inspect(|_| *budget -= 1).map(|it| (it.name(db), it));
        match closest_name(name.name, candidates, |it| rule.wants(it.kind(db).category())) {
            Some(similar) => finding.with_suggested_name(similar),
            None => finding,
        }
    }

    fn undeclared(&self, id: UseId, budget: &mut usize) -> Finding {
        let name = &self.hir[id];
        let noun = self.resolver.rules.for_lookup(name.lookup).noun;
        let within = if name.lookup == Lookup::Module { "the project" } else { "this scope" };
        let message = format!("cannot find {noun} `{}` in {within}", name.name);
        let finding =
            Finding::error(Code::UNDECLARED, Site::new(self.owner, HirId::Use(id)), message);
        if name.lookup == Lookup::Module {
            return match closest_name(
                name.name,
                modules::names(self.db, self.owner.unit(self.db)).map(|it| (it, ())),
                |()| true,
            ) {
                Some(similar) => finding.with_suggested_name(similar),
                None => finding,
            };
        }
        let namesake = self.out_of_sight(name).or_else(|| self.of_another_kind(name));
        if let Some((symbol, why_not)) = namesake.or_else(|| self.in_another_block(name)) {
            return finding.with_label(symbol, why_not);
        }
        match self.suggestion(name, budget) {
            Some(similar) => finding.with_suggested_name(similar),
            None => finding,
        }
    }

    /// A symbol of the name that the lookup has come by, and why it is not meant.
    fn out_of_sight(&self, name: &Use) -> Option<(SymbolId, String)> {
        let mut first = None;
        self.resolver.resolve_recording(name.into(), self.hir[name.place], &mut |step| {
            first = first.or(match step.outcome {
                Outcome::DeclaredLater(it) => Some((it, "later, and is visible only from here on")),
                Outcome::Skipped(it) => {
                    Some((it, "here, where the lookup of this use does not search"))
                }
                _ => None,
            });
            ControlFlow::Continue(())
        });
        let (symbol, why_not) =
            first.or_else(|| Some((self.private_behind_edge(name)?, "here, but is private")))?;
        Some((symbol, format!("`{}` is declared {why_not}", name.name)))
    }

    fn private_behind_edge(&self, name: &Use) -> Option<SymbolId> {
        let resolver = Some(&self.resolver).filter(|it| it.rules.decides_access())?;
        let targets = resolver.outward(self.hir[name.place]).flat_map(|it| resolver.reachable(it));
        let mut members = targets
            .filter_map(|(it, _)| resolver.resolve_member(it, name.into(), &mut ignore).symbol());
        members
            .find(|it| it.decl(self.db).is_some_and(|it| it.modifiers.contains(Modifiers::PRIVATE)))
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
                && self.resolver.finds(symbol, name.lookup, place)
        })
    }
}
