//! Labels, which belong to their whole function unless `__label__` keeps them to a block.

use scopewell_frontend::{
    hir::{Builder, Modifiers},
    syntax::{GreenElement, SyntaxKind, SyntaxNode, SyntaxToken, TextRange, ast::AstNode},
};

use crate::{
    generated::{Kind, ast},
    vocabulary::kind,
};

pub(super) fn declare_for_function(b: &mut Builder<'_>, function: &SyntaxNode<Kind>) {
    for name in labels_in(function).filter(|it| keeping_block(it).is_none()) {
        b.announce_label(kind::LABEL, name);
    }
}

pub(super) fn declare_local(b: &mut Builder<'_>, syntax: &ast::LocalLabels) {
    for name in syntax.names() {
        let decl = b.declare(kind::LABEL, name, None);
        b.modify(decl, Modifiers::FORWARD);
    }
    let Some(block) = syntax.syntax().parent() else { return };
    let is_declared_here =
        |name: &SyntaxToken<Kind>| syntax.names().any(|it| it.text() == name.text());
    for name in labels_in(&block)
        .filter(|it| is_declared_here(it) && keeping_block(it).as_ref() == Some(&block))
    {
        b.announce_label(kind::LABEL, name);
    }
}

/// The names of the labeled statements in `root`, but for those in other functions. This walks the
/// green tree, because it looks at every node of every function and few are labels.
fn labels_in(root: &SyntaxNode<Kind>) -> impl Iterator<Item = SyntaxToken<Kind>> {
    let (green, mut found) = (root.green(), Vec::new());
    let mut pending = vec![(root.text_range().start(), green)];
    while let Some((mut offset, node)) = pending.pop() {
        let is_label = node.kind().0 == Kind::Label.to_raw();
        for child in node.children() {
            match (child, Kind::from_raw(child.kind().0)) {
                (_, Kind::Function | Kind::BlockLiteral) => {}
                (_, Kind::NameExpr | Kind::Literal | Kind::MemberSuffix) => {}
                (GreenElement::Node(child), _) => pending.push((offset, child)),
                (_, Kind::Name) if is_label => found.push(TextRange::at(offset, child.text_len())),
                _ => {}
            }
            offset += child.text_len();
        }
    }
    found.sort_by_key(|range| range.start());
    found.into_iter().filter_map(|range| root.covering_element(range).into_token())
}

/// The innermost block around a label that declares it with `__label__`, which must come first.
fn keeping_block(name: &SyntaxToken<Kind>) -> Option<SyntaxNode<Kind>> {
    name.parent_ancestors().filter(|it| it.kind() == Kind::Block).find(|block| {
        block
            .children()
            .map_while(ast::LocalLabels::cast)
            .flat_map(|it| it.names())
            .any(|it| it.text() == name.text())
    })
}
