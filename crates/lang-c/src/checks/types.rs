//! 6.7.3 and 6.7.6: qualifiers, arrays and lists of parameters.

use std::cell::LazyCell;

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Carrier, Code, Fact, Modifiers, SymbolKind, TypeId, WrittenType},
    syntax::NESTING_LIMIT,
};

use crate::{
    code, form,
    typing::{
        Typer,
        ty::{Kind, Length, MOST_PARTS, Qualifiers, Ty},
    },
    vocabulary::kind,
};

/// Reports the types that are unknown for being too large.
pub(super) fn check_size_of_declarator(typer: &Typer<'_>, id: TypeId, written: &WrittenType) {
    match *written {
        WrittenType::Extension { tag: form::TOO_DEEP, .. } => {
            let message = format!(
                "this declarator has more than {NESTING_LIMIT} parts, so its type is unknown"
            );
            typer.error(Code::LIMIT, id, message);
        }
        WrittenType::Of(node) if is_first_too_large(&typer.expr(node).ty) => {
            typer.error(Code::LIMIT, id, too_large())
        }
        _ => {}
    }
}

pub(super) fn check_size_of_typedefs(typer: &Typer<'_>) {
    for (id, _) in typer.hir.decls().filter(|(_, it)| it.kind == kind::TYPEDEF) {
        if is_first_too_large(&typer.declared(id).ty) {
            typer.error(Code::LIMIT, id, too_large());
        }
    }
}

/// What is built on a type that was given up has a hole, and is the same fault.
fn is_first_too_large(ty: &Ty) -> bool {
    ty.is_too_large() && !ty.has_unknown_part()
}

fn too_large() -> String {
    format!("this type has more than {MOST_PARTS} parts, so it is unknown")
}

pub(super) fn check(typer: &Typer<'_>) {
    for (id, written) in typer.hir.types() {
        match *written {
            WrittenType::Array { .. } => check_array(typer, id),
            WrittenType::Function { ref parameters, is_complete: true, .. } => {
                check_parameters(typer, parameters)
            }
            WrittenType::Extension { tag: form::ATOMIC, ref parts } if let [part] = parts[..] => {
                let inner = typer.written(part);
                if !inner.qualifiers.is_empty() || !can_be_atomic(inner) {
                    typer.error(
                        code::INVALID_TYPE,
                        id,
                        format!("{} cannot be made atomic", inner.quoted()),
                    );
                }
            }
            WrittenType::Of(node) if typer.is_bit_field(node) => {
                typer.error(code::INVALID_TYPE, id, "`typeof` cannot be applied to a bit-field");
            }
            _ => {}
        }
    }
    // Where the initializer gives the type, or nothing is declared, no `int` is used.
    let in_use = LazyCell::new(|| types_in_use(typer));
    for (carrier, fact) in typer.hir.all_facts() {
        match (carrier, fact) {
            (&Carrier::Type(id), Fact::Qualifiers(_))
                if !matches!(typer.hir[id], WrittenType::Array { .. }) =>
            {
                check_qualifiers(typer, id)
            }
            (&Carrier::Type(id), Fact::Form(form::IMPLICIT_INT))
                if !typer.dialect.is_c89() && in_use.contains(&id) =>
            {
                typer.warn(code::IMPLICIT_INT, id, "no type is written here, so it is `int`");
            }
            _ => {}
        }
    }
}

fn types_in_use(typer: &Typer<'_>) -> FxHashSet<TypeId> {
    let mut used: FxHashSet<_> = typer.hir.decls().filter_map(|(_, it)| it.ty).collect();
    for (id, written) in Vec::from_iter(typer.hir.types()).into_iter().rev() {
        match *written {
            _ if !used.contains(&id) => {}
            WrittenType::Pointer(part)
            | WrittenType::Array { element: part, .. }
            | WrittenType::Function { result: part, .. } => _ = used.insert(part),
            _ => {}
        }
    }
    used
}

fn can_be_atomic(ty: &Ty) -> bool {
    !matches!(ty.kind, Kind::Array(_) | Kind::Function(_))
}

fn check_qualifiers(typer: &Typer<'_>, id: TypeId) {
    let (written, ty) = (typer.qualifiers_on(id), typer.written(id));
    let points_to_object = |ty: &Ty| ty.pointee().is_some_and(|it| it.as_function().is_none());
    if written.contains(Qualifiers::RESTRICT)
        && !ty.is_unknown()
        && !points_to_object(ty.innermost_element())
    {
        typer.error(code::INVALID_TYPE, id, "only a pointer to an object can be `restrict`");
    } else if written.contains(Qualifiers::ATOMIC) && !can_be_atomic(ty) {
        typer.error(code::INVALID_TYPE, id, "an array or a function cannot be atomic");
    }
}

fn check_array(typer: &Typer<'_>, id: TypeId) {
    let ty = typer.written(id);
    let Some(array) = ty.as_array() else { return };
    let Length::Known(length) = array.length else { return };
    // Each of the two compilers has its own limit, and this is the greater.
    let most = u128::from(u64::MAX >> (64 - typer.target.size.bits.min(64))).min(i64::MAX as u128);
    if typer.size_of(&array.element).is_some_and(|it| u128::from(it) * u128::from(length) > most) {
        typer.error(
            code::INVALID_TYPE,
            id,
            format!("{} is larger than any object can be", ty.quoted()),
        );
    }
}

fn check_parameters(typer: &Typer<'_>, parameters: &[TypeId]) {
    for &id in parameters.iter().filter(|&&it| typer.written(it).is_void()) {
        // gcc only warns of a named one in a prototype, and a definition's body reports its own.
        let is_named = || {
            typer.hir.decls().any(|(_, it)| {
                it.kind == SymbolKind::PARAMETER
                    && it.ty == Some(id)
                    && it.modifiers.contains(Modifiers::FORWARD)
            })
        };
        let is_plain_alias = !matches!(typer.hir[id], WrittenType::Primitive(_))
            && typer.written(id).qualifiers.is_empty();
        let means_none = parameters.len() == 1 && is_plain_alias;
        if !means_none && !is_named() {
            typer.error(
                Code::TYPE_MISMATCH,
                id,
                "among parameters, `void` can only stand alone and unadorned",
            );
        }
    }
}
