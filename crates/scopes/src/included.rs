//! What the fragments of a unit declare in its outermost scope.

use std::collections::hash_map;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use scopewell_hir::{Category, Hir, Item, Name, Point, SymbolId, SymbolKind, Unit, outline};

use crate::{Db, Namespace, rules_of, tree::scope_tree};

/// The names that some fragments declare, in the order of a unit that includes them.
///
/// A front end fills one as it reads a unit, since it must know what is declared before each fragment to
/// tell whether that fits. Its [provider](crate::ScopeProvider::included) then hands it to the lookup.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Included {
    count: u32,
    pub(crate) entries: FxHashMap<(Name, Namespace), IncludedEntry>,
    /// Each fragment's first declaration of a name that an earlier fragment has, after that one's.
    pub(crate) seconds: Vec<(SymbolId, SymbolId)>,
    pub(crate) skipped_names: FxHashSet<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct IncludedEntry {
    pub(crate) item: Item,
    /// The index of its fragment.
    pub(crate) fragment: u32,
    /// A point of that fragment.
    pub(crate) visible_from: Point,
    /// The first declaration of the name that defines a type.
    pub(crate) completion: Option<Item>,
}

/// A name that a fragment declares in the outermost scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// The name.
    pub name: Name,
    /// The kind of its first declaration in the fragment.
    pub kind: SymbolKind,
    /// Where it lives.
    pub namespace: Namespace,
    /// Its first declaration in the fragment.
    pub item: Item,
    /// Its first declaration there that defines it, if it is a type.
    pub completion: Option<Item>,
    visible_from: Point,
}

#[derive(Debug, PartialEq, Eq)]
struct Exports {
    names: Vec<Export>,
    skipped_names: Vec<Name>,
}

/// The names that `fragment` declares in the outermost scope, each once and in order. Those that
/// overload are not shared.
pub fn exports(db: &dyn Db, fragment: Unit) -> &[Export] {
    &read_exports(db, fragment).names
}

#[salsa::tracked]
fn read_exports(db: &dyn Db, fragment: Unit) -> Exports {
    let top = outline(db, fragment);
    let (tree, rules) = (scope_tree(db, top), rules_of(db, top));
    let export = |&symbol: &SymbolId| {
        let (name, kind) = (symbol.name(db), symbol.kind(db));
        let namespace = rules.for_symbol(kind).namespace;
        let entry = tree.entry(Hir::OUTERMOST, name, namespace)?;
        let item = symbol.item().filter(|_| entry.symbol == symbol && !entry.overloads)?;
        let completion =
            (kind.category() == Category::Type).then(|| tree.completion(symbol)?.item());
        let completion = completion.flatten();
        Some(Export { name, kind, namespace, item, completion, visible_from: entry.visible_from })
    };
    let skipped = tree.skipped_names.iter().filter(|(block, _)| *block == Hir::OUTERMOST);
    Exports {
        names: tree.rows[Hir::OUTERMOST].symbols.iter().filter_map(export).collect(),
        skipped_names: skipped.map(|&(_, name)| name).collect(),
    }
}

impl Included {
    /// An empty one, with room for about so many names.
    pub fn with_capacity(names: usize) -> Self {
        Self {
            entries: FxHashMap::with_capacity_and_hasher(names, FxBuildHasher),
            ..Self::default()
        }
    }

    /// Adds the declarations of the unit's next fragment.
    pub fn add(&mut self, db: &dyn Db, fragment: Unit) {
        let exports = read_exports(db, fragment);
        for &Export { name, namespace, item, completion, visible_from, .. } in &exports.names {
            match self.entries.entry((name, namespace)) {
                hash_map::Entry::Vacant(free) => {
                    free.insert(IncludedEntry {
                        item,
                        fragment: self.count,
                        visible_from,
                        completion,
                    });
                }
                hash_map::Entry::Occupied(taken) => {
                    let first = taken.into_mut();
                    first.completion = first.completion.or(completion);
                    self.seconds.extend(first.item.symbol(db).zip(item.symbol(db)));
                }
            }
        }
        self.skipped_names.extend(&exports.skipped_names);
        self.count += 1;
    }

    /// The first declaration of `name`.
    pub fn first(&self, name: Name, namespace: Namespace) -> Option<Item> {
        self.entries.get(&(name, namespace)).map(|it| it.item)
    }

    /// The first declaration of `name` that defines a type.
    pub fn completion(&self, name: Name, namespace: Namespace) -> Option<Item> {
        self.entries.get(&(name, namespace))?.completion
    }

    /// Whether broken code in them may be meant to declare `name`.
    pub fn may_declare(&self, name: Name) -> bool {
        self.skipped_names.contains(&name)
    }

    /// The names in `namespace`, in no order.
    pub fn names(&self, namespace: Namespace) -> impl Iterator<Item = Name> {
        self.entries.keys().filter(move |it| it.1 == namespace).map(|it| it.0)
    }
}

/// What the fragments of `unit` declare, if it has any.
pub(crate) fn included_in(db: &dyn Db, unit: Unit) -> Option<&Included> {
    db.scope_rules(unit.language(db)).provider?.included(db, unit)
}
