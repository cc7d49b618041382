//! Qualifiers, aliases and layouts, in a language whose types have them.

use std::sync::Arc;

use scopewell_hir::{Layout, Modifiers, Name, Primitive, TypeDetail};

use super::{Element, NamedType, Signature, Type};

impl Type {
    /// What its outermost layer says besides its shape.
    pub fn detail(&self) -> Option<&TypeDetail> {
        match self {
            Self::Primitive(primitive) => primitive.detail(),
            Self::Named(named) => named.detail.as_deref(),
            Self::Function(signature) => signature.detail.as_deref(),
            Self::Pointer(it) | Self::Array(it, _) | Self::Vector(it, _) => it.outer_detail(),
            _ => None,
        }
    }

    /// Its own qualifiers. A pointer to `const` has none, and its [`element`](Self::element) has that one.
    pub fn qualifiers(&self) -> Modifiers {
        self.detail().map(|it| it.qualifiers).unwrap_or_default()
    }

    /// The name of the alias by which it is written, such as a typedef name.
    pub fn alias(&self) -> Option<Name> {
        self.detail()?.alias
    }

    /// Whether it has negative values, if it is a type of whole numbers whose language says so.
    pub fn is_signed(&self) -> Option<bool> {
        self.detail()?.is_signed
    }

    /// Whether it is an array whose length is worked out while the program runs.
    pub fn has_variable_length(&self) -> bool {
        self.detail().is_some_and(|it| it.has_variable_length)
    }

    /// Its size and its alignment, in a language that fixes those. An incomplete type has none, and neither
    /// has a function or an array whose length is not known.
    pub fn layout(&self) -> Option<Layout> {
        let detail = self.detail()?;
        let natural = match self {
            Self::Array(element, length) => {
                let each = element.layout()?;
                Layout { size: each.size.checked_mul((*length)?)?, ..each }
            }
            _ => detail.layout?,
        };
        Some(Layout { alignment: detail.alignment.unwrap_or(natural.alignment), ..natural })
    }

    /// The same type with no qualifier, alias or layout in any layer, for comparing shapes.
    #[must_use]
    pub fn shape(&self) -> Self {
        self.rebuilt(&|layer| layer.with_detail(None))
    }

    /// The same type with another `detail` in its outermost layer, if that can have one.
    #[must_use]
    pub fn with_detail(self, detail: Option<TypeDetail>) -> Self {
        if detail.is_none() && self.detail().is_none() {
            return self;
        }
        let inside = |it: Element, detail: Option<_>| {
            Element::inside(detail.map(Box::new), Self::clone(&it))
        };
        match self {
            Self::Primitive(it) => {
                Primitive::interned(Name::new(it.name()), it.class(), detail).into()
            }
            Self::Named(it) => {
                let detail = detail.map(Box::new);
                Self::Named(Arc::new(NamedType { detail, ..Arc::unwrap_or_clone(it) }))
            }
            Self::Function(it) => {
                let detail = detail.map(Box::new);
                Self::Function(Arc::new(Signature { detail, ..Arc::unwrap_or_clone(it) }))
            }
            Self::Pointer(it) => Self::Pointer(inside(it, detail)),
            Self::Array(it, length) => Self::Array(inside(it, detail), length),
            Self::Vector(it, lanes) => Self::Vector(inside(it, detail), lanes),
            other => other,
        }
    }
}
