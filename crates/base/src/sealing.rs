//! Databases that are filled once and never edited.
//!
//! salsa records nothing of what a query has read if none of that can change.

use std::sync::atomic::Ordering;

use salsa::{Durability, Setter};

use crate::{Db, Project};

/// Has `fill` add files to an empty database, which is final from then on: any edit panics.
pub fn seal<D: Db, T>(db: &mut D, fill: impl FnOnce(&mut D) -> T) -> T {
    db.untracked().is_sealed.store(true, Ordering::Relaxed);
    let result = fill(db);
    let project = Project::get(db);
    macro_rules! keep_for_good {
        ($($setter:ident),*) => {$(
            let value = project.$setter(db).to(Default::default());
            project.$setter(db).with_durability(Durability::NEVER_CHANGE).to(value);
        )*};
    }
    keep_for_good!(set_entries, set_settings, set_repeated_settings, set_build);
    keep_for_good!(set_encoding, set_disk_revision, set_patched);
    result
}

/// The durability for a new input that would have the `usual` one if it could be edited.
pub fn durability(db: &dyn Db, usual: Durability) -> Durability {
    if db.untracked().is_sealed() { Durability::NEVER_CHANGE } else { usual }
}
