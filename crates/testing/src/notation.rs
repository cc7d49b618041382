//! A small language with no rules of its own, in which to try out scoping rules before there is a parser.
//!
//! | text | is |
//! | --- | --- |
//! | `var x = …;`, `x = …;` | a [`VARIABLE`](SymbolKind::VARIABLE) |
//! | `let x = …;`, `const x;` | a [`LET`], and a [`CONSTANT`](SymbolKind::CONSTANT) |
//! | `fn f(a, b) { … }`, `fn(a) { … }` | a function, with or without a name |
//! | `\|a\| { … }`, `{ … }` | a [`CLOSURE`], and a block |
//! | `class C(A, B) { … }`, `mod m { … }` | a class with its bases, and a module inside a file |
//! | `import a.b as c;` | an alias for a file's module |
//! | `from a.b import x as y;`, `from a import *;` | an alias for a member of one, and a glob |
//! | `use m.x as y;`, `use m.*;` | the same for a name that is in scope |
//! | `pub …`, `priv …` | a public or a private declaration; a glob is passed on if it is `pub` |
//! | `export x;`, `bring m.x;` | a declaration made public, and a re-export of one name in all namespaces |
//! | `global x;`, `nonlocal x;` | a name that is sent outward |
//! | `a.b`, `f()`, `^x` | a qualified name, a call, and a lookup of the kind [`MARKED`] |

use std::ops::Range;

use scopewell::{
    Access, Category, Destination, EdgeKind, Lookup, Modifiers, ScopeKind, SymbolKind,
    frontend::{NameId, OwnParser, Sketch, scopes::ScopeRules, syntax::with_stack},
};

/// What `let` declares.
pub const LET: SymbolKind = SymbolKind::new(Category::Variable, "binding");
/// The scope of `|a| { … }`.
pub const CLOSURE: ScopeKind = ScopeKind::new("closure");
/// The lookup of `^x`.
pub const MARKED: Lookup = Lookup::Other(0);

/// The language with these `rules`, for files that end in `.n`.
///
/// ```
/// use scopewell::frontend::scopes::ScopeRules;
/// use scopewell_testing::{Setup, notation};
///
/// Setup::new(|| vec![Box::new(notation::language(ScopeRules::new()))], "main.n")
///     .check("let /*a:*/x; fn f() { /*a*/x; /*!undeclared*/y; }");
/// ```
pub fn language(rules: ScopeRules) -> OwnParser {
    OwnParser::new("notation", &["n"], describe).rules(rules)
}

type Token = Range<usize>;

struct Parser<'s, 't> {
    sketch: &'s mut Sketch<'t>,
    /// Those that are left, last first.
    tokens: Vec<Token>,
    /// Where the latest token ends.
    end: usize,
}

fn describe(text: &str, sketch: &mut Sketch<'_>) {
    let mut tokens: Vec<Token> = Vec::new();
    for (at, character) in text.char_indices().filter(|(_, it)| !it.is_whitespace()) {
        let end = at + character.len_utf8();
        match tokens.last_mut() {
            Some(last)
                if last.end == at && is_word(&text[last.clone()]) && is_word(&text[at..]) =>
            {
                last.end = end
            }
            _ => tokens.push(at..end),
        }
    }
    tokens.reverse();
    Parser { sketch, tokens, end: 0 }.statements(None);
}

fn is_word(text: &str) -> bool {
    text.starts_with(|it: char| it.is_alphanumeric() || it == '_')
}

impl<'t> Parser<'_, 't> {
    fn peek(&self, ahead: usize) -> &'t str {
        self.tokens.iter().rev().nth(ahead).map_or("", |it| &self.sketch.text()[it.clone()])
    }

    fn start(&self) -> usize {
        self.tokens.last().map_or(self.end, |it| it.start)
    }

    fn next(&mut self) -> Token {
        let token = self.tokens.pop().unwrap_or(self.end..self.end);
        self.end = token.end;
        token
    }

    fn eat(&mut self, text: &str) -> bool {
        (self.peek(0) == text).then(|| self.next()).is_some()
    }

    fn expect(&mut self, text: &str) {
        if !self.eat(text) {
            self.sketch.error(self.end..self.end, format!("expected `{text}`"));
        }
    }

    fn word(&mut self) -> Option<Token> {
        if !is_word(self.peek(0)) {
            self.sketch.error(self.end..self.end, "expected a name");
            return None;
        }
        Some(self.next())
    }

    fn statements(&mut self, closer: Option<&str>) {
        while !self.tokens.is_empty() && Some(self.peek(0)) != closer {
            with_stack(|| self.statement());
        }
        closer.into_iter().for_each(|it| self.expect(it));
    }

    fn block(&mut self) {
        self.expect("{");
        self.statements(Some("}"));
    }

    fn statement(&mut self) -> Option<()> {
        let start = self.start();
        let modifiers = match () {
            () if self.eat("pub") => Modifiers::PUBLIC,
            () if self.eat("priv") => Modifiers::PRIVATE,
            () => Modifiers::empty(),
        };
        let (kind, scope) = match self.peek(0) {
            "var" => (SymbolKind::VARIABLE, None),
            "let" => (LET, None),
            "const" => (SymbolKind::CONSTANT, None),
            "fn" if self.peek(1) != "(" => (SymbolKind::FUNCTION, Some(ScopeKind::FUNCTION)),
            "class" => (SymbolKind::CLASS, Some(ScopeKind::CLASS)),
            "mod" => (SymbolKind::MODULE, Some(ScopeKind::MODULE)),
            "import" | "from" | "use" => return self.import(modifiers),
            "export" | "bring" => return self.mention(),
            "global" => return self.send(Destination::Global),
            "nonlocal" => return self.send(Destination::Enclosing),
            word if is_word(word) && self.peek(1) == "=" => {
                return self.variable(SymbolKind::VARIABLE, modifiers, start);
            }
            _ => return self.term(),
        };
        self.next();
        let Some(scope) = scope else { return self.variable(kind, modifiers, start) };
        let (name, mut bases) = (self.word()?, Vec::new());
        if kind == SymbolKind::CLASS && self.eat("(") {
            while is_word(self.peek(0)) {
                bases.extend(self.path(Lookup::Value));
                self.eat(",");
            }
            self.expect(")");
        }
        let inside = self.start();
        if kind == SymbolKind::FUNCTION {
            self.parameters("(", ")");
        }
        self.block();
        let declared = self.sketch.symbol(kind, name).whole(start..self.end).modifiers(modifiers);
        declared.owning(scope, inside.min(self.end)..self.end).inheriting(bases);
        Some(())
    }

    fn variable(&mut self, kind: SymbolKind, modifiers: Modifiers, start: usize) -> Option<()> {
        let name = self.word()?;
        if self.eat("=") {
            while !["", ";", "}"].contains(&self.peek(0)) {
                self.term();
            }
        }
        self.expect(";");
        self.sketch.symbol(kind, name).whole(start..self.end).modifiers(modifiers);
        Some(())
    }

    fn parameters(&mut self, opener: &str, closer: &str) {
        self.expect(opener);
        while is_word(self.peek(0)) {
            let name = self.next();
            self.sketch.symbol(SymbolKind::PARAMETER, name.clone()).whole(name);
            self.eat(",");
        }
        self.expect(closer);
    }

    fn send(&mut self, to: Destination) -> Option<()> {
        self.next();
        let name = self.word()?;
        self.sketch.name(name).sending(to);
        Some(())
    }

    fn mention(&mut self) -> Option<()> {
        let (keyword, _) = (self.peek(0), self.next());
        let id = self.path(Lookup::Value)?;
        let name = self.sketch.again(id);
        if keyword == "export" {
            name.exporting()
        } else {
            name.named_edge(EdgeKind::NAMED_EXPORT)
        };
        Some(())
    }

    fn import(&mut self, modifiers: Modifiers) -> Option<()> {
        let (keyword, _) = (self.peek(0), self.next());
        let mut target = if keyword == "use" { self.path(Lookup::Value)? } else { self.module()? };
        if keyword == "from" {
            self.expect("import");
        }
        if (keyword == "from" || self.eat(".")) && self.eat("*") {
            let is_public = modifiers == Modifiers::PUBLIC;
            self.sketch.again(target).edge(if is_public {
                EdgeKind::GLOB_EXPORT
            } else {
                EdgeKind::GLOB_IMPORT
            });
            return Some(());
        } else if keyword == "from" {
            let member = self.word()?;
            target = self.sketch.path(target, [member]).access(Access::Mention).id();
        }
        let last = self.sketch.text()[..self.end]
            .trim_end_matches(|it| is_word(&String::from(it)))
            .len()..self.end;
        let name = if self.eat("as") { self.word()? } else { last };
        self.sketch.alias(name, target).modifiers(modifiers);
        Some(())
    }

    /// The use stands on the last part, so that an import without `as` is one word.
    fn module(&mut self) -> Option<NameId> {
        let mut name = String::new();
        loop {
            while self.eat(".") {
                name.push('.');
            }
            let last = self.word()?;
            name += &self.sketch.text()[last.clone()];
            if self.peek(0) != "." {
                return Some(self.sketch.module(last).spelled(&name).id());
            }
        }
    }

    fn path(&mut self, lookup: Lookup) -> Option<NameId> {
        let (first, mut members) = (self.word()?, Vec::new());
        while self.peek(0) == "." && is_word(self.peek(1)) {
            self.next();
            members.push(self.next());
        }
        let access = if self.peek(0) == "(" { Access::Call } else { Access::Read };
        let first = self.sketch.name(first).lookup(lookup).id();
        Some(self.sketch.path(first, members).access(access).id())
    }

    fn term(&mut self) -> Option<()> {
        let start = self.start();
        let kind = match self.peek(0) {
            "{" => ScopeKind::BLOCK,
            "|" => {
                self.parameters("|", "|");
                CLOSURE
            }
            "fn" => {
                self.next();
                self.parameters("(", ")");
                ScopeKind::FUNCTION
            }
            word if word.starts_with(char::is_alphabetic) => {
                return self.path(Lookup::Value).map(drop);
            }
            "^" => {
                self.next();
                return self.path(MARKED).map(drop);
            }
            _ => {
                self.next();
                return None;
            }
        };
        self.block();
        self.sketch.scope(kind, start..self.end);
        Some(())
    }
}
