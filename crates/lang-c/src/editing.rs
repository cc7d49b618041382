//! C's say in renaming.

use scopewell_frontend::{EditorRules, hir::Unit, syntax::TextSize, types::Db};

use crate::{
    C,
    preprocess::{Spot, source},
};

impl EditorRules for C {
    fn is_no_reference(&self, db: &dyn Db, file: Unit, offset: TextSize) -> bool {
        source(db, file).is_directives_own(Spot::at(db, file, offset).0.word)
    }
}
