//! The words that spell a name of a rename, and that are neither a use nor a declaration of anything.

use scopewell_frontend::{
    Renaming,
    hir::{Label, Span},
};

use super::{
    Family, Occurrences,
    family::is_linked,
    occurrences::{Doubt, symbols_named, uses_named},
    spellings::Spellings,
};
use crate::{
    File, Location, Modifiers, Symbol, Use,
    editing::{
        Mention,
        tokens::{is_word_character, syntax_around},
    },
};

/// Adds to what is `found` those that go along, and those that stop the rename.
pub(super) fn judge<'db>(
    family: &Family<'db>,
    new_name: &str,
    read: &Spellings<'db>,
    found: &mut Occurrences<'db>,
) {
    if ask_front_end(family, new_name, read, found) {
        return;
    }
    for &file in &family.files {
        let cited = file.citations_of(family.name);
        found.doubts.extend(unread_tokens(family, file, read, &cited));
        let own = cited.iter().filter(|it| it.symbols.iter().any(|&it| family.contains(it)));
        found.places.extend(own.map(|it| it.location));
    }
}

/// Returns whether the front end has rules of its own.
fn ask_front_end<'db>(
    family: &Family<'db>,
    new_name: &str,
    read: &Spellings<'db>,
    found: &mut Occurrences<'db>,
) -> bool {
    let (file, ids) =
        (family.members[0].file(), Vec::from_iter(family.members.iter().map(|it| it.id)));
    let spelling_new_name = |&file: &File<'db>| {
        let declared = symbols_named(file, new_name).filter_map(Symbol::spelling);
        declared.chain(uses_named(file, new_name).filter_map(Use::spelling)).map(|at| at.id.1)
    };
    let preprocessed = family.files.iter().filter(|it| it.is_preprocessed());
    let (names, new) =
        (read.for_front_end(), Vec::from_iter(preprocessed.flat_map(spelling_new_name)));
    let renaming = Renaming::new(&ids, new_name, &names, &new);
    let Some(unread) = file.front_end().editor_rules().unread_names(file.db, &renaming) else {
        return false;
    };
    let place = |span| Location::of_span(file.db, file.id, span);
    let doubt = |it: Label<Span>| (place(it.at), it.message);
    found.places.extend(unread.renamed.into_iter().map(place));
    found.doubts.extend(unread.doubts.into_iter().map(doubt));
    found.clashes.extend(unread.clashes.into_iter().map(doubt));
    found.companions.extend(unread.companions.into_iter().filter_map(|it| read.symbol(it)));
    true
}

/// The tokens that spell the name, and that are neither a use nor a declaration of anything.
fn unread_tokens<'db>(
    family: &Family<'db>,
    file: File<'db>,
    read: &Spellings<'db>,
    cited: &[Mention<'db>],
) -> Vec<Doubt<'db>> {
    let rules = file.front_end().editor_rules();
    let unread = words_spelling(file, family.name).filter(|&at| {
        !read.has(file, at)
            && !rules.is_no_reference(file.db, file.id, (at as u32).into())
            && !cited.iter().any(|it| it.location.range().start == at)
            && is_in_reach(family, file, at)
    });
    unread.filter_map(|at| doubt_about_token(family, file, at)).collect()
}

/// The offsets at which the text of `file` has `name` as a whole word.
pub(super) fn words_spelling(file: File<'_>, name: &str) -> impl Iterator<Item = usize> {
    let text = file.text();
    text.match_indices(name).map(|(at, _)| at).filter(move |&at| {
        !text[..at].ends_with(is_word_character)
            && !text[at + name.len()..].starts_with(is_word_character)
    })
}

fn is_in_reach(family: &Family<'_>, file: File<'_>, offset: usize) -> bool {
    family.members.iter().any(|member| {
        let body = member.scope().body();
        match member.id.item() {
            _ if is_linked(*member) => true,
            Some(_) if !file.sees_other_files() => {
                let home = member.location().map_or(body.file(), Location::file);
                file.units().into_iter().any(|unit| reads(unit, home))
            }
            Some(_) => body.file() == file || !member.modifiers().contains(Modifiers::PRIVATE),
            None => body.location().file() == file && body.location().range().contains(&offset),
        }
    })
}

/// Whether `file` is a part of `unit`.
pub(super) fn reads(unit: File<'_>, file: File<'_>) -> bool {
    unit.path() == file.path() || unit.inclusions().iter().any(|it| it.file == file)
}

fn doubt_about_token<'db>(
    family: &Family<'db>,
    file: File<'db>,
    offset: usize,
) -> Option<Doubt<'db>> {
    let (path, rules) = (syntax_around(file, offset), file.front_end().editor_rules());
    let token =
        path.first().filter(|it| it.kind() == "Name" && it.token_text() == Some(family.name))?;
    let kinds: Vec<_> = path.iter().map(|it| it.kind()).collect();
    let is_excluded = |member: &Symbol<'_>| {
        kinds.iter().any(|kind| rules.never_refers(kind, member.kind().category()))
    };
    let why = match file.omission_at(offset) {
        Some(omission) => omission.message,
        None if kinds.iter().any(|kind| kind == "Error") => {
            "this is in code with a syntax error".to_owned()
        }
        None => "this name is not analysed".to_owned(),
    };
    let is_harmless = family.members.iter().all(is_excluded);
    (!is_harmless).then(|| (token.location(), why))
}
