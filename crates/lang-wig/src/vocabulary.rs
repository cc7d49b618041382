//! WIG's own kinds of symbol and lookup, which its lowering and its rules share.

pub(crate) mod kind {
    use scopewell_frontend::hir::{Category, SymbolKind};

    pub(crate) const HTML: SymbolKind = SymbolKind::new(Category::Other, "html");
    pub(crate) const GAP: SymbolKind = SymbolKind::new(Category::Field, "gap");
    pub(crate) const INPUT: SymbolKind = SymbolKind::new(Category::Field, "input");
    pub(crate) const SCHEMA: SymbolKind = SymbolKind::new(Category::Type, "schema");
    pub(crate) const SESSION: SymbolKind = SymbolKind::new(Category::EntryPoint, "session");
}

pub(crate) mod lookup {
    use scopewell_frontend::hir::Lookup;

    pub(crate) const DOCUMENT: Lookup = Lookup::Other(0);
    pub(crate) const GAP: Lookup = Lookup::Other(1);
    pub(crate) const INPUT: Lookup = Lookup::Other(2);
}
