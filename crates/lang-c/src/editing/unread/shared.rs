//! The unread words that may mean something which is declared outside all functions.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    Renaming, UnreadNames,
    hir::{Name, Span, SymbolId, Unit, unit_around, unit_of},
    types::Db,
};

use super::{
    Case, Roles, Texts, Token, Verdict, companies::Companies, holds, is_local, pastings,
    span_around, unit_at,
};
use crate::{
    editing::{
        requests::header_out_of_sight,
        written::{may_spell, named_in},
    },
    linkage::is_linked,
    survey::{Depth, graph},
    vocabulary::kind,
};

pub(super) fn judge(db: &dyn Db, renaming: &Renaming<'_>) -> UnreadNames {
    let graph = graph(db, unit_around(db, renaming.symbols[0].home(db)), Depth::System);
    let (companies, names) =
        (Companies::new(graph), [renaming.symbols[0].name(db).as_str(), renaming.new_name]);
    let mut spellers = graph.project_files().to_vec();
    spellers.retain(|it| names.iter().any(|name| may_spell(it.file(db).text(db), name)));
    let relevant = companies.of_all(&spellers);
    let files: Vec<_> =
        graph.all_files().iter().copied().filter(|it| relevant.contains(it)).collect();
    let texts = Texts::of(db, files.iter().copied());
    let case = Case::new(db, &texts, renaming);
    let words = files.iter().flat_map(|&it| texts.spelling(it, case.name));
    let (foreign, mut waiting): (Vec<_>, Vec<_>) =
        words.filter(|&it| !case.is_read(it)).partition(|it| is_foreign(&companies, it.file()));
    let mut shared = Shared {
        is_linked: renaming.symbols.iter().any(|&it| is_linked(db, it)),
        foreign: foreign.into_iter().filter(|&it| declares_for_others(it)).collect(),
        unread: waiting.clone(),
        companies: &companies,
        case,
    };
    // A word that is renamed in a header matters to all that the header is compiled with.
    loop {
        let near = shared.near_files();
        let batch: Vec<_> = waiting.extract_if(.., |it| near.contains(&it.file())).collect();
        if batch.is_empty() {
            shared.note_new_names(&near);
            let Case { name, new_name, ref mut outcome, .. } = shared.case;
            outcome.doubts.extend(pastings::find(db, &companies, &near, name));
            outcome.clashes.extend(pastings::find(db, &companies, &near, new_name));
            shared.case.rivals.retain(|it| near.contains(&it.spelling.file()));
            shared.doubt_fallbacks();
            let own = graph.project_files().iter().copied().filter(|it| near.contains(it));
            let has_foreign =
                shared.case.declarations.iter().any(|&it| shared.foreign_namesake(it).is_some());
            let may_meet = |one, other| companies.of(one).contains(&other);
            shared.case.doubt_other_receivers(&Vec::from_iter(own), &may_meet, has_foreign);
            break;
        }
        batch.into_iter().for_each(|it| shared.judge(it));
    }
    if shared.case.role == Roles::MACRO {
        shared.case.outcome.companions = shared.other_definitions();
    }
    shared.case.finish()
}

fn is_foreign(companies: &Companies<'_>, file: Unit) -> bool {
    companies.graph.is_system(file) && companies.graph.rank(file).is_none()
}

/// Whether a word of a header looks like the name of something that the header's users can see.
fn declares_for_others(token: Token<'_>) -> bool {
    let is_outside = |ty: Token<'_>| ty.opener().is_none() || ty.is_among_members();
    token.directive() == Some("define")
        || token.is_tag()
        || token.specifier().is_some_and(is_outside)
}

pub(super) struct Shared<'a> {
    pub(super) case: Case<'a>,
    pub(super) companies: &'a Companies<'a>,
    is_linked: bool,
    /// All the unread words of the name in the user's files.
    pub(super) unread: Vec<Token<'a>>,
    /// The unread declarations of the name in the headers of the system.
    foreign: Vec<Token<'a>>,
}

impl<'a> Shared<'a> {
    /// The files in which a word may have to do with those that are renamed so far.
    fn near_files(&self) -> FxHashSet<Unit> {
        let edited: FxHashSet<_> = self.case.edited().map(Token::file).collect();
        let mut near = self.companies.of_all(&Vec::from_iter(edited));
        near.extend(self.companies.graph.project_files().iter().filter(|_| self.is_linked));
        near
    }

    fn judge(&mut self, token: Token<'a>) {
        let verdict = match token.directive() {
            _ if self.case.role == Roles::MACRO => self.verdict_for_macro(token),
            Some(directive) => self.verdict_in_directive(directive, token),
            None => self.case.verdict_by_role(token).unwrap_or_else(|| self.verdict_in_code(token)),
        };
        match verdict {
            Verdict::Renamed if self.companies.graph.rank(token.file()).is_none() => {
                self.case
                    .doubt(token, "this file is not one of the project's, so it cannot be edited");
            }
            verdict => self.case.note(token, verdict),
        }
    }

    /// Another configuration may have a macro in the place of a function, a variable or a type.
    fn verdict_in_directive(&self, directive: &str, token: Token<'a>) -> Verdict {
        let company = self.companies.of(token.file());
        let mut rivals = self.case.rivals.iter().filter(|it| company.contains(&it.spelling.file()));
        let is_defined = self
            .unread
            .iter()
            .any(|it| it.directive() == Some("define") && company.contains(&it.file()));
        let guards_declaration = || {
            let next = token.source().line_around(token.index).map_or(0, |it| it.end);
            let branch = token.source().branch_around(next);
            let mut declarations =
                self.case.declarations.iter().filter(|it| it.file() == token.file());
            directive != "undef"
                && declarations
                    .any(|it| branch.as_ref().is_some_and(|words| words.contains(&it.index)))
        };
        let why = match rivals.next() {
            _ if directive == "pragma" || !self.sees_declaration(token) => return Verdict::Kept,
            Some(rival) if is_defined => return self.case.either_or(rival.symbol),
            None if is_defined && self.case.role == Roles::ORDINARY => return Verdict::Renamed,
            _ if is_defined => "another configuration has a macro of the name",
            _ if guards_declaration() => {
                "a macro of the name may stand in for the declaration here"
            }
            _ => return Verdict::Kept,
        };
        Verdict::Doubtful(why.to_owned())
    }

    fn verdict_in_code(&self, token: Token<'a>) -> Verdict {
        let (case, unit) = (&self.case, unit_at(self.case.db, token));
        if case.role == Roles::MEMBER {
            let company = self.companies.of(token.file());
            let is_near =
                |at: Span| unit_of(case.db, at.file()).is_some_and(|it| company.contains(&it));
            let typed = case.verdict_by_type(unit, token).or_else(|| self.foreign_doubt(token));
            return typed.unwrap_or_else(|| case.verdict_on_member(unit, token, is_near));
        }
        let roles = case.role | Roles::MACRO;
        match self
            .verdict_by_locals(token, case.role)
            .or_else(|| self.verdict_by_rivals(token, roles))
        {
            Some(verdict) => verdict,
            None if self.may_lack_declaration(token)
                && header_out_of_sight(case.db, unit).next().is_some() =>
            {
                Verdict::Doubtful(
                    "this is not compiled, and may mean something from a missing header".to_owned(),
                )
            }
            None => Verdict::Renamed,
        }
    }

    /// The verdict on a word that may mean a local in one of these `roles`.
    pub(super) fn verdict_by_locals(&self, token: Token<'a>, roles: Roles) -> Option<Verdict> {
        let (case, db, texts) = (&self.case, self.case.db, self.case.texts);
        if let Some(user) = token.definition() {
            return Some(case.either_or(self.local_behind(user.name, token, roles)?));
        }
        let scope = texts.scope_at(unit_at(db, token), token);
        let local = named_in(db, scope, case.name, roles).filter(|&it| is_local(db, it))?;
        let is_sure = case
            .declaration_of(local)
            .is_none_or(|it| it.definition().is_some() || it.goes_with(token));
        Some(if is_sure { Verdict::Kept } else { case.either_or(local) })
    }

    /// A local of the name in a function that may use the macro `user`, which has `token`.
    fn local_behind(&self, user: Name, token: Token<'_>, roles: Roles) -> Option<SymbolId> {
        let (db, texts, company) = (self.case.db, self.case.texts, self.companies.of(token.file()));
        let near = self.case.rivals.iter().filter(|it| company.contains(&it.spelling.file()));
        let locals = near.filter(|it| {
            roles.intersects(Roles::of_kind(it.symbol.kind(db))) && is_local(db, it.symbol)
        });
        let mut seen = Vec::<Span>::new();
        for rival in locals {
            if !seen.iter().any(|&it| holds(it, rival.at))
                && let Some(function) = span_around(db, rival.symbol)
            {
                if texts.macros_behind(texts.tokens_in(function)).contains(&user) {
                    return Some(rival.symbol);
                }
                seen.push(function);
            }
        }
        None
    }

    /// The verdict on a word that may mean something else of the file scope, in one of these `roles`.
    pub(super) fn verdict_by_rivals(&self, token: Token<'a>, roles: Roles) -> Option<Verdict> {
        let (db, company) = (self.case.db, self.companies.of(token.file()));
        let mut near = self.case.rivals.iter().filter(|it| company.contains(&it.spelling.file()));
        let is_meant = |symbol: SymbolId| match symbol.kind(db) {
            kind::MACRO => roles.contains(Roles::MACRO) && self.case.texts.may_be_replaced(token),
            own => roles.intersects(Roles::of_kind(own)) && !is_local(db, symbol),
        };
        match near.find(|it| is_meant(it.symbol)) {
            Some(_) if self.is_linked && !self.sees_declaration(token) => Some(Verdict::Kept),
            Some(rival) => Some(self.case.either_or(rival.symbol)),
            None => self.foreign_doubt(token),
        }
    }

    /// A header of the system that may declare what `token` names in another configuration.
    pub(super) fn foreign_namesake(&self, token: Token<'_>) -> Option<String> {
        let (texts, company) = (self.case.texts, self.companies.of(token.file()));
        let mut near = self.foreign.iter().filter(|it| company.contains(&it.file()));
        let header =
            near.find(|&&it| texts.roles(it).intersects(texts.roles(token) | Roles::MACRO))?;
        Some(header.file().file(self.case.db).path(self.case.db).display().to_string())
    }

    fn foreign_doubt(&self, token: Token<'_>) -> Option<Verdict> {
        let path = self.foreign_namesake(token)?;
        Some(Verdict::Doubtful(format!("this is not compiled, and may mean what {path} declares")))
    }

    fn sees_declaration(&self, token: Token<'_>) -> bool {
        let company = self.companies.of(token.file());
        self.case.declarations.iter().any(|it| company.contains(&it.file()))
    }

    /// Whether a configuration may compile `token` with no declaration of the user's.
    fn may_lack_declaration(&self, token: Token<'_>) -> bool {
        let company = self.companies.of(token.file());
        let is_near = |it: &&Token<'_>| company.contains(&it.file());
        let is_alternative =
            |it: &Token<'_>| it.is_surely_declared() || it.directive() == Some("define");
        !self.case.declarations.iter().filter(is_near).any(|it| it.goes_with(token))
            && !self.unread.iter().filter(is_near).any(is_alternative)
            && self.case.texts.is_omitted(unit_at(self.case.db, token), token)
            && token.source().branch_around(token.index).is_some()
            && !self.case.own.iter().any(|it| {
                it.goes_with(token)
                    && !self.case.declarations.contains(it)
                    && it.file() == token.file()
            })
    }

    fn note_new_names(&mut self, near: &FxHashSet<Unit>) {
        let (texts, name) = (self.case.texts, self.case.new_name);
        let renamed: FxHashSet<_> = self.case.renamed.iter().map(|it| it.file()).collect();
        let near_renamed = self.companies.of_all(&Vec::from_iter(renamed));
        for token in near.iter().flat_map(|&it| texts.spelling(it, name)) {
            let is_near_renamed = near_renamed.contains(&token.file());
            let is_replacing = token.directive() == Some("define");
            if !is_foreign(self.companies, token.file())
                || is_replacing
                || (is_near_renamed && declares_for_others(token))
            {
                self.case.note_new_name(token, is_near_renamed);
            }
        }
    }
}
