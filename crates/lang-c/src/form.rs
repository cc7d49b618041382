//! What lowering says of a written type or a definition that no shared form of the HIR can.

use scopewell_frontend::hir::TypeTag;

// The tags of C's own written types. Each has one part, but for the first.

/// Stands where a declarator meets the limit on its layers. It is a part of no other type.
pub(crate) const TOO_DEEP: TypeTag = TypeTag::new("too-deep");
/// `typeof(type)`
pub(crate) const TYPEOF: TypeTag = TypeTag::new("typeof");
/// `typeof_unqual(…)`
pub(crate) const UNQUALIFIED: TypeTag = TypeTag::new("typeof_unqual");
/// `_Atomic(type)`
pub(crate) const ATOMIC: TypeTag = TypeTag::new("_Atomic");
/// `_Complex` with a part that is none of the three standard floating types.
pub(crate) const COMPLEX: TypeTag = TypeTag::new("_Complex");

// The forms that are facts about a type or a definition.

/// The `int` that stands where no type is written.
pub(crate) const IMPLICIT_INT: TypeTag = TypeTag::new("implicit-int");
/// An array whose length is `*`, or needs a parameter and is lowered in the function's body.
pub(crate) const VARIABLE_LENGTH: TypeTag = TypeTag::new("variable-length");
/// An array, a list of parameters or a list of members that is not known in full.
pub(crate) const UNSURE: TypeTag = TypeTag::new("unsure");
