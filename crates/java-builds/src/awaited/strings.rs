//! Where the strings of each language start and end.

use super::sources::Language;

/// One form of string.
#[derive(Clone, Copy)]
pub(super) struct Quotes {
    pub(super) opening: &'static str,
    closing: &'static str,
    escapes: Escapes,
    /// How many `$` before a `{` start code in it. It is 0 if it can have no code.
    dollars: usize,
    /// If not, a string that lacks its closing quote ends with its line.
    spans_lines: bool,
}

#[derive(Clone, Copy)]
enum Escapes {
    None,
    /// A backslash escapes any character.
    Backslash,
    /// Each of these stands for a character.
    Only(&'static [&'static str]),
}

#[derive(PartialEq, Eq)]
pub(super) enum End {
    Closed,
    /// A `${` interrupts the string.
    Interpolation,
}

impl Quotes {
    /// The form of the string that starts at the offset `at`, if one does.
    pub(super) fn opened_at(
        text: &str,
        at: usize,
        language: Language,
        expects_value: impl FnOnce() -> bool,
    ) -> Option<Self> {
        let (before, rest) = text.split_at(at);
        let opening =
            ["\"\"\"", "'''", "\"", "'", "$/", "/"].into_iter().find(|it| rest.starts_with(it))?;
        let plain = Self::plain(opening);
        match (language, opening) {
            (Language::Groovy, "/" | "$/") => expects_value().then(|| Self::slashy(opening)),
            (_, "/" | "$/") => None,
            (Language::Groovy, "\"" | "\"\"\"") => Some(Self { dollars: 1, ..plain }),
            (Language::Groovy, _) | (Language::JavaTemplate, "\"\"\"") => Some(plain),
            (Language::Kotlin, "\"" | "\"\"\"") => {
                let dollars = (before.len() - before.trim_end_matches('$').len()).max(1);
                let escapes = if plain.spans_lines { Escapes::None } else { Escapes::Backslash };
                Some(Self { dollars, escapes, ..plain })
            }
            (Language::Scala, "\"" | "\"\"\"") => Some(Self::scala(plain, before)),
            // Without a second quote it is a symbol or quoted code.
            (Language::Scala, _) => (rest.starts_with("'\\") || rest.chars().nth(2) == Some('\''))
                .then(|| Self::plain("'")),
            _ => Some(Self::plain(&opening[..1])),
        }
    }

    fn plain(quote: &'static str) -> Self {
        let spans_lines = quote.len() > 1;
        Self {
            opening: quote,
            closing: quote,
            escapes: Escapes::Backslash,
            dollars: 0,
            spans_lines,
        }
    }

    /// Groovy's `/…/` and `$/…/$`.
    fn slashy(opening: &'static str) -> Self {
        let (closing, escapes): (_, &[_]) =
            if opening == "/" { ("/", &["\\/"]) } else { ("/$", &["$$", "$/"]) };
        Self { opening, closing, escapes: Escapes::Only(escapes), dollars: 1, spans_lines: true }
    }

    /// Only a string that directly follows a name, as in `s"…"`, can have code in it.
    fn scala(plain: Self, before: &str) -> Self {
        let is_interpolated = before.ends_with(char::is_alphanumeric);
        let escapes = match (is_interpolated, plain.spans_lines) {
            (true, true) => Escapes::Only(&["$$", "$\""]),
            (true, false) => Escapes::Only(&["$$", "$\"", "\\\\", "\\\""]),
            (false, true) => Escapes::None,
            (false, false) => Escapes::Backslash,
        };
        Self { escapes, dollars: is_interpolated.into(), ..plain }
    }

    /// Reads on from inside a string. Gives the contents, the bytes that were read, and why it stopped.
    pub(super) fn scan(self, text: &str) -> (&str, usize, End) {
        let (mut at, mut dollars) = (0, 0);
        while let Some(character) = text[at..].chars().next() {
            let rest = &text[at..];
            if let Some(length) = self.escape_at(rest) {
                (at, dollars) = (at + length, 0);
                continue;
            }
            // In `"""a""""`, the first of the four quotes belongs to the contents.
            if rest.starts_with(self.closing)
                && !(self.closing == "\"\"\"" && rest.starts_with("\"\"\"\""))
            {
                return (&text[..at], at + self.closing.len(), End::Closed);
            }
            if character == '{' && (1..=dollars).contains(&self.dollars) {
                return (&text[..at], at + 1, End::Interpolation);
            }
            if matches!(character, '\n' | '\r') && !self.spans_lines {
                break;
            }
            dollars = if character == '$' { dollars + 1 } else { 0 };
            at += character.len_utf8();
        }
        (&text[..at], at, End::Closed)
    }

    /// The length of the escape that `text` starts with.
    fn escape_at(self, text: &str) -> Option<usize> {
        match self.escapes {
            Escapes::None => None,
            Escapes::Backslash if text.starts_with("\\\r\n") => Some(3),
            Escapes::Backslash => Some(1 + text.strip_prefix('\\')?.chars().next()?.len_utf8()),
            Escapes::Only(escapes) => Some(escapes.iter().find(|it| text.starts_with(*it))?.len()),
        }
    }
}
