//! WIG's own kinds of symbol, lookup and node, which its lowering and its rules share.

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

/// The tags of extension nodes. docs/languages/wig.md lists each one's children and uses.
pub(crate) mod tag {
    pub(crate) const HTML: &str = "html";
    pub(crate) const SHOW: &str = "show";
    pub(crate) const EXIT: &str = "exit";
    pub(crate) const PLUG: &str = "plug";
    pub(crate) const RECEIVE: &str = "receive";
    pub(crate) const TUPLE: &str = "tuple";
    pub(crate) const MERGE: &str = "merge";
    pub(crate) const KEEP: &str = "keep";
    pub(crate) const DISCARD: &str = "discard";
}
