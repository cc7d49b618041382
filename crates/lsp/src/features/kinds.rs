//! The protocol's three vocabularies for what a symbol is.

use gen_lsp_types::{CompletionItemKind as Item, SymbolKind as Kind};
use scopewell::{Category, Modifiers, Symbol};

pub(super) struct Kinds {
    pub(super) symbol: Kind,
    pub(super) completion: Item,
    pub(super) token: &'static str,
}

/// A language's word for a kind decides where the protocol has the same word, and else its category.
pub(super) fn of(symbol: Symbol<'_>) -> Kinds {
    let (symbol, completion, token) = match (symbol.kind().as_str(), symbol.kind().category()) {
        ("interface", _) => (Kind::Interface, Item::Interface, "interface"),
        ("enum", _) => (Kind::Enum, Item::Enum, "enum"),
        ("struct" | "union" | "record", _) => (Kind::Struct, Item::Struct, "struct"),
        ("class" | "local class", _) => (Kind::Class, Item::Class, "class"),
        ("type parameter", _) => (Kind::TypeParameter, Item::TypeParameter, "typeParameter"),
        ("enum constant" | "enumerator", _) => (Kind::EnumMember, Item::EnumMember, "enumMember"),
        ("method", _) => (Kind::Method, Item::Method, "method"),
        ("constructor", _) => (Kind::Constructor, Item::Constructor, "class"),
        ("macro", _) => (Kind::Constant, Item::Constant, "macro"),
        ("label", _) => (Kind::Key, Item::Reference, "label"),
        (_, Category::Parameter) => (Kind::Variable, Item::Variable, "parameter"),
        (_, Category::Field) => (Kind::Field, Item::Field, "property"),
        (_, Category::Function | Category::EntryPoint) => {
            (Kind::Function, Item::Function, "function")
        }
        (_, Category::Type) => (Kind::Class, Item::Class, "type"),
        (_, Category::Package) => (Kind::Package, Item::Module, "namespace"),
        (_, Category::Other) => (Kind::Object, Item::Value, "variable"),
        _ if symbol.modifiers().contains(Modifiers::CONST) => {
            (Kind::Constant, Item::Constant, "variable")
        }
        _ => (Kind::Variable, Item::Variable, "variable"),
    };
    Kinds { symbol, completion, token }
}
