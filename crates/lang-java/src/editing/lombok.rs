//! The names that Lombok makes others from. A rename writes one name everywhere, so it cannot follow those.

use scopewell_frontend::{
    hir::{Category, HirId, Label, Local, Site, SymbolId, SymbolKind, hir},
    scopes::{Resolution, Scope, bindings},
    types::{Db, infer},
};

use super::{class_of, project_owners};
use crate::{
    lombok::{
        imports_of,
        marks::{has_mark, is_generated, is_marked, marker_of},
    },
    typing::declared::has_unlisted_members,
    vocabulary::{form, kind},
};

/// The places that depend on the name of `symbol` through Lombok.
pub(super) fn implicit_uses(db: &dyn Db, symbol: SymbolId) -> Vec<Label<Site>> {
    if imports_of(db, symbol.home(db).unit(db)).is_none() {
        return Vec::new();
    }
    let class = class_of(db, symbol);
    let own = |how: &str| vec![Label::new(symbol.into(), how)];
    if is_marked(db, symbol, form::GENERATED) {
        return own("Lombok generates it from this");
    }
    if is_marked(db, symbol, form::COMPLETED) {
        return own("Lombok completes the class of this name");
    }
    let mut found = annotations_quoting(db, symbol);
    if symbol.kind(db) == kind::TYPE_PARAMETER {
        if has_a_copy(db, symbol) {
            found.extend(own(
                "Lombok matches the type parameters of a builder or a factory by name",
            ));
        }
    } else if symbol.kind(db).category() == Category::Type {
        found.extend(builders_named_after(db, symbol));
    } else if symbol.kind(db).category().is_value() {
        let derived = members_made_from(db, symbol);
        if !derived.is_empty() {
            found.extend(own("Lombok generates members that are named after this"));
            found.extend(uses_of(db, symbol, &derived));
        }
    }
    if let Some(class) = class.filter(|_| symbol.kind(db) == SymbolKind::FIELD) {
        if is_marked(db, class, form::COMPLETED) {
            found.extend(own("the code that Lombok adds to this class may use the field"));
        }
        if class.item().is_some_and(|it| has_unlisted_members(db, it)) {
            found.extend(own("generated code may be named after this field"));
        }
    }
    found
}

/// The generated members whose place is the name of `variable`.
fn members_made_from(db: &dyn Db, variable: SymbolId) -> Vec<SymbolId> {
    let home = variable.home(db);
    let owner = if variable.kind(db) == SymbolKind::PARAMETER { home.home(db) } else { Some(home) };
    let Some(owner) = owner else { return Vec::new() };
    let (hir, place) = (hir(db, owner), Site::from(variable).span(db));
    let generated =
        hir.decls().filter(|it| is_generated(hir, it.0)).map(|it| hir.symbol(owner, it.0));
    generated.filter(|&it| Site::from(it).span(db) == place).collect()
}

/// Whether a type `parameter` is one of a begun builder, or has a namesake in what Lombok adds to its class.
fn has_a_copy(db: &dyn Db, parameter: SymbolId) -> bool {
    let Some(Local { owner, id }) = parameter.locate(db) else { return false };
    let hir = hir(db, owner);
    let Some(generic) =
        hir.decls().map(|it| it.0).find(|&it| hir.type_parameters(it).any(|it| it == id))
    else {
        return false;
    };
    let is_touched = |it| is_generated(hir, it) || has_mark(hir, it, form::COMPLETED);
    let members = hir[generic].members.unwrap_or(hir[hir[generic].place].block);
    let mut inside =
        hir.decls().filter(|&(id, it)| hir[it.place].block == members && is_touched(id));
    is_touched(generic)
        || inside
            .any(|(member, _)| hir.type_parameters(member).any(|it| hir[it].name == hir[id].name))
}

/// A builder that nobody names may as well get a new name with its class.
fn builders_named_after(db: &dyn Db, class: SymbolId) -> Vec<Label<Site>> {
    let members = Scope::owned_by(db, class).map_or(&[][..], |it| it.symbols(db)).iter().copied();
    let is_namesake = |it: &SymbolId| {
        it.kind(db) == kind::CLASS && it.name(db).as_str().contains(class.name(db).as_str())
    };
    let (begun, mut others): (Vec<_>, Vec<_>) =
        members.filter(is_namesake).partition(|&it| is_marked(db, it, form::COMPLETED));
    others.retain(|&it| is_marked(db, it, form::GENERATED));
    let how = "Lombok completes this class because of its name";
    let begun = begun.into_iter().map(|it| Label::new(it.into(), how));
    begun.chain(uses_of(db, class, &others)).collect()
}

fn uses_of(db: &dyn Db, source: SymbolId, generated: &[SymbolId]) -> Vec<Label<Site>> {
    let (names, mut found) = (Vec::from_iter(generated.iter().map(|it| it.name(db))), Vec::new());
    for owner in project_owners(db, source).filter(|_| !names.is_empty()) {
        for (id, _) in hir(db, owner).uses().filter(|(_, it)| names.contains(&it.name)) {
            let meaning = infer(db, owner).meaning(id).unwrap_or(&bindings(db, owner)[id]);
            let how = match meaning {
                Resolution::Unknown => "this may mean a generated member",
                _ if meaning.candidates().iter().any(|it| generated.contains(it)) => {
                    "this means a generated member"
                }
                _ => continue,
            };
            found.push(Label::new(Site::new(owner, HirId::Use(id)), how));
        }
    }
    found
}

/// Annotations such as `@ToString(of = "name")` and `@Synchronized("lock")` name a member by a string.
fn annotations_quoting(db: &dyn Db, member: SymbolId) -> Vec<Label<Site>> {
    let is_member = [SymbolKind::FIELD, kind::METHOD].contains(&member.kind(db));
    let Some(Local { owner, .. }) = member.locate(db).filter(|_| is_member) else {
        return Vec::new();
    };
    let (hir, unit, quoted) = (hir(db, owner), owner.unit(db), format!("\"{}\"", member.name(db)));
    let all = hir.decls().flat_map(|it| hir.annotations(it.0));
    let sites = all
        .filter(|&it| marker_of(db, unit, hir, it).is_some())
        .map(|it| Site::new(owner, it.into()));
    let quotes_it = |at: &Site| {
        at.span(db).is_some_and(|it| it.file().text(db)[it.text_range()].contains(&quoted))
    };
    sites.filter(quotes_it).map(|it| Label::new(it, "this gives Lombok the name")).collect()
}
