//! For a language whose parsed text differs from the text of its files.
//!
//! There a unit covers several files, and a file may be a part of several units. A [`Unit`]
//! here is always what is analysed as one, and a [`UnitFile`] is one of the files that it reads.

use scopewell_syntax::{Green, TextRange, TextSize};

use crate::{
    Db, Diagnostic, Ident, Item, Label, Local, Lookup, Name, Span, SymbolId, Unit, coverage,
    units_of,
};

/// A file that units read, such as a header. It is named by the [`Unit`] that would start from it, even
/// if it is never analysed by itself.
pub type UnitFile = Unit;

/// Gives the trees that are lowered, and the way from their text to the files and back.
pub trait Preprocessor {
    /// The tree that `owner` is lowered from. A body without one is lowered from the subtree that
    /// was handed to [`Builder::body`](crate::Builder::body). A body's own tree must start as that
    /// subtree does, for as far as the two share names.
    fn expand(&self, db: &dyn Db, owner: Item) -> Option<Expanded>;

    /// Where a part of an owner's text comes from.
    fn origin(&self, db: &dyn Db, part: Local<TextRange>) -> Option<Origin>;

    /// Where a whole declaration is written. Unlike its [`origin`](Self::origin), that takes in the macros
    /// at its start that leave no text of their own.
    fn extent(&self, db: &dyn Db, declaration: Local<TextRange>) -> Option<Span> {
        Some(self.origin(db, declaration)?.span)
    }

    /// What the character at `offset` of `file` is turned into in `unit`: at least one place, and
    /// first those where it stands as it is written.
    fn places(
        &self,
        db: &dyn Db,
        unit: Unit,
        file: UnitFile,
        offset: TextSize,
    ) -> Vec<Local<TextSize>>;

    /// Whether [`expand`](Self::expand) and all else here take account of the patches of the unit's file.
    fn absorbs_patch(&self, db: &dyn Db, unit: Unit) -> bool;

    /// Whether the edits on the two sides of a `gap` of the unit's settled text make two patches, not one.
    fn separates_patches(&self, _db: &dyn Db, _unit: Unit, _gap: TextRange) -> bool {
        false
    }

    /// The units that `file` is a part of: at least one, and first the one that answers for it.
    fn units_with<'db>(&self, db: &'db dyn Db, file: UnitFile) -> &'db [Unit];

    /// Does that share of the work of [`home_unit`](Self::home_unit) which reads only `file`, so that
    /// several threads can do it beforehand.
    fn prepare(&self, db: &dyn Db, file: UnitFile) {
        self.inclusions(db, file);
    }

    /// The first of the [`units_with`](Self::units_with) `file`, which may take far less work to find.
    fn home_unit(&self, db: &dyn Db, file: UnitFile) -> Unit {
        self.units_with(db, file)[0]
    }

    /// Whether `file` is meant to be compiled by itself. A header is not, even if nothing includes it, so
    /// this may take far less work than its [`home_unit`](Self::home_unit) does.
    fn is_compiled(&self, db: &dyn Db, file: UnitFile) -> bool {
        self.home_unit(db, file) == file
    }

    /// One unit for each way in which the build compiles the file of `unit`. The first is `unit` itself.
    fn configurations(&self, _db: &dyn Db, unit: Unit) -> Vec<Unit> {
        vec![unit]
    }

    /// The unit that answers for `offset` of `file`: the home unit, unless that skips the place and
    /// another compiles it.
    fn unit_at(&self, db: &dyn Db, file: UnitFile, offset: TextSize) -> Unit {
        if is_read_once(self, db, file) {
            return file;
        }
        let compiles = |&unit: &Unit| {
            !self.skipped(db, unit, file).iter().any(|it| it.contains_inclusive(offset))
        };
        let home = self.home_unit(db, file);
        let other = || self.units_with(db, file).iter().copied().find(compiles);
        Some(home).filter(compiles).or_else(other).unwrap_or(home)
    }

    /// The home unit of `file`, and then a few others that together compile all the branches which it
    /// skips and any unit takes.
    fn units_covering(&self, db: &dyn Db, file: UnitFile) -> Vec<Unit> {
        if is_read_once(self, db, file) {
            return vec![file];
        }
        let home = self.home_unit(db, file);
        let others = || self.units_with(db, file).iter().copied().filter(|&it| it != home);
        coverage::choose(home, others, |unit| self.skipped(db, unit, file))
    }

    /// The units in the language of `from` in which `name` may occur, in the order of their paths. There
    /// may be too many, but none is left out. No unit is analysed to tell.
    fn units_spelling(&self, db: &dyn Db, from: Unit, _name: Name, _reach: Reach) -> Vec<Unit> {
        let files = units_of(db, from.language(db)).into_iter();
        files.filter(|&it| self.home_unit(db, it) == it).collect()
    }

    /// The other files that `unit` reads, each once.
    fn inclusions<'db>(&self, db: &'db dyn Db, unit: Unit) -> &'db [Inclusion];

    /// What went wrong in preprocessing and parsing `unit`, whose `faulty` owners are those that
    /// [`has_faulty_text`](crate::has_faulty_text) holds of.
    fn errors(&self, db: &dyn Db, unit: Unit, faulty: &[Item]) -> Vec<Diagnostic<Span>>;

    /// Those of `all` the unit's diagnostics that are worth giving.
    fn review(&self, db: &dyn Db, unit: Unit, all: Vec<Diagnostic<Span>>) -> Vec<Diagnostic<Span>>;

    /// The whole unit after preprocessing.
    fn expanded(&self, db: &dyn Db, unit: Unit) -> String;

    /// Why the text at `offset` of `file` is left out of `unit`, if it is.
    fn omission(
        &self,
        db: &dyn Db,
        unit: Unit,
        file: UnitFile,
        offset: TextSize,
    ) -> Option<Label<Span>>;

    /// The branches of conditionals in `file` that `unit` never takes.
    fn skipped(&self, db: &dyn Db, unit: Unit, file: UnitFile) -> Vec<TextRange>;

    /// Whether `name` is spelled in text that is left out of `unit`.
    fn may_use_unseen(&self, db: &dyn Db, unit: Unit, name: Name) -> bool;

    /// Whether `name` may occur in the text of `owner`, or of a body in it, once that is expanded. It
    /// should cost far less than the expansion does.
    fn may_spell(&self, _db: &dyn Db, _owner: Item, _name: Name) -> bool {
        true
    }

    /// Those of the fragments of `unit` that hold text of `file`, in order.
    fn fragments_with(&self, _db: &dyn Db, _unit: Unit, _file: UnitFile) -> Vec<Unit> {
        Vec::new()
    }

    /// Each definition of a macro that `unit` obeys, in order, if its outline does not declare them all.
    fn macros(&self, _db: &dyn Db, _unit: Unit) -> Vec<SymbolId> {
        Vec::new()
    }

    /// The era of `unit` at an offset of the text of one of its fragments' owners.
    fn era_in_fragment(&self, _db: &dyn Db, _unit: Unit, _at: Local<TextSize>) -> Option<Era> {
        None
    }

    /// The era at an offset of an owner's text. Without eras, a macro is visible in its whole scope.
    fn era_of(&self, _db: &dyn Db, _at: Local<TextSize>) -> Option<Era> {
        None
    }

    /// The era of `unit` at `offset` of `file`, which may lie among directives.
    fn era_at(&self, _db: &dyn Db, _unit: Unit, _file: UnitFile, _offset: TextSize) -> Option<Era> {
        None
    }

    /// What has become of the macro `name` by some `era` of `unit`, if that ever defines it.
    fn macro_state(&self, _db: &dyn Db, _unit: Unit, _name: Name, _era: Era) -> Option<MacroState> {
        None
    }

    /// The macros of `unit` that are defined or undefined between two eras, in that order.
    fn macros_changed(&self, _db: &dyn Db, _unit: Unit, _earlier: Era, _later: Era) -> Vec<Name> {
        Vec::new()
    }
}

/// Whether `file` is a unit and a part of no other, as most are.
fn is_read_once(preprocessor: &(impl Preprocessor + ?Sized), db: &dyn Db, file: UnitFile) -> bool {
    preprocessor.is_compiled(db, file) && preprocessor.units_with(db, file).len() == 1
}

/// Which of a unit's text counts in [`Preprocessor::units_spelling`]. A text has a name if it spells
/// that, or uses a macro that may expand to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reach {
    /// That of the file which the unit starts from, and of the files it includes that are no headers.
    OwnText,
    /// That of its headers too.
    AllText,
    /// The same, but a header that does no more than declare the name counts for just one of its units.
    EachPlace,
    /// The part of [`OwnText`](Self::OwnText) that may lie outside all bodies, as a definition does.
    OwnDeclarations,
    /// The part of [`EachPlace`](Self::EachPlace) that may lie outside all bodies.
    Declarations,
}

/// A stretch of a unit in which the same macros are in force. A later one has a higher number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Era(pub u32);

/// What a macro's name means in some [`Era`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MacroState {
    /// This definition is in force.
    Defined(SymbolId),
    /// None is in force yet, and this is the first.
    DefinedLater(SymbolId),
    /// None is in force any more, and this was the last.
    Undefined(SymbolId),
}

/// An outline or a body after preprocessing. It is dropped once it is lowered.
#[derive(Debug)]
pub struct Expanded {
    pub(crate) tree: Green,
    pub(crate) is_faulty: bool,
    pub(crate) macro_lookup: Lookup,
    pub(crate) macro_uses: Vec<(Ident, SymbolId)>,
}

impl Expanded {
    /// The tree.
    pub fn into_tree(self) -> Green {
        self.tree
    }

    /// `macro_uses` are the macros that were replaced, which a `macro_lookup` would look for.
    /// [`has_faulty_text`](crate::has_faulty_text) gives `is_faulty` back.
    pub fn new(
        tree: Green,
        is_faulty: bool,
        macro_lookup: Lookup,
        macro_uses: Vec<(Ident, SymbolId)>,
    ) -> Self {
        Self { tree, is_faulty, macro_lookup, macro_uses }
    }
}

/// Where some parsed text comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Origin {
    /// The text itself, or else the use of the macro that produced it.
    pub span: Span,
    /// Where its characters are, unless the preprocessor made them up.
    pub spelling: Option<Span>,
}

impl Origin {
    /// The origin of text that a macro at `span` produced.
    pub fn new(span: Span, spelling: Option<Span>) -> Self {
        Self { span, spelling }
    }

    /// The origin of text that stands at `span` as it is.
    pub fn written(span: Span) -> Self {
        Self::new(span, Some(span))
    }

    /// Whether the text stands at its span as it is.
    pub fn is_written(self) -> bool {
        self.spelling == Some(self.span)
    }

    /// Adds to a diagnostic about this text where it is spelled, if that is elsewhere.
    #[must_use]
    pub fn explain(self, diagnostic: Diagnostic<Span>) -> Diagnostic<Span> {
        match self.spelling.filter(|&spelling| spelling != self.span) {
            Some(spelling) => diagnostic.with_label(spelling, "a macro spells it here"),
            None => diagnostic,
        }
    }
}

/// A file that a unit reads besides its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inclusion {
    /// The file.
    pub file: UnitFile,
    /// Whether it belongs to the system or to a library, and not to the user.
    pub is_system: bool,
}

impl Inclusion {
    /// An inclusion with these fields.
    pub fn new(file: UnitFile, is_system: bool) -> Self {
        Self { file, is_system }
    }
}
