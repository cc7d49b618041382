//! The lossless tree, in the same form for every language.

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use scopewell_frontend::{
    hir::{Item, Local, Span, body_tree, hir, parse, preprocessor_of, source_map},
    syntax::{Green, GreenElement, TextRange, TextSize},
};

use crate::{Category, File, Location, Scope, Symbol, database::Db};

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
    /// The outline or body whose tree after preprocessing it lies in, if that is not the file's own.
    expansion: Option<Item>,
    element: GreenElement<'db>,
    start: TextSize,
    /// Tells a node from an only child of the same kind.
    depth: u32,
}

impl<'db> Syntax<'db> {
    pub(crate) fn root(file: File<'db>) -> Self {
        let element = GreenElement::Node(parse(file.db, file.id).tree().data());
        Self { file, expansion: None, element, start: TextSize::new(0), depth: 0 }
    }

    pub(super) fn of_declaration(symbol: Symbol<'db>) -> Option<Self> {
        let (db, file, whole) = (symbol.db, symbol.file(), symbol.declaration_location()?);
        if preprocessor_of(db, file.id).is_none() || symbol.kind().category() == Category::Macro {
            let tree = parse(db, whole.file().id).tree();
            return Self::around(whole.file(), None, tree, whole.id.1.text_range());
        }
        // The code of a function that is expanded by itself is not in the tree that declares it.
        let Local { owner, id } = symbol.id.locate(db)?;
        if let Some(body) = symbol.id.item().filter(|_| hir(db, owner)[id].has_body)
            && let Some(tree) = expanded_tree(db, body)
        {
            let root = GreenElement::Node(tree.data());
            let root =
                Self { file, expansion: Some(body), element: root, start: 0.into(), depth: 0 };
            return root.children().find(|it| !it.is_token());
        }
        let tree = expanded_tree(db, owner).as_ref().or_else(|| body_tree(db, owner))?;
        Self::around(file, Some(owner), tree, source_map(db, owner).declaration_range(id)?)
    }

    /// The innermost node of `tree` that holds `range`.
    fn around(
        file: File<'db>,
        expansion: Option<Item>,
        tree: &'db Green,
        range: TextRange,
    ) -> Option<Self> {
        let (depth, (own, node)) = (0..).zip(tree.nodes_around(range)).last()?;
        Some(Self { file, expansion, element: GreenElement::Node(node), start: own.start(), depth })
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

    /// Where it is written. For what a macro has produced, that is the use of the macro.
    pub fn location(self) -> Location<'db> {
        let (db, unit) = (self.file.db, self.file.id);
        let range = TextRange::at(self.start, self.element.text_len());
        let span = match self.expansion {
            Some(owner) => Local { owner, id: range }.origin(db).map(|it| it.span),
            None => Some(Span::new(unit.file(db), range)),
        };
        Location::of_span(db, unit, span.unwrap_or(Span::new(unit.file(db), TextRange::default())))
    }

    /// The innermost scope at its start.
    pub fn scope(self) -> Scope<'db> {
        let at = self.location();
        at.file().scope_at(at.range().start)
    }

    fn identity(self) -> impl Eq + Hash + use<> {
        (
            self.file.id,
            self.expansion,
            self.start,
            self.element.text_len(),
            self.depth,
            self.element.kind(),
        )
    }
}

#[salsa::tracked(no_eq)]
fn expanded_tree(db: &dyn Db, owner: Item) -> Option<Green> {
    Some(preprocessor_of(db, owner.unit(db))?.expand(db, owner)?.into_tree())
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
