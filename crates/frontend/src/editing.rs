//! What an editor needs to know of a language, beyond its scopes and types.

use std::path::PathBuf;

use crate::{
    ForeignUse, Renaming, UnreadNames,
    hir::{Category, Label, Local, NodeId, Site, Span, SymbolId, Unit},
    syntax::{TextRange, TextSize},
    types::{Db, Type},
};

/// A language's say in completion and renaming. Every method's default suits a small language.
pub trait EditorRules {
    /// The symbols that hold the members of a `ty`, if those are not its own declaration's.
    fn member_holders(&self, _db: &dyn Db, _ty: &Type, _from: Unit) -> Option<Vec<SymbolId>> {
        None
    }

    /// Whether `->` is always followed by a member. If not, it is only where it was parsed so.
    fn arrow_selects_members(&self) -> bool {
        false
    }

    /// The type whose member is named by the dot in `node`, if no expression before the dot has it.
    /// That is so where an initializer names the members that it fills.
    fn implied_receiver(&self, _db: &dyn Db, _node: Local<NodeId>) -> Option<Type> {
        None
    }

    /// Whether code in the unit `from` may name `member` after a dot.
    fn is_accessible(&self, _db: &dyn Db, _member: SymbolId, _from: Unit) -> bool {
        true
    }

    /// The places `within` a range of `file` where `name`, or without one any name, refers to a symbol although
    /// lowering makes no use of it, as in a documentation comment. A check does not ask for them.
    fn citations(
        &self,
        _db: &dyn Db,
        _file: Unit,
        _name: Option<&str>,
        _within: TextRange,
    ) -> Vec<Citation> {
        Vec::new()
    }

    /// The symbol whose name `symbol` must have too, as a constructor has that of its class.
    fn named_after(&self, _db: &dyn Db, _symbol: SymbolId) -> Option<SymbolId> {
        None
    }

    /// The text by which files that this front end does not analyse may refer to `symbol`, or would
    /// come to under `new_name`.
    fn foreign_uses(&self, _db: &dyn Db, _symbol: SymbolId, _new_name: &str) -> Vec<ForeignUse> {
        Vec::new()
    }

    /// Whether a file that has the name of `symbol` should go on having it.
    fn names_its_file(&self, _db: &dyn Db, _symbol: SymbolId) -> bool {
        false
    }

    /// The folders that have the name of `package` and should go on having it. Some need not exist.
    /// `None` keeps the package from being renamed, since the project has nothing in it.
    fn package_folders(&self, _db: &dyn Db, _package: SymbolId) -> Option<Vec<PathBuf>> {
        None
    }

    /// The places that depend on the name of `symbol` without spelling it, each with how.
    fn implicit_uses(&self, _db: &dyn Db, _symbol: SymbolId) -> Vec<Label<Site>> {
        Vec::new()
    }

    /// Why `symbol` cannot be called `name`, if the language forbids that although the name may parse.
    fn forbids_name(&self, _db: &dyn Db, _symbol: SymbolId, _name: &str) -> Option<String> {
        None
    }

    /// The places where it matters whether the `symbols` are called `name`, in a way that no use shows,
    /// each with how. A rename asks this of the old name and of the new one, and any place stops it.
    /// `symbols` are all that are renamed together, and at least one.
    fn ties_to_name(&self, _db: &dyn Db, _symbols: &[SymbolId], _name: &str) -> Vec<Label<Span>> {
        Vec::new()
    }

    /// Which files matter when the `symbols` get the name `new_name`, if that can be told without
    /// analysing all. `symbols` are the declarations of one thing, and at least one.
    fn rename_reach(
        &self,
        _db: &dyn Db,
        _symbols: &[SymbolId],
        _new_name: &str,
    ) -> Option<RenameReach> {
        None
    }

    /// What becomes of the words that spell either name of a rename and that no analysis reads, such as
    /// those in a skipped branch. With `None`, the [citations](Self::citations) go along, and any other
    /// such name stops the rename.
    fn unread_names(&self, _db: &dyn Db, _renaming: &Renaming<'_>) -> Option<UnreadNames> {
        None
    }

    /// The user's files that `unit` does not read but would in another configuration, each with the
    /// place that leads to it. A rename looks for its old and its new name in them too.
    fn skipped_inclusions(&self, _db: &dyn Db, _unit: Unit) -> Vec<(Unit, Span)> {
        Vec::new()
    }

    /// Whether no name in a syntax node of this kind can mean a symbol of this `category`, unless it
    /// is lowered to a use. Any other name that lowering passes over stops a rename.
    fn never_refers(&self, _syntax_kind: &str, _category: Category) -> bool {
        false
    }

    /// Whether the word at `offset` of `file` stands for nothing that a program declares, as the
    /// parameter of a macro does.
    fn is_no_reference(&self, _db: &dyn Db, _file: Unit, _offset: TextSize) -> bool {
        false
    }
}

/// A name that refers to a symbol from outside the code that is analysed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Citation {
    /// Where it is written.
    pub range: TextRange,
    /// What it means. A name in a macro's definition may mean another symbol at each use of the macro.
    pub symbols: Vec<SymbolId>,
}

impl Citation {
    /// A citation with these fields, unless there are no `symbols`.
    pub fn of(range: TextRange, symbols: impl IntoIterator<Item = SymbolId>) -> Option<Self> {
        let symbols = Vec::from_iter(symbols);
        (!symbols.is_empty()).then_some(Self { range, symbols })
    }
}

/// The files that a rename must look at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RenameReach {
    /// The project's files and units in which either name may occur, in the order of their paths.
    pub searched: Vec<Unit>,
    /// The units among those in which the edits may change what a name means. The edits are tried out
    /// in them, and in one unit for each declaration.
    pub tried: Vec<Unit>,
}

impl RenameReach {
    /// A reach with these fields.
    pub fn new(searched: Vec<Unit>, tried: Vec<Unit>) -> Self {
        Self { searched, tried }
    }
}

pub(crate) struct UsualRules;

impl EditorRules for UsualRules {}
