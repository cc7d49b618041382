//! What a class file declares, as plain data.

use crate::{Annotation, ElementValue, Flags};

/// A class or an interface, without what the compiler added to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    /// The modifiers. A nested class has those it was declared with.
    pub flags: Flags,
    /// `None` for `java.lang.Object`, which is the superclass of an interface.
    pub superclass: Option<ClassType>,
    /// The direct superinterfaces.
    pub interfaces: Vec<ClassType>,
    /// Its own type parameters.
    pub type_parameters: Vec<TypeParameter>,
    /// The fields, in the file's order.
    pub fields: Vec<Member>,
    /// The methods, in the file's order. A constructor is named `<init>`.
    pub methods: Vec<Member>,
    /// The direct member classes.
    pub member_classes: Vec<MemberClass>,
    /// For a sealed class, the classes that may extend it.
    pub permitted: Option<Vec<ClassName>>,
    /// Its annotations, but for those that only source retains.
    pub annotations: Vec<Annotation>,
    /// Whether it has the `Deprecated` attribute.
    pub is_deprecated: bool,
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
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    /// The simple name.
    pub name: String,
    /// The modifiers.
    pub flags: Flags,
    /// A method's type parameters.
    pub type_parameters: Vec<TypeParameter>,
    /// The parameters that a method was declared with.
    pub parameters: Vec<Parameter>,
    /// A field's type, or a method's result.
    pub ty: Type,
    /// The value of a field that is a constant.
    pub constant: Option<Constant>,
    /// What a method may throw.
    pub throws: Vec<Type>,
    /// Its annotations, but for those that only source retains.
    pub annotations: Vec<Annotation>,
    /// The default of an annotation's element.
    pub default_value: Option<ElementValue>,
    /// Whether it has the `Deprecated` attribute.
    pub is_deprecated: bool,
}

/// A parameter of a method.
#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    /// Its name, if the file has that and the class was [read with names](crate::Library::read_with_names).
    pub name: Option<String>,
    /// Its type.
    pub ty: Type,
    /// Its annotations.
    pub annotations: Vec<Annotation>,
}

/// A value from the constant pool.
#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    /// A `boolean`.
    Boolean(bool),
    /// A `char`.
    Char(u16),
    /// A `byte`, a `short` or an `int`.
    Int(i32),
    /// A `long`.
    Long(i64),
    /// A `float`.
    Float(f32),
    /// A `double`.
    Double(f64),
    /// A string.
    String(String),
    /// A string that has half of a surrogate pair, in UTF-16.
    CodeUnits(Vec<u16>),
}

/// A type, or a type argument.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// A primitive type or `void`, by its keyword.
    Primitive(&'static str),
    /// A class or an interface.
    Class(ClassType),
    /// An array of this type.
    Array(Box<Type>),
    /// The type parameter of this name.
    Variable(String),
    /// `?`
    Any,
    /// `? extends` this type.
    Extends(Box<Type>),
    /// `? super` this type.
    Super(Box<Type>),
}

/// A class with its type arguments.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ClassType {
    /// The class.
    pub name: ClassName,
    /// Those of the classes around it, outermost first, and then its own.
    pub arguments: Vec<Type>,
}

/// A type parameter of a class or a method.
#[derive(Clone, Debug, PartialEq)]
pub struct TypeParameter {
    /// Its name.
    pub name: String,
    /// What it extends.
    pub bounds: Vec<Type>,
    /// Its annotations.
    pub annotations: Vec<Annotation>,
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
