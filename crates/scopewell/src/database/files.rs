//! Adding and removing files, and the settings that they are read with.

use std::{
    collections::BTreeMap,
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
};

use salsa::{Durability, Setter};
use scopewell_base::{Project, ProjectEntry as Entry, durability};
use scopewell_frontend::hir::{self, LanguageId, Unit};

use crate::{Database, File, FileId};

pub use scopewell_frontend::hir::MAX_FILE_SIZE;

/// Why a file could not be added or edited. A faulty program is never an `Error`: it has
/// diagnostics.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No front end claims the extension of this path.
    #[error("{}: no language has this file extension", .0.display())]
    UnknownExtension(PathBuf),
    /// No front end has this name.
    #[error("no language is named `{0}`")]
    UnknownLanguage(String),
    /// The text would be longer than [`MAX_FILE_SIZE`].
    #[error("the text is longer than the limit of {MAX_FILE_SIZE} bytes")]
    TooLarge,
    /// This range is not within the text, or cuts a character.
    #[error("the range {0:?} is not a part of the text")]
    BadRange(Range<usize>),
    /// No front end has a setting of this name.
    #[error("no language has a setting named `{0}`")]
    UnknownSetting(String),
    /// The setting of this name cannot have this value.
    #[error("`{0}` cannot be `{1}`")]
    BadSetting(&'static str, String),
    /// Two modules have this name.
    #[error("two modules are named `{0}`")]
    DuplicateModule(String),
    /// A module depends on one of this name, and there is none.
    #[error("no module is named `{0}`")]
    UnknownModule(String),
    /// The file has been removed.
    #[error("the file has been removed")]
    Removed,
}

impl Database {
    /// Adds a file in the language of its extension, or replaces the one at that path.
    ///
    /// The file itself is not read from the disk. Those that it includes are, unless they are added.
    ///
    /// # Errors
    ///
    /// If no language has that extension, or the text is too large.
    pub fn add_file(
        &mut self,
        path: impl AsRef<Path>,
        text: impl Into<String>,
    ) -> Result<FileId, Error> {
        let path = path.as_ref();
        let language =
            self.language_of(path).ok_or_else(|| Error::UnknownExtension(path.into()))?;
        self.add_file_as(language, path, text)
    }

    /// Like [`add_file`](Self::add_file), in the language of the given name.
    ///
    /// # Errors
    ///
    /// If there is no such language, or the text is too large.
    pub fn add_file_as(
        &mut self,
        language: &str,
        path: impl AsRef<Path>,
        text: impl Into<String>,
    ) -> Result<FileId, Error> {
        let found = self.find_language(|front_end| front_end.name() == language);
        let language = found.ok_or_else(|| Error::UnknownLanguage(language.to_owned()))?;
        let text = text.into();
        check_size(text.len())?;
        let Some(Entry { unit, .. }) = self.entry(path.as_ref()) else {
            let unit = self.add_unit(path.as_ref(), language, Arc::new(text));
            return Ok(self.file_id(unit));
        };
        if unit.language(self) != language {
            self.settle();
            unit.set_language(self).to(language);
        }
        self.set_presence(unit, true);
        let id = self.file_id(unit);
        self.set_text(id, text)?;
        Ok(id)
    }

    /// Takes a file out of the project. Until its path is added again, its id gives an empty file.
    pub fn remove_file(&mut self, file: FileId) {
        if self.set_text(file, "").is_ok() {
            self.set_presence(self.file(file).id, false);
        }
    }

    /// Gives one of the [`settings`](Self::settings) a value, or one more if it has a list of them.
    ///
    /// # Errors
    ///
    /// If no language has that setting, or it cannot have that value.
    pub fn set(&mut self, setting: &str, value: impl Into<String>) -> Result<(), Error> {
        let known = self.settings().find(|known| known.name == setting);
        let known = known.ok_or_else(|| Error::UnknownSetting(setting.to_owned()))?;
        let (project, value) = (Project::get(self), value.into());
        self.settle();
        if !known.values.is_empty() && !known.values.contains(&value.as_str()) {
            return Err(Error::BadSetting(known.name, value));
        } else if known.is_repeated {
            let values = [project.repeated_settings(self), &[(known.name, value)][..]].concat();
            project.set_repeated_settings(self).to(values);
        } else {
            let mut settings = project.settings(self).clone();
            settings.insert(setting.to_owned(), value);
            project.set_settings(self).to(settings);
        }
        Ok(())
    }

    /// Says how the files are encoded that are read from the disk because the project's include
    /// them. A byte order mark overrides it. The default is UTF-8.
    ///
    /// # Errors
    ///
    /// If no encoding has that `label`.
    pub fn set_encoding(&mut self, label: &str) -> Result<(), Error> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let encoding = encoding.ok_or_else(|| Error::BadSetting("encoding", label.to_owned()))?;
        Project::get(self).set_encoding(self).to(Some(encoding));
        self.reread_disk();
        Ok(())
    }

    /// The file with an id that this database, or a snapshot of it, gave out.
    ///
    /// # Panics
    ///
    /// If the id is another database's.
    pub fn file(&self, id: FileId) -> File<'_> {
        let unit = self.shared.file_ids.unit_of(id);
        File { db: self, id: unit.expect("the file's id is of another database") }
    }

    /// The project's file that was added under `path`.
    pub fn file_at(&self, path: impl AsRef<Path>) -> Option<File<'_>> {
        let entry = self.entry(path.as_ref()).filter(|entry| entry.is_present)?;
        Some(File { db: self, id: entry.unit })
    }

    /// The project's files, in the order of their paths.
    pub fn files(&self) -> Vec<File<'_>> {
        let present = Project::get(self).entries(self).values().filter(|entry| entry.is_present);
        present.map(|entry| File { db: self, id: entry.unit }).collect()
    }

    pub(crate) fn file_id(&self, unit: Unit) -> FileId {
        self.shared.file_ids.id_of(unit)
    }

    pub(crate) fn has_file(&self, file: FileId) -> bool {
        self.entry_of(self.file(file).id).is_none_or(|entry| entry.is_present)
    }

    pub(super) fn entry(&self, path: &Path) -> Option<Entry> {
        Project::get(self).entries(self).get(path).copied()
    }

    /// A unit has an entry if it has ever been one of the project's files.
    pub(super) fn entry_of(&self, unit: Unit) -> Option<Entry> {
        self.entry(unit.file(self).path(self)).filter(|entry| entry.unit == unit)
    }

    pub(super) fn source_of(&self, file: FileId) -> Result<hir::File, Error> {
        let entry = self.entry_of(self.file(file).id).filter(|entry| entry.is_present);
        entry.map(|entry| entry.unit.file(self)).ok_or(Error::Removed)
    }

    /// Adds a file at a path that has never had one.
    pub(super) fn add_unit(
        &mut self,
        path: &Path,
        language: LanguageId,
        text: Arc<String>,
    ) -> Unit {
        let unit = self.new_unit(path, language, text);
        self.set_presence(unit, true);
        unit
    }

    /// Typing in a body changes only the fields of low durability, so salsa does not even look at what
    /// a preprocessor made of the settled text. Without a preprocessor every edit changes both texts.
    pub(crate) fn new_unit(&self, path: &Path, language: LanguageId, text: Arc<String>) -> Unit {
        let [low, high] = [Durability::LOW, Durability::HIGH].map(|it| durability(self, it));
        let settled = if self.front_end(language).preprocessor().is_some() { high } else { low };
        let file = hir::File::builder(path.into(), Arc::clone(&text), text)
            .durability(low)
            .path_durability(high)
            .settled_text_durability(settled)
            .new(self);
        Unit::builder(file, language).durability(high).new(self)
    }

    pub(super) fn set_presence(&mut self, unit: Unit, is_present: bool) {
        let (project, path) = (Project::get(self), unit.file(self).path(self).to_owned());
        if self.entry(&path).is_some_and(|entry| entry.is_present == is_present) {
            return;
        }
        self.settle();
        // Taking the map out, and not copying it, keeps adding many files linear.
        let mut entries = project.set_entries(self).to(BTreeMap::new());
        entries.insert(path, Entry { unit, is_present });
        project.set_entries(self).to(entries);
    }
}

pub(super) fn check_size(length: usize) -> Result<(), Error> {
    if length > MAX_FILE_SIZE { Err(Error::TooLarge) } else { Ok(()) }
}
