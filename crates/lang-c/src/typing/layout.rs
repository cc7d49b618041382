//! The size and the alignment of a type.

use scopewell_frontend::hir::Layout;

use super::{
    At, Typer,
    target::Target,
    ty::{Kind, Length, Qualifiers, Tag, Ty},
};

/// The largest object that is aligned to its size for being atomic.
const LARGEST_ATOMIC: u64 = 16;

impl Target {
    /// The layout of `ty`, where each struct, union and enum has the one that `of_tag` gives.
    pub(super) fn layout(
        &self,
        ty: &Ty,
        of_tag: &dyn Fn(&Tag) -> Option<Layout>,
    ) -> Option<Layout> {
        let mut layout = match &ty.kind {
            _ if self.is_foreign => return None,
            Kind::Unknown | Kind::Void | Kind::Function(_) => return None,
            &Kind::Integer(it) => self.integer_layout(it),
            &Kind::Floating(it) => self.floating_layout(it),
            Kind::Null | Kind::Pointer(_) => self.scalar_layout(self.pointer_size.into()),
            Kind::Enum(tag) if let Some(it) = tag.underlying => self.integer_layout(it),
            Kind::Record(tag) | Kind::Enum(tag) => of_tag(tag)?,
            Kind::Opaque(it) => it.1,
            Kind::Complex(part) => {
                self.layout(part, of_tag).map(|it| Layout { size: 2 * it.size, ..it })?
            }
            Kind::Vector(element, lanes) => {
                let size = self.layout(element, of_tag)?.size * u64::from(*lanes);
                Layout { size, alignment: size.next_power_of_two() }
            }
            Kind::Array(array) => {
                let Length::Known(length) = array.length else { return None };
                let each = self.layout(&array.element, of_tag)?;
                Layout { size: each.size.checked_mul(length)?, ..each }
            }
        };
        let is_atomic = ty.qualifiers.contains(Qualifiers::ATOMIC) && ty.as_array().is_none();
        if is_atomic && layout.size.is_power_of_two() && layout.size <= LARGEST_ATOMIC {
            layout.alignment = layout.alignment.max(layout.size);
        }
        Some(Layout { alignment: ty.alignment.map_or(layout.alignment, |it| 1 << it), ..layout })
    }
}

impl Typer<'_> {
    /// Ask only about a type that is [complete](Self::is_incomplete).
    pub(crate) fn layout(&self, ty: &Ty) -> Option<Layout> {
        self.target.layout(ty, &|tag| self.definition(tag, At::End)?.layout)
    }

    /// Like gcc, this takes `void` and a function for one byte.
    pub(crate) fn size_of(&self, ty: &Ty) -> Option<u64> {
        match ty.kind {
            Kind::Void | Kind::Function(_) => Some(1),
            _ => Some(self.layout(ty)?.size),
        }
    }

    /// An array has an alignment whatever its length.
    pub(crate) fn alignment_of(&self, ty: &Ty) -> Option<u64> {
        match &ty.kind {
            _ if let Some(given) = ty.alignment => Some(1 << given),
            Kind::Array(array) => self.alignment_of(&array.element),
            Kind::Void => Some(1),
            _ => Some(self.layout(ty)?.alignment),
        }
    }

    /// What a variable of the type is aligned to, which on 32-bit x86 may be more than a member is.
    pub(crate) fn preferred_alignment_of(&self, ty: &Ty) -> Option<u64> {
        let least = self.alignment_of(ty)?;
        match &ty.kind {
            _ if ty.alignment.is_some() => Some(least),
            Kind::Array(array) => self.preferred_alignment_of(&array.element),
            Kind::Complex(part) => Some(self.preferred_alignment_of(part)?.max(least)),
            _ if ty.is_real()
                && least == 4
                && self.size_of(ty) == Some(8)
                && self.target.biggest_alignment > 4 =>
            {
                Some(8)
            }
            _ => Some(least),
        }
    }

    pub(crate) fn has_variable_size(&self, ty: &Ty) -> bool {
        let record = || self.definition(ty.innermost_element().as_record()?, At::End);
        ty.is_variable_array() || record().is_some_and(|it| it.has_variable_size)
    }
}
