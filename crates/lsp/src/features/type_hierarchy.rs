//! Which types a type extends, and which extend it.

use gen_lsp_types::{
    SymbolTag, TextDocumentPositionParams, TypeHierarchyItem, TypeHierarchySubtypesParams,
    TypeHierarchySupertypesParams,
};
use scopewell::{Category, Symbol, Type};

use super::{
    kinds,
    places::{Place, symbol_of_item},
};
use crate::view::View;

type Items = Option<Vec<TypeHierarchyItem>>;

/// At a member or a variable, it is the hierarchy of the type that has the member, or of the variable's.
pub(super) fn prepare(view: &View<'_>, at: &TextDocumentPositionParams) -> Items {
    let mention = view.mention(at)?;
    let holders = mention.symbols.iter().filter(|it| it.kind().category() == Category::Function);
    let mut types = Vec::from_iter(holders.filter_map(|it| it.scope().owner()).take(1));
    types.retain(|it| it.kind().category() == Category::Type);
    Some(items(view, if types.is_empty() { mention.types() } else { types }))
        .filter(|it| !it.is_empty())
}

pub(super) fn supertypes(view: &View<'_>, request: &TypeHierarchySupertypesParams) -> Items {
    let declaration = |ty: &Type| match ty {
        Type::Named(named) => view.db.symbol(named.symbol),
        _ => None,
    };
    let supertypes = symbol_of(view, &request.item)?.supertypes();
    Some(items(view, supertypes.into_iter().filter_map(declaration).collect()))
}

pub(super) fn subtypes(view: &View<'_>, request: &TypeHierarchySubtypesParams) -> Items {
    Some(items(view, symbol_of(view, &request.item)?.subtypes()))
}

fn symbol_of<'db>(view: &View<'db>, item: &TypeHierarchyItem) -> Option<Symbol<'db>> {
    symbol_of_item(view, item.data.as_ref(), item.selection_range)
}

fn items(view: &View<'_>, types: Vec<Symbol<'_>>) -> Vec<TypeHierarchyItem> {
    let item = |symbol: Symbol<'_>| {
        let Place { uri, name, extent, data } = Place::of(view, symbol.definition()).ok()??;
        Some(TypeHierarchyItem {
            name: symbol.name().to_owned(),
            kind: kinds::of(symbol).symbol(view.context.client.outline_kinds),
            tags: symbol.is_deprecated().then(|| vec![SymbolTag::Deprecated]),
            detail: symbol.qualified_name().rsplit_once('.').map(|(around, _)| around.to_owned()),
            uri,
            range: extent,
            selection_range: name,
            data,
        })
    };
    types.into_iter().filter_map(item).collect()
}
