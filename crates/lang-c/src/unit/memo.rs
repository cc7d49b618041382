//! How long the answers about outlines are kept.

/// Declares a query whose answers are kept for the latest few units, and for all fragments, since those
/// are small and each unit needs hundreds of them.
macro_rules! outline_query {
    ($(#![salsa($no_eq:ident)])? $(#[$attribute:meta])* $visibility:vis fn $name:ident($db:ident, $unit:ident) -> $Answer:ty $work:block) => {
        $(#[$attribute])*
        $visibility fn $name(db: &dyn Db, unit: Unit) -> &$Answer {
            fn work($db: &dyn Db, $unit: Unit) -> $Answer $work

            if unit.fragment_of(db).is_some() {
                #[salsa::tracked($($no_eq)?)]
                fn $name(db: &dyn Db, fragment: Unit) -> $Answer {
                    work(db, fragment)
                }
                $name(db, unit)
            } else {
                scopewell_frontend::hir::body_query! {
                    #![keep(Latest)]
                    $(#![salsa($no_eq)])?
                    fn $name(db: &dyn Db, outline: scopewell_frontend::hir::Item) -> $Answer {
                        work(db, outline.unit(db))
                    }
                }
                $name(db, scopewell_frontend::hir::outline(db, unit))
            }
        }
    };
}

pub(super) use outline_query;
