//! Documentation comments and deprecation. Comments are no part of the HIR, so they are read from the text.

use scopewell_hir::{
    Category, Fact, HirId, Local, Span, SymbolId, hir, outline, parse, preprocessor_of_source,
    source_map, unit_of,
};

use super::unit_describing;
use crate::Db;

/// What is said of a symbol that should no longer be used.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Deprecation {
    /// Why, or what to use instead.
    pub message: Option<String>,
    /// The version in which it became deprecated.
    pub since: Option<String>,
    /// Whether it is going to be removed.
    pub is_for_removal: bool,
}

/// Where all of the declaration of `symbol` is written. The caller comes to depend on every edit that
/// moves it.
pub fn declaration_span(db: &dyn Db, symbol: SymbolId) -> Option<Span> {
    if let Some(unit) = unit_describing(db, symbol) {
        let owner = outline(db, unit);
        return Some(Local { owner, id: source_map(db, owner).heading_range()? }.origin(db)?.span);
    }
    let Local { owner, id } = symbol.locate(db)?;
    if symbol.kind(db).category() == Category::Macro {
        return directive_around(db, Local { owner, id: HirId::Decl(id) }.span(db)?);
    }
    let (whole, unit) =
        (Local { owner, id: source_map(db, owner).declaration_range(id)? }, owner.unit(db));
    match preprocessor_of_source(db, unit) {
        Some(preprocessor) => preprocessor.extent(db, whole),
        None => Some(whole.origin(db)?.span),
    }
}

/// No directive is a part of what is lowered, so only its file's own tree has it.
fn directive_around(db: &dyn Db, name: Span) -> Option<Span> {
    let tree = parse(db, unit_of(db, name.file())?).tree();
    Some(Span::new(name.file(), tree.nodes_around(name.text_range()).last()?.0))
}

symbol_query! {
    /// The text of the comment that documents `symbol`.
    pub fn documentation_of(db, symbol) -> Option<String> {
        let lowering = db.lowering(symbol.home(db).unit(db).language(db));
        lowering.documentation(db, declaration_span(db, symbol)?).filter(|it| !it.is_empty())
    }
}

symbol_query! {
    /// What the declaration of `symbol` says of its being deprecated, if it is.
    pub fn deprecation_of(db, symbol) -> Option<Deprecation> {
        let Local { owner, id } = symbol.locate(db)?;
        let said = db.type_rules(owner.unit(db).language(db)).deprecation(db, symbol);
        let is_recorded = hir(db, owner).facts(id.into()).any(|it| *it == Fact::Deprecated);
        said.or_else(|| is_recorded.then(Deprecation::default))
    }
}

symbol_query! {
    /// Whether `symbol` has a [deprecation](deprecation_of). A new wording of that changes nothing here.
    pub fn is_deprecated(db, symbol) -> bool {
        deprecation_of(db, symbol).is_some()
    }
}
