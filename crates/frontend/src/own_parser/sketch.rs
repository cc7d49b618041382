//! What a parser says of a text.

mod declaration;
mod reference;

use std::ops::Range;

pub use self::{
    declaration::Declaration,
    reference::{NameId, Reference},
};
pub(super) use self::{
    declaration::Declared,
    reference::{Referred, Route},
};
use crate::{
    hir::{Access, EdgeKind, Lookup, Name, ScopeKind, SymbolKind},
    syntax::{SyntaxError, SyntaxErrorKind, TextRange, TextSize},
};

/// Where a text's scopes and names are, in bytes. They may be given in any order: what lies in
/// which scope follows from the ranges. A range that is no part of the text is reported as an error.
#[derive(Debug)]
pub struct Sketch<'t> {
    pub(super) text: &'t str,
    pub(super) scopes: Vec<Region>,
    /// Each with the index of its scope, in rising order.
    pub(super) built_ins: Vec<(usize, SymbolKind, Name)>,
    pub(super) gaps: Vec<TextRange>,
    pub(super) declarations: Vec<Declared>,
    pub(super) references: Vec<Referred>,
    /// Each about the scope at an offset.
    pub(super) doubts: Vec<(TextSize, Doubt)>,
    pub(super) comments: Vec<TextRange>,
    pub(super) errors: Vec<SyntaxError>,
}

/// What a scope may have without declaring it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Doubt {
    Name(Name),
    /// Anything, by an edge of this kind.
    Edge(EdgeKind),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Region {
    /// Its index in the sketch.
    pub(super) index: usize,
    pub(super) kind: ScopeKind,
    pub(super) range: TextRange,
    /// The index of the declaration that owns it.
    pub(super) owner: Option<usize>,
}

impl<'t> Sketch<'t> {
    pub(super) fn new(text: &'t str) -> Self {
        let (scopes, built_ins, gaps, declarations, references, doubts, comments, errors) =
            Default::default();
        Self { text, scopes, built_ins, gaps, declarations, references, doubts, comments, errors }
    }

    /// The text that it is about.
    pub fn text(&self) -> &'t str {
        self.text
    }

    /// A scope covers `range`. One of the kind [`ScopeKind::FUNCTION`] is a function without a name.
    pub fn scope(&mut self, kind: ScopeKind, range: Range<usize>) {
        self.add_scope(kind, range, None);
    }

    /// `range` is written inside a scope, but belongs to the scope around that one, as the default value of a
    /// parameter may. A gap inside a gap leaves one more scope.
    pub fn gap(&mut self, range: Range<usize>) {
        let range = self.checked(range);
        self.gaps.extend(range);
    }

    /// The name at `name` is declared, in the scope that it lies in.
    pub fn declare(&mut self, kind: SymbolKind, name: Range<usize>) {
        self.symbol(kind, name);
    }

    /// Like [`declare`](Self::declare), as if the name stood at `offset`: after its initializer, or
    /// inside a scope that it is written ahead of.
    pub fn declare_at(&mut self, kind: SymbolKind, name: Range<usize>, offset: usize) {
        self.symbol(kind, name).at(offset);
    }

    /// Like [`declare`](Self::declare), for a declaration of which there is more to say.
    pub fn symbol(&mut self, kind: SymbolKind, name: Range<usize>) -> Declaration<'_, 't> {
        let (name, range) = self.spelling(name);
        Declaration::add(self, Declared::new(kind, name, range))
    }

    /// The name at `name` is declared as another name for what `target` means. For an import that keeps a
    /// name, give the range of `target` again: its uses then mean the imported symbol itself.
    pub fn alias(&mut self, name: Range<usize>, target: NameId) -> Declaration<'_, 't> {
        let (name, range) = self.spelling(name);
        Declaration::add(
            self,
            Declared { target: Some(target), ..Declared::new(SymbolKind::ALIAS, name, range) },
        )
    }

    /// The scope that has been given last has a symbol that nothing in the text declares, as a method has `this`.
    pub fn built_in(&mut self, kind: SymbolKind, name: &str) {
        let scope = self.scopes.len().checked_sub(1);
        self.built_ins.extend(scope.map(|scope| (scope, kind, Name::new(name))));
    }

    /// The name at `name` reads a value.
    pub fn read(&mut self, name: Range<usize>) {
        self.name(name);
    }

    /// The name at `name` refers to something, in any way.
    pub fn refer(&mut self, lookup: Lookup, access: Access, name: Range<usize>) {
        self.name(name).lookup(lookup).access(access);
    }

    /// Like [`read`](Self::read), for a use of which there is more to say, or that something else builds on.
    pub fn name(&mut self, name: Range<usize>) -> Reference<'_, 't> {
        let (name, range) = self.spelling(name);
        Reference::add(self, Referred::new(name, range))
    }

    /// A qualified name, such as `a.b.c`: the use of its `first` part, and then each of the `members` in turn.
    /// The answer is the last part.
    pub fn path(
        &mut self,
        first: NameId,
        members: impl IntoIterator<Item = Range<usize>>,
    ) -> Reference<'_, 't> {
        let last =
            members.into_iter().fold(first, |before, it| self.name(it).member_of(before).id());
        self.again(last)
    }

    /// An earlier use, of which there is more to say.
    pub fn again(&mut self, id: NameId) -> Reference<'_, 't> {
        Reference::again(self, id)
    }

    /// The text at `name` names a [module](crate::scopes::FileModules), as `a.b`, `a::b` and `a/b` do. One that starts
    /// with a dot is relative to the folder of this file, as `./a`, `../a/b`, `.a` and `..a.b` are. For any other form,
    /// give one of these with [`spelled`](Reference::spelled).
    pub fn module(&mut self, name: Range<usize>) -> Reference<'_, 't> {
        self.name(name).lookup(Lookup::Module).access(Access::Mention)
    }

    /// The scope at `offset` may have names that the parser cannot know, as one does that runs `eval`. A name
    /// that is not found there is then unknown, and no error.
    pub fn incomplete(&mut self, offset: usize) {
        self.add_doubt(Doubt::Edge(EdgeKind::GLOB_EXPORT), offset);
    }

    /// Like [`incomplete`](Self::incomplete), only for those who ask for the scope's members.
    pub fn unlisted_members(&mut self, offset: usize) {
        self.add_doubt(Doubt::Edge(EdgeKind::UNLISTED), offset);
    }

    /// Like [`incomplete`](Self::incomplete), only for this `name`.
    pub fn perhaps_declare(&mut self, name: &str, offset: usize) {
        self.add_doubt(Doubt::Name(Name::new(name)), offset);
    }

    /// The text at `range` is a comment, so that an editor offers no names in it.
    pub fn comment(&mut self, range: Range<usize>) {
        let range = self.checked(range);
        self.comments.extend(range);
    }

    /// The text has a syntax error at `range`. Other files then get no error for a name that this one lacks.
    pub fn error(&mut self, range: Range<usize>, message: impl Into<String>) {
        let range = self.within_text(range).unwrap_or_default();
        self.errors.push(SyntaxError::new(SyntaxErrorKind::Grammar, range, message));
    }

    fn add_scope(&mut self, kind: ScopeKind, range: Range<usize>, owner: Option<usize>) {
        let (index, range) = (self.scopes.len(), self.checked(range));
        self.scopes.extend(range.map(|range| Region { index, kind, range, owner }));
    }

    fn add_doubt(&mut self, doubt: Doubt, offset: usize) {
        let at = self.checked(offset..offset);
        self.doubts.extend(at.map(|it| (it.start(), doubt)));
    }

    fn spelling(&mut self, name: Range<usize>) -> (Name, Option<TextRange>) {
        // A parser that recovers from an error may give a name that is not there.
        let range = self.checked(name).filter(|it| !it.is_empty());
        (Name::new(&self.text[range.unwrap_or_default()]), range)
    }

    fn checked(&mut self, range: Range<usize>) -> Option<TextRange> {
        let checked = self.within_text(range.clone());
        if checked.is_none() {
            self.error(0..0, format!("the parser gave {range:?}, which is no part of the text"));
        }
        checked
    }

    fn within_text(&self, range: Range<usize>) -> Option<TextRange> {
        self.text.get(range.clone())?;
        Some(TextRange::new(range.start.try_into().ok()?, range.end.try_into().ok()?))
    }
}
