//! The unread words that may mean a parameter, a label or anything else that one function declares.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    Renaming, UnreadNames,
    hir::{Name, Preprocessor, Reach, Span, SymbolId, Unit, unit_around},
    scopes::hides,
    types::Db,
};

use super::{
    Case, Roles, Texts, Token, Verdict, companies::Companies, describe, holds, is_local, pastings,
    span_around,
};
use crate::{
    C,
    editing::written::named_in,
    generated::Kind,
    preprocess::alternatives,
    survey::{Depth, files_spelling, graph, macros_making},
};

pub(super) fn judge(db: &dyn Db, renaming: &Renaming<'_>) -> UnreadNames {
    let unit_of = |symbol: SymbolId| unit_around(db, symbol.home(db));
    let units: FxHashSet<_> = renaming.symbols.iter().map(|&it| unit_of(it)).collect();
    let texts = Texts::of(db, units.into_iter().flat_map(|it| files_in_sight(db, it)));
    let (mut case, mut regions) = (Case::new(db, &texts, renaming), Vec::<Region>::new());
    for &symbol in renaming.symbols {
        let region = Region::around(&case, unit_of(symbol), symbol);
        regions.extend(region.filter(|new| regions.iter().all(|it| it.span != new.span)));
    }
    for region in &regions {
        case.judge_code(region);
    }
    let code = || regions.iter().flat_map(|it| texts.tokens_in(it.span));
    let macros = texts.macros_behind(code());
    let replacements =
        || macros.iter().flat_map(|&it| texts.macros_named(it)).flat_map(|it| it.replacement());
    let (name, new_name) = (case.name, case.new_name);
    for token in replacements().filter(|it| it.may_stand_for(name)) {
        case.judge_in_replacement(token, &regions);
    }
    let definitions = texts.macros_named(new_name).filter_map(|it| it.name_token());
    for token in
        code().chain(replacements()).filter(|it| it.may_stand_for(new_name)).chain(definitions)
    {
        case.note_new_name(token, !case.renamed.is_empty());
    }
    case.outcome.doubts.extend(pastings::among(db, &texts, code().chain(replacements()), name));
    case.outcome.clashes.extend(pastings::among(
        db,
        &texts,
        code().chain(replacements()),
        new_name,
    ));
    let files: FxHashSet<_> = code().chain(replacements()).map(Token::file).collect();
    case.doubt_other_receivers(&Vec::from_iter(files), &|_, _| true, false);
    case.rivals.retain(|rival| regions.iter().any(|it| holds(it.span, rival.at)));
    case.finish()
}

fn files_in_sight(db: &dyn Db, unit: Unit) -> impl Iterator<Item = Unit> {
    let skipped = alternatives(db, unit).iter().filter_map(|it| it.file);
    C.inclusions(db, unit).iter().map(|it| it.file).chain(skipped).chain([unit])
}

/// A function or a prototype.
struct Region {
    unit: Unit,
    span: Span,
}

impl Region {
    /// If it starts or ends inside a conditional, the skipped branches beside it may hold another head or end.
    fn around(case: &Case<'_>, unit: Unit, symbol: SymbolId) -> Option<Self> {
        let (texts, whole) = (case.texts, span_around(case.db, symbol)?);
        let (first, last) = (texts.tokens_in(whole).next()?, texts.tokens_in(whole).last()?);
        let is_skipped = |it: &Token<'_>| texts.is_omitted(unit, *it);
        let mut beside = Vec::new();
        if !first.goes_with(last) {
            beside.extend(first.backward().skip(1).take_while(is_skipped).last());
        }
        if !last.goes_with(first) {
            beside.extend(last.forward().skip(1).take_while(is_skipped).last());
        }
        let range =
            beside.iter().fold(whole.text_range(), |all, it| all.cover(it.span().text_range()));
        Some(Self { unit, span: Span::new(whole.file(), range) })
    }
}

impl<'a> Case<'a> {
    fn judge_code(&mut self, region: &Region) {
        let (db, texts, name) = (self.db, self.texts, self.name);
        let is_code = |it: &Token<'_>| it.definition().is_none() && it.kind() == Kind::Name;
        let words: Vec<_> = texts
            .tokens_in(region.span)
            .filter(|it| it.may_stand_for(name))
            .filter(is_code)
            .collect();
        let (mut out_of_scope, mut of_rivals) = (Vec::new(), Vec::new());
        for &token in &words {
            if self.is_read(token) {
                continue;
            } else if token.directive() == Some("define") {
                self.doubt(token, "another configuration defines a macro of the name here");
            } else if let Some(verdict) = self.verdict_by_role(token) {
                self.note(token, verdict);
            } else if self.role == Roles::MEMBER {
                self.note(
                    token,
                    self.verdict_on_member(region.unit, token, |at| holds(region.span, at)),
                );
            } else {
                match named_in(db, texts.scope_at(region.unit, token), name, self.role) {
                    Some(symbol) if self.is_own(symbol) => self.renamed.push(token),
                    Some(symbol) => of_rivals.push((symbol, token)),
                    None => out_of_scope.push(token),
                }
            }
        }
        let own =
            words.iter().copied().filter(|it| self.own.contains(it) || self.renamed.contains(it));
        let declarations: Vec<_> =
            self.declarations.iter().filter(|it| words.contains(it)).collect();
        let is_loose = |word: &Token<'_>| {
            !declarations.is_empty() && !declarations.iter().any(|it| it.goes_with(*word))
        };
        // Another configuration compiles such a word without the declaration, and so must have another.
        if let Some(loose) = own.into_iter().find(is_loose) {
            self.renamed.extend(out_of_scope);
            if let Some(outer) = self.symbols.iter().find_map(|&it| hides(db, it)) {
                self.doubt_in_other_configuration(loose, outer);
            }
        }
        let in_region = self.rivals.iter().filter(|it| words.contains(&it.spelling));
        of_rivals.extend(in_region.map(|it| (it.symbol, it.spelling)));
        for (rival, token) in of_rivals {
            let is_loose = self
                .declaration_of(rival)
                .is_some_and(|it| words.contains(&it) && !it.goes_with(token));
            if is_loose
                && is_local(db, rival)
                && let Some(own) = hides(db, rival).filter(|&it| self.is_own(it))
            {
                self.doubt_in_other_configuration(token, own);
            }
        }
    }

    fn doubt_in_other_configuration(&mut self, token: Token<'_>, meant: SymbolId) {
        let why = format!(
            "in another configuration, this may mean the {} that is hidden here",
            meant.kind(self.db)
        );
        self.doubt(token, why);
    }

    /// `token` lies in a macro that the code of the `regions` may lead to.
    fn judge_in_replacement(&mut self, token: Token<'a>, regions: &[Region]) {
        let Some(user) = token.definition().map(|it| it.name) else { return };
        let is_own = self.own.contains(&token);
        if let Some(declaration) = token.declaration_in_closed_block() {
            if self.declarations.contains(&declaration)
                && !is_own
                && self.verdict_by_role(token).is_none()
            {
                self.renamed.push(token);
            }
            return;
        }
        let rivals: Vec<_> = self.rivals.iter().filter(|it| it.spelling == token).collect();
        let is_read_here =
            rivals.iter().any(|rival| regions.iter().any(|it| holds(it.span, rival.at)));
        let verdict = match (self.verdict_by_role(token), rivals.first()) {
            _ if is_read_here || (is_own && !rivals.is_empty()) => return,
            (Some(verdict), _) if !is_own => verdict,
            (_, Some(rival)) => self.either_or(rival.symbol),
            _ => match self.use_outside(user, token.file(), regions) {
                Some(at) => Verdict::Doubtful(format!(
                    "`{user}` is also used at {at}, where this means something else"
                )),
                None if is_own => return,
                None => Verdict::Renamed,
            },
        };
        self.note(token, verdict);
    }

    /// A place outside the `regions` whose code may lead to the macro `name`, which `home` defines.
    fn use_outside(&self, name: Name, home: Unit, regions: &[Region]) -> Option<String> {
        let (db, makers) = (self.db, macros_making(self.db, home, name.as_str()));
        let readers = Companies::new(graph(db, home, Depth::System)).of_all(&[home]);
        let mut files = files_spelling(db, home, name.as_str(), Reach::OwnText);
        files.retain(|it| readers.contains(it));
        files.sort_by_key(|it| it.file(db).path(db));
        let texts = Texts::of(db, files.iter().copied());
        let leads_there =
            |it: &Token<'_>| it.name().is_some_and(|it| it == name || makers.contains(it.as_str()));
        let uses = files.iter().flat_map(|&it| texts.tokens(it)).filter(leads_there);
        let mut in_code =
            uses.filter(|it| it.source().line_around(it.index).is_none()).map(Token::span);
        describe(db, in_code.find(|&at| !regions.iter().any(|it| holds(it.span, at)))?)
    }
}
