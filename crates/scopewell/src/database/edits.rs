//! Changing a file's text.

use std::{ops::Range, sync::Arc};

use salsa::{Durability, Setter};
use scopewell_base::{Project, vacate_fragments};
use scopewell_frontend::hir::{self, Patches, Unit, preprocessor_of};

use super::files::check_size;
use crate::{Database, Error, File, FileId};

impl Database {
    /// Replaces a file's whole text. What stays the same is still not worked out again.
    ///
    /// # Errors
    ///
    /// If the file has been removed, or the text is too large.
    pub fn set_text(&mut self, file: FileId, text: impl Into<String>) -> Result<(), Error> {
        let (source, text) = (self.source_of(file)?, text.into());
        check_size(text.len())?;
        let old = source.text(self);
        if !old.is_empty() {
            let (start, common_end) = common_ends(old, &text);
            return self.edit(
                file,
                start..old.len() - common_end,
                &text[start..text.len() - common_end],
            );
        }
        self.recycle_if_due();
        self.settle();
        self.set_both_texts(source, Arc::new(text));
        Ok(())
    }

    /// Replaces the bytes in `range` of a file's text.
    ///
    /// In a language with a preprocessor, an edit within a body has only that body parsed
    /// again. To tell, this parses the file's declarations if no question has done so yet.
    ///
    /// # Errors
    ///
    /// If the file has been removed, the range is not a part of it, or it would grow too large.
    pub fn edit(
        &mut self,
        file: FileId,
        range: Range<usize>,
        replacement: &str,
    ) -> Result<(), Error> {
        let source = self.source_of(file)?;
        let old = source.text(self);
        if old.get(range.clone()).ok_or(Error::BadRange(range.clone()))? == replacement {
            return Ok(());
        }
        check_size(old.len() - range.len() + replacement.len())?;
        self.recycle_if_due();
        if !source.is_edited(self) {
            source.set_is_edited(self).to(true);
        }
        let unit = self.file(file).id;
        let patches = preprocessor_of(self, unit).map(|preprocessor| {
            let separates = |gap| preprocessor.separates_patches(self, unit, gap);
            source.patches(self).after_edit(range.clone(), replacement.len(), separates)
        });
        let mut text = source.set_text(self).to(Arc::default());
        Arc::make_mut(&mut text).replace_range(range, replacement);
        if let Some(patches) = patches {
            source.set_text(self).to(text);
            self.patch_or_settle(unit, patches);
        } else {
            self.set_both_texts(source, text);
        }
        Ok(())
    }

    fn patch_or_settle(&mut self, unit: Unit, patches: Patches) {
        let source = unit.file(self);
        source.set_patches(self).to(patches);
        if self.absorbs_patch(unit) {
            return self.note_patch(unit);
        }
        // Until the file is settled, what each unit includes is known without preprocessing it again.
        let includes_it = |&id: &Unit| {
            id == unit || File { db: self, id }.inclusions().iter().any(|it| it.file.id == unit)
        };
        let readers: Vec<_> =
            Project::get(self).patched(self).iter().copied().filter(includes_it).collect();
        self.settle_file(source);
        self.settle_those_affected(&readers);
    }

    fn absorbs_patch(&self, unit: Unit) -> bool {
        preprocessor_of(self, unit).is_some_and(|it| it.absorbs_patch(self, unit))
    }

    /// Under a preprocessor, a change of a header or a setting may move the borders of a body that
    /// a patch lies in. So a change of the settings or of the set of files comes with this.
    pub(super) fn settle(&mut self) {
        let project = Project::get(self);
        if !project.patched(self).is_empty() {
            for unit in project.set_patched(self).to(Vec::new()) {
                self.settle_file(unit.file(self));
            }
        }
    }

    /// `readers` are the patched units that read the file which has just been settled.
    fn settle_those_affected(&mut self, readers: &[Unit]) {
        let project = Project::get(self);
        let is_safe = |unit: &Unit| !readers.contains(unit) && self.absorbs_patch(*unit);
        let (safe, affected): (Vec<_>, Vec<_>) =
            project.patched(self).iter().copied().partition(is_safe);
        if !affected.is_empty() {
            project.set_patched(self).to(safe);
            affected.into_iter().for_each(|unit| self.settle_file(unit.file(self)));
        }
    }

    fn note_patch(&mut self, unit: Unit) {
        let project = Project::get(self);
        if !project.patched(self).contains(&unit) {
            let all = [project.patched(self), &[unit][..]].concat();
            project.set_patched(self).with_durability(Durability::LOW).to(all);
        }
    }

    fn settle_file(&mut self, source: hir::File) {
        let text = source.set_text(self).to(Arc::default());
        self.set_both_texts(source, text);
    }

    fn set_both_texts(&mut self, source: hir::File, text: Arc<String>) {
        source.set_patches(self).to(Patches::default());
        source.set_text(self).to(Arc::clone(&text));
        source.set_settled_text(self).to(text);
        vacate_fragments(self, source);
    }
}

/// How many bytes two texts share at their starts, and how many more at their ends.
fn common_ends(old: &str, new: &str) -> (usize, usize) {
    let start =
        old.floor_char_boundary(old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count());
    let (old, new) = (&old[start..], &new[start..]);
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(|(a, b)| a == b).count();
    (start, old.len() - old.ceil_char_boundary(old.len() - end))
}
