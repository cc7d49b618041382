//! The names that refer to a symbol from outside the code that is analysed.

use std::ops::Range;

use scopewell_frontend::syntax::{TextRange, TextSize};

use super::{
    Mention,
    tokens::{is_word_character, word_before},
};
use crate::{Category, File, Location, Symbol, queries::linkage::is_linked};

impl<'db> Symbol<'db> {
    /// The places that name it although they are none of its [`references`](Self::references), by path
    /// and then by position. Such are the links and tags of documentation comments, the names in the
    /// definitions of macros, and those in text that a preprocessor leaves out.
    ///
    /// ```
    /// let text = "class A { int n; /** Twice {@link #n}. */ int twice() { return 2 * n; } }";
    /// let mut db = scopewell::Database::new();
    /// let id = db.add_file("A.java", text)?;
    /// let field = db.file(id).symbol_at(14).unwrap();
    /// assert_eq!(field.references().len(), 1);
    /// assert_eq!(field.citations()[0].to_string(), "A.java:1:36");
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn citations(self) -> Vec<Location<'db>> {
        let files = match self.location().filter(|_| self.is_local()) {
            Some(declared) => vec![declared.file()],
            None => self.file().peers(),
        };
        let cited = files.into_iter().flat_map(|it| self.cited_in(it));
        in_order(cited.chain(self.spellings_in_macros()).collect())
    }

    /// Those of its [`citations`](Self::citations) that are in `file`. Like
    /// [`references_in`](Self::references_in), this reads little else.
    pub fn citations_in(self, file: File<'db>) -> Vec<Location<'db>> {
        let mut places = self.cited_in(file);
        if self.is_local() {
            places.extend(self.spellings_in_macros().filter(|at| at.file() == file));
        }
        in_order(places)
    }

    fn spellings_in_macros(self) -> impl Iterator<Item = Location<'db>> {
        let uses = if self.file().is_preprocessed() { self.references() } else { Vec::new() };
        uses.into_iter().filter_map(|it| it.spelling().filter(|&at| at != it.location()))
    }

    fn cited_in(self, file: File<'db>) -> Vec<Location<'db>> {
        // To tell what a preprocessor leaves out of a body, that body must be expanded.
        let scope = (self.is_local() && file.is_preprocessed()).then(|| self.scope().location());
        let all = match scope {
            Some(scope) if scope.file() == file => {
                file.citations_within(Some(self.name()), scope.range())
            }
            Some(_) => Vec::new(),
            None => file.citations_of(self.name()),
        };
        let own =
            all.into_iter().filter(|it| it.symbols.iter().any(|&other| self.is_one_with(other)));
        own.map(|it| it.location).filter(|&at| !is_analysed(at)).collect()
    }

    /// Whether only one function or one prototype can name it.
    pub(super) fn is_local(self) -> bool {
        match self.kind().category() {
            Category::Macro => false,
            Category::Parameter => true,
            _ => self.id.item().is_none() && !is_linked(self.db, self.id),
        }
    }

    /// Whether the two are declarations of one thing, even if units have reached them apart.
    fn is_one_with(self, other: Self) -> bool {
        let is_alike = |place: fn(Self) -> Option<Location<'db>>| {
            place(self).is_some_and(|at| Some(at) == place(other))
        };
        let are_linked = || is_linked(self.db, self.id) && is_linked(other.db, other.id);
        self == other
            || (self.file().is_preprocessed()
                && (is_alike(|it| it.first_declaration().spelling())
                    || (are_linked() && is_alike(|it| it.definition().location()))))
    }
}

impl<'db> File<'db> {
    /// The [citations](Symbol::citations) that are written in it, in order.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let id = db.add_file("a.c", "#define ONE 1\n#define TWO (ONE + 1)")?;
    /// let cited = db.file(id).citations();
    /// assert_eq!((cited.len(), cited[0].symbols[0].name()), (1, "ONE"));
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn citations(self) -> Vec<Mention<'db>> {
        let mut all = self.citations_within(None, 0..self.text().len());
        all.retain(|it| !is_analysed(it.location));
        all.sort_by_key(|it| it.location.range().start);
        all
    }

    /// Each citation in it that spells `name`.
    pub(super) fn citations_of(self, name: &str) -> Vec<Mention<'db>> {
        match self.text().contains(name) {
            true => self.citations_within(Some(name), 0..self.text().len()),
            false => Vec::new(),
        }
    }

    /// The citation that a cursor at `offset` is in, or just behind.
    pub(super) fn citation_at(self, offset: usize) -> Option<Mention<'db>> {
        let (text, rest) = (self.text(), self.text().get(offset..)?);
        let end = text.len() - rest.trim_start_matches(is_word_character).len();
        let word = Some(word_before(text, end)).filter(|it| !it.is_empty())?;
        // Behind a name that is analysed, that name is meant.
        if offset == end && self.mention_over(word.start).is_some() {
            return None;
        }
        self.citations_within(Some(&text[word.clone()]), word).pop()
    }

    fn citations_within(self, name: Option<&str>, range: Range<usize>) -> Vec<Mention<'db>> {
        let [start, end] = [range.start, range.end].map(|it| TextSize::new(it as u32));
        let rules = self.front_end().editor_rules();
        let all = rules.citations(self.db, self.id, name, TextRange::new(start, end));
        let mentions = all.into_iter().filter_map(|citation| {
            let location = self.location(citation.range.into())?;
            let unit = self.unit_at(location.range().start);
            let symbol = |id| Symbol::new(self.db, id).reached_from(unit);
            let symbols = citation.symbols.into_iter().map(symbol).collect();
            Some(Mention { location, symbols, name_use: None, is_citation: true })
        });
        mentions.collect()
    }
}

/// A front end need not know which names in directives the analysis has read.
fn is_analysed(at: Location<'_>) -> bool {
    at.file().is_preprocessed() && at.file().mention_over(at.range().start).is_some()
}

fn in_order(mut places: Vec<Location<'_>>) -> Vec<Location<'_>> {
    places.sort_by_key(|it| (it.file().path(), it.range().start));
    places.dedup_by_key(|it| (it.file().path(), it.range().start));
    places
}
