//! JLS 11.2.3 and 14.20: each type in a `catch` must be able to catch something.

use scopewell_frontend::hir::{Code, Node, NodeId, TypeId};

use crate::{checks::context::Context, typing::ty::Ty};

/// Checks the clauses of a `try` whose resources and block can throw `thrown`.
pub(super) fn check(cx: &mut Context<'_>, node: NodeId, thrown: &[Ty]) {
    let (hir, mut earlier) = (cx.hir, Vec::new());
    let Node::Try(parts) = &hir[node] else { return };
    for &clause in &parts.catches {
        let types = hir.types_in(clause).iter().map(|&it| (it, cx.written.ty(it)));
        let alternatives: Vec<_> = types.filter(|it| it.1.class().is_some()).collect();
        for (written, ty) in &alternatives {
            let catcher = earlier.iter().chain(&alternatives).find(|(other, wider)| {
                let is_repeated_later = wider == ty && other >= written;
                !is_repeated_later && is_exception_below(cx, ty, wider)
            });
            match catcher {
                Some(catcher) => report_caught(cx, (*written, ty), catcher),
                None if is_never_thrown(cx, ty, thrown) => {
                    let message =
                        format!("nothing in the `try` block throws `{}`", cx.describe(ty));
                    cx.refuse(Code::UNREACHABLE, *written, message);
                }
                None => {}
            }
        }
        earlier.extend(alternatives);
    }
}

/// A class that is no exception is reported for that alone.
fn is_exception_below(cx: &Context<'_>, ty: &Ty, wider: &Ty) -> bool {
    let extends =
        |ty: &Ty, class: Option<_>| class.is_some_and(|it| cx.solver.as_super(ty, it).is_some());
    extends(ty, wider.class()) && extends(wider, cx.declarations.known.throwable)
}

fn is_never_thrown(cx: &mut Context<'_>, ty: &Ty, thrown: &[Ty]) -> bool {
    let known = cx.declarations.known;
    // These two catch unchecked exceptions too.
    ![known.exception, known.throwable].contains(&ty.class())
        && cx.solver.is_checked(ty) == Some(true)
        && cx.solver.shared_exceptions(thrown, std::slice::from_ref(ty)).is_empty()
}

fn report_caught(
    cx: &mut Context<'_>,
    (written, ty): (TypeId, &Ty),
    (catcher, wider): &(TypeId, Ty),
) {
    let message = format!("`{}` is already caught", cx.describe(ty));
    let label = format!("`{}` catches it", cx.describe(wider));
    cx.report(cx.error(Code::UNREACHABLE, written, message).with_label(cx.site(*catcher), label));
}
