//! JLS 11.2.3, 15.13.2 and 15.27.3: the checked exceptions that may leave a body or a function.

use scopewell_frontend::hir::{Finding, HirId, Node, NodeId, Placement, Site, WrittenValue};

use crate::{
    checks::{
        context::{BodyKind, Context},
        members::Level,
        wording::listed,
    },
    code,
    lombok::{Marker, marks::annotation_on},
    tag,
    typing::{
        declared::{Written, constructors, field_named, method, thrown},
        exceptions::{Raised, types_of},
        overriding::overridden,
        ty::Ty,
    },
    vocabulary::{form, kind},
};

pub(super) fn check_body(cx: &mut Context<'_>, escaping: &[Raised]) {
    for raised in escaping.chunk_by(|one, other| one.node == other.node) {
        let (at, source) = source_of(cx, raised[0].node);
        check_in_body(cx, at, source, types_of(raised));
    }
}

/// Checks what `source` throws against what the body may.
pub(super) fn check_in_body(cx: &mut Context<'_>, at: HirId, source: &str, types: Vec<Ty>) {
    let checked = not_among(cx, types, thrown(cx.db, cx.owner));
    if checked.is_empty() {
        return;
    }
    let (unhandled, help) = match cx.kind {
        BodyKind::Method | BodyKind::Constructor => {
            (checked, "catch it, or add it to the `throws` clause")
        }
        _ if cx.level == Level::Static => {
            (checked, "catch it: static initialization cannot throw it")
        }
        _ => (beyond_constructors(cx, checked), "catch it, or let every constructor declare it"),
    };
    let unhandled = beyond_sneaky_throws(cx, unhandled);
    if !unhandled.is_empty() && !is_excused(cx) {
        let finding = error(cx, at, source, &unhandled).with_help(help);
        cx.report(with_declaration_as_fix(cx, finding, &unhandled).asking_first());
        cx.unhandled.push((at, unhandled));
    }
}

/// Checks a lambda or a method reference whose function may throw what is `allowed`.
pub(super) fn check_function(cx: &mut Context<'_>, allowed: &[Ty], escaping: &[Raised]) {
    for raised in escaping.chunk_by(|one, other| one.node == other.node) {
        let unhandled = not_among(cx, types_of(raised), allowed);
        if !unhandled.is_empty() {
            let (at, source) = source_of(cx, raised[0].node);
            let help =
                "catch it in a lambda: the method of the functional interface does not declare it";
            cx.report(error(cx, at, source, &unhandled).with_help(help));
            cx.unhandled.push((at, unhandled));
        }
    }
}

/// Those of `types` that are surely checked, and surely not `allowed`.
pub(super) fn not_among(cx: &mut Context<'_>, mut types: Vec<Ty>, allowed: &[Ty]) -> Vec<Ty> {
    types.retain(|it| {
        cx.solver.is_below_any(it, allowed) == Some(false) && cx.solver.is_checked(it) == Some(true)
    });
    types
}

/// Those of `types` that some constructor does not declare. An anonymous class has none, and its `new`
/// throws whatever its initializers do.
fn beyond_constructors(cx: &mut Context<'_>, mut types: Vec<Ty>) -> Vec<Ty> {
    let all = cx
        .classes
        .first()
        .map_or(&[][..], |&it| &constructors(cx.db, it, cx.declarations.edition).methods);
    types.retain(|ty| all.iter().any(|it| cx.solver.is_below_any(ty, &it.thrown) == Some(false)));
    types
}

/// Whether a syntax error may have cost the body its `throws` clause.
fn is_excused(cx: &Context<'_>) -> bool {
    method(cx.db, cx.owner).as_ref().is_some_and(|it| !it.is_complete)
}

/// Those of `types` that Lombok's `@SneakyThrows` does not let through. With no value it lets all.
fn beyond_sneaky_throws(cx: &mut Context<'_>, types: Vec<Ty>) -> Vec<Ty> {
    let function = cx.owner.symbol(cx.db);
    let Some(at) = function.and_then(|it| annotation_on(cx.db, it, Marker::SneakyThrows)) else {
        return types;
    };
    let written = Written::new(cx.db, at.owner);
    let values = match &written.hir[at.id].arguments[..] {
        [(_, WrittenValue::List(values))] if !values.is_empty() => values,
        [(_, only)] => std::slice::from_ref(only),
        _ => return Vec::new(),
    };
    let class = |it: &WrittenValue| match *it {
        WrittenValue::Type(ty) => written.ty(ty),
        _ => Ty::Unknown,
    };
    not_among(cx, types, &Vec::from_iter(values.iter().map(class)))
}

/// Where the exceptions of `node` are reported, and what it is in words.
fn source_of(cx: &Context<'_>, node: NodeId) -> (HirId, &'static str) {
    let hir = cx.hir;
    let name_in = |it: NodeId| hir[it].uses().first().map_or(node.into(), |&it| HirId::Use(it));
    match hir[node] {
        Node::Throw(_) => (node.into(), "this statement"),
        Node::Call { callee, .. } => (name_in(callee), "this call"),
        Node::New(_) => (name_in(node), "this constructor"),
        Node::Extension(ref it) if it.tag == tag::METHOD_REFERENCE => {
            (name_in(node), "this method")
        }
        Node::Extension(ref it) if it.tag != tag::THIS => (name_in(node), "this constructor"),
        Node::Declare { decl, .. } => (decl.into(), "closing this resource"),
        _ => (node.into(), "closing this resource"),
    }
}

fn error(cx: &Context<'_>, at: HirId, source: &str, unhandled: &[Ty]) -> Finding {
    let names: Vec<_> = unhandled.iter().map(|it| cx.describe(it)).collect();
    let verb = if names.len() == 1 { "is" } else { "are" };
    let message =
        format!("{source} can throw {}, which {verb} neither caught nor declared", listed(&names));
    cx.error(code::UNHANDLED_EXCEPTION, at, message)
}

/// Whether the body is one that can declare whatever it likes. The head of a record's accessor or of an
/// overriding method is fixed, and nothing can catch what an enum's constructor throws.
fn is_free_to_declare(cx: &Context<'_>) -> bool {
    let Some(&class) = cx.classes.first() else { return false };
    let has_component_name = || {
        field_named(cx.db, class, cx.name_of(cx.owner))
            .symbol()
            .is_some_and(|it| it.kind(cx.db) == kind::COMPONENT)
    };
    match (cx.kind, cx.form_of(class)) {
        (BodyKind::Constructor, form::ENUM) => false,
        (BodyKind::Constructor, form::RECORD) => cx.constructor_call.is_some(),
        (BodyKind::Constructor, _) => true,
        (BodyKind::Method, form::RECORD) if has_component_name() => false,
        (BodyKind::Method, _) => overridden(cx.db, cx.owner).is_empty(),
        _ => false,
    }
}

fn with_declaration_as_fix(cx: &Context<'_>, finding: Finding, unhandled: &[Ty]) -> Finding {
    let is_declared_here = |it: &Ty| it.class().is_some_and(|it| it.home(cx.db) == Some(cx.owner));
    let names: Option<Vec<_>> = unhandled.iter().map(|it| cx.source_text(it)).collect();
    let (Some(names), Some((written, decl)), Some(code)) =
        (names, Written::of(cx.db, cx.owner), cx.hir.code_roots().next_back())
    else {
        return finding;
    };
    if !is_free_to_declare(cx) || unhandled.iter().any(is_declared_here) {
        return finding;
    }
    let names = names.join(", ");
    let title = format!("declare `throws {names}`");
    match written.hir.thrown(decl).last().zip(cx.owner.home(cx.db)) {
        Some((last, home)) => finding.with_fix(
            title,
            (Site::new(home, last.into()), Placement::After),
            format!(", {names}"),
        ),
        None => {
            finding.with_fix(title, (cx.site(code), Placement::Before), format!("throws {names} "))
        }
    }
}
