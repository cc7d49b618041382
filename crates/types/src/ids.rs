//! Changing the ids that a type holds.

use std::sync::Arc;

use scopewell_hir::{SymbolId, with_stack};

use crate::{Field, NamedType, Signature, Type, Wildcard};

impl Type {
    /// The same type, with the id of each symbol in it converted.
    #[must_use]
    pub fn with_ids(&self, convert: &dyn Fn(SymbolId) -> SymbolId) -> Self {
        let part = |ty: &Self| with_stack(|| ty.with_ids(convert));
        let wildcard = |wildcard: &Wildcard| match wildcard {
            Wildcard::Any => Wildcard::Any,
            Wildcard::Extends(bound) => Wildcard::Extends(Arc::new(part(bound))),
            Wildcard::Super(bound) => Wildcard::Super(Arc::new(part(bound))),
        };
        let field = |it: &Field| Field { ty: part(&it.ty), symbol: convert(it.symbol), ..*it };
        match self {
            Self::Unknown | Self::Primitive(_) => self.clone(),
            Self::Named(named) => Self::Named(Arc::new(NamedType {
                symbol: convert(named.symbol),
                arguments: named.arguments.iter().map(part).collect(),
                ..**named
            })),
            Self::Pointer(target) => Self::Pointer(Arc::new(part(target))),
            Self::Array(element, length) => Self::Array(Arc::new(part(element)), *length),
            Self::Function(signature) => Self::Function(Arc::new(Signature {
                parameters: signature.parameters.iter().map(part).collect(),
                result: part(&signature.result),
                ..**signature
            })),
            Self::Record(fields) => Self::Record(fields.iter().map(field).collect()),
            Self::Wildcard(it) => Self::Wildcard(wildcard(it)),
            Self::Captured(it) => Self::Captured(wildcard(it)),
            Self::Intersection(parts) => Self::Intersection(parts.iter().map(part).collect()),
        }
    }
}
