//! Turns the bytes of a class file into a [`Class`].

use std::cell::Cell;

use cafebabe::{
    ClassFile, FieldInfo, MethodAccessFlags, MethodInfo, ParseOptions,
    attributes::{AttributeData, AttributeInfo, InnerClassEntry},
    constant_pool::LiteralConstant,
};

use crate::{
    Cause, Class, ClassName, ClassType, Constant, Flags, Member, MemberClass, Type,
    annotation::{Annotations, merge},
    index::split,
    problem::decode,
    signature::{MemberSignature, Reader},
};

pub(crate) fn class_file(bytes: &[u8]) -> Result<ClassFile<'_>, String> {
    let mut options = ParseOptions::default();
    options.parse_bytecode(false);
    decode(|| cafebabe::parse_class_with_options(bytes, &options))
}

/// Whether the file's `InnerClasses` attribute lists the class itself (JVMS 4.7.6).
pub(crate) fn is_nested(bytes: &[u8]) -> bool {
    class_file(bytes).is_ok_and(|file| Nesting::of(&file).entry(&file.this_class).is_some())
}

pub(crate) fn class(binary_name: &str, bytes: &[u8]) -> Result<Class, Cause> {
    let damaged = |reason| Cause::DamagedClass { binary_name: binary_name.to_owned(), reason };
    let file = class_file(bytes).map_err(damaged)?;
    if &*file.this_class != binary_name {
        return Err(damaged(format!("the file declares {}", file.this_class)));
    }
    let nesting = Nesting::of(&file);
    // The file's own flags cannot say `private`, `protected` or `static`.
    let declared_flags = nesting.entry(binary_name).map(|entry| entry.access_flags.bits());
    let flags = Flags(declared_flags.unwrap_or(file.access_flags.bits()));
    let source_name = |name: &str| nesting.source_name(name);
    let is_too_deep = &Cell::new(false);
    let generic = signature(&file.attributes)
        .and_then(|it| Reader::new(&it, &source_name, is_too_deep).class());
    let (mut type_parameters, supertypes) = generic.unwrap_or_else(|| {
        let erased = |name: &str| nesting.erased(name);
        (Vec::new(), file.super_class.iter().chain(&file.interfaces).map(|it| erased(it)).collect())
    });
    let is_inner = !flags.is_static() && nesting.entry(binary_name).and_then(membership).is_some();
    let (members, mut supertypes) =
        (Members { nesting: &nesting, is_inner, is_too_deep }, supertypes.into_iter());
    let annotations = Annotations { attributes: &file.attributes, source_name: &source_name };
    annotations.annotate(&mut type_parameters);
    let mut class = Class {
        flags,
        superclass: supertypes.next(),
        interfaces: supertypes.collect(),
        type_parameters,
        fields: file.fields.iter().filter_map(|it| members.field(it)).collect(),
        methods: file.methods.iter().filter_map(|it| members.method(it)).collect(),
        member_classes: nesting.members_of(binary_name),
        permitted: None,
        annotations: annotations.own(None),
        is_deprecated: is_deprecated(&file.attributes),
    };
    for attribute in &file.attributes {
        match &attribute.data {
            AttributeData::PermittedSubclasses(names) => {
                class.permitted = Some(names.iter().map(|it| source_name(it)).collect());
            }
            // A field stands for its component, so it gets the annotations that apply only to that.
            AttributeData::Record(components) => {
                for component in components {
                    let own = Annotations { attributes: &component.attributes, ..annotations };
                    if let Some(field) =
                        class.fields.iter_mut().find(|it| it.name == component.name)
                    {
                        merge(&mut field.annotations, own.own(Some(&field.ty)));
                    }
                }
            }
            _ => {}
        }
    }
    if is_too_deep.get() { Err(Cause::PastLimit) } else { Ok(class) }
}

struct Members<'a> {
    nesting: &'a Nesting<'a>,
    is_inner: bool,
    is_too_deep: &'a Cell<bool>,
}

impl Members<'_> {
    fn field(&self, field: &FieldInfo) -> Option<Member> {
        self.member(
            &field.name,
            Flags(field.access_flags.bits()),
            &field.descriptor,
            &field.attributes,
        )
    }

    fn method(&self, method: &MethodInfo) -> Option<Member> {
        if method.name == "<clinit>" || method.access_flags.contains(MethodAccessFlags::BRIDGE) {
            return None;
        }
        self.member(
            &method.name,
            Flags(method.access_flags.bits()),
            &method.descriptor,
            &method.attributes,
        )
    }

    fn member(
        &self,
        name: &str,
        flags: Flags,
        descriptor: &impl ToString,
        attributes: &[AttributeInfo],
    ) -> Option<Member> {
        // Before Java 5 an attribute did the flag's job.
        if flags.is_synthetic()
            || attributes.iter().any(|it| matches!(it.data, AttributeData::Synthetic))
        {
            return None;
        }
        let source_name = |name: &str| self.nesting.source_name(name);
        let read = |text: String| Reader::new(&text, &source_name, self.is_too_deep).member();
        let MemberSignature { mut type_parameters, parameters, ty, mut throws } =
            signature(attributes).and_then(read).or_else(|| {
                let mut erased = read(descriptor.to_string())?;
                // Only the descriptor lists the outer instance that the compiler passes.
                if self.is_inner && name == "<init>" && !erased.parameters.is_empty() {
                    erased.parameters.remove(0);
                }
                Some(erased)
            })?;
        let mut constant = None;
        for attribute in attributes {
            match &attribute.data {
                AttributeData::ConstantValue(value) => constant = constant_of(value, &ty),
                AttributeData::Exceptions(names) if throws.is_empty() => {
                    throws.extend(names.iter().map(|it| Type::Class(self.nesting.erased(it))));
                }
                _ => {}
            }
        }
        let annotations = Annotations { attributes, source_name: &source_name };
        annotations.annotate(&mut type_parameters);
        Some(Member {
            name: name.to_owned(),
            flags,
            type_parameters,
            parameters: annotations.parameters(parameters),
            annotations: annotations.own(Some(&ty)),
            ty,
            constant,
            throws,
            default_value: annotations.default_value(),
            is_deprecated: is_deprecated(attributes),
        })
    }
}

fn is_deprecated(attributes: &[AttributeInfo]) -> bool {
    attributes.iter().any(|it| matches!(it.data, AttributeData::Deprecated))
}

/// The pool has one kind of entry for all the types that are no wider than `int`.
fn constant_of(value: &LiteralConstant<'_>, ty: &Type) -> Option<Constant> {
    Some(match (value, ty) {
        (&LiteralConstant::Integer(it), Type::Primitive("boolean")) => Constant::Boolean(it != 0),
        (&LiteralConstant::Integer(it), Type::Primitive("char")) => Constant::Char(it as u16),
        (&LiteralConstant::Integer(it), _) => Constant::Int(it),
        (&LiteralConstant::Long(it), _) => Constant::Long(it),
        (&LiteralConstant::Float(it), _) => Constant::Float(it),
        (&LiteralConstant::Double(it), _) => Constant::Double(it),
        (LiteralConstant::String(it), _) => Constant::String(it.to_string()),
        (LiteralConstant::StringBytes(it), _) => Constant::CodeUnits(code_units(it)?),
    })
}

/// A class file writes each UTF-16 code unit by itself, in one, two or three bytes (JVMS 4.4.7).
fn code_units(mut bytes: &[u8]) -> Option<Vec<u16>> {
    let mut units = Vec::new();
    while let Some((&first, rest)) = bytes.split_first() {
        let (bits, further_bytes) = match first {
            0x00..0x80 => (first, 0),
            0xc0..0xe0 => (first & 0x1f, 1),
            0xe0..0xf0 => (first & 0x0f, 2),
            _ => return None,
        };
        let further;
        (further, bytes) = rest.split_at_checked(further_bytes)?;
        units.push(further.iter().fold(bits.into(), |unit, it| unit << 6 | u16::from(it & 0x3f)));
    }
    Some(units)
}

fn signature(attributes: &[AttributeInfo]) -> Option<String> {
    attributes.iter().find_map(|attribute| match &attribute.data {
        AttributeData::Signature(signature) => Some(signature.to_string()),
        _ => None,
    })
}

/// The `InnerClasses` attribute, which describes every nested class that a file mentions.
struct Nesting<'a>(&'a [InnerClassEntry<'a>]);

impl<'a> Nesting<'a> {
    fn of(file: &'a ClassFile) -> Self {
        let entries = file.attributes.iter().find_map(|attribute| match &attribute.data {
            AttributeData::InnerClasses(entries) => Some(entries.as_slice()),
            _ => None,
        });
        Self(entries.unwrap_or_default())
    }

    fn entry(&self, binary_name: &str) -> Option<&'a InnerClassEntry<'a>> {
        self.0.iter().find(|entry| entry.inner_class_info == binary_name)
    }

    fn source_name(&self, binary_name: &str) -> ClassName {
        let mut outermost = binary_name;
        let mut path = Vec::new();
        // Bounded, because a damaged file can nest a class in itself.
        for _ in self.0 {
            let Some((outer, name)) = self.entry(outermost).and_then(membership) else { break };
            path.push(name.to_owned());
            outermost = outer;
        }
        let (package, top_level) = split(outermost);
        path.push(top_level.to_owned());
        path.reverse();
        ClassName { package: package.replace('/', "."), path }
    }

    fn erased(&self, binary_name: &str) -> ClassType {
        ClassType { name: self.source_name(binary_name), arguments: Vec::new() }
    }

    fn members_of(&self, binary_name: &str) -> Vec<MemberClass> {
        let members = self.0.iter().filter_map(|entry| {
            let (outer, name) = membership(entry)?;
            let flags = Flags(entry.access_flags.bits());
            (outer == binary_name && !flags.is_synthetic()).then(|| MemberClass {
                name: name.to_owned(),
                binary_name: entry.inner_class_info.to_string(),
                flags,
            })
        });
        members.collect()
    }
}

/// The outer class and the simple name; `None` for a local or an anonymous class.
fn membership<'a>(entry: &'a InnerClassEntry) -> Option<(&'a str, &'a str)> {
    Some((entry.outer_class_info.as_deref()?, entry.inner_name.as_deref()?))
}
