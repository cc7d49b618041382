//! Colour, and keeping users' text from acting as terminal commands.

use std::{
    fmt::{self, Display, Write as _},
    io::{self, Write as _},
};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

/// What a piece of output is, and so how it looks.
#[derive(Clone, Copy)]
pub(crate) enum Tone {
    Heading,
    Declared,
    Faint,
    Warning,
    Error,
}

/// Colours text only where standard output is a terminal that wants colour.
#[derive(Clone, Copy)]
pub(crate) struct Palette {
    pub(crate) is_on: bool,
}

impl Palette {
    pub(crate) fn for_stdout() -> Self {
        Self { is_on: AutoStream::choice(&io::stdout()) != ColorChoice::Never }
    }

    /// `text` in the colour of `tone`, with its own control characters escaped.
    pub(crate) fn paint(self, tone: Tone, text: impl Display) -> impl Display {
        let style = match tone {
            _ if !self.is_on => Style::new(),
            Tone::Heading => AnsiColor::Blue.on_default().bold(),
            Tone::Declared => Style::new().bold(),
            Tone::Faint => Style::new().dimmed(),
            Tone::Warning => AnsiColor::Yellow.on_default().bold(),
            Tone::Error => AnsiColor::Red.on_default().bold(),
        };
        fmt::from_fn(move |f| write!(f, "{style}{}{style:#}", Plain(&text)))
    }

    pub(crate) fn write_to_stdout(self, text: &str) -> io::Result<()> {
        let choice = if self.is_on { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
        let mut out = AutoStream::new(io::stdout().lock(), choice);
        out.write_all(text.as_bytes())?;
        out.flush()
    }
}

/// Shows its content on one line, with whatever could move the cursor or reorder text escaped.
pub(crate) struct Plain<T>(pub(crate) T);

impl<T: Display> Display for Plain<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(Escaper(f), "{}", self.0)
    }
}

struct Escaper<'a, 'f>(&'a mut fmt::Formatter<'f>);

impl fmt::Write for Escaper<'_, '_> {
    fn write_str(&mut self, mut text: &str) -> fmt::Result {
        let is_bidi = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        while let Some((at, found)) =
            text.char_indices().find(|&(_, it)| it.is_control() || is_bidi(it))
        {
            write!(self.0, "{}{}", &text[..at], found.escape_default())?;
            text = &text[at + found.len_utf8()..];
        }
        self.0.write_str(text)
    }
}

/// The text that `write` produces.
pub(crate) fn render(write: impl FnOnce(&mut String) -> fmt::Result) -> String {
    let mut text = String::new();
    write(&mut text).expect("writing to a string cannot fail");
    text
}
