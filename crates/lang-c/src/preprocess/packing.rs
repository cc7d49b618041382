//! `#pragma pack`, as gcc has it.
//!
//! A body or a fragment is expanded by itself, so the stream records the state at each of its words.

use scopewell_frontend::{
    hir::{Db, Name},
    syntax::SyntaxKind,
};

use super::{Expander, Macros, Stream, Surroundings, Whereabouts, Word, integer_value};
use crate::{generated::Kind, lexer::lex};

/// How many pushes are remembered. Each state has a copy of them.
const DEEPEST_PUSH: usize = 64;

/// What the `pack` pragmas have said so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Packing {
    /// The largest alignment of a member, in bytes.
    pub(crate) limit: Option<u8>,
    pushed: Vec<Pushed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pushed {
    label: Option<Name>,
    limit: Option<u8>,
}

/// How a text may set the packing. The later ways take more work to follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PackSpelling {
    #[default]
    None,
    Directive,
    /// With `_Pragma`, which only expansion shows.
    Operator,
}

impl Packing {
    pub(super) const NATURAL: &Self = &Self { limit: None, pushed: Vec::new() };

    /// Obeys a word of the kind `Pragma`. Like gcc, this ignores a malformed one and replaces no macro.
    pub(crate) fn obey(&mut self, pragma: Word) {
        let Some(operands) = operands_of(pragma) else { return };
        match &operands[..] {
            [] => self.limit = None,
            [only] if only.kind == Kind::Number => {
                self.limit = limit_of(*only).unwrap_or(self.limit)
            }
            [action, rest @ ..] if action.as_str() == "push" => _ = self.push(rest),
            [action] if action.as_str() == "pop" => self.pop(None),
            [action, label] if action.as_str() == "pop" && label.kind == Kind::Name => {
                self.pop(label.name())
            }
            _ => {}
        }
    }

    fn push(&mut self, operands: &[Word]) -> Option<()> {
        let (mut label, mut limit) = (None, None);
        for &operand in operands {
            match operand.kind {
                Kind::Name if label.is_none() => label = operand.name(),
                Kind::Number if limit.is_none() => limit = Some(limit_of(operand)?),
                _ => return None,
            }
        }
        if self.pushed.len() == DEEPEST_PUSH {
            self.pushed.remove(0);
        }
        self.pushed.push(Pushed { label, limit: self.limit });
        self.limit = limit.unwrap_or(self.limit);
        Some(())
    }

    /// A label that no push has is ignored.
    fn pop(&mut self, label: Option<Name>) {
        if let Some(index) = self.pushed.iter().rposition(|it| label.is_some() && it.label == label)
        {
            self.pushed.truncate(index + 1);
        }
        if let Some(pushed) = self.pushed.pop() {
            self.limit = pushed.limit;
        }
    }
}

/// What stands between the commas of `#pragma pack(...)`.
fn operands_of(pragma: Word) -> Option<Vec<Word>> {
    let text = pragma.as_str().strip_prefix("#pragma")?.trim_start().strip_prefix("pack")?;
    let mut words = Vec::new();
    lex(text, |kind, text, _| words.extend((!kind.is_trivia()).then(|| Word::new(kind, text))));
    words.first().filter(|it| it.kind == Kind::LParen)?;
    let inside = &words[1..words.iter().position(|it| it.kind == Kind::RParen)?];
    if inside.is_empty() {
        return Some(Vec::new());
    }
    let operands = inside.split(|it| it.kind == Kind::Comma);
    operands.map(|it| (it.len() == 1).then(|| it[0])).collect()
}

/// `None` if the number is no alignment. Zero lifts the limit.
fn limit_of(number: Word) -> Option<Option<u8>> {
    match integer_value(number.as_str())?.0 {
        0 => Some(None),
        bytes @ (1 | 2 | 4 | 8 | 16) => Some(Some(bytes as u8)),
        _ => None,
    }
}

impl PackSpelling {
    /// That of `words`, where `is_in_directive` tells by an index whether a word is in one.
    pub(super) fn among(words: &[Word], is_in_directive: impl Fn(usize) -> bool) -> Self {
        let (pack, mut found) = (Name::new("pack"), Self::None);
        for (index, word) in words.iter().enumerate() {
            if word.kind == Kind::String && quotes_pack(word.as_str()) {
                return Self::Operator;
            } else if word.name() != Some(pack) {
                continue;
            }
            let text = |at: usize| words.get(at).map_or("", |it| it.as_str());
            let has_operands = text(index + 1) == "("
                && (matches!(text(index + 2), "push" | "pop" | ")")
                    || words.get(index + 2).is_some_and(|it| it.kind == Kind::Number));
            if index > 0 && text(index - 1) == "pragma" {
                found = Self::Directive;
            } else if has_operands || is_in_directive(index) {
                return Self::Operator;
            }
        }
        found
    }
}

fn quotes_pack(string: &str) -> bool {
    let content = string.trim_start_matches(['L', '"', ' ']);
    content.strip_prefix("pack").is_some_and(|it| it.trim_start().starts_with('('))
}

/// No pragma depends on where it stands.
struct Anywhere;

impl Surroundings for Anywhere {
    fn whereabouts(&self, _: u32) -> Whereabouts {
        Whereabouts::default()
    }

    fn is_symbolic(&self) -> bool {
        true
    }
}

/// Each index of `stream` from which the packing is another than before, and that packing.
pub(super) fn changes(
    db: &dyn Db,
    stream: &Stream,
    macros: &Macros,
    spelling: PackSpelling,
) -> Vec<(usize, Packing)> {
    let (mut changes, mut packing) = (Vec::new(), stream.packing_at(0).clone());
    let mut obey = |pragma: Word, next: usize| {
        let before = packing.clone();
        packing.obey(pragma);
        changes.extend((packing != before).then(|| (next, packing.clone())));
    };
    let is_pragma = |word: &Word| word.kind == Kind::Pragma;
    match spelling {
        PackSpelling::None => {}
        PackSpelling::Directive => {
            let pragmas = stream.words.iter().zip(1..).filter(|(word, _)| is_pragma(word));
            pragmas.for_each(|(&pragma, next)| obey(pragma, next));
        }
        PackSpelling::Operator => {
            let (mut expander, mut step) = (Expander::new(stream, macros, &Anywhere), Vec::new());
            while expander.step(&mut step) {
                if step.len() != 1 {
                    db.unwind_if_revision_cancelled();
                }
                let pragmas = step.drain(..).map(|it| it.word).filter(is_pragma);
                pragmas.for_each(|pragma| obey(pragma, expander.position));
            }
        }
    }
    changes
}

/// The packing after a body's `stream`, whose unit has this `spelling` in its settled text.
pub(crate) fn packing_after(
    db: &dyn Db,
    stream: &Stream,
    macros: &Macros,
    spelling: PackSpelling,
) -> Packing {
    let spelling = spelling.max(PackSpelling::among(&stream.words, |_| false));
    let last = changes(db, stream, macros, spelling).pop();
    last.map_or_else(|| stream.packing_at(0).clone(), |(_, packing)| packing)
}
