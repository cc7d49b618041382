//! The members that a class has without declaring them (JLS 8.8.9, 8.9.3 and 8.10.3).

use scopewell_frontend::{
    hir::{Builder, Carrier, DeclId, Fact, Modifiers, SymbolKind, TypeId, WrittenType},
    syntax::{Ranged, TextRange, ast::AstNode},
};

use super::{ident, modifiers::Prefix, types};
use crate::{
    generated::ast,
    lexer::identifier,
    project::Target,
    vocabulary::{edge, form, kind, primitive},
};

pub(crate) fn inherit_from_java_lang(b: &mut Builder<'_>, class: &str) {
    // Without a JDK this edge is unknown, which must not make every misspelt variable so.
    let kind = if class == "Enum" { edge::INHERITANCE } else { edge::IMPLICIT_INHERITANCE };
    b.edge(kind, Target::Class("java.lang", class).into(), None);
}

pub(crate) fn java_lang(b: &mut Builder<'_>, class: &str, at: TextRange) -> TypeId {
    b.ty(WrittenType::Computed(Target::Class("java.lang", class).key()), at)
}

/// Declares the implicit members of one class, in its scope.
pub(super) struct Implicit<'a, 'db> {
    pub(super) b: &'a mut Builder<'db>,
    pub(super) class: &'a ast::TypeDecl,
    pub(super) constructor_access: Modifiers,
}

impl Implicit<'_, '_> {
    pub(super) fn default_constructor(&mut self) {
        if self.constructors().next().is_none() {
            self.constructor(Vec::new(), Modifiers::empty());
        }
    }

    pub(super) fn enum_methods(&mut self, decl: DeclId) {
        let at = self.class.range();
        let own = self.b.ty(WrittenType::Declared(decl), at);
        let all = self.b.ty(WrittenType::Array { element: own, length: None }, at);
        let string = java_lang(self.b, "String", at);
        let modifiers = Modifiers::PUBLIC | Modifiers::STATIC;
        self.function(kind::METHOD, "values", Vec::new(), all, modifiers);
        self.function(kind::METHOD, "valueOf", vec![string], own, modifiers);
    }

    /// Gives the components' types, which are the parameters of a compact constructor.
    pub(super) fn record_members(&mut self, components: &ast::ParamList) -> Vec<TypeId> {
        let (prefixes, types): (Vec<_>, Vec<_>) =
            components.params().map(|it| types::in_signature(self.b, &it)).unzip();
        let written: Vec<_> = components.params().map(|it| erased_name(&it)).collect();
        let is_canonical = |it: ast::ConstructorDecl| {
            it.param_list().is_none_or(|list| {
                list.params().map(|it| erased_name(&it)).eq(written.iter().cloned())
            })
        };
        if !self.constructors().any(is_canonical) {
            self.constructor(types.clone(), types::variadic(Some(components)));
        }
        self.object_methods();
        for ((component, prefix), &ty) in components.params().zip(&prefixes).zip(&types) {
            self.component(&component, prefix, ty);
        }
        types
    }

    /// It stands for the record's field, and for the parameter of its compact constructor.
    fn component(&mut self, component: &ast::Param, prefix: &Prefix, ty: TypeId) {
        let field = super::declare_variable(self.b, kind::COMPONENT, component.name(), Some(ty));
        if let Some(field) = field {
            prefix.apply(self.b, field, Modifiers::PRIVATE | Modifiers::FINAL, component);
            self.b.facts(field, component.ellipsis().map(|_| Fact::Form(form::VARIADIC_COMPONENT)));
        }
        let propagated = || prefix.annotations.iter().copied().map(Fact::PropagatedAnnotation);
        self.b.facts(Carrier::Parameter(ty), propagated());
        if let Some(name) =
            component.name().map(ident).filter(|it| !self.declares(it.name().as_str(), &[]))
        {
            let signature = self.b.signature(Vec::new(), ty, true, component);
            let accessor = self.b.declare(kind::METHOD, name, Some(signature));
            self.b.modify(accessor, Modifiers::PUBLIC | Modifiers::IMPLICIT);
            self.b.extend(accessor, component);
            self.b.facts(accessor, propagated());
        }
    }

    fn object_methods(&mut self) {
        let at = self.class.range();
        let (object, string) = (java_lang(self.b, "Object", at), java_lang(self.b, "String", at));
        let [boolean, int] =
            ["boolean", "int"].map(|it| self.b.primitive(primitive::named(it), at));
        for (name, written, parameters, result) in [
            ("equals", &["Object"][..], vec![object], boolean),
            ("hashCode", &[], Vec::new(), int),
            ("toString", &[], Vec::new(), string),
        ] {
            if !self.declares(name, written) {
                self.function(
                    kind::METHOD,
                    name,
                    parameters,
                    result,
                    Modifiers::PUBLIC | Modifiers::FINAL,
                );
            }
        }
    }

    fn constructor(&mut self, parameters: Vec<TypeId>, modifiers: Modifiers) {
        let Some(name) = self.class.name() else { return };
        let void = self.b.primitive(primitive::named("void"), &name);
        let modifiers = modifiers | self.constructor_access;
        self.function(kind::CONSTRUCTOR, &identifier(name.text()), parameters, void, modifiers);
    }

    fn function(
        &mut self,
        kind: SymbolKind,
        name: &str,
        parameters: Vec<TypeId>,
        result: TypeId,
        modifiers: Modifiers,
    ) {
        let signature = self.b.signature(parameters, result, true, self.class);
        let decl = self.b.declare_built_in(kind, name, Some(signature));
        self.b.modify(decl, modifiers);
    }

    fn constructors(&self) -> impl Iterator<Item = ast::ConstructorDecl> + use<> {
        self.members().filter_map(|it| ast::ConstructorDecl::cast(it.syntax().clone()))
    }

    fn declares(&self, name: &str, parameters: &[&str]) -> bool {
        self.members().filter_map(|it| ast::MethodDecl::cast(it.syntax().clone())).any(|method| {
            let written = method.param_list().into_iter().flat_map(|list| list.params());
            method.name().is_some_and(|it| identifier(it.text()) == name)
                && written.map(|it| erased_name(&it)).eq(parameters.iter().copied())
        })
    }

    fn members(&self) -> impl Iterator<Item = ast::Member> + use<> {
        self.class.class_body().into_iter().flat_map(|body| body.members())
    }
}

/// The simple name of a parameter's type, with its dimensions. Lowering resolves no names, so that
/// is how it tells whether a member is declared.
fn erased_name(parameter: &ast::Param) -> String {
    let (element, dimensions) = match parameter.ty() {
        Some(ast::Type::ArrayType(array)) => (array.element(), array.dims().count()),
        other => (other, 0),
    };
    let name = match element {
        Some(ast::Type::ClassType(class)) => class.segments().last().and_then(|it| it.name()),
        Some(ast::Type::PrimitiveType(it)) => it.keyword(),
        _ => None,
    };
    let dimensions = dimensions + parameter.dims().count() + parameter.ellipsis().iter().count();
    name.map(|it| it.text().to_owned()).unwrap_or_default() + &"[]".repeat(dimensions)
}
