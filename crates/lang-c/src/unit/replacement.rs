//! What one use of a macro is replaced with.

use scopewell_frontend::{
    hir::{Db, HirId, Item, Local, NodeId, UseId, body_tree, hir, source_map},
    syntax::{Green, SyntaxNode, TextRange},
};

use super::{
    body::expansion,
    origins::Placed,
    text::{Expansion, Piece},
};
use crate::generated::Kind;

/// The tree that `owner` is lowered from.
pub(crate) fn parsed_tree(db: &dyn Db, owner: Item) -> Option<&Green> {
    expansion(db, owner).map(|it| it.parse.tree()).or_else(|| body_tree(db, owner))
}

/// The text that the macro at `name` has given, and the node that is just that text. A name in a
/// directive has given none.
pub(crate) fn replacement_of(db: &dyn Db, name: Local<UseId>) -> Option<(String, Option<NodeId>)> {
    let blank = source_map(db, name.owner).range(HirId::Use(name.id))?;
    let placed = Placed::of(db, name.owner)?;
    let Expansion { pieces, calls, macro_uses, parse, .. } = placed.expansion;
    let index = pieces.binary_search_by_key(&blank.start(), |it| it.range.start()).ok()?;
    let first = pieces[index].at;
    let last = calls.iter().rfind(|it| it.0 == first).map_or(first, |it| it.1);
    let is_token = |piece: &&Piece| {
        macro_uses.binary_search_by_key(&piece.range.start(), |(it, _)| it.start()).is_err()
    };
    let is_own = |piece: &&Piece| (first..=last).contains(&piece.at);
    // Where it is an argument of another macro, that one's tokens may come first.
    let outer = calls.iter().find(|it| (it.0..=it.1).contains(&first)).map_or(last, |it| it.1);
    let later = pieces[index..].iter().take_while(|it| it.at <= outer).filter(is_token);
    let own = later.skip_while(|it| !is_own(it)).take_while(is_own);
    let range = own.map(|it| it.range).reduce(TextRange::cover).unwrap_or(blank);
    let covering = parse.tree().root::<Kind>().covering_element(range);
    let around = covering.ancestors().next()?;
    let text = around.text().slice(range - around.text_range().start()).to_string();
    // The tree has this string for the name of the file, so that it stays equal when the code moves.
    let text =
        Vec::from_iter(text.lines().map(str::trim)).join(" ").replace("\"__FILE__\"", "__FILE__");
    let node = Some(around)
        .filter(|it| it.text_range() == range)
        .and_then(|it| node_of(db, name.owner, it));
    Some((text.trim().to_owned(), node))
}

/// Brackets make no node of their own.
fn node_of(db: &dyn Db, owner: Item, syntax: SyntaxNode<Kind>) -> Option<NodeId> {
    let inside = |it: &SyntaxNode<Kind>| it.first_child().filter(|_| it.kind() == Kind::ParenExpr);
    let brackets = syntax.ancestors().skip(1).take_while(|it| it.kind() == Kind::ParenExpr);
    std::iter::successors(brackets.last().or(Some(syntax)), inside).find_map(|syntax| {
        let is_it = |&id: &NodeId| {
            source_map(db, owner).range(HirId::Node(id)) == Some(syntax.text_range())
        };
        hir(db, owner).nodes().map(|(id, _)| id).rfind(is_it)
    })
}
