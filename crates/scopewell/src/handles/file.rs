//! A file, and the ways into it.

use std::{fmt, path::Path};

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{
        HirId, Local, Origin, Preprocessor, Site, Unit, local_at, outline, owners_with_fragments,
        position_of, print_hir, source_map,
    },
    scopes::{root_scopes, rules_of},
    syntax::TextSize,
};

use super::reading::Reading;
use crate::{
    Body, Code, Database, Diagnostic, FileId, FrontEnd, Node, Position, Scope, Severity, Symbol,
    Syntax, Use,
    queries::{
        diagnostics::{diagnostics, syntax_errors},
        inclusion::home_unit,
        linkage::linkage_of,
        references::declared_by,
    },
};

handle! {
    /// A source file. Offsets into it count bytes of its text.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let text = "int n; int twice(int n) { return n + n; }";
    /// let id = db.add_file("a.c", text)?;
    /// let file = db.file(id);
    /// let names: Vec<_> = file.symbols().map(|it| it.name()).collect();
    /// assert_eq!(names, ["n", "twice", "n"]);
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    File(Unit)
}

/// Why a file has no course report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReportError {
    /// Its language's course defines none.
    #[error("this language has no course report")]
    NotDefined,
    /// It has a syntax error.
    #[error("there is no report for a program with a syntax error")]
    SyntaxError,
}

impl<'db> File<'db> {
    /// The id, which borrows nothing.
    pub fn id(self) -> FileId {
        self.database().file_id(self.id)
    }

    /// The database that it is in.
    pub fn database(self) -> &'db Database {
        self.db.database()
    }

    /// The path that it was added under.
    pub fn path(self) -> &'db Path {
        self.id.file(self.db).path(self.db)
    }

    /// Its text.
    pub fn text(self) -> &'db str {
        self.id.file(self.db).text(self.db)
    }

    /// The name of its language.
    pub fn language(self) -> &'static str {
        self.front_end().name()
    }

    /// The line and column of `offset`, if a character or the end of the text is there.
    pub fn position(self, offset: usize) -> Option<Position> {
        position_of(self.db, self.id.file(self.db), offset)
    }

    /// The offset of `position`, if its line exists and is long enough.
    pub fn offset(self, position: Position) -> Option<usize> {
        position.offset(self.db, self.id.file(self.db))
    }

    /// The innermost scope at `offset`, which may lie in white space, a comment or broken code.
    ///
    /// An offset past the end counts as the end. Outside the program the answer is an empty scope.
    pub fn scope_at(self, offset: usize) -> Scope<'db> {
        let (Local { owner, id }, unit) = (self.places(offset)[0], self.unit_at(offset));
        let place = HirId::Place(source_map(self.db, owner).place_at(id));
        let era_at =
            |it: &dyn Preprocessor| it.era_at(self.db, unit, self.id, self.within_text(offset));
        Scope::in_era(
            self.db,
            unit,
            Local { owner, id: place },
            self.preprocessor().and_then(era_at),
        )
    }

    /// The use whose name contains `offset`.
    ///
    /// Of a macro's argument this is the first use, and there is none if the macro declares it too.
    pub fn use_at(self, offset: usize) -> Option<Use<'db>> {
        let is_as_written = |it: &Local<HirId>| it.origin(self.db).is_some_and(Origin::is_written);
        let names: Vec<_> = self.names_at(offset).filter(is_as_written).collect();
        let as_use = |&Local { owner, id }: &Local<HirId>| match id {
            HirId::Use(id) => Some(Use { db: self.db, id: Local { owner, id } }),
            _ => None,
        };
        if self.preprocessor().is_none() {
            return as_use(names.first()?);
        }
        let uses = names.iter().map(as_use).collect::<Option<Vec<_>>>()?;
        uses.iter().copied().filter(|it| it.body() == uses[0].body()).min_by_key(|it| it.id.id)
    }

    /// The symbol that the name at `offset` declares or refers to.
    pub fn symbol_at(self, offset: usize) -> Option<Symbol<'db>> {
        match self.names_at(offset).next()? {
            Local { owner, id: HirId::Decl(id) } => {
                Some(Symbol::declared(self.db, owner, id).reached_from(self.unit_at(offset)))
            }
            _ => self.use_at(offset)?.definition(),
        }
    }

    /// The innermost statement or expression that contains `offset`.
    pub fn node_at(self, offset: usize) -> Option<Node<'db>> {
        self.places(offset).into_iter().find_map(|Local { owner, id }| {
            Some(Node::new(self.db, owner, source_map(self.db, owner).node_at(id)?))
        })
    }

    /// The scopes that have no parent. A program has one.
    pub fn root_scopes(self) -> Vec<Scope<'db>> {
        let home = self.home();
        root_scopes(self.db, home)
            .into_iter()
            .map(|id| Scope::whole_of(self.db, home, id))
            .collect()
    }

    /// Every scope that opens in it, in that order, and the outermost of its unit.
    pub fn scopes(self) -> Vec<Scope<'db>> {
        self.readings().iter().flat_map(Reading::scopes).collect()
    }

    /// Every symbol: those declared outside all bodies, then each body's.
    pub fn symbols(self) -> impl Iterator<Item = Symbol<'db>> {
        self.readings().into_iter().flat_map(Reading::symbols)
    }

    /// Every use of a name that is written in it, in the order of the text.
    ///
    /// A macro's argument counts once, unless the macro declares it, and the names in its definition
    /// do not count. [`Body::uses`] has all.
    pub fn uses(self) -> Vec<Use<'db>> {
        let mut uses: Vec<_> =
            self.readings().into_iter().flat_map(Reading::written_uses).collect();
        uses.sort_by_key(|&(start, _)| start);
        if self.preprocessor().is_some() {
            let declared = self.symbols().filter_map(|it| Site::from(it.id).origin(self.db));
            let declared: FxHashSet<_> =
                declared.filter(|it| it.is_written()).map(|it| it.span.range().start).collect();
            uses.dedup_by_key(|&mut (start, _)| start);
            uses.retain(|(start, _)| !declared.contains(start));
        }
        uses.into_iter().map(|(_, name)| name).collect()
    }

    /// The top level of its unit, and then every body in it, in order.
    pub fn bodies(self) -> impl Iterator<Item = Body<'db>> {
        self.readings().into_iter().flat_map(Reading::bodies)
    }

    /// The declarations outside all bodies. Unlike [`bodies`](Self::bodies), this reads no body.
    pub fn top_level(self) -> Body<'db> {
        Body { db: self.db, id: outline(self.db, self.home()) }
    }

    /// The files whose declarations this one may see, include or be linked with, itself included.
    pub fn peers(self) -> Vec<Self> {
        if !(self.sees_other_files()
            || self.is_preprocessed()
            || linkage_of(self.db, self.id).is_some())
        {
            return vec![self];
        }
        self.database().files().into_iter().filter(|it| it.language() == self.language()).collect()
    }

    /// The errors and warnings that the language gives, in the order of their positions.
    pub fn diagnostics(self) -> Vec<Diagnostic<'db>> {
        diagnostics(self)
    }

    /// The parser's share of the [`diagnostics`](Self::diagnostics), which needs no analysis.
    pub fn syntax_errors(self) -> impl Iterator<Item = Diagnostic<'db>> {
        syntax_errors(self).into_iter()
    }

    /// The errors among its [`diagnostics`](Self::diagnostics) that are about names: those that are
    /// undeclared, redeclared, ambiguous, no member, private or used too early, and those that lead back to themselves.
    pub fn name_errors(self) -> Vec<Diagnostic<'db>> {
        let codes = [
            Code::UNDECLARED,
            Code::REDECLARED,
            Code::AMBIGUOUS,
            Code::NO_MEMBER,
            Code::CYCLIC,
            Code::PRIVATE,
            Code::PREMATURE_USE,
        ];
        let mut errors = self.diagnostics();
        errors.retain(|it| it.severity == Severity::Error && codes.contains(&it.code));
        errors
    }

    /// The root of the lossless syntax tree. It is that of the whole text, so where bodies are parsed
    /// by themselves, it may get past a fault in another way than they do.
    pub fn syntax(self) -> Syntax<'db> {
        Syntax::root(self)
    }

    /// The symbol table, exactly as the language's course prints it.
    ///
    /// # Errors
    ///
    /// If the course defines no such report, or the file has a syntax error.
    pub fn report(self) -> Result<String, ReportError> {
        let report = self.front_end().report().ok_or(ReportError::NotDefined)?;
        match self.syntax_errors().next() {
            None => Ok(report(self.db, self.id)),
            Some(_) => Err(ReportError::SyntaxError),
        }
    }

    /// The HIR as text for people to read. Its layout may change in any release.
    pub fn dump_hir(self) -> String {
        print_hir(self.db, self.home())
    }

    pub(crate) fn front_end(self) -> &'db dyn FrontEnd {
        self.db.database().front_end(self.id.language(self.db))
    }

    /// Whether a name in its unit can resolve to a symbol of another.
    pub(crate) fn sees_other_files(self) -> bool {
        rules_of(self.db, outline(self.db, self.id)).spans_files()
    }

    fn home(self) -> Unit {
        home_unit(self.db, self.id)
    }

    /// The unit that answers for the character at `offset`.
    pub(crate) fn unit_at(self, offset: usize) -> Unit {
        self.preprocessor()
            .map_or(self.id, |it| it.unit_at(self.db, self.id, self.within_text(offset)))
    }

    /// The top level of `unit`, and all its bodies, whichever files they lie in.
    pub(crate) fn unit_bodies(self, unit: Unit) -> impl Iterator<Item = Body<'db>> {
        let (db, top) = (self.db, outline(self.db, unit));
        let inside = owners_with_fragments(db, unit).filter(move |it| it.home(db).is_some());
        [top].into_iter().chain(inside).map(move |id| Body { db, id })
    }

    /// What the character at `offset` is in the text that is lowered: one place, or more in a macro.
    fn places(self, offset: usize) -> Vec<Local<TextSize>> {
        let (unit, offset) = (self.unit_at(offset), self.within_text(offset));
        match self.preprocessor() {
            Some(preprocessor) => preprocessor.places(self.db, unit, self.id, offset),
            None => vec![local_at(self.db, self.id, offset)],
        }
    }

    fn within_text(self, offset: usize) -> TextSize {
        let end = TextSize::of(self.text());
        TextSize::try_from(offset).map_or(end, |it| it.min(end))
    }

    fn names_at(self, offset: usize) -> impl Iterator<Item = Local<HirId>> {
        // A function's name and signature lie within its body's syntax, but belong to the outline.
        let outward = move |at| {
            std::iter::successors(Some(at), move |it: &Local<TextSize>| it.in_home(self.db))
        };
        let names = self.places(offset).into_iter().flat_map(outward).filter_map(
            move |Local { owner, id }| {
                let id = match source_map(self.db, owner).name_at(id)? {
                    HirId::Use(id)
                        if let Some(symbol) = declared_by(self.db, Local { owner, id }) =>
                    {
                        HirId::Decl(symbol.locate(self.db)?.id)
                    }
                    other => other,
                };
                Some(Local { owner, id })
            },
        );
        // Where nothing is left of the character, its place is that of whatever comes next.
        names.filter(move |it| {
            self.preprocessor().is_none()
                || it.span(self.db).is_some_and(|span| {
                    span.file() == self.id.file(self.db) && span.range().contains(&offset)
                })
        })
    }
}

impl fmt::Debug for File<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("File").field(&self.path()).finish()
    }
}
