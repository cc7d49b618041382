//! A rename's edits as text, and the way from offsets after them to offsets before.

use std::{collections::BTreeMap, ops::Range, path::Path};

use crate::{File, Location};

pub(super) struct Edits<'a> {
    new_name: &'a str,
    by_file: BTreeMap<&'a Path, Vec<Edit>>,
}

struct Edit {
    before: Range<usize>,
    after: Range<usize>,
}

impl<'a> Edits<'a> {
    /// `places` are in order within each file.
    pub(super) fn new(places: &[Location<'a>], new_name: &'a str) -> Self {
        let mut by_file = BTreeMap::<_, Vec<Edit>>::new();
        for place in places {
            let (edits, before) = (by_file.entry(place.file().path()).or_default(), place.range());
            let start =
                edits.last().map_or(before.start, |it| it.after.end + before.start - it.before.end);
            edits.push(Edit { before, after: start..start + new_name.len() });
        }
        Self { new_name, by_file }
    }

    pub(super) fn touch(&self, file: File<'_>) -> bool {
        !self.of(file).is_empty()
    }

    pub(super) fn apply(&self, file: File<'_>) -> String {
        let (mut text, mut copied) = (String::with_capacity(file.text().len()), 0);
        for edit in self.of(file) {
            text.extend([&file.text()[copied..edit.before.start], self.new_name]);
            copied = edit.before.end;
        }
        text + &file.text()[copied..]
    }

    /// An offset inside a new name goes to the start of the old one.
    pub(super) fn undo(&self, file: File<'_>, offset: usize) -> usize {
        let edits = self.of(file);
        match edits[..edits.partition_point(|it| it.after.start <= offset)].last() {
            Some(edit) if offset < edit.after.end => edit.before.start,
            Some(edit) => edit.before.end + offset - edit.after.end,
            None => offset,
        }
    }

    fn of(&self, file: File<'_>) -> &[Edit] {
        self.by_file.get(file.path()).map_or(&[], Vec::as_slice)
    }
}
