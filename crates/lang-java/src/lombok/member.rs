//! What Lombok generates, as data for lowering to declare.

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::{
    hir::{Modifiers, Name, TypeTag},
    syntax::TextRange,
};

use super::Source;
use crate::generated::ast;

/// A type in what is generated. The indexes count the annotated class's own declarations.
#[derive(Clone)]
pub(crate) enum Type {
    /// That of a field or a component.
    Field(usize),
    /// That of a parameter of a method or a constructor.
    Parameter(usize, usize),
    /// The result of a method.
    Result(usize),
    /// What the collection holds, by the type argument with this index.
    Element(Box<Type>, usize),
    Primitive(&'static str),
    /// A class by its [key](crate::project::Target::key), and its type arguments.
    Library(String, Vec<Type>),
    /// The annotated class, with the type variables that have the names of its own.
    Own,
    /// A member of the annotated class, and its type arguments.
    Member(String, Vec<Type>),
    /// The builder of the annotated class's superclass, with that one's type arguments and then these.
    SuperBuilder(Vec<Type>),
    Variable(String),
    Any,
    Extends(Box<Type>),
    Array(Box<Type>),
}

impl Type {
    pub(super) const VOID: Self = Self::Primitive("void");
    pub(super) const BOOLEAN: Self = Self::Primitive("boolean");

    pub(super) fn java_lang(class: &str) -> Self {
        Self::Library(format!("java.lang/{class}"), Vec::new())
    }
}

/// The declaration whose type parameters a generated one has copies of.
#[derive(Clone, Copy, Default)]
pub(crate) enum Generics {
    #[default]
    None,
    OfClass,
    OfFunction(usize),
}

#[derive(Clone)]
pub(crate) enum MemberKind {
    Field,
    /// A field whose value is this string.
    Constant(String),
    EnumConstant,
    Method,
    Constructor,
}

#[derive(Clone)]
pub(crate) struct Member {
    pub(crate) kind: MemberKind,
    pub(crate) name: String,
    /// The name of the variable or the annotation that it comes from.
    pub(crate) at: TextRange,
    /// The declaration whose documentation it shares.
    pub(crate) whole: Option<TextRange>,
    pub(crate) modifiers: Modifiers,
    pub(crate) generics: Generics,
    pub(crate) parameters: Vec<Type>,
    /// For a function, its result.
    pub(crate) ty: Type,
    /// The function whose `throws` clause it has.
    pub(crate) throws_like: Option<usize>,
    pub(crate) mark: Option<TypeTag>,
}

impl Member {
    pub(super) fn field(name: &str, at: TextRange, modifiers: Modifiers, ty: Type) -> Self {
        Self {
            kind: MemberKind::Field,
            name: name.to_owned(),
            at,
            whole: None,
            modifiers,
            generics: Generics::None,
            parameters: Vec::new(),
            ty,
            throws_like: None,
            mark: None,
        }
    }

    pub(super) fn method(name: &str, at: TextRange, modifiers: Modifiers, result: Type) -> Self {
        Self { kind: MemberKind::Method, ..Self::field(name, at, modifiers, result) }
    }

    pub(super) fn constructor(class: &str, at: TextRange, access: Modifiers) -> Self {
        Self { kind: MemberKind::Constructor, ..Self::field(class, at, access, Type::VOID) }
    }

    pub(super) fn taking(self, parameters: impl Into<Vec<Type>>) -> Self {
        Self { parameters: parameters.into(), ..self }
    }
}

/// What is generated in one class, and what that class has already. Lombok generates no member that exists.
#[derive(Clone, Default)]
pub(crate) struct Members {
    pub(crate) generated: Vec<Member>,
    /// By their names in lower case. Those with `@Tolerate` do not count.
    methods: FxHashMap<String, Vec<Existing>>,
    fields: FxHashSet<String>,
    /// Likewise without `@Tolerate`.
    pub(super) has_constructor: bool,
}

#[derive(Clone)]
struct Existing {
    name: String,
    parameters: usize,
    is_variadic: bool,
}

impl Existing {
    fn takes(&self, count: usize) -> bool {
        count == self.parameters || (self.is_variadic && count + 1 >= self.parameters)
    }
}

impl Members {
    pub(super) fn of(class: &Source) -> Self {
        let mut members = Self::default();
        members.fields.extend(class.fields.iter().map(|it| it.name.clone()));
        members.fields.extend(class.enum_constants.iter().cloned());
        for function in class.functions.iter().filter(|it| !it.is_tolerated()) {
            match function.is_constructor() {
                true => members.has_constructor = true,
                false => {
                    members.note(&function.name, function.parameters.len(), function.is_variadic)
                }
            }
        }
        members
    }

    fn note(&mut self, name: &str, parameters: usize, is_variadic: bool) {
        let existing = Existing { name: name.to_owned(), parameters, is_variadic };
        self.methods.entry(name.to_lowercase()).or_default().push(existing);
    }

    pub(super) fn add(&mut self, member: Member) {
        match member.kind {
            MemberKind::Constructor => self.has_constructor = true,
            MemberKind::Method => self.note(&member.name, member.parameters.len(), false),
            _ => _ = self.fields.insert(member.name.clone()),
        }
        self.generated.push(member);
    }

    /// Adds `member` unless there is a field of its name, any constructor, or a method of its name that
    /// takes as many arguments.
    pub(super) fn add_if_absent(&mut self, member: Member) {
        let exists = match member.kind {
            MemberKind::Constructor => self.has_constructor,
            MemberKind::Method => self.has_method(&member.name, member.parameters.len()),
            _ => self.fields.contains(&member.name),
        };
        if !exists {
            self.add(member);
        }
    }

    /// Adds `method` unless there is one of its name, whatever that takes.
    pub(super) fn add_if_name_is_free(&mut self, method: Member) {
        if !self.alike(&method.name).any(|it| it.name == method.name) {
            self.add(method);
        }
    }

    /// Like [`add_if_name_is_free`](Self::add_if_name_is_free), but a generated overload is no obstacle.
    pub(super) fn add_unless_written(&mut self, method: Member) {
        match self.generated.iter().any(|it| it.name == method.name && !it.parameters.is_empty()) {
            true => self.add_if_absent(method),
            false => self.add_if_name_is_free(method),
        }
    }

    pub(super) fn has_method(&self, name: &str, arguments: usize) -> bool {
        self.alike(name).any(|it| it.name == name && it.takes(arguments))
    }

    /// Case does not matter in the name of an accessor.
    pub(super) fn has_accessor(&self, name: &str, arguments: usize) -> bool {
        self.alike(name).any(|it| it.takes(arguments))
    }

    fn alike(&self, name: &str) -> impl Iterator<Item = &Existing> {
        self.methods.get(&name.to_lowercase()).into_iter().flatten()
    }

    pub(crate) fn generate_a_constructor(&self) -> bool {
        self.generated.iter().any(|it| matches!(it.kind, MemberKind::Constructor))
    }
}

/// A member class that Lombok generates, such as a builder.
#[derive(Clone)]
pub(crate) struct Nested {
    pub(crate) name: String,
    pub(crate) at: TextRange,
    /// If the source has begun the class, its head is as written, and only the `members` are added.
    pub(crate) begun: Option<ast::TypeDecl>,
    pub(crate) is_enum: bool,
    pub(crate) modifiers: Modifiers,
    pub(crate) generics: Generics,
    /// The type parameters after those, each with its bound.
    pub(crate) more_parameters: Vec<(String, Type)>,
    pub(crate) extends: Option<Type>,
    /// The key of each class that `extends` may be. No written name leads there, so it inherits by these.
    pub(crate) parents: Vec<Name>,
    pub(crate) members: Members,
}
