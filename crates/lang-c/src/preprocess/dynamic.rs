//! The macros that the preprocessor computes.

use scopewell_frontend::hir::{Code, Name};

use super::{Expander, Token, Word, features::Operator, invocation::made};
use crate::generated::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dynamic {
    Line,
    File,
    FileName,
    BaseFile,
    IncludeLevel,
    Counter,
    /// The date or the time, in the format that `strftime` gives for this.
    Clock(&'static str),
    Pragma,
    /// One of the `__has_include` family. Only a condition evaluates those that seek a file.
    Test(Operator),
}

pub(super) const DYNAMIC: [(&str, Dynamic); 10] = [
    ("__LINE__", Dynamic::Line),
    ("__FILE__", Dynamic::File),
    ("__FILE_NAME__", Dynamic::FileName),
    ("__BASE_FILE__", Dynamic::BaseFile),
    ("__INCLUDE_LEVEL__", Dynamic::IncludeLevel),
    ("__COUNTER__", Dynamic::Counter),
    ("__DATE__", Dynamic::Clock("%b %e %Y")),
    ("__TIME__", Dynamic::Clock("%H:%M:%S")),
    ("__TIMESTAMP__", Dynamic::Clock("%a %b %e %H:%M:%S %Y")),
    ("_Pragma", Dynamic::Pragma),
];

/// Where a word of the stream stands, as `#line` has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Whereabouts {
    pub(crate) line: u32,
    pub(crate) path: String,
    pub(crate) unit_path: String,
    pub(crate) include_level: usize,
}

/// What an expander may ask about the place of its stream.
pub(crate) trait Surroundings {
    fn whereabouts(&self, at: u32) -> Whereabouts;

    /// Whether `__LINE__` and its like keep their names, as numbers and strings of no known value.
    /// What is made of the tokens then stays equal when the code moves.
    fn is_symbolic(&self) -> bool;

    /// Whether the stream is the operands of a directive.
    fn is_directive(&self) -> bool {
        false
    }

    /// Is told of each name that `##` makes for the macro whose name is at the index `at`.
    fn note_pasted(&self, _name: Name, _at: u32) {}

    /// Whether another expander has met a limit earlier in the unit.
    fn follows_a_limit(&self) -> bool {
        false
    }
}

impl Expander<'_> {
    pub(super) fn compute(&mut self, dynamic: Dynamic, name: Token) -> Option<Token> {
        let number = |value: &dyn ToString| made(Kind::Number, &value.to_string(), name);
        let string = |text: &str| {
            made(
                Kind::String,
                &format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\"")),
                name,
            )
        };
        let (is_symbolic, here) =
            (self.surroundings.is_symbolic(), || self.surroundings.whereabouts(name.at));
        Some(match dynamic {
            Dynamic::Test(operator) if operator.seeks_file() => {
                if self.gives_text() {
                    let message =
                        format!("`{}` is allowed only in a condition", name.word.as_str());
                    self.fault(Code::SYNTAX, name.at, message);
                }
                name
            }
            Dynamic::Test(operator) => number(&self.test(operator, name)),
            Dynamic::Pragma => return self.pragma(name),
            Dynamic::Counter => {
                self.counter += 1;
                number(&(self.counter - 1))
            }
            Dynamic::Line | Dynamic::IncludeLevel if is_symbolic => number(&name.word.as_str()),
            _ if is_symbolic => string(name.word.as_str()),
            Dynamic::Line => number(&here().line),
            Dynamic::IncludeLevel => number(&here().include_level),
            Dynamic::File => string(&here().path),
            Dynamic::FileName => string(here().path.rsplit(['/', '\\']).next().unwrap_or_default()),
            Dynamic::BaseFile => string(&here().unit_path),
            Dynamic::Clock(format) => string(&jiff::Zoned::now().strftime(format).to_string()),
        })
    }

    /// A name that is pasted together from `__LINE__` needs the number itself.
    pub(super) fn exact_text(&self, token: Token) -> String {
        match (token.word.kind, token.word.as_str()) {
            (Kind::Number, "__LINE__") => self.surroundings.whereabouts(token.at).line.to_string(),
            (Kind::Number, "__INCLUDE_LEVEL__") => {
                self.surroundings.whereabouts(token.at).include_level.to_string()
            }
            (_, text) => text.to_owned(),
        }
    }

    fn test(&mut self, operator: Operator, name: Token) -> i64 {
        let opens = self.peek().is_some_and(|it| it.word.kind == Kind::LParen);
        let Some(operand) = opens.then(|| self.parenthesized(1, name)).flatten() else {
            let message = format!("`{}` needs an operand in parentheses", name.word.as_str());
            self.fault(Code::SYNTAX, name.at, message);
            return 0;
        };
        let mut operand = operand.concat();
        // Apple's headers ask `__has_builtin(__is_target_os)`.
        let is_computed = |id| self.macros[id].content.dynamic.is_some();
        let names_operator =
            operand.first().and_then(|&it| self.definition_of(it)).is_some_and(is_computed);
        if operator.expands_operand() && !names_operator {
            operand = self.expand_argument(&operand);
        }
        let needs_name =
            matches!(name.word.as_str(), "__has_attribute" | "__has_c_attribute" | "__has_builtin");
        if needs_name && operand.first().is_none_or(|it| it.word.kind != Kind::Name) {
            self.fault(Code::SYNTAX, name.at, format!("`{}` needs a name", name.word.as_str()));
        }
        self.macros.test(operator, &Word::join(operand.iter().map(|it| it.word)))
    }

    /// Whether what is expanded now is sure to reach the parser. An argument may yet be quoted or dropped.
    fn gives_text(&self) -> bool {
        self.argument_depth == 0 && !self.surroundings.is_directive()
    }

    fn pragma(&mut self, name: Token) -> Option<Token> {
        let next = self.peek();
        let text = match next.filter(|it| it.word.kind == Kind::LParen) {
            Some(_) => self.pragma_operand(name),
            None if !self.gives_text()
                || next.is_some_and(|it| self.definition_of(it).is_some()) =>
            {
                return Some(name);
            }
            None => None,
        };
        if text.is_none() && self.gives_text() {
            self.fault(Code::SYNTAX, name.at, "`_Pragma` takes one string in parentheses".into());
        }
        Some(made(Kind::Pragma, &format!("#pragma {}", text?), name))
    }

    fn pragma_operand(&mut self, name: Token) -> Option<String> {
        self.next_unexpanded()?;
        let first = self.peek()?;
        if first.word.kind != Kind::String && self.definition_of(first).is_none() {
            // The `)` may be missing too, so the line's end is as far as this goes.
            while self.peek().is_some_and(|it| !it.word.starts_line)
                && self.next_unexpanded()?.word.kind != Kind::RParen
            {}
            return None;
        }
        let operand = self.rest_in_parentheses(1, name)?.concat();
        let [string] = self.expand_argument(&operand)[..] else { return None };
        let quoted = string.word.as_str().split_once('"')?.1.strip_suffix('"')?;
        Some(quoted.replace("\\\"", "\"").replace(r"\\", r"\"))
    }
}
