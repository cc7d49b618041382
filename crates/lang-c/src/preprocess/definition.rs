//! What a `#define` says.

use scopewell_frontend::hir::Name;

use super::{Word, dynamic::Dynamic};
use crate::{
    generated::Kind,
    lexer::{fault, has_reserved_name},
};

pub(super) const DEFINED_IS_NO_NAME: &str = "`defined` cannot be the name of a macro";

/// A macro. It holds no positions.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Macro {
    pub(crate) name: Name,
    /// `None` for one that takes no arguments and no parentheses.
    pub(super) parameters: Option<Box<[Name]>>,
    /// Whether the last parameter takes all remaining arguments.
    pub(super) is_variadic: bool,
    pub(super) replacement: Box<[Part]>,
    /// Set for one that the preprocessor itself computes.
    pub(super) dynamic: Option<Dynamic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Part {
    pub(super) word: Word,
    pub(super) parameter: Option<usize>,
    /// How many words of the directive lie between the macro's name and this one, plus one.
    pub(super) distance: u32,
}

/// What is wrong with a `#define`, and at which of its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Flaw {
    pub(super) operand: usize,
    pub(super) message: &'static str,
}

impl Flaw {
    fn at(part: &Part, message: &'static str) -> Self {
        Self { operand: part.distance as usize, message }
    }
}

impl Macro {
    pub(super) fn dynamic(name: &str, dynamic: Dynamic) -> Self {
        Self { dynamic: Some(dynamic), ..Self::empty(Name::new(name)) }
    }

    /// Whether it takes no arguments, and stands for one token or for none.
    pub(crate) fn is_one_token_at_most(&self) -> bool {
        self.parameters.is_none() && self.replacement.len() <= 1
    }

    fn empty(name: Name) -> Self {
        Self { name, parameters: None, is_variadic: false, replacement: [].into(), dynamic: None }
    }

    pub(super) fn parse(operands: &[Word]) -> Result<Self, Flaw> {
        let name = operands.first().and_then(|word| word.name());
        let mut parsed =
            Self::empty(name.ok_or(Flaw { operand: 0, message: "expected a macro's name" })?);
        if parsed.name.as_str() == "defined" {
            return Err(Flaw { operand: 0, message: DEFINED_IS_NO_NAME });
        }
        let has_parameters =
            operands.get(1).is_some_and(|it| it.kind == Kind::LParen && !it.follows_space);
        let start = if has_parameters { parsed.parse_parameters(operands)? } else { 1 };
        let parameters = parsed.parameters.as_deref().unwrap_or_default();
        let parts = operands.iter().zip(0..).skip(start).map(|(&word, distance)| Part {
            word,
            parameter: parameters.iter().position(|&it| it == { word.text }),
            distance,
        });
        parsed.replacement = parts.collect();
        parsed.flaw().map_or(Ok(parsed), Err)
    }

    pub(crate) fn takes_arguments(&self) -> bool {
        self.parameters.is_some()
    }

    /// Whether `other` may define it again (6.10.3). White space matters, though not its amount.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        let spelling =
            |(index, part): (usize, &Part)| (part.word.text, index > 0 && part.word.follows_space);
        let [own, others] = [self, other].map(|it| it.replacement.iter().enumerate().map(spelling));
        (&self.parameters, self.is_variadic, self.dynamic)
            == (&other.parameters, other.is_variadic, other.dynamic)
            && own.eq(others)
    }

    /// Whether what it stands for depends on how deeply its file is included.
    pub(crate) fn tells_include_level(&self) -> bool {
        self.dynamic == Some(Dynamic::IncludeLevel)
    }

    /// The words that replace it, before any argument does.
    pub(crate) fn words(&self) -> impl Iterator<Item = Word> {
        self.replacement.iter().filter(|part| part.parameter.is_none()).map(|part| part.word)
    }

    /// Returns the index after the `)`.
    fn parse_parameters(&mut self, operands: &[Word]) -> Result<usize, Flaw> {
        let kind = |index: usize| operands.get(index).map_or(Kind::Eof, |word| word.kind);
        let (mut names, mut next) = (Vec::new(), 2);
        while !(names.is_empty() && kind(next) == Kind::RParen) {
            match kind(next) {
                Kind::Name if names.contains(&{ operands[next].text }) => {
                    return Err(Flaw { operand: next, message: "another parameter has this name" });
                }
                Kind::Name => names.push(operands[next].text),
                Kind::DotDotDot => names.push(Name::new("__VA_ARGS__")),
                _ => return Err(Flaw { operand: next, message: "expected a parameter's name" }),
            }
            next += usize::from(kind(next) == Kind::Name);
            self.is_variadic = kind(next) == Kind::DotDotDot;
            next += usize::from(self.is_variadic);
            match kind(next) {
                Kind::RParen => break,
                Kind::Comma if !self.is_variadic => next += 1,
                _ => {
                    return Err(Flaw {
                        operand: next,
                        message: "expected `)` after the parameters",
                    });
                }
            }
        }
        self.parameters = Some(names.into());
        Ok(next + 1)
    }

    fn flaw(&self) -> Option<Flaw> {
        let is_reserved =
            |it: &&Part| it.word.kind == Kind::Unknown && has_reserved_name(it.word.as_str());
        if let Some(word) = self.replacement.iter().find(is_reserved) {
            return Some(Flaw::at(word, fault(word.word.as_str())?));
        }
        paste_at_an_end(&self.replacement)
            .or_else(|| self.stray_quote())
            .or_else(|| self.faulty_optional_part())
    }

    fn faulty_optional_part(&self) -> Option<Flaw> {
        let is_keyword = |part: &Part| part.word.as_str() == "__VA_OPT__";
        let mut rest = if self.is_variadic { &self.replacement[..] } else { &[] };
        while let Some(start) = rest.iter().position(is_keyword) {
            let Some(inside) = parenthesized(&rest[start + 1..]) else {
                return Some(Flaw::at(&rest[start], "`__VA_OPT__` needs tokens in parentheses"));
            };
            if let Some(inner) = inside.iter().find(|it| is_keyword(it)) {
                return Some(Flaw::at(inner, "one `__VA_OPT__` cannot lie in another"));
            } else if let Some(flaw) = paste_at_an_end(inside) {
                return Some(flaw);
            }
            rest = &rest[start + inside.len() + 3..];
        }
        None
    }

    fn stray_quote(&self) -> Option<Flaw> {
        self.parameters.as_ref()?;
        let can_be_quoted = |it: &Part| it.parameter.is_some() || it.word.as_str() == "__VA_OPT__";
        let (_, stray) = self.replacement.iter().enumerate().find(|&(index, part)| {
            part.word.kind == Kind::Hash
                && !self.replacement.get(index + 1).is_some_and(can_be_quoted)
        })?;
        Some(Flaw::at(stray, "`#` must be followed by one of the macro's parameters"))
    }
}

fn paste_at_an_end(parts: &[Part]) -> Option<Flaw> {
    let paste =
        parts.first().into_iter().chain(parts.last()).find(|it| it.word.kind == Kind::HashHash)?;
    Some(Flaw::at(paste, "`##` needs a token on each side"))
}

/// What is between the parentheses that `parts` start with.
pub(super) fn parenthesized(parts: &[Part]) -> Option<&[Part]> {
    let (_, rest) = parts.split_first().filter(|(open, _)| open.word.kind == Kind::LParen)?;
    let mut depth = 1;
    let end = rest.iter().position(|part| {
        depth +=
            i32::from(part.word.kind == Kind::LParen) - i32::from(part.word.kind == Kind::RParen);
        depth == 0
    });
    Some(&rest[..end?])
}
