//! Where a reader wants to go from a name.

use rustc_hash::FxHashSet;
use scopewell_frontend::syntax::TextSize;

use super::{Mention, description::type_at};
use crate::{
    Category, File, Location, Modifiers, Name, NodeKind, Symbol, Type, Use, Wildcard,
    distinct::distinct,
};

impl<'db> Mention<'db> {
    /// Its [`symbols`](Self::symbols), except that the name of a type in the creation of an object leads to
    /// the constructor, if one is written, that an alias leads to what it stands for, and that a call which is not resolved leads to all it could reach.
    pub fn targets(&self) -> Vec<Symbol<'db>> {
        let unresolved = self.name_use.filter(|_| self.symbols.is_empty());
        let meant = || Vec::from_iter(self.symbols.iter().map(|&it| it.aliased().unwrap_or(it)));
        self.constructor_use().or(unresolved).map_or_else(meant, candidates)
    }

    /// The declared types of what it means, or of what a function gives. Of a pointer or an array, it is
    /// that of the elements.
    pub fn types(&self) -> Vec<Symbol<'db>> {
        let at_use = self.name_use.and_then(type_at);
        let of = |symbol: &Symbol<'db>| match at_use.as_ref().or(symbol.ty()) {
            Some(ty) => declarations_of(ty, *symbol),
            None if symbol.kind().category() == Category::Type => vec![*symbol],
            None => Vec::new(),
        };
        distinct(self.symbols.iter().flat_map(of))
    }

    /// The [implementations](Symbol::implementations) of what it means. Where it uses a function that has
    /// code, that function is one of them.
    pub fn implementations(&self) -> Vec<Symbol<'db>> {
        let may_run = |it: &Symbol<'_>| {
            self.name_use.is_some()
                && it.kind().category() == Category::Function
                && !it.modifiers().intersects(Modifiers::ABSTRACT | Modifiers::FORWARD)
        };
        let named = self.symbols.iter().copied();
        distinct(named.clone().filter(may_run).chain(named.flat_map(Symbol::implementations)))
    }

    pub(super) fn constructor_use(&self) -> Option<Use<'db>> {
        let (&[class], Some(_)) = (&self.symbols[..], self.name_use) else { return None };
        let node = self.location.file().node_at(self.location.range().start)?;
        let NodeKind::New { constructor: Some(name), .. } = node.kind() else { return None };
        let is_declared = |it: &Symbol<'_>| {
            it.scope().owner() == Some(class)
                && it.as_written().location().is_some()
                && !it.modifiers().contains(Modifiers::IMPLICIT)
        };
        candidates(name).first().is_some_and(is_declared).then_some(name)
    }
}

fn candidates(name: Use<'_>) -> Vec<Symbol<'_>> {
    match name.resolution().candidates() {
        [] => name.overloads(),
        known => known.to_vec(),
    }
}

/// `ty` is written where `user` is declared.
fn declarations_of<'db>(ty: &Type, user: Symbol<'db>) -> Vec<Symbol<'db>> {
    if let Some(alias) = ty.alias() {
        return Vec::from_iter(user.scope().resolve(Name::ty(alias.as_str())).symbol());
    }
    match ty {
        Type::Named(named) => vec![Symbol { id: named.symbol.bare(), ..user }],
        Type::Function(signature) => declarations_of(&signature.result, user),
        Type::Captured(Wildcard::Extends(bound)) => declarations_of(bound, user),
        Type::Intersection(parts) => {
            parts.iter().flat_map(|it| declarations_of(it, user)).collect()
        }
        _ => ty.element().map(|it| declarations_of(it, user)).unwrap_or_default(),
    }
}

impl<'db> Symbol<'db> {
    /// What the project has that implements it: the types below a type, the methods that override a method,
    /// and the definitions of what is only announced.
    pub fn implementations(self) -> Vec<Self> {
        let (mut found, mut seen) = (self.overridden_by(), FxHashSet::from_iter([self]));
        let mut pending =
            Vec::from_iter((self.kind().category() == Category::Type).then_some(self));
        while let Some(next) = pending.pop() {
            let heirs = next.subtypes().into_iter().filter(|&it| seen.insert(it));
            pending.extend(heirs.inspect(|&it| found.push(it)));
        }
        let is_announcement = |it: &Self| it.modifiers().contains(Modifiers::FORWARD);
        if is_announcement(&self) {
            found.extend(self.declarations().into_iter().filter(|it| !is_announcement(it)));
        }
        found
    }

    /// Itself, and the methods that it overrides or that override it. A call of any may run its code, or
    /// run in its place.
    pub fn with_overriding(self) -> Vec<Self> {
        match self.kind().category() {
            Category::Function => [vec![self], self.overrides(), self.overridden_by()].concat(),
            _ => vec![self],
        }
    }
}

impl<'db> File<'db> {
    /// The file that a directive at `offset` includes, and where the directive names it.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let header = db.add_file("a.h", "int n;")?;
    /// let id = db.add_file("a.c", "#include \"a.h\"\n")?;
    /// let (included, name) = db.file(id).included_at(12).unwrap();
    /// assert_eq!((included.id(), name.text()), (header, "\"a.h\""));
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn included_at(self, offset: usize) -> Option<(Self, Location<'db>)> {
        let (db, unit, offset) = (self.db, self.unit_at(offset), TextSize::try_from(offset).ok()?);
        let (id, name) = self.front_end().presentation().included_at(db, unit, self.id, offset)?;
        Some((Self { id, ..self }, Location::of_span(db, self.id, name)))
    }
}
