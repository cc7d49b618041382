//! The compile-time errors of the Java Language Specification that neither the parser, the scopes nor
//! overload resolution find. They are later passes, which only ask queries.
//!
//! Each family of rules has a file, and beside it a `.java` file of the same name with its tests. There
//! a mark such as `/*!override*/` stands before each text that must be reported.
//!
//! A check is silent wherever its answer depends on something unknown.

mod annotations;
mod classes;
mod context;
mod exceptions;
mod flow;
mod inferred;
mod lombok;
mod members;
mod named_modules;
mod names;
mod references;
pub(crate) mod releases;
mod switches;
mod types;
pub(crate) mod unseen;
mod uses;
mod wording;

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{
        Category, Decl, Extension, Finding, HirId, Item, Local, Node, NodeId, Route, WrittenType,
        hir,
    },
    scopes::bindings,
    types::Db,
};

pub(crate) use self::{
    classes::overrides_at,
    exceptions::catching,
    members::{is_static_code, lacks_instance_for},
};
use self::{
    context::{BodyKind, Context},
    uses::{Meant, instances::Instances},
};
use crate::{
    lombok::marks::is_generated,
    tag,
    typing::body::solver_for,
    vocabulary::{form, kind},
};

/// Checks one outline or body, with the heads of the classes that it declares.
pub(crate) fn run(db: &dyn Db, owner: Item) -> Vec<Finding> {
    let cx = &mut Context::new(db, owner);
    let instances = Instances::around(cx, owner);
    check_declarations(cx);
    check_uses(cx, &instances);
    for (id, ty) in cx.hir.types() {
        match ty {
            WrittenType::Extension { tag: form::OVERSIZED, .. } => {
                types::dimensions::report_excess(cx, id)
            }
            WrittenType::Extension { tag: tag @ (form::UNMODELLED | form::UNREADABLE), .. } => {
                lombok::report_doubt(cx, id, *tag)
            }
            WrittenType::Extension { tag, parts } => types::well_formed::check(cx, id, *tag, parts),
            _ => {}
        }
    }
    for (id, node) in cx.hir.nodes() {
        check_node(cx, &instances, id, node);
    }
    annotations::check_places(cx);
    names::slips::check(cx);
    named_modules::check_uses(cx);
    releases::check(cx);
    if cx.kind == BodyKind::Outline {
        names::packages::check(cx);
        names::imports::check(cx);
        named_modules::check_directives(cx);
    } else {
        names::patterns::check(cx);
        flow::reachability::check(cx);
        flow::assignment::check(cx);
        exceptions::check(cx);
        inferred::check_gathered_arguments(cx);
    }
    if cx.kind == BodyKind::Constructor {
        classes::check_implied_call(cx);
    }
    // Several declarations can share one type or one annotation.
    let (mut findings, mut seen) = (std::mem::take(&mut cx.findings), FxHashSet::default());
    findings.retain(|it| seen.insert((it.code, it.at)) && !is_at_doubtful_variable(db, it));
    findings
}

/// Whether `finding` is at the name of a variable that a member of a missing supertype may shadow.
fn is_at_doubtful_variable(db: &dyn Db, finding: &Finding) -> bool {
    let Some(Local { owner, id: HirId::Use(name) }) = finding.at.part() else { return false };
    let variable =
        bindings(db, owner)[name].symbol().filter(|it| it.kind(db).category().is_value());
    variable
        .is_some_and(|it| solver_for(db, owner).may_be_shadowed(owner, &hir(db, owner)[name], it))
}

fn check_declarations(cx: &mut Context<'_>) {
    exceptions::throwables::check_clauses(cx);
    let is_parameter = |(_, it): (_, &Decl)| it.kind == kind::TYPE_PARAMETER;
    let may_see_variables = cx.kind != BodyKind::Outline || cx.hir.decls().any(is_parameter);
    for (id, decl) in cx.hir.decls() {
        if !decl.written_modifiers.is_empty() {
            classes::modifiers::check(cx, id);
        }
        match decl.item.filter(|_| !is_generated(cx.hir, id)) {
            Some(_) if decl.kind == kind::TYPE_PARAMETER => types::parameters::check(cx, id),
            Some(item) if may_see_variables => uses::static_contexts::check_head(cx, id, item),
            _ => {}
        }
    }
    let hir = cx.hir;
    for class in cx.declared_classes().into_iter().filter(|it| !is_generated(hir, it.decl)) {
        names::classes::check(cx, &class);
        classes::check(cx, &class);
        annotations::check_interface(cx, &class);
        flow::assignment::check_class(cx, &class);
        exceptions::implied::check_class(cx, &class);
    }
}

fn check_uses(cx: &mut Context<'_>, instances: &Instances) {
    for (name, used) in cx.hir.uses() {
        let Some(symbol) = cx.meaning(name) else {
            names::type_variables::check_member(cx, name);
            continue;
        };
        if symbol.item().is_some_and(|it| !cx.declarations.edition.has(cx.db, it)) {
            unseen::report_withheld(cx, name, symbol);
            continue;
        }
        let kind = symbol.kind_from(cx.db, (cx.owner, cx.hir));
        match (symbol.item(), kind.category()) {
            (None, Category::Variable | Category::Parameter) => {
                let is_in_reach = symbol.local_of(cx.owner).is_some()
                    || uses::static_contexts::check_outer_local(cx, name, symbol);
                if is_in_reach {
                    flow::captures::check_use(cx, name, symbol);
                }
            }
            (Some(class), Category::Type) if used.route != Route::Scope => {
                uses::access::check(cx, name, Meant::new(cx.db, class, kind));
            }
            (Some(named), Category::Type) if !instances.are_all_present() => {
                uses::static_contexts::check_type(cx, name, named, cx.owner);
            }
            (Some(member), category @ (Category::Field | Category::Function)) => {
                let member = Meant::new(cx.db, member, kind);
                uses::access::check(cx, name, member);
                uses::static_contexts::check_member(cx, instances, name, member);
                if category == Category::Field {
                    uses::forward_references::check(cx, name, member);
                }
                if kind == kind::COMPONENT {
                    flow::captures::check_component(cx, name, symbol);
                }
            }
            _ => {}
        }
    }
}

fn check_node(cx: &mut Context<'_>, instances: &Instances, id: NodeId, node: &Node) {
    match *node {
        Node::Assign { target, .. } | Node::CompoundAssign { target, .. } => {
            flow::stores::check(cx, target)
        }
        Node::Unary { op, operand } if op.writes() => flow::stores::check(cx, operand),
        Node::Binary { op, left, right } if op.is_equality() => {
            types::casts::check_comparison(cx, id, left, right)
        }
        Node::Cast { operand } => types::casts::check_cast(cx, id, operand),
        Node::Call { .. } => types::well_formed::check_explicit_arguments(cx, id),
        Node::New(ref new) => {
            types::well_formed::check_explicit_arguments(cx, id);
            types::instantiation::check(cx, instances, id, new);
            inferred::check_diamond(cx, id, new);
        }
        Node::Lambda(_) => inferred::check_function(cx, id),
        Node::Throw(exception) => exceptions::throwables::check_throw(cx, exception),
        Node::NewArray { .. } | Node::List(_) => types::arrays::check_creation(cx, id),
        Node::Switch(switch) => switches::check(cx, id, switch),
        Node::Break | Node::BreakTo(_) | Node::Continue | Node::ContinueTo(_) => {
            flow::jumps::check(cx, id)
        }
        Node::Return(_) | Node::Yield(_) => flow::jumps::check(cx, id),
        Node::Try(ref parts) => {
            exceptions::throwables::check_try(cx, parts);
            parts.resources.iter().for_each(|&it| flow::captures::check_resource(cx, it))
        }
        Node::Extension(ref extension) => check_extension(cx, instances, id, extension),
        _ => {}
    }
}

fn check_extension(cx: &mut Context<'_>, instances: &Instances, id: NodeId, extension: &Extension) {
    match extension.tag {
        tag::THIS | tag::SUPER => uses::qualifiers::check(cx, instances, id, extension),
        tag::THIS_CALL | tag::SUPER_CALL | tag::OUTER_SUPER_CALL => {
            types::well_formed::check_explicit_arguments(cx, id);
            classes::check_call(cx, id, extension);
        }
        tag::METHOD_REFERENCE => {
            types::well_formed::check_explicit_arguments(cx, id);
            types::arrays::check_reference(cx, id, extension);
            types::instantiation::check_reference(cx, instances, id, extension);
            references::check(cx, id, extension);
            inferred::check_function(cx, id);
        }
        tag::CLASS => types::arrays::check_class_literal(cx, extension),
        tag::INSTANCEOF => types::casts::check_type_test(cx, id, extension),
        tag::PATTERN => switches::patterns::check(cx, id, &extension.children),
        tag::SYNCHRONIZED => types::casts::check_lock(cx, extension),
        tag::ANNOTATION => annotations::check_values(cx, id, extension),
        _ => {}
    }
}
