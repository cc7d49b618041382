//! The syntax errors that a macro of a missing header may explain. Such a macro can take any tokens as
//! its arguments, and can stand for any.

use scopewell_frontend::{
    hir::{Code, Db, Diagnostic, Span, Unit},
    syntax::{Green, TextRange, TextSize},
};

use super::environment::{typedef_names, value_names};
use crate::{generated::Kind, parser::looks_like_macro, preprocess::scan};

/// Whether `error` may only be what the use of such a macro looks like to one who takes it for a
/// declaration, as the second `TEST(name) { ... }` is a second definition of `TEST`.
pub(super) fn may_follow_from_unseen_macro(db: &dyn Db, error: &Diagnostic<Span>) -> bool {
    let (text, range) = (error.at.file().text(db), error.at.range());
    let (Some(before), Some(name)) = (text.get(..range.start), text.get(range)) else {
        return false;
    };
    let has_no_type = before.trim_end().ends_with([';', '}', ')']);
    error.code == Code::REDECLARED && (looks_like_macro(name) || has_no_type)
}

/// The parts of one parsed text in which the grammar cannot be judged, in order and apart.
pub(super) struct Doubts(Vec<TextRange>);

impl Doubts {
    /// A header that is missing only because there is no compiler to ask is the system's, and its
    /// macros read like ordinary C. So only a header whose absence is an error raises doubts.
    pub(super) fn about(db: &dyn Db, unit: Unit, tree: &Green) -> Self {
        if scan(db, unit).missing_header().is_none() {
            return Self(Vec::new());
        }
        let (typedefs, values) = (typedef_names(db, unit), value_names(db, unit));
        let tokens = tree.root::<Kind>().descendants_with_tokens().filter_map(|it| it.into_token());
        let tokens: Vec<_> =
            tokens.filter(|it| !matches!(it.kind(), Kind::Whitespace | Kind::Comment)).collect();
        let end_of = |index: usize| tokens[index.min(tokens.len() - 1)].text_range().end();
        let mut doubts = Self(Vec::new());
        // For each open parenthesis, where the name before it starts, if that may be a macro.
        let mut open: Vec<Option<TextSize>> = Vec::new();
        let mut callee = None;
        for (index, token) in tokens.iter().enumerate() {
            let (name, start) = (token.text(), token.text_range().start());
            let before = callee.take();
            let is_string = |at: Option<usize>| {
                at.and_then(|it| tokens.get(it)).is_some_and(|it| it.kind() == Kind::String)
            };
            match token.kind() {
                Kind::Name
                    if looks_like_macro(name)
                        || !(typedefs.contains(name) || values.contains(name)) =>
                {
                    // A macro may give a string, which is joined to those around it.
                    let start =
                        if is_string(index.checked_sub(1)) { end_of(index - 1) } else { start };
                    callee = Some(start);
                    if looks_like_macro(name) && !values.contains(name) {
                        doubts.add(TextRange::new(start, end_of(index + 1)));
                    }
                }
                Kind::LParen => open.push(before),
                Kind::RParen => {
                    if let Some(start) = open.pop().flatten() {
                        doubts.add(TextRange::new(
                            start,
                            end_of(index + usize::from(is_string(Some(index + 1)))),
                        ));
                    }
                }
                _ => {}
            }
        }
        doubts
    }

    /// Ranges come in the order of their ends.
    fn add(&mut self, mut range: TextRange) {
        while let Some(earlier) = self.0.pop_if(|it| it.end() >= range.start()) {
            range = range.cover(earlier);
        }
        self.0.push(range);
    }

    pub(super) fn cover(&self, offset: TextSize) -> bool {
        let next = self.0.partition_point(|it| it.end() <= offset);
        self.0.get(next).is_some_and(|it| it.contains(offset))
    }
}
