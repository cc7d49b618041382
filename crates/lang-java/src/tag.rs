//! The tags of the constructs that only Java has. Each says what the children of its nodes are.

use scopewell_frontend::hir::{Evaluation::*, Tag};

/// `null`
pub const NULL: Tag = Tag::new("null", InOrder);
/// `this`. Its child is the type before the dot, if there is one.
pub const THIS: Tag = Tag::new("this", InOrder);
/// `super`. Its child is the type before the dot, if there is one.
pub const SUPER: Tag = Tag::new("super", InOrder);
/// `Type.class`. Its child is the type.
pub const CLASS: Tag = Tag::new("class", InOrder);
/// A type among expressions that is no plain name, as in `int[].class`.
pub const TYPE: Tag = Tag::new("type", InOrder);
/// `this(…)`. Its children are the arguments, and its use is the constructor.
pub const THIS_CALL: Tag = Tag::new("this-call", InOrder);
/// `super(…)`. Its children are the arguments, and its use is the constructor.
pub const SUPER_CALL: Tag = Tag::new("super-call", InOrder);
/// `outer.super(…)`. It is like a [`SUPER_CALL`], with the outer instance for a first child.
pub const OUTER_SUPER_CALL: Tag = Tag::new("outer-super-call", InOrder);
/// `receiver::name`. Its child is the receiver, and its use is the method.
pub const METHOD_REFERENCE: Tag = Tag::new("method-reference", InOrder);
/// `instanceof`. Its children are the tested value and any [`PATTERN`].
pub const INSTANCEOF: Tag = Tag::new("instanceof", InOrder);
/// A pattern. Its child is the variable, or its children are the patterns of a record's components.
/// Its type is that of the value which it is matched against.
pub const PATTERN: Tag = Tag::new("pattern", Binding);
/// The `_` that stands for a local, a lambda's parameter or a pattern's variable. Its child is any initializer.
pub const UNNAMED: Tag = Tag::new("unnamed", InOrder);
/// `synchronized`. Its children are the lock and the block.
pub const SYNCHRONIZED: Tag = Tag::new("synchronized", InOrder);
/// An annotation. Its children are the values, and its uses are its own name and the elements'.
pub const ANNOTATION: Tag = Tag::new("annotation", AtCompileTime);
/// What stands for the code of a method that has none.
pub const ABSTRACT: Tag = Tag::new("abstract", InOrder);
/// `requires`. Its use is the module.
pub const REQUIRES: Tag = Tag::new("requires", AtCompileTime);
/// `requires transitive`. Its use is the module.
pub const REQUIRES_TRANSITIVE: Tag = Tag::new("requires-transitive", AtCompileTime);
/// `exports`. Its uses are the package, and then the modules after `to`.
pub const EXPORTS: Tag = Tag::new("exports", AtCompileTime);
/// `opens`. Its uses are the package, and then the modules after `to`.
pub const OPENS: Tag = Tag::new("opens", AtCompileTime);
/// `uses`. Its use is the service.
pub const USES: Tag = Tag::new("uses", AtCompileTime);
/// `provides`. Its uses are the service, and then the classes after `with`.
pub const PROVIDES: Tag = Tag::new("provides", AtCompileTime);
