//! The codes of the errors that only Java has.

use scopewell_frontend::hir::Code;

/// `missing-return`
pub const MISSING_RETURN: Code = Code::new("missing-return");

/// `reassigned`
pub const REASSIGNED: Code = Code::new("reassigned");

/// `not-effectively-final`
pub const NOT_EFFECTIVELY_FINAL: Code = Code::new("not-effectively-final");

/// `unhandled-exception`
pub const UNHANDLED_EXCEPTION: Code = Code::new("unhandled-exception");

/// `modifier`
pub const MODIFIER: Code = Code::new("modifier");

/// `override`
pub const OVERRIDE: Code = Code::new("override");

/// `unimplemented`
pub const UNIMPLEMENTED: Code = Code::new("unimplemented");

/// `name-clash`
pub const NAME_CLASH: Code = Code::new("name-clash");

/// `inheritance`
pub const INHERITANCE: Code = Code::new("inheritance");

/// `constructor`
pub const CONSTRUCTOR: Code = Code::new("constructor");

/// `static-context`
pub const STATIC_CONTEXT: Code = Code::new("static-context");

/// `inaccessible`
pub const INACCESSIBLE: Code = Code::new("inaccessible");

/// `forward-reference`
pub const FORWARD_REFERENCE: Code = Code::new("forward-reference");

/// `declaration`
pub const DECLARATION: Code = Code::new("declaration");

/// `file-name`
pub const FILE_NAME: Code = Code::new("file-name");

/// `invalid-type`
pub const INVALID_TYPE: Code = Code::new("invalid-type");

/// `cast`
pub const CAST: Code = Code::new("cast");

/// `instantiation`
pub const INSTANTIATION: Code = Code::new("instantiation");

/// `not-exhaustive`
pub const NOT_EXHAUSTIVE: Code = Code::new("not-exhaustive");

/// `case-label`
pub const CASE_LABEL: Code = Code::new("case-label");

/// `annotation`
pub const ANNOTATION: Code = Code::new("annotation");
