//! Classes, interfaces, enums and records: named, local and anonymous.

use scopewell_frontend::{
    hir::{Builder, DeclId, EdgeTarget, Modifiers, ScopeKind},
    syntax::Ranged,
};

use super::{ident, lombok::Lombok, members, types};
use crate::{
    generated::{Kind, ast},
    project::Target,
    vocabulary::{edge, kind},
};

const CLASS_SCOPE: ScopeKind = ScopeKind::new("class");

/// What a declaration lies in.
#[derive(Clone, Default)]
pub(super) struct Around {
    pub(super) lombok: Lombok,
    pub(super) is_interface: bool,
    pub(super) is_block: bool,
}

impl Around {
    pub(super) fn file(lombok: Lombok) -> Self {
        Self { lombok, ..Self::default() }
    }

    /// The modifiers that are written, and those that being declared here implies.
    pub(super) fn modifiers(&self, written: Option<ast::Modifiers>) -> Modifiers {
        let each =
            written.iter().flat_map(ast::Modifiers::keywords).map(|keyword| match keyword.kind() {
                Kind::PublicKw => Modifiers::PUBLIC,
                Kind::ProtectedKw => Modifiers::PROTECTED,
                Kind::PrivateKw => Modifiers::PRIVATE,
                Kind::StaticKw => Modifiers::STATIC,
                Kind::FinalKw => Modifiers::CONST,
                _ => Modifiers::empty(),
            });
        let written: Modifiers = each.collect();
        match written.intersects(Modifiers::PUBLIC | Modifiers::PROTECTED | Modifiers::PRIVATE) {
            false if self.is_interface => written | Modifiers::PUBLIC,
            false if !self.is_block => written | Modifiers::PACKAGE,
            _ => written,
        }
    }
}

pub(super) fn class(b: &mut Builder<'_>, class: &ast::TypeDecl, around: &Around) -> Option<DeclId> {
    types::annotations(b, class.modifiers());
    let (kind, implicit_supertype) = match class.keyword().map(|keyword| keyword.kind()) {
        Some(Kind::InterfaceKw) => (kind::INTERFACE, "Object"),
        Some(Kind::EnumKw) => (kind::ENUM, "Enum"),
        Some(Kind::RecordKw) => (kind::RECORD, "Record"),
        _ => (kind::CLASS, "Object"),
    };
    let decl = class.name().map(|name| {
        b.declare(if around.is_block { kind::LOCAL_CLASS } else { kind }, ident(name), None)
    });
    let mut modifiers = around.modifiers(class.modifiers()) - Modifiers::CONST;
    modifiers.set(
        Modifiers::STATIC,
        modifiers.contains(Modifiers::STATIC) || around.is_interface || kind != kind::CLASS,
    );
    decl.inspect(|&decl| b.modify(decl, modifiers));

    types::with_parameters(b, class.type_param_list(), class, |b, parameters| {
        let supertypes = supertypes(b, class);
        let start =
            class.param_list().map(|it| it.range()).or(class.class_body().map(|it| it.range()));
        let Some(start) = start else { return };
        b.owned_scope(decl, CLASS_SCOPE, start.cover_offset(class.range().end()), |b| {
            // A type parameter yields to the class's own member types, but not to inherited ones.
            parameters.iter().for_each(|&parameter| b.reveal(parameter, start.start()));
            supertypes.into_iter().for_each(|target| b.edge(edge::INHERITANCE, target, None));
            if class.extends_clause().is_none() {
                inherit_implicitly(b, implicit_supertype);
            }
            if around.lombok.touches(class.modifiers()) {
                b.edge(edge::INHERITANCE, EdgeTarget::Unknown, None);
            }
            if kind == kind::ENUM {
                declare_enum_methods(b);
            }
            class
                .param_list()
                .iter()
                .flat_map(ast::ParamList::params)
                .for_each(|it| component(b, &it));
            let inside = Around {
                lombok: around.lombok.clone(),
                is_interface: kind == kind::INTERFACE,
                is_block: false,
            };
            class.class_body().inspect(|body| members::class_body(b, body, &inside));
        });
    });
    decl
}

pub(super) fn anonymous(b: &mut Builder<'_>, body: &ast::ClassBody, supertype: Option<EdgeTarget>) {
    b.owned_scope(None, CLASS_SCOPE, body, |b| {
        supertype.inspect(|&target| b.edge(edge::INHERITANCE, target, None));
        members::class_body(b, body, &Around::default());
    });
}

pub(super) fn inherit_implicitly(b: &mut Builder<'_>, class: &str) {
    // Without a JDK this edge is unknown, which must not make every misspelt variable so.
    let kind = if class == "Enum" { edge::INHERITANCE } else { edge::IMPLICIT_INHERITANCE };
    b.edge(kind, Target::Class("java.lang", class).into(), None);
}

/// The clauses lie outside the class's body, so they do not see its member types.
fn supertypes(b: &mut Builder<'_>, class: &ast::TypeDecl) -> Vec<EdgeTarget> {
    let extended = class.extends_clause().into_iter().flat_map(|clause| clause.types());
    let implemented = class.implements_clause().into_iter().flat_map(|clause| clause.types());
    let targets = extended.chain(implemented).map(|ty| types::supertype(b, Some(ty))).collect();
    class
        .permits_clause()
        .into_iter()
        .flat_map(|clause| clause.types())
        .for_each(|ty| _ = types::ty(b, ty));
    targets
}

fn declare_enum_methods(b: &mut Builder<'_>) {
    for name in ["values", "valueOf"] {
        let decl = b.declare_built_in(kind::METHOD, name, None);
        b.modify(decl, Modifiers::PUBLIC | Modifiers::STATIC);
    }
}

/// It stands for the record's field, and for the parameter of its compact constructor.
fn component(b: &mut Builder<'_>, component: &ast::Param) {
    let ty = types::of_parameter(b, component);
    let decl = super::declare_variable(b, kind::COMPONENT, component.name(), ty);
    decl.inspect(|&decl| b.modify(decl, Modifiers::PRIVATE | Modifiers::CONST));
}
