//! A position-free subtree that is cheap to keep and to compare.

use std::{any::Any, ptr, sync::Arc};

use rowan::{GreenNode, GreenNodeData, GreenTokenData, NodeOrToken, TextRange, TextSize};

use crate::{SyntaxKind, SyntaxNode};

/// A borrowed node or token of a [`Green`] tree.
pub type GreenElement<'a> = NodeOrToken<&'a GreenNodeData, &'a GreenTokenData>;

/// A subtree of any language, detached from its place in the file.
#[derive(Clone, Debug)]
pub struct Green {
    node: GreenNode,
    error_kind: u16,
    name_kind: u16,
    /// False if it is known to have no `ERROR` node.
    may_be_broken: bool,
    pub(crate) notes: Option<Arc<dyn Any + Send + Sync>>,
}

impl Green {
    pub(crate) fn new<K: SyntaxKind>(node: GreenNode, may_be_broken: bool) -> Self {
        let (error_kind, name_kind) = (K::ERROR.to_raw(), K::NAME.to_raw());
        Self { node, error_kind, name_kind, may_be_broken, notes: None }
    }

    /// What the parser has [noted](crate::Parse::with_notes) beside a whole tree, if that is a `T`.
    pub fn notes<T: Any>(&self) -> Option<&T> {
        self.notes.as_deref()?.downcast_ref()
    }

    /// Like [`of`](Self::of), for a `node` that lies in this tree.
    pub fn part<K: SyntaxKind>(&self, node: &SyntaxNode<K>) -> Self {
        Self::new::<K>(node.green().to_owned(), self.may_be_broken)
    }

    /// The subtree at `node`.
    pub fn of<K: SyntaxKind>(node: &SyntaxNode<K>) -> Self {
        Self::new::<K>(node.green().to_owned(), true)
    }

    /// The subtree as a tree of its own, whose offsets start at zero.
    pub fn root<K: SyntaxKind>(&self) -> SyntaxNode<K> {
        SyntaxNode::new_root(self.node.clone())
    }

    /// rowan's own data, for walks that need no parents.
    pub fn data(&self) -> &GreenNodeData {
        &self.node
    }

    /// The nodes that hold all of `range`, from the root inwards, each with its own range.
    pub fn nodes_around(
        &self,
        range: TextRange,
    ) -> impl Iterator<Item = (TextRange, &GreenNodeData)> {
        let root = (TextRange::up_to(self.data().text_len()), self.data());
        let holds = move |&(outer, _): &(TextRange, _)| outer.contains_range(range);
        std::iter::successors(Some(root).filter(holds), move |&(outer, node)| {
            let mut next = outer.start();
            let mut children = node.children().filter_map(|child| {
                let own = TextRange::at(next, child.text_len());
                next = own.end();
                Some((own, child.into_node()?))
            });
            children.find(holds)
        })
    }

    /// The names that error recovery skipped, with their offsets. The walk does not enter a node
    /// whose range `is_foreign`.
    pub fn skipped_names(&self, is_foreign: impl Fn(TextRange) -> bool) -> Vec<(TextSize, &str)> {
        let mut names = Vec::new();
        let mut pending =
            Vec::from_iter(self.may_be_broken.then(|| (TextSize::new(0), self.data())));
        while let Some((mut offset, node)) = pending.pop() {
            let skipped = node.kind().0 == self.error_kind;
            for child in node.children() {
                let range = TextRange::at(offset, child.text_len());
                match child {
                    NodeOrToken::Node(child) if !is_foreign(range) => pending.push((offset, child)),
                    NodeOrToken::Token(token) if skipped && token.kind().0 == self.name_kind => {
                        names.push((offset, token.text()));
                    }
                    _ => {}
                }
                offset = range.end();
            }
        }
        names
    }
}

/// rowan's comparison recurses, and descends even into a node that both sides share.
impl PartialEq for Green {
    fn eq(&self, other: &Self) -> bool {
        let mut pending = vec![(self.data(), other.data())];
        while let Some((left, right)) = pending.pop() {
            if ptr::eq(left, right) {
                continue;
            }
            if outline(left) != outline(right) {
                return false;
            }
            for pair in left.children().zip(right.children()) {
                match pair {
                    (NodeOrToken::Node(a), NodeOrToken::Node(b)) => pending.push((a, b)),
                    (NodeOrToken::Token(a), NodeOrToken::Token(b)) if a == b => {}
                    _ => return false,
                }
            }
        }
        true
    }
}

impl Eq for Green {}

fn outline(node: &GreenNodeData) -> impl PartialEq {
    (node.kind(), node.text_len(), node.children().len())
}
