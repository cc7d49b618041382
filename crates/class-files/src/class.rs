//! What a class file declares, as plain data.

use crate::Flags;

/// A class or an interface, without what the compiler added to it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Class {
    /// The modifiers. A nested class has those it was declared with.
    pub flags: Flags,
    /// `None` for `java.lang.Object`, which is the superclass of an interface.
    pub superclass: Option<ClassName>,
    /// The direct superinterfaces.
    pub interfaces: Vec<ClassName>,
    /// The generic signature (JVMS 4.7.9.1), if the header mentions anything generic.
    pub signature: Option<String>,
    /// The fields, in the file's order.
    pub fields: Vec<Member>,
    /// The methods, in the file's order. A constructor is named `<init>`.
    pub methods: Vec<Member>,
    /// The direct member classes.
    pub member_classes: Vec<MemberClass>,
}

/// The name of a class as source code spells it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ClassName {
    /// Such as `java.util`; empty for the unnamed package.
    pub package: String,
    /// The simple names from the top-level class inwards, such as `Map`, `Entry`.
    pub path: Vec<String>,
}

/// A field or a method.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Member {
    /// The simple name.
    pub name: String,
    /// The modifiers.
    pub flags: Flags,
    /// The erased type (JVMS 4.3), such as `(I)Ljava/lang/Object;`.
    pub descriptor: String,
    /// The generic signature (JVMS 4.7.9.1), such as `(I)TE;`.
    pub signature: Option<String>,
}

/// A class that is a member of another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MemberClass {
    /// The simple name, such as `Entry`.
    pub name: String,
    /// The name to read it by, such as `java/util/Map$Entry`.
    pub binary_name: String,
    /// The modifiers.
    pub flags: Flags,
}
