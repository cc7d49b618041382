//! Calls, through a function or a pointer to one.

use scopewell_frontend::{
    hir::{Code, HirId, NodeId},
    types::{Checker, Type},
};

use super::{conversions::decayed, primitives::ELLIPSIS};

pub(super) fn call(cx: &mut Checker<'_>, callee: NodeId, arguments: &[NodeId]) -> Option<Type> {
    let (ty, at) = (cx.operand(callee)?.ty, HirId::Node(callee));
    let pointer = decayed(&ty);
    let Some(signature) = pointer.element().and_then(Type::signature) else {
        cx.error(Code::NOT_CALLABLE, at, format!("a value of type `{ty}` cannot be called"));
        return None;
    };
    let name = cx.hir()[cx.hir().source_of(callee)].uses().first().copied();
    match &signature.parameters[..] {
        // The one parameter may be a typedef name for `void`.
        [Type::Unknown] if arguments.is_empty() => {}
        [fixed @ .., last] if *last == Type::from(&ELLIPSIS) && signature.is_complete => {
            let without_rest = Type::function(fixed.into(), Type::Unknown);
            cx.pass_arguments(
                at,
                name,
                without_rest.signature(),
                &arguments[..arguments.len().min(fixed.len())],
            );
        }
        _ => cx.pass_arguments(at, name, Some(signature), arguments),
    }
    Some(signature.result.clone())
}
