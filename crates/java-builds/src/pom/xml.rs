//! XML as Maven reads it: without namespaces, and with the entities of HTML.

use std::{borrow::Cow, rc::Rc};

use roxmltree::{Document, Error, Node, ParsingOptions};

/// Nothing that matters lies deeper, and the limit keeps every walk of the tree shallow.
const MAX_DEPTH: usize = 32;
const MAX_NODES: u32 = 2_000_000;
const MAX_UNDECLARED_PREFIXES: usize = 16;

/// An element, with its text trimmed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Element {
    pub(crate) name: Box<str>,
    pub(crate) text: Rc<str>,
    pub(crate) line: u32,
    pub(crate) children: Vec<Element>,
    /// Whether `combine.self="override"` keeps it from inheriting.
    pub(crate) overrides: bool,
    /// Whether `combine.children="append"` adds its children to the inherited ones.
    pub(crate) appends: bool,
}

impl Element {
    /// The root element of `text`, or the line of a fault and what it is.
    pub(super) fn parse(text: &str) -> Result<Self, (u32, String)> {
        let mut text = without_named_entities(text);
        let mut declared = 0;
        loop {
            let options =
                ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..Default::default() };
            let error = match Document::parse_with_options(&text, options) {
                Ok(document) => {
                    let breaks = Vec::from_iter(text.match_indices('\n').map(|it| it.0));
                    return Ok(Self::of(document.root_element(), &breaks, 0));
                }
                Err(error) => error,
            };
            // Maven takes `<Xlint:all/>` for a plain name.
            if let Error::UnknownNamespace(prefix, _) = &error
                && declared < MAX_UNDECLARED_PREFIXES
            {
                for root in ["<project", "<settings"] {
                    for next in [' ', '\t', '\r', '\n', '>'] {
                        let declaring = format!("{root} xmlns:{prefix}='_'{next}");
                        text = text.replace(&format!("{root}{next}"), &declaring).into();
                    }
                }
                declared += 1;
                continue;
            }
            let line = match error {
                Error::UnclosedRootNode | Error::UnexpectedEndOfStream => {
                    text.trim_end().lines().count().max(1) as u32
                }
                _ => error.pos().row,
            };
            return Err((line, error.to_string().replace(&format!(" at {}", error.pos()), "")));
        }
    }

    fn of(node: Node<'_, '_>, breaks: &[usize], depth: usize) -> Self {
        let mut text = Cow::Borrowed("");
        let mut children = Vec::new();
        for child in node.children() {
            if child.is_element() && depth < MAX_DEPTH {
                children.push(Self::of(child, breaks, depth + 1));
            } else if child.is_text() && children.is_empty() {
                text += child.text().unwrap_or_default();
            }
        }
        Self {
            name: node.tag_name().name().into(),
            text: text.trim().into(),
            line: breaks.partition_point(|&it| it < node.range().start) as u32 + 1,
            children,
            overrides: node.attribute("combine.self") == Some("override"),
            appends: node.attribute("combine.children") == Some("append"),
        }
    }

    pub(crate) fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|it| &*it.name == name)
    }

    /// The text of the child `name`, unless that is absent or empty.
    pub(crate) fn value(&self, name: &str) -> Option<&Rc<str>> {
        self.child(name).map(|it| &it.text).filter(|it| !it.is_empty())
    }

    /// The children of the child `name`.
    pub(crate) fn list(&self, name: &str) -> &[Self] {
        self.child(name).map_or(&[], |it| &it.children)
    }

    pub(super) fn take(&mut self, name: &str) -> Option<Self> {
        let index = self.children.iter().position(|it| &*it.name == name)?;
        Some(self.children.remove(index))
    }
}

/// Drops the `&` of entities such as `&oslash;`. They occur in people's names, which don't matter.
fn without_named_entities(text: &str) -> Cow<'_, str> {
    if !text.contains('&') {
        return text.into();
    }
    let mut pieces = text.split('&');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let name = piece.split_once(';').map_or("", |it| it.0);
        let is_named = !name.is_empty() && name.bytes().all(|it| it.is_ascii_alphanumeric());
        if !is_named || matches!(name, "amp" | "lt" | "gt" | "quot" | "apos") {
            plain.push('&');
        }
        plain.push_str(piece);
    }
    plain.into()
}
