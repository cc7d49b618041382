//! The `final` fields that have no initializer, and what a class's initializers do to them (JLS 16.8
//! and 16.9).

use scopewell_frontend::{
    flow::graph,
    hir::{DeclId, Hir, Item, Modifiers, Node, Route, SymbolKind, UseId, body_query},
    types::Db,
};

use super::analyses::{MayHaveValue, MayLackValue, Tracked};
use crate::{
    checks::{
        context::{BodyKind, Context},
        members::{Level, initializers, is_compact_constructor, members_in},
    },
    lombok::marks::{has_mark, is_generated, is_lazy_initializer},
    tag,
    vocabulary::{form, kind},
};

/// Which blank fields some code assigns.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Effect {
    pub(super) always: Vec<Item>,
    pub(super) sometimes: Vec<Item>,
}

/// A record's components are among them.
#[salsa::tracked(returns(deref))]
fn blank_finals(db: &dyn Db, class: Item, level: Level) -> Vec<Item> {
    members_in(db, class)
        .filter(|&(hir, id)| is_blank_final_field(hir, id, level))
        .filter_map(|(hir, id)| hir[id].item)
        .collect()
}

pub(super) fn is_blank_final_field(hir: &Hir, id: DeclId, level: Level) -> bool {
    let decl = &hir[id];
    [SymbolKind::FIELD, kind::COMPONENT].contains(&decl.kind)
        && decl.modifiers.contains(Modifiers::FINAL)
        && (!decl.has_body || has_mark(hir, id, form::DEFAULTED_FIELD))
        && !is_generated(hir, id)
        && Level::of(decl.modifiers) == level
}

/// The blank fields that the body may assign. A compact constructor leaves that to the compiler.
pub(super) fn initialized_by<'db>(cx: &Context<'db>) -> &'db [Item] {
    let is_initializing = match cx.kind {
        BodyKind::Outline | BodyKind::Method => false,
        BodyKind::Constructor => !is_compact_constructor(cx.db, cx.owner),
        BodyKind::Field | BodyKind::EnumConstant | BodyKind::Initializer => true,
    };
    match cx.classes.first() {
        Some(&class) if is_initializing => match blank_finals(cx.db, class, cx.level) {
            [_, ..] if cx.kind == BodyKind::Field && is_lazy_initializer(cx.db, cx.owner) => &[],
            fields => fields,
        },
        _ => &[],
    }
}

/// The field that `name` means, if it is written alone or after a plain `this`.
pub(super) fn own_field_named(cx: &Context<'_>, name: UseId) -> Option<Item> {
    let is_own = match (cx.hir[name].route, &cx.hir[cx.hir[name].node?]) {
        (Route::Scope, _) => true,
        (_, &Node::Member { receiver, .. }) => {
            matches!(&cx.hir[receiver], Node::Extension(it) if it.tag == tag::THIS && it.children.is_empty())
        }
        _ => false,
    };
    if is_own { cx.meaning(name)?.item() } else { None }
}

/// What the initializers of one `level` do, up to the one that is `until` or else all of them.
pub(super) fn effect_before(db: &dyn Db, class: Item, level: Level, until: Option<Item>) -> Effect {
    let mut whole = Effect::default();
    for &body in initializers(db, class, level).iter().take_while(|&&it| Some(it) != until) {
        let own = effect_of(db, body);
        whole.always.extend(&own.always);
        whole.sometimes.extend(&own.sometimes);
    }
    whole
}

body_query! {
    #![keep(All)]
    fn effect_of(db: &dyn Db, initializer: Item) -> Effect {
        own_effect(&Context::new(db, initializer))
    }
}

fn own_effect(cx: &Context<'_>) -> Effect {
    let fields = initialized_by(cx);
    // After a `throw`, every field counts as assigned.
    let may_stop = cx.hir.nodes().any(|(_, it)| matches!(it, Node::Broken(_) | Node::Throw(_)));
    let stores = cx.hir.uses().filter(|(_, it)| it.access.writes());
    let mut stored = stores.filter_map(|(id, _)| own_field_named(cx, id));
    if !may_stop && !stored.any(|it| fields.contains(&it)) {
        return Effect::default();
    }
    let graph = graph(cx.db, cx.owner);
    if !graph.is_exact() {
        return Effect { always: fields.to_vec(), sometimes: Vec::new() };
    }
    let tracked = Tracked::new(cx, graph, fields, (Effect::default(), None));
    let (lacking, assigned) =
        (graph.solve(MayLackValue(&tracked)), graph.solve(MayHaveValue::new(&tracked)));
    let mut effect = Effect::default();
    for &(field, variable) in &tracked.fields {
        if !lacking.entering(graph.exit()).is_some_and(|it| it.contains(variable)) {
            effect.always.push(field);
        }
        if assigned.entering(graph.exit()).is_some_and(|it| it.contains(variable)) {
            effect.sometimes.push(field);
        }
    }
    effect
}
