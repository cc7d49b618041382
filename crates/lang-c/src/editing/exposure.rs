//! Whether a name stands where more may become of it than a use: where a macro may paste it, or where
//! it may get into an attribute, a pragma or assembly code. Only the text is looked at.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Name, Unit},
    types::Db,
};

use super::quoted::{ASM_KEYWORDS, NAMING_ATTRIBUTES};
use crate::{
    generated::Kind,
    preprocess::{Source, Word},
    survey::{files_joining_arguments, macros_making, reworking_macros},
};

pub(super) struct Exposure<'db> {
    db: &'db dyn Db,
    name: Name,
    makers: FxHashSet<&'db str>,
    reworking: &'db FxHashSet<Box<str>>,
    /// The [`naming_words`], and the macros that lead to them.
    naming: FxHashSet<String>,
    pasting: FxHashSet<Unit>,
}

/// What is known of the words between two brackets.
#[derive(Default)]
struct Group {
    has_name: bool,
    is_reworked: bool,
    /// Whether they may be given to the assembler as a name.
    is_naming: bool,
}

impl<'db> Exposure<'db> {
    /// `any` is a file of the project.
    pub(super) fn of(db: &'db dyn Db, any: Unit, name: Name) -> Self {
        let with_makers = |word: String| {
            let makers = macros_making(db, any, &word).into_iter().map(str::to_owned);
            makers.chain([word])
        };
        Self {
            db,
            naming: naming_words().flat_map(with_makers).collect(),
            name,
            makers: macros_making(db, any, name.as_str()),
            reworking: reworking_macros(db, any),
            pasting: files_joining_arguments(db, any, name.as_str()),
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
        self.may_be_pasted_in(file) || self.is_among(&Source::of_current(self.db, file))
    }

    fn is_among(&self, source: &Source) -> bool {
        let (mut open, mut is_line_reworked) = (Vec::<Group>::new(), false);
        for (index, &word) in source.words.iter().enumerate() {
            if word.starts_line {
                is_line_reworked = self.starts_reworking_line(&source.words[index..]);
            }
            let is_reworked = open.last().is_some_and(|it| it.is_reworked);
            let is_naming = open.last().is_some_and(|it| it.is_naming);
            let follows_naming =
                || index > 0 && self.naming.contains(source.words[index - 1].as_str());
            match word.kind {
                Kind::LParen | Kind::LBracket => open.push(Group {
                    has_name: false,
                    is_naming: is_naming || follows_naming(),
                    is_reworked: is_reworked || self.opens_reworked_group(source, index),
                }),
                Kind::RParen | Kind::RBracket => {
                    let has_name = open.pop().is_some_and(|it| it.has_name);
                    open.last_mut().into_iter().for_each(|it| it.has_name |= has_name);
                }
                _ => {
                    let has_name = self.may_be_or_make(word)
                        || (word.kind == Kind::String
                            && word.as_str().contains(self.name.as_str()))
                        || (is_naming && self.is_piece(source, index));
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

    /// Whether the word at `index` may be the start or the end of the name, in strings that are joined.
    fn is_piece(&self, source: &Source, index: usize) -> bool {
        let (word, name) = (source.words[index], self.name.as_str());
        let text = word.as_str().trim_matches('"');
        // A constraint of an operand stands before its expression, and a name of one letter says too little.
        let is_constraint = source.words.get(index + 1).is_some_and(|it| it.kind == Kind::LParen);
        // Some systems put an underscore before each name in assembly.
        let start = text.strip_prefix('_').unwrap_or(text);
        matches!(word.kind, Kind::String | Kind::Name)
            && !is_constraint
            && (start.len() > 1 || (word.kind == Kind::String && !start.is_empty()))
            && (name.starts_with(text) || name.starts_with(start) || name.ends_with(text))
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

/// The attributes and the keywords whose strings name something for the assembler.
pub(super) fn naming_words() -> impl Iterator<Item = String> {
    let attributes = NAMING_ATTRIBUTES.iter().flat_map(|&it| [it.to_owned(), format!("__{it}__")]);
    attributes.chain(ASM_KEYWORDS.map(str::to_owned))
}
