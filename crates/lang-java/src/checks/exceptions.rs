//! JLS 11.2: a checked exception must be caught or declared, and a `catch` must have something to catch.

mod catches;
mod catching;
pub(super) mod implied;
pub(super) mod throwables;
mod unhandled;

use scopewell_frontend::{
    hir::{Item, Node, body_query, hir, with_stack},
    types::Db,
};

pub(crate) use self::catching::catching;
use super::{
    context::Context,
    members::{Level, initializers},
};
use crate::typing::{
    body::{Typed, infer, infer_warily, solver_for},
    exceptions::{Exceptions, Raised, types_of},
    solver::Solver,
    ty::Ty,
};

/// Checks the code of a body.
pub(super) fn check(cx: &mut Context<'_>) {
    let is_of_interest = |node: &Node| match node {
        Node::New(new) => new.class.is_some(),
        // The annotation may be Lombok's `@Cleanup`.
        &Node::Declare { decl, .. } => cx.hir.annotations(decl).next().is_some(),
        other => matches!(other, Node::Throw(_) | Node::Try(_)),
    };
    if !cx.typed.has_throwing_call() && !cx.hir.nodes().any(|(_, it)| is_of_interest(it)) {
        return;
    }
    let earlier = cx.findings.len();
    check_typed(cx, cx.typed);
    if cx.findings.len() > earlier
        && let Some(wary) = infer_warily(cx.db, cx.owner)
    {
        cx.findings.truncate(earlier);
        check_typed(cx, &wary);
    }
}

fn check_typed(cx: &mut Context<'_>, typed: &Typed) {
    let (escaping, Exceptions { attempts, functions, .. }) = walk(cx.owner, typed, &mut cx.solver);
    for (node, thrown) in attempts {
        catches::check(cx, node, &thrown);
    }
    for (node, raised) in functions {
        unhandled::check_function(cx, typed.allowed_in(node), &raised);
    }
    unhandled::check_body(cx, &escaping);
}

/// What can leave the code of `owner`, and the walk that found it.
fn walk<'a, 'db>(
    owner: Item,
    typed: &'a Typed,
    solver: &'a mut Solver<'db>,
) -> (Vec<Raised>, Exceptions<'a, 'db>) {
    let db = solver.declarations.db;
    let (hir, mut exceptions) = (hir(db, owner), Exceptions::new(owner, typed, solver));
    for (_, node) in hir.nodes() {
        if let Node::New(new) = node
            && let Some(declaration) = new.class
            && let Node::Declare { decl, .. } = hir[declaration]
            && let Some(class) = hir[decl].item
        {
            let bodies = initializers(db, class, Level::Instance).iter();
            let thrown = bodies.flat_map(|&it| with_stack(|| thrown_by_initializer(db, it)));
            exceptions.of_classes.insert(declaration, thrown.cloned().collect());
        }
    }
    let code = hir.code_roots().next_back();
    (code.map_or_else(Vec::new, |it| exceptions.escaping(it)), exceptions)
}

body_query! {
    #![keep(Few)]
    /// What an initializer of an anonymous class throws, and so its `new` does (JLS 15.9.5.1).
    fn thrown_by_initializer(db: &dyn Db, initializer: Item) -> Vec<Ty> {
        let (typed, mut solver) = (infer(db, initializer), solver_for(db, initializer));
        solver.anonymous.extend(typed.anonymous.clone());
        types_of(&walk(initializer, typed, &mut solver).0)
    }
}
