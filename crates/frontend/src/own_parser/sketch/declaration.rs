//! What a parser says of one declaration.

use std::ops::Range;

use super::{NameId, Sketch};
use crate::{
    hir::{Category, EdgeKind, Modifiers, Name, ScopeKind, SymbolKind},
    syntax::{TextRange, TextSize},
};

/// A declaration that has just been added to a [`Sketch`]. Each method says more of it.
#[derive(Debug)]
pub struct Declaration<'s, 't> {
    sketch: &'s mut Sketch<'t>,
    index: usize,
}

#[derive(Debug)]
pub(crate) struct Declared {
    pub(crate) kind: SymbolKind,
    pub(crate) name: Name,
    /// `None` if the parser gave a bad or an empty one.
    pub(crate) range: Option<TextRange>,
    /// Where it takes effect, if not at its name.
    pub(crate) at: Option<TextSize>,
    pub(crate) whole: Option<TextRange>,
    pub(crate) modifiers: Modifiers,
    pub(crate) is_sole: bool,
    /// What it is an alias for.
    pub(crate) target: Option<NameId>,
    /// Those from the scope that it owns.
    pub(crate) edges: Vec<(EdgeKind, NameId)>,
    pub(crate) documentation: Option<String>,
}

impl Declared {
    pub(super) fn new(kind: SymbolKind, name: Name, range: Option<TextRange>) -> Self {
        let (at, whole, modifiers, is_sole, target, edges, documentation) = Default::default();
        Self { kind, name, range, at, whole, modifiers, is_sole, target, edges, documentation }
    }
}

impl<'s, 't> Declaration<'s, 't> {
    pub(super) fn add(sketch: &'s mut Sketch<'t>, declared: Declared) -> Self {
        sketch.declarations.push(declared);
        Self { index: sketch.declarations.len() - 1, sketch }
    }

    /// It takes effect at `offset`: after its initializer, or inside a scope that it is written ahead of. One that
    /// [owns](Self::owning) a scope takes effect no later than that opens.
    pub fn at(self, offset: usize) -> Self {
        let at = self.sketch.checked(offset..offset);
        self.change(|it| it.at = at.map(TextRange::start))
    }

    /// All of it, with its initializer, is written at `range`. A rule that depends on where the initializer
    /// ends needs this.
    pub fn whole(self, range: Range<usize>) -> Self {
        let whole = self.sketch.checked(range);
        self.change(|it| it.whole = whole)
    }

    /// It has these modifiers. Only the code inside its scope may name one that is [`PRIVATE`](Modifiers::PRIVATE),
    /// and one that is [`PUBLIC`](Modifiers::PUBLIC) is never `unused`.
    pub fn modifiers(self, modifiers: Modifiers) -> Self {
        self.change(|it| it.modifiers |= modifiers)
    }

    /// It is [`PUBLIC`](Modifiers::PUBLIC) if `is_public`, and otherwise [`PRIVATE`](Modifiers::PRIVATE).
    pub fn public_if(self, is_public: bool) -> Self {
        self.modifiers(if is_public { Modifiers::PUBLIC } else { Modifiers::PRIVATE })
    }

    /// A scope of this `kind` covers `range`, and holds the symbol's members, or a function's parameters and
    /// code. The range may include the name. Only a type or a module has members that a qualified name finds.
    pub fn owning(self, kind: ScopeKind, range: Range<usize>) -> Self {
        self.sketch.add_scope(kind, range, Some(self.index));
        self
    }

    /// The scope that it [owns](Self::owning) has the members of these `bases` too, in this order.
    pub fn inheriting(self, bases: impl IntoIterator<Item = NameId>) -> Self {
        bases.into_iter().fold(self, |class, base| class.edge(EdgeKind::BASE, base))
    }

    /// Like [`inheriting`](Self::inheriting), by an edge of any `kind`.
    pub fn edge(self, kind: EdgeKind, target: NameId) -> Self {
        self.change(|it| it.edges.push((kind, target)))
    }

    /// Its name is `name`, and not the text that stands there, as in a language that ignores letter case.
    pub fn spelled(self, name: &str) -> Self {
        self.change(|it| it.name = Name::new(name))
    }

    /// It is of this `kind`. That of an [alias](Sketch::alias) must be of [`Category::Alias`].
    pub fn kind(self, kind: SymbolKind) -> Self {
        let Declared { target, range, .. } = self.sketch.declarations[self.index];
        if target.is_some() && kind.category() != Category::Alias {
            let message =
                format!("the parser gave an alias the kind {kind}, whose category is not `Alias`");
            self.sketch.error(range.unwrap_or_default().into(), message);
            return self;
        }
        self.change(|it| it.kind = kind)
    }

    /// Its kind is [joining](crate::scopes::SymbolRule::joining), and it is the one definition that the symbol may have.
    pub fn sole_definition(self) -> Self {
        self.change(|it| it.is_sole = true)
    }

    /// An editor shows this `text` for it, if there is one.
    pub fn documented(self, text: impl Into<Option<String>>) -> Self {
        self.change(|it| it.documentation = text.into())
    }

    fn change(self, change: impl FnOnce(&mut Declared)) -> Self {
        change(&mut self.sketch.declarations[self.index]);
        self
    }
}
