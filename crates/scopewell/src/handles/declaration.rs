//! What is written on a symbol's declaration, besides its annotations and its supertypes.

use scopewell_frontend::types::{
    bit_width_of, declaration_span, deprecation_of, documentation_of, is_deprecated, thrown_by,
    underlying_type_of,
};

use crate::{
    Deprecation, Location, Symbol, SymbolId, Syntax, Type,
    identity::{stamped_type, stamped_types},
    queries::linkage::declarations_in_unit,
};

impl<'db> Symbol<'db> {
    /// Where all of its declaration is written: from its first annotation or modifier to the end of its
    /// body, without the comment above. Variables that share a declaration share this too.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let id = db.add_file("a.c", "/* The limit. */ static const int most = 9;")?;
    /// let most = db.file(id).symbols().next().unwrap();
    /// assert_eq!(most.declaration_location().unwrap().text(), "static const int most = 9;");
    /// assert_eq!(most.documentation(), Some("The limit."));
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn declaration_location(self) -> Option<Location<'db>> {
        Some(Location::of_span(self.db, self.file().id, declaration_span(self.db, self.id)?))
    }

    /// The node of the syntax tree that is its declaration. In a language with a preprocessor, that is a
    /// node of the tree after preprocessing, unless the symbol is a macro.
    pub fn syntax(self) -> Option<Syntax<'db>> {
        Syntax::of_declaration(self)
    }

    /// The text of the comment that documents it, without the comment's delimiters and margin. If this
    /// declaration has none, it is that of the first other one in its unit that has.
    pub fn documentation(self) -> Option<&'db str> {
        self.own_declaration_first().find_map(|it| documentation_of(self.db, it).as_deref())
    }

    /// Whether it should no longer be used, as any of its declarations in its unit may say. A member
    /// of a deprecated type is not deprecated by that.
    pub fn is_deprecated(self) -> bool {
        self.own_declaration_first().any(|it| *is_deprecated(self.db, it))
    }

    /// What is said of it, if it [is deprecated](Self::is_deprecated).
    pub fn deprecation(self) -> Option<&'db Deprecation> {
        self.own_declaration_first().find_map(|it| deprecation_of(self.db, it).as_ref())
    }

    /// The types that a function is declared to throw, in order.
    pub fn throws(self) -> Vec<&'db Type> {
        stamped_types(self.db, self.unit(), thrown_by(self.db, self.id))
    }

    /// Whether it is a field that is declared with a width in bits.
    pub fn is_bit_field(self) -> bool {
        bit_width_of(self.db, self.id).is_some()
    }

    /// The width of a bit-field, if the value of that expression is known.
    pub fn bit_width(self) -> Option<u64> {
        bit_width_of(self.db, self.id).flatten()
    }

    /// The type that is written for an enumeration's values, as in `enum suit : char`. For one with no
    /// name, ask the typedef name or the variable that is declared with it.
    pub fn underlying_type(self) -> Option<&'db Type> {
        let written =
            self.own_declaration_first().find_map(|it| underlying_type_of(self.db, it).as_ref());
        written.map(|ty| stamped_type(self.db, self.unit(), ty))
    }

    fn own_declaration_first(self) -> impl Iterator<Item = SymbolId> {
        let others =
            std::iter::once_with(move || declarations_in_unit(self.db, self.placed())).flatten();
        [self.id].into_iter().chain(others.filter(move |&it| it != self.id))
    }
}
