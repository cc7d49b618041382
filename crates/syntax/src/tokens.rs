//! A text cut into tokens, with nothing left out.

mod relocation;

use logos::{Lexer, Logos};
use rowan::{TextRange, TextSize};

use crate::SyntaxKind;

/// Decoding removes this character, but text that a program read by other means may start with it.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// How many tokens, trivia included, are parsed as one.
///
/// Any text of 10 MiB has fewer. Each takes about 200 bytes until its body is checked, so many more
/// would not fit in 4 GiB.
pub const TOKEN_LIMIT: usize = 11_000_000;

/// The tokens of a text, trivia included.
#[derive(Debug)]
pub struct Tokens<'t, K> {
    text: &'t str,
    kinds: Vec<K>,
    ends: Vec<TextSize>,
    /// What the lexer said of some `UNKNOWN` tokens, by rising index.
    faults: Vec<(usize, &'static str)>,
}

impl<'t, K: SyntaxKind> Tokens<'t, K> {
    /// Cuts all of `text` with the logos lexer `T`.
    ///
    /// `classify` gives the kind of a token from its text, or says what is wrong with it. Text that
    /// `T` does not match becomes an `UNKNOWN` token.
    pub fn lex<T>(text: &'t str, classify: impl Fn(T, &str) -> Result<K, &'static str>) -> Self
    where
        T: Logos<'t, Source = str, Extras: Default>,
    {
        let mut tokens = Self::new(text);
        tokens.lex_until(classify, |_| false);
        tokens
    }

    /// No tokens yet. A lexer with modes goes on with [`lex_until`](Self::lex_until).
    pub fn new(text: &'t str) -> Self {
        let mut tokens = Self::empty(text);
        if text.starts_with(BYTE_ORDER_MARK) {
            tokens.push(K::WHITESPACE, BYTE_ORDER_MARK.len());
        }
        tokens
    }

    /// No tokens at all, for a front end that cuts the text itself and [`push`](Self::push)es each.
    pub fn empty(text: &'t str) -> Self {
        let likely = (text.len() / 3 + 8).min(TOKEN_LIMIT);
        Self {
            text,
            kinds: Vec::with_capacity(likely),
            ends: Vec::with_capacity(likely),
            faults: Vec::new(),
        }
    }

    /// Like [`lex`](Self::lex), for the text not yet cut, but stops after a token that `ends_mode`.
    /// Returns that token's kind, or `None` at the end of the text.
    pub fn lex_until<T>(
        &mut self,
        classify: impl Fn(T, &str) -> Result<K, &'static str>,
        ends_mode: impl Fn(K) -> bool,
    ) -> Option<K>
    where
        T: Logos<'t, Source = str, Extras: Default>,
    {
        let start = self.text.len() - self.rest().len();
        let mut lexer = Lexer::<T>::new(self.rest());
        while let Some(token) = lexer.next() {
            if self.kinds.len() >= TOKEN_LIMIT {
                self.push(K::UNKNOWN, self.text.len());
                break;
            }
            let classified = token.map_or(Ok(K::UNKNOWN), |token| classify(token, lexer.slice()));
            let kind = classified.unwrap_or_else(|fault| {
                self.faults.push((self.kinds.len(), fault));
                K::UNKNOWN
            });
            self.push(kind, start + lexer.span().end);
            if ends_mode(kind) {
                return Some(kind);
            }
        }
        None
    }

    /// The text that is not yet cut.
    pub fn rest(&self) -> &'t str {
        &self.text[self.ends.last().copied().unwrap_or_default().into()..]
    }

    /// Adds an `UNKNOWN` token that ends at `end`, and says what is wrong with it.
    pub fn push_faulty(&mut self, fault: &'static str, end: usize) {
        self.faults.push((self.kinds.len(), fault));
        self.push(K::UNKNOWN, end);
    }

    /// Adds the token from the end of the last one to `end`. For a lossless tree, the last token
    /// must end where the text does.
    ///
    /// # Panics
    ///
    /// Here or in the parser, unless `end` lies in the [`rest`](Self::rest) and between characters.
    #[inline]
    pub fn push(&mut self, kind: K, end: usize) {
        debug_assert!(
            self.text.is_char_boundary(end) && self.text.len() - end <= self.rest().len()
        );
        self.kinds.push(kind);
        self.ends.push(TextSize::try_from(end).expect("the database refuses texts this large"));
    }

    pub(crate) fn kinds(&self) -> &[K] {
        &self.kinds
    }

    pub(crate) fn range(&self, index: usize) -> TextRange {
        let start = index.checked_sub(1).map_or(TextSize::new(0), |before| self.ends[before]);
        TextRange::new(start, self.ends[index])
    }

    #[inline]
    pub(crate) fn text(&self, index: usize) -> &'t str {
        &self.text[self.range(index)]
    }

    /// The text of `count` tokens, at least one, from the one at `first` on.
    pub(crate) fn run_text(&self, first: usize, count: usize) -> &'t str {
        &self.text[self.range(first).cover(self.range(first + count - 1))]
    }

    /// If there are too many, the last that is within the limit and is no trivia.
    pub(crate) fn excess(&self) -> Option<TextRange> {
        let within = (self.kinds.len() > TOKEN_LIMIT).then(|| &self.kinds[..TOKEN_LIMIT])?;
        Some(self.range(within.iter().rposition(|it| !it.is_trivia()).unwrap_or_default()))
    }

    /// What is wrong with the `UNKNOWN` token at `index`.
    pub(crate) fn fault(&self, index: usize) -> String {
        if let Ok(found) = self.faults.binary_search_by_key(&index, |&(at, _)| at) {
            return self.faults[found].1.to_owned();
        }
        match self.text(index).chars().next().unwrap_or_default() {
            '\0' => {
                "a NUL character: this is a binary file, or UTF-16 without a byte order mark".into()
            }
            other if other.is_ascii_graphic() => format!("unexpected character `{other}`"),
            other if other.is_control() => {
                format!("unexpected character U+{:04X}", u32::from(other))
            }
            other => {
                format!(
                    "unexpected character `{}` (U+{:04X})",
                    other.escape_debug(),
                    u32::from(other)
                )
            }
        }
    }
}

/// For a logos callback: extends the token through the first `closer`, as a block comment needs.
/// Returns false if there is none; the token then runs to the end of the text.
pub fn bump_through<'t, T: Logos<'t, Source = str>>(
    lexer: &mut Lexer<'t, T>,
    closer: &str,
) -> bool {
    let found = memchr::memmem::find(lexer.remainder().as_bytes(), closer.as_bytes());
    lexer.bump(found.map_or(lexer.remainder().len(), |at| at + closer.len()));
    found.is_some()
}
