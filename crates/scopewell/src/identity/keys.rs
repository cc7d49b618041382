//! Names for symbols that can be stored.

use std::{fmt::Write, hash::Hash, iter::successors};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::hir::{
    Item, Name, SymbolId, Unit, decls_with_fragments, external_unit, hir, outline, preprocessor_of,
    unit_query, with_stack,
};

use scopewell_frontend::scopes::UnitScope;

use super::namesakes::{Declared, Standing};
use crate::{Body, Database, File, Symbol, database::Db};

impl Symbol<'_> {
    /// A text that names it in any database with the same files under the same paths, and that
    /// [`Database::symbol_by_key`] takes.
    ///
    /// It lasts until the symbol or one around it is renamed or removed, or a namesake of the same
    /// kind is put before it. Overloads are told apart by their parameter types instead, so the key
    /// of one lasts for as long as those do.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let id = db.add_file("A.java", "class A { void f(int n) {} }")?;
    /// let key = db.file(id).symbols().last().unwrap().key();
    /// assert_eq!(key, "A.java#class A/method f(int)/parameter n");
    ///
    /// db.edit(id, 9..9, " void f(long n) {}\n")?;
    /// assert_eq!(db.symbol_by_key(&key).unwrap().location().unwrap().to_string(), "A.java:2:13");
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn key(self) -> String {
        // A symbol has one key, whichever unit it was reached from.
        let first = Self::new(self.db, self.id).unit();
        let is_declared_there = !UnitScope::of(self.db, first).is_mere_mention(self.id);
        self.key_in(if is_declared_there { first } else { self.unit() }, true)
    }

    /// Its key among the symbols of `unit`. A stored key may also have the form that does not go
    /// `by_signature`, in which overloads are counted too.
    fn key_in(self, unit: Unit, by_signature: bool) -> String {
        let db = self.db;
        let step = |declared| {
            let overload = by_signature.then(|| overload_step(db, declared)).flatten();
            overload.or_else(|| ranked_step(db, unit, declared))
        };
        let outward = successors(step(Declared::Symbol(self.id)), |it| step(it.after));
        let mut steps: Vec<_> = outward.map(|it| it.text).collect();
        steps.reverse();
        format!("{}#{}", unit_key(db, unit), steps.join("/"))
    }
}

impl Database {
    /// The symbol that has this [`key`](Symbol::key) now.
    pub fn symbol_by_key(&self, key: &str) -> Option<Symbol<'_>> {
        let unit = key.match_indices('#').find_map(|(end, _)| self.unit_by_key(&key[..end]))?;
        let bodies = File { db: self, id: unit }.unit_bodies(unit);
        let last_step = key.rsplit('/').next()?;
        let mut named = bodies.flat_map(Body::symbols).filter(|it| last_step.contains(it.name()));
        named.find(|it| [true, false].iter().any(|&form| it.key_in(unit, form) == key))
    }

    fn unit_by_key(&self, key: &str) -> Option<Unit> {
        self.file_at(key).map(|file| file.id).or_else(|| {
            let mut parts = key.strip_prefix('<')?.strip_suffix('>')?.splitn(3, ' ');
            let (language, sort) = (parts.next()?, parts.next()?.parse().ok()?);
            let language = self.find_language(|it| it.name() == language)?;
            Some(external_unit(self, language, sort, Name::new(parts.next()?)))
        })
    }
}

fn unit_key(db: &dyn Db, unit: Unit) -> String {
    let path = unit.file(db).path(db).display();
    match unit.external(db) {
        Some(sort) => {
            format!("<{} {sort} {path}>", db.database().front_end(unit.language(db)).name())
        }
        None => path.to_string(),
    }
}

/// The part of a key that leads to a declaration from the one around it.
struct Step {
    after: Declared,
    text: String,
}

impl Step {
    fn new(after: Declared, mut text: String, rank: usize) -> Self {
        if rank > 0 {
            _ = write!(text, "~{rank}");
        }
        Self { after, text }
    }
}

/// The step to what can be overloaded, or to a parameter in the head of that.
fn overload_step(db: &dyn Db, declared: Declared) -> Option<Step> {
    let Standing { parent, declares, signature, rank, .. } = declared.standing(db)?;
    let is_beside_an_overload = parent.home(db) == declared.home(db)
        && parent.standing(db).is_some_and(|it| it.signature.is_some());
    let signature = signature.as_deref().or(is_beside_an_overload.then_some(""))?;
    let (kind, name) = (*declares)?;
    Some(Step::new(*parent, format!("{kind} {name}{signature}"), *rank))
}

/// A step that counts all earlier namesakes. An outline has none.
fn ranked_step(db: &dyn Db, unit: Unit, declared: Declared) -> Option<Step> {
    let home = declared.home(db)?;
    let (item, text) = match declared {
        Declared::Symbol(it) => (it.item(), format!("{} {}", it.kind(db), it.name(db))),
        Declared::Nameless(item) => (Some(item), "body".to_owned()),
    };
    if let Declared::Symbol(symbol) = declared
        && let Some(&rank) = ranks_in_sketch(db, unit).get(&symbol)
    {
        return Some(Step::new(Declared::Nameless(outline(db, unit)), text, rank as usize));
    }
    let rank = match declared {
        Declared::Symbol(local) if item.is_none() => local_ranks(db, home)[&local],
        _ if preprocessor_of(db, unit).is_some()
            && let Some(&rank) = ranks_in_unit(db, unit).get(&item?) =>
        {
            rank
        }
        _ => item?.rank(db),
    };
    let around = item.and_then(|it| it.container(db)).unwrap_or(home);
    Some(Step::new(Declared::of_item(db, around), text, rank as usize))
}

/// Each value with the number of those before it that have its name.
fn with_ranks<T, N: Eq + Hash>(
    named: impl Iterator<Item = (T, N)>,
) -> impl Iterator<Item = (T, u32)> {
    let mut counts = FxHashMap::<N, u32>::default();
    named.map(move |(value, name)| {
        let count = counts.entry(name).or_default();
        (value, std::mem::replace(count, *count + 1))
    })
}

/// How many namesakes come before each of a body's own symbols.
#[salsa::tracked]
fn local_ranks(db: &dyn Db, body: Item) -> FxHashMap<SymbolId, u32> {
    let hir = hir(db, body);
    // Those that are items have taken the first ranks.
    let (items, locals): (Vec<_>, Vec<_>) = hir.decls().partition(|(_, it)| it.item.is_some());
    let decls = items.into_iter().chain(locals);
    with_ranks(decls.map(|(id, decl)| (hir.symbol(body, id), (decl.kind, decl.name)))).collect()
}

/// In a sketch, a function without a name is no step of a key. So this counts the earlier namesakes of each symbol
/// through all such functions. It is empty for a file that has none.
#[salsa::tracked]
fn ranks_in_sketch(db: &dyn Db, unit: Unit) -> FxHashMap<SymbolId, u32> {
    let (top, mut symbols) = (outline(db, unit), Vec::new());
    if nameless_functions(db, top).next().is_some() {
        list_through_functions(db, top, &mut symbols);
    }
    with_ranks(symbols.into_iter().map(|it| (it, (it.kind(db), it.name(db))))).collect()
}

/// Each with the number of the declarations of `owner` that come before it.
fn nameless_functions(db: &dyn Db, owner: Item) -> impl Iterator<Item = (Item, u32)> {
    let planned =
        hir(db, owner).bodies().iter().filter_map(|it| Some((it.item, it.planned_after?)));
    planned.filter(move |(it, _)| it.kind(db).is_none() && it.container(db).is_none())
}

fn list_through_functions(db: &dyn Db, owner: Item, symbols: &mut Vec<SymbolId>) {
    let (hir, mut functions) = (hir(db, owner), nameless_functions(db, owner).peekable());
    for (passed, decl) in (0..).zip(hir.decls().map(Some).chain([None])) {
        while let Some((function, _)) = functions.next_if(|&(_, before)| before == passed) {
            with_stack(|| list_through_functions(db, function, symbols));
        }
        let unowned = decl.filter(|(_, it)| it.item.is_none_or(|it| it.container(db).is_none()));
        symbols.extend(unowned.map(|(id, _)| hir.symbol(owner, id)));
    }
}

unit_query! {
    /// How many namesakes come before each of the outermost items of `unit`, in its fragments too. So a key
    /// does not depend on which text is shared.
    fn ranks_in_unit(db: &dyn Db, unit: Unit) -> FxHashMap<Item, u32> {
        let macros = preprocessor_of(db, unit).map_or(Vec::new(), |it| it.macros(db, unit));
        let macros: Vec<_> = macros.into_iter().filter_map(SymbolId::item).collect();
        let known: FxHashSet<_> = macros.iter().copied().collect();
        let declared = decls_with_fragments(db, unit).into_iter();
        let declared = declared.filter_map(|it| hir(db, it.owner)[it.id].item);
        let outermost = declared.filter(|it| it.container(db).is_none() && !known.contains(it));
        let named = |item: Item| (item, item.symbol(db).map(|it| (it.kind(db), it.name(db))));
        let mut ranks = FxHashMap::default();
        for (item, rank) in with_ranks(macros.iter().copied().chain(outermost).map(named)) {
            ranks.entry(item).or_insert(rank);
        }
        ranks
    }
}
