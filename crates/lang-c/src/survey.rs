//! What the text of a project's files shows before any of it is preprocessed.
//!
//! A question across units starts here, to learn which units are worth preprocessing. Every branch of
//! every conditional counts, so an answer may name too many files, but it leaves none out.

mod computed;
mod directives;
mod graph;
mod pieces;
mod places;
mod producers;
mod spellings;
mod text;

pub(crate) use self::{
    directives::includes,
    graph::{Depth, Graph, graph},
    producers::{macros_making, reworking_macros},
    spellings::{
        files_defining_with, files_joining_arguments, files_spelling, files_that_may_paste,
    },
};
