//! 6.7.10: static assertions.

use scopewell_frontend::hir::{Literal, Node, NodeId};

use crate::{code, typing::Typer};

pub(super) fn check(typer: &Typer<'_>, node: NodeId, operands: &[NodeId]) {
    let (&condition, message) = match operands {
        [] => return,
        [condition] => (condition, None),
        [condition, message, ..] => (condition, Some(*message)),
    };
    if let Some(message) =
        message.filter(|&it| !typer.is_string(it) && !typer.expr(it).ty.is_unknown())
    {
        typer.mismatch(message, "the message of a static assertion must be a string");
    }
    if typer.required_integer(condition, "the condition of a static assertion") == Some(0)
        && !typer.target.is_foreign
    {
        let reason = match message.map(|it| &typer.hir[it]) {
            Some(Node::Literal(Literal::String(text))) if !text.is_empty() => format!(": {text:?}"),
            _ => String::new(),
        };
        typer.error(
            code::STATIC_ASSERTION,
            node,
            format!("this static assertion is false{reason}"),
        );
    }
}
