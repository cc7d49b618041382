//! Names in attributes, pragmas and assembly code, which are never looked up.
//!
//! They are sought twice: after expansion, since macros often put them together, and in the text as it
//! is written, which has the skipped branches and the pragmas that the preprocessor obeys.

use scopewell_frontend::{
    hir::{Label, Span, SymbolId, Unit, outline},
    types::Db,
};

use super::{files_spelling, has_assembler_name, is_outside_functions};
use crate::{
    generated::Kind,
    preprocess::{Source, Spelling, Word, expand_exactly, scan, string_parts},
    unit::words_around,
    vocabulary::kind,
};

pub(super) const ATTRIBUTE_KEYWORDS: [&str; 3] = ["__attribute__", "__attribute", "__declspec"];
pub(super) const ASM_KEYWORDS: [&str; 3] = ["asm", "__asm", "__asm__"];
/// The attributes whose string is the name of a function or a variable.
pub(super) const NAMING_ATTRIBUTES: [&str; 4] = ["alias", "weakref", "ifunc", "symver"];
/// The attributes whose arguments are words of their own.
pub(super) const WORDY_ATTRIBUTES: [&str; 5] =
    ["access", "availability", "enum_extensibility", "format", "mode"];
/// The pragmas that name nothing which a program declares.
const NAMELESS_PRAGMAS: [&str; 10] = [
    "GCC",
    "STDC",
    "clang",
    "comment",
    "endregion",
    "mark",
    "message",
    "pack",
    "region",
    "warning",
];

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// `cleanup(f)`
    Argument,
    /// `alias("f")`, `asm("f")`
    AssemblerName,
    Pragma,
}

/// Whether a macro has made a word with `#` or `##`.
#[derive(Clone, Copy, PartialEq)]
enum Making {
    Written,
    Made,
    /// The macro was given the name. The word may then change with the name although it is another, as
    /// `"do_" #name` does.
    MadeOfName,
}

/// `units` are those in which a name may mean `symbol`.
pub(super) fn find(
    db: &dyn Db,
    symbol: SymbolId,
    is_linked: bool,
    units: &[Unit],
    name: &str,
) -> Vec<Label<Span>> {
    let (own, is_local) = (symbol.kind(db), !is_linked && !is_outside_functions(db, symbol));
    if own == kind::MEMBER || own == kind::LABEL {
        return Vec::new();
    }
    let is_new = symbol.name(db).as_str() != name;
    let is_in_assembly = has_assembler_name(db, symbol);
    let label = |place, at| match place {
        Place::Argument => Some(Label::new(at, "an attribute has the name here")),
        Place::AssemblerName if !is_in_assembly => None,
        Place::AssemblerName => Some(Label::new(at, "this string gives the name to the assembler")),
        Place::Pragma => Some(Label::new(at, "a pragma has the name here")),
    };
    let mut ties = Vec::new();
    for &unit in units {
        let (stretch, end) =
            words_around(db, if is_local { symbol.home(db) } else { outline(db, unit) });
        let mut search = Search::new(name, is_new);
        expand_exactly(stretch, end, &scan(db, unit).macros, |step| {
            let is_given = step.written.iter().any(|it| it.as_str() == name);
            for token in step.tokens {
                let making = match token.spelling {
                    Spelling::Made if is_given => Making::MadeOfName,
                    Spelling::Made => Making::Made,
                    _ => Making::Written,
                };
                search.see(token.word, token.at as usize, making);
            }
        });
        let found = search.found.into_iter();
        ties.extend(
            found.filter_map(|(place, at)| label(place, stretch.spot(at as u32)?.span(db))),
        );
    }
    for file in files_spelling(db, if is_local { &[] } else { units }, name) {
        let (source, mut search) = (Source::of_current(db, file), Search::new(name, is_new));
        source
            .words
            .iter()
            .enumerate()
            .for_each(|(index, &word)| search.see(word, index, Making::Written));
        // Before expansion, an argument may be the parameter of a macro.
        let found = search.found.into_iter().filter(|&(place, _)| place != Place::Argument);
        ties.extend(
            found.filter_map(|(place, at)| {
                label(place, Span::new(file.file(db), source.ranges[at]))
            }),
        );
    }
    ties
}

/// Follows a series of words, and notes where one name is in such a place.
struct Search<'a> {
    name: &'a str,
    /// Whether the symbol does not have the name yet.
    is_new: bool,
    /// The last word that is no qualifier of an `asm`.
    previous: Option<Word>,
    /// For each bracket that is open, the word before it, and whether it is a part of an attribute.
    open: Vec<(&'static str, bool)>,
    /// The strings side by side that follow an opening bracket.
    strings: Option<Strings>,
    is_poisoning: bool,
    found: Vec<(Place, usize)>,
}

struct Strings {
    at: usize,
    text: String,
    is_made_of_name: bool,
}

impl<'a> Search<'a> {
    fn new(name: &'a str, is_new: bool) -> Self {
        Self {
            name,
            is_new,
            previous: None,
            open: Vec::new(),
            strings: None,
            is_poisoning: false,
            found: Vec::new(),
        }
    }

    fn see(&mut self, word: Word, at: usize, making: Making) {
        let (text, previous) = (word.as_str(), self.previous.map(|it| (it.kind, it.as_str())));
        let is_made = making != Making::Written;
        let is_made_of_name = making == Making::MadeOfName && text.contains(self.name);
        let (before, is_in_attribute) = self.open.last().copied().unwrap_or_default();
        if word.kind != Kind::String {
            self.end_strings();
        }
        self.is_poisoning &= !word.starts_line;
        match word.kind {
            Kind::LParen | Kind::LBracket => {
                let (kind, before) = previous.unwrap_or((Kind::Eof, ""));
                let is_doubled = kind == Kind::LBracket && word.kind == Kind::LBracket;
                let starts = is_doubled || ATTRIBUTE_KEYWORDS.contains(&before);
                self.open.push((before, is_in_attribute || starts));
            }
            Kind::RParen | Kind::RBracket => _ = self.open.pop(),
            Kind::String => {
                if matches!(previous, Some((Kind::LParen, _))) {
                    self.strings = Some(Strings { at, text: String::new(), is_made_of_name });
                }
                if let Some(strings) = &mut self.strings {
                    strings
                        .text
                        .extend(string_parts(text).filter_map(|it| char::from_u32(it.into())));
                    strings.is_made_of_name |= is_made_of_name;
                }
            }
            Kind::Pragma if self.is_in_pragma(text.trim_start_matches("#pragma")) => {
                self.found.push((Place::Pragma, at));
            }
            Kind::Name if matches!(previous, Some((_, "GCC"))) && text == "poison" => {
                self.is_poisoning = true
            }
            Kind::Name if text == self.name && self.is_poisoning => {
                self.found.push((Place::Pragma, at))
            }
            Kind::Name if is_in_attribute && (text == self.name || is_made_of_name) => {
                // The names of the attributes themselves stand in the two outer brackets.
                let depth = self.open.iter().rev().take_while(|it| it.1).count();
                let is_argument = depth > 2 || (depth == 2 && !matches!(before, "(" | "["));
                // As it is written, the old name is one of the words that a rename judges by their place.
                if is_argument
                    && (self.is_new || is_made)
                    && !WORDY_ATTRIBUTES.contains(&before.trim_matches('_'))
                {
                    self.found.push((Place::Argument, at));
                }
            }
            _ => {}
        }
        let follows_asm = previous.is_some_and(|(_, it)| ASM_KEYWORDS.contains(&it));
        if !(follows_asm && matches!(text.trim_matches('_'), "volatile" | "inline" | "goto")) {
            self.previous = Some(word);
        }
    }

    fn end_strings(&mut self) {
        let Some(Strings { at, text, is_made_of_name }) = self.strings.take() else { return };
        let (before, is_in_attribute) = self.open.last().copied().unwrap_or_default();
        let is_naming = is_in_attribute && NAMING_ATTRIBUTES.contains(&before.trim_matches('_'));
        let place = match before {
            // It is placed at the operator, as the pragma that expansion makes of it is.
            "_Pragma" if self.is_in_pragma(&text) => {
                return self.found.push((Place::Pragma, at.saturating_sub(2)));
            }
            "push_macro" | "pop_macro" => (text == self.name).then_some(Place::Pragma),
            _ if is_naming || ASM_KEYWORDS.contains(&before) => {
                (is_made_of_name || self.is_in_assembly(&text)).then_some(Place::AssemblerName)
            }
            _ => None,
        };
        self.found.extend(place.map(|it| (it, at)));
    }

    fn is_in_pragma(&self, text: &str) -> bool {
        let mut words = words_of(text);
        let Some(first) = words.next() else { return false };
        match first {
            "GCC" if text.contains("poison") => words.any(|it| it == self.name),
            // What a program declares is named only in their clauses.
            "omp" | "acc" => {
                text.split_once('(').is_some_and(|it| words_of(it.1).any(|it| it == self.name))
            }
            _ => !NAMELESS_PRAGMAS.contains(&first) && words.any(|it| it == self.name),
        }
    }

    /// Some systems put an underscore before each name.
    fn is_in_assembly(&self, text: &str) -> bool {
        text.split(['\n', ';']).any(|statement| {
            let operands = match statement.trim().split_once(char::is_whitespace) {
                Some((instruction, operands)) if !instruction.contains([':', '=']) => operands,
                _ => statement,
            };
            // A register or an operand of the `asm` itself starts with `%`.
            let parts = operands.split([',', ' ', '\t', '(']).filter(|it| !it.starts_with('%'));
            parts
                .flat_map(words_of)
                .any(|it| it == self.name || it.strip_prefix('_') == Some(self.name))
        })
    }
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty())
}
