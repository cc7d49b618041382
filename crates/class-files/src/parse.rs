//! Turns the bytes of a class file into a [`Class`].

use std::{borrow::Cow, cell::Cell};

use crate::{
    Cause, Class, ClassType, Constant, Member, Type,
    annotation::{Annotations, Decoder, merge},
    bytes::Bytes,
    class_file::{Attributes, ClassFile, RawMember},
    nesting::Nesting,
    parameter_names,
    signature::{MemberSignature, Reader},
};

/// The flag of a method that the compiler has added to override one with another erasure.
const BRIDGE: u16 = 0x0040;

/// Whether the file's `InnerClasses` attribute lists the class itself (JVMS 4.7.6).
pub(crate) fn is_nested(bytes: &[u8]) -> bool {
    ClassFile::parse(bytes)
        .is_some_and(|file| Nesting::of(&file).is_some_and(|it| it.flags(&file.name).is_some()))
}

/// Whether the names of parameters are read. No check needs them, and they lie behind each method's code.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Names {
    Read,
    Skipped,
}

pub(crate) fn class(binary_name: &str, bytes: &[u8], names: Names) -> Result<Class, Cause> {
    let damaged = |reason| Cause::DamagedClass { binary_name: binary_name.to_owned(), reason };
    let malformed = || damaged("its contents are cut off or inconsistent".to_owned());
    let file = ClassFile::parse(bytes).ok_or_else(malformed)?;
    if file.name != binary_name {
        return Err(damaged(format!("the file declares {}", file.name)));
    }
    let nesting = Nesting::of(&file).ok_or_else(malformed)?;
    let parser = Parser { file: &file, nesting, names, is_too_deep: Cell::new(false) };
    let class = parser.class();
    if parser.is_too_deep.get() { Err(Cause::PastLimit) } else { class.ok_or_else(malformed) }
}

struct Parser<'a> {
    file: &'a ClassFile<'a>,
    nesting: Nesting<'a>,
    names: Names,
    is_too_deep: Cell<bool>,
}

impl<'a> Parser<'a> {
    fn class(&self) -> Option<Class> {
        let Self { file, nesting, .. } = self;
        let source_name = |name: &str| nesting.source_name(name);
        let generic = self
            .signature(&file.attributes)
            .and_then(|it| Reader::new(&it, &source_name, &self.is_too_deep).class());
        let (mut type_parameters, supertypes) = generic.unwrap_or_else(|| {
            (Vec::new(), file.supertypes.iter().map(|it| nesting.erased(it)).collect())
        });
        let annotations = self.annotations(&file.attributes);
        annotations.annotate(&mut type_parameters);
        let mut fields = self.members(file.fields.iter())?;
        self.annotate_components(&mut fields)?;
        let methods =
            file.methods.iter().filter(|it| it.name != "<clinit>" && it.flags.0 & BRIDGE == 0);
        let permitted = match file.attributes.get("PermittedSubclasses") {
            Some(names) => Some(self.classes(names)?.into_iter().map(|it| it.name).collect()),
            None => None,
        };
        let mut supertypes = supertypes.into_iter();
        Some(Class {
            // The file's own flags cannot say `private`, `protected` or `static`.
            flags: nesting.flags(&file.name).unwrap_or(file.flags),
            superclass: supertypes.next(),
            interfaces: supertypes.collect(),
            type_parameters,
            fields,
            methods: self.members(methods)?,
            member_classes: nesting.members_of(&file.name),
            permitted,
            annotations: annotations.own(None),
            is_deprecated: file.attributes.has("Deprecated"),
        })
    }

    /// A field stands for a record's component, so it gets the annotations that apply only to that.
    fn annotate_components(&self, fields: &mut [Member]) -> Option<()> {
        let Some(mut record) = self.file.attributes.get("Record") else { return Some(()) };
        let pool = &self.file.pool;
        for _ in 0..record.u16()? {
            let (name, _descriptor) = (pool.text(record.u16()?)?, record.u16()?);
            let attributes = Attributes::read(&mut record, pool)?;
            if let Some(field) = fields.iter_mut().find(|it| it.name == name) {
                merge(&mut field.annotations, self.annotations(&attributes).own(Some(&field.ty)));
            }
        }
        Some(())
    }

    fn members(&self, all: impl Iterator<Item = &'a RawMember<'a>>) -> Option<Vec<Member>> {
        // Before Java 5 an attribute did the flag's job.
        let declared = all.filter(|it| !it.flags.is_synthetic() && !it.attributes.has("Synthetic"));
        declared.map(|it| self.member(it)).collect()
    }

    fn member(&self, member: &RawMember) -> Option<Member> {
        let attributes = &member.attributes;
        let MemberSignature { mut type_parameters, parameters, ty, mut throws } =
            self.member_signature(member)?;
        if let Some(names) = attributes.get("Exceptions").filter(|_| throws.is_empty()) {
            throws.extend(self.classes(names)?.into_iter().map(Type::Class));
        }
        let constant = attributes.get("ConstantValue").and_then(|it| self.constant(it, &ty));
        let annotations = self.annotations(attributes);
        annotations.annotate(&mut type_parameters);
        let mut parameters = annotations.parameters(parameters);
        if self.names == Names::Read {
            let names = parameter_names::of(member, &self.file.pool).into_iter().rev();
            parameters.iter_mut().rev().zip(names).for_each(|(it, name)| it.name = name);
        }
        Some(Member {
            name: member.name.to_string(),
            flags: member.flags,
            type_parameters,
            parameters,
            annotations: annotations.own(Some(&ty)),
            ty,
            constant,
            throws,
            default_value: annotations.default_value(),
            is_deprecated: attributes.has("Deprecated"),
        })
    }

    fn member_signature(&self, member: &RawMember) -> Option<MemberSignature> {
        let source_name = |name: &str| self.nesting.source_name(name);
        let read = |text: &str| Reader::new(text, &source_name, &self.is_too_deep).member();
        self.signature(&member.attributes).and_then(|it| read(&it)).or_else(|| {
            let mut erased = read(&member.descriptor)?;
            // Only the descriptor lists the outer instance that the compiler passes.
            if member.name == "<init>"
                && self.nesting.is_inner_member(&self.file.name)
                && !erased.parameters.is_empty()
            {
                erased.parameters.remove(0);
            }
            Some(erased)
        })
    }

    fn signature(&self, attributes: &Attributes) -> Option<Cow<'a, str>> {
        self.file.pool.text(attributes.get("Signature")?.u16()?)
    }

    fn classes(&self, mut names: Bytes) -> Option<Vec<ClassType>> {
        names.table(|row| Some(self.nesting.erased(&self.file.pool.name(row.u16()?)?)))
    }

    /// The pool has one kind of entry for all the types that are no wider than `int`.
    fn constant(&self, mut attribute: Bytes, ty: &Type) -> Option<Constant> {
        Some(match (self.file.pool.constant(attribute.u16()?)?, ty) {
            (Constant::Int(it), Type::Primitive("boolean")) => Constant::Boolean(it != 0),
            (Constant::Int(it), Type::Primitive("char")) => Constant::Char(it as u16),
            (constant, _) => constant,
        })
    }

    fn annotations<'b>(&'b self, attributes: &'b Attributes<'b>) -> Annotations<'b> {
        Annotations::new(attributes, Decoder { pool: &self.file.pool, nesting: &self.nesting })
    }
}
