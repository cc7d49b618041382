//! The words in which lowering describes scopes, declarations and uses.

use std::fmt;

/// What a symbol is, in the language's own word, and the category that passes treat it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SymbolKind {
    category: Category,
    word: &'static str,
}

/// What all languages' kinds of symbol come down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Category {
    /// A variable or a constant.
    Variable,
    /// A function's parameter.
    Parameter,
    /// A value inside another, reached through that one's type.
    Field,
    /// Code that the program can call.
    Function,
    /// Code that only the outside world starts. It cannot be called, and does not return.
    EntryPoint,
    /// A type.
    Type,
    /// A package or a module: a name for other names.
    Package,
    /// A name that a preprocessor replaces.
    Macro,
    /// Something with a name that is none of the above.
    Other,
    /// Another name for something, as an import gives it.
    Alias,
}

impl Category {
    /// Whether a name of this category stands for a value in an expression.
    pub fn is_value(self) -> bool {
        matches!(self, Self::Variable | Self::Parameter | Self::Field)
    }
}

impl SymbolKind {
    /// A variable.
    pub const VARIABLE: Self = Self::new(Category::Variable, "variable");
    /// A name for a fixed value.
    pub const CONSTANT: Self = Self::new(Category::Variable, "constant");
    /// A parameter.
    pub const PARAMETER: Self = Self::new(Category::Parameter, "parameter");
    /// A field.
    pub const FIELD: Self = Self::new(Category::Field, "field");
    /// A function.
    pub const FUNCTION: Self = Self::new(Category::Function, "function");
    /// A class.
    pub const CLASS: Self = Self::new(Category::Type, "class");
    /// A module that is declared inside a file.
    pub const MODULE: Self = Self::new(Category::Package, "module");
    /// A module that is a whole file or a folder. Only a [`Lookup::Module`] finds it by itself.
    pub const FILE_MODULE: Self = Self::new(Category::Package, "file module");
    /// An [alias](crate::Builder::alias).
    pub const ALIAS: Self = Self::new(Category::Alias, "alias");

    /// A kind of a language's own. `word` is what messages and dumps call it.
    pub const fn new(category: Category, word: &'static str) -> Self {
        Self { category, word }
    }

    /// The language-neutral category.
    pub fn category(self) -> Category {
        self.category
    }

    /// The word for it, such as `variable`.
    pub fn as_str(self) -> &'static str {
        self.word
    }
}

impl fmt::Display for SymbolKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word)
    }
}

/// What opened a scope, in the language's own word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScopeKind(&'static str);

impl ScopeKind {
    /// What surrounds everything in a file.
    pub const FILE: Self = Self("file");
    /// A program's outermost declarations.
    pub const GLOBAL: Self = Self("global");
    /// A function's parameters, and in some languages its locals too.
    pub const FUNCTION: Self = Self("function");
    /// A block of statements.
    pub const BLOCK: Self = Self("block");
    /// The members of a class.
    pub const CLASS: Self = Self("class");
    /// The members of a module that is no whole file.
    pub const MODULE: Self = Self("module");

    /// A kind of a language's own. `word` is what dumps call it.
    pub const fn new(word: &'static str) -> Self {
        Self(word)
    }

    /// The word for it, such as `block`.
    pub fn as_str(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for ScopeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}

/// What a use is looking for, as its syntax shows. A language's rules say where that is looked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lookup {
    /// A name in an expression.
    #[default]
    Value,
    /// A name that is called.
    Function,
    /// A name where a type belongs.
    Type,
    /// A member of something else.
    Member,
    /// A kind of a language's own, with a number that the language chooses.
    Other(u8),
    /// The name or the path of a module that is a file or a folder. No scope is searched for it.
    Module,
    /// The name of a parameter, as a call writes it before an argument.
    Parameter,
}

/// What a use does with the symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Access {
    /// Reads its value.
    Read,
    /// Stores into it, or into a part of it.
    Write,
    /// Reads it and stores into it, as `i++` does.
    ReadWrite,
    /// Calls it.
    Call,
    /// Takes its address.
    Address,
    /// Only names it, as a declaration names its type.
    Mention,
    /// Uses an array as the address of its first element, as passing it to a function does.
    Decay,
    /// Names it in an operand that is never evaluated, as that of `sizeof` is not.
    Unevaluated,
}

impl Access {
    /// The word for it, such as `read`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Read => "read",
            Self::Write => "write",
            Self::ReadWrite => "read-write",
            Self::Call => "call",
            Self::Address => "address",
            Self::Mention => "mention",
            Self::Decay => "decay",
            Self::Unevaluated => "unevaluated",
        }
    }

    /// Whether the use itself stores something.
    pub fn writes(self) -> bool {
        matches!(self, Self::Write | Self::ReadWrite)
    }
}

bitflags::bitflags! {
    /// What a declaration says of a symbol besides its type.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Modifiers: u64 {
        /// Its value never changes.
        const CONST = 1;
        /// The language or a compiled library declares it, so it has no place in the source.
        const BUILT_IN = 1 << 1;
        /// The program starts here, so it is in use even if nothing calls it.
        const MAIN = 1 << 2;
        /// It belongs to its type, and not to each value of that type.
        const STATIC = 1 << 3;
        /// Any code may use it.
        const PUBLIC = 1 << 4;
        /// Its package and the heirs of its type may use it.
        const PROTECTED = 1 << 5;
        /// Only its package may use it.
        const PACKAGE = 1 << 6;
        /// Only the code of its own type may use it.
        const PRIVATE = 1 << 7;
        /// It leaves its code to the heirs of its type.
        const ABSTRACT = 1 << 16;
        /// It takes any number of arguments after its fixed ones.
        const VARIADIC = 1 << 17;
        /// No name in the source declares it. Its place is that of the code that implies it.
        const IMPLICIT = 1 << 18;
        /// It says that the symbol is defined elsewhere.
        const EXTERN = 1 << 8;
        /// It only announces the symbol, so one that defines it may follow.
        const FORWARD = 1 << 9;
        /// Declarations of its name in other scopes and units that have this too are of one thing.
        const LINKED = 1 << 10;
        /// It is a use of the name, which declares that only where none is visible.
        const MENTION = 1 << 11;
        /// It defines the symbol, and another declaration may do so again.
        const REPEATABLE = 1 << 12;
        /// Nothing declares it, not even a library: it is a part of the language's own types, as
        /// the length of an array is.
        const INTRINSIC = 1 << 24;
        /// A call of it never returns.
        const NO_RETURN = 1 << 32;
        /// A type cannot be extended, a function overridden, or a variable assigned again. Such a
        /// variable is [`CONST`](Self::CONST) too.
        const FINAL = 1 << 33;
        /// Only the types that it permits may extend it.
        const SEALED = 1 << 34;
        /// Any type may extend it, although its supertype is sealed.
        const NON_SEALED = 1 << 35;
        /// It is an interface's code for the heirs that have none of their own.
        const DEFAULT = 1 << 36;
        /// Its code is written in another language.
        const NATIVE = 1 << 37;
        /// It holds a lock while it runs.
        const SYNCHRONIZED = 1 << 38;
        /// It is no part of the stored state of the value that it is a field of.
        const TRANSIENT = 1 << 39;
        /// Its value may change from outside, so each access really takes place.
        const VOLATILE = 1 << 40;
        /// Its floating-point arithmetic uses no extra precision.
        const STRICTFP = 1 << 41;
        /// Its code is meant to be copied into its callers.
        const INLINE = 1 << 42;
        /// Each thread has one of its own.
        const THREAD_LOCAL = 1 << 43;
        /// It has no address.
        const REGISTER = 1 << 44;
        /// It lives as long as its block runs, or has the type of its initializer, and says so.
        const AUTO = 1 << 45;
        /// Its value is known before the program runs.
        const CONSTEXPR = 1 << 46;
        /// It is the only pointer through which its target is reached.
        const RESTRICT = 1 << 47;
        /// No thread can see an access of it half done.
        const ATOMIC = 1 << 48;
    }
}

impl Modifiers {
    /// A word for each modifier that is set, such as `const`.
    pub fn words(self) -> impl Iterator<Item = String> {
        self.iter_names().map(|(name, _)| name.to_lowercase().replace('_', "-"))
    }
}
