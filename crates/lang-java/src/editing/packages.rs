//! Packages, which no single declaration introduces.

use scopewell_frontend::{
    Citation,
    hir::{Unit, parse},
    syntax::{Ranged, ast::AstNode},
    types::Db,
};

use crate::{
    generated::ast,
    project::{package_named, package_of},
};

/// Each part of the `package` declaration of `unit` that is `name`. It means the package that ends there.
pub(super) fn in_declaration(db: &dyn Db, unit: Unit, name: &str) -> Vec<Citation> {
    let parts: Vec<_> = package_of(db, unit).split('.').collect();
    if !parts.contains(&name) {
        return Vec::new();
    }
    let file = ast::File::cast(parse(db, unit).tree().root());
    let written = file.and_then(|it| it.package_decl()?.qualified_name());
    let tokens = written.iter().flat_map(ast::QualifiedName::names).take(parts.len()).enumerate();
    let named = tokens.filter(|&(index, _)| parts[index] == name).filter_map(|(index, token)| {
        Citation::of(
            token.range(),
            package_named(db, unit.language(db), &parts[..=index].join(".")),
        )
    });
    named.collect()
}
