//! Everything that a front end imports, and the trait that it implements.
//!
//! A front end is a grammar, a lowering and two sets of rules. The [`syntax`] toolkit helps it
//! parse, [`hir::Builder`] takes what it lowers, and the engine answers every query from there.

mod compilation;
mod completion;
mod editing;
mod fixing;
mod foreign;
mod lexemes;
mod linkage;
mod own_parser;
pub mod presentation;
mod renaming;
mod setting;

use std::path::Path;

pub use salsa;
pub use scopewell_flow as flow;
pub use scopewell_hir as hir;
pub use scopewell_scopes as scopes;
pub use scopewell_syntax as syntax;
pub use scopewell_types as types;

pub use crate::{
    compilation::{Compilation, FlagGroup, FlagOrigin},
    completion::{CompletionRules, Cursor, Fit, Likeness, Phrase, ProposalKind, Prospect},
    editing::{Citation, EditorRules, RenameReach},
    fixing::{Fault, FixRules, text_edit},
    foreign::{ForeignFiles, ForeignUse},
    lexemes::{Lexeme, LexemeKind, is_word_character, open_bracket, slash_lexemes},
    linkage::Linkage,
    own_parser::{Declaration, NameId, OwnParser, Reference, Sketch},
    renaming::{ReadName, Renaming, UnreadNames},
    setting::{Setting, SettingForm},
};
use crate::{
    hir::{
        Build, Code, Finding, Item, Local, Lowering, Modifiers, ScopeKind, SymbolId, SymbolKind,
        Trail, Unit, UseId,
    },
    scopes::ScopeRules,
    types::{Db, TypeRules, infer, is_deprecated},
};

/// One language. Its answers must depend on nothing but their arguments.
///
/// ```
/// use scopewell_frontend::{
///     FrontEnd,
///     hir::{Builder, Lowering, SymbolKind},
///     scopes::ScopeRules,
///     syntax::{Green, Parse, Parser, SyntaxKind, Tokens},
///     types::TypeRules,
/// };
/// # #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
/// # enum Kind { Eof, Space, Error, Name, Bang, Decl, File }
/// # impl SyntaxKind for Kind {
/// #     const EOF: Self = Self::Eof;
/// #     const WHITESPACE: Self = Self::Space;
/// #     const COMMENT: Self = Self::Space;
/// #     const UNKNOWN: Self = Self::Error;
/// #     const NAME: Self = Self::Name;
/// #     const ERROR: Self = Self::Error;
/// #     fn to_raw(self) -> u16 { self as u16 }
/// #     fn from_raw(raw: u16) -> Self {
/// #         use Kind::*;
/// #         [Eof, Space, Error, Name, Bang, Decl, File][usize::from(raw)]
/// #     }
/// #     fn from_text(_: &str) -> Option<Self> { None }
/// #     fn describe(self) -> &'static str { "a letter" }
/// # }
///
/// // `!a` declares a letter, and `a` uses it.
/// struct Letters;
///
/// impl Lowering for Letters {
///     fn parse(&self, text: &str) -> Parse {
///         let mut tokens = Tokens::empty(text);
///         for (at, it) in text.char_indices() {
///             let kind = match it { '!' => Kind::Bang, 'a'..='z' => Kind::Name, _ => Kind::Space };
///             tokens.push(kind, at + it.len_utf8());
///         }
///         Parser::run(tokens, Kind::File, |p| {
///             while !p.at_end() {
///                 match p.current() {
///                     Kind::Bang => p.node(Kind::Decl, |p| { p.bump(); p.expect(Kind::Name); }),
///                     _ => p.bump(),
///                 }
///             }
///         })
///     }
///
///     fn lower_outline(&self, root: &Green, b: &mut Builder<'_>) {
///         let tokens = root.root::<Kind>().descendants_with_tokens().filter_map(|it| it.into_token());
///         for name in tokens.filter(|it| it.kind() == Kind::Name) {
///             match name.parent_ancestors().any(|it| it.kind() == Kind::Decl) {
///                 true => _ = b.declare(SymbolKind::VARIABLE, name, None),
///                 false => _ = b.name(name),
///             }
///         }
///     }
///
///     fn lower_body(&self, _: &Green, _: &mut Builder<'_>) {}
/// }
///
/// impl TypeRules for Letters {}
///
/// impl FrontEnd for Letters {
///     fn name(&self) -> &'static str { "letters" }
///     fn extensions(&self) -> &'static [&'static str] { &["abc"] }
///     fn scope_rules(&self) -> ScopeRules { ScopeRules::new() }
/// }
///
/// fn front_ends() -> Vec<Box<dyn FrontEnd>> { vec![Box::new(Letters)] }
/// scopewell_testing::Setup::new(front_ends, "p.abc").check("!/*a:*/a /*a*/a /*!undeclared*/b");
/// ```
pub trait FrontEnd: Lowering + TypeRules + Send + Sync + 'static {
    /// The name that `--lang` takes, in lower case.
    fn name(&self) -> &'static str;

    /// The extensions of its files, in lower case and without the dot.
    fn extensions(&self) -> &'static [&'static str];

    /// Extensions that are not its own, but that people often save its files with. A file that has
    /// one, and is valid only in this language, gets a hint that says so.
    fn borrowed_extensions(&self) -> &'static [&'static str] {
        &[]
    }

    /// Whether a glance shows that `text` is in another language. That spares a large project with
    /// a [borrowed extension](Self::borrowed_extensions) the parsing of its files in this one.
    fn is_plainly_foreign(&self, _text: &str) -> bool {
        false
    }

    /// Its scoping rules. A database asks once.
    fn scope_rules(&self) -> ScopeRules;

    /// Its rules for joining symbols across units, if its units are compiled apart and then linked.
    fn linkage(&self) -> Option<&dyn Linkage> {
        None
    }

    /// Where an edge to the [member](hir::EdgeTarget::Member) `name` leads, which scopes cannot tell
    /// by themselves. By default that is what the language's type checker finds for the name.
    fn member_edge_target(&self, db: &dyn Db, name: Local<UseId>) -> Option<SymbolId> {
        infer(db, name.owner).member(name.id).symbol()
    }

    /// The codes of the warnings that are its own, which `--allow` then takes.
    fn warning_codes(&self) -> &'static [Code] {
        &[]
    }

    /// Whether a variable of an array type or a named type only refers to its value. A store into a
    /// part of that value then reads the variable, and does not write it.
    fn aggregates_are_references(&self) -> bool {
        false
    }

    /// Whether a lambda or a local class gets a copy of each local that it uses, when it is made. If not,
    /// it refers to the variable itself, and may read or assign it at any later time.
    fn captures_are_copies(&self) -> bool {
        false
    }

    /// The settings that it reads with [`hir::setting`]. Each is an option of the command line.
    fn settings(&self) -> &'static [Setting] {
        &[]
    }

    /// What is wrong with a unit besides what the shared layers find.
    fn findings(&self, _db: &dyn Db, _unit: Unit) -> Vec<Finding> {
        Vec::new()
    }

    /// What the language's own checks find in one outline or body. The answer is memoized, and is asked
    /// for while the body's HIR, bindings and types are in memory. In a language with no preprocessor, what it
    /// finds in code that breaks the grammar is left out.
    fn findings_in(&self, _db: &dyn Db, _owner: Item) -> Vec<Finding> {
        Vec::new()
    }

    /// The codes of its own warnings that are given only to one who asks for them, as `--warn` does.
    fn optional_warning_codes(&self) -> &'static [Code] {
        &[]
    }

    /// The warnings in one outline or body that have any of the [optional codes](Self::optional_warning_codes).
    /// It is asked only if one of those is wanted, and the answer is memoized.
    fn optional_warnings_in(&self, _db: &dyn Db, _owner: Item) -> Vec<Finding> {
        Vec::new()
    }

    /// The imports of a unit that nothing needs, for one who asks for the `unused` warnings.
    fn unused_imports(&self, _db: &dyn Db, _unit: Unit) -> Vec<Finding> {
        Vec::new()
    }

    /// Whether something else than the program's own code may use `symbol`, as a runtime does by its
    /// name. For a function, that something also dictates its parameters.
    fn is_used_implicitly(&self, _db: &dyn Db, _symbol: SymbolId) -> bool {
        false
    }

    /// Whether code may use the `deprecated` symbol without a warning, if it lies in the declarations
    /// `around`, innermost first. By default it may if one of them is deprecated too.
    fn excuses_deprecated(&self, db: &dyn Db, _deprecated: SymbolId, around: &[SymbolId]) -> bool {
        around.iter().any(|&it| *is_deprecated(db, it))
    }

    /// Whether something that the shared layers have found is no fault after all, by what only the language
    /// knows.
    fn withdraws(&self, _db: &dyn Db, _finding: &Finding) -> bool {
        false
    }

    /// Whether an `error` of its parser is none in `unit`, whose settings the parser did not know. It is not
    /// asked in a language with a preprocessor.
    fn withdraws_syntax(&self, _db: &dyn Db, _unit: Unit, _error: &syntax::SyntaxError) -> bool {
        false
    }

    /// Rewords or regrades something that the shared layers have found.
    fn revise(&self, _db: &dyn Db, finding: Finding) -> Finding {
        finding
    }

    /// The words of the language's textbooks for where a symbol is declared, if they have any.
    fn scope_words(
        &self,
        _kind: SymbolKind,
        _modifiers: Modifiers,
        _scope: ScopeKind,
    ) -> Option<&'static str> {
        None
    }

    /// What a folder means to a search for this language's files, if it is no ordinary one.
    fn folder_role(&self, _folder: &Path) -> Option<FolderRole> {
        None
    }

    /// The names of the files that it reads from the disk to learn how a project is built. When one
    /// changes, an editor or a watch loads the project again. A query that reads any other file says
    /// so with [`hir::depend_on_path`].
    fn build_files(&self) -> &'static [&'static str] {
        &[]
    }

    /// Reads the build files that say how the source `files` are compiled. It is no query: it looks at the
    /// disk through `trail`, and its answer becomes an input, which [`hir::modules`] then gives.
    fn read_build(&self, _db: &dyn Db, _files: &[&Path], _trail: &Trail) -> Build {
        Build::default()
    }

    /// What it uses besides the modules, such as a standard library, and where it has found each. The
    /// command `project` prints these pairs of a name and a description.
    fn tools(&self, _db: &dyn Db) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The flags with which `unit` is analysed, in a language whose units each have their own. The command
    /// `project` prints them.
    fn compilation(&self, _db: &dyn Db, _unit: Unit) -> Option<Compilation> {
        None
    }

    /// Passes a database's limit on to those of its own salsa queries that have one. A
    /// [`hir::body_query!`] gets the limit without this.
    fn set_memo_capacity(&self, _db: &mut dyn Db, _bodies: usize) {}

    /// Its say in completion and renaming.
    fn editor_rules(&self) -> &dyn EditorRules {
        &editing::UsualRules
    }

    /// Its say in how an editor shows declarations, comments and libraries.
    fn presentation(&self) -> &dyn presentation::Presentation {
        &presentation::UsualPresentation
    }

    /// Its keywords. An editor offers each where the parser takes it. `scopewell-codegen` lists those of
    /// a grammar as `KEYWORDS`.
    fn keywords(&self) -> &'static [&'static str] {
        &[]
    }

    /// Its say in what is offered at a cursor.
    fn completion_rules(&self) -> &dyn CompletionRules {
        &editing::UsualRules
    }

    /// The fixes that it works out only when they are asked for.
    fn fix_rules(&self) -> &dyn FixRules {
        &editing::UsualRules
    }

    /// What prints the symbol table as the language's course does, if the course defines that.
    fn report(&self) -> Option<Report> {
        None
    }
}

/// Prints a course's report for a unit that has no syntax error.
pub type Report = fn(&dyn Db, Unit) -> String;

/// What a build tool's conventions say of a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FolderRole {
    /// Nothing in it is source, whatever its extension.
    Data,
    /// It is a module, whose build writes sources to these folders. Those give declarations even if
    /// git ignores them, and get no diagnostics.
    Module(Vec<std::path::PathBuf>),
}
