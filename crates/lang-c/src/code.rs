//! The codes of C's own diagnostics. The codes that it shares with other languages mean this in C:
//!
//! ## `syntax`
//!
//! The text breaks the grammar, or a rule that needs no types to be seen. Such are a faulty number or
//! escape, specifiers that do not go together, and a faulty directive.
//!
//! ```c
//! unsigned signed count; // error
//! ```
//!
//! ## `undeclared`
//!
//! A name means nothing, or a variable has a struct type that is defined nowhere. For a call under `c89`
//! or `gnu89` it is a warning.
//!
//! ```c
//! int next(void) { return count + 1; } // error
//! ```
//!
//! ## `redeclared`
//!
//! A name is defined twice in one scope, or two of its declarations differ in their types or their linkage.
//!
//! ```c
//! int twice(int n);
//! long twice(int n) { return 2 * n; } // error
//! ```
//!
//! ## `type-mismatch`
//!
//! An operator, a cast, a condition, an argument or an assignment is given a value that it cannot take.
//!
//! ```c
//! struct point { int x, y; };
//! int length(struct point p) { return p * p; } // error
//! ```
//!
//! ## `no-member`
//!
//! A struct or a union has no member of that name, or is not defined where the member is named.
//!
//! ```c
//! struct point { int x, y; };
//! int depth(struct point p) { return p.z; } // error
//! ```
//!
//! ## `not-assignable`
//!
//! A store goes into a `const`, an array, or a value that is no object.
//!
//! ```c
//! void clear(const char *text) { text[0] = 0; } // error
//! ```
//!
//! ## `arity`
//!
//! A function or a macro is given too many or too few arguments.
//!
//! ```c
//! int twice(int n);
//! int four(void) { return twice(1, 1); } // error
//! ```
//!
//! ## `not-callable`
//!
//! What is called is neither a function nor a pointer to one.
//!
//! ```c
//! int apply(int n) { return n(); } // error
//! ```
//!
//! ## `outside-loop`
//!
//! A `continue` has no loop around it, or a `break` has neither a loop nor a `switch`.
//!
//! ```c
//! void stop(void) { break; } // error
//! ```

use scopewell_frontend::hir::Code;

/// A size is needed of `void`, of an array with no length, or of a struct that is not defined yet.
///
/// ```c
/// struct node;
/// unsigned long room(void) { return sizeof(struct node); } // error
/// ```
pub const INCOMPLETE_TYPE: Code = Code::new("incomplete-type");

/// No such type can exist, as with an array of functions, a negative length or a `restrict` number.
///
/// ```c
/// char buffer[4 - 8]; // error
/// ```
pub const INVALID_TYPE: Code = Code::new("invalid-type");

/// A member, a bit-field, an enumerator or a function breaks a rule of its own kind of declaration.
///
/// ```c
/// struct flags { unsigned char all : 9; }; // error
/// ```
pub const DECLARATION: Code = Code::new("declaration");

/// An initializer does not suit what it is for, or a designator names no part of that.
///
/// ```c
/// int primes[3] = { [3] = 7 }; // error
/// ```
pub const INITIALIZER: Code = Code::new("initializer");

/// A constant is needed, as in a `case` or in the initializer of a static variable, and no compiler could
/// work this value out.
///
/// ```c
/// int first;
/// int second = first + 1; // error
/// ```
pub const NOT_CONSTANT: Code = Code::new("not-constant");

/// A static assertion is false.
///
/// ```c
/// _Static_assert(sizeof(char) == 2, "wide bytes"); // error
/// ```
pub const STATIC_ASSERTION: Code = Code::new("static-assertion");

/// An address or a size in bytes is asked of a bit-field, of a `register` variable or of a mere value.
///
/// ```c
/// int *one(void) { return &1; } // error
/// ```
pub const NO_ADDRESS: Code = Code::new("no-address");

/// A `case` or a `default` lies outside every `switch`, or repeats another. So does an association of a
/// `_Generic`.
///
/// ```c
/// void pick(int n) {
///     switch (n) {
///     case 1: break;
///     case 3 - 2: break; // error
///     }
/// }
/// ```
pub const CASE_LABEL: Code = Code::new("case-label");

/// A `goto` or a `switch` leads past the declaration of an array whose length is variable.
///
/// ```c
/// void fill(int n) {
///     goto done; // error
///     int row[n];
/// done:;
/// }
/// ```
pub const JUMP: Code = Code::new("jump");

/// An alignment or an attribute has a faulty argument, or stands on what cannot have it.
///
/// ```c
/// _Alignas(3) char buffer[8]; // error
/// ```
pub const ATTRIBUTE: Code = Code::new("attribute");

/// A pointer is converted, without a cast, to one that points to another type. This is a warning, as in
/// gcc 12; gcc 14 refuses it. Pointers to integers that differ only in their sign get none.
///
/// ```c
/// long *widen(int *p) { return p; } // warning
/// ```
pub const INCOMPATIBLE_POINTER: Code = Code::new("incompatible-pointer");

/// A number is converted to a pointer without a cast, or the other way round. This is a warning, as in
/// gcc 12; gcc 14 refuses it.
///
/// ```c
/// char *name(int n) { return n; } // warning
/// ```
pub const INT_CONVERSION: Code = Code::new("int-conversion");

/// A `return` has a value in a function that gives none, or lacks one in a function that does. This is a
/// warning, as in gcc 12; gcc 14 refuses it.
///
/// ```c
/// int count(void) { return; } // warning
/// ```
pub const RETURN_MISMATCH: Code = Code::new("return-mismatch");

/// A declaration has no type, which only C89 allows. This is a warning, as in gcc 12; gcc 14 refuses it.
///
/// ```c
/// static count; // warning
/// ```
pub const IMPLICIT_INT: Code = Code::new("implicit-int");

/// A pointer is converted, without a cast, to one that lacks a qualifier of its target. This is a warning.
///
/// ```c
/// char *edit(const char *text) { return text; } // warning
/// ```
pub const DISCARDED_QUALIFIER: Code = Code::new("discarded-qualifier");

/// A macro is defined again with another replacement, outside the system's headers. This is a warning.
///
/// ```c
/// #define SIZE 8
/// #define SIZE 16 // warning
/// ```
pub const MACRO_REDEFINED: Code = Code::new("macro-redefined");

/// An argument of `printf`, `scanf` or their like does not suit its format. This is a warning, which only
/// `--warn format` gives.
///
/// ```c
/// int printf(const char *format, ...);
/// void show(long count) { printf("%d", count); } // warning
/// ```
pub const FORMAT: Code = Code::new("format");
