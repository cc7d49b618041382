//! Classes, interfaces, enums and records: named, local and anonymous.

use std::rc::Rc;

use scopewell_frontend::{
    hir::{
        Builder, DeclId, EdgeTarget, Fact, Ident, Modifiers, NodeId, ScopeKind, SymbolKind, TypeId,
        TypeTag, WrittenType,
    },
    syntax::{Ranged, TextRange},
};

use super::{
    ident,
    implicit::{Implicit, inherit_from_java_lang},
    lombok::{self, Completion},
    modifiers::{ACCESS, Prefix},
    types,
};
use crate::{
    generated::{Kind, ast},
    lombok::{Place, Plan},
    project::Target,
    vocabulary::{edge, form, kind},
};

pub(crate) const CLASS_SCOPE: ScopeKind = ScopeKind::new("class");

/// What a declaration lies in.
#[derive(Clone, Default)]
pub(super) struct Around {
    /// This and the next two are there only in a file that names Lombok.
    pub(super) place: Option<Place>,
    /// What Lombok does to the class around.
    pub(super) plan: Option<Rc<Plan>>,
    /// What it adds to the very class that is declared.
    pub(super) completion: Option<Rc<Completion>>,
    pub(super) is_interface: bool,
    pub(super) is_enum: bool,
    pub(super) is_block: bool,
    /// In a record, the types of its components, and whether the last takes any number of values.
    pub(super) components: Vec<TypeId>,
    pub(super) is_variadic: Modifiers,
}

impl Around {
    pub(super) fn file(b: &Builder<'_>, file: &ast::File) -> Self {
        Self { place: Place::at_top_of(b.db(), b.owner().unit(b.db()), file), ..Self::default() }
    }

    pub(super) fn block(b: &Builder<'_>) -> Self {
        Self { place: Place::in_body(b.db(), b.owner()), is_block: true, ..Self::default() }
    }

    fn class(plan: Option<Rc<Plan>>) -> Self {
        Self { place: plan.as_ref().map(|it| it.inside.clone()), plan, ..Self::default() }
    }

    /// The modifiers that Lombok adds to the member with this `name`.
    pub(super) fn added_modifiers(&self, name: Option<impl Ranged>) -> Modifiers {
        let added = || self.plan.as_ref()?.member_modifiers.get(&name?.range().start()).copied();
        added().unwrap_or_default()
    }

    /// The access that being declared here implies, unless the `prefix` gives one.
    pub(super) fn implied_access(&self, prefix: &Prefix) -> Modifiers {
        if prefix.keywords.intersects(ACCESS) || self.is_block {
            Modifiers::empty()
        } else if self.is_interface {
            Modifiers::PUBLIC
        } else {
            Modifiers::PACKAGE
        }
    }
}

pub(super) fn class(b: &mut Builder<'_>, class: &ast::TypeDecl, around: &Around) -> DeclId {
    let prefix = Prefix::lower(b, class.modifiers());
    let (kind, form) = match class.keyword().map(|keyword| keyword.kind()) {
        Some(Kind::InterfaceKw) if class.at().is_some() => {
            (kind::INTERFACE, form::ANNOTATION_INTERFACE)
        }
        Some(Kind::InterfaceKw) => (kind::INTERFACE, form::INTERFACE),
        Some(Kind::EnumKw) => (kind::ENUM, form::ENUM),
        Some(Kind::RecordKw) => (kind::RECORD, form::RECORD),
        _ => (kind::CLASS, form::CLASS),
    };
    let decl = match class.name() {
        Some(name) => {
            b.declare(if around.is_block { kind::LOCAL_CLASS } else { kind }, ident(name), None)
        }
        None => declare_anonymous(b, class),
    };
    b.item_of(decl);
    b.fact(decl, Fact::Form(form));
    let plan = lombok::plan(b, around, Some(class), class.class_body().as_ref());
    let mut implied = around.implied_access(&prefix) | implied(class, kind, around);
    implied |= around.added_modifiers(class.name());
    implied |= plan.as_ref().map(|it| it.modifiers).unwrap_or_default();
    if plan.as_ref().is_some_and(|it| it.is_helper) && around.is_block {
        b.edge(edge::IMPLICIT_INHERITANCE, EdgeTarget::Unknown, None);
    }
    if b.is_outermost() {
        implied -= Modifiers::STATIC;
    }
    prefix.apply(b, decl, implied, class);
    types::with_parameters(b, class.type_param_list(), class, |b, parameters| {
        b.facts(decl, parameters.iter().copied().map(Fact::TypeParameter));
        let targets = clauses(b, class, decl);
        let annotation = class.at().map(|_| Target::Class("java.lang.annotation", "Annotation"));
        if let Some(annotation) = annotation {
            let supertype = b.ty(WrittenType::Computed(annotation.key()), class);
            b.fact(decl, Fact::Extends(supertype));
        }
        let start =
            class.param_list().map(|it| it.range()).or(class.class_body().map(|it| it.range()));
        let Some(start) = start else { return };
        b.owned_scope(Some(decl), CLASS_SCOPE, start.cover_offset(class.range().end()), |b| {
            // A type parameter yields to the class's own member types, but not to inherited ones.
            parameters.iter().for_each(|&parameter| b.reveal(parameter, start.start()));
            targets.into_iter().for_each(|target| b.edge(edge::INHERITANCE, target, None));
            if let Some(annotation) = annotation {
                b.edge(edge::IMPLICIT_INHERITANCE, annotation.into(), None);
            }
            inside(b, class, (decl, kind), (around, plan));
        });
    });
    decl
}

/// JLS 8.9, 8.10, 9.1.1.1 and 9.5.
fn implied(class: &ast::TypeDecl, kind: SymbolKind, around: &Around) -> Modifiers {
    let has_subclasses = || {
        let mut constants = class.class_body().into_iter().flat_map(|it| it.enum_constants());
        constants.any(|it| it.class_body().is_some())
    };
    match kind {
        kind::INTERFACE => Modifiers::STATIC | Modifiers::ABSTRACT,
        kind::ENUM if has_subclasses() => Modifiers::STATIC | Modifiers::SEALED,
        kind::ENUM | kind::RECORD => Modifiers::STATIC | Modifiers::FINAL,
        _ if around.is_interface => Modifiers::STATIC,
        _ => Modifiers::empty(),
    }
}

fn inside(
    b: &mut Builder<'_>,
    class: &ast::TypeDecl,
    (decl, kind): (DeclId, SymbolKind),
    (outside, plan): (&Around, Option<Rc<Plan>>),
) {
    if class.extends_clause().is_none() {
        let superclass = match kind {
            kind::ENUM => "Enum",
            kind::RECORD => "Record",
            _ => "Object",
        };
        inherit_from_java_lang(b, superclass);
    }
    let (is_interface, is_enum) = (kind == kind::INTERFACE, kind == kind::ENUM);
    let mut around = Around { is_interface, is_enum, ..Around::class(plan) };
    let constructor_access = match b.lowered()[decl].modifiers & ACCESS {
        _ if is_enum => Modifiers::PRIVATE,
        access if access.is_empty() => Modifiers::PACKAGE,
        access => access,
    };
    let mut implicit = Implicit { b, class, constructor_access };
    match class.param_list() {
        Some(list) => {
            around.components = implicit.record_members(&list);
            around.is_variadic = types::variadic(Some(&list));
        }
        None if is_interface || lombok::has_constructor(outside, &around) => {}
        None => implicit.default_constructor(),
    }
    if is_enum {
        implicit.enum_methods(decl);
    }
    if let Some(body) = class.class_body() {
        lombok::class_body(b, decl, &body, (outside, &around));
    }
}

/// Gives the node that declares the class.
pub(super) fn anonymous(
    b: &mut Builder<'_>,
    body: &ast::ClassBody,
    form: TypeTag,
    supertype: Option<TypeId>,
    target: EdgeTarget,
) -> NodeId {
    let decl = nameless(b, form, supertype, body.range(), |b, decl| {
        b.edge(edge::INHERITANCE, target, None);
        let outside = Around::block(b);
        let inside = Around::class(lombok::plan(b, &outside, None, Some(body)));
        lombok::class_body(b, decl, body, (&outside, &inside));
    });
    b.declaration(decl, None, body)
}

pub(super) fn nameless(
    b: &mut Builder<'_>,
    form: TypeTag,
    supertype: Option<TypeId>,
    at: TextRange,
    content: impl FnOnce(&mut Builder<'_>, DeclId),
) -> DeclId {
    let decl = declare_anonymous(b, at);
    b.item_of(decl);
    b.fact(decl, Fact::Form(form));
    b.facts(decl, supertype.map(Fact::Extends));
    if form == form::CONSTANT_CLASS {
        b.modify(decl, Modifiers::FINAL);
    }
    b.owned_scope(Some(decl), CLASS_SCOPE, at, |b| content(b, decl));
    decl
}

fn declare_anonymous(b: &mut Builder<'_>, at: impl Ranged) -> DeclId {
    let name = Ident::new("<anonymous>", TextRange::empty(at.range().start()));
    let decl = b.declare(kind::ANONYMOUS_CLASS, name, None);
    b.modify(decl, Modifiers::IMPLICIT);
    decl
}

/// Gives where the class inherits members from. The clauses lie outside its body, so they do not see
/// its member types.
fn clauses(b: &mut Builder<'_>, class: &ast::TypeDecl, decl: DeclId) -> Vec<EdgeTarget> {
    let mut targets = Vec::new();
    let mut supertype = |syntax, fact: fn(TypeId) -> Fact| {
        let (ty, target) = types::supertype(b, Some(syntax), class);
        b.fact(decl, fact(ty));
        targets.push(target);
    };
    for ty in class.extends_clause().into_iter().flat_map(|clause| clause.types()) {
        supertype(ty, Fact::Extends);
    }
    for ty in class.implements_clause().into_iter().flat_map(|clause| clause.types()) {
        supertype(ty, Fact::Implements);
    }
    let permitted = types::list(b, class.permits_clause().into_iter().flat_map(|it| it.types()));
    b.facts(decl, permitted.into_iter().map(Fact::Permits));
    targets
}
