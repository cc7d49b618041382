//! Fixtures for testing languages and passes, and the checks that must hold for every language.
//!
//! It uses only the public library, so it works for any front end.

mod answers;
mod fixture;
pub mod invariants;
mod marks;
pub mod notation;
mod project;
mod samples;
mod skipping;

pub use crate::{
    fixture::{Fixture, FrontEnds},
    project::{Project, Setup},
    samples::{Sample, samples},
    skipping::or_skip,
};
