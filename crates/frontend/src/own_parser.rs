//! Scopes for a language that already has a parser.

mod plan;
mod sketch;
mod tree;

use std::fmt;

use self::plan::Program;
pub use self::sketch::{Declaration, NameId, Reference, Sketch};
use crate::{
    FrontEnd,
    hir::{self, BodyPlan, Builder, Lowering, ScopeKind, Span, SymbolKind},
    scopes::{ScopeRules, module_name},
    syntax::{Green, Parse, TextRange, with_stack_for},
    types::{TypeRules, whole_db},
};

/// A front end made of one function, which parses a text in any way it likes and fills in a
/// [`Sketch`]. Its files have scopes, names, bodies, calls and diagnostics about them, but no types and no
/// control flow. An edit parses the whole file again, and resolves only the functions that it has changed.
///
/// ```
/// use scopewell_frontend::{OwnParser, hir::SymbolKind};
///
/// // `!a` declares a letter, and `a` uses it.
/// let letters = OwnParser::new("letters", &["abc"], |text, sketch| {
///     for (at, _) in text.match_indices(|it: char| it.is_ascii_lowercase()) {
///         match text[..at].ends_with('!') {
///             true => sketch.declare(SymbolKind::VARIABLE, at..at + 1),
///             false => sketch.read(at..at + 1),
///         }
///     }
/// });
/// ```
pub struct OwnParser {
    name: &'static str,
    extensions: &'static [&'static str],
    rules: ScopeRules,
    built_ins: Vec<(SymbolKind, &'static str)>,
    describe: Box<Describe>,
}

type Describe = dyn Fn(&str, &mut Sketch<'_>) + Send + Sync;

impl OwnParser {
    /// The language `name`, for files with these `extensions`. `describe` must depend on nothing but
    /// its text, and may be called more than once for one.
    pub fn new(
        name: &'static str,
        extensions: &'static [&'static str],
        describe: impl Fn(&str, &mut Sketch<'_>) + Send + Sync + 'static,
    ) -> Self {
        let (rules, built_ins) = (ScopeRules::new(), Vec::new());
        Self { name, extensions, rules, built_ins, describe: Box::new(describe) }
    }

    /// Sets the scoping rules. By default a name is visible in its whole scope.
    #[must_use]
    pub fn rules(self, rules: ScopeRules) -> Self {
        Self { rules, ..self }
    }

    /// Adds names that the language provides. They lie in a scope around the program, so its own
    /// declarations hide them.
    #[must_use]
    pub fn built_ins(mut self, kind: SymbolKind, names: &[&'static str]) -> Self {
        self.built_ins.extend(names.iter().map(|&name| (kind, name)));
        self
    }
}

impl Lowering for OwnParser {
    fn parse(&self, text: &str) -> Parse {
        let mut sketch = Sketch::new(text);
        with_stack_for(text, || (self.describe)(text, &mut sketch));
        let program = Program::of(&mut sketch, &self.rules);
        tree::flat(&sketch).with_errors(sketch.errors).with_notes(program)
    }

    fn lower_outline(&self, root: &Green, b: &mut Builder<'_>) {
        let Some(program) = root.notes::<Program>() else { return };
        self.built_ins.iter().for_each(|&(kind, name)| _ = b.declare_built_in(kind, name, None));
        let whole = (ScopeKind::GLOBAL, TextRange::up_to(root.data().text_len()));
        let scope = program.root.or((!self.built_ins.is_empty()).then_some(whole));
        let lower = |b: &mut Builder<'_>| program.plan.lower(b);
        match (module_name(whole_db(b.db()), b.owner().unit(b.db())), scope) {
            (Some(name), _) => b.file_module(name.as_str(), scope.unwrap_or(whole).0, lower),
            (None, Some((kind, range))) => b.scope(kind, range, lower),
            (None, None) => lower(b),
        }
    }

    fn lower_body(&self, _: &Green, _: &mut Builder<'_>) {}

    fn documentation(&self, db: &dyn hir::Db, declaration: Span) -> Option<String> {
        let parse = hir::parse(db, hir::unit_of(db, declaration.file())?);
        parse.tree().notes::<Program>()?.documentation.get(&declaration.range().start).cloned()
    }
}

impl TypeRules for OwnParser {}

impl FrontEnd for OwnParser {
    fn name(&self) -> &'static str {
        self.name
    }

    fn extensions(&self) -> &'static [&'static str] {
        self.extensions
    }

    fn scope_rules(&self) -> ScopeRules {
        self.rules.clone()
    }
}

impl fmt::Debug for OwnParser {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OwnParser").field("name", &self.name).finish_non_exhaustive()
    }
}
