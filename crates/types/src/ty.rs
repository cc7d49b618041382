//! Types, with their names resolved.

mod detail;
mod element;

use std::{fmt, sync::Arc};

use scopewell_hir::{Name, Primitive, PrimitiveClass, SymbolId, TypeDetail};

pub use self::element::Element;

/// The type of an expression or a symbol. It is cheap to clone, and prints as users know it.
///
/// Its variant is its shape alone. A qualifier or an alias is no variant, but a [detail](Self::detail) of
/// one. `{:#}` prints it with each alias replaced.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Type {
    /// A fault, reported where it lies, leaves the type open. It meets every requirement.
    #[default]
    Unknown,
    /// A type that the language has built in.
    Primitive(&'static Primitive),
    /// A type that a declaration gives.
    Named(Arc<NamedType>),
    /// A pointer to the given type.
    Pointer(Element),
    /// An array of the given elements, with its length if that is known.
    Array(Element, Option<u64>),
    /// So many numbers that are computed with at once.
    Vector(Element, u64),
    /// A function.
    Function(Arc<Signature>),
    /// Fields that no declaration gives a name.
    Record(Arc<[Field]>),
    /// A type argument that leaves the type open within a bound.
    Wildcard(Wildcard),
    /// The one unknown type that a wildcard stands for in some value.
    Captured(Wildcard),
    /// What is of all these types at once.
    Intersection(Arc<[Type]>),
}

/// The bound of a type argument that is left open.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Wildcard {
    /// It has none.
    Any,
    /// This type or a subtype.
    Extends(Arc<Type>),
    /// This type or a supertype.
    Super(Arc<Type>),
}

/// A type that a declaration gives.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct NamedType {
    /// The declaration, whose scope holds the members.
    pub symbol: SymbolId,
    /// Its name.
    pub name: Name,
    /// The word written before the name, such as `struct`.
    pub keyword: Option<&'static str>,
    /// Its type arguments.
    pub arguments: Box<[Type]>,
    pub(crate) detail: Option<Box<TypeDetail>>,
}

impl NamedType {
    /// The type that `symbol`, called `name`, is with no type arguments.
    pub fn new(symbol: SymbolId, name: Name, keyword: Option<&'static str>) -> Self {
        Self { symbol, name, keyword, arguments: Box::default(), detail: None }
    }
}

/// What a function takes and gives.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Signature {
    /// The parameters' types.
    pub parameters: Box<[Type]>,
    /// The result's type.
    pub result: Type,
    /// False if the declaration does not list the parameters, or a syntax error may have cost it some.
    pub is_complete: bool,
    /// Whether it takes further arguments of any type, for which there is no parameter.
    pub takes_further_arguments: bool,
    pub(crate) detail: Option<Box<TypeDetail>>,
}

impl Signature {
    /// That of a function which takes just these `parameters`.
    pub fn new(parameters: Box<[Type]>, result: Type) -> Self {
        Self { parameters, result, is_complete: true, takes_further_arguments: false, detail: None }
    }
}

/// One field of a record or of a named type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Field {
    /// Its name.
    pub name: Name,
    /// Its type.
    pub ty: Type,
    /// The declaration that it comes from.
    pub symbol: SymbolId,
}

impl Type {
    /// The type that `symbol`, called `name`, is with these type arguments.
    pub fn named(symbol: SymbolId, name: Name, arguments: Box<[Self]>) -> Self {
        Self::Named(Arc::new(NamedType { arguments, ..NamedType::new(symbol, name, None) }))
    }

    /// The type of a function.
    pub fn function(parameters: Box<[Self]>, result: Self) -> Self {
        Self::Function(Arc::new(Signature::new(parameters, result)))
    }

    /// Whether this is [`Type::Unknown`].
    pub fn is_unknown(&self) -> bool {
        *self == Self::Unknown
    }

    /// Whether this is a built-in type of the given class.
    pub fn is(&self, class: PrimitiveClass) -> bool {
        matches!(self, Self::Primitive(primitive) if primitive.class() == class)
    }

    /// Whether this is the type of no value.
    pub fn is_void(&self) -> bool {
        self.is(PrimitiveClass::Void)
    }

    /// Whether this is a type of whole or of floating-point numbers.
    pub fn is_number(&self) -> bool {
        self.is(PrimitiveClass::Integer) || self.is(PrimitiveClass::Real)
    }

    /// What a pointer points to, or an array or a vector holds.
    pub fn element(&self) -> Option<&Type> {
        match self {
            Self::Pointer(element) | Self::Array(element, _) | Self::Vector(element, _) => {
                Some(element)
            }
            _ => None,
        }
    }

    /// For an array, a pointer to its elements. Any other type stays as it is.
    #[must_use]
    pub fn decayed(&self) -> Self {
        match self {
            Self::Array(element, _) => Self::Pointer(Self::clone(element).into()),
            other => other.clone(),
        }
    }

    /// The signature, if this is a function's type.
    pub fn signature(&self) -> Option<&Signature> {
        match self {
            Self::Function(signature) => Some(signature),
            _ => None,
        }
    }
}

impl From<&'static Primitive> for Type {
    fn from(primitive: &'static Primitive) -> Self {
        Self::Primitive(primitive)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(detail) = self.detail() {
            return f.write_str(if f.alternate() {
                &detail.plain_spelling
            } else {
                &detail.spelling
            });
        }
        match self {
            Self::Unknown => f.write_str("?"),
            Self::Primitive(primitive) => f.write_str(primitive.name()),
            Self::Named(named) => {
                named.keyword.iter().try_for_each(|keyword| write!(f, "{keyword} "))?;
                match &named.arguments[..] {
                    [] => write!(f, "{}", named.name),
                    arguments => write!(f, "{}<{}>", named.name, joined(arguments, ", ")),
                }
            }
            Self::Pointer(target) => write!(f, "{target}*"),
            Self::Array(element, Some(length)) => write!(f, "{element}[{length}]"),
            Self::Array(element, None) => write!(f, "{element}[]"),
            Self::Vector(element, lanes) => write!(f, "vector of {lanes} {element}"),
            Self::Function(signature) => {
                write!(f, "({}) -> {}", joined(&signature.parameters, ", "), signature.result)
            }
            Self::Wildcard(wildcard) => wildcard.fmt(f),
            Self::Captured(wildcard) => write!(f, "capture of {wildcard}"),
            Self::Intersection(parts) => f.write_str(&joined(parts, " & ")),
            Self::Record(fields) => {
                let fields: Vec<_> =
                    fields.iter().map(|it| format!("{}: {}", it.name, it.ty)).collect();
                write!(f, "{{{}}}", fields.join(", "))
            }
        }
    }
}

impl fmt::Display for Wildcard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => f.write_str("?"),
            Self::Extends(bound) => write!(f, "? extends {bound}"),
            Self::Super(bound) => write!(f, "? super {bound}"),
        }
    }
}

fn joined(types: &[Type], separator: &str) -> String {
    types.iter().map(Type::to_string).collect::<Vec<_>>().join(separator)
}
