//! The constraints that types do not need in order to be known, a family to a file.
//!
//! They only read what the [`Typer`] has worked out, and run while that is at hand. Each is one that gcc
//! and clang both enforce.

mod assertions;
mod attributes;
pub(crate) mod format;
mod initializers;
mod jumps;
mod linkage;
mod objects;
mod records;
mod redeclarations;
mod selections;
mod stores;
mod switches;
mod types;

use scopewell_frontend::hir::{Node, SymbolKind};

pub(crate) use self::linkage::{across_bodies, remember_linked};
use crate::{tag, typing::Typer, vocabulary::kind};

pub(crate) fn run(typer: &Typer<'_>) {
    // With a header missing, a type or a macro's value may have been guessed wrongly.
    let sees_all = typer.sees_all();
    let mut cases = Vec::new();
    for (id, node) in typer.hir.nodes() {
        match *node {
            Node::Assign { target, .. } | Node::CompoundAssign { target, .. } => {
                stores::check(typer, target)
            }
            Node::Unary { op, operand } if op.writes() => stores::check(typer, operand),
            Node::Break | Node::Continue => jumps::check_exit(typer, id),
            Node::Case(_) if sees_all => cases.push(id),
            Node::Extension(ref it) if sees_all => match it.tag {
                tag::STATIC_ASSERTION => assertions::check(typer, id, &it.children),
                tag::GENERIC => selections::check(typer, id),
                tag::COMPOUND_LITERAL => initializers::check_literal(typer, &it.children),
                _ => {}
            },
            _ => {}
        }
    }
    for (id, written) in typer.hir.types() {
        types::check_size_of_declarator(typer, id, written);
    }
    types::check_size_of_typedefs(typer);
    if !sees_all {
        return;
    }
    switches::check(typer, &cases);
    jumps::check_entries(typer, &cases);
    types::check(typer);
    attributes::check(typer);
    redeclarations::check(typer);
    objects::check_own_function(typer);
    for (id, decl) in typer.hir.decls() {
        match decl.kind {
            SymbolKind::VARIABLE | SymbolKind::FUNCTION | SymbolKind::PARAMETER | kind::TYPEDEF => {
                objects::check(typer, id);
                initializers::check(typer, id);
            }
            kind::ENUMERATOR => records::check_enumerator(typer, id),
            _ if decl.members.is_some() => records::check(typer, id),
            _ => {}
        }
    }
    objects::check_tentative_in_fragments(typer);
}
