//! 6.7.9: what may have an initializer, and when that must be constant.

use scopewell_frontend::hir::{DeclId, Evaluation, Modifiers, Node, NodeId, SymbolKind};

use crate::{
    code,
    constants::Value,
    typing::{Typer, ty::Ty},
};

pub(super) fn check(typer: &Typer<'_>, id: DeclId) {
    let (decl, declared) = (&typer.hir[id], typer.declared(id));
    let (name, is_constexpr) = (decl.name, decl.modifiers.contains(Modifiers::CONSTEXPR));
    let Some(value) = decl.initializer else {
        if is_constexpr {
            typer.error(
                code::INITIALIZER,
                id,
                format!("`{name}` is `constexpr`, so it needs an initializer"),
            );
        }
        return;
    };
    if decl.kind != SymbolKind::VARIABLE || declared.ty.as_function().is_some() {
        typer.error(
            code::INITIALIZER,
            id,
            format!("`{name}` is no variable, so it cannot have an initializer"),
        );
    } else if decl.written_modifiers.contains(Modifiers::EXTERN) && !typer.is_outline() {
        typer.error(
            code::INITIALIZER,
            id,
            format!("`{name}` is `extern` in a block, so it cannot have an initializer"),
        );
    } else if declared.is_lasting || is_constexpr {
        require_constants(
            typer,
            value,
            &format!("`{name}` gets its value before the program runs"),
        );
        check_conversion(typer, value, &declared.ty, is_constexpr);
    }
}

pub(super) fn check_literal(typer: &Typer<'_>, children: &[NodeId]) {
    let &[list] = children else { return };
    // In `sizeof` and its like no object is made.
    let mut around = std::iter::successors(Some(list), |&it| typer.hir.parent(it));
    let is_measured =
        around.any(|it| typer.hir[it].tag().is_some_and(|it| it.evaluation() == Evaluation::Never));
    if typer.is_outline() && !is_measured {
        require_constants(
            typer,
            list,
            "a literal outside all functions gets its value before the program runs",
        );
    }
}

fn require_constants(typer: &Typer<'_>, initializer: NodeId, reason: &str) {
    for value in typer.values_in(initializer).filter(|&it| !typer.may_be_constant(it)) {
        typer.error(code::NOT_CONSTANT, value, format!("{reason}, so this must be a constant"));
    }
}

/// The conversion of a scalar's value must be one that can be done before the program runs.
fn check_conversion(typer: &Typer<'_>, value: NodeId, ty: &Ty, is_constexpr: bool) {
    if !ty.is_integer() || matches!(typer.hir[value], Node::List(_)) {
        return;
    }
    let Some(given) = typer.fold(value) else { return };
    match (given.value, typer.fold_as(value, ty)) {
        (_, None) => typer.error(
            code::NOT_CONSTANT,
            value,
            format!("an address does not fit in {}", ty.quoted()),
        ),
        (Value::Integer(_) | Value::Real(_), Some(stored))
            if is_constexpr && stored.value != given.value =>
        {
            typer.error(
                code::INITIALIZER,
                value,
                format!(
                    "a `constexpr` needs a value that {} holds exactly",
                    ty.unqualified().quoted()
                ),
            );
        }
        _ => {}
    }
}
