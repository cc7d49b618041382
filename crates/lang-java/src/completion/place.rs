//! Tells from the tokens before a cursor what kind of place it is in.

use scopewell_frontend::{
    Cursor, Lexeme, hir::ScopeKind, open_bracket, syntax::SyntaxKind, types::Db,
};

use crate::{
    generated::Kind,
    lower::{CLASS_SCOPE, types::TYPE_PARAMETER_SCOPE},
};

pub(super) const MODIFIERS: &str = "public protected private static final abstract default synchronized native transient volatile strictfp sealed";
pub(super) const PRIMITIVES: &str = "boolean byte char double float int long short";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    /// The name of the file's package.
    Package,
    Import {
        is_static: bool,
    },
    /// The start of a declaration in a class or a file, or a place among its modifiers.
    Member,
    /// The name that a declaration introduces.
    NewName,
    /// The rest of the head of a class or a method, where only keywords stand.
    Head,
    Type(Sort),
    /// The start of an argument of the annotation whose name has the tokens between these indexes.
    Element((usize, usize)),
    Case,
    Label,
    Statement,
    Expression,
}

/// Which types a place takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Any,
    Annotation,
    Created,
    Superclass,
    Interface,
    Exception,
}

impl Place {
    pub(super) fn takes_classes(self) -> bool {
        !matches!(
            self,
            Self::Package | Self::Import { .. } | Self::NewName | Self::Head | Self::Label
        )
    }
}

pub(super) fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

/// Whether it is a word that may be a name. Some keywords may.
pub(super) fn is_name(lexeme: &Lexeme<'_>) -> bool {
    lexeme.is_word()
        && (Kind::from_text(lexeme.text).is_none()
            || is_among(
                lexeme.text,
                "exports module open opens provides requires to transitive uses with",
            ))
}

pub(super) fn place_of(db: &dyn Db, cursor: &Cursor<'_>) -> Place {
    let code = without_qualifier(cursor.before);
    let start =
        code.iter().rposition(|it| matches!(it.text, ";" | "{" | "}")).map_or(0, |it| it + 1);
    let (statement, bracket) = (&code[start..], open_bracket(code));
    let is_in_parentheses = bracket.is_some_and(|it| code[it].text != "{");
    let is_outside_code =
        [CLASS_SCOPE, TYPE_PARAMETER_SCOPE, ScopeKind::FILE].contains(&cursor.scope.kind(db));
    let is_in_head = is_outside_code || (bracket.is_none() && !code.is_empty());
    let texts = Vec::from_iter(statement.iter().map(|it| it.text));
    match texts[..] {
        [.., "package"] => return Place::Package,
        [.., "import"] => return Place::Import { is_static: false },
        [.., "import", "static"] => return Place::Import { is_static: true },
        [.., "@"] => return Place::Type(Sort::Annotation),
        [.., "throw", "new"] => return Place::Type(Sort::Exception),
        [.., "new"] => return Place::Type(Sort::Created),
        [.., "instanceof"] | [.., "?", "super"] => return Place::Type(Sort::Any),
        [.., "break" | "continue"] => return Place::Label,
        [.., "class" | "interface" | "enum"] => return Place::NewName,
        _ => {}
    }
    if let Some(place) = in_list(statement).or_else(|| in_arguments(code, bracket?)) {
        return place;
    }
    let bare = without_modifiers(statement);
    let is_on_line = |it: &Lexeme<'_>| !cursor.text[it.end()..cursor.typed.start].contains('\n');
    let declares_class =
        texts.windows(2).any(|it| it[0] != "." && is_among(it[1], "class interface enum"))
            || texts.first().is_some_and(|it| is_among(it, "class interface enum"));
    match bare.last() {
        _ if declares_class && !is_in_parentheses && !texts.ends_with(&["<"]) => Place::Head,
        None if is_outside_code && !is_in_parentheses => Place::Member,
        None if bare.len() < statement.len() => Place::Type(Sort::Any),
        None if is_in_parentheses => Place::Expression,
        None => Place::Statement,
        Some(last) if cursor.selects_member => match last.text {
            "<" if is_outside_code => Place::Type(Sort::Any),
            _ => Place::Expression,
        },
        Some(last) if is_among(last.text, PRIMITIVES) || last.text == "void" => Place::NewName,
        Some(last) if is_name(last) && is_on_line(last) => Place::NewName,
        Some(_) if is_in_parentheses || texts.contains(&"=") => Place::Expression,
        Some(last) if last.text == ")" && is_in_head => Place::Head,
        Some(last) if matches!(last.text, ")" | ":" | "->" | "else" | "do") => Place::Statement,
        Some(_) => Place::Expression,
    }
}

/// `code` without the `a.b.` that it may end with.
fn without_qualifier<'a, 't>(mut code: &'a [Lexeme<'t>]) -> &'a [Lexeme<'t>] {
    while let [rest @ .., name, dot] = code
        && dot.text == "."
        && name.is_word()
    {
        code = rest;
    }
    code
}

/// `code` without the modifiers and the annotations that it ends with.
pub(super) fn without_modifiers<'a, 't>(mut code: &'a [Lexeme<'t>]) -> &'a [Lexeme<'t>] {
    while let [rest @ .., last] = code {
        let unapplied = match last.text {
            ")" => &rest[..open_bracket(rest).unwrap_or(0)],
            _ => code,
        };
        code = match annotation_name(unapplied) {
            Some(start) => &code[..start - 1],
            None if is_among(last.text, MODIFIERS) => rest,
            None => break,
        };
    }
    code
}

/// Where the name starts that `code` ends with, if it follows an `@`.
fn annotation_name(code: &[Lexeme<'_>]) -> Option<usize> {
    let before = without_qualifier(code.split_last().filter(|it| it.0.is_word())?.1);
    (before.last()?.text == "@").then_some(before.len())
}

/// The place at the start of an item in the list after a keyword such as `implements`.
fn in_list(statement: &[Lexeme<'_>]) -> Option<Place> {
    let last = statement.last()?;
    let is_item = |it: &Lexeme<'_>| is_name(it) || matches!(it.text, "," | "." | "<" | ">" | "?");
    let keyword = if last.text == "," {
        statement.iter().rposition(|it| !is_item(it))?
    } else {
        statement.len() - 1
    };
    let (earlier, items) = statement.split_at(keyword);
    let count = |part: &[Lexeme<'_>], sign| part.iter().filter(|it| it.text == sign).count();
    let is_in_angles = |part| count(part, "<") > count(part, ">");
    Some(match statement[keyword].text {
        "case" => Place::Case,
        "extends" | "implements" if is_in_angles(earlier) || is_in_angles(items) => {
            Place::Type(Sort::Any)
        }
        "extends" if count(earlier, "interface") == 0 => Place::Type(Sort::Superclass),
        "extends" | "implements" => Place::Type(Sort::Interface),
        "throws" => Place::Type(Sort::Exception),
        "permits" if count(earlier, "sealed") > 0 => Place::Type(Sort::Any),
        _ => return None,
    })
}

/// The place in the parentheses of a `catch` or of an annotation, which open at the index `bracket`.
fn in_arguments(code: &[Lexeme<'_>], bracket: usize) -> Option<Place> {
    let (head, last) = (&code[..bracket], code.last().filter(|_| code[bracket].text == "(")?.text);
    match last {
        "(" | "|" | "final" if head.last()?.text == "catch" => Some(Place::Type(Sort::Exception)),
        "(" | "," => Some(Place::Element((annotation_name(head)?, bracket))),
        _ => None,
    }
}
