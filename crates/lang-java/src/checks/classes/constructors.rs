//! JLS 8.8.7 and 8.8.9: the call of another constructor that each constructor makes, written or not.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Extension, Finding, HirId, Item, Modifiers, Node, NodeId, body_query, hir},
    types::Db,
};

use crate::{
    checks::{
        context::{BodyKind, Class, Context, constructor_call_in},
        exceptions,
        uses::{access, instances::Instances},
    },
    code,
    lombok::marks::has_mark,
    tag,
    typing::{
        body::infer,
        declared::{Method, ancestors, constructors, has_unlisted_members},
        ty::Ty,
    },
    vocabulary::{form, kind},
};

pub(super) fn check(cx: &mut Context<'_>, class: &Class) {
    let hir = cx.hir;
    let all: Vec<_> = class.members_of(hir, kind::CONSTRUCTOR).collect();
    for &id in &all {
        if class.is_interface() || hir[class.decl].kind == kind::ANONYMOUS_CLASS {
            let noun = if class.is_interface() { "an interface" } else { "an anonymous class" };
            cx.refuse(code::CONSTRUCTOR, id, format!("{noun} cannot have a constructor"));
        } else if !hir[id].has_body
            && !has_mark(hir, id, form::PASSES_ARGUMENTS)
            && !has_unlisted_members(cx.db, class.item)
        {
            check_unwritten_call(cx, class.item, class.decl.into());
        }
    }
    let written = all.iter().filter(|&&it| hir[it].has_body).filter_map(|&it| hir[it].item);
    check_cycles(cx, &Vec::from_iter(written));
}

body_query! {
    #![keep(All)]
    /// The constructor that this one calls with `this(…)`.
    fn delegate_of(db: &dyn Db, constructor: Item) -> Option<Item> {
        let hir = hir(db, constructor);
        let call = constructor_call_in(hir).filter(|&it| hir[it].tag() == Some(tag::THIS_CALL))?;
        infer(db, constructor).names.member(*hir[call].uses().first()?).symbol()?.item()
    }
}

fn check_cycles(cx: &mut Context<'_>, constructors: &[Item]) {
    // The constructor from which each was first reached.
    let mut reached_from = FxHashMap::default();
    for &start in constructors {
        let mut next = Some(start);
        while let Some(constructor) = next.filter(|it| !reached_from.contains_key(it)) {
            reached_from.insert(constructor, start);
            next = *delegate_of(cx.db, constructor);
        }
        if let Some(first) = next
            .filter(|it| reached_from[it] == start && it.container(cx.db) == start.container(cx.db))
            && let Some(symbol) = first.symbol(cx.db)
            && !cx.findings.iter().any(|it| it.at == symbol.into())
        {
            let message = "this constructor ends up calling itself";
            cx.report(Finding::error(code::CONSTRUCTOR, symbol, message));
        }
    }
}

/// Checks the `super()` that a constructor makes if it calls no other.
pub(in crate::checks) fn check_implied_call(cx: &mut Context<'_>) {
    let is_call = |node: &Node| {
        matches!(node, Node::Broken(_))
            || matches!(node.tag(), Some(tag::THIS_CALL | tag::SUPER_CALL | tag::OUTER_SUPER_CALL))
    };
    if let (Some(&class), Some(code)) = (cx.classes.first(), cx.hir.code_roots().next_back())
        && cx.constructor_call.is_none()
        && !cx.hir.nodes().any(|(_, it)| is_call(it))
    {
        check_unwritten_call(cx, class, code.into());
        exceptions::implied::check_constructor(cx);
    }
}

fn superclass_of(cx: &Context<'_>, class: Item) -> Option<Item> {
    let above = ancestors(cx.db, class);
    let first = above.types.first().and_then(Ty::class).filter(|_| !above.lacks_superclass)?;
    let known = cx.declarations.known;
    // A class that names `Enum` or `Record` is at fault already.
    let is_plain = |it| {
        cx.form_of(it) == form::CLASS && ![known.enumeration, known.record].contains(&Some(it))
    };
    (is_plain(class) && is_plain(first)).then_some(first)
}

fn check_unwritten_call(cx: &mut Context<'_>, class: Item, at: HirId) {
    let Some(superclass) = superclass_of(cx, class) else { return };
    if cx.declarations.known.is_object(superclass) {
        return;
    }
    if matches!(implied_constructor(cx, superclass, class), Implied::Nothing) {
        let message = format!(
            "`{}` has no constructor without parameters that `{}` can call",
            cx.name_of(superclass),
            cx.name_of(class)
        );
        let mut finding = cx.error(code::CONSTRUCTOR, at, message);
        for other in &constructors(cx.db, superclass, cx.declarations.edition).methods {
            finding = cx.with_declaration(
                finding,
                other.item,
                &format!("it has `{}`", cx.signature(other)),
            );
        }
        return cx
            .report(finding.with_help(
                "start a constructor with `super(…)` and the arguments of one of them",
            ));
    }
    Instances::around(cx, class).require_for(cx, superclass, None, at);
}

/// What a call with no arguments that is not written finds among the constructors of a class.
pub(in crate::checks) enum Implied<'db> {
    Calls(&'db Method),
    Nothing,
    Unknown,
}

/// `caller` is `class` itself or its heir.
pub(in crate::checks) fn implied_constructor<'db>(
    cx: &Context<'db>,
    class: Item,
    caller: Item,
) -> Implied<'db> {
    let overloads = constructors(cx.db, class, cx.declarations.edition);
    let callable = overloads.methods.iter().filter(|it| access::may_call_from(cx, caller, it));
    if let Some(exact) = callable.clone().find(|it| it.is_complete && it.parameters.is_empty()) {
        return Implied::Calls(exact);
    }
    let mut others = callable
        .filter(|it| !it.is_complete || (it.parameters.len() == 1 && it.is(Modifiers::VARIADIC)));
    match (others.next(), others.next()) {
        _ if overloads.is_open => Implied::Unknown,
        (Some(only), None) if only.is_complete => Implied::Calls(only),
        (Some(_), _) => Implied::Unknown,
        (None, _) => Implied::Nothing,
    }
}

/// Checks a `this(…)` or a `super(…)`.
pub(in crate::checks) fn check_call(cx: &mut Context<'_>, node: NodeId, call: &Extension) {
    let keyword = if call.tag == tag::THIS_CALL { "this" } else { "super" };
    let at = call.uses.first().map_or(node.into(), |&it| HirId::Use(it));
    let Some(&class) = cx.classes.first().filter(|_| cx.constructor_call == Some(node)) else {
        let message = match cx.constructor_call {
            _ if cx.kind != BodyKind::Constructor => {
                format!("only a constructor can call `{keyword}(…)`")
            }
            Some(first) if first < node => {
                "a constructor can call only one other constructor".to_owned()
            }
            _ => format!("`{keyword}(…)` must be a statement of the constructor's own block"),
        };
        return cx.refuse(code::CONSTRUCTOR, at, message);
    };
    let hir = cx.hir;
    let is_return = |&(id, it): &(NodeId, &Node)| {
        matches!(it, Node::Return(_)) && hir.jump_target(id).is_none()
    };
    for (early, _) in hir.nodes().take_while(|&(id, _)| id < node).filter(is_return) {
        cx.refuse(
            code::CONSTRUCTOR,
            early,
            format!("a constructor cannot return before `{keyword}(…)`"),
        );
    }
    if call.tag == tag::THIS_CALL {
        return;
    }
    if cx.form_of(class) == form::ENUM {
        return cx.refuse(code::CONSTRUCTOR, at, "an enum's constructor cannot call `super(…)`");
    }
    let Some(superclass) = superclass_of(cx, class) else { return };
    match call.children.first().filter(|_| call.tag == tag::OUTER_SUPER_CALL) {
        Some(&outer) => check_outer_instance(cx, outer, superclass),
        None => Instances::around(cx, class).require_for(cx, superclass, None, at),
    }
}

fn check_outer_instance(cx: &mut Context<'_>, outer: NodeId, superclass: Item) {
    let (found, name) = (cx.type_of(outer), cx.name_of(superclass));
    let message =
        match superclass.container(cx.db).filter(|_| !cx.has(superclass, Modifiers::STATIC)) {
            None if superclass.kind(cx.db) == Some(kind::LOCAL_CLASS) => {
                return;
            }
            None => format!("`{name}` is no inner class, so it takes no enclosing instance"),
            Some(container) if cx.solver.is_subtype(found, &Ty::raw(Some(container))) => return,
            Some(container) => format!(
                "`{name}` needs an enclosing `{}`, and this is {}",
                cx.name_of(container),
                cx.value_of_type(found)
            ),
        };
    cx.refuse(code::CONSTRUCTOR, outer, message);
}
