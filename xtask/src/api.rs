//! Lists each library's public items, so that no change to them goes unnoticed.
//!
//! It reads the source and compiles nothing. The lint `unreachable_pub` sees to it that whatever is
//! marked `pub` can be reached, and the `pub use` lines of the listing say by which path.

use std::{fs, path::Path};

use syn::{Attribute, Fields, ImplItem, Item, TraitItem, Visibility, parse_quote};
use walkdir::WalkDir;

use crate::workspace_root;

fn listing(sources: &Path) -> String {
    let files = WalkDir::new(sources).into_iter().map(|it| it.unwrap().into_path());
    let texts = files
        .filter(|it| it.extension().is_some_and(|it| it == "rs"))
        .map(|it| fs::read_to_string(it).unwrap());
    let items: Vec<_> = texts.flat_map(|it| syn::parse_file(&it).unwrap().items).collect();
    let private: Vec<_> = items
        .iter()
        .filter_map(private_name)
        .filter(|it| !items.iter().any(|other| declares_public(other, it)))
        .collect();
    let shown = items.into_iter().filter_map(|it| public_part(it, &private));
    let mut lines: Vec<_> = shown.map(|it| prettyplease::unparse(&parse_quote!(#it))).collect();
    lines.sort();
    lines.concat()
}

fn name_and_visibility(item: &Item) -> Option<(&syn::Ident, &Visibility)> {
    match item {
        Item::Struct(it) => Some((&it.ident, &it.vis)),
        Item::Enum(it) => Some((&it.ident, &it.vis)),
        Item::Trait(it) => Some((&it.ident, &it.vis)),
        _ => None,
    }
}

fn private_name(item: &Item) -> Option<syn::Ident> {
    name_and_visibility(item).filter(|(_, it)| !is_public(it)).map(|(name, _)| name.clone())
}

fn declares_public(item: &Item, name: &syn::Ident) -> bool {
    let is_handle =
        matches!(item, Item::Macro(it) if it.mac.tokens.to_string().contains(&format!("{name} (")));
    is_handle || name_and_visibility(item).is_some_and(|(own, it)| own == name && is_public(it))
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// Keeps the attributes that a user can depend on.
fn tidy(attributes: &mut Vec<Attribute>) -> bool {
    attributes
        .retain(|it| ["derive", "non_exhaustive"].iter().any(|name| it.path().is_ident(name)));
    true
}

fn public_part(mut item: Item, private: &[syn::Ident]) -> Option<Item> {
    let is_shown = match &mut item {
        Item::Use(it) => is_public(&it.vis) && tidy(&mut it.attrs),
        Item::Mod(it) => is_public(&it.vis) && tidy(&mut it.attrs),
        Item::Const(it) => is_public(&it.vis) && tidy(&mut it.attrs),
        Item::Type(it) => is_public(&it.vis) && tidy(&mut it.attrs),
        Item::Fn(it) => {
            it.block.stmts.clear();
            is_public(&it.vis) && tidy(&mut it.attrs)
        }
        Item::Struct(it) => {
            keep_fields(&mut it.fields, |field| is_public(&field.vis));
            is_public(&it.vis) && tidy(&mut it.attrs)
        }
        Item::Enum(it) => {
            for variant in &mut it.variants {
                tidy(&mut variant.attrs);
                keep_fields(&mut variant.fields, |_| true);
            }
            is_public(&it.vis) && tidy(&mut it.attrs)
        }
        Item::Trait(it) => {
            it.items.iter_mut().for_each(trait_member);
            is_public(&it.vis) && tidy(&mut it.attrs)
        }
        Item::Impl(it) => public_members(it, private),
        _ => false,
    };
    is_shown.then_some(item)
}

fn keep_fields(fields: &mut Fields, is_shown: fn(&syn::Field) -> bool) {
    fields.iter_mut().for_each(|it| it.attrs.clear());
    match fields {
        Fields::Named(all) => {
            all.named = all.named.iter().filter(|it| is_shown(it)).cloned().collect()
        }
        Fields::Unnamed(all) => {
            all.unnamed = all.unnamed.iter().filter(|it| is_shown(it)).cloned().collect()
        }
        Fields::Unit => {}
    }
}

fn trait_member(member: &mut TraitItem) {
    match member {
        TraitItem::Fn(it) => {
            it.attrs.clear();
            it.default.iter_mut().for_each(|block| block.stmts.clear());
        }
        TraitItem::Const(it) => it.attrs.clear(),
        TraitItem::Type(it) => it.attrs.clear(),
        _ => {}
    }
}

/// An implementation of a trait counts by its head alone.
fn public_members(block: &mut syn::ItemImpl, private: &[syn::Ident]) -> bool {
    block.attrs.clear();
    block.items.retain_mut(|member| match member {
        ImplItem::Fn(it) => {
            it.block.stmts.clear();
            is_public(&it.vis) && tidy(&mut it.attrs)
        }
        ImplItem::Const(it) => is_public(&it.vis) && tidy(&mut it.attrs),
        _ => false,
    });
    let is_hidden =
        |path: &syn::Path| path.segments.last().is_some_and(|it| private.contains(&it.ident));
    match (&block.trait_, &*block.self_ty) {
        (Some((_, implemented, _)), syn::Type::Path(ty)) => {
            !is_hidden(implemented) && !is_hidden(&ty.path)
        }
        _ => !block.items.is_empty(),
    }
}

#[test]
fn the_public_api_is_as_listed() {
    for folder in
        fs::read_dir(workspace_root().join("crates")).unwrap().map(|it| it.unwrap().path())
    {
        if !fs::read_to_string(folder.join("Cargo.toml")).unwrap().contains("publish = false") {
            let listed = workspace_root()
                .join("api")
                .join(folder.file_name().unwrap())
                .with_extension("txt");
            expect_test::expect_file![listed].assert_eq(&listing(&folder.join("src")));
        }
    }
}
