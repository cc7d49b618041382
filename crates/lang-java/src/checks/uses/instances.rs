//! JLS 8.1.3, 8.8.7 and 15.9.2: which enclosing instances some code has.

use scopewell_frontend::hir::{Finding, HirId, Item, Modifiers, Node, NodeId, hir};
use smallvec::SmallVec;

use crate::{
    checks::{
        context::{Context, constructor_call_in},
        members::{Level, is_class, level_of, outward_from},
    },
    code,
    typing::ty::Ty,
    vocabulary::kind,
};

/// Whether the code can use the instance of a class around it.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::checks) enum Presence {
    Present,
    /// The code is in a static context.
    Absent,
    /// The code runs before the constructor of the superclass.
    Unconstructed,
}

/// The classes around some code, innermost first.
pub(in crate::checks) struct Instances(SmallVec<[(Item, Presence); 4]>);

impl Instances {
    /// For a class, or for a body apart from its own prologue.
    pub(in crate::checks) fn around(cx: &Context<'_>, start: Item) -> Self {
        let (db, mut all) = (cx.db, SmallVec::new());
        let (mut is_static, mut is_early, mut inner) = (false, false, start);
        for item in outward_from(db, start) {
            if item != start && is_class(db, item) {
                let presence = match (is_static, std::mem::take(&mut is_early)) {
                    (true, _) => Presence::Absent,
                    (false, true) => Presence::Unconstructed,
                    (false, false) => Presence::Present,
                };
                all.push((item, presence));
            } else if item != start {
                is_early = is_declared_in_prologue(cx, inner, item);
            }
            is_static = is_static || level_of(db, item) == Level::Static;
            inner = item;
        }
        Self(all)
    }

    pub(in crate::checks) fn are_all_present(&self) -> bool {
        self.0.iter().all(|it| it.1 == Presence::Present)
    }

    /// The innermost class for which `test` holds, and whether its instance is there at `node`.
    pub(in crate::checks) fn find(
        &self,
        cx: &Context<'_>,
        node: Option<NodeId>,
        mut test: impl FnMut(Item) -> bool,
    ) -> Option<(Item, Presence)> {
        let index = self.0.iter().position(|it| test(it.0))?;
        let is_early = index == 0 && node.is_some_and(|it| cx.is_in_prologue(it));
        Some(if is_early { (self.0[0].0, Presence::Unconstructed) } else { self.0[index] })
    }

    /// Checks that `class` can be made or extended at `node` with no enclosing instance written.
    pub(in crate::checks) fn require_for(
        &self,
        cx: &mut Context<'_>,
        class: Item,
        node: Option<NodeId>,
        at: HirId,
    ) {
        if cx.has(class, Modifiers::STATIC) || cx.is_generated_around(class) {
            return;
        }
        let what = format!("the inner class `{}`", cx.name_of(class));
        let Some(container) = class.container(cx.db) else {
            return require_for_local(cx, class, at);
        };
        let may_be_heir = |it| {
            let own = Ty::raw(Some(it));
            it == container
                || cx.solver.as_super(&own, container).is_some()
                || cx.solver.is_open(&own)
        };
        match self.find(cx, node, may_be_heir) {
            Some((_, Presence::Present)) => {}
            Some((outer, presence)) => cx.report(absence(cx, at, &what, (outer, presence))),
            None => {
                let message =
                    format!("{what} needs an instance of `{}` around it", cx.name_of(container));
                cx.refuse(code::STATIC_CONTEXT, at, message);
            }
        }
    }
}

/// A local class takes the variables of the code that declares it, which nothing static can reach.
fn require_for_local(cx: &mut Context<'_>, class: Item, at: HirId) {
    let db = cx.db;
    let Some(home) = class.home(db).filter(|it| it.home(db).is_some()) else { return };
    if outward_from(db, cx.owner)
        .take_while(|&it| it != home)
        .any(|it| level_of(db, it) == Level::Static)
    {
        let message = format!(
            "the local class `{}` cannot be made in a static context inside its method",
            cx.name_of(class)
        );
        cx.refuse(code::STATIC_CONTEXT, at, message);
    }
}

/// Whether the local `class` stands before the end of the `this(…)` or `super(…)` of `body`.
fn is_declared_in_prologue(cx: &Context<'_>, class: Item, body: Item) -> bool {
    if body.symbol(cx.db).is_none_or(|it| it.kind(cx.db) != kind::CONSTRUCTOR) {
        return false;
    }
    let hir = hir(cx.db, body);
    let Some(call) = constructor_call_in(hir) else { return false };
    let mut prologue = hir.nodes().take_while(|&(id, _)| id < call);
    prologue
        .any(|(_, it)| matches!(*it, Node::Declare { decl, .. } if hir[decl].item == Some(class)))
}

/// The error for `what`, which needs the instance of a class that is not present.
pub(super) fn absence(
    cx: &Context<'_>,
    at: HirId,
    what: &str,
    (class, presence): (Item, Presence),
) -> Finding {
    let class = cx.title(class);
    let message = match presence {
        Presence::Unconstructed => {
            format!("{what} needs the instance of {class}, whose superclass is not constructed yet")
        }
        _ => format!("{what} needs an instance of {class}, and static code has none"),
    };
    cx.error(code::STATIC_CONTEXT, at, message)
}
