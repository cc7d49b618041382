//! The outermost scope of a unit that includes fragments.
//!
//! Each outline's own table joins only its own declarations, so that a fragment is the same whatever has
//! declared its names before. Which of them comes first in a unit, and which clash there, is told here.

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_hir::{
    Hir, Item, Local, Modifiers, Name, Place, PlaceId, SymbolId, SymbolKind, Unit,
    decls_with_fragments, hir, outline, preprocessor_of, unit_query,
};

use crate::{
    Db, Namespace, Scope, first_declaration, included::included_in, is_mere_mention,
    joined_declarations, redeclares, scope::anchor, tree::scope_tree,
};

/// The declarations of one unit, with those of its fragments. Without fragments, each method gives what
/// the function of its name does.
#[derive(Clone, Copy)]
pub struct UnitScope<'db> {
    db: &'db dyn Db,
    unit: Unit,
}

/// How the declarations of one name in several outlines go together. Each outline's first stands for
/// those that repeat it there.
#[derive(Debug, Default, PartialEq, Eq)]
struct Joins {
    /// For each that repeats one of an earlier outline, the unit's first.
    firsts: FxHashMap<SymbolId, SymbolId>,
    /// The other way round, in order.
    seconds: FxHashMap<SymbolId, Vec<SymbolId>>,
    /// Each symbol that may not be there, and the one that it clashes with, in order.
    clashes: Vec<(SymbolId, SymbolId)>,
    mere_mentions: FxHashSet<SymbolId>,
}

impl<'db> UnitScope<'db> {
    /// That of `unit`.
    pub fn of(db: &'db dyn Db, unit: Unit) -> Self {
        Self { db, unit }
    }

    /// The first declaration in the outermost scope of `name`, in the namespace that `kind` has.
    pub fn first_named(self, name: Name, kind: SymbolKind) -> Option<SymbolId> {
        let (db, namespace) = (self.db, self.namespace(kind));
        match included_in(db, self.unit).and_then(|it| it.first(name, namespace)) {
            Some(item) => item.symbol(db),
            None => self.own(name, namespace),
        }
    }

    /// The first declaration of `name` in the unit's fragments, in each namespace that has one.
    pub fn shared_named(self, name: Name) -> impl Iterator<Item = SymbolId> + use<'db> {
        let (db, included) = (self.db, included_in(self.db, self.unit));
        let namespaces = db.scope_rules(self.unit.language(db)).namespaces().into_iter();
        namespaces.filter_map(move |it| included?.first(name, it)?.symbol(db))
    }

    /// The first declaration of `name` in the outermost scope that defines that type.
    pub fn completion_named(self, name: Name, kind: SymbolKind) -> Option<SymbolId> {
        let (db, namespace) = (self.db, self.namespace(kind));
        match included_in(db, self.unit).and_then(|it| it.completion(name, namespace)) {
            Some(item) => item.symbol(db),
            None => scope_tree(db, self.outline()).completion(self.own(name, namespace)?),
        }
    }

    /// The declaration that `symbol` stands for here, if it is a
    /// [stand-in](crate::ScopeProvider::is_stand_in), and else itself.
    pub fn in_place_of(self, symbol: SymbolId) -> SymbolId {
        let db = self.db;
        let provider = db.scope_rules(self.unit.language(db)).provider;
        let is_stand_in = provider.is_some_and(|it| it.is_stand_in(db, symbol));
        let declared = is_stand_in.then(|| self.first_named(symbol.name(db), symbol.kind(db)));
        declared.flatten().unwrap_or(symbol)
    }

    /// The declaration that the unit's uses of `symbol` resolve to.
    pub fn first_declaration(self, symbol: SymbolId) -> SymbolId {
        let first = first_declaration(self.db, self.in_place_of(symbol));
        let joins = first.item().and_then(|_| self.joins());
        joins.and_then(|it| it.firsts.get(&first).copied()).unwrap_or(first)
    }

    /// The unit's `first` declaration of something, and then each later outline's first one of that.
    pub fn firsts_of_outlines(self, first: SymbolId) -> impl Iterator<Item = SymbolId> + use<'db> {
        let seconds = first.item().and_then(|_| self.joins()?.seconds.get(&first));
        [first].into_iter().chain(seconds.into_iter().flatten().copied())
    }

    /// Each outline's first declaration of something that an earlier outline declares too, and the
    /// unit's first, in no order.
    pub fn repeats(self) -> impl Iterator<Item = (SymbolId, SymbolId)> + use<'db> {
        self.joins().into_iter().flat_map(|it| &it.firsts).map(|(&second, &first)| (second, first))
    }

    /// The symbol of an earlier outline that `symbol` declares again although it may not.
    pub fn clash(self, symbol: SymbolId) -> Option<SymbolId> {
        symbol.item()?;
        self.clashes().iter().find(|it| it.0 == symbol).map(|it| it.1)
    }

    /// Whether `symbol` mentions a name that was visible, and so declares nothing.
    pub fn is_mere_mention(self, symbol: SymbolId) -> bool {
        let is_in_fragment = || self.joins().is_some_and(|it| it.mere_mentions.contains(&symbol));
        is_mere_mention(self.db, symbol) || (symbol.item().is_some() && is_in_fragment())
    }

    /// Sorts `symbols` into the order in which the unit reads them. Those of one body keep theirs.
    pub fn sort(self, symbols: &mut [SymbolId]) {
        let db = self.db;
        symbols.sort_by_cached_key(|&symbol| {
            let Local { owner, id } = symbol.locate(db)?;
            Some(self.position(owner, hir(db, owner)[id].place))
        });
    }

    /// What orders a `place` of one of its owners among the others. All those of one body are equal.
    pub fn position(self, owner: Item, place: PlaceId) -> impl Ord + use<> {
        let (db, own) = (self.db, (owner, hir(self.db, owner)[place]));
        let (top, place) =
            std::iter::successors(Some(own), |it| anchor(db, it.0)).last().unwrap_or(own);
        let outermost = Scope::new(top, Place { block: Hir::OUTERMOST, ..place });
        // A body comes after the declarations at its own point.
        (outermost.seen_from(db, self.unit).point(), top != owner)
    }

    pub(crate) fn clashes(self) -> &'db [(SymbolId, SymbolId)] {
        self.joins().map_or(&[], |it| &it.clashes)
    }

    fn symbols(self) -> Vec<SymbolId> {
        let (db, mut seen) = (self.db, FxHashSet::default());
        let mut all =
            preprocessor_of(db, self.unit).map_or(Vec::new(), |it| it.macros(db, self.unit));
        all.retain(|&it| seen.insert(it));
        for Local { owner, id } in decls_with_fragments(db, self.unit) {
            let (hir, symbol) = (hir(db, owner), hir(db, owner).symbol(owner, id));
            let is_mention = hir[id].modifiers.contains(Modifiers::MENTION);
            if hir[hir[id].place].block == Hir::OUTERMOST
                && !seen.contains(&symbol)
                && !(is_mention && self.is_mere_mention(symbol))
            {
                all.push(symbol);
            }
        }
        all
    }

    fn joins(self) -> Option<&'db Joins> {
        included_in(self.db, self.unit).map(|_| joins(self.db, self.unit))
    }

    fn outline(self) -> Item {
        outline(self.db, self.unit)
    }

    fn namespace(self, kind: SymbolKind) -> Namespace {
        self.db.scope_rules(self.unit.language(self.db)).for_symbol(kind).namespace
    }

    fn own(self, name: Name, namespace: Namespace) -> Option<SymbolId> {
        let tree = scope_tree(self.db, self.outline());
        tree.entry(Hir::OUTERMOST, name, namespace).map(|it| it.symbol)
    }
}

impl std::fmt::Debug for UnitScope<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("UnitScope").finish_non_exhaustive()
    }
}

unit_query! {
    /// The symbols of the outermost scope: the macros, and then the declarations in order.
    pub(crate) fn outermost_symbols(db: &dyn Db, unit: Unit) -> Vec<SymbolId> {
        UnitScope::of(db, unit).symbols()
    }
}

unit_query! {
    /// The name of each of the [`outermost_symbols`], on a line of its own. Completion reads all of them at
    /// each keystroke, and is much quicker where they lie together.
    pub(crate) fn outermost_names(db: &dyn Db, unit: Unit) -> String {
        outermost_symbols(db, unit).iter().flat_map(|it| [it.name(db).as_str(), "\n"]).collect()
    }
}

unit_query! {
    fn joins(db: &dyn Db, unit: Unit) -> Joins {
        join_outlines(db, unit)
    }
}

fn join_outlines(db: &dyn Db, unit: Unit) -> Joins {
    let mut joins = Joins::default();
    let Some(included) = included_in(db, unit) else { return joins };
    let (tree, rules) = (scope_tree(db, outline(db, unit)), db.scope_rules(unit.language(db)));
    let own = tree.rows[Hir::OUTERMOST].symbols.iter().filter(|&&it| tree.is_first(it));
    let own = own.filter_map(|&second| {
        let rule = Some(rules.for_symbol(second.kind(db))).filter(|it| !it.overloads)?;
        Some((included.first(second.name(db), rule.namespace)?.symbol(db)?, second))
    });
    for (first, second) in included.seconds.iter().copied().chain(own) {
        let kind = second.kind(db);
        if modifiers(db, second).contains(Modifiers::MENTION) {
            joins.mere_mentions.insert(second);
        }
        if rules.for_symbol(kind).may_repeat(kind, first.kind(db)) {
            joins.add_repeat(db, first, second);
        } else {
            let declared =
                joined_declarations(db, second).filter(|it| !joins.mere_mentions.contains(it));
            joins.clashes.extend(declared.map(|it| (it, first)));
        }
    }
    joins
}

impl Joins {
    fn add_repeat(&mut self, db: &dyn Db, first: SymbolId, second: SymbolId) {
        let repeats = Modifiers::FORWARD | Modifiers::REPEATABLE;
        let sole_of = |first| {
            let mut all = joined_declarations(db, first).filter(|&it| redeclares(db, it).is_none());
            all.find(|&it| !modifiers(db, it).intersects(repeats))
        };
        let earlier = self.seconds.entry(first).or_default();
        if let Some(sole) = sole_of(second)
            && let Some(rival) = earlier.iter().copied().chain([first]).find_map(sole_of)
        {
            self.clashes.push((sole, rival));
            if sole == second {
                return;
            }
        }
        earlier.push(second);
        self.firsts.insert(second, first);
    }
}

fn modifiers(db: &dyn Db, symbol: SymbolId) -> Modifiers {
    scope_tree(db, symbol.home(db)).modifiers_of(symbol)
}
