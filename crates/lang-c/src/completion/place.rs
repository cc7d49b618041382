//! Tells from the tokens before a cursor what kind of place it is in, and which keywords may stand there.

use scopewell_frontend::{
    Cursor, Lexeme,
    hir::{ScopeKind, SymbolKind},
    open_bracket,
    types::Db,
};

use crate::vocabulary::{kind, scope};

const DIRECTIVES: &str =
    "include define undef if ifdef ifndef elif else endif pragma error warning line";
const TYPES: &str = "void char short int long float double signed unsigned bool const volatile restrict \
    struct union enum typeof _Bool _Complex _Atomic";
const STORAGE: &str = "static extern typedef inline register auto constexpr thread_local static_assert \
    alignas _Thread_local _Noreturn _Static_assert _Alignas __attribute__";
const OPERANDS: &str =
    "sizeof alignof true false nullptr _Alignof _Generic __func__ __FILE__ __LINE__";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    /// After the `#` of a directive.
    DirectiveName,
    /// In a directive that takes only the names of macros.
    Macro,
    Member,
    Tag(SymbolKind),
    Label,
    Case,
    /// The start of a declaration outside all functions, or of a member.
    Declaration,
    /// After a keyword that belongs to a type.
    Specifiers,
    Statement,
    Expression,
}

/// The tokens of the directive that the cursor is in, from its `#` on.
pub(super) fn directive_at<'a>(cursor: &Cursor<'a>) -> Option<&'a [Lexeme<'a>]> {
    let mut line_ends = cursor.text[..cursor.typed.start].rmatch_indices('\n').map(|(at, _)| at);
    let last = line_ends.find(|&at| !cursor.text[..at].trim_end_matches('\r').ends_with('\\'));
    let first = cursor.before.partition_point(|it| last.is_some_and(|end| it.start < end));
    Some(&cursor.before[first..]).filter(|it| it.first().is_some_and(|it| it.text == "#"))
}

pub(super) fn place_of(
    db: &dyn Db,
    cursor: &Cursor<'_>,
    directive: Option<&[Lexeme<'_>]>,
) -> Place {
    match directive {
        Some([_]) => return Place::DirectiveName,
        Some([_, name, rest @ ..]) if name.text != "define" || rest.is_empty() => {
            return Place::Macro;
        }
        _ => {}
    }
    let follows_directive = || {
        let last = cursor.before.last().map_or(0, |it| it.start);
        let line = &cursor.text[cursor.text[..last].rfind('\n').map_or(0, |it| it + 1)..];
        directive.is_none() && line.trim_start().starts_with('#')
    };
    let is_in_parentheses =
        || open_bracket(cursor.before).is_some_and(|it| cursor.before[it].text != "{");
    let declares =
        directive.is_none() && [ScopeKind::FILE, scope::MEMBERS].contains(&cursor.scope.kind(db));
    match cursor.previous() {
        _ if cursor.selects_member => Place::Member,
        "struct" => Place::Tag(kind::STRUCT),
        "union" => Place::Tag(kind::UNION),
        "enum" => Place::Tag(kind::ENUM),
        "goto" => Place::Label,
        // With no operand before it, this takes the address of a label.
        "&&" if cursor
            .before
            .iter()
            .nth_back(1)
            .is_some_and(|it| matches!(it.text, "{" | "," | "=" | "(")) =>
        {
            Place::Label
        }
        "case" => Place::Case,
        "" | ";" | "}" if declares => Place::Declaration,
        "{" if declares && cursor.scope.kind(db) == scope::MEMBERS => Place::Declaration,
        _ if follows_directive() => {
            if declares {
                Place::Declaration
            } else {
                Place::Statement
            }
        }
        word if [TYPES, STORAGE]
            .iter()
            .flat_map(|it| it.split_whitespace())
            .any(|it| it == word) =>
        {
            Place::Specifiers
        }
        ";" | "{" | "}" | ")" | ":" | "else" | "do" if !declares && !is_in_parentheses() => {
            Place::Statement
        }
        _ => Place::Expression,
    }
}

/// Lists of keywords, each with blanks between. Some of the words are keywords only in later dialects.
pub(super) fn keywords_at(cursor: &Cursor<'_>, place: Place) -> Vec<&'static str> {
    let has_seen = |words: &[&str]| cursor.before.iter().any(|it| words.contains(&it.text));
    let previous = cursor.previous();
    let lists = match place {
        Place::DirectiveName => vec![(true, DIRECTIVES)],
        Place::Macro => vec![(
            !matches!(previous, "ifdef" | "ifndef" | "undef" | "define" | "defined"),
            "defined",
        )],
        Place::Member | Place::Tag(_) | Place::Label | Place::Case => Vec::new(),
        Place::Declaration | Place::Specifiers => vec![(true, TYPES), (true, STORAGE)],
        Place::Statement => vec![
            (true, "return if for while do switch goto"),
            (matches!(previous, ";" | "}") && has_seen(&["if"]), "else"),
            (has_seen(&["for", "while", "do", "switch"]), "break"),
            (has_seen(&["for", "while", "do"]), "continue"),
            (has_seen(&["switch"]), "case default"),
            (true, TYPES),
            (true, STORAGE),
            (true, OPERANDS),
        ],
        Place::Expression => {
            let follows_word =
                cursor.before.last().is_some_and(|it| it.is_word() && it.text != "return");
            vec![(true, OPERANDS), (follows_word || matches!(previous, "(" | "," | "*"), TYPES)]
        }
    };
    lists.into_iter().filter_map(|(is_offered, words)| is_offered.then_some(words)).collect()
}
