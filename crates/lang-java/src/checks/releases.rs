//! The syntax that is newer than a module's release, and the names that only later releases reserve.

use std::ops::Range;

use scopewell_frontend::{
    hir::{
        Decl, DeclId, Finding, HirId, Item, Literal, Modifiers, Node, NodeId, Site, SymbolKind,
        Unit, hir, outline, owners_in,
    },
    syntax::{SyntaxError, SyntaxErrorKind},
    types::Db,
};

use super::{context::Context, switches::is_legacy_selector};
use crate::{
    code,
    project::{Levels, NEWEST_RELEASE, dotted, imports, is_compiled_as_named, levels_of},
    tag,
    typing::declared::modifiers,
    vocabulary::{edge, form, kind},
};

/// What a release added to the language.
#[derive(Clone, Copy, PartialEq)]
struct Feature {
    subject: &'static str,
    since: u32,
    /// The first release that has it with `--enable-preview`.
    preview: u32,
}

const fn feature(subject: &'static str, since: u32, preview: u32) -> Feature {
    Feature { subject, since, preview }
}

const MODULES: Feature = feature("a module's declaration", 9, 9);
const PRIVATE_IN_INTERFACE: Feature = feature("a private method in an interface", 9, 9);
const NAMED_RESOURCE: Feature = feature("a resource that is not declared in its `try`", 9, 9);
const ANONYMOUS_DIAMOND: Feature = feature("`<>` with an anonymous class", 9, 9);
const VAR: Feature = feature("`var`", 10, 10);
const VAR_IN_LAMBDA: Feature = feature("`var` for a lambda's parameter", 11, 11);
const SWITCH_EXPRESSION: Feature = feature("a `switch` expression", 14, 12);
const SWITCH_RULE: Feature = feature("a `case` with `->`", 14, 12);
const SEVERAL_LABELS: Feature = feature("a `case` with several values", 14, 12);
const TEXT_BLOCK: Feature = feature("a text block", 15, 13);
const RECORD: Feature = feature("a record", 16, 14);
const TYPE_PATTERN: Feature = feature("a pattern after `instanceof`", 16, 14);
const LOCAL_STATIC_TYPE: Feature = feature("a local enum or interface", 16, 15);
const STATIC_IN_INNER: Feature = feature("a static member of an inner class", 16, 16);
const SEALED: Feature = feature("a sealed type", 17, 15);
const SWITCH_PATTERN: Feature = feature("a pattern or `null` after `case`", 21, 17);
const ANY_SELECTOR: Feature = feature("a `switch` on a value of this type", 21, 17);
const RECORD_PATTERN: Feature = feature("a record pattern", 21, 19);
const QUALIFIED_LABEL: Feature = feature("a qualified enum constant after `case`", 21, 21);
const UNNAMED: Feature = feature("the unnamed variable `_`", 22, 21);
const COMPACT_FILE: Feature = feature("a method outside any class", 25, 21);
const PROLOGUE: Feature = feature("a statement before `this(…)` or `super(…)`", 25, 22);
const MODULE_IMPORT: Feature = feature("`import module`", 25, 23);

/// The words that have become reserved in some places, each with the release that did that.
const RESERVED: [(&str, u32); 6] =
    [("_", 9), ("var", 10), ("yield", 14), ("record", 16), ("sealed", 17), ("permits", 17)];

impl Feature {
    fn finding(self, levels: Levels, at: Site) -> Option<Finding> {
        let Self { subject, since, preview } = self;
        let release =
            levels.syntax.filter(|&it| it < if levels.has_preview { preview } else { since })?;
        let message =
            format!("{subject} needs Java {since}, and this code is built for release {release}");
        Some(Finding::error(code::RELEASE, at, message))
    }
}

pub(super) fn check(cx: &mut Context<'_>) {
    let levels = levels_of(cx.db, cx.owner.unit(cx.db));
    if levels.syntax.is_none_or(|it| it >= NEWEST_RELEASE) {
        return;
    }
    let mut found: Vec<(Feature, HirId)> = Vec::new();
    for (id, decl) in cx.hir.decls() {
        found.extend(of_declaration(cx, id, decl).map(|it| (it, id.into())));
    }
    for (id, node) in cx.hir.nodes() {
        found.extend(of_node(cx, levels, id, node).map(|(feature, at)| (feature, at.into())));
    }
    found.extend(prologue(cx).map(|it| (PROLOGUE, it.into())));
    let edges = cx.hir.edges().iter().zip(0..).filter(|(it, _)| it.kind == edge::MODULE_IMPORT);
    let is_compact = found.iter().any(|it| it.0 == COMPACT_FILE);
    found.extend(edges.filter(|_| !is_compact).map(|(_, it)| (MODULE_IMPORT, HirId::Import(it))));
    // As in javac, a feature is refused where it first occurs, though here once in each body.
    let mut reported = Vec::new();
    for (feature, at) in found {
        if !reported.contains(&feature) {
            reported.push(feature);
            cx.findings.extend(feature.finding(levels, cx.site(at)));
        }
    }
}

fn of_declaration(cx: &Context<'_>, id: DeclId, decl: &Decl) -> Option<Feature> {
    let hir = cx.hir;
    let container = hir[hir[decl.place].block].owner;
    match (decl.kind, hir.form(id)) {
        (kind::MODULE, _) if is_compiled_as_named(cx.db, cx.owner.unit(cx.db)) => Some(MODULES),
        (_, Some(form::RECORD)) => Some(RECORD),
        (kind::LOCAL_CLASS, Some(form::ENUM | form::INTERFACE)) => Some(LOCAL_STATIC_TYPE),
        (kind::ANONYMOUS_CLASS, _) if cx.owner.home(cx.db).is_none() => Some(COMPACT_FILE),
        (SymbolKind::VARIABLE, _)
            if decl.ty.is_none() && !imports_lombok(cx.db, cx.owner.unit(cx.db)) =>
        {
            Some(VAR)
        }
        _ if decl.written_modifiers.intersects(Modifiers::SEALED | Modifiers::NON_SEALED) => {
            Some(SEALED)
        }
        (kind::METHOD, _)
            if decl.written_modifiers.contains(Modifiers::PRIVATE)
                && container.is_some_and(|it| hir.form(it) == Some(form::INTERFACE)) =>
        {
            Some(PRIVATE_IN_INTERFACE)
        }
        _ => is_static_in_inner_class(cx, id, container?).then_some(STATIC_IN_INNER),
    }
}

/// A constant was always allowed, and a `final` field is given the benefit of the doubt.
fn is_static_in_inner_class(cx: &Context<'_>, id: DeclId, class: DeclId) -> bool {
    let (hir, decl) = (cx.hir, &cx.hir[id]);
    let is_static = decl.written_modifiers.contains(Modifiers::STATIC)
        || [kind::ENUM, kind::INTERFACE].contains(&decl.kind);
    let is_nested =
        cx.owner.home(cx.db).is_some() || hir[hir[hir[class].place].block].owner.is_some();
    is_static
        && !(decl.kind == SymbolKind::FIELD && decl.modifiers.contains(Modifiers::FINAL))
        && is_nested
        && hir[class].item.is_some_and(|it| !modifiers(cx.db, it).contains(Modifiers::STATIC))
}

/// Lombok brings `var` and `val` to every release.
#[salsa::tracked(returns(copy))]
fn imports_lombok(db: &dyn Db, unit: Unit) -> bool {
    let hir = hir(db, outline(db, unit));
    imports(hir).any(|it| dotted(hir, it.container).split('.').next() == Some("lombok"))
}

fn of_node(cx: &Context<'_>, levels: Levels, id: NodeId, node: &Node) -> Option<(Feature, NodeId)> {
    let hir = cx.hir;
    let is_unnamed = |it: NodeId| hir[it].tag() == Some(tag::UNNAMED);
    match node {
        Node::Switch(it) if it.is_expression => Some((SWITCH_EXPRESSION, it.selector)),
        Node::Switch(it) if !it.is_exhaustive && !cx.type_of(it.selector).is_primitive() => {
            (!is_legacy_selector(cx, it.selector)).then_some((ANY_SELECTOR, it.selector))
        }
        Node::Case(case) => {
            let is_enhanced =
                |&it: &NodeId| matches!(hir[it].tag(), Some(tag::PATTERN | tag::NULL));
            let is_qualified = |&it: &NodeId| {
                !matches!(hir[it], Node::Name(_))
                    && hir
                        .name_behind(it)
                        .and_then(|it| cx.meaning(it))
                        .is_some_and(|it| it.kind(cx.db) == kind::ENUM_CONSTANT)
            };
            match () {
                _ if case.values.iter().any(is_enhanced) => Some((SWITCH_PATTERN, id)),
                _ if case.values.iter().any(is_qualified) => Some((QUALIFIED_LABEL, id)),
                _ if case.values.len() > 1 => Some((SEVERAL_LABELS, id)),
                _ => (!case.falls_through).then_some((SWITCH_RULE, id)),
            }
        }
        Node::Try(it) => {
            let is_declared = |&it: &NodeId| {
                matches!(hir[it], Node::Declare { .. } | Node::Broken(_)) || is_unnamed(it)
            };
            it.resources.iter().copied().find(|it| !is_declared(it)).map(|it| (NAMED_RESOURCE, it))
        }
        Node::New(it) if it.class.is_some() => {
            let written = cx.written.extension(*hir.types_in(id).first()?)?;
            matches!(written, (form::GENERIC, [_])).then_some((ANONYMOUS_DIAMOND, id))
        }
        // Until `_` was reserved, it was a name like any other.
        Node::Extension(it) if it.tag == tag::UNNAMED => {
            (levels.syntax > Some(8)).then_some((UNNAMED, id))
        }
        Node::Extension(it) if it.tag == tag::INSTANCEOF => {
            let &pattern = it.children.get(1)?;
            let Node::Extension(parts) = &hir[pattern] else { return None };
            let declares = |&it: &NodeId| matches!(hir[it], Node::Declare { .. }) || is_unnamed(it);
            Some((
                if parts.children.iter().any(declares) { TYPE_PATTERN } else { RECORD_PATTERN },
                pattern,
            ))
        }
        _ => None,
    }
}

/// The call of another constructor, if it is not the first statement.
fn prologue(cx: &Context<'_>) -> Option<NodeId> {
    let (hir, call) = (cx.hir, cx.constructor_call?);
    let Node::Block { statements, .. } = &hir[hir.code_roots().next_back()?] else { return None };
    (hir.source_of(*statements.first()?) != call).then_some(call)
}

/// The features that leave no trace in the HIR. Only a file that may have one has its bodies looked at again.
pub(crate) fn spelled_features(db: &dyn Db, unit: Unit) -> Vec<Finding> {
    let levels = levels_of(db, unit);
    let may_have = |feature: Feature, mark| {
        levels.syntax.is_some_and(|it| it < feature.since) && unit.file(db).text(db).contains(mark)
    };
    let starts_with = |owner: Item, at: HirId, mark: &str| {
        let range = Site::new(owner, at).span(db).map(|it| it.range());
        range.and_then(|it| unit.file(db).text(db).get(it)).is_some_and(|it| it.starts_with(mark))
    };
    let mut findings = Vec::new();
    for (feature, mark) in [(TEXT_BLOCK, "\"\"\""), (VAR_IN_LAMBDA, "(var ")] {
        if !may_have(feature, mark) {
            continue;
        }
        let mut places = owners_in(db, outline(db, unit)).iter().flat_map(|&owner| {
            let hir = hir(db, owner);
            let strings =
                hir.nodes().filter(|(_, it)| matches!(it, Node::Literal(Literal::String(_))));
            let parameters =
                hir.decls().filter(|(_, it)| it.kind == kind::LAMBDA_PARAMETER && it.ty.is_none());
            let all = strings
                .map(|it| HirId::Node(it.0))
                .chain(parameters.map(|it| HirId::Declaration(it.0)));
            all.map(move |it| (owner, it))
        });
        let first =
            places.find(|&(owner, at)| starts_with(owner, at, mark.trim_start_matches('(')));
        findings
            .extend(first.and_then(|(owner, at)| feature.finding(levels, Site::new(owner, at))));
    }
    findings
}

/// Whether `error` refuses a name that the release of `unit` has not reserved yet.
pub(crate) fn is_name_in_release(db: &dyn Db, unit: Unit, error: &SyntaxError) -> bool {
    let word = unit.file(db).text(db).get(Range::<usize>::from(error.range));
    let reserved = RESERVED.iter().find(|it| Some(it.0) == word);
    error.kind == SyntaxErrorKind::Restriction
        && reserved
            .zip(levels_of(db, unit).syntax)
            .is_some_and(|(&(_, since), release)| release < since)
}
