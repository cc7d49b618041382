//! JLS 8.4.6, 14.18, 14.20 and 14.20.3: the types that can be thrown, caught and closed.

use scopewell_frontend::hir::{Code, Fact, HirId, Node, NodeId, Try};

use crate::{
    checks::context::Context,
    code,
    typing::{exceptions::type_of_resource, ty::Ty},
};

/// Checks the `throws` clauses of the methods and constructors that are declared here.
pub(in crate::checks) fn check_clauses(cx: &mut Context<'_>) {
    for (_, fact) in cx.hir.all_facts() {
        if let &Fact::Throws(written) = fact {
            require_throwable(cx, written.into(), &cx.written.ty(written));
        }
    }
}

pub(in crate::checks) fn check_throw(cx: &mut Context<'_>, exception: NodeId) {
    require_throwable(cx, exception.into(), cx.type_of(exception));
}

pub(in crate::checks) fn check_try(cx: &mut Context<'_>, parts: &Try) {
    let hir = cx.hir;
    for &resource in &parts.resources {
        let ty = type_of_resource(cx.db, cx.owner, cx.typed, resource);
        if !cx.solver.is_subtype(&ty, &Ty::raw(cx.declarations.known.auto_closeable)) {
            let at = match hir[resource] {
                Node::Declare { decl, .. } => HirId::Decl(decl),
                _ => resource.into(),
            };
            let message = format!("expected an `AutoCloseable`, found `{}`", cx.describe(&ty));
            cx.refuse(Code::TYPE_MISMATCH, at, message);
        }
    }
    for &written in parts.catches.iter().flat_map(|&it| hir.types_in(it)) {
        match cx.written.ty(written) {
            Ty::Param(variable) => {
                let name = cx.name_of(variable);
                let message = format!("`{name}` is a type variable, so it cannot be caught");
                cx.refuse(code::INVALID_TYPE, written, message);
            }
            ty => require_throwable(cx, written.into(), &ty),
        }
    }
}

fn require_throwable(cx: &mut Context<'_>, at: HirId, ty: &Ty) {
    if !cx.solver.is_subtype(ty, &Ty::raw(cx.declarations.known.throwable)) {
        let message = format!("expected a `Throwable`, found `{}`", cx.describe(ty));
        cx.refuse(Code::TYPE_MISMATCH, at, message);
    }
}
