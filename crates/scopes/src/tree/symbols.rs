//! Puts each declaration into its scope, and decides what a second one of a name is.

use std::{collections::hash_map, iter::successors};

use scopewell_hir::{
    BlockId, Decl, DeclId, Edge, EdgeKind, EdgeTarget, Hir, Item, Modifiers, Point, ScopeKind,
    SymbolId,
};

use super::{Entry, Key, ScopeTree};
use crate::{Db, ScopeRules, SymbolRule, Visibility, joining::Earlier};

pub(crate) fn rule_of(rules: &ScopeRules, hir: &Hir, decl: &Decl) -> SymbolRule {
    rules.for_symbol_in(hir[hir[decl.place].block].kind, decl.kind)
}

/// The owner whose declarations are being added.
#[derive(Clone, Copy)]
struct Source<'a> {
    db: &'a dyn Db,
    owner: Item,
    hir: &'a Hir,
    rules: &'a ScopeRules,
}

impl Source<'_> {
    fn repeats(self, symbol: SymbolId) -> bool {
        let own = symbol.decl(self.db).filter(|_| symbol.home(self.db) == self.owner);
        own.is_some_and(|it| rule_of(self.rules, self.hir, it).repeats)
    }
}

impl ScopeTree {
    pub(super) fn add_symbols(
        &mut self,
        db: &dyn Db,
        (owner, hir): (Item, &Hir),
        rules: &ScopeRules,
    ) {
        let source = Source { db, owner, hir, rules };
        for (id, _) in hir.decls() {
            self.add_symbol(source, id);
        }
        for alias in hir.aliases() {
            self.exceptions_mut().aliases.insert(hir.symbol(owner, alias.decl), *alias);
        }
        if self.exceptions.as_ref().is_some_and(|it| !it.hoisted.is_empty()) {
            hir.decls().for_each(|(id, _)| self.check_hoisting(source, id));
        }
    }

    fn add_symbol(&mut self, source: Source<'_>, id: DeclId) {
        let Source { db, owner, hir, rules } = source;
        let (decl, symbol) = (&hir[id], hir.symbol(owner, id));
        let (place, rule) = (hir[decl.place], rule_of(rules, hir, decl));
        let earlier = Earlier { db, owner, hir, tree: self };
        if decl.modifiers.contains(Modifiers::MENTION) && earlier.is_visible(decl, rule.namespace) {
            self.mere_mentions.insert(symbol);
            return;
        }
        let linked = earlier.linked_with(decl, rule.namespace);
        let visible_from = match rule.visibility {
            Visibility::WholeScope => Point::default(),
            Visibility::FromDeclaration => place.point,
            Visibility::AfterInitializer => decl.initialized_at,
        };
        let block =
            if rule.is_hoisted { self.hoist(source, symbol, place.block) } else { place.block };
        self.rows[block].symbols.push(symbol);
        self.modifiers.extend((!decl.modifiers.is_empty()).then_some((symbol, decl.modifiers)));
        self.note_exceptions(symbol, rule, visible_from, decl.initialized_at);
        let key = (block, decl.name, rule.namespace);
        let entry = Entry { symbol, visible_from, overloads: rule.overloads, is_revealed: false };
        let first = match self.entries.entry(key) {
            hash_map::Entry::Vacant(free) => {
                free.insert(entry.meaning(linked.unwrap_or(symbol)));
                self.repeats.extend(linked.map(|first| (symbol, first)));
                return;
            }
            hash_map::Entry::Occupied(taken) => taken.get().symbol,
        };
        match self.rival_in_scope(key, first, rule) {
            None => self.rebind(key, entry),
            Some(first) if rule.overloads => self.overloads.entry(first).or_default().push(symbol),
            Some(first) if rule.repeats && source.repeats(first) => {
                self.join(first, symbol);
                self.share_members(first, (symbol, id));
            }
            Some(first) => {
                self.add_second(first, symbol, rule.may_repeat(decl.kind, first.kind(db)))
            }
        }
    }

    /// The symbol of its name that a second declaration has to reckon with. One that rebinds is no rival.
    fn rival_in_scope(&self, key: Key, first: SymbolId, rule: SymbolRule) -> Option<SymbolId> {
        if rule.rebinds {
            return None;
        }
        let mut all = [first].into_iter().chain(self.rebindings(key).iter().map(|it| it.symbol));
        all.find(|&it| !self.exceptional_rule(it).is_some_and(|it| it.rebinds))
    }

    fn add_second(&mut self, first: SymbolId, symbol: SymbolId, may_join: bool) {
        let repeats = Modifiers::FORWARD | Modifiers::REPEATABLE;
        let is_sole = |it: &SymbolId| !self.modifiers_of(*it).intersects(repeats);
        let earlier = self.repetitions.get(&first).into_iter().flatten().copied();
        let rival = match may_join {
            true => is_sole(&symbol).then(|| earlier.chain([first]).find(is_sole)).flatten(),
            false => Some(first),
        };
        match rival {
            Some(rival) => _ = self.redeclarations.insert(symbol, rival),
            None => self.join(first, symbol),
        }
    }

    fn join(&mut self, first: SymbolId, symbol: SymbolId) {
        self.repeats.insert(symbol, first);
        self.repetitions.entry(first).or_default().push(symbol);
        if let Some(&members) = self.members.get(&symbol) {
            self.members.entry(first).or_insert(members);
        }
    }

    /// Makes the members of a `later` declaration members of the `first`, which is what uses mean.
    fn share_members(&mut self, first: SymbolId, (later, decl): (SymbolId, DeclId)) {
        if let Some((&from, &own)) = self.members.get(&first).zip(self.members.get(&later))
            && from != own
        {
            self.rows[from].edges.push(Edge::new(
                from,
                EdgeKind::REPETITION,
                EdgeTarget::Declared(decl),
            ));
        }
    }

    /// The block that a hoisted `symbol` belongs to, which is `written` in that one or in one inside it.
    fn hoist(&mut self, source: Source<'_>, symbol: SymbolId, written: BlockId) -> BlockId {
        let is_in_body = source.owner.home(source.db).is_some();
        let home = self.blocks_around(written).find(|&block| {
            let row = &self.rows[block];
            let is_plain = match row.opens_at {
                Some(parent) if is_in_body => parent.block != Hir::OUTERMOST,
                Some(_) => row.has_locals || row.kind == ScopeKind::BLOCK,
                None => false,
            };
            !is_plain || row.owner.is_some() || row.kind == ScopeKind::FUNCTION
        });
        let home = home.unwrap_or(written);
        if home != written {
            self.exceptions_mut().hoisted.insert(symbol, home);
        }
        home
    }

    /// A symbol cannot be hoisted past a namesake, which its own initializer would then assign.
    fn check_hoisting(&mut self, source: Source<'_>, id: DeclId) {
        let (decl, symbol) = (&source.hir[id], source.hir.symbol(source.owner, id));
        let Some(home) = self.hoisted_to(symbol) else { return };
        let rule = rule_of(source.rules, source.hir, decl);
        let passed = self.blocks_around(source.hir[decl.place].block).take_while(|&it| it != home);
        let namesakes = passed.filter_map(|block| self.entry(block, decl.name, rule.namespace));
        let rival = namesakes.map(|it| it.symbol).find(|&it| !(rule.repeats && source.repeats(it)));
        self.redeclarations.extend(rival.map(|it| (symbol, it)));
    }

    fn blocks_around(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        successors(Some(block), |&it| Some(self.rows[it].opens_at?.block))
    }
}
