//! The `InnerClasses` attribute (JVMS 4.7.6), which describes every nested class that a file mentions.

use std::borrow::Cow;

use crate::{ClassName, ClassType, Flags, MemberClass, class_file::ClassFile, index::split};

/// A name that is nested deeper would not fit into a file name.
const MAX_DEPTH: usize = 256;

pub(crate) struct Nesting<'a>(Vec<Entry<'a>>);

struct Entry<'a> {
    binary_name: Cow<'a, str>,
    /// The outer class and the simple name; `None` for a local or an anonymous class.
    membership: Option<(Cow<'a, str>, Cow<'a, str>)>,
    flags: Flags,
}

impl<'a> Nesting<'a> {
    /// `None` if the attribute is damaged.
    pub(crate) fn of(file: &ClassFile<'a>) -> Option<Self> {
        let Some(mut table) = file.attributes.get("InnerClasses") else {
            return Some(Self(Vec::new()));
        };
        let entries = table.table(|row| {
            Some(Entry {
                binary_name: file.pool.name(row.u16()?)?,
                membership: file.pool.name(row.u16()?).zip(file.pool.text(row.u16()?)),
                flags: Flags(row.u16()?),
            })
        });
        entries.map(Self)
    }

    /// The modifiers that a class was declared with, if it is nested.
    pub(crate) fn flags(&self, binary_name: &str) -> Option<Flags> {
        Some(self.entry(binary_name)?.flags)
    }

    /// Whether a class is a member of another, and is not static.
    pub(crate) fn is_inner_member(&self, binary_name: &str) -> bool {
        self.entry(binary_name).is_some_and(|it| it.membership.is_some() && !it.flags.is_static())
    }

    pub(crate) fn source_name(&self, binary_name: &str) -> ClassName {
        let mut outermost = binary_name;
        let mut path = Vec::new();
        // Bounded, because a damaged file can nest a class in itself.
        while let Some((outer, name)) = self.entry(outermost).and_then(|it| it.membership.as_ref())
            && path.len() < self.0.len().min(MAX_DEPTH)
        {
            path.push(name.to_string());
            outermost = outer;
        }
        let (package, top_level) = split(outermost);
        path.push(top_level.to_owned());
        path.reverse();
        ClassName { package: package.replace('/', "."), path }
    }

    pub(crate) fn erased(&self, binary_name: &str) -> ClassType {
        ClassType { name: self.source_name(binary_name), arguments: Vec::new() }
    }

    pub(crate) fn members_of(&self, binary_name: &str) -> Vec<MemberClass> {
        let members = self.0.iter().filter_map(|entry| {
            let (outer, name) = entry.membership.as_ref()?;
            (outer == binary_name && !entry.flags.is_synthetic()).then(|| MemberClass {
                name: name.to_string(),
                binary_name: entry.binary_name.to_string(),
                flags: entry.flags,
            })
        });
        members.collect()
    }

    fn entry(&self, binary_name: &str) -> Option<&Entry<'a>> {
        self.0.iter().find(|entry| entry.binary_name == binary_name)
    }
}
