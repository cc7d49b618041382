//! The lossless tree, in the same form for every language.

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use scopewell_frontend::{
    hir::{Span, parse},
    syntax::{GreenElement, TextRange, TextSize},
};

use crate::{File, Location, Scope};

/// A node or a token of a file's syntax tree. The tokens, in order, spell the file's whole text.
///
/// ```
/// let text = "program open def n real; close";
/// let mut db = scopewell::Database::new();
/// let id = db.add_file("p.yar", text)?;
/// let tokens = db.file(id).syntax().descendants().filter_map(|(_, it)| it.token_text());
/// assert_eq!(tokens.collect::<String>(), text);
/// # Ok::<(), scopewell::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Syntax<'db> {
    file: File<'db>,
    element: GreenElement<'db>,
    start: TextSize,
    /// Tells a node from an only child of the same kind.
    depth: u32,
}

impl<'db> Syntax<'db> {
    pub(crate) fn root(file: File<'db>) -> Self {
        let element = GreenElement::Node(parse(file.db, file.id).tree().data());
        Self { file, element, start: TextSize::new(0), depth: 0 }
    }

    /// The name of its kind in the language's grammar, such as `IfStmt` or `Semi`.
    pub fn kind(self) -> String {
        parse(self.file.db, self.file.id).kind_name(self.element.kind().0)
    }

    /// Whether it is a token. White space and comments are tokens too.
    pub fn is_token(self) -> bool {
        self.element.as_token().is_some()
    }

    /// The nodes and tokens directly inside it, in order.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let elements = self.element.into_node().into_iter().flat_map(|node| node.children());
        elements.scan(self.start, move |next, element| {
            let start = std::mem::replace(next, *next + element.text_len());
            Some(Self { element, start, depth: self.depth + 1, ..self })
        })
    }

    /// Itself and everything inside it, each node before its children, with its depth below the root.
    pub fn descendants(self) -> impl Iterator<Item = (usize, Self)> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            let first_child = pending.len();
            pending.extend(next.children());
            pending[first_child..].reverse();
            Some((next.depth as usize, next))
        })
    }

    /// A token's own text. A node has none.
    pub fn token_text(self) -> Option<&'db str> {
        self.element.into_token().map(|token| token.text())
    }

    /// Where it is written.
    pub fn location(self) -> Location<'db> {
        let (db, unit) = (self.file.db, self.file.id);
        let range = TextRange::at(self.start, self.element.text_len());
        Location { db, id: (unit, Span::new(unit.file(db), range)) }
    }

    /// The innermost scope at its start.
    pub fn scope(self) -> Scope<'db> {
        self.file.scope_at(self.start.into())
    }

    fn identity(self) -> impl Eq + Hash + use<> {
        (self.location().id, self.depth, self.element.kind())
    }
}

impl PartialEq for Syntax<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Syntax<'_> {}

impl Hash for Syntax<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Debug for Syntax<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{:?}", self.kind(), self.location().range())
    }
}
