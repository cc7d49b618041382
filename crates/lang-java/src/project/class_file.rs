//! Compiled classes as declarations, in the same HIR as source.

mod annotations;
mod constants;

use scopewell_class_files::{
    Cause, Class, ClassName, ClassType, Flags, Member, Type, TypeParameter,
};
use scopewell_frontend::{
    hir::{
        Builder, Carrier, Category, DeclId, EdgeTarget, Fact, Ident, Modifiers, Name, ScopeKind,
        SymbolKind, TypeId, TypeTag, WrittenType,
    },
    syntax::{NESTING_LIMIT, TextRange, TextSize},
};

use super::{
    Target,
    class_path::LibraryId,
    contents::contents,
    packages::package_unit,
    versions::{read_class, versions_of},
};
use crate::{
    lower::{
        implicit::{inherit_from_java_lang, java_lang},
        types::own_type,
    },
    vocabulary::{edge, form, kind, primitive},
};

const NOWHERE: TextRange = TextRange::empty(TextSize::new(0));
const CLASS_SCOPE: ScopeKind = ScopeKind::new("class");

/// Declares a top-level class with its members. One that is damaged declares nothing.
pub(super) fn lower_class(b: &mut Builder<'_>, qualified_name: &str) {
    let (db, libraries) = (b.db(), versions_of(b.db(), b.owner().unit(b.db())));
    let name = qualified_name.rsplit('.').next().unwrap_or_default();
    match read_class(db, libraries, &qualified_name.replace('.', "/")) {
        Some(Ok(class)) => Lowerer::new(libraries).class(b, name, &class),
        Some(Err(problem)) if problem.cause == Cause::PastLimit => unread_class(b, name),
        _ => {}
    }
}

/// Gives the outline the heading that the `package-info` class of `package` was compiled from.
pub(super) fn lower_package_info(b: &mut Builder<'_>, package: &str) {
    let (db, name) = (b.db(), format!("{}/package-info", package.replace('.', "/")));
    let unit = package_unit(db, b.owner().unit(db).language(db), package);
    let mut libraries = contents(db, unit).package.libraries.iter();
    if let Some(Ok(info)) = libraries.find_map(|it| it.get(db)?.read(&name)) {
        Lowerer::new(&[]).annotate(b, Carrier::Heading, &info.annotations);
    }
}

/// A class that passes a limit has a symbol, so that the limit can be reported where it is named.
fn unread_class(b: &mut Builder<'_>, name: &str) {
    let class = b.declare_built_in(kind::CLASS, name, None);
    b.fact(class, Fact::Form(form::UNREAD_CLASS));
    b.modify(class, Modifiers::PUBLIC | Modifiers::STATIC);
    b.owned_scope(Some(class), CLASS_SCOPE, NOWHERE, |b| {
        b.edge(edge::INHERITANCE, EdgeTarget::Unknown, None)
    });
}

/// The members of JLS 10.7. The type pass knows what `clone` really gives.
pub(super) fn lower_array_class(b: &mut Builder<'_>, name: &str) {
    let class = b.declare_built_in(kind::CLASS, name, None);
    b.fact(class, Fact::Form(form::CLASS));
    b.owned_scope(Some(class), CLASS_SCOPE, NOWHERE, |b| {
        inherit_from_java_lang(b, "Object");
        let (int, object) =
            (b.primitive(primitive::named("int"), NOWHERE), java_lang(b, "Object", NOWHERE));
        let length = b.declare_built_in(SymbolKind::FIELD, "length", Some(int));
        b.modify(
            length,
            Modifiers::PUBLIC | Modifiers::FINAL | Modifiers::CONST | Modifiers::INTRINSIC,
        );
        let signature = b.signature(Vec::new(), object, true, NOWHERE);
        let clone = b.declare_built_in(kind::METHOD, "clone", Some(signature));
        b.modify(clone, Modifiers::PUBLIC | Modifiers::INTRINSIC);
    });
}

struct Lowerer<'a> {
    /// Those that have a version of the top-level class.
    libraries: &'a [LibraryId],
    /// The type parameters around what is being lowered, innermost last.
    variables: Vec<(String, DeclId)>,
    /// Ends a damaged class that lists itself among its members.
    depth_left: usize,
}

impl<'a> Lowerer<'a> {
    fn new(libraries: &'a [LibraryId]) -> Self {
        Self { libraries, variables: Vec::new(), depth_left: NESTING_LIMIT }
    }

    fn class(&mut self, b: &mut Builder<'_>, name: &str, class: &Class) {
        let (kind, form) = sort_of(class);
        let (decl, around) = (declare(b, kind, name, class.flags), self.variables.len());
        if kind != kind::CLASS && !b.is_outermost() {
            b.modify(decl, Modifiers::STATIC);
        }
        b.fact(decl, Fact::Form(form));
        b.facts(decl, class.is_deprecated.then_some(Fact::Deprecated));
        self.annotate(b, decl.into(), &class.annotations);
        self.type_parameters(b, decl, &class.type_parameters);
        self.clauses(b, decl, class);
        b.owned_scope(Some(decl), CLASS_SCOPE, NOWHERE, |b| {
            for supertype in class.superclass.iter().chain(&class.interfaces) {
                b.edge(edge::INHERITANCE, EdgeTarget::Computed(key(&supertype.name)), None);
            }
            class.fields.iter().for_each(|field| self.field(b, field, kind == kind::RECORD));
            class.methods.iter().for_each(|method| self.method(b, method, name, kind));
            self.member_classes(b, class);
        });
        self.variables.truncate(around);
    }

    /// The `extends`, `implements` and `permits` that its source would have.
    fn clauses(&self, b: &mut Builder<'_>, decl: DeclId, class: &Class) {
        let (superclass, interface): (_, fn(TypeId) -> Fact) = match class.flags.is_interface() {
            true => (None, Fact::Extends),
            false => (class.superclass.as_ref(), Fact::Implements),
        };
        if let Some(superclass) = superclass {
            let ty = self.class_type(b, superclass);
            b.fact(decl, Fact::Extends(ty));
        }
        for listed in &class.interfaces {
            let ty = self.class_type(b, listed);
            b.fact(decl, interface(ty));
        }
        let Some(permitted) = &class.permitted else { return };
        b.modify(decl, Modifiers::SEALED);
        // Those of an enum are the bodies of its constants, which have no names.
        for subclass in permitted.iter().filter(|_| !class.flags.is_enum()) {
            let ty = named_class(b, subclass);
            b.fact(decl, Fact::Permits(ty));
        }
    }

    fn member_classes(&mut self, b: &mut Builder<'_>, class: &Class) {
        for member in &class.member_classes {
            match read_class(b.db(), self.libraries, &member.binary_name) {
                Some(Ok(_)) if self.depth_left == 0 => unread_class(b, &member.name),
                Some(Err(problem)) if problem.cause == Cause::PastLimit => {
                    unread_class(b, &member.name)
                }
                Some(Ok(inner)) => {
                    self.depth_left -= 1;
                    self.class(b, &member.name, &inner);
                    self.depth_left += 1;
                }
                _ => b.perhaps_declare(Some(Ident::new(&member.name, NOWHERE))),
            }
        }
    }

    fn field(&self, b: &mut Builder<'_>, field: &Member, is_of_record: bool) {
        let kind = match field.flags {
            flags if flags.is_enum() => kind::ENUM_CONSTANT,
            flags if is_of_record && !flags.is_static() => kind::COMPONENT,
            _ => SymbolKind::FIELD,
        };
        let (decl, ty) = (declare(b, kind, &field.name, field.flags), self.ty(b, &field.ty));
        b.set_type(decl, ty);
        self.member_facts(b, decl, field);
        if let Some(constant) = &field.constant {
            let value = constants::expression(b, constant);
            b.declaration(decl, Some(value), NOWHERE);
        }
    }

    fn method(&mut self, b: &mut Builder<'_>, method: &Member, class: &str, within: SymbolKind) {
        let flags = method.flags;
        let decl = match &*method.name {
            "<init>" => declare(b, kind::CONSTRUCTOR, class, flags),
            name => declare(b, kind::METHOD, name, flags),
        };
        if within == kind::INTERFACE
            && flags.is_public()
            && !flags.is_abstract()
            && !flags.is_static()
        {
            b.modify(decl, Modifiers::DEFAULT);
        }
        let around = self.variables.len();
        self.type_parameters(b, decl, &method.type_parameters);
        let mut parameters = Vec::new();
        for parameter in &method.parameters {
            let ty = self.ty(b, &parameter.ty);
            self.annotate(b, Carrier::Parameter(ty), &parameter.annotations);
            parameters.push(ty);
        }
        let result = self.ty(b, &method.ty);
        let signature = b.signature(parameters, result, true, NOWHERE);
        b.set_type(decl, signature);
        self.member_facts(b, decl, method);
        self.variables.truncate(around);
    }

    fn member_facts(&self, b: &mut Builder<'_>, decl: DeclId, member: &Member) {
        b.facts(decl, member.is_deprecated.then_some(Fact::Deprecated));
        self.annotate(b, decl.into(), &member.annotations);
        for thrown in &member.throws {
            let ty = self.ty(b, thrown);
            b.fact(decl, Fact::Throws(ty));
        }
        if let Some(value) = &member.default_value {
            let value = self.element_value(b, value);
            b.fact(decl, Fact::DefaultValue(value.into()));
        }
    }

    fn type_parameters(&mut self, b: &mut Builder<'_>, of: DeclId, parameters: &[TypeParameter]) {
        if parameters.is_empty() {
            return;
        }
        let declare = |b: &mut Builder<'_>| -> Vec<_> {
            parameters
                .iter()
                .map(|it| b.declare_built_in(kind::TYPE_PARAMETER, &it.name, None))
                .collect()
        };
        let declared = b.scope(ScopeKind::new("type parameter"), NOWHERE, declare);
        self.variables.extend(parameters.iter().map(|it| it.name.clone()).zip(declared.clone()));
        for (parameter, decl) in parameters.iter().zip(declared) {
            b.fact(of, Fact::TypeParameter(decl));
            self.annotate(b, decl.into(), &parameter.annotations);
            for bound in &parameter.bounds {
                let ty = self.ty(b, bound);
                b.fact(decl, Fact::Extends(ty));
            }
        }
    }

    fn ty(&self, b: &mut Builder<'_>, ty: &Type) -> TypeId {
        let mut wildcard = |tag, bound: Option<&Type>| WrittenType::Extension {
            tag,
            parts: bound.into_iter().map(|it| self.ty(b, it)).collect(),
        };
        let written = match ty {
            Type::Any => wildcard(form::ANY, None),
            Type::Extends(bound) => wildcard(form::EXTENDS, Some(bound)),
            Type::Super(bound) => wildcard(form::SUPER, Some(bound)),
            Type::Primitive(keyword) => return b.primitive(primitive::named(keyword), NOWHERE),
            Type::Class(class) => return self.class_type(b, class),
            Type::Array(element) => {
                WrittenType::Array { element: self.ty(b, element), length: None }
            }
            Type::Variable(name) => {
                let declared = self.variables.iter().rfind(|(it, _)| it == name);
                declared.map_or(WrittenType::Missing, |&(_, decl)| WrittenType::Declared(decl))
            }
        };
        b.ty(written, NOWHERE)
    }

    fn class_type(&self, b: &mut Builder<'_>, ty: &ClassType) -> TypeId {
        let class = named_class(b, &ty.name);
        if ty.arguments.is_empty() {
            return class;
        }
        let parts: Vec<_> =
            [class].into_iter().chain(ty.arguments.iter().map(|it| self.ty(b, it))).collect();
        own_type(b, form::COMPILED_GENERIC, parts, NOWHERE)
    }
}

fn sort_of(class: &Class) -> (SymbolKind, TypeTag) {
    let superclass = class.superclass.as_ref().map(|it| key(&it.name).as_str());
    match class.flags {
        flags if flags.is_annotation() => (kind::INTERFACE, form::ANNOTATION_INTERFACE),
        flags if flags.is_interface() => (kind::INTERFACE, form::INTERFACE),
        flags if flags.is_enum() => (kind::ENUM, form::ENUM),
        _ if superclass == Some("java.lang/Record") => (kind::RECORD, form::RECORD),
        _ => (kind::CLASS, form::CLASS),
    }
}

fn named_class(b: &mut Builder<'_>, class: &ClassName) -> TypeId {
    b.ty(WrittenType::Computed(key(class)), NOWHERE)
}

fn key(class: &ClassName) -> Name {
    Target::Class(&class.package, &class.path.join(".")).key()
}

fn declare(b: &mut Builder<'_>, kind: SymbolKind, name: &str, flags: Flags) -> DeclId {
    let mut modifiers = match flags {
        _ if flags.is_public() => Modifiers::PUBLIC,
        _ if flags.is_protected() => Modifiers::PROTECTED,
        _ if flags.is_private() => Modifiers::PRIVATE,
        _ => Modifiers::PACKAGE,
    };
    modifiers.set(Modifiers::STATIC, flags.is_static());
    modifiers.set(Modifiers::FINAL, flags.is_final());
    // Only to the virtual machine can an enum be abstract.
    modifiers.set(Modifiers::ABSTRACT, flags.is_abstract() && kind != kind::ENUM);
    match kind.category() {
        Category::Field => {
            modifiers.set(Modifiers::CONST, flags.is_final());
            modifiers.set(Modifiers::VOLATILE, flags.is_volatile());
            modifiers.set(Modifiers::TRANSIENT, flags.is_transient());
        }
        Category::Function => {
            modifiers.set(Modifiers::VARIADIC, flags.is_varargs());
            modifiers.set(Modifiers::SYNCHRONIZED, flags.is_synchronized());
            modifiers.set(Modifiers::NATIVE, flags.is_native());
            modifiers.set(Modifiers::STRICTFP, flags.is_strict());
        }
        _ => {}
    }
    let decl = b.declare_built_in(kind, name, None);
    b.modify(decl, modifiers);
    decl
}
