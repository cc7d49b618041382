//! What stands around a cursor.

use std::ops::Range;

use scopewell_frontend::{Cursor, Lexeme, LexemeKind, Prospect};

use crate::{
    File, Node, Scope,
    editing::tokens::{lexemes, word_before},
};

pub(super) struct Spot<'db> {
    pub(super) file: File<'db>,
    /// The part of a name that is typed so far.
    pub(super) typed: Range<usize>,
    /// The code before that, from the start of its body on.
    pub(super) before: Vec<Lexeme<'db>>,
    /// The token after the name, if one is on its line.
    pub(super) next: Option<Lexeme<'db>>,
    pub(super) scope: Scope<'db>,
    /// Whether the cursor is outside all comments, strings and numbers.
    pub(super) is_in_code: bool,
    pub(super) is_in_comment: bool,
    pub(super) selects_member: bool,
}

impl<'db> Spot<'db> {
    pub(super) fn at(file: File<'db>, offset: usize) -> Self {
        let (text, offset) = (file.text(), file.text().floor_char_boundary(offset));
        let typed = word_before(text, offset);
        // A scope that lacks its last part, as that of `n -> ;` does, ends in the blank.
        let follows_blank = typed.is_empty() && text[..offset].ends_with(' ');
        let scope = file.scope_at(typed.start - usize::from(follows_blank));
        let (mut before, mut around, mut next) = (Vec::new(), None, None);
        for lexeme in lexemes(file, start_of_body(scope, file, typed.start)) {
            if lexeme.start >= offset && lexeme.is_code() {
                next = Some(lexeme).filter(|it| !text[offset..it.start].contains('\n'));
                break;
            } else if holds(lexeme, offset) {
                around = Some(lexeme.kind);
            } else if lexeme.is_code() && lexeme.end() <= typed.start {
                before.push(lexeme);
            }
        }
        before.truncate(length_without_type_arguments(&before));
        let (is_in_code, is_in_comment) = (around.is_none(), around == Some(LexemeKind::Comment));
        let mut spot = Self {
            file,
            typed,
            before,
            next,
            scope,
            is_in_code,
            is_in_comment,
            selects_member: false,
        };
        spot.selects_member = is_in_code && spot.follows_member_operator();
        spot
    }

    pub(super) fn prefix(&self) -> &'db str {
        &self.file.text()[self.typed.clone()]
    }

    /// The innermost node around the name, or around the token before it if nothing is typed.
    pub(super) fn node(&self) -> Option<Node<'db>> {
        match self.before.last().filter(|_| self.typed.is_empty()) {
            Some(previous) => self.node_with(previous.start),
            None => self.node_with(self.typed.start),
        }
    }

    /// In text that a preprocessor leaves out, the nearest node has nothing to do with `offset`.
    pub(super) fn node_with(&self, offset: usize) -> Option<Node<'db>> {
        self.file.node_at(offset).filter(|_| self.file.omission_at(offset).is_none())
    }

    /// What the language says may be typed here, if it has rules for that.
    pub(super) fn prospect(&self) -> Option<Prospect<'db>> {
        let file = self.file;
        let mut cursor =
            Cursor::new((file.id, file.text()), self.typed.clone(), &self.before, self.scope.id);
        (cursor.node, cursor.selects_member) = (self.node().map(|it| it.id), self.selects_member);
        file.front_end().completion_rules().prospect(file.db, &cursor)
    }

    fn follows_member_operator(&self) -> bool {
        match self.before[..] {
            [.., Lexeme { text: "." | "::", .. }] => true,
            // An arrow may also lead to the body of a lambda or of a case.
            [.., Lexeme { text: "->", start, .. }] => {
                self.file.front_end().editor_rules().arrow_selects_members()
                    || self.receiver_node(start, start).is_some()
            }
            _ => false,
        }
    }
}

/// Where to start reading, so that the cost is that of one body and not of the file.
fn start_of_body(scope: Scope<'_>, file: File<'_>, offset: usize) -> usize {
    let outward = std::iter::successors(Some(scope.body()), |it| it.parent());
    let outermost = outward.take_while(|it| it.parent().is_some()).last().map(|it| it.location());
    let start = outermost.filter(|it| it.file() == file).map(|it| it.range().start);
    start.filter(|&it| it <= offset).unwrap_or(0)
}

/// Type arguments may stand between a member operator and the name, as in `Lists.<T>empty`.
fn length_without_type_arguments(code: &[Lexeme<'_>]) -> usize {
    let mut depth = 0;
    let opener = code.iter().rposition(|it| {
        depth += i32::from(it.text == ">") - i32::from(it.text == "<");
        depth <= 0
    });
    let is_after_operator = |&it: &usize| {
        code[it].text == "<"
            && depth == 0
            && matches!(code[..it].last().map(|it| it.text), Some("." | "::"))
    };
    opener.filter(is_after_operator).unwrap_or(code.len())
}

/// Whether a cursor at `offset` is inside `lexeme`, and that is a comment, a string or a number.
fn holds(lexeme: Lexeme<'_>, offset: usize) -> bool {
    let is_closed = match lexeme.kind {
        LexemeKind::Comment => lexeme.text.starts_with("/*") && lexeme.text.ends_with("*/"),
        LexemeKind::Quoted => lexeme.text[1..].ends_with(&lexeme.text[..1]),
        LexemeKind::Number => false,
        _ => return false,
    };
    lexeme.start < offset && (offset < lexeme.end() || (offset == lexeme.end() && !is_closed))
}
