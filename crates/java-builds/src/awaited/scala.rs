//! The classes that a Scala file compiles to.

use std::mem;

use super::{
    MAX_PACKAGE_BYTES, qualified,
    tokens::{Token, after, declared, dotted_name},
};

const TYPES: [&str; 4] = ["class", "trait", "object", "enum"];
/// Outside a class, Scala 3 makes these members of an object that stands for the file.
const MEMBERS: [&str; 6] = ["def", "val", "var", "type", "given", "extension"];
/// At the end of a line, these start a body that lasts while the lines are indented further.
const BEFORE_INDENTED_BODY: [&str; 3] = [":", "=", "with"];

/// The file, or the body of a package in it.
#[derive(Default)]
struct Scope {
    package: String,
    /// That of the tokens which are directly in it.
    depth: usize,
    /// For `package name:`, the indentation of that line.
    ends_at_indent: Option<usize>,
}

#[derive(Default)]
struct Reader {
    scope: Scope,
    outer_scopes: Vec<Scope>,
    line_indent: usize,
    /// The indentation of the line on which the latest definition starts.
    definition_indent: usize,
    is_in_indented_body: bool,
    /// Whether `@main` came before, which makes a class of the next method.
    awaits_main: bool,
    names: Vec<String>,
}

pub(super) fn classes(tokens: &[Token], stem: &str) -> Vec<String> {
    let mut reader = Reader::default();
    let (mut previous, mut rest) = ("", tokens);
    while let [first, tail @ ..] = rest {
        let is_top_level = reader.reach(first);
        if is_top_level && first.code() == "package" && after(tail, &["object"]).is_none() {
            (previous, rest) = ("", reader.enter_package(tail));
            continue;
        }
        // The keywords in `Name.type` and `import a.given` define nothing.
        if is_top_level && previous != "." {
            reader.read(previous, rest, stem);
        }
        (previous, rest) = (first.code(), tail);
    }
    reader.names
}

impl Reader {
    /// Leaves the scopes and the body that end before `token`. Tells whether it is at the top level.
    fn reach(&mut self, token: &Token) -> bool {
        let indent = token.indent.filter(|_| token.depth <= self.scope.depth);
        self.line_indent = indent.unwrap_or(self.line_indent);
        let is_at_most = |limit: usize| indent.is_some_and(|it| it <= limit);
        while (token.depth < self.scope.depth || self.scope.ends_at_indent.is_some_and(is_at_most))
            && let Some(outer) = self.outer_scopes.pop()
        {
            (self.scope, self.is_in_indented_body) = (outer, false);
        }
        self.is_in_indented_body &= !is_at_most(self.definition_indent);
        token.depth == self.scope.depth && !self.is_in_indented_body
    }

    fn read(&mut self, previous: &str, tokens: &[Token], stem: &str) {
        let word = tokens[0].code();
        let ends_line = tokens.get(1).is_some_and(|it| it.indent.is_some());
        if let Some(name) = declared(tokens, &TYPES) {
            self.definition_indent = self.line_indent;
            match (previous, word) {
                ("package", _) => self.add_object(&format!("{name}.package")),
                ("case", _) | (_, "object" | "enum") => self.add_object(name),
                _ => self.add_class(name),
            }
        } else if MEMBERS.contains(&word) {
            self.definition_indent = self.line_indent;
            self.add_object(&format!("{stem}$package"));
            if let Some(name) = declared(tokens, &["def"]).filter(|_| self.awaits_main) {
                self.add_class(name);
            }
            self.awaits_main = false;
        } else if previous == "@" && word == "main" {
            self.awaits_main = true;
        } else if BEFORE_INDENTED_BODY.contains(&word) && ends_line {
            self.is_in_indented_body = true;
        }
    }

    /// Reads what follows `package`, and gives the tokens after that.
    fn enter_package<'t, 'a>(&mut self, tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
        let (name, rest) = dotted_name(tokens);
        if name.is_empty() || self.scope.package.len() + name.len() > MAX_PACKAGE_BYTES {
            return rest;
        }
        let package = qualified(&self.scope.package, &name);
        let (depth, ends_at_indent) = match rest.first().map(Token::code) {
            Some("{") => (self.scope.depth + 1, None),
            Some(":") => (self.scope.depth, Some(self.line_indent)),
            _ => {
                self.scope.package = package;
                return rest;
            }
        };
        self.outer_scopes
            .push(mem::replace(&mut self.scope, Scope { package, depth, ends_at_indent }));
        &rest[1..]
    }

    fn add_class(&mut self, name: &str) {
        self.names.push(qualified(&self.scope.package, name));
    }

    /// An object is the one instance of `Name$`, and `Name` has static methods that forward to it.
    fn add_object(&mut self, name: &str) {
        self.add_class(name);
        self.add_class(&format!("{name}$"));
    }
}
