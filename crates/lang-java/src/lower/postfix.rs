//! Postfix chains, and the dotted names that they may start with (JLS 6.5.1 and 6.5.2).

use scopewell_frontend::{
    hir::{Access, Builder, Lookup, Node, NodeId, TypeId, UnaryOp, UseId},
    syntax::{SyntaxToken, ast::AstNode},
};

use super::{
    creation::{constructor_use, inner_new},
    expressions::{arguments, expr},
    ident, types,
};
use crate::{
    generated::{Kind, ast},
    tag,
    vocabulary::lookup,
};

/// The names before the first suffix that is no `.name`. What follows them says what they can be.
struct DottedName {
    names_left: usize,
    leading: Lookup,
    last: Lookup,
    access: Access,
    latest: Option<UseId>,
}

impl DottedName {
    fn before(suffixes: &[ast::Suffix]) -> Self {
        use ast::Suffix as S;
        let fields = suffixes
            .iter()
            .take_while(|it| matches!(it, S::FieldSuffix(it) if it.name().is_some()))
            .count();
        let of_type = (lookup::TYPE_OR_PACKAGE, Lookup::Type, Access::Mention);
        let (leading, last, access) = match suffixes.get(fields) {
            Some(S::ClassSuffix(_) | S::ThisSuffix(_) | S::SuperSuffix(_)) => of_type,
            Some(S::MethodRefSuffix(it)) if it.new_keyword().is_some() => of_type,
            Some(S::CallSuffix(_) | S::MethodRefSuffix(_)) => {
                (lookup::AMBIGUOUS, lookup::VALUE_OR_TYPE, Access::Read)
            }
            // A dot with nothing after it yet.
            Some(S::FieldSuffix(_)) => (lookup::AMBIGUOUS, lookup::AMBIGUOUS, Access::Read),
            _ => (lookup::AMBIGUOUS, Lookup::Value, Access::Read),
        };
        Self { names_left: fields + 1, leading, last, access, latest: None }
    }

    fn next(&mut self, b: &mut Builder<'_>, name: SyntaxToken<Kind>) -> UseId {
        self.names_left -= 1;
        let lookup = if self.names_left == 0 { self.last } else { self.leading };
        *self.latest.insert(match self.latest {
            Some(qualifier) => b.qualified(qualifier, ident(name), lookup, self.access),
            None => b.reference(ident(name), lookup, self.access),
        })
    }

    fn goes_on(&self) -> bool {
        self.latest.is_some() && self.names_left > 0
    }
}

pub(super) fn chain(b: &mut Builder<'_>, chain: &ast::PostfixChain) -> NodeId {
    let suffixes: Vec<_> = chain.suffixes().collect();
    let mut dotted = DottedName::before(&suffixes);
    let head = match chain.head() {
        Some(ast::Expr::NameExpr(it)) => b.required(it.name(), &it, |b, token| {
            let name = dotted.next(b, token);
            b.node(Node::Name(name), &it)
        }),
        other => b.required(other, chain, expr),
    };
    b.chain(head, suffixes, |b, so_far, it| {
        let mut written = type_arguments(b, &it);
        let node = match &it {
            ast::Suffix::NewSuffix(it) if let Some(new) = it.new_expr() => {
                let node;
                (node, written) = inner_new(b, so_far, &new);
                node
            }
            other => suffix(b, so_far, other, &mut dotted),
        };
        let node = b.node(node, it);
        b.with_types(node, written)
    })
}

fn type_arguments(b: &mut Builder<'_>, suffix: &ast::Suffix) -> Vec<TypeId> {
    let list = match suffix {
        ast::Suffix::CallSuffix(it) => it.type_arg_list(),
        ast::Suffix::MethodRefSuffix(it) => it.type_arg_list(),
        ast::Suffix::SuperCallSuffix(it) => it.type_arg_list(),
        _ => None,
    };
    types::arguments(b, list)
}

fn suffix(
    b: &mut Builder<'_>,
    receiver: NodeId,
    suffix: &ast::Suffix,
    dotted: &mut DottedName,
) -> Node {
    use ast::Suffix as S;
    let own = |tag| Node::extension(tag, &[receiver], &[]);
    match suffix {
        S::FieldSuffix(it) => match it.name() {
            Some(name) if dotted.goes_on() => Node::Member { receiver, name: dotted.next(b, name) },
            Some(name) => {
                Node::Member { receiver, name: b.member(ident(name), Lookup::Value, Access::Read) }
            }
            None => Node::Broken([receiver].into()),
        },
        S::CallSuffix(it) => {
            let callee = match it.name() {
                Some(token) => {
                    let name = b.member(ident(token.clone()), Lookup::Function, Access::Call);
                    b.node(Node::Member { receiver, name }, token)
                }
                None => b.node(Node::Broken([receiver].into()), it),
            };
            Node::Call { callee, arguments: arguments(b, it.arg_list()).into() }
        }
        S::IndexSuffix(it) => {
            Node::Index { base: receiver, index: b.required(it.expr(), it, expr) }
        }
        S::StepSuffix(it) => {
            let is_up = it.operator().is_some_and(|operator| operator.kind() == Kind::PlusPlus);
            Node::Unary {
                op: if is_up { UnaryOp::PostIncrement } else { UnaryOp::PostDecrement },
                operand: receiver,
            }
        }
        S::MethodRefSuffix(it) => {
            let method = match it.name() {
                Some(name) => Some(b.member(ident(name), Lookup::Function, Access::Mention)),
                None => constructor_use(b, it.syntax(), Access::Mention),
            };
            Node::extension(tag::METHOD_REFERENCE, &[receiver], method.as_slice())
        }
        S::NewSuffix(_) => Node::Broken([receiver].into()),
        S::SuperCallSuffix(it) => {
            let constructor = constructor_use(b, it.syntax(), Access::Call);
            let parts = [vec![receiver], arguments(b, it.arg_list())].concat();
            Node::extension(tag::OUTER_SUPER_CALL, &parts, constructor.as_slice())
        }
        S::ClassSuffix(_) => own(tag::CLASS),
        S::ThisSuffix(_) => own(tag::THIS),
        S::SuperSuffix(_) => own(tag::SUPER),
    }
}
