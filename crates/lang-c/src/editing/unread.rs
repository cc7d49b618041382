//! What a rename does with the words that spell the old or the new name, and that no unit has read.
//!
//! Putting a fresh word in the place of another changes no meaning in any configuration, so long as it
//! is done to all the words that may mean one thing. So an unread word goes along if nothing else of its
//! spelling can be meant where it stands, stays if it plainly means something else, and else stops the rename.

mod alternatives;
mod companies;
mod fallbacks;
mod locals;
mod macros;
mod members;
mod pastings;
mod retyping;
mod shared;

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    ReadName, Renaming, UnreadNames,
    hir::{
        HirId, Label, Local, Name, Preprocessor, Site, Span, SymbolId, SymbolKind, Unit, hir,
        position_of, source_map,
    },
    types::Db,
};

use super::written::{Roles, Texts, Token};
use crate::{C, generated::Kind, linkage::is_linked, vocabulary::kind};

/// One word of a macro's argument may declare several sorts of symbol, which are judged apart.
pub(super) fn judge(db: &dyn Db, renaming: &Renaming<'_>) -> UnreadNames {
    let sort = |it: &SymbolId| (is_local(db, *it), Roles::of_kind(it.kind(db)).bits());
    let (mut symbols, mut all) = (renaming.symbols.to_vec(), UnreadNames::default());
    symbols.sort_by_cached_key(sort);
    for alike in symbols.chunk_by(|a, b| sort(a) == sort(b)) {
        let part =
            Renaming::new(alike, renaming.new_name, renaming.read, renaming.read_with_new_name);
        let judge = if is_local(db, alike[0]) { locals::judge } else { shared::judge };
        let outcome = judge(db, &part);
        all.renamed.extend(outcome.renamed);
        all.doubts.extend(outcome.doubts);
        all.clashes.extend(outcome.clashes);
        all.companions.extend(outcome.companions);
    }
    all
}

enum Verdict {
    Renamed,
    Kept,
    Doubtful(String),
}

/// A name that is read, and that means something else than the renamed symbols.
#[derive(Clone, Copy)]
struct Rival<'a> {
    symbol: SymbolId,
    spelling: Token<'a>,
    /// Where it stands once macros are expanded.
    at: Span,
}

/// One rename, and what has been decided of it.
struct Case<'a> {
    db: &'a dyn Db,
    texts: &'a Texts<'a>,
    symbols: &'a [SymbolId],
    name: Name,
    new_name: Name,
    /// That of the names which mean the symbols.
    role: Roles,
    declarations: Vec<Token<'a>>,
    /// The words that are read and mean the symbols.
    own: Vec<Token<'a>>,
    rivals: Vec<Rival<'a>>,
    /// The spellings of both names that are read.
    read: FxHashSet<Span>,
    renamed: Vec<Token<'a>>,
    kept: Vec<Token<'a>>,
    outcome: UnreadNames,
}

impl<'a> Case<'a> {
    fn new(db: &'a dyn Db, texts: &'a Texts<'a>, renaming: &'a Renaming<'a>) -> Self {
        let (symbols, token_at) = (renaming.symbols, |span| texts.tokens_in(span).next());
        let (own, others): (Vec<_>, Vec<_>) = renaming.read.iter().partition(|it| it.is_renamed);
        let own: FxHashSet<_> = own.into_iter().map(|it: &ReadName| it.spelling).collect();
        let rivals = others.into_iter().filter_map(|it| {
            Some(Rival { symbol: it.symbol, spelling: token_at(it.spelling)?, at: it.at })
        });
        let spellings = renaming.read.iter().map(|it| it.spelling);
        Self {
            db,
            texts,
            symbols,
            name: symbols[0].name(db),
            new_name: Name::new(renaming.new_name),
            role: Roles::of_kind(symbols[0].kind(db)),
            declarations: symbols.iter().filter_map(|&it| token_at(spelling_of(db, it)?)).collect(),
            own: own.into_iter().filter_map(token_at).collect(),
            rivals: rivals.collect(),
            read: spellings.chain(renaming.read_with_new_name.iter().copied()).collect(),
            renamed: Vec::new(),
            kept: Vec::new(),
            outcome: UnreadNames::default(),
        }
    }

    fn is_read(&self, token: Token<'_>) -> bool {
        self.read.contains(&token.span())
    }

    fn declaration_of(&self, symbol: SymbolId) -> Option<Token<'a>> {
        self.texts.tokens_in(spelling_of(self.db, symbol)?).next()
    }

    /// A unit may have a twin of a symbol, which is declared by the same word.
    fn is_own(&self, symbol: SymbolId) -> bool {
        self.symbols.contains(&symbol)
            || self.declaration_of(symbol).is_some_and(|it| self.declarations.contains(&it))
    }

    fn note(&mut self, token: Token<'a>, verdict: Verdict) {
        match verdict {
            Verdict::Renamed => self.renamed.push(token),
            Verdict::Kept => self.kept.push(token),
            Verdict::Doubtful(why) => self.doubt(token, why),
        }
    }

    fn doubt(&mut self, token: Token<'_>, why: impl Into<String>) {
        self.outcome.doubts.push(Label::new(token.span(), why.into()));
    }

    /// The verdict on a word in code or in a replacement, if its neighbours are enough for one.
    fn verdict_by_role(&self, token: Token<'_>) -> Option<Verdict> {
        let roles = self.texts.roles(token);
        let why = match roles {
            _ if token.is_operand() => return Some(Verdict::Kept),
            Roles::QUOTED if self.role == Roles::ORDINARY => "a macro only quotes this",
            _ if !roles.contains(self.role) => return Some(Verdict::Kept),
            _ if roles.intersects(Roles::PASTED) => PASTED,
            _ => return None,
        };
        Some(Verdict::Doubtful(why.to_owned()))
    }

    /// The verdict on a word that may mean the symbols as well as `rival`.
    fn either_or(&self, rival: SymbolId) -> Verdict {
        let place = Site::from(rival).span(self.db).and_then(|at| describe(self.db, at));
        let place = place.map(|it| format!(" at {it}")).unwrap_or_default();
        Verdict::Doubtful(format!(
            "this is not compiled, and may mean the {}{place}",
            rival.kind(self.db)
        ))
    }

    /// Whether a word of the new name may come to mean the symbols, or to hide or replace them.
    fn may_clash(&self, token: Token<'_>) -> bool {
        let takes_arguments =
            || self.texts.macros_named(self.name).all(|it| it.written.parameters.is_some());
        match (token.directive(), self.role) {
            (Some(directive), role) => directive == "define" && role != Roles::MACRO,
            (None, Roles::MACRO) => token.precedes(&[Kind::LParen]) || !takes_arguments(),
            (None, role) => self.texts.roles(token).contains(role),
        }
    }

    /// Only the words that are read get a trial, and only against each other.
    fn note_new_name(&mut self, token: Token<'_>, is_near_renamed: bool) {
        let why = match self.is_read(token) {
            false => "this is not compiled, so what it would mean cannot be told",
            true if is_near_renamed => {
                "code that is not compiled may see this and get the new name too"
            }
            true => return,
        };
        if self.may_clash(token) {
            self.outcome.clashes.push(Label::new(token.span(), why));
        }
    }

    /// The words that get the new name.
    fn edited(&self) -> impl Iterator<Item = Token<'a>> {
        self.own.iter().chain(&self.renamed).copied()
    }

    /// A parameter takes every word of its spelling in its macro's replacement.
    fn note_capturing_parameters(&mut self) {
        let parameter_over = |token: Token<'a>| {
            let written = token.definition().filter(|_| token.kind() == Kind::Name)?;
            let mut head = self
                .texts
                .tokens_at(token.file(), written.name_word + 1..written.replacement.start);
            head.find(|it| it.name() == Some(self.new_name))
        };
        for parameter in Vec::from_iter(self.edited().filter_map(parameter_over)) {
            let why = "this parameter would capture the name in its macro's definition";
            self.outcome.clashes.push(Label::new(parameter.span(), why));
        }
    }

    fn finish(mut self) -> UnreadNames {
        self.note_capturing_parameters();
        if self.role != Roles::MACRO {
            self.doubt_pastings();
            self.doubt_mixed_roles();
        }
        self.outcome.renamed = self.renamed.iter().map(|it| it.span()).collect();
        self.outcome
    }

    /// A definition that is skipped may paste what the one in force only passes on.
    fn doubt_pastings(&mut self) {
        let is_pasted = |it: &Token<'_>| self.texts.roles(*it).intersects(Roles::PASTED);
        for token in Vec::from_iter(self.own.iter().copied().filter(is_pasted)) {
            self.doubt(token, PASTED);
        }
    }

    /// A word that may be in two name spaces goes along only if nothing of the other one stays.
    fn doubt_mixed_roles(&mut self) {
        let mixed = |it: Token<'_>| (self.texts.roles(it) & Roles::NAME_SPACES) - self.role;
        let of_rivals = self.rivals.iter().map(|it| Roles::of_kind(it.symbol.kind(self.db)));
        let staying: Roles = self.kept.iter().map(|&it| mixed(it)).chain(of_rivals).collect();
        let doubted = self.renamed.iter().copied().filter(|&it| mixed(it).intersects(staying));
        for token in Vec::from_iter(doubted) {
            self.doubt(token, "this is not compiled, and may be a member as well as another name");
        }
    }
}

const PASTED: &str = "a macro may paste another name together from this";

/// Whether only one function or one prototype sees it.
fn is_local(db: &dyn Db, symbol: SymbolId) -> bool {
    let is_in_body = symbol.home(db).home(db).is_some() && !is_linked(db, symbol);
    symbol.kind(db) != kind::MACRO && (is_in_body || symbol.kind(db) == SymbolKind::PARAMETER)
}

/// The function or the prototype that a local is declared in.
fn span_around(db: &dyn Db, local: SymbolId) -> Option<Span> {
    let home = local.home(db);
    let mut bodies = std::iter::successors(Some(home), |it| it.home(db))
        .filter_map(|it| Some((it, it.home(db)?)));
    match bodies.find(|(_, outer)| outer.home(db).is_none()) {
        Some((body, owner)) => {
            Some(Local { owner, id: source_map(db, owner).body_range(body)? }.origin(db)?.span)
        }
        None => Site::new(home, HirId::Block(hir(db, home)[local.decl(db)?.place].block)).span(db),
    }
}

fn spelling_of(db: &dyn Db, symbol: SymbolId) -> Option<Span> {
    Site::from(symbol).origin(db)?.spelling
}

fn describe(db: &dyn Db, at: Span) -> Option<String> {
    let position = position_of(db, at.file(), at.range().start)?;
    Some(format!("{}:{position}", at.file().path(db).display()))
}

fn holds(outer: Span, inner: Span) -> bool {
    outer.file() == inner.file() && outer.text_range().contains_range(inner.text_range())
}

/// The unit that answers for the place of `token`.
fn unit_at(db: &dyn Db, token: Token<'_>) -> Unit {
    C.unit_at(db, token.file(), token.span().text_range().start())
}
