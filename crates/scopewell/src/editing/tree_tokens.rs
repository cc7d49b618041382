//! The tokens of a syntax tree, for what is told by brackets, keywords and comments alone.

use std::ops::Range;

use rustc_hash::FxHashMap;
use scopewell_frontend::syntax::{GreenElement, Parse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Comment,
    Opener,
    Closer,
    /// A comma, other than one between type arguments.
    Comma,
    Keyword,
    Other,
}

impl Sort {
    /// The toolkit's code generator names these kinds alike in every language.
    fn of_kind(name: &str) -> Self {
        match name {
            "Comment" => Self::Comment,
            _ if name.ends_with("Kw") => Self::Keyword,
            _ => Self::Other,
        }
    }
}

/// A token that is no white space.
#[derive(Clone, Copy, Debug)]
pub(super) struct TreeToken<'t> {
    pub(super) sort: Sort,
    pub(super) text: &'t str,
    pub(super) start: usize,
    /// Where the node starts that it is a direct part of, if it is the last part of that.
    pub(super) ended_node: Option<usize>,
}

impl TreeToken<'_> {
    pub(super) fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// Shows `visit` each token in order. `offset` is where the parsed text starts in its file.
pub(super) fn for_each_token<'t>(
    parse: &'t Parse,
    mut offset: usize,
    mut visit: impl FnMut(TreeToken<'t>),
) {
    let mut sorts = FxHashMap::default();
    let mut sort_of =
        |raw| *sorts.entry(raw).or_insert_with(|| Sort::of_kind(&parse.kind_name(raw)));
    let mut open = vec![(parse.tree().data().children(), offset, false)];
    while let Some((children, node_start, is_angled)) = open.last_mut() {
        let (child, is_last) = (children.next(), children.len() == 0);
        let (node_start, is_angled) = (*node_start, *is_angled);
        match child {
            None => _ = open.pop(),
            Some(GreenElement::Node(node)) => {
                let first = node.children().next().and_then(|it| it.into_token());
                // Where a file's own tree is only its lines, one of those may start with an operator.
                let is_angled = open.len() > 1 && first.is_some_and(|it| it.text() == "<");
                open.push((node.children(), offset, is_angled));
            }
            Some(GreenElement::Token(token)) => {
                let (text, start) = (token.text(), offset);
                offset += text.len();
                let sort = match text {
                    "(" | "[" | "{" => Sort::Opener,
                    ")" | "]" | "}" => Sort::Closer,
                    "," if !is_angled => Sort::Comma,
                    _ if text.trim().is_empty() => continue,
                    _ => sort_of(token.kind().0),
                };
                visit(TreeToken { sort, text, start, ended_node: is_last.then_some(node_start) });
            }
        }
    }
}

/// The brackets that are open so far, innermost last, each with what is noted of it.
pub(super) struct Brackets<'t, T>(pub(super) Vec<(TreeToken<'t>, T)>);

impl<'t, T> Brackets<'t, T> {
    /// The opener of `closer`. One that has none is passed over, and only a brace closes a brace.
    pub(super) fn close(&mut self, closer: TreeToken<'_>) -> Option<TreeToken<'t>> {
        let matches = |it: &TreeToken<'_>| {
            ["()", "[]", "{}"]
                .iter()
                .any(|pair| pair.starts_with(it.text) && pair.ends_with(closer.text))
        };
        let index = self.0.iter().rposition(|(it, _)| matches(it) || it.text == "{")?;
        let opener = Some(self.0[index].0).filter(matches)?;
        self.0.truncate(index);
        Some(opener)
    }
}
