//! The calls that may paste a name together in another configuration, though no word spells it.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Label, Name, Span, Unit},
    types::Db,
};

use super::{Roles, Texts, Token, companies::Companies, unit_at};
use crate::{generated::Kind, survey::files_that_may_paste};

/// The arguments in the project's files among `near` that may become a part of `name`.
pub(super) fn find(
    db: &dyn Db,
    companies: &Companies<'_>,
    near: &FxHashSet<Unit>,
    name: Name,
) -> Vec<Label<Span>> {
    let Some(&any) = companies.graph.project_files().first() else { return Vec::new() };
    let mut files = Vec::from_iter(files_that_may_paste(db, any, name.as_str()));
    files.retain(|&it| near.contains(&it) && companies.graph.rank(it).is_some());
    let texts = Texts::of(db, companies.of_all(&files));
    among(db, &texts, files.iter().flat_map(|&it| texts.tokens(it)), name)
}

/// Those of the `tokens` that are arguments, and may become a part of `name`.
pub(super) fn among<'a>(
    db: &dyn Db,
    texts: &Texts<'_>,
    tokens: impl Iterator<Item = Token<'a>>,
    name: Name,
) -> Vec<Label<Span>> {
    let name = name.as_str();
    let is_part = |it: &Token<'_>| it.as_str().len() < name.len() && name.contains(it.as_str());
    let parts = tokens.filter(is_part).filter(|it| !it.source().is_directives_own(it.index));
    let arguments =
        parts.filter(|&it| !it.is_operand() && texts.roles(it).intersects(Roles::PASTED));
    let completed =
        arguments.filter(|&it| may_complete(texts, it, name) && may_be_unread(db, texts, it));
    let why = "in another configuration, a macro may paste the name together from this";
    completed.map(|it| Label::new(it.span(), why)).collect()
}

/// Whether another configuration may expand the call around `argument` anew, or by other definitions.
fn may_be_unread(db: &dyn Db, texts: &Texts<'_>, argument: Token<'_>) -> bool {
    let is_skipped = |it: Token<'_>| texts.is_skipped(unit_at(db, it), it);
    let varies = |name: Name| {
        let definitions = || texts.macros_named(name).filter_map(|it| it.name_token());
        definitions().count() > 1 || definitions().any(is_skipped)
    };
    let callees = || argument.openers().filter_map(Token::previous);
    argument.definition().is_some()
        || is_skipped(argument)
        || callees().any(|it| texts.may_be_discarded(it))
        || texts.macros_behind(callees()).into_iter().any(varies)
}

/// Whether the call around `argument`, and the macros that it leads to, have all the rest of `name`.
fn may_complete(texts: &Texts<'_>, argument: Token<'_>, name: &str) -> bool {
    let opener = argument.openers().find(|it| it.kind() == Kind::LParen);
    let Some(callee) = opener.and_then(Token::previous) else { return false };
    let inside =
        callee.forward().skip(2).take_while(|it| it.openers().any(|it| Some(it) == opener));
    let macros = texts.macros_behind([callee].into_iter());
    let replacements =
        macros.iter().flat_map(|&it| texts.macros_named(it)).flat_map(|it| it.replacement());
    let fixed = replacements.filter(|it| !it.source().is_directives_own(it.index));
    let pieces: FxHashSet<_> = inside.chain(fixed).map(Token::as_str).collect();
    name.match_indices(argument.as_str()).any(|(at, own)| {
        is_made_of(&name[..at], &pieces) && is_made_of(&name[at + own.len()..], &pieces)
    })
}

fn is_made_of(text: &str, pieces: &FxHashSet<&str>) -> bool {
    let mut ends = vec![0];
    for end in text.char_indices().map(|(at, it)| at + it.len_utf8()) {
        if ends.iter().any(|&start| pieces.contains(&text[start..end])) {
            ends.push(end);
        }
    }
    ends.last() == Some(&text.len())
}
