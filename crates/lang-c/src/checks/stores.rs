//! 6.3.2.1 and 6.5.16: only a modifiable lvalue may be stored into.

use scopewell_frontend::hir::{Code, Finding, Node, NodeId};

use crate::typing::{At, Typer};

pub(super) fn check(typer: &Typer<'_>, target: NodeId) {
    let expr = typer.expr(target);
    if !expr.is_lvalue || expr.ty.as_array().is_some() || expr.ty.is_void() {
        return;
    }
    let has_const_member = || {
        let definition = expr.ty.as_record().and_then(|it| typer.definition(it, At::Node(target)));
        definition.is_some_and(|it| it.has_const_member)
    };
    if !expr.ty.is_const() && !has_const_member() {
        return;
    }
    let source = &typer.hir[typer.chosen(target)];
    let what =
        source.uses().first().map_or("this".to_owned(), |&it| format!("`{}`", typer.hir[it].name));
    let why = match expr.ty.is_const() {
        true => format!("has the type {}", expr.ty.quoted()),
        false => "has a `const` member".to_owned(),
    };
    let mut finding = Finding::error(
        Code::NOT_ASSIGNABLE,
        typer.site(target),
        format!("{what} {why}, so it cannot be assigned"),
    );
    if let &Node::Name(name) = source
        && let Some(symbol) = typer.bindings[name].symbol()
    {
        finding = finding.with_label(symbol, "it is declared here");
    }
    typer.report(finding);
}
