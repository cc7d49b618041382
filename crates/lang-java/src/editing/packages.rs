//! Packages, which no single declaration introduces.

use std::path::PathBuf;

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    Citation,
    hir::{HirId, Item, Label, Route, Site, Span, SymbolId, Unit, UseId, hir, parse, units_of},
    scopes::bindings,
    syntax::{Ranged, ast::AstNode},
    types::Db,
};

use super::{
    classes_in, project_owners,
    special_names::{IS_NATIVE, native_methods},
};
use crate::{
    generated::ast,
    project::{Target, compiled_class_under, library_class, package_named, package_of},
    vocabulary::kind,
};

/// Each part of the `package` declaration of `unit` that is `name`, or else all. It means the package that ends there.
pub(super) fn in_declaration(db: &dyn Db, unit: Unit, name: Option<&str>) -> Vec<Citation> {
    let parts: Vec<_> = package_of(db, unit).split('.').collect();
    let is_wanted = |part: &str| !part.is_empty() && name.is_none_or(|it| it == part);
    if !parts.iter().any(|it| is_wanted(it)) {
        return Vec::new();
    }
    let file = ast::File::cast(parse(db, unit).tree().root());
    let written = file.and_then(|it| it.package_decl()?.qualified_name());
    let tokens = written.iter().flat_map(ast::QualifiedName::names).take(parts.len()).enumerate();
    let named =
        tokens.filter(|&(index, _)| is_wanted(parts[index])).filter_map(|(index, token)| {
            Citation::of(
                token.range(),
                package_named(db, unit.language(db), &parts[..=index].join(".")),
            )
        });
    named.collect()
}

/// The project's files in `package`, and in those under it.
pub(crate) fn units_under(db: &dyn Db, package: SymbolId) -> Vec<Unit> {
    let (name, language) = (package.qualified_name(db), package.home(db).unit(db).language(db));
    let is_under =
        |own: &str| own.strip_prefix(&name).is_some_and(|it| it.is_empty() || it.starts_with('.'));
    units_of(db, language).into_iter().filter(|&it| is_under(package_of(db, it))).collect()
}

/// Its folder under each root of sources. A class finds resources by its package, so the folder of
/// those that Maven and Gradle keep beside a root counts too.
pub(super) fn folders(db: &dyn Db, package: SymbolId) -> Option<Vec<PathBuf>> {
    let units = Some(units_under(db, package)).filter(|it| !it.is_empty())?;
    let (own, mut folders) = (package.qualified_name(db).replace('.', "/"), Vec::new());
    for unit in units {
        let parts = package_of(db, unit).split('.');
        let folder = unit
            .file(db)
            .path(db)
            .parent()
            .filter(|it| it.ends_with(PathBuf::from_iter(parts.clone())));
        let Some(root) = folder.and_then(|it| it.ancestors().nth(parts.count())) else { continue };
        folders.push(root.join(&own));
        folders.extend(root.ends_with("java").then(|| root.with_file_name("resources").join(&own)));
    }
    folders.sort();
    folders.dedup();
    Some(folders)
}

/// The places where it matters whether the last part of the name of `package` is `name`.
pub(super) fn ties(db: &dyn Db, package: SymbolId, name: &str) -> Vec<Label<Span>> {
    let (units, own) = (units_under(db, package), package.name(db).as_str());
    let Some(&first) = units.first() else { return Vec::new() };
    let declared =
        in_declaration(db, first, Some(own)).into_iter().find(|it| it.symbols == [package]);
    let at_declaration =
        |how: String| Some(Label::new(Span::new(first.file(db), declared.as_ref()?.range), how));
    if name != own {
        return Vec::from_iter(holder_of_name(db, package, name, first).and_then(at_declaration));
    } else if let Some(class) = compiled_class_under(db, package) {
        return Vec::from_iter(at_declaration(format!(
            "a library has `{class}` in this package too"
        )));
    }
    let classes = units.iter().flat_map(|&it| classes_in(db, it));
    let natives =
        classes.flat_map(|it| native_methods(db, it)).map(|it| (Site::from(it), IS_NATIVE));
    let missing = project_owners(db, package).flat_map(|it| paths_to_the_unknown(db, it, package));
    let missing =
        missing.map(|at| (at, "this leads to something that is not in the project's source"));
    natives.chain(missing).filter_map(|(at, how)| Some(Label::new(at.span(db)?, how))).collect()
}

/// What already has the qualified name that `package` would get.
fn holder_of_name(db: &dyn Db, package: SymbolId, name: &str, from: Unit) -> Option<String> {
    let whole = package.qualified_name(db);
    let parent = whole.rsplit_once('.').map_or("", |it| it.0);
    let renamed = [parent, name].join(if parent.is_empty() { "" } else { "." });
    let other = package_named(db, from.language(db), &renamed)?;
    if !units_under(db, other).is_empty() || compiled_class_under(db, other).is_some() {
        return Some(format!("there is a package `{renamed}` already"));
    }
    library_class(db, Target::Class(parent, name).key().as_str(), from)
        .map(|_| format!("there is a class `{renamed}`"))
}

/// The names in `owner` that follow `package` or one under it, and that mean no source of the project.
fn paths_to_the_unknown(db: &dyn Db, owner: Item, package: SymbolId) -> Vec<Site> {
    let (hir, mut found) = (hir(db, owner), Vec::new());
    if hir.uses().all(|(_, it)| it.name != package.name(db)) {
        return found;
    }
    let mut packages = FxHashSet::<UseId>::default();
    for (id, name) in hir.uses() {
        let is_under = matches!(name.route, Route::Qualified(it) if packages.contains(&it));
        match bindings(db, owner)[id].symbol() {
            Some(symbol) if symbol == package => _ = packages.insert(id),
            _ if !is_under => {}
            Some(symbol) if symbol.kind(db) != kind::PACKAGE => {}
            Some(symbol) if !units_under(db, symbol).is_empty() => _ = packages.insert(id),
            _ => found.push(Site::new(owner, HirId::Use(id))),
        }
    }
    found
}
