//! 6.7.9: the initializers that must be constant.

use std::{fmt::Display, iter::successors};

use scopewell_frontend::hir::{DeclId, Evaluation, Modifiers, NodeId, SymbolKind};

use crate::{
    code,
    constants::Value,
    typing::{Typer, ty::Ty},
};

pub(super) fn check(typer: &Typer<'_>, id: DeclId) {
    let decl = &typer.hir[id];
    let Some(initializer) = decl.initializer.filter(|_| decl.kind == SymbolKind::VARIABLE) else {
        return;
    };
    let name = decl.name;
    if typer.declared(id).ty.as_function().is_some() {
        return typer.error(
            code::INITIALIZER,
            id,
            format!("`{name}` is a function, so it cannot have an initializer"),
        );
    }
    for (value, ty) in early_values(typer, initializer) {
        require_constant(typer, value, &ty, &format_args!("`{name}`"));
        if decl.modifiers.contains(Modifiers::CONSTEXPR) {
            require_exact(typer, value, &ty);
        }
    }
}

pub(super) fn check_literal(typer: &Typer<'_>, children: &[NodeId]) {
    let &[list] = children else { return };
    // In `sizeof` and its like no object is made.
    let mut around = successors(Some(list), |&it| typer.hir.parent(it));
    if typer.is_outline()
        && !around
            .any(|it| typer.hir[it].tag().is_some_and(|it| it.evaluation() == Evaluation::Never))
    {
        for (value, ty) in early_values(typer, list) {
            require_constant(typer, value, &ty, &"a literal outside all functions");
        }
    }
}

fn early_values(typer: &Typer<'_>, initializer: NodeId) -> Vec<(NodeId, Ty)> {
    typer.early_values.borrow_mut().remove(&initializer).unwrap_or_default()
}

fn require_constant(typer: &Typer<'_>, value: NodeId, ty: &Ty, object: &dyn Display) {
    if !typer.may_be_constant(value) {
        let message =
            format!("{object} gets its value before the program runs, so this must be a constant");
        typer.error(code::NOT_CONSTANT, value, message);
    } else if ty.is_integer()
        && !typer.expr(value).ty.is_floating()
        && typer.fold_as(value, ty).is_none()
    {
        typer.error(
            code::NOT_CONSTANT,
            value,
            format!("an address does not fit in {}", ty.quoted()),
        );
    }
}

fn require_exact(typer: &Typer<'_>, value: NodeId, ty: &Ty) {
    let Some((given, stored)) =
        typer.fold(value).zip(typer.fold_as(value, ty)).filter(|_| ty.is_integer())
    else {
        return;
    };
    if matches!(given.value, Value::Integer(_) | Value::Real(_)) && stored.value != given.value {
        let message =
            format!("a `constexpr` needs a value that {} holds exactly", ty.unqualified().quoted());
        typer.error(code::INITIALIZER, value, message);
    }
}
