//! An import on demand from something that is missing could give any name, and so could a generator that has
//! not run. That would hide every misspelling in the file. So a slip for a name in scope is an error all the same.

use scopewell_frontend::{
    hir::{Code, Hir, HirId, Local, Name, Route, Unit, Use, UseId, hir, outline},
    scopes::{NameRef, Resolution, Scope, bindings, resolve},
    types::Db,
};

use crate::{
    checks::context::Context,
    project::{
        awaits_anything, compiled_classes, has_classes, imports, is_awaited, is_slip,
        may_lack_classes, stems,
    },
    typing::declared::may_hide_members,
    vocabulary::{kind, lookup},
};

/// How many different unknown names of one body are compared with the known ones.
const MOST_COMPARED: usize = 200;

pub(in crate::checks) fn check(cx: &mut Context<'_>) {
    let (db, unit) = (cx.db, cx.owner.unit(cx.db));
    if !may_get_any_name(db, unit) || !cx.declarations.known.has_jdk() {
        return;
    }
    let is_unknown = |&(id, used): &(UseId, &Use)| {
        used.route == Route::Scope
            && cx.bindings[id] == Resolution::Unknown
            && ![lookup::CASE, lookup::PACKAGE].contains(&used.lookup)
            && !used.access.writes()
    };
    let unknown = Vec::from_iter(cx.hir.uses().filter(is_unknown).take(MOST_COMPARED));
    for (id, used) in unknown {
        if !has_other_excuse(cx, used)
            && let Some(meant) = meant_by(cx, id, used)
        {
            let message = format!("cannot find `{}` in this scope", used.name);
            cx.report(cx.error(Code::UNDECLARED, id, message).with_suggested_name(meant));
        }
    }
}

/// Whether the file imports all of a package or a class that is not known whole, or a generator may fill its package.
#[salsa::tracked(returns(copy))]
fn may_get_any_name(db: &dyn Db, unit: Unit) -> bool {
    let file = outline(db, unit);
    let is_missing = |name: UseId| match bindings(db, file)[name].symbol() {
        Some(package) => {
            package.kind(db) == kind::PACKAGE
                && (!has_classes(db, package) || may_lack_classes(db, unit))
        }
        None => bindings(db, file)[name] == Resolution::Unknown,
    };
    imports(hir(db, file)).any(|it| it.single.is_none() && is_missing(it.container))
        || awaits_anything(db, unit)
}

/// Whether something else than that may be why the name is unknown.
fn has_other_excuse(cx: &Context<'_>, used: &Use) -> bool {
    let unit = cx.owner.unit(cx.db);
    let own = cx.hir.decls().filter(|(_, it)| it.members.is_some()).filter_map(|(_, it)| it.item);
    let mut classes = cx.classes.iter().copied().chain(own);
    classes.any(|it| may_hide_members(cx.db, it)) || is_accounted_for(cx.db, unit, used.name)
}

fn meant_by(cx: &Context<'_>, id: UseId, used: &Use) -> Option<Name> {
    let (db, text) = (cx.db, used.name.as_str());
    let scope = Scope::at(db, Local { owner: cx.owner, id: HirId::Use(id) });
    let is_in_scope = |&name: &Name| {
        !resolve(db, NameRef { name, lookup: used.lookup }, scope).candidates().is_empty()
    };
    let unit = cx.owner.unit(db);
    let further = names_in_outline(db, unit).iter().chain(compiled_classes(db, "java.lang", unit));
    let near = names_in(cx.hir).chain(further.copied()).filter(|it| is_slip(text, it.as_str()));
    stems(text).map(Name::new).chain(near).find(is_in_scope)
}

fn names_in(hir: &Hir) -> impl Iterator<Item = Name> {
    hir.decls().map(|(_, it)| it.name).chain(hir.uses().map(|(_, it)| it.name))
}

#[salsa::tracked(returns(deref))]
fn names_in_outline(db: &dyn Db, unit: Unit) -> Vec<Name> {
    let mut names = Vec::from_iter(names_in(hir(db, outline(db, unit))));
    names.sort_unstable_by_key(|it| it.as_str());
    names.dedup();
    names
}

/// Whether an import names `name`, or the build is known to put a class of that name into the file's package.
#[salsa::tracked(returns(copy))]
fn is_accounted_for(db: &dyn Db, unit: Unit, name: Name) -> bool {
    let file = hir(db, outline(db, unit));
    imports(file).any(|it| it.single.is_some_and(|it| file[it].name == name))
        || is_awaited(db, name, unit)
}
