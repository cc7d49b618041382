//! Lowers html constants, whose gaps and inputs are their members.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Builder, Ident, Literal, Modifiers, Node, NodeId, ScopeKind},
    syntax::{Ranged, TextRange, TextSize, ast::AstNode},
};

use crate::{
    generated::{Kind, ast},
    tag,
    vocabulary::kind,
};

pub(super) fn constant(b: &mut Builder<'_>, html: &ast::Html) {
    let decl = html.name().map(|name| b.declare(kind::HTML, name, None));
    let pieces =
        b.members(decl, ScopeKind::new("html"), html, |b| html.page().map(|page| pieces(b, &page)));
    let value = pieces.map(|pieces| b.node(Node::extension(tag::HTML, &pieces, &[]), html));
    if let Some(decl) = decl {
        b.modify(decl, Modifiers::CONST);
        b.declaration(decl, value, html);
    }
}

/// Declares the page's gaps and inputs, and returns its gaps with the text around each.
fn pieces(b: &mut Builder<'_>, page: &ast::Page) -> Vec<NodeId> {
    let (text, page_range) = (page.syntax().to_string(), page.range());
    let mut text_start = page_range.start();
    let mut text_up_to = |b: &mut Builder<'_>, next: TextRange| {
        let range = TextRange::new(std::mem::replace(&mut text_start, next.end()), next.start());
        b.literal(Literal::string(&text[range - page_range.start()]), range)
    };
    let (mut pieces, mut inputs) = (Vec::new(), FxHashSet::default());
    for node in page.syntax().descendants() {
        if let Some(gap) = ast::Gap::cast(node.clone()) {
            pieces.push(text_up_to(b, gap.range()));
            let decl = gap.name().map(|name| b.declare(kind::GAP, name, None));
            pieces.extend(decl.map(|decl| b.declaration(decl, None, &gap)));
        } else if let Some((name, range)) = ast::OpenTag::cast(node).as_ref().and_then(input_name)
            // Radio buttons repeat one name, which is then one input.
            && inputs.insert(name.clone())
        {
            b.declare(kind::INPUT, Ident::new(&name, range), None);
        }
    }
    pieces.push(text_up_to(b, TextRange::empty(page_range.end())));
    pieces
}

/// The `name` attribute of an `input` or a `select`, without its quotes.
fn input_name(tag: &ast::OpenTag) -> Option<(String, TextRange)> {
    tag.word().filter(|word| matches!(word.text(), "input" | "select"))?;
    let is_name = |it: &ast::Attribute| {
        it.key().and_then(|key| key.token()).is_some_and(|key| key.text() == "name")
    };
    let value =
        tag.attributes().filter(is_name).find_map(|attribute| attribute.value()?.token())?;
    let quote = TextSize::from(u32::from(value.kind() == Kind::QuotedValue));
    let range = TextRange::new(value.range().start() + quote, value.range().end() - quote);
    Some((value.text().trim_matches('"').to_owned(), range))
}
