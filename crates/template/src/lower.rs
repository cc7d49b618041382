//! Says where scopes open, what declares and what refers. It looks nothing up.

use scopewell_frontend::{
    hir::{
        Associativity, BinaryOp, Builder, Lambda, Literal, LoopTest, Lowering, Node, NodeId,
        ScopeKind, SymbolKind,
    },
    syntax::{Green, Parse, Ranged, SyntaxToken, ast::AstNode},
};

use crate::{
    Sprout,
    generated::{Kind, ast},
};

impl Lowering for Sprout {
    fn parse(&self, text: &str) -> Parse {
        crate::parser::parse(text)
    }

    fn lower_outline(&self, root: &Green, b: &mut Builder<'_>) {
        if let Some(file) = ast::File::cast(root.root()) {
            b.scope(ScopeKind::GLOBAL, &file, |b| statements(b, file.stmts()));
        }
    }

    /// Called for each function that `statement` has left for later, at any depth.
    fn lower_body(&self, body: &Green, b: &mut Builder<'_>) {
        if let Some(it) = ast::Function::cast(body.root()) {
            function(b, it.parameters(), it.block(), &it);
        }
    }
}

/// The parameters and the block's own declarations share one scope.
fn function(
    b: &mut Builder<'_>,
    parameters: Option<ast::Parameters>,
    code: Option<ast::Block>,
    whole: impl Ranged,
) -> Lambda {
    let start = parameters.as_ref().map_or(whole.range(), Ranged::range);
    b.scope(ScopeKind::FUNCTION, start.cover_offset(whole.range().end()), |b| {
        let declare = |name: SyntaxToken<Kind>| {
            let decl = b.declare(SymbolKind::PARAMETER, name.clone(), None);
            b.declaration(decl, None, name)
        };
        let parameters = parameters.iter().flat_map(ast::Parameters::names).map(declare).collect();
        let body = b.required(code, &whole, |b, code| {
            let lowered = statements(b, code.stmts());
            b.plain_block(lowered, code)
        });
        Lambda { parameters, body, scope: b.block() }
    })
}

fn block(b: &mut Builder<'_>, block: ast::Block) -> NodeId {
    b.scoped_block(&block, |b| statements(b, block.stmts()))
}

fn statements(b: &mut Builder<'_>, all: impl Iterator<Item = ast::Stmt>) -> Vec<NodeId> {
    all.filter_map(|it| statement(b, it)).collect()
}

fn statement(b: &mut Builder<'_>, stmt: ast::Stmt) -> Option<NodeId> {
    let node = match &stmt {
        ast::Stmt::Let(it) => {
            let decl = b.declare(SymbolKind::VARIABLE, it.name()?, None);
            let value = b.required(it.expr(), it, expr);
            return Some(b.declaration(decl, Some(value), it));
        }
        ast::Stmt::Function(it) => {
            let decl = b.function(SymbolKind::FUNCTION, it.name(), None, it.syntax())?;
            return Some(b.declaration(decl, None, it));
        }
        ast::Stmt::ExprStmt(it) => return Some(b.required(it.expr(), it, expr)),
        ast::Stmt::Assign(it) => Node::Assign {
            target: b.required_name(it.name(), it),
            value: b.required(it.expr(), it, expr),
        },
        ast::Stmt::If(it) => {
            b.conditional((it.arms(), it.otherwise()), |arm| (arm.expr(), arm.block()), expr, block)
        }
        ast::Stmt::While(it) => {
            let condition = b.required(it.expr(), it, expr);
            Node::simple_loop(LoopTest::While, condition, b.required(it.block(), it, block))
        }
        ast::Stmt::Return(it) => Node::Return(Some(b.required(it.expr(), it, expr))),
    };
    Some(b.node(node, stmt))
}

fn expr(b: &mut Builder<'_>, syntax: ast::Expr) -> NodeId {
    match syntax {
        ast::Expr::Literal(it) => {
            b.required(it.number(), it, |b, token| b.literal(Literal::integer(token.text()), token))
        }
        ast::Expr::NameExpr(it) => b.required_name(it.name(), it),
        ast::Expr::Parenthesized(it) => b.parenthesized(it.expr(), it, expr),
        ast::Expr::Operators(it) => {
            b.operator_chain(it.syntax(), expr, |_| Associativity::Left, binary)
        }
        ast::Expr::Calls(it) => {
            let head = b.required(it.expr(), &it, expr);
            b.chain(head, it.argument_lists(), |b, callee, list| {
                let arguments = list.exprs().map(|it| expr(b, it)).collect();
                b.node(Node::Call { callee, arguments }, list)
            })
        }
        ast::Expr::Closure(it) => {
            let parts = function(b, it.parameters(), it.block(), &it);
            b.node(Node::Lambda(Box::new(parts)), it)
        }
    }
}

fn binary(operator: &SyntaxToken<Kind>, left: NodeId, right: NodeId) -> Node {
    match BinaryOp::spelled(operator.text()) {
        Some(op) => Node::Binary { op, left, right },
        None => Node::Broken([left, right].into()),
    }
}
