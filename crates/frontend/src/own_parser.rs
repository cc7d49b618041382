//! Scopes for a language that already has a parser.

mod tree;

use std::{cmp::Reverse, fmt, ops::Range};

use crate::{
    FrontEnd,
    hir::{Access, Builder, Evaluation, Ident, Lookup, Lowering, Node, ScopeKind, SymbolKind, Tag},
    scopes::ScopeRules,
    syntax::{Green, NESTING_LIMIT, Parse, SyntaxError, SyntaxErrorKind, TextRange, TextSize},
    types::TypeRules,
};

/// The node of a use that is no plain name.
const USE: Tag = Tag::new("use", Evaluation::InOrder);

/// A front end made of one function, which parses a text in any way it likes and fills in a
/// [`Sketch`]. Its files have scopes, names and diagnostics about them, but no types and no bodies:
/// an edit analyses the whole file again.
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

/// Where a text's scopes and names are, in bytes. They may be given in any order: what lies in
/// which scope follows from the ranges. A range that is no part of the text is reported as an error.
#[derive(Debug)]
pub struct Sketch<'t> {
    text: &'t str,
    events: Vec<Event>,
    errors: Vec<SyntaxError>,
}

#[derive(Clone, Copy, Debug)]
struct Event {
    /// Where it takes effect.
    at: TextSize,
    range: TextRange,
    what: What,
}

#[derive(Clone, Copy, Debug)]
enum What {
    Scope(ScopeKind),
    Declaration(SymbolKind),
    Use(Lookup, Access),
}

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

    fn sketch<'t>(&self, text: &'t str) -> Sketch<'t> {
        let mut sketch = Sketch { text, events: Vec::new(), errors: Vec::new() };
        (self.describe)(text, &mut sketch);
        sketch.events.sort_by_key(|it| (it.at, it.rank(), Reverse(it.range.len())));
        sketch.nest_scopes();
        sketch
    }
}

impl Event {
    /// At one offset a scope opens first, and a declaration comes before a use.
    fn rank(&self) -> u8 {
        match self.what {
            What::Scope(_) => 0,
            What::Declaration(_) => 1,
            What::Use(..) => 2,
        }
    }
}

impl Sketch<'_> {
    /// A scope covers `range`.
    pub fn scope(&mut self, kind: ScopeKind, range: Range<usize>) {
        self.add(range.start, range, What::Scope(kind));
    }

    /// The name at `name` is declared, in the scope that it lies in.
    pub fn declare(&mut self, kind: SymbolKind, name: Range<usize>) {
        self.declare_at(kind, name.clone(), name.start);
    }

    /// Like [`declare`](Self::declare), as if the name stood at `offset`: after its initializer, or
    /// inside a scope that it is written ahead of.
    pub fn declare_at(&mut self, kind: SymbolKind, name: Range<usize>, offset: usize) {
        self.add(offset, name, What::Declaration(kind));
    }

    /// The name at `name` reads a value.
    pub fn read(&mut self, name: Range<usize>) {
        self.refer(Lookup::Value, Access::Read, name);
    }

    /// The name at `name` refers to something, in any way.
    pub fn refer(&mut self, lookup: Lookup, access: Access, name: Range<usize>) {
        self.add(name.start, name, What::Use(lookup, access));
    }

    /// The text has a syntax error at `range`.
    pub fn error(&mut self, range: Range<usize>, message: impl Into<String>) {
        let range = self.checked(range).unwrap_or_default();
        self.errors.push(SyntaxError::new(SyntaxErrorKind::Grammar, range, message));
    }

    fn add(&mut self, at: usize, range: Range<usize>, what: What) {
        match self.checked(at..at).zip(self.checked(range.clone())) {
            Some((at, range)) => self.events.push(Event { at: at.start(), range, what }),
            None => self.error(
                0..0,
                format!("the parser gave {range:?} at {at}, which is no part of the text"),
            ),
        }
    }

    fn checked(&self, range: Range<usize>) -> Option<TextRange> {
        self.text.get(range.clone())?;
        Some(TextRange::new(range.start.try_into().ok()?, range.end.try_into().ok()?))
    }

    /// Cuts a scope short that outlasts the one around it, and drops all that is nested too deep.
    fn nest_scopes(&mut self) {
        let mut ends: Vec<TextSize> = Vec::new();
        self.events.retain_mut(|event| {
            while ends.pop_if(|end| *end <= event.at).is_some() {}
            if let What::Scope(_) = event.what {
                let end = ends.last().map_or(event.range.end(), |&it| it.min(event.range.end()));
                event.range = TextRange::new(event.at, end);
                ends.push(end);
                if ends.len() == NESTING_LIMIT + 1 {
                    self.errors.push(SyntaxError::too_deep(TextRange::empty(event.at)));
                }
            }
            ends.len() <= NESTING_LIMIT
        });
    }
}

impl Lowering for OwnParser {
    fn parse(&self, text: &str) -> Parse {
        let Sketch { events, errors, .. } = self.sketch(text);
        let names = events.iter().filter(|it| !matches!(it.what, What::Scope(_)));
        tree::flat(text, names.map(|it| it.range).collect()).with_errors(errors)
    }

    fn lower_outline(&self, root: &Green, b: &mut Builder<'_>) {
        let (text, mut open) = (root.data().to_string(), Vec::new());
        self.built_ins.iter().for_each(|&(kind, name)| _ = b.declare_built_in(kind, name, None));
        let whole = TextRange::up_to(root.data().text_len());
        let program = (!self.built_ins.is_empty()).then(|| b.enter(ScopeKind::GLOBAL, whole));
        for Event { at, range, what } in self.sketch(&text).events {
            while let Some((_, scope)) = open.pop_if(|(end, _)| *end <= at) {
                b.leave(scope);
            }
            let name = || Ident::new(&text[range], range);
            match what {
                What::Scope(kind) => open.push((range.end(), b.enter(kind, range))),
                What::Declaration(kind) => _ = b.declare_at(kind, name(), at),
                What::Use(lookup, access) => {
                    let id = b.reference(name(), lookup, access);
                    b.node(Node::extension(USE, &[], &[id]), range);
                }
            }
        }
        open.into_iter().rev().map(|(_, scope)| scope).chain(program).for_each(|it| b.leave(it));
    }

    fn lower_body(&self, _: &Green, _: &mut Builder<'_>) {}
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
