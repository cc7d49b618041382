//! The library's rename as the protocol's edits, and the refusals that only the server can know of.

use std::path::Path;

use gen_lsp_types::{
    DocumentChange, PrepareRenamePlaceholder, RenameFile, RenameParams, TextDocumentPositionParams,
    Uri, WorkspaceEdit,
};
use lsp_server::{ErrorCode, ResponseError};
use scopewell::{Category, File, Location, Symbol, editing::Rename};

use super::{Answer, edits, failure};
use crate::{
    uri::{path_of, uri_of},
    view::View,
};

const MOST_PLACES_LISTED: usize = 20;

pub(super) fn prepare(
    view: &View<'_>,
    at: &TextDocumentPositionParams,
) -> Answer<Option<PrepareRenamePlaceholder>> {
    let placeholder = |(at, symbol): (Location<'_>, Symbol<'_>)| PrepareRenamePlaceholder {
        range: view.range(at),
        placeholder: symbol.name().to_owned(),
    };
    Ok(subject(view, at)?.map(placeholder))
}

pub(super) fn rename(view: &View<'_>, request: &RenameParams) -> Answer<WorkspaceEdit> {
    let at = &request.text_document_position_params;
    let (_, symbol) = subject(view, at)?.ok_or_else(|| nothing_to_rename(view, at))?;
    let rename = symbol.rename(&request.new_name).map_err(|it| {
        refusal(&it.message, it.places.iter().map(|it| format!("{}: {}", it.at, it.message)))
    })?;
    must_be_within_reach(view, &rename)?;
    let is_open = |path: &Path| view.context.documents.contains_key(path);
    let review = view.context.surroundings.review((symbol, &request.new_name), &rename, is_open);
    review.map_err(|it| refusal(&it.reason, it.places))?;
    Ok(workspace_edit(view, &rename, &request.new_name))
}

fn subject<'db>(
    view: &View<'db>,
    at: &TextDocumentPositionParams,
) -> Answer<Option<(Location<'db>, Symbol<'db>)>> {
    let Some(mention) = view.mention(at) else { return Ok(None) };
    let written = mention.location.text();
    match mention.symbols[..] {
        _ if view.context.cache.holds(mention.location.file().path()) => {
            Err(refusal("this file belongs to a library, and is read-only", []))
        }
        [] => Err(refusal(&format!("the declaration of `{written}` is not known"), [])),
        [only] if mention.name_use.is_some_and(|it| it.name() != only.name()) => Ok(None),
        [only] if only.location().is_none() && only.kind().category() != Category::Package => {
            Err(refusal(&format!("`{written}` is not declared in this project's source"), []))
        }
        [only] => Ok(Some((mention.location, only))),
        _ => Err(refusal(
            &format!("`{written}` may mean several things here; start from its declaration"),
            [],
        )),
    }
}

fn nothing_to_rename(view: &View<'_>, at: &TextDocumentPositionParams) -> ResponseError {
    match view.cursor(at).and_then(|(file, offset)| file.omission_at(offset)) {
        Some(omission) => refusal(
            "what this means is not known; start from its declaration",
            [format!("{}: {}", omission.at, omission.message)],
        ),
        None if view.cursor(at).is_some_and(|(file, offset)| is_in_macro(file, offset)) => refusal(
            "a macro's own parameters cannot be renamed, nor any other word of its definition that names no symbol",
            [],
        ),
        None => refusal("nothing that the program declares is named here", []),
    }
}

fn is_in_macro(file: File<'_>, offset: usize) -> bool {
    let macros = file.symbols().filter(|it| it.kind().category() == Category::Macro);
    let mut definitions = macros.filter_map(Symbol::declaration_location);
    definitions.any(|it| it.file() == file && it.range().contains(&offset))
}

fn must_be_within_reach(view: &View<'_>, rename: &Rename<'_>) -> Answer<()> {
    let generated =
        rename.places.iter().filter(|it| view.context.generated.contains(it.file().path()));
    let generated: Vec<_> = generated.map(|at| format!("{at}: a build writes this file")).collect();
    if !generated.is_empty() {
        return Err(refusal(
            "the name is in generated code, where the next build would undo the change",
            generated,
        ));
    }
    for (path, to) in moves(rename) {
        let (from, to_shown) = (path.display(), to.display());
        // Where letter case does not count, a file is in its own way.
        if to.exists() && !to.as_os_str().eq_ignore_ascii_case(path) {
            return Err(refusal(&format!("{to_shown} exists"), []));
        }
        if !view.context.client.renames_files {
            return Err(refusal(
                &format!("this editor cannot rename files; first rename {from} to {to_shown}"),
                [],
            ));
        }
    }
    Ok(())
}

/// The old and the new path of each folder that moves, and of each file that moves by itself.
fn moves<'a>(rename: &'a Rename<'_>) -> impl Iterator<Item = (&'a Path, &'a Path)> {
    let folders = rename.folders.iter().filter(|it| it.from.is_dir());
    let files = rename.moves.iter().map(|it| (it.file.path(), &*it.to));
    let alone =
        files.filter(|(path, _)| rename.folders.iter().all(|it| !path.starts_with(&it.from)));
    folders.map(|it| (&*it.from, &*it.to)).chain(alone)
}

/// The editor goes on reaching a file or a folder by the way that it has opened that, or a file in it.
fn uri_in_editor(view: &View<'_>, path: &Path) -> Uri {
    let mut documents = view.context.documents.iter().filter(|(own, _)| *own != path);
    let around_open = documents.find_map(|(own, open)| {
        let inside = own.strip_prefix(path).ok().filter(|it| open.spelled.ends_with(it))?;
        let folder = open.spelled.ancestors().nth(inside.iter().count())?;
        (!folder.is_symlink()).then(|| uri_of(folder))
    });
    around_open.unwrap_or_else(|| view.uri(path))
}

fn workspace_edit(view: &View<'_>, rename: &Rename<'_>, new_name: &str) -> WorkspaceEdit {
    let moves = moves(rename).map(|(from, to)| {
        let (old_uri, new_name) = (uri_in_editor(view, from), to.file_name().unwrap_or_default());
        let new_uri = uri_of(&path_of(&old_uri).with_file_name(new_name));
        DocumentChange::RenameFile(RenameFile {
            old_uri,
            new_uri,
            options: None,
            annotation_id: None,
        })
    });
    edits::of_text(view, rename.places.iter().map(|&at| (at, new_name)), moves.collect())
}

fn refusal(reason: &str, places: impl IntoIterator<Item = String>) -> ResponseError {
    let mut lines: Vec<_> = places.into_iter().map(|place| format!("\n{place}")).collect();
    if lines.len() > MOST_PLACES_LISTED {
        let rest = lines.drain(MOST_PLACES_LISTED..).count();
        lines.push(format!("\nand {rest} more"));
    }
    failure(ErrorCode::RequestFailed, format!("Cannot rename: {reason}{}", lines.concat()))
}
