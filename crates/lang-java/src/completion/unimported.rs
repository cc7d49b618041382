//! The classes that are offered together with their import.

use std::cmp::Reverse;

use scopewell_frontend::{
    Cursor, Fit, Likeness, Phrase, ProposalKind,
    hir::{Lookup, Name},
    scopes::{NameRef, Resolution, resolve},
    types::Db,
};

use super::fit::Judge;
use crate::{
    fixes::{
        heading::{Heading, Imported},
        meanings::familiarity,
    },
    project::{
        catalog::{Listed, Popularity, classes_with_initial},
        package_of,
    },
};

const MOST_OFFERED: usize = 20;
/// A class file must be read to see whether the class is public and suits the place.
const MOST_READ: usize = 200;
/// Fewer letters than this in lower case are seldom meant for a class that the file does not use yet.
const FEWEST_IN_LOWER_CASE: usize = 3;

pub(super) fn unimported_classes(
    db: &dyn Db,
    cursor: &Cursor<'_>,
    judge: Judge<'_>,
) -> Vec<Phrase> {
    let (typed, file) = (cursor.prefix(), cursor.file);
    let is_worth_it = |it: &char| !it.is_lowercase() || typed.len() >= FEWEST_IN_LOWER_CASE;
    let Some(initial) = typed.chars().next().filter(is_worth_it) else { return Vec::new() };
    let (heading, popularity) = (Heading::of_file(db, file), Popularity::in_project_of(db, file));
    let mut classes = classes_with_initial(db, file, initial);
    classes.retain(|it| {
        cursor.matches(it.path) && !["java.lang", package_of(db, file)].contains(&it.package)
    });
    classes.sort_unstable();
    classes.dedup();
    classes.sort_by_cached_key(|&it| {
        let likeness = (it.path != typed, Likeness::of(it.path, typed));
        (likeness, Reverse(familiarity(popularity, &heading, it)), it.path.len())
    });
    let phrase = |listed: Listed<'_>| {
        let class = listed.importable_by(db, file)?;
        let mut phrase = Phrase::new(ProposalKind::Import, listed.path);
        (phrase.symbol, phrase.fit) =
            (Some(class), Some(judge.fit(class)).filter(|&it| it != Fit::Wrong)?);
        phrase.detail = Some(listed.qualified_name());
        match resolve(
            db,
            NameRef { name: Name::new(listed.path), lookup: Lookup::Type },
            cursor.scope,
        ) {
            Resolution::Found(visible) if visible == class => return None,
            Resolution::NotFound | Resolution::Unknown
                if !heading.has_import_called(listed.path) =>
            {
                let import = Imported { is_static: false, name: listed.qualified_name() };
                phrase.edits = heading.edits_adding(db, file, vec![import]);
            }
            // The simple name means another class, and must go on doing so.
            _ => (phrase.text, phrase.fit) = (listed.qualified_name(), Fit::Poor),
        }
        Some(phrase)
    };
    classes.into_iter().take(MOST_READ).filter_map(phrase).take(MOST_OFFERED).collect()
}
