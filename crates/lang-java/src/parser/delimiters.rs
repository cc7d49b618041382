//! Brackets, the lists inside them, and the levels of nesting that they cost.

use scopewell_frontend::syntax::{Brackets, SyntaxKind};

use super::{Parser, scan::Scan};
use crate::generated::Kind::{self, *};

/// Statements or members that are too deep are skipped to the end of the enclosing braces.
pub(super) const IN_BRACES: Brackets<Kind> =
    Brackets { open: &[LBrace], close: &[RBrace], stop: &[] };

/// Parses a part of an expression one level deeper.
///
/// A part that is too deep ends at a `;`, but not at one in a lambda or a class inside it.
/// [`Brackets`] cannot say that, so they only take the parser to the first delimiter.
pub(super) fn nested(p: &mut Parser<'_>, content: impl FnOnce(&mut Parser<'_>)) {
    const TO_DELIMITER: Brackets<Kind> = Brackets {
        open: &[],
        close: &[],
        stop: &[LParen, RParen, LBracket, RBracket, LBrace, RBrace, Semi],
    };
    let mut is_refused = true;
    p.nested(&TO_DELIMITER, |p| {
        is_refused = false;
        content(p);
    });
    if is_refused {
        skip_expression(p);
    }
}

fn skip_expression(p: &mut Parser<'_>) {
    let mut open = 0_usize;
    p.skip_until(|p| {
        match p.current() {
            Semi | RParen | RBracket | RBrace if open == 0 => return true,
            LParen | LBracket | LBrace => open += 1,
            RParen | RBracket | RBrace => open -= 1,
            _ => {}
        }
        false
    });
}

// (content)
pub(super) fn parenthesized(p: &mut Parser<'_>, content: impl FnOnce(&mut Parser<'_>)) {
    p.expect(LParen);
    nested(p, content);
    close(p, RParen);
}

// [content]
pub(super) fn bracketed(p: &mut Parser<'_>, content: impl FnOnce(&mut Parser<'_>)) {
    p.expect(LBracket);
    nested(p, content);
    close(p, RBracket);
}

/// Moves past `closer`. If other text comes first, that is skipped only if the closer is in sight.
pub(super) fn close(p: &mut Parser<'_>, closer: Kind) {
    if p.expect(closer) {
        return;
    }
    let mut scan = Scan::bounded(p);
    if scan.seek(closer) {
        let mut debris = 0..scan.passed();
        p.skip_until(|_| debris.next().is_none());
        p.bump();
    }
}

// (item, item)
pub(super) fn parenthesized_list(p: &mut Parser<'_>, mut item: impl FnMut(&mut Parser<'_>)) {
    parenthesized(p, |p| {
        let mut goes_on = !p.at(RParen);
        while goes_on {
            item(p);
            goes_on = comma(p, RParen);
        }
    });
}

/// Moves past the comma after an item of a list, and says whether another item is due.
pub(super) fn comma(p: &mut Parser<'_>, closer: Kind) -> bool {
    if p.eat(Comma) {
        return true;
    }
    let mut scan = Scan::bounded(p);
    let is_forgotten =
        !p.at(closer) && !p.is_recovering() && (scan.seek(closer) || scan.is_exhausted());
    if is_forgotten {
        p.missing(&format!("`,` or {}", closer.describe()));
    }
    is_forgotten
}
