//! Java's types (JLS 4), and the inference variables that stand in them while a call is solved.

use std::{ops::Deref, sync::Arc};

use scopewell_frontend::hir::{Item, Name, Primitive};

use crate::vocabulary::primitive;

/// The limit on a type that is not written out. Each generic call or supertype can double a size.
pub(crate) const MOST_PARTS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Ty {
    #[default]
    Unknown,
    /// A class that nothing provides, with the qualified name that it must have and its type arguments.
    /// It is as unknown as any other, but the name tells where two signatures mean the same class.
    Missing(Name, Types),
    Null,
    Void,
    Prim(Prim),
    /// The arguments of the classes around an inner class come first. A raw type has none.
    Class(Item, Types),
    Array(Arc<Ty>),
    Param(Item),
    Wildcard(Bound),
    Captured(Arc<Capture>),
    Var(Var),
    And(Types),
}

/// In the order of [`primitive::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Prim {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Bound {
    Any,
    Extends(Arc<Ty>),
    Super(Arc<Ty>),
}

/// One wildcard among the arguments of a class, as captured at some site. Its bounds may mention
/// itself, so they are worked out when needed.
///
/// A variable that inference makes up (JLS 18.4) is a capture of `Object`. Its arguments are the bounds
/// of all that were made together, and in those a capture without arguments stands for one of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Capture {
    pub(crate) site: u32,
    pub(crate) class: Item,
    pub(crate) arguments: Types,
    pub(crate) index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Var(pub(super) u32);

/// A shared list, which costs nothing when it is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Types(Option<Arc<[Ty]>>);

/// What some type parameters stand for.
pub(crate) type Substitution = Vec<(Item, Ty)>;

impl Prim {
    pub(crate) const ALL: [Self; 8] = [
        Self::Boolean,
        Self::Byte,
        Self::Short,
        Self::Char,
        Self::Int,
        Self::Long,
        Self::Float,
        Self::Double,
    ];

    pub(crate) fn primitive(self) -> &'static Primitive {
        &primitive::ALL[self as usize]
    }

    /// JLS 4.10.1.
    pub(crate) fn widens_to(self, other: Self) -> bool {
        self == other || (self != Self::Boolean && other != Self::Char && self < other)
    }

    pub(crate) fn is_number(self) -> bool {
        self != Self::Boolean
    }

    pub(crate) fn is_whole_number(self) -> bool {
        self.is_number() && self <= Self::Long
    }
}

/// Whether each of these type arguments is `?`, so that they say no more than a raw type does.
pub(crate) fn are_unbounded(arguments: &[Ty]) -> bool {
    arguments.iter().all(|it| *it == Ty::Wildcard(Bound::Any))
}

impl Ty {
    pub(crate) const BOOLEAN: Self = Self::Prim(Prim::Boolean);
    pub(crate) const INT: Self = Self::Prim(Prim::Int);

    pub(crate) fn raw(class: Option<Item>) -> Self {
        class.map_or(Self::Unknown, |class| Self::Class(class, Types::default()))
    }

    pub(crate) fn array(element: Self) -> Self {
        match element {
            Self::Wildcard(Bound::Extends(bound)) => Self::Array(bound),
            other => Self::Array(Arc::new(other)),
        }
    }

    /// Substitution can put a wildcard where a bound belongs, and the two then merge.
    pub(crate) fn extends(bound: Self) -> Self {
        match bound {
            Self::Wildcard(Bound::Super(_)) => Self::Wildcard(Bound::Any),
            Self::Wildcard(_) => bound,
            _ => Self::Wildcard(Bound::Extends(Arc::new(bound))),
        }
    }

    pub(crate) fn super_of(bound: Self) -> Self {
        match bound {
            Self::Wildcard(Bound::Extends(_)) => Self::Wildcard(Bound::Any),
            Self::Wildcard(_) => bound,
            _ => Self::Wildcard(Bound::Super(Arc::new(bound))),
        }
    }

    pub(crate) fn all_of(mut parts: Vec<Self>) -> Self {
        if parts.len() == 1 { parts.remove(0) } else { Self::And(parts.into_iter().collect()) }
    }

    pub(crate) fn class(&self) -> Option<Item> {
        if let Self::Class(class, _) = self { Some(*class) } else { None }
    }

    pub(crate) fn arguments(&self) -> &[Self] {
        if let Self::Class(_, arguments) = self { arguments } else { &[] }
    }

    /// The type without its dimensions, if it has any.
    pub(crate) fn innermost_element(&self) -> &Self {
        let mut ty = self;
        while let Self::Array(element) = ty {
            ty = element;
        }
        ty
    }

    pub(crate) fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown | Self::Missing(..))
    }

    /// Whether a type that compares equal to it is surely the same type.
    pub(crate) fn is_definite(&self) -> bool {
        !self.mentions(&mut |it| matches!(it, Self::Unknown))
    }

    pub(crate) fn has_unknown_parts(&self) -> bool {
        self.mentions(&mut Self::is_unknown)
    }

    /// Whether an inference variable stands in it, even one that is bound by now.
    pub(crate) fn has_variables(&self) -> bool {
        self.mentions(&mut |it| matches!(it, Self::Var(_)))
    }

    pub(crate) fn is_primitive(&self) -> bool {
        matches!(self, Self::Prim(_))
    }

    pub(crate) fn is_wildcard(&self) -> bool {
        matches!(self, Self::Wildcard(_))
    }

    pub(crate) fn has_wildcards(&self) -> bool {
        self.arguments().iter().any(Self::is_wildcard)
    }

    /// The types directly inside it.
    pub(crate) fn parts(&self) -> &[Self] {
        match self {
            Self::Class(_, parts) | Self::Missing(_, parts) | Self::And(parts) => parts,
            Self::Captured(capture) => &capture.arguments,
            Self::Array(only) | Self::Wildcard(Bound::Extends(only) | Bound::Super(only)) => {
                std::slice::from_ref(only)
            }
            _ => &[],
        }
    }

    /// Whether `test` holds of it, or of a type at any depth inside it.
    pub(crate) fn mentions(&self, test: &mut impl FnMut(&Self) -> bool) -> bool {
        test(self) || self.parts().iter().any(|part| part.mentions(test))
    }

    /// The same type, with each part for which `replace` gives another replaced by that.
    pub(crate) fn map(&self, replace: &mut impl FnMut(&Self) -> Option<Self>) -> Self {
        if let Some(replaced) = replace(self) {
            return replaced;
        }
        let mut each = |parts: &Types| parts.iter().map(|it| it.map(replace)).collect();
        match self {
            Self::Class(class, arguments) => Self::Class(*class, each(arguments)),
            Self::Missing(name, arguments) => Self::Missing(*name, each(arguments)),
            Self::And(parts) => Self::And(each(parts)),
            Self::Captured(it) => {
                Self::Captured(Arc::new(Capture { arguments: each(&it.arguments), ..**it }))
            }
            Self::Array(element) => Self::array(element.map(replace)),
            Self::Wildcard(Bound::Extends(bound)) => Self::extends(bound.map(replace)),
            Self::Wildcard(Bound::Super(bound)) => Self::super_of(bound.map(replace)),
            other => other.clone(),
        }
    }

    pub(crate) fn with_unknown_arguments(&self) -> Self {
        match self {
            Self::Class(class, arguments) => {
                Self::Class(*class, arguments.iter().map(|_| Self::Unknown).collect())
            }
            other => other.clone(),
        }
    }

    pub(crate) fn substitute(&self, substitution: &[(Item, Self)]) -> Self {
        if substitution.is_empty() {
            return self.clone();
        }
        self.map(&mut |part| match part {
            Self::Param(parameter) => {
                substitution.iter().find(|it| it.0 == *parameter).map(|it| it.1.clone())
            }
            _ => None,
        })
    }

    /// How many types it is made of, itself included. The count stops past [`MOST_PARTS`].
    #[inline]
    pub(crate) fn size(&self) -> usize {
        let mut count = 0;
        self.mentions(&mut |_| {
            count += 1;
            count > MOST_PARTS
        });
        count
    }
}

impl From<&'static Primitive> for Ty {
    fn from(primitive: &'static Primitive) -> Self {
        Prim::ALL
            .into_iter()
            .find(|it| std::ptr::eq(it.primitive(), primitive))
            .map_or(Self::Void, Self::Prim)
    }
}

impl Capture {
    pub(crate) fn bound(&self) -> &Bound {
        match self.arguments.get(self.index) {
            Some(Ty::Wildcard(bound)) => bound,
            _ => &Bound::Any,
        }
    }
}

impl Deref for Types {
    type Target = [Ty];

    fn deref(&self) -> &[Ty] {
        self.0.as_deref().unwrap_or_default()
    }
}

impl FromIterator<Ty> for Types {
    fn from_iter<I: IntoIterator<Item = Ty>>(types: I) -> Self {
        let types = types.into_iter();
        if types.size_hint().1 == Some(0) {
            return Self(None);
        }
        Self(Some(types.collect::<Arc<[Ty]>>()).filter(|it| !it.is_empty()))
    }
}
