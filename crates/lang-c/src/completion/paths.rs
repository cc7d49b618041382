//! The headers and the folders that may be named in an `#include`.

use std::{collections::BTreeSet, fs, path::Path};

use scopewell_frontend::{
    Phrase, ProposalKind,
    hir::{Preprocessor, Unit, units_of},
    syntax::TextSize,
    types::Db,
};

use crate::{C, options::options};

const HEADER_EXTENSIONS: [&str; 4] = ["h", "inc", "def", "inl"];

/// Where the last part of the path starts that `offset` lies in, and what that part may be.
pub(super) fn at(db: &dyn Db, file: Unit, offset: usize) -> Option<(usize, Vec<Phrase>)> {
    let text = file.file(db).text(db);
    let line = &text[text[..offset].rfind('\n').map_or(0, |it| it + 1)..offset];
    let operand = line
        .trim_start_matches('\u{feff}')
        .trim_start()
        .strip_prefix('#')?
        .trim_start()
        .strip_prefix("include")?;
    let (opener, path) = operand.trim_start_matches("_next").trim_start().split_at_checked(1)?;
    let closer = match opener {
        "<" => '>',
        "\"" => '"',
        _ => return None,
    };
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    if path.contains(closer) {
        return None;
    }
    let is_closed = text[offset..].lines().next().is_some_and(|it| it.contains(closer));
    let entries =
        entries(db, file, (Path::new(folder), closer == '"'), TextSize::new(offset as u32));
    let phrase = |(is_folder, name): (bool, String)| match is_folder {
        true => Phrase::new(ProposalKind::Folder, name + "/"),
        false => {
            let mut phrase = Phrase::new(ProposalKind::File, name);
            phrase.text.extend((!is_closed).then_some(closer));
            phrase
        }
    };
    let is_shown = |it: &(bool, String)| name.starts_with('_') || !it.1.starts_with(['_', '.']);
    Some((offset - name.len(), entries.into_iter().filter(is_shown).map(phrase).collect()))
}

/// What is in `folder` under each place that is searched, in the order of the search. The flag marks a folder.
fn entries(
    db: &dyn Db,
    file: Unit,
    (folder, is_quoted): (&Path, bool),
    offset: TextSize,
) -> Vec<(bool, String)> {
    let (options, own) = (options(db, C.unit_at(db, file, offset)), file.file(db).path(db));
    let loaded =
        Vec::from_iter(units_of(db, file.language(db)).into_iter().map(|it| it.file(db).path(db)));
    let mut roots = Vec::from_iter(own.parent().filter(|_| is_quoted));
    // Where no flags say where the headers are, any folder of the project may be searched.
    let guessed = loaded.iter().filter(|it| options.guesses_folders && is_quoted && is_header(it));
    let guessed = BTreeSet::from_iter(guessed.filter_map(|it| it.parent()));
    let searched = options.folders.iter().filter(|it| is_quoted || !it.is_for_quotes);
    roots.extend(
        searched.clone().filter(|it| !it.is_system).map(|it| it.path.as_path()).chain(guessed),
    );
    roots.extend(searched.filter(|it| it.is_system).map(|it| it.path.as_path()));
    let (mut all, mut seen) = (Vec::new(), BTreeSet::new());
    for path in roots.iter().map(|it| it.join(folder)) {
        let listing = fs::read_dir(path.join(".")).into_iter().flatten().flatten();
        let unsaved =
            loaded.iter().filter(|it| it.parent() == Some(&path)).map(|it| it.to_path_buf());
        let inside =
            listing.map(|it| path.join(it.file_name())).chain(unsaved).filter(|it| it != own);
        let named = inside.filter_map(|it| {
            let is_folder = !is_header(&it);
            (!is_folder || it.is_dir())
                .then(|| Some((is_folder, it.file_name()?.to_str()?.to_owned())))?
        });
        all.extend(BTreeSet::from_iter(named).into_iter().filter(|it| seen.insert(it.clone())));
    }
    all
}

fn is_header(path: &Path) -> bool {
    path.extension().is_some_and(|it| HEADER_EXTENSIONS.iter().any(|known| it == *known))
}
