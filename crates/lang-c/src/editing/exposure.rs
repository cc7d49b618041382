//! Whether a name stands where more may become of it than a use: where a macro may paste it, or where
//! it may get into an attribute, a pragma or assembly code. Only the text is looked at.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Name, Unit},
    types::Db,
};

use crate::{
    generated::Kind,
    preprocess::{Source, Word, source},
    survey::{files_pasting, macros_making, reworking_macros},
};

pub(super) struct Exposure<'db> {
    db: &'db dyn Db,
    name: Name,
    makers: FxHashSet<&'db str>,
    reworking: &'db FxHashSet<Box<str>>,
    pasting: FxHashSet<Unit>,
}

/// What is known of the words between two brackets.
#[derive(Default)]
struct Group {
    has_name: bool,
    is_reworked: bool,
}

impl<'db> Exposure<'db> {
    /// `any` is a file of the project.
    pub(super) fn of(db: &'db dyn Db, any: Unit, name: Name) -> Self {
        Self {
            db,
            name,
            makers: macros_making(db, any, name.as_str()),
            reworking: reworking_macros(db, any),
            pasting: files_pasting(db, any, name.as_str()),
        }
    }

    pub(super) fn may_be_or_make(&self, word: Word) -> bool {
        word.name().is_some_and(|it| it == self.name || self.makers.contains(it.as_str()))
    }

    /// Whether `file` may paste the name together of two arguments.
    pub(super) fn may_be_pasted_in(&self, file: Unit) -> bool {
        self.pasting.contains(&file)
    }

    pub(super) fn is_in(&self, file: Unit) -> bool {
        self.may_be_pasted_in(file) || with_words(self.db, file, |it| self.is_among(it))
    }

    fn is_among(&self, source: &Source) -> bool {
        let (mut open, mut is_line_reworked) = (Vec::<Group>::new(), false);
        for (index, &word) in source.words.iter().enumerate() {
            if word.starts_line {
                is_line_reworked = self.starts_reworking_line(&source.words[index..]);
            }
            let is_reworked = open.last().is_some_and(|it| it.is_reworked);
            match word.kind {
                Kind::LParen | Kind::LBracket => open.push(Group {
                    has_name: false,
                    is_reworked: is_reworked || self.opens_reworked_group(source, index),
                }),
                Kind::RParen | Kind::RBracket => {
                    let has_name = open.pop().is_some_and(|it| it.has_name);
                    open.last_mut().into_iter().for_each(|it| it.has_name |= has_name);
                }
                _ => {
                    let has_name = self.may_be_or_make(word) || self.may_quote(source, index);
                    if !has_name && open.is_empty() {
                        continue;
                    }
                    let reworks = self.reworks(word);
                    if has_name && (is_line_reworked || reworks) {
                        return true;
                    }
                    // A macro that is handed to another may be applied to the other arguments.
                    let is_handed =
                        source.words.get(index + 1).is_none_or(|it| it.kind != Kind::LParen);
                    if let Some(group) = open.last_mut() {
                        group.has_name |= has_name;
                        group.is_reworked |= reworks && is_handed;
                    }
                }
            }
            if open.last().is_some_and(|it| it.has_name && it.is_reworked) {
                return true;
            }
        }
        false
    }

    /// Whether the word at `index` is a string that has the name, or that may be joined with the next or
    /// the previous one to give it.
    fn may_quote(&self, source: &Source, index: usize) -> bool {
        let (word, name) = (source.words[index], self.name.as_str());
        if word.kind != Kind::String {
            return false;
        }
        let may_be_string = |index| {
            source
                .words
                .get(index)
                .is_some_and(|it: &Word| matches!(it.kind, Kind::String | Kind::Name))
        };
        let text = word.as_str().trim_matches('"');
        let starts_it = name.starts_with(text.trim_start_matches('_')) && may_be_string(index + 1);
        let ends_it = name.ends_with(text) && may_be_string(index.wrapping_sub(1));
        text.contains(name) || (!text.is_empty() && (starts_it || ends_it))
    }

    fn reworks(&self, word: Word) -> bool {
        word.kind == Kind::Name && self.reworking.contains(word.as_str())
    }

    /// Whether `words` start with a pragma, or with the definition of a macro that reworks.
    fn starts_reworking_line(&self, words: &[Word]) -> bool {
        match words {
            [hash, directive, first, ..] if hash.kind == Kind::Hash => {
                directive.as_str() == "pragma"
                    || (directive.as_str() == "define" && self.reworks(*first))
            }
            _ => false,
        }
    }

    /// What the result of a call is applied to, or a macro's parameter, may be the arguments of any macro.
    fn opens_reworked_group(&self, source: &Source, bracket: usize) -> bool {
        let Some(index) = bracket.checked_sub(1) else { return false };
        let before = source.words[index];
        if source.words[bracket].kind == Kind::LBracket {
            return before.kind == Kind::LBracket;
        }
        let qualifies_asm =
            matches!(before.as_str().trim_matches('_'), "volatile" | "inline" | "goto");
        self.reworks(before)
            || qualifies_asm
            || before.kind == Kind::RParen
            || (before.kind == Kind::Name && source.is_directives_own(index))
    }
}

/// What `read` makes of the current words of `file`.
pub(super) fn with_words<T>(db: &dyn Db, file: Unit, read: impl FnOnce(&Source) -> T) -> T {
    match file.file(db).patch(db) {
        Some(_) => read(&Source::of_current(db, file)),
        None => read(source(db, file)),
    }
}
