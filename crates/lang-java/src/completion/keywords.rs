//! The keywords that may stand at a cursor.

use scopewell_frontend::{Cursor, LexemeKind, hir::ScopeKind, types::Db};

use super::place::{MODIFIERS, PRIMITIVES, Place, Sort, is_among, is_name};
use crate::checks::is_static_code;

/// Lists of keywords, each with blanks between.
pub(super) fn keywords_at(db: &dyn Db, cursor: &Cursor<'_>, place: Place) -> Vec<&'static str> {
    let has_seen = |words| cursor.before.iter().any(|it| is_among(it.text, words));
    let previous = cursor.previous();
    let follows_value = cursor.before.last().is_some_and(|it| {
        is_name(it) || matches!(it.text, ")" | "]" | "this") || it.kind == LexemeKind::Quoted
    });
    let lists = match place {
        _ if cursor.selects_member => {
            let name = cursor
                .before
                .iter()
                .nth_back(1)
                .filter(|it| it.text.starts_with(char::is_uppercase));
            let follows_class =
                name.is_some() && !matches!(place, Place::Import { .. } | Place::Type(_));
            vec![
                (follows_class && previous == ".", "class this super"),
                (follows_class && previous == "::", "new"),
            ]
        }
        Place::Import { is_static } => vec![(!is_static, "static")],
        Place::Member => {
            let is_top_level = cursor.scope.kind(db) == ScopeKind::FILE;
            vec![
                (is_top_level && !has_seen("{"), "import"),
                (is_top_level && !has_seen(";"), "package"),
                (true, "class interface enum record void"),
                (true, MODIFIERS),
                (true, PRIMITIVES),
            ]
        }
        Place::Head => vec![
            (previous == ")", "throws implements"),
            (previous != ")", "extends implements permits"),
        ],
        Place::NewName => {
            let is_declared =
                is_among(previous, PRIMITIVES) || is_among(previous, "void class interface enum");
            vec![
                (!is_declared, "instanceof"),
                (!is_declared && has_seen("case"), "when"),
                (!is_declared && has_seen("<"), "extends"),
            ]
        }
        Place::Type(Sort::Annotation) => vec![(true, "interface")],
        Place::Type(sort) => vec![
            (matches!(sort, Sort::Any | Sort::Created), PRIMITIVES),
            (previous == "final", "var class"),
        ],
        Place::Case => vec![(true, "null")],
        Place::Package | Place::Label | Place::Element(_) => Vec::new(),
        Place::Statement | Place::Expression => {
            let is_statement = place == Place::Statement;
            vec![
                (
                    is_statement,
                    "return if for while do switch try throw assert synchronized class record",
                ),
                (is_statement || previous == "(", "final var"),
                (is_statement && matches!(previous, ";" | "}") && has_seen("if"), "else"),
                (is_statement && previous == "}" && has_seen("try"), "catch finally"),
                (is_statement && has_seen("for while do switch"), "break"),
                (is_statement && has_seen("for while do"), "continue"),
                (is_statement && has_seen("switch"), "case default yield"),
                (!is_statement || matches!(previous, "->" | ":" | ")"), "null true false"),
                (!is_statement, "switch"),
                (!is_static_code(db, cursor.owner()), "this super"),
                (follows_value, "instanceof"),
                (previous == "?", "extends"),
                (true, "new"),
                (true, PRIMITIVES),
            ]
        }
    };
    lists.into_iter().filter_map(|(is_offered, words)| is_offered.then_some(words)).collect()
}
