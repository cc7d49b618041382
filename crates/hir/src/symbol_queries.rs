//! From a symbol's id to its declaration.

use crate::{
    Db, Decl, DeclId, Hir, Item, Local, Modifiers, Name, SymbolId, SymbolKind, hir,
    symbol_id::Identity,
};

impl SymbolId {
    /// Where the symbol is declared, unless an edit has removed it.
    pub fn locate(self, db: &dyn Db) -> Option<Local<DeclId>> {
        let owner = self.home(db);
        Some(Local { owner, id: self.id_in(hir(db, owner))? })
    }

    /// The declaration, unless an edit has removed it.
    pub fn decl(self, db: &dyn Db) -> Option<&Decl> {
        let hir = hir(db, self.home(db));
        Some(&hir[self.id_in(hir)?])
    }

    fn id_in(self, home: &Hir) -> Option<DeclId> {
        match self.identity {
            Identity::Item(item) => home.decl_of(item),
            Identity::Local(local) => home.contains_decl(local.id).then_some(local.id),
        }
    }

    /// The symbol's name. For an item this depends on no query.
    pub fn name(self, db: &dyn Db) -> Name {
        self.declares(db).map(|(_, name)| name).unwrap_or_default()
    }

    /// The symbol's kind. For an item this depends on no query.
    pub fn kind(self, db: &dyn Db) -> SymbolKind {
        self.declares(db).map_or(SymbolKind::VARIABLE, |(kind, _)| kind)
    }

    /// Like [`kind`](Self::kind), for one who holds an owner's HIR. It asks nothing about that one's locals.
    pub fn kind_from(self, db: &dyn Db, (owner, hir): (Item, &Hir)) -> SymbolKind {
        self.local_of(owner).map_or_else(|| self.kind(db), |local| hir[local].kind)
    }

    /// The symbol's name after those of the symbols that it is a member of, with dots between. In an
    /// [`external_unit`](crate::external_unit) it starts with that unit's name.
    pub fn qualified_name(self, db: &dyn Db) -> String {
        let Some(item) = self.item() else { return self.name(db).to_string() };
        let path = std::iter::successors(Some(item), |it| it.key(db).container);
        let mut names: Vec<_> =
            path.filter_map(|it| Some(it.key(db).declares?.1.to_string())).collect();
        let unit = item.unit(db);
        if let (Some(top), Some(_)) = (names.last_mut(), unit.external(db)) {
            *top = unit.file(db).path(db).to_string_lossy().into_owned();
        }
        let qualifier = hir(db, self.home(db)).qualifier.to_string();
        // What a language puts around a file is in no folder of the project.
        let is_around = || {
            names.len() == 1
                && unit.external(db).is_none()
                && self.decl(db).is_some_and(|it| it.modifiers.contains(Modifiers::BUILT_IN))
        };
        if !qualifier.is_empty() && !is_around() {
            names.push(qualifier);
        }
        names.reverse();
        names.join(".")
    }

    fn declares(self, db: &dyn Db) -> Option<(SymbolKind, Name)> {
        match self.identity {
            Identity::Item(item) => item.key(db).declares,
            Identity::Local(_) => self.decl(db).map(|decl| (decl.kind, decl.name)),
        }
    }
}
