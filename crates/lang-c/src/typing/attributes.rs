//! The attributes that change a type or a layout.

use scopewell_frontend::hir::{
    AnnotationId, AnnotationIdentity, Carrier, Fact, TypeTag, WrittenValue,
};

use super::{
    At, Typer,
    numbers::Floating,
    ty::{Function, Kind, Ty},
};
use crate::{code, lower::attributes::known_name};

/// The largest alignment that gcc takes.
pub(crate) const MOST_ALIGNED: u64 = 1 << 28;

impl<'db> Typer<'db> {
    pub(crate) fn attribute_name(&self, id: AnnotationId) -> &'static str {
        match self.hir[id].identity {
            AnnotationIdentity::Name(whole) => known_name(whole.as_str()),
            _ => "",
        }
    }

    pub(crate) fn attribute(&self, on: impl Into<Carrier>, name: &str) -> Option<AnnotationId> {
        self.hir.annotations(on.into()).find(|&it| self.attribute_name(it) == name)
    }

    pub(crate) fn first_argument(&self, attribute: AnnotationId) -> Option<&'db WrittenValue> {
        self.hir[attribute].arguments.first().map(|it| &it.1)
    }

    pub(crate) fn has_form(&self, on: impl Into<Carrier>, form: TypeTag) -> bool {
        self.hir.facts(on.into()).any(|it| *it == Fact::Form(form))
    }

    /// The most that `_Alignas` and `aligned` ask for, which is 1 where there is neither. `None` if that is
    /// not known.
    pub(crate) fn asked_alignment(&self, on: impl Into<Carrier>) -> Option<u64> {
        let asking = self.hir.annotations(on.into()).filter(|&it| self.asks_alignment(it));
        asking.map(|it| self.alignment_asked_by(it)).try_fold(1, |most, it| Some(it?.max(most)))
    }

    pub(super) fn has_asked_alignment(&self, on: impl Into<Carrier>) -> bool {
        self.hir.annotations(on.into()).any(|it| self.asks_alignment(it))
    }

    fn asks_alignment(&self, attribute: AnnotationId) -> bool {
        matches!(self.attribute_name(attribute), "aligned" | "alignas" | "align")
    }

    pub(crate) fn alignment_asked_by(&self, attribute: AnnotationId) -> Option<u64> {
        let asked = match self.first_argument(attribute) {
            None => self.target.biggest_alignment.into(),
            Some(&WrittenValue::Expression(node)) => {
                u64::try_from(self.integer_value(node)?).ok()?.max(1)
            }
            Some(&WrittenValue::Type(id))
                if !self.is_incomplete(self.written(id), At::Type(id)) =>
            {
                self.alignment_of(self.written(id))?
            }
            Some(_) => return None,
        };
        Some(asked).filter(|it| it.is_power_of_two() && *it <= MOST_ALIGNED)
    }

    /// `ty` as the attributes `on` a typedef or a type name make it.
    pub(super) fn with_type_attributes(&self, ty: Ty, on: Carrier) -> Ty {
        let mut ty = self.resized(ty, on);
        if self.has_asked_alignment(on) {
            let Some(asked) = self.asked_alignment(on) else { return Ty::UNKNOWN };
            ty.alignment = Some(asked.trailing_zeros() as u8);
        }
        ty.is_transparent |= self.attribute(on, "transparent_union").is_some();
        ty
    }

    /// `ty` as the attributes `mode` and `vector_size` make it.
    pub(super) fn resized(&self, mut ty: Ty, on: Carrier) -> Ty {
        for attribute in self.hir.annotations(on) {
            ty = match self.attribute_name(attribute) {
                "mode" => self.in_mode(&ty, attribute).qualified(ty.qualifiers),
                "vector_size" => self.with_vector_inside(&ty, attribute),
                // Only clang has these, and lets them do more than gcc's vectors can.
                "ext_vector_type" | "neon_vector_type" | "neon_polyvector_type" | "matrix_type" => {
                    Ty::UNKNOWN
                }
                _ => ty,
            };
        }
        ty
    }

    fn in_mode(&self, ty: &Ty, attribute: AnnotationId) -> Ty {
        let Some(WrittenValue::Text(mode)) = self.first_argument(attribute) else {
            return Ty::UNKNOWN;
        };
        let whole = |bytes: u8| {
            let is_signed = ty.integer().map(|it| it.is_signed)?;
            self.target.integer_of_width(8 * u16::from(bytes), is_signed).map(Ty::from)
        };
        let real = |it: Floating| ty.is_floating().then(|| it.into());
        let complex =
            |it: Floating| ty.is_complex().then(|| Kind::Complex(Ty::from(it).into()).into());
        let resized = match mode.trim_matches('_') {
            // A pointer may be given the mode that it has.
            _ if ty.is_unknown() || ty.is_pointer() => return ty.clone(),
            "QI" | "byte" => whole(1),
            "HI" => whole(2),
            "SI" => whole(4),
            "DI" => whole(8),
            "TI" => whole(16),
            "word" | "pointer" | "unwind_word" => whole(self.target.pointer_size),
            "SF" => real(Floating::Float),
            "DF" => real(Floating::Double),
            "XF" => real(Floating::LongDouble),
            "TF" => real(Floating::Float128),
            "SC" => complex(Floating::Float),
            "DC" => complex(Floating::Double),
            "XC" => complex(Floating::LongDouble),
            "TC" => complex(Floating::Float128),
            _ => return Ty::UNKNOWN,
        };
        resized.unwrap_or_else(|| {
            self.error(code::ATTRIBUTE, attribute, format!("`{ty}` cannot have the mode `{mode}`"));
            Ty::UNKNOWN
        })
    }

    /// The attribute goes to the type that the declarator starts from.
    fn with_vector_inside(&self, ty: &Ty, attribute: AnnotationId) -> Ty {
        let inside = |part: &Ty| self.with_vector_inside(part, attribute);
        let made = match &ty.kind {
            Kind::Unknown => Ty::UNKNOWN,
            Kind::Pointer(inner) => inside(inner).pointer(),
            Kind::Array(array) => inside(&array.element).array(array.length),
            Kind::Function(it) => {
                Function { result: inside(&it.result), parameters: it.parameters.clone(), ..**it }
                    .into()
            }
            _ => self.vector_of(ty, attribute).unwrap_or_default(),
        };
        made.qualified(ty.qualifiers)
    }

    fn vector_of(&self, element: &Ty, attribute: AnnotationId) -> Option<Ty> {
        let &WrittenValue::Expression(size) = self.first_argument(attribute)? else { return None };
        if !element.is_real() || element.is_bool() {
            self.error(code::ATTRIBUTE, attribute, format!("a vector cannot hold `{element}`"));
            return None;
        }
        let (size, each) = (self.integer_value(size)?, i128::from(self.size_of(element)?));
        if size <= 0 || size % each != 0 {
            let message = format!("a vector of `{element}` cannot have {size} bytes");
            self.error(code::ATTRIBUTE, attribute, message);
            return None;
        }
        let lanes = u32::try_from(size / each).ok().filter(|it| it.is_power_of_two())?;
        Some(Kind::Vector(element.unqualified().into(), lanes).into())
    }
}
