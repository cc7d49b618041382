//! Classes, interfaces, enums and records: named, local and anonymous.

use scopewell_frontend::{
    hir::{
        Builder, DeclId, EdgeTarget, Ident, Modifiers, NodeId, ScopeKind, SymbolKind, TypeId,
        WrittenType,
    },
    syntax::{Ranged, TextRange},
};

use super::{
    annotations::annotations,
    ident,
    implicit::{Implicit, inherit_from_java_lang},
    lombok::Lombok,
    members, types,
};
use crate::{
    generated::{Kind, ast},
    project::Target,
    vocabulary::{edge, form, kind},
};

const CLASS_SCOPE: ScopeKind = ScopeKind::new("class");

/// What a declaration lies in.
#[derive(Clone, Default)]
pub(super) struct Around {
    pub(super) lombok: Lombok,
    pub(super) is_interface: bool,
    pub(super) is_block: bool,
    /// In a record, the types of its components, and whether the last takes any number of values.
    pub(super) components: Vec<TypeId>,
    pub(super) is_variadic: Modifiers,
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
                Kind::AbstractKw => Modifiers::ABSTRACT,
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

pub(super) fn class(b: &mut Builder<'_>, class: &ast::TypeDecl, around: &Around) -> DeclId {
    annotations(b, class.modifiers());
    let (kind, form) = match class.keyword().map(|keyword| keyword.kind()) {
        Some(Kind::InterfaceKw) => (kind::INTERFACE, form::INTERFACE),
        Some(Kind::EnumKw) => (kind::ENUM, form::ENUM),
        Some(Kind::RecordKw) => (kind::RECORD, form::RECORD),
        _ if class.extends_clause().is_none() && class.implements_clause().is_some() => {
            (kind::CLASS, form::IMPLEMENTING_CLASS)
        }
        _ => (kind::CLASS, form::CLASS),
    };
    let decl = match class.name() {
        Some(name) => {
            b.declare(if around.is_block { kind::LOCAL_CLASS } else { kind }, ident(name), None)
        }
        None => declare_anonymous(b, class),
    };
    b.item_of(decl);
    b.modify(decl, around.modifiers(class.modifiers()) - Modifiers::CONST);
    if around.is_interface || kind != kind::CLASS {
        b.modify(decl, Modifiers::STATIC);
    }
    types::with_parameters(b, class.type_param_list(), class, |b, parameters| {
        let (mut supertypes, targets) = supertypes(b, class);
        let annotation = class.at().map(|_| Target::Class("java.lang.annotation", "Annotation"));
        supertypes.extend(annotation.map(|it| b.ty(WrittenType::Computed(it.key()), class)));
        let header = types::header(b, form, parameters, supertypes, class);
        b.set_type(decl, header);
        let start =
            class.param_list().map(|it| it.range()).or(class.class_body().map(|it| it.range()));
        let Some(start) = start else { return };
        b.owned_scope(Some(decl), CLASS_SCOPE, start.cover_offset(class.range().end()), |b| {
            // A type parameter yields to the class's own member types, but not to inherited ones.
            parameters.iter().for_each(|&parameter| b.reveal(parameter, start.start()));
            targets.into_iter().for_each(|target| b.edge(edge::INHERITANCE, target, None));
            annotation.inspect(|&it| b.edge(edge::IMPLICIT_INHERITANCE, it.into(), None));
            inside(b, class, (decl, kind), &around.lombok);
        });
    });
    decl
}

fn inside(
    b: &mut Builder<'_>,
    class: &ast::TypeDecl,
    (decl, kind): (DeclId, SymbolKind),
    lombok: &Lombok,
) {
    if class.extends_clause().is_none() {
        let superclass = match kind {
            kind::ENUM => "Enum",
            kind::RECORD => "Record",
            _ => "Object",
        };
        inherit_from_java_lang(b, superclass);
    }
    if lombok.touches(class) {
        b.edge(edge::INHERITANCE, EdgeTarget::Unknown, None);
    }
    let is_interface = kind == kind::INTERFACE;
    let mut around = Around { lombok: lombok.clone(), is_interface, ..Around::default() };
    let mut implicit = Implicit { b, class };
    match class.param_list() {
        Some(list) => {
            around.components = implicit.record_members(&list);
            around.is_variadic = types::variadic(Some(&list));
        }
        None if is_interface => {}
        None => implicit.default_constructor(),
    }
    if kind == kind::ENUM {
        implicit.enum_methods(decl);
    }
    class.class_body().inspect(|body| members::class_body(b, body, &around));
}

/// Gives the node that declares the class.
pub(super) fn anonymous(
    b: &mut Builder<'_>,
    body: &ast::ClassBody,
    form: &'static str,
    supertype: Option<TypeId>,
    target: EdgeTarget,
) -> NodeId {
    let decl = nameless(b, form, supertype, body.range(), |b| {
        b.edge(edge::INHERITANCE, target, None);
        members::class_body(b, body, &Around::default());
    });
    b.declaration(decl, None, body)
}

pub(super) fn nameless(
    b: &mut Builder<'_>,
    form: &'static str,
    supertype: Option<TypeId>,
    at: TextRange,
    content: impl FnOnce(&mut Builder<'_>),
) -> DeclId {
    let (decl, header) =
        (declare_anonymous(b, at), types::header(b, form, &[], Vec::from_iter(supertype), at));
    b.item_of(decl);
    b.set_type(decl, header);
    b.owned_scope(Some(decl), CLASS_SCOPE, at, content);
    decl
}

fn declare_anonymous(b: &mut Builder<'_>, at: impl Ranged) -> DeclId {
    let name = Ident::new("<anonymous>", TextRange::empty(at.range().start()));
    let decl = b.declare(kind::ANONYMOUS_CLASS, name, None);
    b.modify(decl, Modifiers::IMPLICIT);
    decl
}

/// The clauses lie outside the class's body, so they do not see its member types.
fn supertypes(b: &mut Builder<'_>, class: &ast::TypeDecl) -> (Vec<TypeId>, Vec<EdgeTarget>) {
    let extended = class.extends_clause().into_iter().flat_map(|clause| clause.types());
    let implemented = class.implements_clause().into_iter().flat_map(|clause| clause.types());
    let supertypes =
        extended.chain(implemented).map(|ty| types::supertype(b, Some(ty), class)).unzip();
    types::list(b, class.permits_clause().into_iter().flat_map(|clause| clause.types()));
    supertypes
}
