//! What written types stand for (6.7.2 and 6.7.6).

use scopewell_frontend::{
    hir::{
        Carrier, Code, DeclId, Fact, Finding, Layout, Modifiers, Name, NodeId, Primitive, TypeId,
        TypeTag, UseId, WrittenType,
    },
    scopes::first_declaration,
};

use super::{
    At, Typer,
    numbers::{Floating, Integer, Rank},
    primitives::{BIT_PRECISE, ELLIPSIS, UNTAGGED_ENUM, VOID},
    tags::tag_of,
    target::ArgumentList,
    ty::{Function, Kind, Length, Prototype, Qualifiers, Sort, Tag, Ty},
};
use crate::{code, constants::Grade, form, vocabulary::kind};

/// The most bits that gcc gives a `_BitInt`.
const WIDEST: i128 = 65_535;

impl Typer<'_> {
    pub(crate) fn written(&self, id: TypeId) -> &Ty {
        self.written.get(id.into_raw().into_u32(), || {
            let ty = self.bare_type(id);
            let carrier = Carrier::Type(id);
            if self.hir.facts(carrier).next().is_none() {
                return ty;
            }
            match self.hir[id] {
                // With a header missing, this is more often a misreading of the macros around it.
                _ if !self.sees_all() && self.has_form(carrier, form::IMPLICIT_INT) => Ty::UNKNOWN,
                // The qualifiers in brackets wait for the pointer that a parameter becomes.
                WrittenType::Array { .. } => self.with_type_attributes(ty, carrier),
                // The attributes of an enum without a tag have given it its integer type.
                WrittenType::Primitive(it) if *it == UNTAGGED_ENUM => {
                    ty.qualified(self.qualifiers_on(id))
                }
                _ => self.with_type_attributes(ty, carrier).qualified(self.qualifiers_on(id)),
            }
        })
    }

    pub(crate) fn qualifiers_on(&self, id: TypeId) -> Qualifiers {
        Qualifiers::among(self.hir.qualifiers(id))
    }

    /// The type without the qualifiers and the attributes that are written on it.
    fn bare_type(&self, id: TypeId) -> Ty {
        match self.hir[id] {
            WrittenType::Primitive(it) if BIT_PRECISE.contains(&it) => self.bit_precise(id, it),
            WrittenType::Primitive(it) if *it == UNTAGGED_ENUM => self.untagged_enum(id),
            WrittenType::Primitive(it) => self.primitive(it),
            WrittenType::Named { keyword: None, name } => self.typedef_name(name),
            WrittenType::Named { keyword: Some(keyword), name } => {
                self.mentioned_tag(id, keyword, name)
            }
            WrittenType::Declared(decl) => self.declared_tag(id, decl),
            WrittenType::Pointer(target) => self.written(target).clone().pointer(),
            WrittenType::Array { element, length } => self.array(id, element, length),
            WrittenType::Function { ref parameters, result, is_complete } => {
                self.function(id, parameters, result, is_complete)
            }
            WrittenType::Parameter(index) => {
                let own = self.own_function();
                own.as_function()
                    .and_then(|it| it.parameters.get(index).cloned())
                    .unwrap_or_default()
            }
            WrittenType::Of(node) => self.expr(node).ty.clone().bounded(),
            WrittenType::Computed(name) => self.of_target(name).unwrap_or_default(),
            WrittenType::Extension { tag, ref parts } if let [part] = parts[..] => {
                self.around(tag, part)
            }
            _ => Ty::UNKNOWN,
        }
    }

    pub(super) fn primitive(&self, primitive: &Primitive) -> Ty {
        if let Some(integer) = self.target.integer_spelled(primitive) {
            return integer.into();
        } else if *primitive == VOID {
            return Ty::void();
        }
        let part = primitive.name().strip_suffix(" _Complex");
        match (Floating::named(part.unwrap_or(primitive.name())), part) {
            (Some(real), None) => real.into(),
            (Some(real), Some(_)) => Kind::Complex(Ty::from(real).into()).into(),
            (None, _) => Ty::UNKNOWN,
        }
    }

    fn bit_precise(&self, id: TypeId, primitive: &Primitive) -> Ty {
        let is_signed = primitive == BIT_PRECISE[0];
        let width = self.hir.facts(Carrier::Type(id)).find_map(|fact| match *fact {
            Fact::Width(width) => self.required_integer(width, "the width of a `_BitInt`"),
            _ => None,
        });
        let least = 1 + i128::from(is_signed);
        match width {
            Some(bits) if bits < least => {
                self.invalid(id, format!("this type needs at least {least} bits, and has {bits}"))
            }
            Some(bits) if bits <= WIDEST => {
                Integer { bits: bits as u16, rank: Rank::BitPrecise, is_signed }.into()
            }
            _ => Ty::UNKNOWN,
        }
    }

    fn typedef_name(&self, name: UseId) -> Ty {
        let Some(symbol) = self.bindings[name].symbol() else { return Ty::UNKNOWN };
        if symbol.kind_from(self.db, (self.owner, self.hir)) != kind::TYPEDEF {
            return self.wrong_kind(name, symbol, "type");
        }
        let declared = self.declaration(symbol);
        // To gcc, `_Float32` is a keyword.
        match declared.modifiers.contains(Modifiers::BUILT_IN) && declared.ty.is_floating() {
            true => declared.ty.clone(),
            false => declared.ty.clone().called(self.hir[name].name),
        }
    }

    fn mentioned_tag(&self, id: TypeId, keyword: &str, name: UseId) -> Ty {
        let Some(tag) = self.bindings[name].symbol().and_then(|it| tag_of(self.db, it)) else {
            return Ty::UNKNOWN;
        };
        if tag.sort.keyword() != keyword {
            let message = format!(
                "`{}` is the tag of `{}`, so it cannot follow `{keyword}`",
                tag.name,
                Ty::from(tag.clone())
            );
            let finding = Finding::error(Code::TYPE_MISMATCH, self.site(name), message);
            self.report(finding.with_label(tag.symbol, "it is declared here"));
            return Ty::UNKNOWN;
        }
        self.completed(tag.into(), At::Type(id))
    }

    fn declared_tag(&self, id: TypeId, decl: DeclId) -> Ty {
        let first = first_declaration(self.db, self.hir.symbol(self.owner, decl));
        let Some(tag) = tag_of(self.db, first) else { return Ty::UNKNOWN };
        let underlying = self.fixed_type(decl.into()).and_then(Ty::integer);
        self.completed(Tag { underlying, ..tag }.into(), At::Type(id))
    }

    fn around(&self, tag: TypeTag, part: TypeId) -> Ty {
        let inner = self.written(part);
        match tag {
            form::UNQUALIFIED => inner.unqualified(),
            form::ATOMIC => inner.clone().qualified(Qualifiers::ATOMIC),
            form::COMPLEX if inner.is_real() => Kind::Complex(inner.unqualified().into()).into(),
            form::COMPLEX => Ty::UNKNOWN,
            _ => inner.clone(),
        }
    }

    fn invalid(&self, id: TypeId, message: impl Into<String>) -> Ty {
        self.error(code::INVALID_TYPE, id, message);
        Ty::UNKNOWN
    }

    fn array(&self, id: TypeId, element: TypeId, length: Option<u64>) -> Ty {
        let written = self.hir.facts(Carrier::Type(id)).find_map(|fact| match *fact {
            Fact::Length(size) => Some(self.length(size)),
            Fact::Form(form::VARIABLE_LENGTH) => Some(Length::Variable(None)),
            Fact::Form(form::UNSURE) => Some(Length::Unknown),
            _ => None,
        });
        let element = self.written(element);
        if element.as_function().is_some() {
            return self.invalid(id, "an array cannot hold functions, only pointers to them");
        } else if !self.require_complete(element, At::Type(id), id, "no array can hold it") {
            return Ty::UNKNOWN;
        } else if element.as_record().is_some_and(|it| self.definition(it, At::Type(id)).is_none())
        {
            // A header is missing, and a struct must not come to hold itself.
            return Ty::UNKNOWN;
        }
        let length = length.map(Length::Known).or(written).unwrap_or(Length::Absent);
        self.completed(element.clone(), At::Type(id)).array(length)
    }

    fn length(&self, size: NodeId) -> Length {
        let ty = self.value(size);
        if !ty.is_integer() {
            if !ty.is_unknown() {
                self.mismatch(
                    size,
                    format!("expected a whole number as the length, found {}", ty.quoted()),
                );
            }
            return Length::Unknown;
        }
        let Some(folded) = self.fold(size) else { return Length::Variable(None) };
        let Some(value) = folded.integer() else { return Length::Unknown };
        let is_fixed = folded.grade != Grade::Extended || self.is_outline();
        match u64::try_from(value) {
            Ok(length) if is_fixed => Length::Known(length),
            Ok(length) => Length::Variable(Some(length)),
            Err(_) if is_fixed && self.sees_all() => {
                self.error(
                    code::INVALID_TYPE,
                    size,
                    format!("an array cannot have the length {value}"),
                );
                Length::Unknown
            }
            Err(_) => Length::Unknown,
        }
    }

    fn function(&self, id: TypeId, parameters: &[TypeId], result: TypeId, is_listed: bool) -> Ty {
        let (parameters, prototype) = match parameters {
            _ if self.has_form(Carrier::Type(id), form::UNSURE) => (parameters, Prototype::Unknown),
            [] if self.target.has_only_prototypes => (parameters, Prototype::Fixed),
            _ if !is_listed => (parameters, Prototype::Absent),
            [fixed @ .., last] if self.hir[*last] == WrittenType::Primitive(&ELLIPSIS) => {
                (fixed, Prototype::Variadic)
            }
            // A typedef name or `typeof` may stand for the `void` of `(void)`.
            &[only]
                if !matches!(self.hir[only], WrittenType::Primitive(_))
                    && self.written(only).is_void() =>
            {
                (&[][..], Prototype::Fixed)
            }
            &[only] if self.written(only).is_unknown() && !self.sees_all() => {
                (parameters, Prototype::Unknown)
            }
            _ => (parameters, Prototype::Fixed),
        };
        let result = match self.written(result) {
            it if it.as_array().is_some() => self.invalid(id, "a function cannot return an array"),
            it if it.as_function().is_some() => {
                self.invalid(id, "a function cannot return a function, only a pointer to one")
            }
            it => it.clone(),
        };
        let passed = |&id: &TypeId| {
            let ty = self.as_parameter(id, Carrier::Parameter(id));
            // The checks report it, and no argument could fit it.
            if ty.is_void() { Ty::UNKNOWN } else { ty }
        };
        Function { result, parameters: parameters.iter().map(passed).collect(), prototype }.into()
    }

    /// The type of a parameter that is written as `id`, with the attributes `on` it (6.7.6.3).
    pub(super) fn as_parameter(&self, id: TypeId, on: Carrier) -> Ty {
        let mut ty = self.resized(self.written(id).clone(), on);
        match (&ty.kind, &self.hir[id]) {
            (Kind::Array(_), WrittenType::Array { .. }) => {
                ty.decayed().qualified(self.qualifiers_on(id))
            }
            (Kind::Array(_) | Kind::Function(_), _) => ty.decayed(),
            (Kind::Record(tag), _) if tag.sort == Sort::Union => {
                let is_transparent =
                    self.definition(tag, At::Type(id)).is_some_and(|it| it.is_transparent);
                ty.is_transparent |= is_transparent;
                ty
            }
            _ => ty,
        }
    }

    /// A type that the declaration of a built-in names, and that differs between targets.
    pub(crate) fn of_target(&self, name: Name) -> Option<Ty> {
        let target = &self.target;
        let integer = match name.as_str() {
            "va_list" => return Some(self.argument_list()),
            "size_t" => target.size,
            "ptrdiff_t" => target.difference,
            "wchar_t" => target.of_character("L"),
            "intmax_t" => target.integer_of_width(64, true)?,
            other => target.integer_of_width(
                other.strip_prefix("uint")?.strip_suffix("_t")?.parse().ok()?,
                false,
            )?,
        };
        Some(Ty::from(integer).called(name))
    }

    pub(super) fn argument_list(&self) -> Ty {
        let record = |name, size: u8| {
            let layout = Layout { size: size.into(), alignment: self.target.pointer_size.into() };
            Ty::from(Kind::Opaque((name, layout).into()))
        };
        match self.target.argument_list {
            ArgumentList::Array(size) => {
                record("struct __va_list_tag", size).array(Length::Known(1))
            }
            ArgumentList::Record(size) => record("struct __va_list", size),
            ArgumentList::CharPointer => self.standard(Rank::PlainChar).pointer(),
            ArgumentList::VoidPointer => Ty::void().pointer(),
        }
    }
}
