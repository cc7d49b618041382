//! What the names mean that no unit parses where they stand.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    Citation,
    hir::{
        HirId, Item, MacroState, Name, Preprocessor, Reach, Site, Span, SymbolId, Unit, hir,
        owners_with_fragments,
    },
    scopes::bindings,
    syntax::{TextRange, TextSize},
    types::{Db, infer},
};

use super::written::{Roles, Texts, Token, named_in};
use crate::{
    C,
    generated::Kind,
    preprocess::{Spot, source},
    unit::dialect,
};

/// How many of the units that use a header's macro are asked what its names mean.
const MOST_UNITS_ASKED: usize = 4;

pub(super) fn find(
    db: &dyn Db,
    file: Unit,
    name: Option<&str>,
    within: TextRange,
) -> Vec<Citation> {
    if name.is_some_and(|it| !may_have_any(db, file, it, within)) {
        return Vec::new();
    }
    let home = C.home_unit(db, file);
    let read = C.inclusions(db, home).iter().map(|it| it.file).chain([home, file]);
    let (texts, dialect, wanted) = (Texts::of(db, read), dialect(db, home), name.map(Name::new));
    let cite = |token: Token<'_>| {
        let name = wanted.or(token.name()).filter(|&it| token.may_stand_for(it))?;
        if dialect.kind_of(name.as_str()) != Kind::Name || token.is_operand() {
            return None;
        }
        let range = token.span().text_range();
        let word =
            Word { db, texts: &texts, token, name, unit: C.unit_at(db, file, range.start()) };
        Citation::of(range, word.meanings())
    };
    texts.tokens_in(Span::new(file.file(db), within)).filter_map(cite).collect()
}

/// An editor asks at each move of the cursor, and an edited file would have to be lexed again.
fn may_have_any(db: &dyn Db, file: Unit, name: &str, within: TextRange) -> bool {
    let text = file.file(db).text(db);
    text[within].match_indices(name).any(|(at, _)| {
        let offset = within.start() + TextSize::new(at as u32);
        let (spot, is_in_word) = Spot::at(db, file, offset);
        let is_in_attribute = || {
            let line = text[..offset.into()].rsplit(['\n', ';']).next().unwrap_or_default();
            ["__attribute", "__declspec", "[["].iter().any(|it| line.contains(it))
        };
        is_in_word
            && spot.word(db).as_str().trim_matches('"') == name
            && (source(db, file).operand_at(spot.word).is_some()
                || is_in_attribute()
                || C.omission(db, C.unit_at(db, file, offset), file, offset).is_some())
    })
}

struct Word<'a> {
    db: &'a dyn Db,
    texts: &'a Texts<'a>,
    token: Token<'a>,
    name: Name,
    /// The unit that answers for its place.
    unit: Unit,
}

impl Word<'_> {
    fn meanings(&self) -> Vec<SymbolId> {
        let Self { texts, token, unit, .. } = *self;
        if let Some(definition) = token.definition() {
            return self.in_definition_of(definition.name);
        }
        let is_in_attribute =
            || token.openers().any(|it| it.previous().is_some_and(Token::is_attribute_name));
        if token.directive().is_none() && !texts.is_omitted(unit, token) && !is_in_attribute() {
            return Vec::new();
        }
        let era = C.era_at(self.db, unit, token.file(), token.span().text_range().start());
        let symbol = match era.and_then(|it| C.macro_state(self.db, unit, self.name, it)) {
            Some(state) if token.directive().is_some() => macro_in(state),
            Some(MacroState::Defined(symbol)) if self.texts.may_be_replaced(self.token) => {
                Some(symbol)
            }
            _ => self.declared_in(unit),
        };
        Vec::from_iter(symbol)
    }

    /// The name is looked up where the macro is used, so the units that use it know best.
    fn in_definition_of(&self, user: Name) -> Vec<SymbolId> {
        let (db, file) = (self.db, self.token.file());
        let others = std::iter::once_with(|| {
            let mut units = C.units_spelling(db, self.unit, user, Reach::OwnText);
            units.retain(|&it| it != self.unit);
            let reads = move |&it: &Unit| C.inclusions(db, it).iter().any(|it| it.file == file);
            units.into_iter().filter(reads).take(MOST_UNITS_ASKED)
        });
        let is_shared = self.unit.file(db) != file.file(db);
        let mut declared = None;
        for unit in [self.unit].into_iter().chain(others.take(is_shared.into()).flatten()) {
            let last = C.era_at(db, unit, unit, TextSize::new(u32::MAX));
            let state = last.and_then(|it| C.macro_state(db, unit, self.name, it));
            if let Some(symbol) = state
                .and_then(macro_in)
                .filter(|_| self.name != user && self.texts.may_be_replaced(self.token))
            {
                return vec![symbol];
            }
            let expanded = self.in_expansions(unit, user);
            if !expanded.is_empty() {
                return expanded;
            }
            declared = declared.or_else(|| self.declared_in(unit));
        }
        Vec::from_iter(declared)
    }

    /// What it declares or means wherever `unit` expands the macro `user`, each thing once.
    fn in_expansions(&self, unit: Unit, user: Name) -> Vec<SymbolId> {
        let db = self.db;
        let owners = owners_with_fragments(db, unit).filter(|&it| C.may_spell(db, it, user));
        let mut symbols: Vec<_> = owners.flat_map(|it| self.in_owner(it)).collect();
        let mut seen = FxHashSet::default();
        symbols.retain(|&it| seen.insert(Site::from(it).origin(db).and_then(|it| it.spelling)));
        symbols
    }

    fn in_owner(&self, owner: Item) -> Vec<SymbolId> {
        let (db, hir) = (self.db, hir(self.db, owner));
        let is_here = |id: HirId| {
            Site::new(owner, id).origin(db).is_some_and(|it| it.spelling == Some(self.token.span()))
        };
        let uses = hir.uses().filter(|&(id, it)| it.name == self.name && is_here(HirId::Use(id)));
        let meant = uses.filter_map(|(id, _)| {
            bindings(db, owner)[id].symbol().or_else(|| infer(db, owner).meaning(id)?.symbol())
        });
        let decls =
            hir.decls().filter(|&(id, it)| it.name == self.name && is_here(HirId::Decl(id)));
        meant.chain(decls.map(|(id, _)| hir.symbol(owner, id))).collect()
    }

    /// What it would mean if `unit` parsed it, unless the text around it may declare the name anew.
    fn declared_in(&self, unit: Unit) -> Option<SymbolId> {
        let Self { db, texts, token, name, .. } = *self;
        let roles = texts.roles(token) & Roles::NAME_SPACES;
        if roles == Roles::MEMBER {
            let only = || <[_; 1]>::try_from(texts.members_named(unit, name)).ok().map(|[it]| it);
            let is_selected = token.specifier().is_none();
            return texts.selected_member(unit, token).or_else(only).filter(|_| is_selected);
        }
        let is_shadowed = |it: Token<'_>| it.opener().is_some() && it.is_surely_declared();
        if texts.unparsed_declarations(unit, name, token).into_iter().any(is_shadowed) {
            return None;
        }
        named_in(db, texts.scope_at(unit, token), name, roles)
    }
}

fn macro_in(state: MacroState) -> Option<SymbolId> {
    match state {
        MacroState::Defined(it) | MacroState::DefinedLater(it) | MacroState::Undefined(it) => {
            Some(it)
        }
        _ => None,
    }
}
