//! The protocol's three vocabularies for what a symbol is.

use gen_lsp_types::{CompletionItemKind as Item, SymbolKind as Kind};
use scopewell::{Category, Modifiers, Symbol};

use crate::capabilities::KindSet;

pub(super) struct Kinds {
    symbol: Kind,
    completion: Item,
    pub(super) token: &'static str,
}

impl Kinds {
    /// The nearest kind among those that the editor knows.
    pub(super) fn symbol(&self, known: KindSet) -> Kind {
        let nearer = |kind: &Kind| match kind {
            Kind::Variable => None,
            Kind::Struct | Kind::TypeParameter | Kind::Interface | Kind::Enum => Some(Kind::Class),
            Kind::EnumMember => Some(Kind::Constant),
            Kind::Constructor => Some(Kind::Method),
            Kind::Method => Some(Kind::Function),
            _ => Some(Kind::Variable),
        };
        let mut choices = std::iter::successors(Some(self.symbol), nearer);
        // An editor that lists kinds must put up with any other, if none of those will do.
        choices.find(|&it| known.has(it.into())).unwrap_or(self.symbol)
    }

    /// The same for a completion, which can do without a kind.
    pub(super) fn completion(&self, known: KindSet) -> Option<Item> {
        let nearer = |item: &Item| match item {
            Item::Variable => None,
            Item::Struct | Item::TypeParameter | Item::Interface | Item::Enum => Some(Item::Class),
            Item::EnumMember | Item::Constant => Some(Item::Value),
            Item::Constructor => Some(Item::Method),
            Item::Method => Some(Item::Function),
            _ => Some(Item::Variable),
        };
        std::iter::successors(Some(self.completion), nearer).find(|&it| known.has(it.into()))
    }
}

/// A language's word for a kind decides where the protocol has the same word, and else its category.
pub(super) fn of(symbol: Symbol<'_>) -> Kinds {
    let symbol = symbol.aliased().unwrap_or(symbol);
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
