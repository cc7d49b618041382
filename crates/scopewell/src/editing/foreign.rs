//! What may refer to a symbol from outside the database.

use scopewell_frontend::ForeignUse;

use crate::Symbol;

impl Symbol<'_> {
    /// The text by which files that are not analysed may refer to it, or would come to under `new_name`.
    /// Such are the sources of another language, and a build's resources. [`rename`](Self::rename)
    /// knows only the database's files, so whoever applies its edits searches the others for these.
    pub fn foreign_uses(self, new_name: &str) -> Vec<ForeignUse> {
        self.file().front_end().editor_rules().foreign_uses(self.db, self.id, new_name)
    }
}
