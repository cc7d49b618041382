//! JLS 8.1.1.2, 8.1.6, 9.1.1.4 and 9.1.4: sealed classes and their subclasses.

use scopewell_frontend::{
    hir::{Item, Modifiers, TypeId},
    types::Db,
};

use crate::{
    checks::context::{Class, Context},
    code,
    project::{may_be_in_module, package_of},
    typing::{
        declared::{Written, has_unlisted_members},
        permits::permitted,
        ty::Ty,
    },
    vocabulary::{form, kind},
};

pub(super) fn check(cx: &mut Context<'_>, class: &Class) {
    check_as_subclass(cx, class);
    let (hir, modifiers) = (cx.hir, cx.hir[class.decl].written_modifiers);
    let listed: Vec<_> = hir.permitted(class.decl).collect();
    if !modifiers.contains(Modifiers::SEALED) {
        if let Some(&first) = listed.first() {
            cx.refuse(code::INHERITANCE, first, "only a `sealed` class has a `permits` clause");
        }
        return;
    }
    let may_be_sealed = [form::CLASS, form::INTERFACE].contains(&class.form);
    if may_be_sealed && listed.is_empty() && permitted(cx.db, class.item).is_empty() {
        let message =
            format!("{} is `sealed`, but nothing in its file extends it", cx.title(class.item));
        let finding = cx.error(code::INHERITANCE, class.decl, message);
        cx.report(finding.with_help("name its subclasses in a `permits` clause"));
    }
    let mut earlier = Vec::new();
    for id in listed {
        let ty = cx.written.ty(id);
        if let Some(fault) = fault_of_permitted(cx, class, (id, &ty), &earlier) {
            cx.refuse(code::INHERITANCE, id, format!("`{}` {fault}", cx.describe(&ty)));
        }
        earlier.push(ty);
    }
}

fn fault_of_permitted(
    cx: &Context<'_>,
    class: &Class,
    (id, ty): (TypeId, &Ty),
    earlier: &[Ty],
) -> Option<String> {
    let db = cx.db;
    let Some(subclass) = ty.class() else {
        return (!ty.is_unknown()).then(|| "is not a class or an interface".to_owned());
    };
    let direct = cx.declarations.direct_supertypes(subclass);
    if cx.written.extension(id).is_some() {
        Some("cannot have type arguments here".to_owned())
    } else if earlier.contains(ty) {
        Some("is listed twice".to_owned())
    } else if !direct.iter().any(|it| it.class() == Some(class.item) || it.is_unknown()) {
        Some(format!("does not directly extend {}", cx.title(class.item)))
    } else if package_of(db, subclass.unit(db)) != package_of(db, class.item.unit(db))
        && !may_be_in_module(db, class.item.unit(db))
    {
        Some("is in another package, which only a named module allows".to_owned())
    } else {
        None
    }
}

fn check_as_subclass(cx: &mut Context<'_>, class: &Class) {
    let (hir, decl) = (cx.hir, &cx.hir[class.decl]);
    if decl.kind == kind::ANONYMOUS_CLASS {
        return;
    }
    let (mut has_sealed, mut has_unknown) = (false, false);
    for id in hir.supertypes(class.decl) {
        let Some(supertype) = cx.written.ty(id).class() else {
            has_unknown = true;
            continue;
        };
        if !cx.has(supertype, Modifiers::SEALED) || cx.form_of(supertype) == form::ENUM {
            continue;
        }
        has_sealed = true;
        let name = cx.name_of(supertype);
        let message = match decl.kind {
            kind::LOCAL_CLASS => format!("`{name}` is `sealed`, so no local class can extend it"),
            _ if may_extend(cx.db, class.item, supertype) => continue,
            _ => format!("`{name}` is `sealed`, and does not permit `{}`", decl.name),
        };
        let finding = cx.error(code::INHERITANCE, id, message);
        cx.report(cx.with_declaration(finding, supertype, "it is declared here"));
    }
    let says_how =
        decl.modifiers.intersects(Modifiers::FINAL | Modifiers::SEALED | Modifiers::NON_SEALED);
    if decl.kind == kind::LOCAL_CLASS {
    } else if has_sealed && !says_how && !has_unlisted_members(cx.db, class.item) {
        let choices = if class.is_interface() { "" } else { "`final`, " };
        let message = format!(
            "`{}` has a sealed supertype, so it must be {choices}`sealed` or `non-sealed`",
            decl.name
        );
        cx.refuse(code::MODIFIER, class.decl, message);
    } else if !has_sealed && !has_unknown && decl.modifiers.contains(Modifiers::NON_SEALED) {
        let message =
            format!("`{}` has no sealed supertype, so it cannot be `non-sealed`", decl.name);
        cx.refuse(code::MODIFIER, class.decl, message);
    }
}

/// Where a checkout declares a class twice, the clause may mean the other one.
fn may_extend(db: &dyn Db, class: Item, sealed: Item) -> bool {
    let name = |it: Item| it.symbol(db).map(|it| it.qualified_name(db));
    let is_it = |it: &Ty| it.class().is_none_or(|it| it == class || name(it) == name(class));
    Written::of(db, sealed).is_none() || permitted(db, sealed).iter().any(is_it)
}
