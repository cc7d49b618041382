//! Compiled classes as declarations, in the same HIR as source.

mod constants;

use scopewell_class_files::{
    Cause, Class, ClassName, ClassType, Flags, Library, Member, Type, TypeParameter,
};
use scopewell_frontend::{
    hir::{
        Builder, Db, DeclId, EdgeTarget, Ident, Modifiers, Name, ScopeKind, SymbolKind, TypeId,
        WrittenType,
    },
    syntax::{NESTING_LIMIT, TextRange, TextSize},
};

use super::{Target, compiled::compiled};
use crate::{
    lower::{
        implicit::{inherit_from_java_lang, java_lang},
        types::{header, own_type, with_type_parameters},
    },
    vocabulary::{edge, form, kind, primitive},
};

const NOWHERE: TextRange = TextRange::empty(TextSize::new(0));
const CLASS_SCOPE: ScopeKind = ScopeKind::new("class");

/// Declares a top-level class with its members. One that is damaged declares nothing.
pub(super) fn lower_class(b: &mut Builder<'_>, qualified_name: &str) {
    let library = &compiled(b.db()).library;
    let name = qualified_name.rsplit('.').next().unwrap_or_default();
    match library.read(&qualified_name.replace('.', "/")) {
        Some(Ok(class)) => Lowerer { library, variables: Vec::new(), depth_left: NESTING_LIMIT }
            .class(b, name, &class),
        Some(Err(problem)) if problem.cause == Cause::PastLimit => unread_class(b, name),
        _ => {}
    }
}

#[salsa::tracked(returns(copy))]
pub(crate) fn has_class_path(db: &dyn Db) -> bool {
    compiled(db).has_class_path
}

/// A class that passes a limit has a symbol, so that the limit can be reported where it is named.
fn unread_class(b: &mut Builder<'_>, name: &str) {
    let header = header(b, form::UNREAD_CLASS, &[], Vec::new(), NOWHERE);
    let class = b.declare_built_in(kind::CLASS, name, Some(header));
    b.modify(class, Modifiers::PUBLIC | Modifiers::STATIC);
    b.owned_scope(Some(class), CLASS_SCOPE, NOWHERE, |b| {
        b.edge(edge::INHERITANCE, EdgeTarget::Unknown, None)
    });
}

/// The members of JLS 10.7. The type pass knows what `clone` really gives.
pub(super) fn lower_array_class(b: &mut Builder<'_>, name: &str) {
    let class = header(b, form::CLASS, &[], Vec::new(), NOWHERE);
    let class = b.declare_built_in(kind::CLASS, name, Some(class));
    b.owned_scope(Some(class), CLASS_SCOPE, NOWHERE, |b| {
        inherit_from_java_lang(b, "Object");
        let (int, object) =
            (b.primitive(primitive::named("int"), NOWHERE), java_lang(b, "Object", NOWHERE));
        let length = b.declare_built_in(SymbolKind::FIELD, "length", Some(int));
        b.modify(length, Modifiers::PUBLIC | Modifiers::CONST | Modifiers::INTRINSIC);
        let signature = b.signature(Vec::new(), object, true, NOWHERE);
        let clone = b.declare_built_in(kind::METHOD, "clone", Some(signature));
        b.modify(clone, Modifiers::PUBLIC | Modifiers::INTRINSIC);
    });
}

struct Lowerer<'a> {
    library: &'a Library,
    /// The type parameters around what is being lowered, innermost last.
    variables: Vec<(String, DeclId)>,
    /// Ends a damaged class that lists itself among its members.
    depth_left: usize,
}

impl Lowerer<'_> {
    fn class(&mut self, b: &mut Builder<'_>, name: &str, class: &Class) {
        let is_record = class
            .superclass
            .as_ref()
            .is_some_and(|it| key(&it.name).as_str() == "java.lang/Record");
        let (kind, form) = match class.flags {
            flags if flags.is_interface() => (kind::INTERFACE, form::INTERFACE),
            flags if flags.is_enum() => (kind::ENUM, form::CLASS),
            _ => (if is_record { kind::RECORD } else { kind::CLASS }, form::CLASS),
        };
        let (decl, around) = (declare(b, kind, name, class.flags), self.variables.len());
        let parameters = self.type_parameters(b, &class.type_parameters);
        let supertypes = || class.superclass.iter().chain(&class.interfaces);
        let written = supertypes().map(|it| self.class_type(b, it)).collect();
        let written = header(b, form, &parameters, written, NOWHERE);
        b.set_type(decl, written);
        b.owned_scope(Some(decl), CLASS_SCOPE, NOWHERE, |b| {
            supertypes().for_each(|it| {
                b.edge(edge::INHERITANCE, EdgeTarget::Computed(key(&it.name)), None)
            });
            class.fields.iter().for_each(|field| self.field(b, field, is_record));
            class.methods.iter().for_each(|method| self.method(b, method, name));
            self.member_classes(b, class);
        });
        self.variables.truncate(around);
    }

    fn member_classes(&mut self, b: &mut Builder<'_>, class: &Class) {
        for member in &class.member_classes {
            match self.library.read(&member.binary_name) {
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
        if let Some(constant) = &field.constant {
            let value = constants::expression(b, constant);
            b.declaration(decl, Some(value), NOWHERE);
        }
    }

    fn method(&mut self, b: &mut Builder<'_>, method: &Member, class: &str) {
        let decl = match &*method.name {
            "<init>" => declare(b, kind::CONSTRUCTOR, class, method.flags),
            name => declare(b, kind::METHOD, name, method.flags),
        };
        if method.flags.is_varargs() {
            b.modify(decl, Modifiers::VARIADIC);
        }
        let around = self.variables.len();
        let type_parameters = self.type_parameters(b, &method.type_parameters);
        let parameters = method.parameters.iter().map(|it| self.ty(b, it)).collect();
        let result = self.ty(b, &method.ty);
        let signature = b.signature(parameters, result, true, NOWHERE);
        let signature = with_type_parameters(b, signature, &type_parameters, NOWHERE);
        b.set_type(decl, signature);
        self.variables.truncate(around);
    }

    fn type_parameters(
        &mut self,
        b: &mut Builder<'_>,
        parameters: &[TypeParameter],
    ) -> Vec<DeclId> {
        if parameters.is_empty() {
            return Vec::new();
        }
        let declare = |b: &mut Builder<'_>| -> Vec<_> {
            parameters
                .iter()
                .map(|it| b.declare_built_in(kind::TYPE_PARAMETER, &it.name, None))
                .collect()
        };
        let declared = b.scope(ScopeKind::new("type parameter"), NOWHERE, declare);
        self.variables.extend(parameters.iter().map(|it| it.name.clone()).zip(declared.clone()));
        for (parameter, &decl) in parameters.iter().zip(&declared) {
            let bounds: Vec<_> = parameter.bounds.iter().map(|it| self.ty(b, it)).collect();
            let bounds = own_type(b, form::ALL_OF, bounds, NOWHERE);
            b.set_type(decl, bounds);
        }
        declared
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
        let class = b.ty(WrittenType::Computed(key(&ty.name)), NOWHERE);
        if ty.arguments.is_empty() {
            return class;
        }
        let parts: Vec<_> =
            [class].into_iter().chain(ty.arguments.iter().map(|it| self.ty(b, it))).collect();
        own_type(b, form::COMPILED_GENERIC, parts, NOWHERE)
    }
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
    modifiers.set(Modifiers::ABSTRACT, flags.is_abstract());
    modifiers.set(Modifiers::CONST, flags.is_final() && kind.category().is_value());
    let decl = b.declare_built_in(kind, name, None);
    b.modify(decl, modifiers);
    decl
}
