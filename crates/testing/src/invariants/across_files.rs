//! What must hold of programs that are one project.

use std::{collections::BTreeSet, ops::Range};

use scopewell::{Category, Database, File, FileId, Symbol};

use super::{NEW_NAME, assert_one_truth, last_name};
use crate::{
    Sample,
    answers::{Answers, Question, ask, difference},
};

/// Every file's answers equal a new database's when one file is deleted or added, when a type in it
/// is renamed, and when a declaration in it names another type, as a supertype for instance.
pub fn incremental_equals_fresh_across_files(project: &[Sample]) {
    let (reference, mut edited) = (load(project), load(project));
    let original = answers(&edited);
    for (index, sample) in project.iter().enumerate() {
        let file = reference.file(id_of(&reference, sample));
        let texts = edits_of_types(file).into_iter().map(|(range, name)| {
            Some([&sample.text[..range.start], name, &sample.text[range.end..]].concat())
        });
        for text in texts.chain([None]) {
            let mut changed = project.to_vec();
            if let Some(text) = text {
                edited.add_file(&sample.path, &text).unwrap();
                changed[index].text = text;
            } else {
                edited.remove_file(id_of(&edited, sample));
                changed.remove(index);
            }
            assert_same(&edited, &answers(&load(&changed)), sample);
        }
        edited.add_file(&sample.path, &sample.text).unwrap();
        assert_same(&edited, &original, sample);
    }
    edited.files().into_iter().for_each(assert_one_truth);
}

/// After typing in one body and checking its file, checking the other files runs no query at all.
pub fn edits_stay_in_their_file(project: &[Sample]) {
    let (reference, mut edited) = (load(project), load(project));
    let check_all = |db: &Database| db.files().into_iter().for_each(|it| _ = it.diagnostics());
    for sample in project {
        let (file, id) = (reference.file(id_of(&reference, sample)), id_of(&edited, sample));
        let bodies = file.bodies().filter(|body| body.parent().is_some());
        for name in bodies.filter_map(last_name) {
            check_all(&edited);
            edited.edit(id, name.location().range(), NEW_NAME).unwrap();
            edited.file(id).diagnostics();
            assert!(edited.take_query_log().iter().any(|run| run.query == "bindings"));
            check_all(&edited);
            assert_eq!(edited.take_query_log(), [], "after editing {name:?}");
            edited.set_text(id, &sample.text).unwrap();
        }
    }
}

fn load(project: &[Sample]) -> Database {
    let Some((first, others)) = project.split_first() else { return Database::new() };
    let mut db = first.load().db;
    others.iter().for_each(|it| _ = db.add_file(&it.path, &it.text).unwrap());
    db
}

fn id_of(db: &Database, sample: &Sample) -> FileId {
    db.files().into_iter().find(|file| file.path() == sample.path).unwrap().id()
}

/// Each type that the outline declares gets a new name. The first mention there of each type becomes
/// one of the next type.
fn edits_of_types(file: File<'_>) -> Vec<(Range<usize>, &str)> {
    let is_type = |symbol: &Symbol<'_>| symbol.kind().category() == Category::Type;
    let outline = file.bodies().next().unwrap();
    let declared = outline.symbols().filter(is_type).filter_map(Symbol::location);
    let declared = declared.filter(|it| it.file() == file);
    let mut seen = BTreeSet::new();
    let mentions = outline.uses().filter(|it| it.definition().as_ref().is_some_and(is_type));
    let mentions: Vec<_> =
        mentions.filter(|it| it.location().file() == file && seen.insert(it.name())).collect();
    let replaced = mentions.iter().zip(mentions.iter().cycle().skip(1));
    let renamed = declared.map(|name| (name.range(), NEW_NAME));
    renamed.chain(replaced.map(|(old, new)| (old.location().range(), new.name()))).collect()
}

/// The diagnostics of each file, and everything about each of its uses.
fn answers(db: &Database) -> Vec<Answers> {
    let of_file = |file: File<'_>| {
        let uses = file.uses().into_iter().map(|it| Question::At(it.location().range().start));
        ask(file, uses.chain([Question::Diagnostics]))
    };
    db.files().into_iter().map(of_file).collect()
}

fn assert_same(db: &Database, expected: &[Answers], edited: &Sample) {
    assert_eq!(db.files().len(), expected.len());
    for ((file, got), expected) in db.files().into_iter().zip(answers(db)).zip(expected) {
        assert_eq!(difference(&got, expected), None, "{file:?}, after editing {:?}", edited.path);
    }
}
