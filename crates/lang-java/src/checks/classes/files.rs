//! JLS 7.6: a public class lies in a file of its own name.

use scopewell_frontend::hir::{Hir, Modifiers};

use crate::{
    checks::context::{Class, Context},
    code,
};

pub(super) fn check(cx: &mut Context<'_>, class: &Class) {
    let (hir, path) = (cx.hir, cx.owner.unit(cx.db).file(cx.db).path(cx.db));
    let decl = &hir[class.decl];
    if hir[decl.place].block != Hir::OUTERMOST || !decl.modifiers.contains(Modifiers::PUBLIC) {
        return;
    }
    // What has another extension is a script, or text that is not saved yet.
    let is_source_file = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("java"));
    let Some(stem) = path.file_stem().and_then(|it| it.to_str()).filter(|_| is_source_file) else {
        return;
    };
    if !is_spelled_alike(stem, decl.name.as_str()) {
        let message =
            format!("the public {} `{1}` must be in a file named `{1}.java`", decl.kind, decl.name);
        cx.refuse(code::FILE_NAME, class.decl, message);
    }
}

/// Some file systems store an accent apart from its letter, so names beyond ASCII are not told apart.
fn is_spelled_alike(stem: &str, name: &str) -> bool {
    stem == name || !(stem.is_ascii() || name.is_ascii())
}
