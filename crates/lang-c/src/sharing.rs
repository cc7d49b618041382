//! Headers, once. A stretch of a header that holds whole declarations is a *fragment*: it is expanded,
//! parsed, lowered and checked once for all the units in which it means the same.
//!
//! A fragment starts where a header does, or after an `#include`, and ends at the first such place that
//! lies between two declarations. It fits a unit if the directives have let the same words through, and if
//! all that those words read is the same there. Whatever cannot be shared stays in the unit's own outline.

mod fragment;
mod own_names;
mod probe;
mod reads;
mod repeats;
mod sharer;
pub(crate) mod tags;

pub(crate) use self::{fragment::Fragment, sharer::Sharer};
