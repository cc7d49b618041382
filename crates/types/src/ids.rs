//! Changing what a type holds of its symbols.

use std::sync::Arc;

use scopewell_hir::{Layout, SymbolId, with_stack};

use crate::{Element, Field, NamedType, Signature, Type, Wildcard};

impl Type {
    /// The same type, with the id of each symbol in it converted.
    #[must_use]
    pub fn with_ids(&self, convert: &dyn Fn(SymbolId) -> SymbolId) -> Self {
        self.rebuilt(&|mut layer| {
            match &mut layer {
                Self::Named(named) => Arc::make_mut(named).symbol = convert(named.symbol),
                Self::Record(fields) => {
                    Arc::make_mut(fields).iter_mut().for_each(|it| it.symbol = convert(it.symbol));
                }
                _ => {}
            }
            layer
        })
    }

    /// The same type, in which each named one that has room for a layout has that of its symbol. Which
    /// that is may differ between units, so a front end's types do not hold it.
    #[must_use]
    pub fn with_layouts(&self, layout_of: &dyn Fn(SymbolId) -> Option<Layout>) -> Self {
        self.rebuilt(&|mut layer| {
            if let Self::Named(named) = &mut layer
                && let NamedType { symbol, detail: Some(detail), .. } = Arc::make_mut(named)
            {
                detail.layout = detail.layout.or_else(|| layout_of(*symbol));
            }
            layer
        })
    }

    /// The same type, with each named type in it replaced by what `argument` gives for its symbol.
    #[must_use]
    pub fn substituted(&self, argument: &dyn Fn(SymbolId) -> Option<Self>) -> Self {
        self.rebuilt(&|layer| match &layer {
            Self::Named(named) => argument(named.symbol).unwrap_or(layer),
            _ => layer,
        })
    }

    /// Gives each layer to `change`, after its parts.
    pub(crate) fn rebuilt(&self, change: &dyn Fn(Self) -> Self) -> Self {
        let part = |ty: &Self| with_stack(|| ty.rebuilt(change));
        let element =
            |it: &Element| Element::inside(it.outer_detail().cloned().map(Box::new), part(it));
        let wildcard = |wildcard: &Wildcard| match wildcard {
            Wildcard::Any => Wildcard::Any,
            Wildcard::Extends(bound) => Wildcard::Extends(Arc::new(part(bound))),
            Wildcard::Super(bound) => Wildcard::Super(Arc::new(part(bound))),
        };
        let field = |it: &Field| Field { ty: part(&it.ty), ..*it };
        change(match self {
            Self::Unknown | Self::Primitive(_) => self.clone(),
            Self::Named(named) => Self::Named(Arc::new(NamedType {
                arguments: named.arguments.iter().map(part).collect(),
                detail: named.detail.clone(),
                ..**named
            })),
            Self::Pointer(target) => Self::Pointer(element(target)),
            Self::Array(each, length) => Self::Array(element(each), *length),
            Self::Vector(each, lanes) => Self::Vector(element(each), *lanes),
            Self::Function(signature) => Self::Function(Arc::new(Signature {
                parameters: signature.parameters.iter().map(part).collect(),
                result: part(&signature.result),
                detail: signature.detail.clone(),
                ..**signature
            })),
            Self::Record(fields) => Self::Record(fields.iter().map(field).collect()),
            Self::Wildcard(it) => Self::Wildcard(wildcard(it)),
            Self::Captured(it) => Self::Captured(wildcard(it)),
            Self::Intersection(parts) => Self::Intersection(parts.iter().map(part).collect()),
        })
    }
}
