//! Lowers a unit's expanded trees.

pub(crate) mod attributes;
mod control;
mod declarations;
pub(crate) mod declarators;
mod expressions;
mod functions;
mod initializers;
mod labels;
mod literals;
mod macros;
mod modifiers;
mod operators;
mod packing;
pub(crate) mod parameters;
mod specifiers;
mod statements;
mod strings;
mod tags;

use scopewell_frontend::{
    hir::{Builder, Db, EdgeTarget, Lowering, Name, Node, NodeId, Preprocessor, Span, Tag},
    syntax::{Green, Parse, Ranged, ast::AstNode},
};

use crate::{
    C, built_ins,
    generated::ast,
    unit::{is_incomplete, unit_outline},
    vocabulary::edge,
};

impl Lowering for C {
    fn parse(&self, text: &str) -> Parse {
        crate::file_tree::parse(text)
    }

    fn preprocessor(&self) -> Option<&dyn Preprocessor> {
        Some(self)
    }

    fn lower_outline(&self, root: &Green, b: &mut Builder<'_>) {
        b.edge(edge::BUILT_INS, EdgeTarget::Computed(Name::default()), None);
        if is_incomplete(b.db(), b.owner().unit(b.db())) {
            b.edge(edge::MISSING_HEADER, EdgeTarget::Unknown, None);
        }
        macros::declare(b);
        if let Some(unit) = ast::Unit::cast(root.root()) {
            let mut declarations = unit.stmts().peekable();
            for shared in &unit_outline(b.db(), b.owner().unit(b.db())).fragments {
                let is_earlier = |it: &ast::Stmt| it.range().start() < shared.blank.start();
                statements::sequence(b, std::iter::from_fn(|| declarations.next_if(is_earlier)));
                b.include(shared.fragment, shared.blank.end());
            }
            statements::sequence(b, declarations);
            labels::declare_for_function(b, unit.syntax());
        }
    }

    fn lower_body(&self, body: &Green, b: &mut Builder<'_>) {
        let root = body.root();
        if let Some(literal) = ast::BlockLiteral::cast(root.clone()) {
            return functions::block_literal(b, &literal);
        }
        match ast::Unit::cast(root.clone()).map_or(ast::Stmt::cast(root), |it| it.stmts().next()) {
            Some(ast::Stmt::Function(function)) => functions::body(b, &function),
            Some(ast::Stmt::Block(block)) => {
                labels::declare_for_function(b, block.syntax());
                statements::block(b, block);
            }
            _ => {}
        }
    }

    fn lower_external(&self, sort: u8, name: &str, b: &mut Builder<'_>) {
        built_ins::lower(sort, name, b);
    }

    fn documentation(&self, db: &dyn Db, declaration: Span) -> Option<String> {
        crate::documentation::comment(db, declaration)
    }
}

fn own_node(b: &mut Builder<'_>, tag: Tag, children: &[NodeId], at: impl Ranged) -> NodeId {
    b.node(Node::extension(tag, children, &[]), at)
}
