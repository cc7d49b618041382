//! The names in the part of a unit that is its own so far.
//!
//! That text is parsed and lowered only once all the fragments are known, so no fragment can name what it
//! declares. What it declares is therefore told from its tokens alone, and may be too much.

use rustc_hash::FxHashSet;
use scopewell_frontend::hir::Name;

use crate::generated::Kind::{
    self, Comma, EnumKw, LBrace, LBracket, LParen, RBrace, RBracket, RParen, Semi, StructKw,
    TypeKeyword, UnionKw,
};

/// How many brackets around a name are looked at, so that deep nesting takes linear time.
const DEEPEST: usize = 8;

#[derive(Default)]
pub(super) struct OwnNames {
    pub(super) spelled: FxHashSet<Name>,
    /// The ordinary names that it may declare in the file scope.
    pub(super) declared: FxHashSet<Name>,
    pub(super) tags: FxHashSet<Name>,
    open: Vec<Bracket>,
    previous: Option<(Kind, Option<Name>)>,
    /// The depth at which the next name is a tag. Attributes may stand before it.
    awaits_tag: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Bracket {
    /// Parentheses that may be around a declarator.
    Group,
    /// Those that a type or a comma has shown to hold parameters, and square brackets.
    List,
    Braces,
}

impl OwnNames {
    /// Takes in the next token, which may be a `name`. If that opens the members of a tag, it gives the tag.
    pub(super) fn see(&mut self, kind: Kind, name: Option<Name>, is_typedef: bool) -> Option<Name> {
        let (before, name_before) = self.previous.replace((kind, name)).unwrap_or((Semi, None));
        let is_tag = self.awaits_tag == Some(self.open.len());
        if let Some(name) = name {
            self.spelled.insert(name);
            let is_declarator =
                self.open.iter().rev().take(DEEPEST).all(|&it| it == Bracket::Group);
            let is_enumerator =
                self.open.last() == Some(&Bracket::Braces) && matches!(before, LBrace | Comma);
            if is_tag {
                self.tags.insert(name);
            } else if is_declarator || is_enumerator {
                self.declared.insert(name);
            }
        }
        if is_tag && matches!(kind, Kind::Name | LBrace) {
            self.awaits_tag = None;
        }
        let starts_type = is_typedef || matches!(kind, TypeKeyword | StructKw | UnionKw | EnumKw);
        if let Some(innermost @ Bracket::Group) = self.open.last_mut()
            && (starts_type || kind == Comma)
        {
            *innermost = Bracket::List;
        }
        match kind {
            StructKw | UnionKw | EnumKw => self.awaits_tag = Some(self.open.len()),
            LParen => self.open.push(Bracket::Group),
            LBracket => self.open.push(Bracket::List),
            LBrace => self.open.push(Bracket::Braces),
            RParen | RBracket | RBrace => _ = self.open.pop(),
            _ => {}
        }
        name_before.filter(|it| kind == LBrace && self.tags.contains(it))
    }
}
