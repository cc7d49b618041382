//! JLS 16: a variable is assigned before it is read, and a blank `final` one exactly once (8.3.1.2).

use scopewell_frontend::{
    flow::{Action, Block, Edge, EdgeKind, Graph, Solution, Step, Variable, graph},
    hir::{
        Access, Code, DeclId, Finding, HirId, Item, Modifiers, Node, NodeId, Site, SymbolId,
        SymbolKind, UseId, hir, owners_in,
    },
    scopes::{Resolution, bindings},
};

use super::{
    analyses::{MayHaveValue, MayLackValue, Tracked},
    blank_finals::{Effect, effect_before, initialized_by, is_blank_final_field, own_field_named},
};
use crate::{
    checks::{
        context::{BodyKind, Class, Context},
        members::{Level, initializers},
        wording::listed,
    },
    code,
    lombok::marks::{has_mark, is_generated},
    tag,
    typing::declared::{components, enclosing_classes, has_unlisted_members, method},
    vocabulary::{form, kind},
};

pub(in crate::checks) fn check(cx: &mut Context<'_>) {
    let mut fields = initialized_by(cx);
    let is_named = |(name, _)| own_field_named(cx, name).is_some_and(|it| fields.contains(&it));
    let is_about_fields = || {
        cx.kind == BodyKind::Constructor
            || !cx.hir.bodies().is_empty()
            || cx.hir.uses().any(is_named)
    };
    if !fields.is_empty() && !is_about_fields() {
        fields = &[];
    }
    if cx.kind == BodyKind::Outline || (fields.is_empty() && !may_read_too_early(cx)) {
        return;
    }
    let graph = graph(cx.db, cx.owner);
    if !graph.is_exact() {
        return;
    }
    let earlier = if fields.is_empty() { Default::default() } else { earlier_effect(cx, fields) };
    let tracked = Tracked::new(cx, graph, fields, earlier);
    let mut findings = missing_values(cx, graph, &tracked);
    if !fields.is_empty() || cx.hir.decls().any(|(id, _)| is_blank_final(cx, id)) {
        findings.extend(second_assignments(cx, graph, &tracked));
    }
    if !findings.is_empty() && !cx.has_undecided_condition() {
        cx.findings.extend(findings);
    }
}

fn is_blank_final(cx: &Context<'_>, id: DeclId) -> bool {
    cx.hir[id].modifiers.contains(Modifiers::FINAL) && cx.is_blank(id)
}

/// A local with an initializer lacks its value only inside that, or where a `switch` has jumped past it.
fn may_read_too_early(cx: &Context<'_>) -> bool {
    let hir = cx.hir;
    let is_doubtful = |(id, node): (NodeId, &Node)| match *node {
        Node::Declare { decl, initializer: None } => cx.is_blank(decl),
        Node::Declare { .. } => {
            let is_in_case = |it: NodeId| matches!(hir[it], Node::Block { scope: None, .. });
            !hir.bodies().is_empty()
                || hir.parent(id).is_some_and(|it| {
                    is_in_case(it)
                        && hir.parent(it).is_some_and(|it| matches!(hir[it], Node::Labeled { .. }))
                })
        }
        Node::Name(name) => {
            let local = cx.bindings[name].symbol().and_then(|it| it.local_of(cx.owner));
            // A `var` that its own initializer uses has no type, which is reported.
            local
                .and_then(|it| hir[it].ty.and(hir[it].initializer))
                .is_some_and(|value| id <= value)
        }
        _ => false,
    };
    hir.nodes().any(is_doubtful)
}

fn earlier_effect(cx: &Context<'_>, fields: &[Item]) -> (Effect, Option<NodeId>) {
    let (class, call) = (cx.classes[0], cx.constructor_call);
    if call.is_some_and(|it| cx.hir[it].tag() == Some(tag::THIS_CALL)) {
        return (Effect { always: fields.to_vec(), sometimes: fields.to_vec() }, call);
    }
    let until = Some(cx.owner).filter(|_| cx.kind != BodyKind::Constructor);
    (effect_before(cx.db, class, cx.level, until), call)
}

fn symbol_of(
    cx: &Context<'_>,
    graph: &Graph,
    tracked: &Tracked<'_>,
    variable: Variable,
) -> Option<SymbolId> {
    match tracked.field(variable) {
        Some(field) => field.symbol(cx.db),
        None => Some(cx.hir.symbol(cx.owner, graph.declaration(variable))),
    }
}

fn missing_values(cx: &Context<'_>, graph: &Graph, tracked: &Tracked<'_>) -> Vec<Finding> {
    let (solution, mut reads) = (graph.solve(MayLackValue(tracked)), Vec::new());
    let mut findings = Vec::new();
    solution.for_each_step(|step, lacking| {
        if step.action == Action::Read
            && let Some(variable) = tracked.variable(step).filter(|&it| lacking.contains(it))
            && !(step.variable.is_none() && cx.is_in_prologue(step.node))
        {
            reads.push((*step, variable));
        } else if step.action == Action::Call {
            findings.extend(reads_in_anonymous_class(cx, step.node, |field| {
                tracked.fields.iter().any(|it| it.0 == field && lacking.contains(it.1))
            }));
        }
    });
    for (step, variable) in reads {
        let Some(symbol) = symbol_of(cx, graph, tracked, variable) else { continue };
        let Some(at) = step.name.map(|it| cx.site(it)).or_else(|| read_in_class(cx, &step, symbol))
        else {
            continue;
        };
        let finding = read_too_early(cx, at, symbol);
        let is_there = |&it: &Block| graph.steps(it).contains(&step);
        let branch =
            graph.blocks().find(is_there).and_then(|it| bypass(graph, &solution, it, variable));
        findings.push(with_bypass(cx, finding, branch));
    }
    // A store that is refused was most likely meant to assign the field.
    if cx.kind == BodyKind::Constructor && !cx.has_reported(code::REASSIGNED) && !must_delegate(cx)
    {
        findings.extend(unassigned_at_exits(cx, graph, tracked, &solution));
    }
    findings
}

/// Whether this is a record's constructor that cannot be the canonical one. That it calls no other is
/// reported with its class.
fn must_delegate(cx: &Context<'_>) -> bool {
    let own = method(cx.db, cx.owner).as_ref().filter(|it| cx.form_of(it.owner) == form::RECORD);
    own.is_some_and(|it| it.parameters.len() != components(cx.db, it.owner).len())
}

fn read_too_early(cx: &Context<'_>, at: Site, variable: SymbolId) -> Finding {
    let message = format!("`{}` may be read here before it is assigned", variable.name(cx.db));
    Finding::error(Code::UNINITIALIZED, at, message)
        .with_label(variable, "it is declared here, with no value")
}

/// The initializers of an anonymous class run as a part of its `new`.
fn reads_in_anonymous_class(
    cx: &Context<'_>,
    new: NodeId,
    lacks_value: impl Fn(Item) -> bool,
) -> Option<Finding> {
    let (db, Node::New(new)) = (cx.db, &cx.hir[new]) else { return None };
    let Node::Declare { decl, .. } = cx.hir[new.class?] else { return None };
    initializers(db, cx.hir[decl].item?, Level::Instance).iter().find_map(|&body| {
        let is_early = |(name, meaning): (UseId, &Resolution)| {
            let field = meaning.symbol().filter(|it| it.item().is_some_and(&lacks_value))?;
            let is_read = hir(db, body)[name].access == Access::Read;
            is_read.then(|| read_too_early(cx, Site::new(body, name.into()), field))
        };
        bindings(db, body).iter().find_map(is_early)
    })
}

/// Where the code of the class that `step` declares first reads `variable`.
fn read_in_class(cx: &Context<'_>, step: &Step, variable: SymbolId) -> Option<Site> {
    let Node::Declare { decl, .. } = cx.hir[step.node] else { return None };
    let (db, class) = (cx.db, cx.hir[decl].item?);
    let is_in_class = |&&it: &&Item| enclosing_classes(db, it).any(|it| it == class);
    owners_in(db, cx.owner).iter().filter(is_in_class).find_map(|&body| {
        let mut reads = hir(db, body).uses().filter(|(_, it)| !it.access.writes());
        let (name, _) = reads.find(|&(it, _)| bindings(db, body)[it].symbol() == Some(variable))?;
        Some(Site::new(body, HirId::Use(name)))
    })
}

/// The last choice on a path that gets to `block` with no value for `variable`, where another path has one.
fn bypass<'g>(
    graph: &'g Graph,
    solution: &Solution<'_, MayLackValue<'_>>,
    mut block: Block,
    variable: Variable,
) -> Option<&'g Edge> {
    let lacks = |edge: &Edge| solution.leaving(edge.from).is_some_and(|it| it.contains(variable));
    let mut has_met_value = false;
    loop {
        let forward = || graph.predecessors(block).filter(|it| it.from < it.to && !it.is_ruled_out);
        has_met_value |= forward().any(|it| solution.reaches(it.from) && !lacks(it));
        let edge = forward().find(|it| lacks(it))?;
        let is_choice =
            !matches!(edge.kind, EdgeKind::Next | EdgeKind::Exception | EdgeKind::Lambda);
        if has_met_value && is_choice {
            return Some(edge);
        }
        block = edge.from;
    }
}

fn with_bypass(cx: &Context<'_>, finding: Finding, edge: Option<&Edge>) -> Finding {
    let Some((kind, node)) = edge.and_then(|it| Some((it.kind, it.node?))) else { return finding };
    let (at, label) = match (kind, &cx.hir[node]) {
        (_, &Node::ForEach { iterable, .. }) => (iterable, "it is not assigned if this is empty"),
        (_, Node::Switch(switch)) => {
            (switch.selector, "it is not assigned if no case matches this")
        }
        (_, &Node::Catch { variable: Some(it), .. }) => {
            (it, "it is not assigned if this is caught")
        }
        (EdgeKind::True, _) => (node, "it is not assigned if this is true"),
        (EdgeKind::False, _) => (node, "it is not assigned if this is false"),
        _ => (node, "it is not assigned on the path through here"),
    };
    finding.with_label(cx.site(at), label)
}

fn unassigned_at_exits(
    cx: &Context<'_>,
    graph: &Graph,
    tracked: &Tracked<'_>,
    solution: &Solution<'_, MayLackValue<'_>>,
) -> Vec<Finding> {
    let mut findings = Vec::new();
    let Some(code) = cx.hir.code_roots().next_back() else { return findings };
    for edge in graph.predecessors(graph.exit()).filter(|it| !it.is_ruled_out) {
        // The state of a `finally` is joined with those of its copies, which do not all lead here.
        let Some((lacking, at_exit)) =
            solution.leaving(edge.from).zip(solution.entering(graph.exit()))
        else {
            continue;
        };
        let left: Vec<_> = tracked
            .fields
            .iter()
            .filter(|it| lacking.contains(it.1) && at_exit.contains(it.1))
            .collect();
        let names: Vec<_> = left.iter().map(|it| cx.name_of(it.0)).collect();
        if left.is_empty() {
            continue;
        }
        let at = match edge.node {
            Some(node) if edge.kind == EdgeKind::Return => HirId::Node(node),
            _ => HirId::End(code),
        };
        let message = format!("the constructor can end here without assigning {}", listed(&names));
        let mut finding = cx.error(Code::UNINITIALIZED, at, message);
        for &(field, _) in left {
            finding = cx.with_declaration(finding, field, "this `final` field needs a value");
        }
        findings.push(finding);
    }
    findings
}

fn second_assignments(cx: &Context<'_>, graph: &Graph, tracked: &Tracked<'_>) -> Vec<Finding> {
    let mut findings = Vec::new();
    graph.solve(MayHaveValue::new(tracked)).for_each_step(|step, assigned| {
        let is_final = |&it: &Variable| {
            tracked.field(it).is_some() || is_blank_final(cx, graph.declaration(it))
        };
        if Some(step.node) == cx.constructor_call
            && cx.hir[step.node].tag() == Some(tag::THIS_CALL)
            && let Some(&(field, _)) = tracked.fields.iter().find(|it| assigned.contains(it.1))
        {
            let message =
                format!("`{}` is `final`, and this call would assign it again", cx.name_of(field));
            findings.push(cx.error(code::REASSIGNED, step.node, message));
        }
        if step.action == Action::Write
            && let Some(name) = step.name
            && let Some(variable) = tracked.variable(step).filter(|&it| assigned.contains(it))
            && is_final(&variable)
            && let Some(symbol) = symbol_of(cx, graph, tracked, variable)
        {
            let message =
                format!("`{}` is `final`, and may have a value already", cx.hir[name].name);
            let finding = cx.error(code::REASSIGNED, name, message);
            findings.push(finding.with_label(symbol, "it is declared here"));
        }
    });
    findings
}

/// Reports the blank fields that no written constructor is to blame for.
pub(in crate::checks) fn check_class(cx: &mut Context<'_>, class: &Class) {
    let (db, hir) = (cx.db, cx.hir);
    let constructors = || class.members_of(hir, kind::CONSTRUCTOR);
    let has_constructor = constructors().any(|it| hir[it].has_body || is_generated(hir, it))
        && !constructors().any(|it| has_mark(hir, it, form::LEAVES_FINALS));
    for level in [Level::Static, Level::Instance] {
        let is_blank = |&it: &DeclId| !hir[it].has_body && is_blank_final_field(hir, it, level);
        let blank: Vec<_> = class.members_of(hir, SymbolKind::FIELD).filter(is_blank).collect();
        let is_left_to_others = level == Level::Instance && has_constructor;
        if blank.is_empty() || is_left_to_others || has_unlisted_members(db, class.item) {
            continue;
        }
        let assigned = effect_before(db, class.item, level, None).always;
        for field in
            blank.into_iter().filter(|&it| hir[it].item.is_some_and(|it| !assigned.contains(&it)))
        {
            let message = format!("the `final` field `{}` may never get a value", hir[field].name);
            cx.refuse(Code::UNINITIALIZED, field, message);
        }
    }
}
