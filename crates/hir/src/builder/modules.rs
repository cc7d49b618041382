//! Modules that are files or folders, and aliases.

use scopewell_syntax::{TextRange, TextSize};

use super::{Builder, Ident};
use crate::{
    Alias, Category, Db, DeclId, LanguageId, Modifiers, Name, ScopeKind, SymbolKind, Unit, UseId,
    external_unit,
};

/// The sort of the external units that the engine lowers by itself.
pub(crate) const FOLDER: u8 = u8::MAX;

/// The unit that declares the module `name`, which has no file and only holds other modules.
pub fn folder_module(db: &dyn Db, language: LanguageId, name: Name) -> Unit {
    external_unit(db, language, FOLDER, name)
}

impl Builder<'_> {
    /// Declares the module with the dotted `name` that a whole file is, and lowers `content` as its members, in a
    /// scope of this `kind`. Only built-ins may be declared before.
    pub fn file_module<T>(
        &mut self,
        name: &str,
        kind: ScopeKind,
        content: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let (folder, own) = name.rsplit_once('.').unwrap_or(("", name));
        self.qualify(folder);
        let start = TextRange::empty(TextSize::new(0));
        let module = self.declare(SymbolKind::FILE_MODULE, Ident::new(own, start), None);
        self.modify(module, Modifiers::IMPLICIT);
        self.owned_scope(Some(module), kind, TextRange::up_to(self.end), content)
    }

    pub(crate) fn folder_module(&mut self, name: &str) {
        let own = name.rsplit('.').next().unwrap_or(name);
        let module = self.declare_built_in(SymbolKind::FILE_MODULE, own, None);
        self.owned_scope(Some(module), ScopeKind::MODULE, TextRange::default(), |_| {});
    }

    /// Makes `decl` another name for what `target` means.
    ///
    /// If one word is both, as in an import that keeps the name, the uses that find the alias mean its target.
    /// Otherwise they mean the alias, through which members, calls and definitions still reach the target.
    ///
    /// # Panics
    ///
    /// Unless the kind of `decl` is of [`Category::Alias`].
    pub fn alias(&mut self, decl: DeclId, target: UseId) {
        assert_eq!(self.hir[decl].kind.category(), Category::Alias, "an alias needs such a kind");
        // A lookup can then tell that any other local is no alias, without asking for its HIR.
        self.item_of(decl);
        let is_one_word = self.map.decls[decl].is_some_and(|it| it.name == self.map.uses[target]);
        self.hir.rare_mut().aliases.push(Alias { decl, target, is_one_word });
    }
}
