//! What a call calls.

use scopewell_frontend::types::callee_type;

use crate::{Node, Signature, identity::stamped_type};

impl<'db> Node<'db> {
    /// For a call or the creation of an object, the signature of what it calls, with each type parameter
    /// replaced by what it stands for there. A variadic parameter is as it is declared.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let text = "class A { <T> T same(T it) { return it; } A copy = same(this); }";
    /// let id = db.add_file("A.java", text)?;
    /// let call = db.file(id).node_at(text.rfind('(').unwrap()).unwrap();
    /// assert_eq!(call.signature().unwrap().parameters[0].to_string(), "A");
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn signature(self) -> Option<&'db Signature> {
        stamped_type(self.db, self.unit(), callee_type(self.db, self.id)?).signature()
    }
}
