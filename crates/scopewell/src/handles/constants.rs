//! The values of expressions and symbols.

use scopewell_frontend::types::{constant_of, symbol_constant};

use crate::{Constant, Node, Symbol};

impl<'db> Node<'db> {
    /// Its value, if its language counts it as a constant expression and the value can be known.
    ///
    /// That is the value of the expression's own type, before any [`conversion`](Self::conversion).
    ///
    /// ```
    /// use scopewell::{Constant, Database};
    ///
    /// let mut db = Database::new();
    /// let text = "program open write 6 * 7; close";
    /// let id = db.add_file("a.yar", text)?;
    /// let product = db.file(id).node_at(text.find('*').unwrap()).unwrap();
    /// assert_eq!(product.constant(), Some(&Constant::Integer(42)));
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn constant(self) -> Option<&'db Constant> {
        constant_of(self.db, self.id)
    }
}

impl<'db> Symbol<'db> {
    /// Its value, if its language counts it as a constant and the value can be known. That is the value
    /// of its initializer, converted to its own type.
    pub fn constant(self) -> Option<&'db Constant> {
        symbol_constant(self.db, self.id)
    }
}
