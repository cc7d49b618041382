//! What a scope tree holds only in a language whose lookups do more than go outward.

use rustc_hash::FxHashMap;
use scopewell_hir::{Alias, BlockId, Destination, Hir, Name, Point, SymbolId};

use super::{Entry, Key, ScopeTree};
use crate::{ScopeRule, ScopeRules, SymbolRule, Visibility};

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Exceptions {
    /// All the entries of each name that a scope rebinds, in the order in which they become visible.
    pub(crate) rebindings: FxHashMap<Key, Vec<Entry>>,
    /// The block of each symbol that is written in another.
    pub(super) hoisted: FxHashMap<SymbolId, BlockId>,
    pub(crate) aliases: FxHashMap<SymbolId, Alias>,
    pub(crate) sendings: FxHashMap<(BlockId, Name), Destination>,
    pub(crate) scope_rules: FxHashMap<BlockId, ScopeRule>,
    /// The rules that a lookup must know once it has found their symbol.
    pub(crate) symbol_rules: FxHashMap<SymbolId, SymbolRule>,
    /// The point from which a symbol may be used, where its entry does not tell that.
    usable_from: FxHashMap<SymbolId, Point>,
}

impl ScopeTree {
    /// All the entries of a name if its scope rebinds it, and otherwise none.
    pub(crate) fn rebindings(&self, key: Key) -> &[Entry] {
        self.exceptions.as_ref().and_then(|it| it.rebindings.get(&key)).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn hoisted_to(&self, symbol: SymbolId) -> Option<BlockId> {
        self.exceptions.as_ref()?.hoisted.get(&symbol).copied()
    }

    pub(crate) fn alias(&self, symbol: SymbolId) -> Option<Alias> {
        self.exceptions.as_ref()?.aliases.get(&symbol).copied()
    }

    pub(crate) fn sending(&self, block: BlockId, name: Name) -> Option<Destination> {
        self.exceptions.as_ref()?.sendings.get(&(block, name)).copied()
    }

    pub(crate) fn exceptional_rule(&self, symbol: SymbolId) -> Option<SymbolRule> {
        self.exceptions.as_ref()?.symbol_rules.get(&symbol).copied()
    }

    /// The end of an initializer that must run before any use, or the place of an overload that is visible only
    /// from there on.
    pub(crate) fn usable_from(&self, symbol: SymbolId) -> Option<Point> {
        self.exceptions.as_ref()?.usable_from.get(&symbol).copied()
    }

    pub(crate) fn is_too_early(&self, symbol: SymbolId, point: Point) -> bool {
        self.usable_from(symbol).is_some_and(|it| point < it)
    }

    /// Whether it matters to some lookup here which scopes it has left before, or whether one is sent elsewhere.
    pub(crate) fn has_detours(&self) -> bool {
        self.exceptions.as_ref().is_some_and(|it| {
            !(it.sendings.is_empty() && it.scope_rules.is_empty())
                || it.symbol_rules.values().any(|it| it.depends_on_way())
        })
    }

    pub(super) fn exceptions_mut(&mut self) -> &mut Exceptions {
        self.exceptions.get_or_insert_default()
    }

    /// Notes the scopes that send a lookup elsewhere, or that it may have to skip.
    pub(super) fn add_detours(&mut self, hir: &Hir, rules: &ScopeRules) {
        for (id, block) in hir.blocks() {
            if let Some(rule) = rules.for_scope(block.kind) {
                self.exceptions_mut().scope_rules.insert(id, rule);
            }
        }
        for it in hir.sendings() {
            self.exceptions_mut().sendings.entry((it.from, it.name)).or_insert(it.to);
        }
    }

    pub(super) fn note_exceptions(
        &mut self,
        symbol: SymbolId,
        rule: SymbolRule,
        visible_from: Point,
        initialized_at: Point,
    ) {
        if rule.rebinds || rule.is_initialized_first || rule.depends_on_way() {
            self.exceptions_mut().symbol_rules.insert(symbol, rule);
        }
        if rule.is_initialized_first {
            self.exceptions_mut().usable_from.insert(symbol, initialized_at);
        } else if rule.overloads && rule.visibility != Visibility::WholeScope {
            self.exceptions_mut().usable_from.insert(symbol, visible_from);
        }
    }

    /// Adds an `entry` for a name that already has one.
    pub(super) fn rebind(&mut self, key: Key, entry: Entry) {
        let first = self.entries[&key];
        let all = self.exceptions_mut().rebindings.entry(key).or_insert_with(|| vec![first]);
        all.insert(all.partition_point(|it| it.visible_from <= entry.visible_from), entry);
        let first = all[0];
        self.entries.insert(key, first);
    }
}
