//! JLS 9.6.4.1 and 9.7.4: where an annotation may stand.

use scopewell_frontend::hir::{
    AnnotationId, Carrier, Category, DeclId, Hir, Item, PrimitiveClass, SymbolKind, TypeId,
    WrittenType,
};

use super::meta::{Targets, meta};
use crate::{
    checks::{context::Context, wording::listed},
    code,
    vocabulary::{form, kind},
};

/// Returns whether it may stand on `carrier`.
pub(super) fn check(
    cx: &mut Context<'_>,
    carrier: Carrier,
    id: AnnotationId,
    interface: Item,
) -> bool {
    let Some(targets) = meta(cx.db, interface).targets else { return true };
    let (admitted, noun) = admitted_on(cx, carrier);
    if !targets.intersects(admitted) {
        let names: Vec<_> = targets.iter_names().map(|(name, _)| name).collect();
        let label = match names.len() {
            0 => "it has no targets".to_owned(),
            _ if targets.contains(Targets::UNSTATED) => {
                "it has no `@Target`, so it is for declarations".to_owned()
            }
            _ => format!("its targets are {}", listed(&names)),
        };
        let finding = cx.error(
            code::ANNOTATION,
            id,
            format!("`@{}` cannot stand on {noun}", cx.hir[id].name),
        );
        cx.report(cx.with_declaration(finding, interface, &label));
    }
    targets.intersects(admitted)
}

/// An annotation needs one of these targets to stand on `carrier`, which the words describe.
pub(super) fn admitted_on(cx: &Context<'_>, carrier: Carrier) -> (Targets, &'static str) {
    match carrier {
        Carrier::Decl(decl) => admitted_on_declaration(cx.hir, decl),
        Carrier::Parameter(_) => (Targets::PARAMETER | Targets::TYPE_USE, "a parameter"),
        Carrier::Heading
            if cx.owner.unit(cx.db).file(cx.db).path(cx.db).ends_with("module-info.java") =>
        {
            (Targets::MODULE, "a module")
        }
        Carrier::Heading => (Targets::PACKAGE, "a package"),
        _ => (Targets::TYPE_USE, "a type"),
    }
}

fn admitted_on_declaration(hir: &Hir, id: DeclId) -> (Targets, &'static str) {
    let decl = &hir[id];
    let (own, noun) = match decl.kind {
        kind::TYPE_PARAMETER => (Targets::TYPE_PARAMETER, "a type parameter"),
        _ if hir.form(id) == Some(form::ANNOTATION_INTERFACE) => {
            (Targets::TYPE | Targets::ANNOTATION_TYPE, "an annotation interface")
        }
        other if other.category() == Category::Type => (Targets::TYPE, "a class"),
        kind::CONSTRUCTOR => (Targets::CONSTRUCTOR, "a constructor"),
        kind::METHOD if decl.ty.is_some_and(|it| returns_nothing(hir, it)) => {
            return (Targets::METHOD, "a method that returns nothing");
        }
        kind::METHOD => (Targets::METHOD, "a method"),
        kind::COMPONENT => (
            Targets::RECORD_COMPONENT | Targets::FIELD | Targets::METHOD | Targets::PARAMETER,
            "a record's component",
        ),
        SymbolKind::FIELD | kind::ENUM_CONSTANT => (Targets::FIELD, "a field"),
        kind::LAMBDA_PARAMETER => (Targets::PARAMETER, "a parameter"),
        _ if hir[hir[decl.place].block].kind.as_str() == "catch" => {
            (Targets::PARAMETER, "a parameter")
        }
        _ => (Targets::LOCAL_VARIABLE, "a local variable"),
    };
    // With `var` there is no type for it to pass to.
    let has_type = decl.ty.is_some() || decl.kind.category() != Category::Variable;
    (if has_type { own | Targets::TYPE_USE } else { own }, noun)
}

fn returns_nothing(hir: &Hir, signature: TypeId) -> bool {
    let WrittenType::Function { result, .. } = hir[signature] else { return false };
    matches!(hir[result], WrittenType::Primitive(it) if it.class() == PrimitiveClass::Void)
}
