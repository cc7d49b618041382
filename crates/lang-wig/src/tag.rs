//! The tags of the constructs that only WIG has. Each says what the children of its nodes are.

use scopewell_frontend::hir::{Evaluation::*, Tag};

/// The value of an html constant. Its children are strings, with each gap's declaration between two.
pub const HTML: Tag = Tag::new("html", AtCompileTime);
/// `show`. Its children are its [`PLUG`]s and then its [`RECEIVE`]s, and its use is the page.
pub const SHOW: Tag = Tag::new("show", InOrder);
/// `exit`. Its children are its [`PLUG`]s, and its use is the page.
pub const EXIT: Tag = Tag::new("exit", Ending);
/// One entry of `plug`. Its child is the value, and its use is the gap.
pub const PLUG: Tag = Tag::new("plug", InOrder);
/// One entry of `receive`. Its child is the place, and its use is the input.
pub const RECEIVE: Tag = Tag::new("receive", InOrder);
/// A tuple. Its children are its fields' declarations, whose initializers are their values.
pub const TUPLE: Tag = Tag::new("tuple", InOrder);
/// `<<`. Its children are the two tuples.
pub const MERGE: Tag = Tag::new("merge", InOrder);
/// `\+`. Its child is the tuple, and its uses are the fields.
pub const KEEP: Tag = Tag::new("keep", InOrder);
/// `\-`. Its child is the tuple, and its uses are the fields.
pub const DISCARD: Tag = Tag::new("discard", InOrder);
