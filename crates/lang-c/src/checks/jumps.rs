//! 6.8.6: where a jump may stand, and where it may lead.

use std::iter::successors;

use scopewell_frontend::hir::{Code, DeclId, Finding, Node, NodeId, SymbolKind};

use super::switches::switch_around;
use crate::{code, typing::Typer, vocabulary::kind};

pub(super) fn check_exit(typer: &Typer<'_>, jump: NodeId) {
    if typer.hir.jump_target(jump).is_none() {
        let or_switch = if typer.hir[jump] == Node::Break { " or a `switch`" } else { "" };
        typer.error(
            Code::OUTSIDE_LOOP,
            jump,
            format!("this statement is not inside a loop{or_switch}"),
        );
    }
}

/// No jump may pass the declaration of a name whose type has a variable length, and land where it is visible.
pub(super) fn check_entries(typer: &Typer<'_>, cases: &[NodeId]) {
    let hir = typer.hir;
    let named =
        hir.decls().filter(|(_, it)| [SymbolKind::VARIABLE, kind::TYPEDEF].contains(&it.kind));
    let variable: Vec<_> =
        named.map(|it| it.0).filter(|&it| typer.declared(it).ty.is_variably_modified()).collect();
    if variable.is_empty() {
        return;
    }
    let check = |from: NodeId, to: NodeId, blamed: NodeId| {
        let innermost = variable.iter().rev().find(|&&it| is_visible(typer, it, to));
        if let Some(&passed) = innermost.filter(|&&it| !is_visible(typer, it, from)) {
            let message = format!(
                "this jump passes the declaration of `{}`, whose type has a variable length",
                hir[passed].name
            );
            typer.report(
                Finding::error(code::JUMP, typer.site(blamed), message)
                    .with_label(typer.site(passed), "it is declared here"),
            );
        }
    };
    for (id, node) in hir.nodes() {
        if let &Node::Goto(name) = node
            && let Some(Node::Labeled { labels, .. }) = hir.labeled_as(name).map(|it| &hir[it])
            && let Some(&label) = labels.first()
        {
            check(id, label, id);
        }
    }
    for &case in cases {
        if let Some(Node::Switch(switch)) = switch_around(typer, case).map(|it| &hir[it]) {
            check(switch.selector, case, case);
        }
    }
}

fn is_visible(typer: &Typer<'_>, decl: DeclId, at: NodeId) -> bool {
    let hir = typer.hir;
    let (declared, here) = (hir[hir[decl].place], hir[hir.place_of(at)]);
    let mut blocks = successors(Some(here.block), |&it| Some(hir[hir[it].opens_at?].block));
    here.point >= declared.point && blocks.any(|it| it == declared.block)
}
