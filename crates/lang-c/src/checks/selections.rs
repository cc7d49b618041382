//! 6.5.1.1: the associations of a `_Generic`.

use scopewell_frontend::hir::{Finding, NodeId};

use crate::{
    code,
    typing::{At, Typer},
};

/// How many earlier associations each is compared with, so that a long list takes linear time.
const MOST_COMPARED: usize = 64;

pub(super) fn check(typer: &Typer<'_>, selection: NodeId) {
    let all = typer.hir.types_in(selection);
    for (index, &id) in all.iter().enumerate() {
        let ty = typer.written(id);
        let is_alike = |&other: &_| {
            let earlier = typer.written(other);
            !ty.has_unknown_part()
                && !earlier.has_unknown_part()
                && typer.compatibility().holds(ty, earlier)
        };
        if let Some(earlier) = all[..index].iter().rev().take(MOST_COMPARED).copied().find(is_alike)
        {
            let finding = Finding::error(
                code::CASE_LABEL,
                typer.site(id),
                "this `_Generic` has such an association already",
            );
            typer.report(finding.with_label(typer.site(earlier), "it is here"));
        } else if ty.is_variably_modified() {
            typer.error(
                code::INVALID_TYPE,
                id,
                "the type of an association cannot have a variable length",
            );
        } else if !typer.dialect.is_c23() {
            // C2y takes these, where the controlling operand may be a type.
            if ty.as_function().is_some() {
                typer.error(
                    code::INVALID_TYPE,
                    id,
                    "the type of an association cannot be a function",
                );
            }
            typer.require_complete(ty, At::Type(id), id, "it cannot be the type of an association");
        }
    }
}
