//! A type as the type pass has it. [`export`](super::export) makes the public one from it.

use std::sync::Arc;

use scopewell_frontend::hir::{Layout, Modifiers, Name, SymbolId};

use super::numbers::{Floating, Integer, Rank};

/// How many parts a type may have that others are built on by name. Types are compared, printed and
/// dropped by recursion, and each typedef name may double one.
pub(crate) const MOST_PARTS: u16 = 500;

/// `==` tells whether all is the same, the typedef names too. [`compatibility`](super::compatibility) has
/// the language's own rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ty {
    pub(crate) kind: Kind,
    /// An array has those of its elements.
    pub(crate) qualifiers: Qualifiers,
    /// The typedef name that it is written as.
    pub(crate) alias: Option<Name>,
    /// Those of its qualifiers that the typedef name stands for.
    pub(super) aliased_qualifiers: Qualifiers,
    /// The binary logarithm of an alignment that an attribute has given it.
    pub(super) alignment: Option<u8>,
    /// Whether it is a union that takes an argument for any of its members.
    pub(super) is_transparent: bool,
    /// How many types lie inside it.
    parts: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A fault that is reported elsewhere, or what is not modelled. It meets every requirement.
    #[default]
    Unknown,
    Void,
    Integer(Integer),
    Floating(Floating),
    /// Two parts of this type.
    Complex(Arc<Ty>),
    /// `nullptr_t`
    Null,
    Pointer(Arc<Ty>),
    Array(Arc<Array>),
    Vector(Arc<Ty>, u32),
    Function(Arc<Function>),
    Record(Arc<Tag>),
    Enum(Arc<Tag>),
    /// A struct of the compiler's own, whose members are not known.
    Opaque(Arc<(&'static str, Layout)>),
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Qualifiers: u8 {
        const CONST = 1;
        const VOLATILE = 2;
        const RESTRICT = 4;
        const ATOMIC = 8;
    }
}

const QUALIFIERS: [(Qualifiers, Modifiers, &str); 4] = [
    (Qualifiers::CONST, Modifiers::CONST, "const"),
    (Qualifiers::VOLATILE, Modifiers::VOLATILE, "volatile"),
    (Qualifiers::RESTRICT, Modifiers::RESTRICT, "restrict"),
    (Qualifiers::ATOMIC, Modifiers::ATOMIC, "_Atomic"),
];

impl Qualifiers {
    pub(crate) fn among(modifiers: Modifiers) -> Self {
        QUALIFIERS.iter().filter(|it| modifiers.contains(it.1)).map(|it| it.0).collect()
    }

    pub(crate) fn modifiers(self) -> Modifiers {
        QUALIFIERS.iter().filter(|it| self.contains(it.0)).map(|it| it.1).collect()
    }

    pub(crate) fn words(self) -> String {
        Vec::from_iter(QUALIFIERS.iter().filter(|it| self.contains(it.0)).map(|it| it.2)).join(" ")
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Array {
    pub(crate) element: Ty,
    pub(crate) length: Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Length {
    Known(u64),
    /// None is written, so the type is incomplete.
    Absent,
    /// It is worked out while the program runs. It may have a value all the same, as that of a `const`
    /// variable does, which compilers take where only a constant will do.
    Variable(Option<u64>),
    /// It may be any of those.
    Unknown,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Function {
    pub(crate) result: Ty,
    /// With arrays and functions turned into pointers. Without a prototype, a definition has an unknown one
    /// for each name.
    pub(crate) parameters: Box<[Ty]>,
    pub(crate) prototype: Prototype,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prototype {
    Fixed,
    Variadic,
    Absent,
    /// The list is broken, or is only one of several overloads.
    Unknown,
}

/// A struct, a union or an enum. Its definition is looked up where that is needed, since it may come later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tag {
    /// Its first declaration or the stand-in for that. For an enum without a tag, its first enumerator.
    pub(crate) symbol: SymbolId,
    pub(crate) sort: Sort,
    pub(crate) name: Name,
    pub(crate) is_tagged: bool,
    /// That of an enum, if it is known where the type is written.
    pub(crate) underlying: Option<Integer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    Struct,
    Union,
    Enum,
}

impl Sort {
    pub(crate) fn keyword(self) -> &'static str {
        ["struct", "union", "enum"][self as usize]
    }
}

impl From<Kind> for Ty {
    fn from(kind: Kind) -> Self {
        let parts = match &kind {
            Kind::Pointer(inner) => inner.parts.saturating_add(1),
            Kind::Array(array) => array.element.parts.saturating_add(1),
            Kind::Function(function) => {
                let all = function.parameters.iter().chain([&function.result]);
                all.fold(0_u16, |sum, it| sum.saturating_add(it.parts).saturating_add(1))
            }
            _ => 0,
        };
        Self { kind, parts, ..Self::UNKNOWN }
    }
}

impl From<Integer> for Ty {
    fn from(integer: Integer) -> Self {
        Kind::Integer(integer).into()
    }
}

impl From<Floating> for Ty {
    fn from(floating: Floating) -> Self {
        Kind::Floating(floating).into()
    }
}

impl From<Tag> for Ty {
    fn from(tag: Tag) -> Self {
        if tag.sort == Sort::Enum { Kind::Enum(tag.into()) } else { Kind::Record(tag.into()) }
            .into()
    }
}

impl From<Function> for Ty {
    fn from(function: Function) -> Self {
        Kind::Function(function.into()).into()
    }
}

/// Making one type from another.
impl Ty {
    pub(crate) const UNKNOWN: Self = Self {
        kind: Kind::Unknown,
        qualifiers: Qualifiers::empty(),
        alias: None,
        aliased_qualifiers: Qualifiers::empty(),
        alignment: None,
        is_transparent: false,
        parts: 0,
    };

    pub(crate) fn void() -> Self {
        Kind::Void.into()
    }

    pub(crate) fn pointer(self) -> Self {
        if self.is_unknown() { Self::UNKNOWN } else { Kind::Pointer(self.into()).into() }
    }

    pub(crate) fn array(self, length: Length) -> Self {
        if self.is_unknown() {
            return Self::UNKNOWN;
        }
        let qualifiers = self.qualifiers;
        Self { qualifiers, ..Kind::Array(Array { element: self, length }.into()).into() }
    }

    /// The same type under a typedef name.
    pub(crate) fn called(self, name: Name) -> Self {
        match self.bounded() {
            unknown if unknown.is_unknown() => Self::UNKNOWN,
            known => Self { alias: Some(name), aliased_qualifiers: known.qualifiers, ..known },
        }
    }

    /// Itself, unless it is too large for others to be built on it.
    pub(crate) fn bounded(self) -> Self {
        if self.is_too_large() { Self::UNKNOWN } else { self }
    }

    pub(crate) fn qualified(self, more: Qualifiers) -> Self {
        if self.qualifiers.contains(more) || matches!(self.kind, Kind::Unknown | Kind::Function(_))
        {
            return self;
        }
        let qualifiers = self.qualifiers | more;
        self.with_qualifiers(qualifiers)
    }

    pub(crate) fn unqualified(&self) -> Self {
        match self.qualifiers.is_empty() {
            true => self.clone(),
            false => self.clone().with_qualifiers(Qualifiers::empty()),
        }
    }

    fn with_qualifiers(mut self, qualifiers: Qualifiers) -> Self {
        if let Kind::Array(array) = &mut self.kind {
            let element = array.element.clone().with_qualifiers(qualifiers);
            *array = Array { element, length: array.length }.into();
        }
        if !qualifiers.contains(self.aliased_qualifiers) {
            (self.alias, self.aliased_qualifiers) = (None, Qualifiers::empty());
        }
        Self { qualifiers, ..self }
    }

    /// The type of its value: a pointer for an array or a function, and else itself without qualifiers.
    pub(crate) fn decayed(&self) -> Self {
        match &self.kind {
            Kind::Array(array) => array.element.clone().pointer(),
            Kind::Function(_) => self.clone().pointer(),
            _ => self.unqualified(),
        }
    }

    /// The same array, with the values that its variable lengths have all the same.
    pub(crate) fn with_fixed_lengths(self) -> Self {
        match &self.kind {
            Kind::Array(array) if self.is_variable_array() => {
                let length = match array.length {
                    Length::Variable(Some(value)) => Length::Known(value),
                    other => other,
                };
                array.element.clone().with_fixed_lengths().array(length)
            }
            _ => self,
        }
    }
}

/// The classes of 6.2.5.
impl Ty {
    pub(crate) fn is_unknown(&self) -> bool {
        matches!(self.kind, Kind::Unknown)
    }

    pub(crate) fn is_void(&self) -> bool {
        matches!(self.kind, Kind::Void)
    }

    pub(crate) fn is_const(&self) -> bool {
        self.qualifiers.contains(Qualifiers::CONST)
    }

    pub(crate) fn has_own_alignment(&self) -> bool {
        self.alignment.is_some()
    }

    pub(crate) fn is_too_large(&self) -> bool {
        self.parts >= MOST_PARTS
    }

    /// An enum whose values are not known counts as the `unsigned int` that most are.
    pub(crate) fn integer(&self) -> Option<Integer> {
        const USUAL: Integer = Integer { bits: 32, rank: Rank::Int, is_signed: false };
        match &self.kind {
            &Kind::Integer(integer) => Some(integer),
            Kind::Enum(tag) => Some(tag.underlying.unwrap_or(USUAL)),
            _ => None,
        }
    }

    pub(crate) fn is_integer(&self) -> bool {
        matches!(self.kind, Kind::Integer(_) | Kind::Enum(_))
    }

    pub(crate) fn is_bool(&self) -> bool {
        matches!(self.kind, Kind::Integer(Integer { rank: Rank::Bool, .. }))
    }

    pub(crate) fn is_floating(&self) -> bool {
        matches!(self.kind, Kind::Floating(_))
    }

    pub(crate) fn is_real(&self) -> bool {
        self.is_integer() || self.is_floating()
    }

    pub(crate) fn is_complex(&self) -> bool {
        matches!(self.kind, Kind::Complex(_))
    }

    pub(crate) fn is_arithmetic(&self) -> bool {
        self.is_real() || self.is_complex()
    }

    pub(crate) fn is_pointer(&self) -> bool {
        matches!(self.kind, Kind::Pointer(_))
    }

    pub(crate) fn is_pointer_or_null(&self) -> bool {
        matches!(self.kind, Kind::Pointer(_) | Kind::Null)
    }

    pub(crate) fn is_scalar(&self) -> bool {
        self.is_arithmetic() || self.is_pointer_or_null()
    }

    pub(crate) fn is_vector(&self) -> bool {
        matches!(self.kind, Kind::Vector(..))
    }

    pub(crate) fn pointee(&self) -> Option<&Self> {
        if let Kind::Pointer(pointee) = &self.kind { Some(pointee) } else { None }
    }

    pub(crate) fn as_array(&self) -> Option<&Array> {
        if let Kind::Array(array) = &self.kind { Some(array) } else { None }
    }

    pub(crate) fn as_function(&self) -> Option<&Function> {
        if let Kind::Function(function) = &self.kind { Some(function) } else { None }
    }

    pub(crate) fn as_record(&self) -> Option<&Tag> {
        if let Kind::Record(tag) = &self.kind { Some(tag) } else { None }
    }

    /// The type that is left once all arrays are taken from it.
    pub(crate) fn innermost_element(&self) -> &Self {
        self.as_array().map_or(self, |it| it.element.innermost_element())
    }

    pub(crate) fn has_absent_length(&self) -> bool {
        self.as_array().is_some_and(|it| it.length == Length::Absent)
    }

    /// Whether its size is worked out while the program runs.
    pub(crate) fn is_variable_array(&self) -> bool {
        self.as_array().is_some_and(|it| {
            matches!(it.length, Length::Variable(_)) || it.element.is_variable_array()
        })
    }

    /// Whether a length that no compiler can work out lies anywhere on the way from its declarator to its
    /// specifiers (6.7.6).
    pub(crate) fn is_variably_modified(&self) -> bool {
        match &self.kind {
            Kind::Pointer(inner) => inner.is_variably_modified(),
            Kind::Array(it) => {
                it.length == Length::Variable(None) || it.element.is_variably_modified()
            }
            Kind::Function(it) => it.result.is_variably_modified(),
            _ => false,
        }
    }

    /// Whether another declaration may say more of it than this one does (6.2.7).
    pub(crate) fn is_open(&self) -> bool {
        match &self.kind {
            Kind::Pointer(inner) => inner.is_open(),
            Kind::Array(it) => {
                matches!(it.length, Length::Absent | Length::Variable(_)) || it.element.is_open()
            }
            Kind::Function(it) => it.prototype == Prototype::Absent || it.result.is_open(),
            _ => false,
        }
    }

    pub(crate) fn has_unknown_part(&self) -> bool {
        match &self.kind {
            Kind::Unknown => true,
            Kind::Pointer(inner) => inner.has_unknown_part(),
            Kind::Array(it) => it.length == Length::Unknown || it.element.has_unknown_part(),
            Kind::Enum(tag) => tag.underlying.is_none(),
            Kind::Function(it) => {
                let has_unknown_parameter = || it.parameters.iter().any(Self::has_unknown_part);
                it.prototype == Prototype::Unknown
                    || it.result.has_unknown_part()
                    || (it.prototype != Prototype::Absent && has_unknown_parameter())
            }
            _ => false,
        }
    }
}
