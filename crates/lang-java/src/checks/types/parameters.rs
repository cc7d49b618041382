//! JLS 4.4 and 15.16: the bounds of a type parameter, and the types of an intersection.

use scopewell_frontend::hir::{DeclId, HirId, TypeId};

use crate::{
    checks::{
        classes::{check_common_members, conflicting_arguments},
        context::Context,
    },
    code,
    typing::ty::Ty,
};

pub(in crate::checks) fn check(cx: &mut Context<'_>, parameter: DeclId) {
    let bounds: Vec<_> = cx.hir.extended(parameter).collect();
    match bounds[..] {
        [] => {}
        [only] => {
            let ty = cx.written.ty(only);
            if matches!(ty, Ty::Array(_) | Ty::Prim(_) | Ty::Void) {
                refuse_bound(cx, only, &ty);
            }
        }
        _ => _ = check_intersection(cx, &bounds, parameter.into()),
    }
}

fn refuse_bound(cx: &mut Context<'_>, bound: TypeId, ty: &Ty) {
    cx.refuse(
        code::INVALID_TYPE,
        bound,
        format!("`{}` is not a class or an interface", cx.describe(ty)),
    );
}

/// Checks the types of `A & B`, which stands `at` some place, and returns whether they are right.
pub(super) fn check_intersection(cx: &mut Context<'_>, parts: &[TypeId], at: HirId) -> bool {
    let (types, earlier) = (cx.written.types(parts), cx.findings.len());
    for (index, (&part, ty)) in parts.iter().zip(&types).enumerate() {
        let message = match ty {
            Ty::Param(_) if index == 0 && matches!(at, HirId::Decl(_)) => {
                cx.refuse(
                    code::INVALID_TYPE,
                    parts[1],
                    "no other bound can follow a type variable",
                );
                return false;
            }
            &Ty::Class(class, _) if index > 0 && !cx.is_interface(class) => {
                format!("only an interface can follow `&`, and `{}` is a class", cx.name_of(class))
            }
            &Ty::Class(class, _) if types[..index].iter().any(|it| it.class() == Some(class)) => {
                format!("`{}` is listed twice", cx.name_of(class))
            }
            Ty::Class(..) | Ty::Unknown | Ty::Missing(..) => continue,
            _ => {
                refuse_bound(cx, part, ty);
                continue;
            }
        };
        cx.refuse(code::INVALID_TYPE, part, message);
    }
    if cx.findings.len() == earlier {
        match conflicting_arguments(cx, &types) {
            Some(message) => cx.refuse(code::INVALID_TYPE, at, message),
            None => check_common_members(cx, &types, at),
        }
    }
    cx.findings.len() == earlier
}
