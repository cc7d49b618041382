//! Which unused declarations can be removed without asking.

use std::ops::Range;

use scopewell_frontend::Lexeme;

use crate::{Category, File, Location, NodeKind, Storage, Symbol, Use};

/// Whether it is a local whose declaration does nothing when it runs, and which nothing can use unseen.
/// `lexemes` are those of its file.
pub(super) fn can_surely_go(symbol: Symbol<'_>, lexemes: &[Lexeme<'_>]) -> bool {
    let Some(whole) = symbol.declaration_location() else { return false };
    let is_inert = symbol.storage() == Some(Storage::Local)
        && symbol.annotations().is_empty()
        && symbol.initializer().is_none_or(|it| {
            matches!(it.kind(), NodeKind::Literal(_)) && it.spelling() == Some(it.location())
        })
        && !whole.text().contains(['(', '[']);
    is_inert
        && !(whole.file().is_preprocessed() && may_be_preprocessed_into_use(symbol, whole, lexemes))
}

/// A pragma may name it, and so may a macro that is missing, or that another configuration defines otherwise.
/// Only the system's macros are known to use none of a program's locals.
fn may_be_preprocessed_into_use(
    symbol: Symbol<'_>,
    whole: Location<'_>,
    lexemes: &[Lexeme<'_>],
) -> bool {
    let (file, scope) = (whole.file(), symbol.scope());
    let reach: Range<usize> = whole.range().start..scope.whole().location().range().end;
    let mut later = lexemes.iter().filter(|it| it.is_code() && reach.contains(&it.start));
    let system: Vec<File<'_>> =
        file.inclusions().iter().filter(|it| it.is_system).map(|it| it.file).collect();
    let is_doubtful = |name: Use<'_>| match name.definition() {
        Some(meant) if meant.kind().category() == Category::Macro => {
            meant.location().is_some_and(|it| !system.contains(&it.file()))
        }
        meant => meant.is_none(),
    };
    let is_in_reach =
        |it: &Use<'_>| it.location().file() != file || reach.contains(&it.location().range().start);
    later.any(|it| matches!(it.text, "#" | "_Pragma"))
        || scope.body().uses().filter(is_in_reach).any(is_doubtful)
}
