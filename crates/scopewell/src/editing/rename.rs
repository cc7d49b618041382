//! Renaming that cannot change what a program means.
//!
//! It takes three steps. [`family`] finds the declarations that must share a name, and
//! [`occurrences`] every place that spells it, or may, which can make the family grow. Then [`trial`] makes the edits in a copy of
//! the project, and has the engine look up each affected name again. What scopes cannot show, such
//! as a name that a linker or a preprocessor gives a meaning, each language's `EditorRules` tell.

mod configurations;
mod edits;
mod family;
mod moves;
mod occurrences;
mod signatures;
mod spellings;
mod trial;
mod unread;
mod untyped;

use std::fmt;

use scopewell_frontend::hir::Label;

pub use self::moves::{FileMove, FolderMove};
use self::{configurations::Strangers, family::Family, occurrences::Occurrences};
use super::tokens::is_word_character;
use crate::{Location, Symbol};

/// The edits that rename a symbol.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rename<'db> {
    /// Where to write the new name, by path and then by position.
    pub places: Vec<Location<'db>>,
    /// The files that get a new path, since they or their folders are named after the symbol.
    pub moves: Vec<FileMove<'db>>,
    /// The folders that are named after it. Renaming those makes the [`moves`](Self::moves) of the files in
    /// them, and takes along the files that are not analysed.
    pub folders: Vec<FolderMove>,
}

/// Why a symbol is not renamed. It prints as a line for the reason and a line for each place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal<'db> {
    /// The kind of reason.
    pub obstacle: Obstacle,
    /// The reason, on one line.
    pub message: String,
    /// The places that stand in the way, each with how.
    pub places: Vec<Label<Location<'db>>>,
}

/// A kind of reason against a rename.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The new name is none in this language.
    InvalidName,
    /// The name is not the project's to change.
    NoSource,
    /// Some place may mean the symbol, and that cannot be told.
    OutOfSight,
    /// Another declaration has the new name in the same place.
    Collision,
    /// One declaration would hide another.
    Hiding,
    /// Some use would come to mean something else, or the new name has a meaning of its own.
    Capture,
    /// The program would have an error that it does not have now.
    NewError,
}

impl<'db> Symbol<'db> {
    /// The edits that give this symbol a new name, along with the declarations that must share it.
    ///
    /// The answer is not memoized, and takes about as long as analysing the affected files afresh.
    ///
    /// # Errors
    ///
    /// If the edits would change what the program means, or if that cannot be ruled out.
    ///
    /// ```
    /// let mut db = scopewell::Database::new();
    /// let id = db.add_file("p.yar", "program open def n real; read n; close")?;
    /// let rename = db.file(id).symbols().next().unwrap().rename("gold").unwrap();
    /// let edits: Vec<_> = rename.places.iter().map(|it| (it.file().id(), it.range())).collect();
    /// drop(rename);
    /// for (file, range) in edits.into_iter().rev() {
    ///     db.edit(file, range, "gold")?;
    /// }
    /// assert_eq!(db.file(id).text(), "program open def gold real; read gold; close");
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn rename(self, new_name: &str) -> Result<Rename<'db>, Refusal<'db>> {
        let starts_well = new_name.starts_with(|it: char| !it.is_numeric());
        if !(starts_well && new_name.chars().all(is_word_character)) {
            return Err(Refusal::invalid_name(new_name));
        }
        let mut family = Family::of(self, new_name)?;
        if new_name == family.name {
            return Ok(Rename { places: Vec::new(), moves: Vec::new(), folders: Vec::new() });
        }
        let found = loop {
            let found = Occurrences::of(&family, new_name);
            match family.with(&found.companions, new_name)? {
                Some(larger) => family = larger,
                None => break found,
            }
        };
        family.must_be_allowed(new_name)?;
        let message = match found.doubts.is_empty() {
            true => {
                format!("the name `{}` matters in a way that renaming cannot follow", family.name)
            }
            false => format!("`{}` may be used where renaming cannot follow", family.name),
        };
        Refusal::if_any(Obstacle::OutOfSight, message, found.doubts.into_iter().chain(found.ties))?;
        let folders = moves::of_folders(&family, new_name);
        let moves = moves::of_files(&family, &folders, new_name);
        let rename = Rename { places: found.places, moves, folders };
        let tried = trial::run(&family, &rename, new_name);
        // A macro that captures code may break its syntax, though the name itself is valid.
        let is_vague =
            |it: &Refusal<'_>| it.obstacle == Obstacle::InvalidName || family.is_package();
        if tried.as_ref().err().is_none_or(is_vague) {
            Refusal::if_meaningful(new_name, family.ties_to(new_name))?;
        }
        tried?;
        let message = format!("`{new_name}` may mean something else in another configuration");
        let clashes = Strangers::of(&family).doubts(new_name).into_iter().chain(found.clashes);
        Refusal::if_any(Obstacle::Capture, message, clashes)?;
        Ok(rename)
    }
}

impl<'db> Refusal<'db> {
    fn new(obstacle: Obstacle, message: String) -> Self {
        Self { obstacle, message, places: Vec::new() }
    }

    fn invalid_name(name: &str) -> Self {
        Self::new(Obstacle::InvalidName, format!("`{}` is not a valid name", name.escape_debug()))
    }

    /// Refuses if there are any `places` at which `name` has a meaning that no scope shows.
    fn if_meaningful(
        name: &str,
        places: impl IntoIterator<Item = (Location<'db>, String)>,
    ) -> Result<(), Self> {
        let message = format!("the name `{name}` has a meaning of its own here");
        Self::if_any(Obstacle::Capture, message, places)
    }

    /// Refuses if there are any `places`.
    fn if_any(
        obstacle: Obstacle,
        message: String,
        places: impl IntoIterator<Item = (Location<'db>, String)>,
    ) -> Result<(), Self> {
        let mut places: Vec<_> = places.into_iter().collect();
        places.sort_by_key(|(at, _)| order(*at));
        places.dedup_by_key(|(at, _)| order(*at));
        let places: Vec<_> = places.into_iter().map(|(at, how)| Label::new(at, how)).collect();
        if places.is_empty() { Ok(()) } else { Err(Self { obstacle, message, places }) }
    }
}

fn order(place: Location<'_>) -> (&std::path::Path, usize) {
    (place.file().path(), place.range().start)
}

impl fmt::Display for Refusal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.places.iter().try_for_each(|it| write!(f, "\n{}: {}", it.at, it.message))
    }
}

impl std::error::Error for Refusal<'_> {}
