//! How files that a front end does not analyse may refer to its symbols.

use std::ops::Range;

/// A sort of file that may refer to a language's symbols, such as the sources of another language.
#[derive(Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ForeignFiles {
    /// Their names, written as in a .gitignore. Letter case does not count.
    pub patterns: &'static [&'static str],
    /// What is said of a place in one that stops a rename.
    pub why: &'static str,
    /// The marks that open and close each sort of comment. A comment is passed over only if it starts
    /// its line, or ends one that has no quote before it. It takes a lexer to tell any other from a string.
    pub comments: &'static [(&'static str, &'static str)],
    /// Whether they are in the language itself, so that only those count which the project lacks.
    pub are_own: bool,
}

impl ForeignFiles {
    /// The comments of the many languages with curly braces.
    pub const SLASH_COMMENTS: &[(&str, &str)] = &[("//", "\n"), ("/*", "*/")];

    /// Files in another language.
    pub const fn new(
        patterns: &'static [&'static str],
        comments: &'static [(&'static str, &'static str)],
        why: &'static str,
    ) -> Self {
        Self { patterns, why, comments, are_own: false }
    }

    /// Files in the language itself that are not analysed, because they lie outside the project or
    /// cannot be read as text.
    pub const fn own(
        patterns: &'static [&'static str],
        comments: &'static [(&'static str, &'static str)],
    ) -> Self {
        let why = "this file is not analysed, since it is outside the project or is no plain text";
        Self { patterns, why, comments, are_own: true }
    }

    /// A use that is written as `spelling` in these files.
    pub fn spelling(&'static self, spelling: impl Into<String>) -> ForeignUse {
        ForeignUse { files: self, spelling: spelling.into(), context: Vec::new() }
    }

    fn comments_in(&self, text: &str) -> Vec<Range<usize>> {
        let (mut comments, mut at) = (Vec::new(), 0);
        while at < text.len() {
            let line = text[at..].trim_start();
            let start = text.len() - line.len();
            let marks = self.comments.iter().find(|(open, _)| line.starts_with(open));
            let (from, close) =
                marks.map_or((start, "\n"), |&(open, close)| (start + open.len(), close));
            at = text[from..].find(close).map_or(text.len(), |it| from + it + close.len());
            if marks.is_some() {
                comments.push(start..at);
            } else if let Some(offset) = self.comment_after_code(&text[start..at]) {
                comments.push(start + offset..at);
            }
        }
        comments
    }

    fn comment_after_code(&self, line: &str) -> Option<usize> {
        let unquoted = line.split(['"', '\'']).next()?;
        let marks = self.comments.iter().filter(|(_, close)| *close == "\n");
        let starts = marks.flat_map(|(open, _)| unquoted.match_indices(open)).map(|(at, _)| at);
        starts.filter(|&at| line[..at].ends_with(char::is_whitespace)).min()
    }
}

/// Text that may refer to a symbol from a file that is not analysed. It stops a rename.
///
/// ```
/// use scopewell_frontend::ForeignFiles;
///
/// static SCRIPTS: ForeignFiles = ForeignFiles::new(&["*.sh"], &[("#", "\n")], "a script may run this");
/// let possible = SCRIPTS.spelling("start").beside("server");
/// assert_eq!(possible.find("# start\nserver start restart"), [15]);
/// assert_eq!(possible.find("client start"), []);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ForeignUse {
    /// Where it can stand.
    pub files: &'static ForeignFiles,
    /// The text, which must not be a part of a longer word. It also counts as the name of a file.
    pub spelling: String,
    /// The other words without which a file cannot mean the symbol.
    pub context: Vec<String>,
}

impl ForeignUse {
    /// The same, but only in files that also have `word`.
    #[must_use]
    pub fn beside(mut self, word: impl Into<String>) -> Self {
        self.context.push(word.into());
        self
    }

    /// Whether a file with this `name` is named after it, with no extension added.
    pub fn names_file(&self, name: &str) -> bool {
        let rest = name.strip_prefix(&self.spelling);
        rest.is_some_and(|it| !it.starts_with(|it: char| it == '.' || is_in_word(it)))
    }

    /// The offsets at which it stands in the `text` of one of its files.
    pub fn find(&self, text: &str) -> Vec<usize> {
        let mut places: Vec<_> = whole_words(text, &self.spelling).collect();
        if places.is_empty() || self.context.iter().any(|it| whole_words(text, it).next().is_none())
        {
            return Vec::new();
        }
        let comments = self.files.comments_in(text);
        places.retain(|at| {
            let next = comments.partition_point(|comment| comment.end <= *at);
            !comments.get(next).is_some_and(|comment| comment.contains(at))
        });
        places
    }
}

fn whole_words(text: &str, word: &str) -> impl Iterator<Item = usize> {
    let (can_grow_left, can_grow_right) =
        (word.starts_with(is_in_word), word.ends_with(is_in_word));
    text.match_indices(word).map(|(at, _)| at).filter(move |&at| {
        let grows_left = can_grow_left && text[..at].ends_with(is_in_word);
        let grows_right = can_grow_right && text[at + word.len()..].starts_with(is_in_word);
        !grows_left && !grows_right
    })
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
