//! Lowers flat syntax chains to flat HIR chains, in loops.

use scopewell_syntax::{
    NodeOrToken, Ranged, SyntaxKind, SyntaxNode, SyntaxToken, TextRange,
    ast::{AstNode, elements},
    with_stack,
};
use smallvec::SmallVec;

use super::Builder;
use crate::{Node, NodeId};

/// Most chains are short.
type Nodes = SmallVec<[NodeId; 4]>;

/// Which end of `a ∘ b ∘ c` is computed first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Associativity {
    /// `(a ∘ b) ∘ c`
    Left,
    /// `a ∘ (b ∘ c)`
    Right,
}

impl Builder<'_> {
    /// Applies each of `steps` to the result of the one before, starting from `head`.
    ///
    /// `link` gets the node that stands for the value so far, and adds the step's own node.
    pub fn chain<Step>(
        &mut self,
        head: NodeId,
        steps: impl IntoIterator<Item = Step>,
        mut link: impl FnMut(&mut Self, NodeId, Step) -> NodeId,
    ) -> NodeId {
        let mut links = Nodes::new();
        for step in steps {
            let so_far = match links.last() {
                Some(&last) => self.node(Node::Previous(last), self.map.nodes[last]),
                None => head,
            };
            let added = with_stack(|| link(self, so_far, step));
            self.map.nodes[added] = self.map.nodes[added].cover(self.map.nodes[so_far]);
            links.push(added);
        }
        match links[..] {
            [] => head,
            [only] => only,
            [.., last] => self.node(Node::Chain(links[..].into()), self.map.nodes[last]),
        }
    }

    /// Adds a stand-in for the value of `evaluated`, which is used a second time.
    pub fn previous(&mut self, evaluated: NodeId, at: impl Ranged) -> NodeId {
        self.node(Node::Previous(self.hir.source_of(evaluated)), at)
    }

    /// Lowers a node that `Parser::operator_chain` or `Parser::comparison` made.
    ///
    /// `associativity` is asked about its first operator, and `combine` gives the node for an
    /// operator and its left and right operands.
    pub fn operator_chain<K: SyntaxKind, Operand: AstNode<Kind = K>>(
        &mut self,
        syntax: &SyntaxNode<K>,
        mut operand: impl FnMut(&mut Self, Operand) -> NodeId,
        associativity: impl FnOnce(K) -> Associativity,
        combine: impl Fn(&SyntaxToken<K>, NodeId, NodeId) -> Node,
    ) -> NodeId {
        let (mut operands, mut operators) = (Nodes::new(), SmallVec::<[_; 3]>::new());
        for child in elements(syntax) {
            match child {
                NodeOrToken::Node(node) if operands.len() == operators.len() => {
                    let lower = |it| with_stack(|| operand(self, it));
                    operands.extend(Operand::cast(node).map(lower));
                }
                NodeOrToken::Token(token) => {
                    self.fill_gap(
                        &mut operands,
                        operators.len(),
                        TextRange::empty(token.range().start()),
                    );
                    operators.push(token);
                }
                _ => {}
            }
        }
        self.fill_gap(&mut operands, operators.len(), syntax.text_range());
        if operators.is_empty() {
            return self.node(Node::Broken(operands[..].into()), syntax);
        }
        let from_right = associativity(operators[0].kind()) == Associativity::Right;
        if from_right {
            operands.reverse();
            operators.reverse();
        }
        self.chain(
            operands[0],
            operators.iter().zip(&operands[1..]),
            |b, so_far, (token, &next)| {
                let (left, right) = if from_right { (next, so_far) } else { (so_far, next) };
                b.operation(combine(token, left, right), token, b.map.nodes[next])
            },
        )
    }

    fn fill_gap(&mut self, operands: &mut Nodes, operator_count: usize, before: TextRange) {
        if operands.len() == operator_count {
            operands.push(self.missing(before));
        }
    }
}
