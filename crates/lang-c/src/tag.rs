//! The tags of the constructs that only C has. Each says what the children of its nodes are.

use scopewell_frontend::hir::{Evaluation::*, Tag};

/// A literal whose value is not kept, such as `__LINE__` or `2.0i`.
pub const CONSTANT: Tag = Tag::new("constant", InOrder);
/// `nullptr`
pub const NULL_POINTER: Tag = Tag::new("nullptr", InOrder);
/// `(type){ … }`. Its child is the list.
pub const COMPOUND_LITERAL: Tag = Tag::new("compound-literal", InOrder);
/// A value in a list, after its designators. Its children are those, and then the value.
pub const DESIGNATED: Tag = Tag::new("designated", InOrder);
/// `.member` as a designator. Its use is the member.
pub const MEMBER_DESIGNATOR: Tag = Tag::new("member-designator", InOrder);
/// `[index]` as a designator. Its children are the index, or the two ends of a range.
pub const INDEX_DESIGNATOR: Tag = Tag::new("index-designator", InOrder);
/// `sizeof`. Its child is the operand, unless that is a type. So it is for the next three.
pub const SIZEOF: Tag = Tag::new("sizeof", Never);
/// `_Alignof`
pub const ALIGNOF: Tag = Tag::new("alignof", Never);
/// `__alignof__`, which on some targets gives more than a member of the type is aligned to.
pub const PREFERRED_ALIGNOF: Tag = Tag::new("__alignof__", Never);
/// `_Countof`
pub const COUNTOF: Tag = Tag::new("countof", Never);
/// `sizeof` of an array type whose sizes may be variable. Its children are those sizes.
pub const SIZEOF_ARRAY: Tag = Tag::new("sizeof-array", InOrder);
/// The statement before a declaration in which the sizes of its arrays are worked out, where they may be
/// variable. Those of parameters come first in their function. Its children are the sizes.
pub const ARRAY_SIZES: Tag = Tag::new("array-sizes", InOrder);
/// `offsetof`. Its children are the designators.
pub const OFFSETOF: Tag = Tag::new("offsetof", InOrder);
/// `_Generic`. Its children are the controlling expression, and then each association's.
pub const GENERIC: Tag = Tag::new("generic-selection", OneOfRest);
/// `_Static_assert`. Its children are the condition and any message.
pub const STATIC_ASSERTION: Tag = Tag::new("static-assertion", AtCompileTime);
/// `({ … })`. Its child is the block.
pub const STATEMENT_EXPRESSION: Tag = Tag::new("statement-expression", InOrder);
/// `^{ … }`. It has no children, since its parameters and its code are a body of their own.
pub const BLOCK_LITERAL: Tag = Tag::new("block-literal", InOrder);
/// `&&label`. Its use is the label.
pub const LABEL_ADDRESS: Tag = Tag::new("label-address", InOrder);
/// The `1 ... 3` of a `case`. Its children are the two ends.
pub const CASE_RANGE: Tag = Tag::new("case-range", AtCompileTime);
/// `__real__`. Its child is the operand.
pub const REAL_PART: Tag = Tag::new("real-part", InOrder);
/// `__imag__`. Its child is the operand.
pub const IMAGINARY_PART: Tag = Tag::new("imaginary-part", InOrder);
/// `asm`. Its children are the operands, and its uses are the labels of an `asm goto`.
pub const ASM: Tag = Tag::new("asm", MayJump);
/// `__builtin_va_arg`. Its child is the list of arguments.
pub const VA_ARG: Tag = Tag::new("__builtin_va_arg", InOrder);
/// `__builtin_choose_expr`. Its children are the constant and the two choices.
pub const CHOOSE: Tag = Tag::new("__builtin_choose_expr", ByConstant);
/// `__builtin_types_compatible_p`, which has only types.
pub const TYPES_COMPATIBLE: Tag = Tag::new("__builtin_types_compatible_p", Never);
/// Any other built-in that takes types. Its children are the operands that are none.
pub const BUILT_IN: Tag = Tag::new("built-in", InOrder);
