//! Lowers yarrgh. It has no functions, so a whole program is one body and the outline is empty.

use scopewell_frontend::{
    hir::{Associativity, BinaryOp, Builder, Literal, LoopTest, Lowering, Node, NodeId},
    syntax::{Green, Parse, SyntaxToken, ast::AstNode},
};

use crate::{
    Yarrgh,
    generated::{Kind, ast},
    types::{INTEGER, REAL},
};

impl Lowering for Yarrgh {
    fn parse(&self, text: &str) -> Parse {
        crate::parser::parse(text)
    }

    fn lower_outline(&self, root: &Green, b: &mut Builder<'_>) {
        for program in ast::File::cast(root.root()).iter().flat_map(ast::File::programs) {
            b.body(None, program.syntax());
        }
    }

    fn lower_body(&self, body: &Green, b: &mut Builder<'_>) {
        if let Some(outermost) = ast::Program::cast(body.root()).and_then(|program| program.block())
        {
            block(b, outermost);
        }
    }
}

fn block(b: &mut Builder<'_>, block: ast::Block) -> NodeId {
    b.scoped_block(&block, |b| block.stmts().filter_map(|it| statement(b, it)).collect())
}

fn statement(b: &mut Builder<'_>, stmt: ast::Stmt) -> Option<NodeId> {
    let node = match &stmt {
        ast::Stmt::Block(it) => return Some(block(b, it.clone())),
        ast::Stmt::DefStmt(it) => {
            let is_real = it.r#type().map(|keyword| keyword.kind() == Kind::RealKw);
            let ty = b.primitive(is_real.map(|is_real| if is_real { &REAL } else { &INTEGER }), it);
            return b.whole_declaration(it, |b| Some(b.variable(it.name()?, ty)));
        }
        ast::Stmt::SetStmt(it) => Node::Assign {
            target: b.required_name(it.name(), it),
            value: b.required(it.expr(), it, expr),
        },
        ast::Stmt::ReadStmt(it) => Node::Read([b.required_name(it.name(), it)].into()),
        ast::Stmt::WriteStmt(it) => Node::Write([b.required(it.expr(), it, expr)].into()),
        ast::Stmt::RepeatStmt(it) => {
            let body = b.required(it.block(), it, block);
            Node::simple_loop(LoopTest::Until, b.required(it.condition(), it, expr), body)
        }
        ast::Stmt::IfStmt(it) => b.conditional(
            (it.arms(), it.otherwise()),
            |arm| (arm.condition(), arm.block()),
            expr,
            block,
        ),
    };
    Some(b.node(node, stmt))
}

fn expr(b: &mut Builder<'_>, syntax: ast::Expr) -> NodeId {
    match syntax {
        ast::Expr::Literal(it) => b.required(it.token(), it, |b, token| match token.kind() {
            Kind::Decimal => b.literal(Literal::real(token.text()), token),
            _ => b.literal(Literal::integer(token.text()), token),
        }),
        ast::Expr::NameExpr(it) => b.required_name(it.name(), it),
        ast::Expr::ParenExpr(it) => b.parenthesized(it.expr(), it, expr),
        ast::Expr::OperatorChain(it) => b.operator_chain(it.syntax(), expr, associativity, binary),
    }
}

fn associativity(operator: Kind) -> Associativity {
    if operator == Kind::Caret { Associativity::Right } else { Associativity::Left }
}

fn binary(operator: &SyntaxToken<Kind>, left: NodeId, right: NodeId) -> Node {
    let own_spelling =
        if operator.kind() == Kind::Caret { BinaryOp::Power } else { BinaryOp::Equal };
    Node::Binary { op: BinaryOp::spelled(operator.text()).unwrap_or(own_spelling), left, right }
}
