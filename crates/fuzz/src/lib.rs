//! What the fuzz targets do with a text. Each panics if it finds a fault. See docs/limits.md.

use scopewell::{Batch, Database, File, FileId};

fn without_tools() -> Database {
    let mut db = Database::new();
    for (setting, value) in [("cc", "none"), ("jdk", "no-such-jdk")] {
        db.set(setting, value).expect("the setting exists");
    }
    db
}

fn add(db: &mut Database, language: &str, text: &str) -> FileId {
    db.add_file_as(language, "fuzzed", text).expect("the language exists")
}

fn load(language: &str, text: &str) -> (Database, FileId) {
    let mut db = without_tools();
    let id = add(&mut db, language, text);
    (db, id)
}

/// A path could make the preprocessor read any file of the machine.
fn reads_other_files(text: &str) -> bool {
    text.contains("include") && text.contains(['/', '\\'])
}

/// The tree spells exactly the text.
pub fn parse(language: &str, text: &str) {
    if reads_other_files(text) {
        return;
    }
    let (db, id) = load(language, text);
    let tokens = db.file(id).syntax().descendants().filter_map(|(_, it)| it.token_text());
    assert_eq!(tokens.collect::<String>(), text);
    db.file(id).syntax_errors().for_each(|it| _ = it.at.start());
}

/// C's preprocessor ends, and can tell where it skipped text.
pub fn preprocess(text: &str) {
    if !reads_other_files(text) {
        let (db, id) = load("c", text);
        assert!(db.file(id).expanded().is_some());
        db.file(id)
            .skipped()
            .into_iter()
            .for_each(|it| _ = db.file(id).omission_at(it.range().start));
    }
}

/// The text is checked in the language that parses most of it, as the command does it, and gives the same
/// answers when its middle is typed in last.
pub fn check(text: &str) {
    if reads_other_files(text) {
        return;
    }
    let first_error = |language: &&str| {
        let (db, id) = load(language, text);
        db.file(id).syntax_errors().next().map_or(usize::MAX, |it| it.at.range().start)
    };
    let language =
        Database::new().languages().max_by_key(first_error).expect("there are languages");
    let [start, end] = [0, 3].map(|more| text.floor_char_boundary(text.len() / 2 + more));
    let (mut edited, id) = load(language, &[&text[..start], &text[end..]].concat());
    answers(edited.file(id));
    edited.edit(id, start..start, &text[start..end]).expect("the range is in the text");
    let (db, fresh) = load(language, text);
    let expected = Batch::new(db).map_files(&[fresh], answers).concat();
    assert_eq!(answers(edited.file(id)), expected, "as {language}");
}

fn answers(file: File<'_>) -> String {
    let meanings: Vec<_> = file.uses().into_iter().map(|it| (it, it.resolution())).collect();
    format!("{:?}", (file.diagnostics(), file.scopes(), meanings))
}

#[test]
fn the_targets_pass_on_ordinary_text() {
    let text = "#define N 1\nint f(int a) { return a + N; }\n#if 0\n(\n#endif";
    Database::new().languages().for_each(|language| parse(language, text));
    preprocess(text);
    check(text);
}
