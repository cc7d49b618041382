//! The codes of Java's errors. The manual's page about them is made from this text, and a test runs each
//! example. The codes that other languages have too come first, and are constants of [`Code`].
//!
//! ## `syntax`
//!
//! The text is not Java. Besides the grammar, this covers what one construct shows by itself: a
//! literal that is out of range, `var` or `record` as the name of a class, and an expression that
//! is no statement.
//!
//! ```java
//! class Test {
//!     int big = 3000000000; // error
//! }
//! ```
//!
//! ## `undeclared`
//!
//! A name means nothing where it stands. In a dotted name, the first such part is reported.
//!
//! ```java
//! class Test {
//!     int total = count; // error
//! }
//! ```
//!
//! ## `no-member`
//!
//! A type has no field, method, annotation element or enum constant of this name.
//!
//! ```java
//! class Test {
//!     int size = "word".size(); // error
//! }
//! ```
//!
//! ## `redeclared`
//!
//! A name is declared twice. That is so of two fields, classes or locals in one scope, of a local
//! that shadows another of its method, of two methods with one signature, and of two imports of one
//! name.
//!
//! ```java
//! class Test {
//!     void run() { }
//!     void run() { } // error
//! }
//! ```
//!
//! ## `ambiguous`
//!
//! Two supertypes or two imports give a name different meanings, or a call has no most specific
//! method.
//!
//! ```java
//! class Test {
//!     void put(Integer n) { }
//!     void put(String s) { }
//!     { put(null); } // error
//! }
//! ```
//!
//! ## `cyclic`
//!
//! A class inherits from itself, a type parameter is its own bound, or an annotation contains
//! itself. Each cycle is reported once.
//!
//! ```java
//! class Test extends Other { } // error
//! class Other extends Test { }
//! ```
//!
//! ## `type-mismatch`
//!
//! A value does not have the type that its place needs, or no overload takes these arguments. The
//! message lists the overloads that were tried.
//!
//! ```java
//! class Test {
//!     java.util.List<String> words = java.util.List.of(1); // error
//! }
//! ```
//!
//! ## `arity`
//!
//! No overload takes this number of arguments, or a record has another number of components than
//! its pattern.
//!
//! ```java
//! class Test {
//!     int larger = Math.max(1); // error
//! }
//! ```
//!
//! ## `not-assignable`
//!
//! Something that is no variable is assigned.
//!
//! ```java
//! class Test {
//!     void run() { hashCode() = 1; } // error
//! }
//! ```
//!
//! ## `outside-loop`
//!
//! A `break`, `continue`, `yield` or `return` has nothing to leave, or would leave a lambda or a
//! `switch` expression.
//!
//! ```java
//! class Test {
//!     void run() { break; } // error
//! }
//! ```
//!
//! ## `uninitialized`
//!
//! A local or a `final` field may be read before it has a value, or such a field may never get one.
//! A label shows the choice that leaves it without.
//!
//! ```java
//! class Test {
//!     int sign(int n) {
//!         int sign;
//!         if (n > 0) sign = 1;
//!         return sign; // error
//!     }
//! }
//! ```
//!
//! ## `unreachable`
//!
//! A statement can never run, or a `catch` can never catch anything. As the language says, code
//! under `if (false)` counts as reachable.
//!
//! ```java
//! class Test {
//!     void run() {
//!         return;
//!         run(); // error
//!     }
//! }
//! ```

use scopewell_frontend::hir::Code;

/// A method that returns a value can run to its end, or a `switch` expression can end without
/// yielding one.
///
/// ```java
/// class Test {
///     int sign(int n) {
///         if (n > 0) return 1;
///     } // error
/// }
/// ```
pub const MISSING_RETURN: Code = Code::new("missing-return");

/// A `final` variable is assigned where it may have a value already.
///
/// ```java
/// class Test {
///     final int size = 1;
///     void grow() { size++; } // error
/// }
/// ```
pub const REASSIGNED: Code = Code::new("reassigned");

/// A lambda, an inner class, a guard or a `try` takes a local that is assigned more than once.
///
/// ```java
/// class Test {
///     Runnable printer(int n) {
///         n++;
///         return () -> System.out.println(n); // error
///     }
/// }
/// ```
pub const NOT_EFFECTIVELY_FINAL: Code = Code::new("not-effectively-final");

/// Code can throw a checked exception that is neither caught nor declared. In a method or a
/// constructor, one fix adds it to `throws`. Another catches it.
///
/// ```java
/// class Test {
///     void pause() { Thread.sleep(1); } // error
/// }
/// ```
pub const UNHANDLED_EXCEPTION: Code = Code::new("unhandled-exception");

/// A declaration has a modifier that it cannot have or two that conflict, or a subclass of a sealed
/// class lacks one.
///
/// ```java
/// abstract final class Test { } // error
/// ```
pub const MODIFIER: Code = Code::new("modifier");

/// A method changes what it may not of one that it overrides, an `@Override` overrides nothing, or
/// two inherited methods conflict. Where only `public` or `protected` is wanting, the fix adds it.
///
/// ```java
/// class Test implements Runnable {
///     void run() { } // error
/// }
/// ```
pub const OVERRIDE: Code = Code::new("override");

/// A class that is not `abstract` has no code for some of its methods. The message lists them, and
/// the fix adds them.
///
/// ```java
/// class Test implements Runnable { } // error
/// ```
pub const UNIMPLEMENTED: Code = Code::new("unimplemented");

/// Two methods of a class have the same parameters after erasure, and neither overrides the other.
///
/// ```java
/// class Test {
///     void add(java.util.List<String> words) { }
///     void add(java.util.List<Integer> numbers) { } // error
/// }
/// ```
pub const NAME_CLASH: Code = Code::new("name-clash");

/// A class cannot extend or implement this type, or a `permits` clause is wrong.
///
/// ```java
/// class Test extends String { } // error
/// ```
pub const INHERITANCE: Code = Code::new("inheritance");

/// A constructor calls no other that exists, calls one in the wrong place or in a circle, or breaks
/// the rules for those of records.
///
/// ```java
/// class Base { Base(int size) { } }
/// class Test extends Base { } // error
/// ```
pub const CONSTRUCTOR: Code = Code::new("constructor");

/// Code needs an instance that it does not have, since it is static, runs before `super(…)`, or
/// lies outside the class. Static code cannot use the type variables and the locals from around it
/// either.
///
/// ```java
/// class Test {
///     int size;
///     static int twice() { return 2 * size; } // error
/// }
/// ```
pub const STATIC_CONTEXT: Code = Code::new("static-context");

/// A class or a member is private, protected or package-private, and this code may not use it.
///
/// ```java
/// class Safe { private int code; }
/// class Test {
///     int stolen = new Safe().code; // error
/// }
/// ```
pub const INACCESSIBLE: Code = Code::new("inaccessible");

/// An initializer reads a field that is declared after it, or an enum's constructor reads one of
/// its static fields.
///
/// ```java
/// class Test {
///     int twice = 2 * once; // error
///     int once = 1;
/// }
/// ```
pub const FORWARD_REFERENCE: Code = Code::new("forward-reference");

/// A member is declared in a way that its class does not allow. For example, a method has or lacks
/// a body wrongly, or a record has an instance field.
///
/// ```java
/// class Test {
///     void run(); // error
/// }
/// ```
pub const DECLARATION: Code = Code::new("declaration");

/// A public class is not in a file of its own name.
///
/// ```java
/// public class Other { } // error
/// ```
pub const FILE_NAME: Code = Code::new("file-name");

/// The code uses syntax, or a class or a member of the JDK, that is newer than the release which its
/// module is built for. The message names both releases. [The build or `--release`](java-projects.md#releases) says
/// which that is.
///
/// ```java
/// // Checked with --release 8
/// class Test {
///     boolean blank = "".isBlank(); // error
/// }
/// ```
pub const RELEASE: Code = Code::new("release");

/// Code in a named module uses a package that is not exported to it, or is of a module that it does not
/// read. Or its module-info.java exports a package that it lacks, or provides a service with a class that
/// is none.
///
/// ```java
/// module shop {
///     uses java.sql.Driver; // error
/// }
/// ```
pub const MODULE: Code = Code::new("module");

/// A written type is not well formed. It has the wrong number of type arguments, or one that is
/// primitive or outside its bounds. For a primitive one, the fix names its box.
///
/// ```java
/// class Test {
///     java.util.List<int> sizes; // error
/// }
/// ```
pub const INVALID_TYPE: Code = Code::new("invalid-type");

/// A cast, an `instanceof`, a pattern or an `==` can never succeed, or a test cannot be made after
/// erasure.
///
/// ```java
/// class Test {
///     String text = (String) 1; // error
/// }
/// ```
pub const CAST: Code = Code::new("cast");

/// `new` cannot make this type. It is abstract, an enum, a type variable or an array of a generic
/// type, or an anonymous class cannot extend it.
///
/// ```java
/// class Test {
///     Runnable task = new Runnable(); // error
/// }
/// ```
pub const INSTANTIATION: Code = Code::new("instantiation");

/// A `switch` that must cover every value leaves some out. The message lists them, and
/// the fix adds their cases.
///
/// ```java
/// class Test {
///     enum Light { RED, GREEN }
///     int seconds(Light light) {
///         return switch (light) { case RED -> 30; }; // error
///     }
/// }
/// ```
pub const NOT_EXHAUSTIVE: Code = Code::new("not-exhaustive");

/// A label is no constant, repeats another, can never be chosen, or lets control fall into a
/// pattern.
///
/// ```java
/// class Test {
///     void run(int n) {
///         switch (n) { case 1: case 1: } // error
///     }
/// }
/// ```
pub const CASE_LABEL: Code = Code::new("case-label");

/// An annotation stands where it may not, is repeated, or has missing or wrong values. The
/// declaration of an annotation interface can be at fault too.
///
/// ```java
/// class Test {
///     @Override int size; // error
/// }
/// ```
pub const ANNOTATION: Code = Code::new("annotation");

/// This one is a warning. An annotation of Lombok is not modelled, or its arguments
/// cannot be read. Its class may then have any member, so a misspelt one goes unreported.
///
/// ```java
/// class Test {
///     @lombok.experimental.Delegate Runnable task; // warning
/// }
/// ```
pub const UNMODELLED: Code = Code::new("unmodelled");
