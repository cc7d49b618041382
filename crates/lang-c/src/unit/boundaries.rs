//! Finds the bodies of functions without expanding or parsing them.

use crate::{
    generated::Kind::{
        self, AlignasKw, AttributeKeyword, Eq, LBrace, LBracket, LParen, RBrace, RBracket, RParen,
        Semi,
    },
    preprocess::{Macro, MacroSearch, Macros, Word},
};

/// Follows the expanded tokens outside all bodies, to tell when a `{` would open one.
#[derive(Default)]
pub(crate) struct Watcher {
    depth: usize,
    is_in_initializer: bool,
    is_in_attribute: bool,
    follows_head: bool,
    is_in_declaration: bool,
    old_style: OldStyle,
}

/// How far the tokens look like the head of a definition in the style of K&R, `f(a, b) int a, b;`, whose
/// semicolons end no declaration of the file scope.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum OldStyle {
    #[default]
    No,
    AfterFunction,
    BeforeParameter,
    AfterParameter,
    AfterList,
    InDeclarations,
}

impl OldStyle {
    fn after(self, kind: Kind, depth: usize) -> Self {
        match (self, kind) {
            (Self::InDeclarations, Kind::FunctionBody) => Self::No,
            (Self::InDeclarations, RBrace) if depth == 0 => Self::No,
            (Self::InDeclarations, _) => self,
            (Self::AfterFunction, LParen) | (Self::AfterParameter, Kind::Comma) => {
                Self::BeforeParameter
            }
            (Self::BeforeParameter, Kind::Name) => Self::AfterParameter,
            (Self::AfterParameter, RParen) => Self::AfterList,
            (Self::AfterList, Semi | Kind::Comma | Eq | LParen | LBracket | LBrace) => Self::No,
            (Self::AfterList, AttributeKeyword | Kind::AsmKw | Kind::FunctionBody) => Self::No,
            (Self::AfterList, _) if depth == 0 => Self::InDeclarations,
            (_, Kind::Name) if depth == 0 => Self::AfterFunction,
            _ => Self::No,
        }
    }
}

impl Watcher {
    pub(crate) fn expects_body(&self) -> bool {
        self.depth == 0 && self.follows_head && !self.is_in_initializer
    }

    pub(crate) fn is_between_declarations(&self) -> bool {
        self.depth == 0 && !self.is_in_declaration && self.old_style != OldStyle::InDeclarations
    }

    pub(crate) fn see(&mut self, kind: Kind) {
        self.is_in_declaration = !matches!(kind, Semi | Kind::FunctionBody);
        match kind {
            LParen | LBracket | LBrace => self.depth += 1,
            RParen | RBracket | RBrace => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        self.old_style = if self.is_in_initializer {
            OldStyle::No
        } else {
            self.old_style.after(kind, self.depth)
        };
        if self.depth > 0 || (kind == RParen && std::mem::take(&mut self.is_in_attribute)) {
            return;
        }
        self.is_in_attribute = matches!(kind, AttributeKeyword | AlignasKw);
        self.is_in_initializer = (self.is_in_initializer || kind == Eq) && kind != Semi;
        // A semicolon ends the head of a definition in the style of K&R.
        self.follows_head =
            matches!(kind, RParen | Semi) || (self.is_in_attribute && self.follows_head);
    }
}

/// Finds the macros that may open a brace without closing it, or close one that they did not open.
pub(crate) type Unbalanced<'a> = MacroSearch<'a, fn(&Macro) -> bool>;

pub(crate) fn unbalanced_among(macros: &Macros) -> Unbalanced<'_> {
    MacroSearch::new(macros, |it| !is_balanced(it.words()))
}

fn is_balanced(mut words: impl Iterator<Item = Word>) -> bool {
    let step = |depth: usize, word: Word| {
        (depth + usize::from(word.kind == LBrace)).checked_sub((word.kind == RBrace).into())
    };
    words.try_fold(0, step) == Some(0)
}

/// How many of `words` make up the block that they start with, if that can be told from them alone.
pub(crate) fn block_length(words: &[Word], unbalanced: &Unbalanced<'_>) -> Option<usize> {
    words.first().filter(|it| it.kind == LBrace)?;
    let mut depth = 0;
    for (word, length) in words.iter().zip(1..) {
        match word.kind {
            LBrace => depth += 1,
            RBrace if depth == 1 => return Some(length),
            RBrace => depth -= 1,
            Kind::Name if unbalanced.leads_there(word.text) => return None,
            _ => {}
        }
    }
    None
}
