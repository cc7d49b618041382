//! `types`: a row for each expression, or for each field.

use std::{
    cmp::Reverse,
    collections::HashSet,
    fmt::{self, Write},
};

use scopewell::{Body, File, Node, NodeKind};

use crate::terminal::Plain;

pub(super) fn rows(out: &mut String, file: File<'_>, plain: bool) -> fmt::Result {
    let nodes = file.bodies().flat_map(expressions_in);
    let mut expressions: Vec<_> =
        nodes.map(|it| (it.location(), it)).filter(|(at, _)| at.file() == file).collect();
    // Within a macro's call all have one range, and an operand would come before what it belongs to.
    expressions.reverse();
    expressions.sort_by_key(|(at, _)| (at.range().start, Reverse(at.range().end)));
    for (at, node) in expressions {
        write!(out, "{}-{}", Plain(at), at.end())?;
        for ty in node.ty().into_iter().chain(node.conversion()) {
            let spelling = if plain { format!("{ty:#}") } else { ty.to_string() };
            write!(out, "\t{}", Plain(spelling))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

pub(super) fn offsets(out: &mut String, file: File<'_>) -> fmt::Result {
    let placed =
        file.symbols().filter_map(|it| Some((it.bit_offset()?, it.location()?, it.name())));
    let mut fields: Vec<_> = placed.collect();
    fields.sort_by_key(|(_, at, _)| at.range().start);
    for (bits, at, name) in fields {
        writeln!(out, "{}\t{}\t{bits}", Plain(at), Plain(name))?;
    }
    Ok(())
}

/// The links of a chain are left out. The value of each is used, and converted, as an operand of the next
/// link or as the whole chain, and those have rows.
fn expressions_in(body: Body<'_>) -> impl Iterator<Item = Node<'_>> {
    let chains = body.nodes().filter(|it| matches!(it.kind(), NodeKind::Chain(_)));
    let links: HashSet<_> = chains.flat_map(Node::children).collect();
    body.nodes().filter(move |it| it.ty().is_some() && !links.contains(it))
}
