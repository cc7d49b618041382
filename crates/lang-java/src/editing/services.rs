//! The method by which a module makes a service that it provides (JLS 7.7.4).

use scopewell_frontend::{
    hir::{Label, Modifiers, Span, SymbolId, Unit, parse, units_of},
    syntax::ast::AstNode,
    types::Db,
};

use super::{class_of, modifiers_of, parameters};
use crate::{
    generated::{Kind, ast},
    lexer::identifier,
    vocabulary::kind,
};

/// The places in `provides` directives for which it matters whether `symbol` is called `name`.
pub(super) fn ties(db: &dyn Db, symbol: SymbolId, name: &str) -> Vec<Label<Span>> {
    let is_provider = name == "provider"
        && symbol.kind(db) == kind::METHOD
        && modifiers_of(db, symbol).contains(Modifiers::PUBLIC | Modifiers::STATIC)
        && parameters(db, symbol).is_some_and(<[_]>::is_empty);
    let Some(class) = class_of(db, symbol).filter(|_| is_provider) else { return Vec::new() };
    let class = format!(".{}", class.qualified_name(db));
    let units = units_of(db, symbol.home(db).unit(db).language(db)).into_iter();
    let modules = units.filter(|it| it.file(db).path(db).ends_with("module-info.java"));
    // An import may supply the start of the name.
    let own = modules.flat_map(|it| providers(db, it)).filter(|(name, _)| class.ends_with(name));
    let how = "this service is made by its class's method `provider`, if there is one";
    own.map(|(_, at)| Label::new(at, how)).collect()
}

/// The classes that stand after `with` in a module's declaration, with a dot before each part.
fn providers(db: &dyn Db, unit: Unit) -> Vec<(String, Span)> {
    let module = ast::File::cast(parse(db, unit).tree().root()).and_then(|it| it.module_decl());
    let directives = module.into_iter().flat_map(|it| it.module_directives());
    let provides =
        directives.filter(|it| it.keyword().is_some_and(|it| it.kind() == Kind::ProvidesKw));
    let classes =
        provides.filter_map(|it| it.directive_targets()).flat_map(|it| it.qualified_names());
    let named = classes.filter(|it| it.names().next().is_some()).map(|class| {
        let name = class.names().map(|it| format!(".{}", identifier(it.text()))).collect();
        (name, Span::new(unit.file(db), class.syntax().text_range()))
    });
    named.collect()
}
