//! The library's tests, as one binary so that it is linked once.

mod api;
mod incremental;
mod invariants;
mod limits;
mod micro;
mod own_language;
mod yarrgh;
