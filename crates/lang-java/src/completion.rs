//! What may be typed at a cursor.

mod fit;
mod keywords;
mod place;
mod unimported;

use scopewell_frontend::{
    CompletionRules, Cursor, Fit, Lexeme, Phrase, ProposalKind, Prospect,
    hir::{Name, SymbolId, SymbolKind},
    scopes::{NameRef, Scope, member_of, resolve},
    slash_lexemes,
    types::{Db, Type, default_value_of},
};

use self::{
    fit::Judge,
    keywords::keywords_at,
    place::{Place, place_of},
    unimported::unimported_classes,
};
use crate::{
    Java, checks,
    vocabulary::{kind, lookup},
};

impl CompletionRules for Java {
    fn lexemes<'t>(
        &self,
        text: &'t str,
        start: usize,
    ) -> Option<Box<dyn Iterator<Item = Lexeme<'t>> + 't>> {
        Some(Box::new(slash_lexemes(text, start)))
    }

    fn prospect<'db>(&self, db: &'db dyn Db, cursor: &Cursor<'_>) -> Option<Prospect<'db>> {
        let place = place_of(db, cursor);
        if place == Place::Case
            && let Some(constants) = uncovered_constants(db, cursor)
        {
            return Some(Prospect::only(constants));
        }
        let judge = Judge::new(db, cursor, place);
        let mut prospect = Prospect::visible(move |it| judge.fit(it));
        prospect.is_prompted = cursor.previous() == "@";
        for keywords in keywords_at(db, cursor, place) {
            prospect = prospect.with_keywords(keywords);
        }
        if cursor.selects_member {
            return Some(prospect);
        }
        match place {
            Place::NewName | Place::Member => prospect.phrases = checks::overrides_at(db, cursor),
            Place::Element(name) => {
                let elements =
                    elements_of(db, cursor, &cursor.before[name.0..name.1]).unwrap_or_default();
                // The name of `value` may be left out, if no other element is given.
                let has_value = elements.iter().any(|it| it.label == "value");
                prospect.takes_visible =
                    cursor.previous() == "(" && (has_value || elements.is_empty());
                prospect.phrases = elements;
            }
            _ => {}
        }
        if prospect.takes_visible && place.takes_classes() {
            prospect.phrases.extend(unimported_classes(db, cursor, judge));
        }
        Some(prospect)
    }
}

fn members_of_kind(
    db: &dyn Db,
    class: SymbolId,
    kind: SymbolKind,
) -> impl Iterator<Item = SymbolId> {
    let members = Scope::owned_by(db, class).into_iter().flat_map(|it| it.symbols(db));
    members.copied().filter(move |it| it.kind(db) == kind)
}

/// The constants that have no `case` before the cursor, if the `switch` is on an enum.
fn uncovered_constants(db: &dyn Db, cursor: &Cursor<'_>) -> Option<Vec<SymbolId>> {
    let Type::Named(selector) = cursor.selector_type(db)? else { return None };
    let mut constants = Vec::from_iter(members_of_kind(db, selector.symbol, kind::ENUM_CONSTANT));
    if constants.is_empty() || cursor.selects_member {
        return None;
    }
    let covered = cursor.words_after("case");
    constants.retain(|it| !covered.contains(&it.name(db).as_str()));
    Some(constants)
}

/// The elements of the annotation with the dotted `name` that have no value before the cursor.
fn elements_of(db: &dyn Db, cursor: &Cursor<'_>, name: &[Lexeme<'_>]) -> Option<Vec<Phrase>> {
    let mut parts = name
        .iter()
        .step_by(2)
        .map(|it| NameRef { name: Name::new(it.text), lookup: lookup::TYPE_OR_PACKAGE });
    let first = resolve(db, parts.next()?, cursor.scope).symbol()?;
    let annotation = parts.try_fold(first, |outer, part| member_of(db, outer, part).symbol())?;
    let arguments = cursor.before.iter().skip_while(|it| it.start <= name[name.len() - 1].start);
    let given = Vec::from_iter(
        arguments.clone().zip(arguments.skip(1)).filter(|it| it.1.text == "=").map(|it| it.0.text),
    );
    let has_sign = cursor.text[cursor.typed.end..].trim_start().starts_with('=');
    let open = members_of_kind(db, annotation, kind::METHOD)
        .filter(|it| !given.contains(&it.name(db).as_str()));
    let phrase = |element: SymbolId| {
        let mut phrase = Phrase::new(ProposalKind::Name, element.name(db).as_str());
        phrase.text += if has_sign { "" } else { " = " };
        (phrase.symbol, phrase.fit) = (Some(element), Fit::Good);
        phrase
    };
    let mut open = Vec::from_iter(open);
    open.sort_by_key(|&it| default_value_of(db, it).is_some());
    Some(open.into_iter().map(phrase).collect())
}
