//! 6.7 and 6.9: the types that a variable, a parameter and a function's definition may have.

use scopewell_frontend::{
    hir::{
        Code, DeclId, Finding, Hir, HirId, Modifiers, NodeId, Site, SymbolId, SymbolKind, Unit,
        WrittenType, fragments_in, hir, is_fragment, outline,
    },
    types::Db,
};

use crate::{
    code,
    typing::{
        At, Typer,
        items::declaration_of,
        ty::{Kind, Ty},
    },
    vocabulary::kind,
};

pub(super) fn check(typer: &Typer<'_>, id: DeclId) {
    let (decl, declared) = (&typer.hir[id], typer.declared(id));
    let (ty, name) = (&declared.ty, decl.name);
    let is_announced = decl.modifiers.contains(Modifiers::FORWARD);
    if ty.is_variably_modified() && decl.kind != SymbolKind::PARAMETER {
        let has_linkage = decl.modifiers.contains(Modifiers::EXTERN);
        if typer.is_outline() || has_linkage || (declared.is_lasting && ty.is_variable_array()) {
            let message = format!(
                "`{name}` outlasts any run of a block, so the lengths in its type must be constants"
            );
            return typer.error(code::NOT_CONSTANT, id, message);
        }
    }
    match decl.kind {
        kind::TYPEDEF => {}
        _ if ty.as_function().is_some() => {
            // The parser has seen to a function that looks like one.
            let mut forbidden = Modifiers::THREAD_LOCAL | Modifiers::CONSTEXPR;
            forbidden.set(Modifiers::STATIC | Modifiers::REGISTER, !typer.is_outline());
            if decl.kind == SymbolKind::VARIABLE && decl.written_modifiers.intersects(forbidden) {
                typer.error(
                    code::DECLARATION,
                    id,
                    format!("`{name}` is a function, so it cannot have this storage class"),
                );
            }
        }
        SymbolKind::PARAMETER if !is_announced && let Some(written) = decl.ty => {
            require_size(typer, id, ty, At::Type(written))
        }
        SymbolKind::VARIABLE if !decl.modifiers.contains(Modifiers::EXTERN) => {
            let Some(written) = decl.ty else { return };
            match is_announced {
                false => require_size(typer, id, ty, At::Type(written)),
                // A tentative definition may be completed anywhere in its unit, and an array then has one element.
                true if ty.has_absent_length()
                    || (is_fragment(typer.db, typer.unit) && !ty.is_void()) => {}
                true => require_size(typer, id, ty, At::End),
            }
        }
        _ => {}
    }
}

/// Several names may share one written type, which is then blamed once.
pub(super) fn require_size(typer: &Typer<'_>, id: DeclId, ty: &Ty, at: At) {
    if !typer.is_incomplete(ty, at) {
        return;
    }
    typer.report(without_size(
        typer,
        typer.site(blamed(typer.hir, id)),
        typer.hir[id].name.as_str(),
        ty,
    ));
}

fn blamed(hir: &Hir, id: DeclId) -> HirId {
    match hir[id].ty.map(|it| (it, &hir[it])) {
        Some((_, &WrittenType::Named { name, .. })) => HirId::Use(name),
        Some((written, WrittenType::Primitive(_))) => HirId::Type(written),
        _ => HirId::Decl(id),
    }
}

fn without_size(typer: &Typer<'_>, at: Site, name: &str, ty: &Ty) -> Finding {
    let code = match &ty.kind {
        Kind::Void => {
            return Finding::error(
                Code::TYPE_MISMATCH,
                at,
                format!("no variable can have the type `{ty}`"),
            );
        }
        Kind::Record(tag) if typer.definition(tag, At::End).is_none() => Code::UNDECLARED,
        _ => code::INCOMPLETE_TYPE,
    };
    typer.incompleteness(code, at, ty, &format!("the size of `{name}` is not known"))
}

/// A definition's result must be complete where its body is.
pub(super) fn check_own_function(typer: &Typer<'_>) {
    let (own, at) = (typer.own_function(), At::Node(NodeId::from_raw(0.into())));
    if let (Some(function), Some(symbol)) = (own.as_function(), typer.owner.symbol(typer.db))
        && !function.result.is_void()
        && typer.is_incomplete(&function.result, at)
    {
        let consequence = format!("`{}` cannot return it", symbol.name(typer.db));
        typer.report(typer.incompleteness(
            code::INCOMPLETE_TYPE,
            symbol.into(),
            &function.result,
            &consequence,
        ));
    }
}

/// What a fragment cannot tell by itself, since it depends on the rest of the unit.
pub(super) fn check_tentative_in_fragments(typer: &Typer<'_>) {
    let db = typer.db;
    let fragments = typer.is_outline().then(|| fragments_in(db, typer.unit));
    for &symbol in fragments.into_iter().flatten().flat_map(|&it| tentative_with_tags(db, it)) {
        if let Some(declared) =
            declaration_of(db, symbol).filter(|it| typer.is_incomplete(&it.ty, At::End))
        {
            let site =
                symbol.locate(db).map(|it| Site::new(it.owner, blamed(hir(db, it.owner), it.id)));
            typer.report(without_size(
                typer,
                site.unwrap_or(symbol.into()),
                symbol.name(db).as_str(),
                &declared.ty,
            ));
        }
    }
}

/// The variables of a struct, a union or an enum that `fragment` defines tentatively.
#[salsa::tracked(returns(deref))]
fn tentative_with_tags(db: &dyn Db, fragment: Unit) -> Vec<SymbolId> {
    let top = outline(db, fragment);
    let is_tentative = |modifiers: Modifiers| {
        modifiers.contains(Modifiers::FORWARD) && !modifiers.contains(Modifiers::EXTERN)
    };
    let tentative = hir(db, top)
        .decls()
        .filter(|(_, it)| it.kind == SymbolKind::VARIABLE && is_tentative(it.modifiers));
    let has_tag = |&it: &SymbolId| {
        declaration_of(db, it)
            .is_some_and(|it| matches!(it.ty.kind, Kind::Record(_) | Kind::Enum(_)))
    };
    tentative.map(|(id, _)| hir(db, top).symbol(top, id)).filter(has_tag).collect()
}
