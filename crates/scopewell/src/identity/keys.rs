//! Names for symbols that can be stored.

use std::{fmt::Write, iter::successors};

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{Item, Name, SymbolId, Unit, external_unit, hir, outline, owners_in};

use super::namesakes::{Declared, Mark, Standing};
use crate::{Body, Database, Symbol, database::Db};

impl Symbol<'_> {
    /// A text that names it in any database with the same files under the same paths, and that
    /// [`Database::symbol_by_key`] takes.
    ///
    /// It has the kind and name of the symbol and of each one around it, and the parameter types of
    /// those that can be overloaded. Namesakes that nothing else tells apart are counted. Once any of
    /// that changes, the key names nothing.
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
        let db = self.db;
        let outward =
            successors(Declared::Symbol(self.id).standing(db), |it| it.parent.standing(db));
        let mut steps: Vec<_> = outward.map(step).collect();
        steps.reverse();
        self.key_of(&steps)
    }

    /// The other form that a stored key may have. Each step tells only how many namesakes come first.
    fn ranked_key(self) -> String {
        let (db, home) = (self.db, self.id.home(self.db));
        let outward = |it: &Item| it.container(db).or(it.home(db));
        let items = successors(Some(self.id.item().unwrap_or(home)), outward)
            .filter(|it| it.home(db).is_some());
        let mut steps: Vec<_> =
            items.map(|it| ranked_step(db, it.symbol(db), it.rank(db))).collect();
        steps.reverse();
        if self.id.item().is_none() {
            steps.push(ranked_step(db, Some(self.id), local_ranks(db, home)[&self.id]));
        }
        self.key_of(&steps)
    }

    fn key_of(self, steps: &[String]) -> String {
        format!("{}#{}", unit_key(self.db, self.file().id), steps.join("/"))
    }
}

impl Database {
    /// The symbol that has this [`key`](Symbol::key) now.
    pub fn symbol_by_key(&self, key: &str) -> Option<Symbol<'_>> {
        let unit = key.match_indices('#').find_map(|(end, _)| self.unit_by_key(&key[..end]))?;
        let bodies = owners_in(self, outline(self, unit)).iter().map(|&id| Body { db: self, id });
        let last_step = key.rsplit('/').next()?;
        let mut named = bodies.flat_map(Body::symbols).filter(|it| last_step.contains(it.name()));
        named.find(|it| it.key() == key || it.ranked_key() == key)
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

/// A bare name would be read as a [ranked](ranked_step) one, and so mean whichever namesake comes
/// first. It is kept for what has no namesakes in a valid program.
fn step(standing: &Standing) -> String {
    let name = standing.declares.map_or("body".to_owned(), |(kind, name)| format!("{kind} {name}"));
    let turn = match standing.twins.len() {
        1 => standing.allows_twins.then(|| "only".to_owned()),
        twins => Some(format!("{} of {twins}", standing.rank + 1)),
    };
    let turn = turn.map(|turn| format!("[{turn}]")).unwrap_or_default();
    match &standing.mark {
        Mark::None => format!("{name}{turn}"),
        Mark::Signature(signature) => format!("{name}{signature}{turn}"),
        Mark::Forward => format!("forward {name}{turn}"),
    }
}

fn ranked_step(db: &dyn Db, symbol: Option<SymbolId>, rank: u32) -> String {
    let mut step =
        symbol.map_or("body".to_owned(), |it| format!("{} {}", it.kind(db), it.name(db)));
    if rank > 0 {
        _ = write!(step, "~{rank}");
    }
    step
}

/// How many namesakes come before each of a body's own symbols.
#[salsa::tracked]
fn local_ranks(db: &dyn Db, body: Item) -> FxHashMap<SymbolId, u32> {
    let (hir, mut counts) = (hir(db, body), FxHashMap::default());
    // Those that are items have taken the first ranks.
    let (items, locals): (Vec<_>, Vec<_>) = hir.decls().partition(|(_, it)| it.item.is_some());
    let ranked = items.into_iter().chain(locals).map(|(id, decl)| {
        let count: &mut u32 = counts.entry((decl.kind, decl.name)).or_default();
        (hir.symbol(body, id), std::mem::replace(count, *count + 1))
    });
    ranked.collect()
}
