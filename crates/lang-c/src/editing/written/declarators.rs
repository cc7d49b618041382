//! Whether a word looks as if it were declared where it stands, and where the code around it starts.

use super::Token;
use crate::{editing::quoted::ATTRIBUTE_KEYWORDS, generated::Kind};

/// The keywords that an expression or a label follows.
const BEFORE_EXPRESSIONS: [&str; 8] =
    ["case", "default", "do", "else", "goto", "return", "sizeof", "__extension__"];
/// In words. It keeps a long list of values from being walked once for each of them.
const LONGEST_DECLARATION: usize = 400;
const BEFORE_TAGS: [&str; 3] = ["struct", "union", "enum"];
const AFTER_DECLARED_NAMES: [Kind; 7] =
    [Kind::Semi, Kind::Comma, Kind::Eq, Kind::LBracket, Kind::LParen, Kind::RParen, Kind::Colon];

impl<'a> Token<'a> {
    /// If it may be the name in a declarator, the last word of the type before that. A product such as
    /// `f(a * b)` looks the same.
    pub(in crate::editing) fn specifier(self) -> Option<Self> {
        let is_followed_well =
            |it: Self| AFTER_DECLARED_NAMES.contains(&it.kind()) || it.starts_attribute();
        if self.kind() != Kind::Name || self.is_tag() || !self.next().is_none_or(is_followed_well) {
            return None;
        }
        let mut before = self.before_pointers()?;
        let goes_on = || self.next().is_some_and(|it| it.precedes(&[Kind::LParen, Kind::LBracket]));
        if before.kind() == Kind::LParen && before.precedes(&[Kind::Star]) && goes_on() {
            before = before.before_pointers()?;
        }
        match before.kind() {
            Kind::Name if before.may_be_in_type() => Some(before),
            Kind::RBrace if before.opener()?.opens_type() => Some(before),
            Kind::Comma => before.first_declarator()?.specifier(),
            _ => None,
        }
    }

    /// Whether it is declared here, and cannot be a factor of a product.
    pub(in crate::editing) fn is_surely_declared(self) -> bool {
        const STARTS: [Kind; 4] = [Kind::Semi, Kind::LBrace, Kind::RBrace, Kind::Name];
        self.specifier().is_some_and(|ty| {
            let is_first = |it: Self| STARTS.contains(&it.kind()) && it.may_be_in_type();
            !ty.precedes(&[Kind::Star]) || ty.previous().is_none_or(is_first)
        })
    }

    /// The word that declares its name in a block of the same replacement, which no code outside can see.
    pub(in crate::editing) fn declaration_in_closed_block(self) -> Option<Self> {
        let is_closed = |brace: Self| {
            brace.forward().any(|it| it.kind() == Kind::RBrace && it.opener() == Some(brace))
        };
        self.backward().filter(|it| it.name() == self.name() && it.is_surely_declared()).find(
            |it| {
                let block = it.openers().find(|it| it.kind() == Kind::LBrace);
                block.is_some_and(|block| self.openers().any(|it| it == block) && is_closed(block))
                    && !it.is_among_members()
            },
        )
    }

    /// The name in the first declarator of the declaration that this comma may go on with.
    fn first_declarator(self) -> Option<Self> {
        let opener = self.opener();
        if opener.is_some_and(|it| it.kind() != Kind::LBrace && !it.follows_word(&["for"])) {
            return None;
        }
        let is_inside =
            |it: &Self| Some(*it) != opener && !(it.kind() == Kind::Semi && it.opener() == opener);
        let start = self.backward().take_while(is_inside).take(LONGEST_DECLARATION).last()?;
        let head = start.forward().take_while(|it| matches!(it.kind(), Kind::Name | Kind::Star));
        head.last().filter(|&it| it != start && it.index < self.index)
    }

    fn before_pointers(self) -> Option<Self> {
        self.previous()?.backward().find(|it| it.kind() != Kind::Star && !it.is_qualifier())
    }

    fn is_qualifier(self) -> bool {
        matches!(self.as_str().trim_matches('_'), "const" | "volatile" | "restrict" | "Atomic")
    }

    /// Whether it is no keyword of a statement or an expression.
    pub(super) fn may_be_in_type(self) -> bool {
        !BEFORE_EXPRESSIONS.contains(&self.as_str())
    }

    pub(super) fn follows_word(self, words: &[&str]) -> bool {
        self.previous().is_some_and(|it| words.contains(&it.as_str()))
    }

    pub(in crate::editing) fn is_tag(self) -> bool {
        self.before_attributes().is_some_and(|it| BEFORE_TAGS.contains(&it.as_str()))
    }

    fn starts_attribute(self) -> bool {
        ATTRIBUTE_KEYWORDS.contains(&self.as_str())
    }

    fn before_attributes(self) -> Option<Self> {
        let mut before = self.previous()?;
        while before.kind() == Kind::RParen
            && let Some(keyword) = before.opener()?.previous().filter(|it| it.starts_attribute())
        {
            before = keyword.previous()?;
        }
        Some(before)
    }

    /// Whether it is a word such as `cold` in `__attribute__((cold))` or `[[gnu::cold]]`.
    pub(in crate::editing) fn is_attribute_name(self) -> bool {
        let Some((opener, before)) = self.opener().and_then(|it| Some((it, it.previous()?))) else {
            return false;
        };
        let is_doubled = before.kind() == opener.kind();
        match opener.kind() {
            Kind::LBracket => is_doubled,
            Kind::LParen if is_doubled => before.previous().is_some_and(Self::starts_attribute),
            Kind::LParen => before.starts_attribute(),
            _ => false,
        }
    }

    /// The keyword, if it is the brace that opens a struct, a union or an enum. A macro may stand between.
    fn type_keyword(self) -> Option<&'static str> {
        let earlier = std::iter::successors(self.before_attributes(), |it| it.before_attributes());
        let mut names = earlier.take_while(|it| it.kind() == Kind::Name).take(3).map(Self::as_str);
        names.find(|it| BEFORE_TAGS.contains(it)).filter(|_| self.kind() == Kind::LBrace)
    }

    fn opens_type(self) -> bool {
        self.type_keyword().is_some()
    }

    /// Whether it stands directly in the braces of a struct or a union.
    pub(in crate::editing) fn is_among_members(self) -> bool {
        self.opener().and_then(Self::type_keyword).is_some_and(|it| it != "enum")
    }

    /// The first word of the function, the other declaration or the replacement that it lies in.
    pub(super) fn start_of_item(self) -> Self {
        let outermost = self.openers().last().unwrap_or(self);
        let ends_item = |it: &Self| match it.kind() {
            Kind::Semi => it.opener().is_none(),
            Kind::RBrace => it.openers().nth(1).is_none(),
            _ => false,
        };
        let earlier = outermost.backward().skip(1).take_while(|it| !ends_item(it));
        earlier.last().unwrap_or(outermost)
    }
}
