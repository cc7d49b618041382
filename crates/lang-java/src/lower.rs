//! Lowers Java. Lowering says where each scope opens (JLS 6.3), and how each name is classified
//! (6.5.1).
//!
//! A method, a constructor, an initializer block, a field's initializer and an enum constant's
//! arguments and body are each a body of their own. A lambda is a part of the body around it.

mod annotations;
mod attempts;
mod classes;
mod completion;
mod control;
mod creation;
mod expressions;
mod files;
mod generated;
pub(crate) mod implicit;
pub(crate) mod literals;
mod lombok;
mod members;
mod modifiers;
mod modules;
pub(crate) mod operators;
mod patterns;
mod postfix;
mod statements;
mod switches;
pub(crate) mod types;

use scopewell_frontend::{
    hir::{Builder, Db, DeclId, Ident, Lowering, Node, NodeId, Span, SymbolKind, Tag, TypeId},
    syntax::{Green, Parse, Ranged, SyntaxKind, SyntaxToken, ast::AstNode},
};

pub(crate) use self::{
    classes::CLASS_SCOPE,
    files::dotted,
    modifiers::{ACCESS, keywords},
};
use crate::{
    Java,
    generated::{Kind, ast},
    lexer::identifier,
    parser,
};

impl Lowering for Java {
    fn parse(&self, text: &str) -> Parse {
        parser::parse(text)
    }

    fn skim(&self, text: &str) -> Option<Parse> {
        parser::skim(text)
    }

    fn parse_body(&self, text: &str, depth: usize) -> Parse {
        parser::parse_member(text, depth)
    }

    fn lower_outline(&self, root: &Green, b: &mut Builder<'_>) {
        if let Some(file) = ast::File::cast(root.root()) {
            files::file(b, &file);
        }
    }

    fn lower_body(&self, body: &Green, b: &mut Builder<'_>) {
        let root = body.root();
        let syntax = if root.kind() == Kind::File { root.first_child() } else { Some(root) };
        syntax.into_iter().for_each(|it| members::body(b, it));
    }

    fn lower_external(&self, sort: u8, name: &str, b: &mut Builder<'_>) {
        crate::project::lower_external(sort, name, b);
    }

    fn documentation(&self, db: &dyn Db, declaration: Span) -> Option<String> {
        crate::documentation::comment(db, declaration)
    }
}

/// A name with its Unicode escapes applied.
fn ident(token: SyntaxToken<Kind>) -> Ident {
    Ident::new(&identifier(token.text()), &token)
}

/// `_` declares nothing since Java 22. In Java 8 it was a name, whose uses are then unknown.
fn declare_variable(
    b: &mut Builder<'_>,
    kind: SymbolKind,
    name: Option<SyntaxToken<Kind>>,
    ty: Option<TypeId>,
) -> Option<DeclId> {
    let name = name?;
    if name.text() == "_" {
        b.perhaps_declare(Some(name));
        return None;
    }
    Some(b.declare(kind, ident(name), ty))
}

/// Adds one of Java's own constructs.
fn own_node(
    b: &mut Builder<'_>,
    tag: Tag,
    children: impl IntoIterator<Item = NodeId>,
    at: impl Ranged,
) -> NodeId {
    b.node(Node::extension(tag, &Vec::from_iter(children), &[]), at)
}

/// The token's own text may hold Unicode escapes.
fn spelling(token: Kind) -> &'static str {
    token.describe().trim_matches('`')
}
