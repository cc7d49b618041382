//! The rules about written types, and about the expressions that name one (JLS 4, 5 and 15).

pub(super) mod arrays;
pub(super) mod casts;
pub(super) mod dimensions;
pub(super) mod instantiation;
pub(super) mod parameters;
pub(super) mod well_formed;
