//! Types as the source writes them, before their names are resolved.

use std::{
    fmt,
    sync::{Mutex, PoisonError},
};

use la_arena::Idx;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::{DeclId, Name, NodeId, TypeDetail, UseId};

/// A written type's index in its owner's HIR.
pub type TypeId = Idx<WrittenType>;

/// A type as written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WrittenType {
    /// Stands where a syntax error left nothing usable.
    Missing,
    /// A type that the language has built in.
    Primitive(&'static Primitive),
    /// A type that a declaration gives.
    Named {
        /// The word before the name, such as `struct`, where the language has one.
        keyword: Option<&'static str>,
        /// The name.
        name: UseId,
    },
    /// A pointer to the given type.
    Pointer(TypeId),
    /// An array.
    Array {
        /// The type of its elements.
        element: TypeId,
        /// How many there are, if that is written as a number. Else see [`Fact::Length`](crate::Fact::Length).
        length: Option<u64>,
    },
    /// A function's signature.
    Function {
        /// The parameters' types.
        parameters: Box<[TypeId]>,
        /// The result's type.
        result: TypeId,
        /// False if a syntax error may have cost the list some parameters.
        is_complete: bool,
    },
    /// In a body, the type of its function's parameter with this index, which the outline holds.
    Parameter(usize),
    /// The type that this declaration of the same owner is, where no name has to be looked up.
    Declared(DeclId),
    /// The type of this expression, which is lowered before it.
    Of(NodeId),
    /// Whatever the front end answers for this key, as for a type that a compiled library names.
    Computed(Name),
    /// A form that only one language has.
    Extension {
        /// Says which form this is.
        tag: TypeTag,
        /// The types inside it.
        parts: Box<[TypeId]>,
    },
}

/// A form of type that only one language has. A front end declares each of its own as a `const`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeTag(&'static str);

impl TypeTag {
    /// A form of a language's own. `word` is what dumps and the keys of symbols call it.
    pub const fn new(word: &'static str) -> Self {
        Self(word)
    }
}

impl fmt::Display for TypeTag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}

/// A built-in type. A front end declares each of its own as a `static`.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Primitive {
    name: &'static str,
    class: PrimitiveClass,
    detail: Option<&'static TypeDetail>,
}

/// What the values of a built-in type are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PrimitiveClass {
    /// There are none.
    Void,
    /// True and false.
    Boolean,
    /// Whole numbers.
    Integer,
    /// Floating-point numbers.
    Real,
    /// Text.
    String,
    /// Anything else.
    Other,
}

impl Primitive {
    /// The type that the language calls `name`.
    pub const fn new(name: &'static str, class: PrimitiveClass) -> Self {
        Self { name, class, detail: None }
    }

    /// A type that no `static` can be declared for, since the program gives it its name or its `detail`.
    /// Each distinct one is kept for the life of the process, as a [`Name`] is.
    pub fn interned(
        name: Name,
        class: PrimitiveClass,
        detail: Option<TypeDetail>,
    ) -> &'static Self {
        type Key = (Name, PrimitiveClass, Option<&'static TypeDetail>);
        static ALL: Mutex<FxHashMap<Key, &'static Primitive>> =
            Mutex::new(FxHashMap::with_hasher(FxBuildHasher));
        let mut all = ALL.lock().unwrap_or_else(PoisonError::into_inner);
        let known: &FxHashMap<_, &'static Self> = &all;
        if let Some(&found) = known.get(&(name, class, detail.as_ref())) {
            return found;
        }
        let detail = detail.map(|it| &*Box::leak(Box::new(it)));
        let made = Box::leak(Box::new(Self { name: name.as_str(), class, detail }));
        all.insert((name, class, detail), made);
        made
    }

    /// What it says besides its name.
    pub fn detail(&self) -> Option<&'static TypeDetail> {
        self.detail
    }

    /// What the language calls it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What its values are.
    pub fn class(&self) -> PrimitiveClass {
        self.class
    }
}
