//! The inner type of a pointer, an array or a vector.

use std::{fmt, ops::Deref, sync::Arc};

use scopewell_hir::TypeDetail;

use super::Type;

/// What a pointer points to, or an array or a vector holds. It dereferences to that [`Type`], and `into`
/// makes one from a type.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Element(Arc<Parts>);

#[derive(PartialEq, Eq, Hash)]
struct Parts {
    ty: Type,
    /// That of the pointer, the array or the vector, which has no other room for it.
    outer_detail: Option<Box<TypeDetail>>,
}

impl Element {
    pub(crate) fn inside(outer_detail: Option<Box<TypeDetail>>, ty: Type) -> Self {
        Self(Arc::new(Parts { ty, outer_detail }))
    }

    pub(crate) fn outer_detail(&self) -> Option<&TypeDetail> {
        self.0.outer_detail.as_deref()
    }
}

impl Deref for Element {
    type Target = Type;

    fn deref(&self) -> &Type {
        &self.0.ty
    }
}

impl AsRef<Type> for Element {
    fn as_ref(&self) -> &Type {
        self
    }
}

impl From<Type> for Element {
    fn from(ty: Type) -> Self {
        Self::inside(None, ty)
    }
}

impl fmt::Debug for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&**self, f)
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&**self, f)
    }
}
