//! Lists each library's public items, so that no change to them goes unnoticed.
//!
//! It reads the source and compiles nothing. The lint `unreachable_pub` sees to it that whatever is
//! marked `pub` can be reached, and the `pub use` lines of the listing say by which path. What
//! is `#[doc(hidden)]` is left out.

use std::{fs, path::Path};

use proc_macro2::{Group, TokenStream, TokenTree};
use syn::{
    Attribute, Fields, ImplItem, Item, Meta, TraitItem, Visibility, parse_quote,
    punctuated::Punctuated, token::Comma,
};
use walkdir::WalkDir;

use crate::workspace_root;

/// These are published only because others need them.
const INTERNAL: [&str; 3] = ["class-files", "java-builds", "lsp"];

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

/// A type's or a trait's name, and whether users are meant to see it.
fn name_and_openness(item: &Item) -> Option<(&syn::Ident, bool)> {
    let (name, visibility, attributes) = match item {
        Item::Struct(it) => (&it.ident, &it.vis, &it.attrs),
        Item::Enum(it) => (&it.ident, &it.vis, &it.attrs),
        Item::Trait(it) => (&it.ident, &it.vis, &it.attrs),
        _ => return None,
    };
    Some((name, is_public(visibility) && !attributes.iter().any(is_hidden)))
}

fn private_name(item: &Item) -> Option<syn::Ident> {
    name_and_openness(item).filter(|(_, is_open)| !is_open).map(|(name, _)| name.clone())
}

fn declares_public(item: &Item, name: &syn::Ident) -> bool {
    let is_handle =
        matches!(item, Item::Macro(it) if it.mac.tokens.to_string().contains(&format!("{name} (")));
    is_handle || name_and_openness(item).is_some_and(|(own, is_open)| own == name && is_open)
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// The macros that declare public items. Their uses are listed as they are written.
const DECLARING_MACROS: [&str; 6] =
    ["body_query", "handle", "bitflags", "has_scope", "subjects", "index_by_id"];

/// Whether a macro's own tokens have a `fn` or a `struct` with no plain `pub` before it.
fn declares_private_item(tokens: &TokenStream) -> bool {
    let words: Vec<_> = tokens.clone().into_iter().map(|it| it.to_string()).collect();
    let keyword = words.iter().position(|it| it == "fn" || it == "struct");
    keyword.is_some_and(|at| words[..at].last().is_none_or(|it| it != "pub"))
}

/// Keeps the attributes that a user can depend on, and says whether their item is promised at all.
fn tidy(attributes: &mut Vec<Attribute>) -> bool {
    let is_promised = !attributes.iter().any(is_hidden);
    attributes.retain(|it| {
        let first = &it.path().segments[0].ident;
        first == "derive" || first == "non_exhaustive" || first == "returns" || first == "salsa"
    });
    attributes.iter_mut().for_each(keep_what_is_returned);
    is_promised
}

fn is_hidden(attribute: &Attribute) -> bool {
    attribute.meta == parse_quote!(doc(hidden))
}

/// Of salsa's options, only `returns` changes a signature. Without it a query gives a reference.
fn keep_what_is_returned(attribute: &mut Attribute) {
    if attribute.path().segments[0].ident == "salsa"
        && let Ok(mut options) =
            attribute.parse_args_with(Punctuated::<Meta, Comma>::parse_terminated)
    {
        options = options.into_iter().filter(|it| it.path().is_ident("returns")).collect();
        let path = attribute.path();
        *attribute = parse_quote!(#[#path(#options)]);
    }
}

fn without_docs(tokens: TokenStream) -> TokenStream {
    let mut kept = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Group(it) if it.stream().to_string().starts_with("doc ") => _ = kept.pop(),
            TokenTree::Group(it) => {
                kept.push(Group::new(it.delimiter(), without_docs(it.stream())).into())
            }
            other => kept.push(other),
        }
    }
    kept.into_iter().collect()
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
            it.items.retain_mut(trait_member);
            is_public(&it.vis) && tidy(&mut it.attrs)
        }
        Item::Impl(it) => public_members(it, private),
        Item::Macro(it) => {
            it.mac.tokens = without_docs(it.mac.tokens.clone());
            let name = it.mac.path.segments.last().map(|it| &it.ident);
            name.is_some_and(|name| DECLARING_MACROS.iter().any(|it| name == it))
                && !declares_private_item(&it.mac.tokens)
                && tidy(&mut it.attrs)
        }
        _ => false,
    };
    is_shown.then_some(item)
}

fn keep_fields(fields: &mut Fields, is_shown: fn(&syn::Field) -> bool) {
    fields.iter_mut().for_each(|it| _ = tidy(&mut it.attrs));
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

fn trait_member(member: &mut TraitItem) -> bool {
    match member {
        TraitItem::Fn(it) => {
            it.default.iter_mut().for_each(|block| block.stmts.clear());
            tidy(&mut it.attrs)
        }
        TraitItem::Const(it) => tidy(&mut it.attrs),
        TraitItem::Type(it) => tidy(&mut it.attrs),
        _ => true,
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
    let is_private =
        |path: &syn::Path| path.segments.last().is_some_and(|it| private.contains(&it.ident));
    match (&block.trait_, &*block.self_ty) {
        (Some((_, implemented, _)), syn::Type::Path(ty)) => {
            !is_private(implemented) && !is_private(&ty.path)
        }
        (None, syn::Type::Path(ty)) if is_private(&ty.path) => false,
        _ => !block.items.is_empty(),
    }
}

#[test]
fn the_public_api_is_as_listed() {
    for folder in
        fs::read_dir(workspace_root().join("crates")).unwrap().map(|it| it.unwrap().path())
    {
        let is_internal = INTERNAL.iter().any(|it| folder.ends_with(it));
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap();
        if !is_internal && !manifest.contains("publish = false") {
            let listed = workspace_root()
                .join("docs/api")
                .join(folder.file_name().unwrap())
                .with_extension("txt");
            expect_test::expect_file![listed].assert_eq(&listing(&folder.join("src")));
        }
    }
}
