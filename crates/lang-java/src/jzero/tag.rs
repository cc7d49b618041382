//! The tags of Jzero's own nodes.

use scopewell_frontend::hir::Primitive;

use super::built_ins::{BOOL, DOUBLE, INT, STRING};

pub(super) const NULL: &str = "null";
/// Its use is the class, and its children are the arguments.
pub(super) const NEW: &str = "new";
/// Its use is the class of the elements, and its child is the length.
pub(super) const NEW_OBJECTS: &str = "new-array";
/// Each with the type of the elements. Their child is the length.
pub(super) static NEW_PRIMITIVES: [(&str, &Primitive); 4] = [
    ("new-int-array", &INT),
    ("new-double-array", &DOUBLE),
    ("new-bool-array", &BOOL),
    ("new-string-array", &STRING),
];
pub(super) const ADD_TO: &str = "+=";
pub(super) const SUBTRACT_FROM: &str = "-=";
pub(super) const LABELLED_BREAK: &str = "break";
