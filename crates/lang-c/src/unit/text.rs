//! The text that is parsed, and where each of its tokens comes from.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::Db,
    syntax::{Parse, TOKEN_LIMIT, TextRange, TextSize, Tokens},
};

use crate::{
    dialect::Dialect,
    generated::Kind,
    lexer::fault,
    preprocess::{
        DefinitionId, Expander, Fault, Packing, Report, Spelling, Token, is_error_pragma,
    },
    vocabulary::DIRECTIVE,
};

/// A token of the text, or the blank that stands for the name of a macro that was replaced.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub(super) range: TextRange,
    /// An index of the stream that was expanded.
    pub(super) at: u32,
    pub(super) spelling: Spelling,
}

/// An outline or a function, expanded and parsed. It holds no positions in any file.
#[derive(Debug)]
pub(crate) struct Expansion {
    pub(crate) parse: Parse,
    pub(crate) macro_uses: Vec<(TextRange, DefinitionId)>,
    /// The length of the text before the first piece, which does not come from the stream.
    pub(super) prefix: TextSize,
    pub(super) pieces: Vec<Piece>,
    /// The name and the closing parenthesis of each call of a macro, in rising order.
    pub(super) calls: Vec<(u32, u32)>,
    pub(super) faults: Vec<Fault>,
}

impl Expansion {
    /// The parts of the text in which the grammar cannot be blamed, since a faulty use of a macro has
    /// left them. Each runs through the token after the use. They are in the order of their starts.
    pub(super) fn spoiled(&self) -> Vec<TextRange> {
        let faults = self.faults.iter().filter(|it| it.code != DIRECTIVE);
        let mut uses = FxHashMap::<_, u32>::default();
        for fault in faults {
            let call = self.calls[..self.calls.partition_point(|it| it.0 <= fault.at)].last();
            uses.insert(fault.at, call.filter(|it| it.0 == fault.at).map_or(fault.at, |it| it.1));
        }
        // The start of the part that is open, and the last word of the stream that belongs to it.
        let (mut spoiled, mut open) = (Vec::new(), None::<(TextSize, u32)>);
        for piece in &self.pieces {
            if let Some((start, _)) = open.take_if(|(_, last)| piece.at > *last) {
                spoiled.push(TextRange::new(start, piece.range.end()));
            }
            if let Some(&last) = uses.get(&piece.at) {
                let (_, end) = open.get_or_insert((piece.range.start(), last));
                *end = last.max(*end);
            }
        }
        spoiled.extend(open.map(|(start, _)| TextRange::new(start, u32::MAX.into())));
        spoiled
    }
}

pub(super) struct Text {
    dialect: Dialect,
    text: String,
    tokens: Vec<(Kind, TextSize)>,
    pieces: Vec<Piece>,
    macro_uses: Vec<(TextRange, DefinitionId)>,
    prefix: TextSize,
    step: Vec<Token>,
    /// Whoever moves the expander past some words sets this to what the stream has there.
    pub(super) packing: Packing,
}

/// Where a `#pragma pack` is in force, a comment with this start and the limit comes before each `}`.
const PACKING_NOTE: &str = "/* pack ";

/// The limit that such a comment gives.
pub(crate) fn packing_in(comment: &str) -> Option<u8> {
    comment.strip_prefix(PACKING_NOTE)?.strip_suffix(" */")?.parse().ok()
}

impl Text {
    pub(super) fn new(dialect: Dialect, likely_words: usize) -> Self {
        let likely_words = likely_words.min(TOKEN_LIMIT / 2);
        let (text, prefix) = (String::with_capacity(6 * likely_words), TextSize::default());
        Self {
            dialect,
            text,
            tokens: Vec::with_capacity(3 * likely_words),
            pieces: Vec::with_capacity(2 * likely_words),
            macro_uses: Vec::new(),
            prefix,
            step: Vec::new(),
            packing: Packing::default(),
        }
    }

    pub(super) fn push_prefix(&mut self, kind: Kind, text: &str) {
        self.prefix = self.push(kind, text).end();
    }

    /// Adds what the expander's next step gives, and shows `watch` each token's kind.
    /// Returns false at the end of the stream, or once the parser is sure to refuse the text.
    pub(super) fn push_step(
        &mut self,
        db: &dyn Db,
        expander: &mut Expander<'_>,
        mut watch: impl FnMut(Kind),
    ) -> bool {
        let mut step = std::mem::take(&mut self.step);
        let goes_on = expander.step(&mut step);
        // An edit waits for this, and one macro may take as long as hundreds of plain words.
        if step.len() != 1 || expander.position.is_multiple_of(256) {
            db.unwind_if_revision_cancelled();
        }
        for (at, definition) in expander.report.uses.drain(..) {
            let range = self.push_piece(Kind::Whitespace, " ", at, Spelling::Written);
            self.macro_uses.push((range, definition));
        }
        for Token { word, at, spelling, .. } in step.drain(..) {
            if word.kind == Kind::Pragma {
                self.packing.obey(word);
                if is_error_pragma(word) {
                    let message = word.as_str().to_owned();
                    expander.report.faults.push(Fault { code: DIRECTIVE, at, message });
                }
                continue;
            }
            if word.starts_line || word.follows_space {
                self.push(Kind::Whitespace, if word.starts_line { "\n" } else { " " });
            }
            let kind = if word.kind == Kind::Name {
                self.dialect.kind_of(word.as_str())
            } else {
                word.kind
            };
            if kind == Kind::RBrace
                && let Some(limit) = self.packing.limit
            {
                self.push(Kind::Comment, &format!("{PACKING_NOTE}{limit} */"));
            }
            self.push_piece(kind, word.as_str(), at, spelling);
            watch(kind);
        }
        self.step = step;
        goes_on && self.tokens.len() <= TOKEN_LIMIT
    }

    /// The tokens from the index `first` on, of which only white space may have changed since.
    pub(super) fn tokens_from(&self, first: usize) -> impl ExactSizeIterator<Item = (Kind, &str)> {
        (first..self.tokens.len()).map(|index| {
            let start = index.checked_sub(1).map_or(TextSize::new(0), |it| self.tokens[it].1);
            let (kind, end) = self.tokens[index];
            (kind, &self.text[TextRange::new(start, end)])
        })
    }

    pub(super) fn push_piece(
        &mut self,
        kind: Kind,
        text: &str,
        at: u32,
        spelling: Spelling,
    ) -> TextRange {
        let range = self.push(kind, text);
        self.pieces.push(Piece { range, at, spelling });
        range
    }

    fn push(&mut self, kind: Kind, text: &str) -> TextRange {
        let start = TextSize::of(&self.text);
        self.text.push_str(text);
        self.tokens.pop_if(|last| last.0 == Kind::Whitespace && kind == Kind::Whitespace);
        self.tokens.push((kind, TextSize::of(&self.text)));
        TextRange::at(start, TextSize::of(text))
    }

    pub(super) fn finish(
        mut self,
        report: Report,
        parse: impl FnOnce(Tokens<'_, Kind>) -> Parse,
    ) -> Expansion {
        // Without it, the last scope would count as still open where the text ends.
        self.push(Kind::Whitespace, "\n");
        let (mut tokens, mut start) = (Tokens::empty(&self.text), 0);
        for (kind, end) in self.tokens.into_iter().map(|(kind, end)| (kind, end.into())) {
            match (kind == Kind::Unknown).then(|| fault(&self.text[start..end])).flatten() {
                Some(fault) => tokens.push_faulty(fault, end),
                None => tokens.push(kind, end),
            }
            start = end;
        }
        let Report { mut calls, faults, .. } = report;
        calls.sort_unstable();
        Expansion {
            parse: parse(tokens),
            macro_uses: self.macro_uses,
            prefix: self.prefix,
            pieces: self.pieces,
            calls,
            faults,
        }
    }
}
