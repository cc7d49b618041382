//! Turns the bytes of a class file into a [`Class`].

use cafebabe::{
    ClassFile, FieldInfo, MethodAccessFlags, MethodInfo, ParseOptions,
    attributes::{AttributeData, AttributeInfo, InnerClassEntry},
};

use crate::{Class, ClassName, Flags, Member, MemberClass, index::split, problem::decode};

pub(crate) fn class_file(bytes: &[u8]) -> Result<ClassFile<'_>, String> {
    let mut options = ParseOptions::default();
    options.parse_bytecode(false);
    decode(|| cafebabe::parse_class_with_options(bytes, &options))
}

pub(crate) fn class(binary_name: &str, bytes: &[u8]) -> Result<Class, String> {
    let file = class_file(bytes)?;
    if &*file.this_class != binary_name {
        return Err(format!("the file declares {}", file.this_class));
    }
    let nesting = Nesting::of(&file);
    // The file's own flags cannot say `private`, `protected` or `static`.
    let declared_flags = nesting.entry(binary_name).map(|entry| entry.access_flags.bits());
    Ok(Class {
        flags: Flags(declared_flags.unwrap_or(file.access_flags.bits())),
        superclass: file.super_class.as_ref().map(|name| nesting.source_name(name)),
        interfaces: file.interfaces.iter().map(|name| nesting.source_name(name)).collect(),
        signature: signature(&file.attributes),
        fields: file.fields.iter().filter_map(field).collect(),
        methods: file.methods.iter().filter_map(method).collect(),
        member_classes: nesting.members_of(binary_name),
    })
}

fn field(field: &FieldInfo) -> Option<Member> {
    member(&field.name, Flags(field.access_flags.bits()), &field.descriptor, &field.attributes)
}

fn method(method: &MethodInfo) -> Option<Member> {
    if method.name == "<clinit>" || method.access_flags.contains(MethodAccessFlags::BRIDGE) {
        return None;
    }
    member(&method.name, Flags(method.access_flags.bits()), &method.descriptor, &method.attributes)
}

fn member(
    name: &str,
    flags: Flags,
    descriptor: &impl ToString,
    attributes: &[AttributeInfo],
) -> Option<Member> {
    // Before Java 5 an attribute did the flag's job.
    let is_marked = attributes.iter().any(|it| matches!(it.data, AttributeData::Synthetic));
    (!flags.is_synthetic() && !is_marked).then(|| Member {
        name: name.to_owned(),
        flags,
        descriptor: descriptor.to_string(),
        signature: signature(attributes),
    })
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
