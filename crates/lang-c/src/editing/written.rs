//! C as it is written, for the words that no unit parses: those of skipped branches, of discarded
//! arguments and of the definitions of macros. All that can be told of such a word comes from its neighbours.

mod arguments;
mod declarators;
mod meanings;
mod receivers;
mod roles;
mod tokens;

use std::{
    cell::{OnceCell, RefCell},
    ops::Range,
};

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::{
    hir::{Name, Span, Unit, own_unit, unit_of},
    types::Db,
};

use self::tokens::Text;
pub(super) use self::{
    meanings::{file_scope, named_in},
    roles::Roles,
    tokens::Token,
};
use crate::preprocess::WrittenMacro;

/// Some files, each of which is read when it is first needed.
pub(super) struct Texts<'db> {
    db: &'db dyn Db,
    texts: FxHashMap<Unit, Text<'db>>,
    /// For each name, the file and the end of each definition of it.
    macros: OnceCell<FxHashMap<Name, Vec<(Unit, usize)>>>,
    /// What each macro makes of each of its arguments.
    fates: RefCell<FxHashMap<(Name, usize), Roles>>,
}

/// A `#define` in any branch.
pub(super) struct Macro<'a> {
    text: &'a Text<'a>,
    pub(super) written: WrittenMacro<'a>,
}

impl<'a> Macro<'a> {
    pub(super) fn name_token(&self) -> Option<Token<'a>> {
        self.text.tokens(self.written.name_word..self.written.name_word + 1).next()
    }

    pub(super) fn replacement(&self) -> impl DoubleEndedIterator<Item = Token<'a>> + use<'a> {
        self.text.tokens(self.written.replacement.clone())
    }
}

impl<'db> Texts<'db> {
    pub(super) fn of(db: &'db dyn Db, files: impl IntoIterator<Item = Unit>) -> Self {
        let files = files.into_iter().map(|it| own_unit(db, it));
        let texts = files.map(|it| (it, Text::of(db, it))).collect();
        Self { db, texts, macros: OnceCell::new(), fates: RefCell::default() }
    }

    fn text(&self, file: Unit) -> Option<&Text<'db>> {
        self.texts.get(&own_unit(self.db, file))
    }

    pub(super) fn tokens(&self, file: Unit) -> impl Iterator<Item = Token<'_>> {
        self.text(file).into_iter().flat_map(|it| it.tokens(0..it.source().words.len()))
    }

    pub(super) fn tokens_at(
        &self,
        file: Unit,
        indexes: Range<usize>,
    ) -> impl Iterator<Item = Token<'_>> {
        self.text(file).into_iter().flat_map(move |it| it.tokens(indexes.clone()))
    }

    /// The tokens that reach into `span`.
    pub(super) fn tokens_in(&self, span: Span) -> impl Iterator<Item = Token<'_>> {
        let text = unit_of(self.db, span.file()).and_then(|it| self.text(it));
        text.into_iter().flat_map(move |it| it.tokens_in(span.text_range()))
    }

    /// The tokens of `file` that may stand for something called `name`.
    pub(super) fn spelling(&self, file: Unit, name: Name) -> Vec<Token<'_>> {
        match may_spell(file.file(self.db).text(self.db), name.as_str()) {
            true => self.tokens(file).filter(|it| it.may_stand_for(name)).collect(),
            false => Vec::new(),
        }
    }

    /// Each definition of `name`, in any branch of any of the files.
    pub(super) fn macros_named(&self, name: Name) -> impl Iterator<Item = Macro<'_>> {
        let places = self.macros.get_or_init(|| self.find_macros()).get(&name);
        places.into_iter().flatten().filter_map(|&(file, end)| {
            let text = self.text(file)?;
            Some(Macro { text, written: text.source().macro_ending_at(end)? })
        })
    }

    fn find_macros(&self) -> FxHashMap<Name, Vec<(Unit, usize)>> {
        let mut macros = FxHashMap::<_, Vec<_>>::default();
        for (&file, text) in &self.texts {
            for written in text.source().written_macros() {
                macros.entry(written.name).or_default().push((file, written.replacement.end));
            }
        }
        macros
    }

    /// The names of the macros that some `tokens` may lead to.
    pub(super) fn macros_behind<'a>(
        &'a self,
        tokens: impl Iterator<Item = Token<'a>>,
    ) -> FxHashSet<Name> {
        let (mut waiting, mut seen) = (Vec::from_iter(tokens), FxHashSet::default());
        while let Some(token) = waiting.pop() {
            if let Some(name) =
                token.name().filter(|&it| token.may_stand_for(it) && seen.insert(it))
            {
                waiting.extend(self.macros_named(name).flat_map(|it| it.replacement()));
            }
        }
        seen.retain(|&it| self.macros_named(it).next().is_some());
        seen
    }
}

/// Whether `text` has `name`, perhaps with a backslash and a line break inside it.
pub(super) fn may_spell(text: &str, name: &str) -> bool {
    let splits_word = |(at, _): (usize, &str)| {
        text[..at].ends_with(|it| name.contains(it)) && text[at + 1..].starts_with(['\r', '\n'])
    };
    text.contains(name)
        || (text.match_indices('\\').any(splits_word)
            && text.replace("\\\r\n", "").replace("\\\n", "").contains(name))
}
