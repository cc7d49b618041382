//! JLS 7.5: what an import may name, and which imports conflict.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Category, Code, Hir, Lookup, Modifiers, Name, Route, SymbolId, UseId},
    scopes::{NameRef, member_of},
};

use crate::{
    checks::{context::Context, unseen},
    project::{Import, has_classes, imports, is_absent},
    vocabulary::{edge, kind},
};

pub(in crate::checks) fn check(cx: &mut Context<'_>) {
    let top_level = cx.hir.decls().filter(|(_, it)| {
        cx.hir[it.place].block == Hir::OUTERMOST && it.kind.category() == Category::Type
    });
    let declared: FxHashMap<_, _> =
        top_level.map(|(id, it)| (it.name, cx.hir.symbol(cx.owner, id))).collect();
    let mut imported = FxHashMap::default();
    for import in imports(cx.hir) {
        check_static_container(cx, &import);
        check_package(cx, &import);
        check_canonical(cx, import.package_or_class());
        let Some((name, class)) = import.single.zip(imported_class(cx, &import)) else { continue };
        check_conflicts(cx, &import, (name, class), &declared, &mut imported);
    }
}

/// The class that an import of one name brings. A static one may bring a field of that name too.
fn imported_class(cx: &Context<'_>, import: &Import) -> Option<SymbolId> {
    let name = import.single?;
    if !import.is_static() {
        return cx.bindings[name].symbol();
    }
    let as_type = NameRef { name: cx.hir[name].name, lookup: Lookup::Type };
    let class = member_of(cx.db, cx.bindings[import.container].symbol()?, as_type).symbol()?;
    cx.has(class.item()?, Modifiers::STATIC).then_some(class)
}

fn check_static_container(cx: &mut Context<'_>, import: &Import) {
    let container = cx.bindings[import.container].symbol().filter(|_| import.is_static());
    let is_package = |it: &SymbolId| it.kind(cx.db) == kind::PACKAGE && has_classes(cx.db, *it);
    let Some(package) = container.filter(is_package) else { return };
    let message = format!(
        "`{}` is a package, and a static import needs a class",
        package.qualified_name(cx.db)
    );
    cx.report(cx.error(Code::UNDECLARED, import.container, message).with_help("remove `static`"));
}

/// A package that only other modules see does not exist for this one.
fn check_package(cx: &mut Context<'_>, import: &Import) {
    let (db, unit) = (cx.db, cx.owner.unit(cx.db));
    let container =
        cx.bindings[import.container].symbol().filter(|_| import.kind == edge::ON_DEMAND);
    let Some(package) =
        container.filter(|&it| it.kind(db) == kind::PACKAGE && is_absent(db, it, unit))
    else {
        return;
    };
    let message = format!("this module sees no package `{}`", package.qualified_name(db));
    let finding = cx.error(Code::UNDECLARED, import.container, message);
    cx.report(unseen::explain(db, finding));
}

/// A class must be named through the class that declares it, and not through an heir (6.7).
fn check_canonical(cx: &mut Context<'_>, last: UseId) {
    let (db, mut name) = (cx.db, last);
    let class = loop {
        let Route::Qualified(qualifier) = cx.hir[name].route else { return };
        let Some(class) = cx.bindings[name].symbol() else { return };
        let Some(declaring) = class.item().and_then(|it| it.container(db)) else { return };
        if cx.bindings[qualifier].symbol() != declaring.symbol(db) {
            break class;
        }
        name = qualifier;
    };
    let message = format!(
        "an import must name this class by its canonical name, `{}`",
        class.qualified_name(db)
    );
    cx.refuse(Code::UNDECLARED, name, message);
}

/// Two static imports may bring classes of one name, which is then ambiguous where it is used.
fn check_conflicts(
    cx: &mut Context<'_>,
    import: &Import,
    (name, class): (UseId, SymbolId),
    declared: &FxHashMap<Name, SymbolId>,
    imported: &mut FxHashMap<Name, (Import, SymbolId)>,
) {
    let simple = cx.hir[name].name;
    let (first, other) = *imported.entry(simple).or_insert((*import, class));
    if let Some(&own) = declared.get(&simple).filter(|&&own| own != class) {
        let message =
            format!("`{simple}` cannot be imported, since this file declares a type of that name");
        cx.report(cx.error(Code::REDECLARED, name, message).with_label(own, "it is declared here"));
    } else if other != class && [first.kind, import.kind].contains(&edge::TYPE_IMPORT) {
        let message =
            format!("`{simple}` is already imported, as `{}`", other.qualified_name(cx.db));
        let earlier = cx.site(first.single.unwrap_or(first.container));
        cx.report(
            cx.error(Code::REDECLARED, name, message).with_label(earlier, "it is imported here"),
        );
    }
}
