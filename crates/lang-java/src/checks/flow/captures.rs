//! JLS 4.12.4: a local that a lambda, an inner class, a guard or a `try` takes must be effectively final
//! (8.1.3, 14.11.1, 14.20.3 and 15.27.2).

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    flow::{Action, graph},
    hir::{DeclId, Item, Modifiers, Node, NodeId, Route, Site, SymbolId, Use, UseId, body_query},
    types::Db,
};

use super::analyses::{MayHaveValue, Tracked};
use crate::{
    checks::{
        context::Context,
        members::{is_compact_constructor, outward_from},
    },
    code,
    typing::declared::modifiers,
};

/// What takes a local from the code around it.
#[derive(Clone, Copy, PartialEq)]
enum Taker {
    Class,
    Lambda,
    Guard,
    Try,
}

body_query! {
    #![keep(All)]
    /// The locals of `body` that are not effectively final, each with a store that makes it so.
    fn reassigned(db: &dyn Db, body: Item) -> FxHashMap<DeclId, UseId> {
        find_reassigned(&Context::new(db, body))
    }
}

fn find_reassigned(cx: &Context<'_>) -> FxHashMap<DeclId, UseId> {
    let (mut found, mut has_blank) = (FxHashMap::default(), false);
    for (id, name) in cx.hir.uses().filter(|(_, it)| it.access.writes()) {
        let Some(decl) = cx.bindings[id].symbol().and_then(|it| it.local_of(cx.owner)) else {
            continue;
        };
        let Some(node) = name.node.filter(|&it| is_stored_into(cx, it)) else { continue };
        let is_plain =
            cx.hir.parent(node).is_some_and(|it| matches!(cx.hir[it], Node::Assign { .. }));
        // javac counts a variable whose initializer a case jumps past as blank, and the JDK relies on that.
        let may_be_blank = cx.is_blank(decl) || cx.switch_declaring(decl).is_some();
        match is_plain && may_be_blank && cx.lambda_between(decl, node).is_none() {
            true => has_blank = true,
            false => _ = found.entry(decl).or_insert(id),
        }
    }
    if has_blank {
        let graph = graph(cx.db, cx.owner);
        let tracked = Tracked::new(cx, graph, &[], Default::default());
        graph.solve(MayHaveValue::new(&tracked)).for_each_step(|step, assigned| {
            if let (Action::Write, Some(name), Some(variable)) =
                (step.action, step.name, step.variable)
                && assigned.contains(variable)
                && graph.is_exact()
            {
                found.entry(graph.declaration(variable)).or_insert(name);
            }
        });
    }
    found
}

/// The access of a name is a write for a store into an element or a field of it too.
fn is_stored_into(cx: &Context<'_>, name: NodeId) -> bool {
    cx.hir.parent(name).is_some_and(|it| cx.hir[it].selects_from() != Some(name))
}

/// Checks a use of a local variable or a parameter.
pub(in crate::checks) fn check_use(cx: &mut Context<'_>, name: UseId, local: SymbolId) {
    let Some(node) = cx.hir[name].node else { return };
    let is_store = cx.hir[name].access.writes() && is_stored_into(cx, node);
    let taker = match local.local_of(cx.owner) {
        None => Taker::Class,
        Some(_) if !cx.has_deferred_code => return,
        Some(decl) if cx.lambda_between(decl, node).is_some() => Taker::Lambda,
        Some(decl) if is_in_guard(cx, decl, node, is_store) => Taker::Guard,
        Some(_) => return,
    };
    require(cx, name, local, taker, is_store);
}

/// In a compact constructor, the name of a component means a parameter.
pub(in crate::checks) fn check_component(cx: &mut Context<'_>, name: UseId, component: SymbolId) {
    let (db, hir) = (cx.db, cx.hir);
    let Some(node) = hir[name].node.filter(|_| hir[name].route == Route::Scope) else { return };
    let constructor = outward_from(db, cx.owner)
        .find(|it| it.container(db) == component.item().and_then(|it| it.container(db)));
    let Some(constructor) = constructor.filter(|&it| is_compact_constructor(db, it)) else {
        return;
    };
    let is_in_lambda = || cx.around(node).any(|it| matches!(hir[it], Node::Lambda(_)));
    let taker = match () {
        _ if constructor != cx.owner => Taker::Class,
        _ if is_in_lambda() => Taker::Lambda,
        _ => return,
    };
    let code = Context::new(db, constructor);
    let is_store = |(id, it): &(UseId, &Use)| {
        it.access.writes()
            && it.node.is_some_and(|it| is_stored_into(&code, it))
            && code.bindings[*id].symbol() == Some(component)
    };
    if let Some((store, _)) = code.hir.uses().find(is_store) {
        let is_own =
            constructor == cx.owner && hir[name].access.writes() && is_stored_into(cx, node);
        report(cx, name, component, taker, (!is_own).then(|| Site::new(constructor, store.into())));
    }
}

/// A guard may not assign even the variables of its own pattern.
fn is_in_guard(cx: &Context<'_>, decl: DeclId, node: NodeId, is_store: bool) -> bool {
    let hir = cx.hir;
    let mut way_up = std::iter::once(node).chain(cx.around(node));
    way_up.any(|part| match hir.parent(part).map(|it| &hir[it]) {
        Some(Node::Case(case)) if case.guard == Some(part) => {
            let is_inside =
                cx.declaration_node(decl).is_some_and(|it| cx.around(it).any(|it| it == part));
            !is_inside && (is_store || !hir[decl].modifiers.contains(Modifiers::FINAL))
        }
        _ => false,
    })
}

/// Checks a resource that is no declaration.
pub(in crate::checks) fn check_resource(cx: &mut Context<'_>, resource: NodeId) {
    let Some(name) = cx.hir.name_behind(resource) else { return };
    let Some(variable) = cx.meaning(name) else { return };
    match variable.item() {
        None => require(cx, name, variable, Taker::Try, false),
        Some(field) if modifiers(cx.db, field).contains(Modifiers::FINAL) => {}
        Some(field) if cx.is_generated_around(field) => {}
        Some(_) => {
            let message = format!("`{}` must be `final` to be a resource", cx.hir[name].name);
            let finding = cx.error(code::NOT_EFFECTIVELY_FINAL, name, message);
            cx.report(finding.with_label(variable, "it is declared here"));
        }
    }
}

fn require(cx: &mut Context<'_>, name: UseId, local: SymbolId, taker: Taker, is_store: bool) {
    let home = local.home(cx.db);
    let Some(decl) = local.local_of(home) else { return };
    let store = reassigned(cx.db, home).get(&decl);
    // A store into one that is `final` is refused as such, unless a guard makes it to a blank one.
    let is_final = local.decl(cx.db).is_none_or(|it| it.modifiers.contains(Modifiers::FINAL));
    let is_refused = is_final && !(is_store && taker == Taker::Guard && cx.is_blank(decl));
    if (store.is_none() && !is_store) || is_refused {
        return;
    }
    let store = store.filter(|_| !is_store).map(|&it| Site::new(home, it.into()));
    report(cx, name, local, taker, store);
}

/// With no other `store`, the fault is that `name` itself is one.
fn report(cx: &mut Context<'_>, name: UseId, local: SymbolId, taker: Taker, store: Option<Site>) {
    let spelling = cx.hir[name].name;
    let taker = match taker {
        Taker::Class => "an inner class",
        Taker::Lambda => "a lambda",
        Taker::Guard => "a guard",
        Taker::Try => "a `try`",
    };
    let finding = match store {
        Some(store) => {
            let message =
                format!("{taker} cannot use `{spelling}`, which is not effectively final");
            cx.error(code::NOT_EFFECTIVELY_FINAL, name, message)
                .with_label(store, "it is assigned again here")
                .with_help("copy its value to a variable that is assigned only once")
        }
        None => {
            let message =
                format!("{taker} cannot assign `{spelling}`, which is declared outside it");
            cx.error(code::NOT_EFFECTIVELY_FINAL, name, message)
                .with_label(local, "it is declared here")
        }
    };
    cx.report(finding);
}
