//! 6.8.6: where a jump may stand, and where it may lead.

use rustc_hash::FxHashMap;
use scopewell_frontend::hir::{BlockId, Code, DeclId, Finding, Hir, Node, NodeId, SymbolKind};

use super::switches::switch_around;
use crate::{
    code,
    typing::{Typer, namesakes::blocks_from},
    vocabulary::kind,
};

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
    let mut variable = FxHashMap::<BlockId, Vec<DeclId>>::default();
    for (id, decl) in named.filter(|it| typer.declared(it.0).ty.is_variably_modified()) {
        variable.entry(hir[decl.place].block).or_default().push(id);
    }
    if variable.is_empty() {
        return;
    }
    let check = |from: NodeId, to: NodeId, blamed: NodeId| {
        let point = hir[hir.place_of(to)].point;
        let innermost = blocks_around(hir, to).find_map(|block| {
            let all = variable.get(&block)?;
            all[..all.partition_point(|&it| hir[hir[it].place].point <= point)].last()
        });
        if let Some(&passed) = innermost.filter(|&&it| !is_visible(hir, it, from)) {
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

fn is_visible(hir: &Hir, decl: DeclId, at: NodeId) -> bool {
    let declared = hir[hir[decl].place];
    hir[hir.place_of(at)].point >= declared.point
        && blocks_around(hir, at).any(|it| it == declared.block)
}

fn blocks_around(hir: &Hir, node: NodeId) -> impl Iterator<Item = BlockId> {
    blocks_from(hir, hir[hir.place_of(node)].block)
}
