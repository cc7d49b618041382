//! Puts a file's imports in order. Blank lines and comments part them into groups, which stay as they are.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{FixEdit, Span, Unit},
    text_edit,
    types::Db,
};

use super::heading::{Heading, Imported, Written};

pub(super) fn organize(
    db: &dyn Db,
    file: Unit,
    unused: &[usize],
    missing: Vec<Imported>,
) -> Option<FixEdit<Span>> {
    let old = file.file(db).text(db);
    let (heading, mut grown) = (Heading::of(old), old.to_owned());
    let idle = heading.imports.iter().filter(|it| unused.iter().any(|at| it.range.contains(at)));
    let idle = FxHashSet::from_iter(idle.map(|it| it.imported.clone()));
    for (offset, text) in heading.insertions(missing).into_iter().rev() {
        grown.insert_str(offset, &text);
    }
    let new = sorted(&grown, idle);
    // The edit covers only the lines that differ.
    let (start, end) =
        (common_length(old.split_inclusive('\n'), new.split_inclusive('\n')), old.len());
    let [old_rest, new_rest] = [old, &new].map(|it| it[start..].split_inclusive('\n').rev());
    let kept = common_length(old_rest, new_rest);
    (*old != new).then(|| text_edit(db, file, start..end - kept, &new[start..new.len() - kept]))
}

fn common_length<'a>(
    one: impl Iterator<Item = &'a str>,
    other: impl Iterator<Item = &'a str>,
) -> usize {
    one.zip(other).take_while(|(a, b)| a == b).map(|(line, _)| line.len()).sum()
}

/// `text` with each group in order, and without the imports that are `dropped` or repeated.
fn sorted(text: &str, mut dropped: FxHashSet<Imported>) -> String {
    let imports = Heading::of(text).imports;
    let are_together = |one: &Written, next: &Written| {
        let gap = &text[one.range.end..next.range.start];
        gap.trim().is_empty() && gap.matches('\n').count() <= 1
    };
    let line_end = if text.lines().next().is_some_and(|it| text[it.len()..].starts_with('\r')) {
        "\r\n"
    } else {
        "\n"
    };
    let (mut result, mut done) = (String::new(), 0);
    for group in imports.chunk_by(are_together) {
        result += &text[done..group[0].range.start];
        done = group[group.len() - 1].range.end;
        let mut kept =
            Vec::from_iter(group.iter().filter(|it| dropped.insert(it.imported.clone())));
        kept.sort_by_key(|it| {
            (it.imported.is_static != group[0].imported.is_static, &it.imported.name)
        });
        result += &Vec::from_iter(kept.iter().map(|it| &text[it.range.clone()])).join(line_end);
        if kept.is_empty() {
            done = text.len() - text[done..].trim_start().len();
        }
    }
    result + &text[done..]
}
