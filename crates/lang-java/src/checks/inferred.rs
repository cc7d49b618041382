//! JLS 15.9.3, 15.12.3 and 15.27.3: the types that code uses without writing them must be ones that it
//! could write.

use scopewell_frontend::hir::{Item, New, Node, NodeId};

use super::context::Context;
use crate::{
    code,
    typing::{solver::Functional, ty::Ty},
    vocabulary::form,
};

/// Checks the supertype that a diamond gives to an anonymous class.
pub(super) fn check_diamond(cx: &mut Context<'_>, node: NodeId, new: &New) {
    let is_diamond = |&it| matches!(cx.written.extension(it), Some((form::GENERIC, [_])));
    let Some(&Node::Declare { decl, .. }) = new.class.map(|it| &cx.hir[it]) else { return };
    let Some(supertype) = cx.hir[decl].item.and_then(|it| cx.typed.anonymous.get(&it)) else {
        return;
    };
    if !cx.hir.types_in(node).first().is_some_and(is_diamond) {
        return;
    }
    if supertype.mentions(&mut |it| matches!(it, Ty::Captured(_) | Ty::And(_))) {
        let message = format!(
            "an anonymous class cannot extend `{}`, which `<>` infers but cannot be written",
            cx.describe(supertype)
        );
        let finding = cx.error(code::INSTANTIATION, node, message);
        return cx.report(finding.with_help("write the type arguments"));
    }
    require_access(cx, node, supertype.arguments(), "`<>` infers");
}

/// Checks the function of a lambda or a method reference.
pub(super) fn check_function(cx: &mut Context<'_>, node: NodeId) {
    if let Functional::Yes(mut function) = cx.solver.function_type(cx.type_of(node), None) {
        function.parameters.extend([function.result, function.interface]);
        require_access(cx, node, &function.parameters, "this function uses");
    }
}

/// Checks the arrays that calls gather their last arguments into.
pub(super) fn check_gathered_arguments(cx: &mut Context<'_>) {
    for (call, element) in &cx.typed.gathered {
        let element = cx.declarations.erasure(element);
        require_access(cx, *call, &[element], "this call makes an array of");
    }
}

fn require_access(cx: &mut Context<'_>, node: NodeId, types: &[Ty], what: &str) {
    if let Some(class) = types.iter().find_map(|it| hidden_class(cx, it)) {
        let message = format!("{what} `{}`, which is not accessible here", cx.name_of(class));
        let finding = cx.error(code::INACCESSIBLE, node, message);
        cx.report(cx.with_declaration(finding, class, "it is declared here"));
    }
}

fn hidden_class(cx: &Context<'_>, ty: &Ty) -> Option<Item> {
    match ty {
        Ty::Captured(_) => None,
        _ => ty
            .class()
            .filter(|&it| cx.is_hidden(it))
            .or_else(|| ty.parts().iter().find_map(|it| hidden_class(cx, it))),
    }
}
