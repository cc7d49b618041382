//! In which name space a word may be looked up, and what else macros may do with it.

use bitflags::bitflags;
use scopewell_frontend::hir::{Name, SymbolKind};

use super::{Texts, Token, arguments::Argument};
use crate::{editing::quoted::WORDY_ATTRIBUTES, generated::Kind, vocabulary::kind};

/// How many macros may hand an argument on, before anything may become of it.
const DEEPEST_HANDING: usize = 64;
/// The attributes whose argument is a member of the same struct.
const COUNTING_ATTRIBUTES: [&str; 4] =
    ["counted_by", "counted_by_or_null", "sized_by", "sized_by_or_null"];

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(in crate::editing) struct Roles: u8 {
        const ORDINARY = 1;
        const MEMBER = 1 << 1;
        const TAG = 1 << 2;
        const LABEL = 1 << 3;
        /// An operand of a directive, or a word that only a macro could replace.
        const MACRO = 1 << 4;
        const QUOTED = 1 << 5;
        const PASTED_TO_PREVIOUS = 1 << 6;
        const PASTED_TO_NEXT = 1 << 7;

        const NAME_SPACES = 0b1111;
        const PASTED = Self::PASTED_TO_PREVIOUS.bits() | Self::PASTED_TO_NEXT.bits();
    }
}

impl Roles {
    /// That of the names which mean a symbol of this kind.
    pub(in crate::editing) fn of_kind(own: SymbolKind) -> Self {
        match own {
            kind::MEMBER => Self::MEMBER,
            kind::LABEL => Self::LABEL,
            kind::MACRO => Self::MACRO,
            _ if kind::TAGS.contains(&own) => Self::TAG,
            _ => Self::ORDINARY,
        }
    }
}

impl Texts<'_> {
    /// All that `token` may come to be, by any definition of the macros that it is handed to.
    pub(in crate::editing) fn roles(&self, token: Token<'_>) -> Roles {
        self.roles_within(token, 0)
    }

    fn roles_within(&self, token: Token<'_>, depth: usize) -> Roles {
        let mut roles = self.roles_in_place(token);
        if token.is_operand() {
            return roles;
        }
        for argument in Argument::around(token) {
            let Some(callee) = argument.callee.name() else { continue };
            let fate = self.fate(callee, argument.rank, depth);
            let is_whole = argument.is_first && argument.is_last;
            if fate == Roles::QUOTED {
                return fate;
            } else if is_whole && !fate.is_empty() {
                roles = fate;
            } else if argument.is_first && fate & Roles::NAME_SPACES == Roles::MEMBER {
                roles = Roles::MEMBER;
            }
            roles |= argument.pastings(fate);
        }
        roles
    }

    /// The roles of an argument in the replacements of a macro. It has none if all discard it.
    fn fate(&self, name: Name, rank: usize, depth: usize) -> Roles {
        if name.as_str().ends_with("offsetof") {
            return if rank == 1 { Roles::MEMBER } else { Roles::ORDINARY };
        } else if depth > DEEPEST_HANDING {
            return Roles::all();
        } else if let Some(&known) = self.fates.borrow().get(&(name, rank)) {
            return known;
        }
        // A macro is not replaced within itself.
        self.fates.borrow_mut().insert((name, rank), Roles::empty());
        let uses = self.macros_named(name).flat_map(|it| it.uses_of_argument(rank));
        let fate = uses.map(|it| self.roles_within(it, depth + 1)).collect();
        self.fates.borrow_mut().insert((name, rank), fate);
        fate
    }

    /// Whether a macro of its name may replace it. One that takes arguments needs a parenthesis after its
    /// name, which another macro may put there.
    pub(in crate::editing) fn may_be_replaced(&self, token: Token<'_>) -> bool {
        let mut definitions =
            token.name().into_iter().flat_map(|it| self.macros_named(it)).peekable();
        let is_handed = || {
            let is_argument = Argument::around(token).next().is_some_and(|it| {
                it.is_last
                    && it.callee.name().is_some_and(|it| self.macros_named(it).next().is_some())
            });
            (is_argument || token.next().is_none()) && self.roles(token).contains(Roles::ORDINARY)
        };
        definitions.peek().is_none()
            || definitions.any(|it| it.written.parameters.is_none())
            || token.precedes(&[Kind::LParen])
            || is_handed()
    }

    /// Whether a macro of this name would not be replaced, since the call around it pastes it or only quotes it.
    pub(in crate::editing) fn is_taken_as_written(&self, token: Token<'_>) -> bool {
        Argument::around(token).take(1).any(|argument| {
            let macros = argument.callee.name().into_iter().flat_map(|it| self.macros_named(it));
            let uses = macros.flat_map(|it| it.uses_of_argument(argument.rank));
            let fate: Roles = uses.map(|it| self.roles_in_place(it)).collect();
            fate == Roles::QUOTED || !argument.pastings(fate).is_empty()
        })
    }

    fn roles_in_place(&self, token: Token<'_>) -> Roles {
        if token.is_operand() {
            return token.operand_roles();
        } else if token.directive().is_some() || token.is_attribute_name() {
            return Roles::MACRO;
        } else if token.follows(&[Kind::Dot, Kind::MinusGt]) {
            return Roles::MEMBER;
        } else if token.is_tag() {
            return Roles::TAG;
        } else if let Some(attribute) = token.attribute() {
            return match attribute.as_str().trim_matches('_') {
                name if COUNTING_ATTRIBUTES.contains(&name) => Roles::MEMBER,
                name if WORDY_ATTRIBUTES.contains(&name) => Roles::MACRO,
                _ => Roles::ORDINARY,
            };
        }
        match token.specifier() {
            Some(ty)
                if ty.kind() == Kind::RBrace
                    && ty.opener().is_some_and(Token::is_among_members) =>
            {
                Roles::MEMBER
            }
            Some(ty) if ty.kind() != Kind::RBrace && ty.is_among_members() => Roles::MEMBER,
            Some(ty) if token.is_surely_declared() && self.may_be_put_anywhere(ty) => {
                Roles::MEMBER | Roles::ORDINARY
            }
            // Either it or the macro after it is the member's name.
            None if token.is_among_members()
                && token.follows(&[Kind::Name, Kind::Star])
                && !token.follows_word(&["const", "volatile"]) =>
            {
                Roles::MEMBER | Roles::ORDINARY
            }
            _ if token.is_label() => Roles::LABEL,
            _ => Roles::ORDINARY,
        }
    }

    /// Whether a declaration that starts with `ty` lies at the top of a replacement or of a macro's argument.
    fn may_be_put_anywhere(&self, ty: Token<'_>) -> bool {
        match ty.opener() {
            None => ty.definition().is_some(),
            Some(opener) => {
                let callee = opener.previous().and_then(Token::name);
                opener.kind() == Kind::LParen
                    && callee.is_some_and(|it| {
                        self.macros_named(it).any(|it| it.written.parameters.is_some())
                    })
            }
        }
    }
}

impl Token<'_> {
    /// Whether `#` or `##` applies to it.
    pub(in crate::editing) fn is_operand(self) -> bool {
        !self.operand_roles().is_empty()
    }

    fn operand_roles(self) -> Roles {
        let mut roles = Roles::empty();
        // `, ## __VA_ARGS__` pastes nothing.
        let is_after_comma = || self.previous().is_some_and(|it| it.follows(&[Kind::Comma]));
        roles.set(Roles::QUOTED, self.follows(&[Kind::Hash]));
        roles.set(Roles::PASTED_TO_PREVIOUS, self.follows(&[Kind::HashHash]) && !is_after_comma());
        roles.set(Roles::PASTED_TO_NEXT, self.precedes(&[Kind::HashHash]));
        roles
    }

    /// The attribute whose first argument it is.
    pub(in crate::editing) fn attribute(self) -> Option<Self> {
        let opener = self.previous().filter(|it| it.kind() == Kind::LParen)?;
        opener.previous().filter(|it| it.kind() == Kind::Name && it.is_attribute_name())
    }

    fn is_label(self) -> bool {
        const BEFORE_STATEMENTS: [Kind; 3] = [Kind::Semi, Kind::LBrace, Kind::RBrace];
        const BEFORE_OPERANDS: [Kind; 4] = [Kind::Eq, Kind::LParen, Kind::LBrace, Kind::Comma];
        let is_address = |it: Self| it.kind() == Kind::AmpAmp && it.follows(&BEFORE_OPERANDS);
        let has_own_colon = || {
            let statement =
                self.backward().take_while(|it| !BEFORE_STATEMENTS.contains(&it.kind()));
            let awaited = statement.map(|it| match it.as_str() {
                "?" | "case" => 1,
                ":" => -1,
                _ => 0,
            });
            // Going backward, a `?` or a `case` that no colon has answered takes the next one.
            awaited
                .scan(0, |sum, it| {
                    *sum += it;
                    Some(*sum)
                })
                .all(|sum| sum <= 0)
        };
        let is_in_block =
            || self.opener().is_none_or(|it| it.kind() == Kind::LBrace) && !self.is_among_members();
        self.follows_word(&["goto", "__label__"])
            || self.previous().is_some_and(is_address)
            || (self.precedes(&[Kind::Colon]) && is_in_block() && has_own_colon())
    }
}
