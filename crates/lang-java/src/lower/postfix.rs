//! Postfix chains, and the dotted names that they may start with (JLS 6.5.1 and 6.5.2).

use scopewell_frontend::{
    hir::{Access, Builder, EdgeTarget, Lookup, Node, NodeId, UnaryOp, UseId},
    syntax::SyntaxToken,
};

use super::{
    expressions::{arguments, expr, instance},
    ident, types,
};
use crate::{
    generated::{Kind, ast},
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
        let node = suffix(b, so_far, &it, &mut dotted);
        b.node(node, it)
    })
}

fn suffix(
    b: &mut Builder<'_>,
    receiver: NodeId,
    suffix: &ast::Suffix,
    dotted: &mut DottedName,
) -> Node {
    use ast::Suffix as S;
    let own = |tag, rest: &[NodeId]| Node::extension(tag, &[&[receiver], rest].concat(), &[]);
    match suffix {
        S::FieldSuffix(it) => match it.name() {
            Some(name) if dotted.goes_on() => Node::Member { receiver, name: dotted.next(b, name) },
            Some(name) => {
                Node::Member { receiver, name: b.member(ident(name), Lookup::Value, Access::Read) }
            }
            None => Node::Broken([receiver].into()),
        },
        S::CallSuffix(it) => {
            types::arguments(b, it.type_arg_list());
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
            types::arguments(b, it.type_arg_list());
            let method =
                it.name().map(|name| b.member(ident(name), Lookup::Function, Access::Mention));
            Node::extension("method-reference", &[receiver], method.as_slice())
        }
        S::NewSuffix(it) => {
            it.new_expr().map_or_else(|| own("inner-new", &[]), |new| inner_new(b, receiver, &new))
        }
        S::SuperCallSuffix(it) => {
            types::arguments(b, it.type_arg_list());
            own("outer-super-call", &arguments(b, it.arg_list()))
        }
        S::ClassSuffix(_) => own("class", &[]),
        S::ThisSuffix(_) => own("this", &[]),
        S::SuperSuffix(_) => own("super", &[]),
    }
}

/// In `outer.new Inner()`, the class is a member of the type of `outer`, and is not looked up by scope.
fn inner_new(b: &mut Builder<'_>, outer: NodeId, new: &ast::NewExpr) -> Node {
    types::arguments(b, new.type_arg_list());
    let mut class = Vec::new();
    if let Some(ast::Type::ClassType(ty)) = new.ty() {
        for segment in ty.segments() {
            segment.annotations().for_each(|it| _ = types::annotation(b, it));
            class.extend(
                segment.name().map(|name| b.member(ident(name), Lookup::Type, Access::Mention)),
            );
            types::arguments(b, segment.type_arg_list());
        }
    }
    Node::extension(
        "inner-new",
        &[vec![outer], instance(b, new, EdgeTarget::Unknown)].concat(),
        &class,
    )
}
