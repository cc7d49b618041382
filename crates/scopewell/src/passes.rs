//! The passes that come with the library. They run on every language, and use nothing that a
//! user's pass cannot.

mod call_graph;
mod calls;
mod deprecated;
mod lint;
mod lints;
mod uninitialized;
mod unreachable;
mod warnings;

pub use self::{
    call_graph::CallGraph,
    deprecated::Deprecated,
    lint::Lint,
    lints::{Shadowed, Unused},
    uninitialized::Uninitialized,
    unreachable::Unreachable,
    warnings::Warnings,
};
