//! Suggests the macro that an undeclared name may be a misspelling of.

use scopewell_frontend::{
    hir::{Code, Db, Diagnostic, Name, Preprocessor, Span, Unit},
    scopes::closest_name,
};

use super::inclusion::users_file;
use crate::{C, unit::macros};

/// A name that has a label or a hint already has a likelier cause.
pub(super) fn suggest_macro(db: &dyn Db, unit: Unit, diagnostic: &mut Diagnostic<Span>) {
    let is_bare = diagnostic.labels.is_empty() && diagnostic.help.is_none();
    if diagnostic.code == Code::UNDECLARED && is_bare {
        let similar = similar_macro(db, unit, diagnostic.at);
        diagnostic.suggested_name = similar;
        diagnostic.help = similar.map(|it| format!("did you mean the macro `{it}`?"));
    }
}

fn similar_macro(db: &dyn Db, unit: Unit, at: Span) -> Option<Name> {
    let (text, range) = (at.file().text(db), at.range());
    let (before, after) = (text.get(..range.start)?, text.get(range.end..)?);
    let name = text.get(range).filter(|_| !before.trim_end().ends_with("goto"))?;
    let is_called = after.trim_start().starts_with('(');
    let era = C.era_at(db, unit, users_file(db, unit, at)?, at.text_range().start())?;
    let macros = macros(db, unit);
    let candidates = macros.iter().map(|(id, it)| (it.content.name, id));
    closest_name(Name::new(name), candidates, |id| {
        let content = &macros[id].content;
        let is_internal = content.name.as_str().starts_with('_') && !name.starts_with('_');
        !is_internal
            && (is_called || !content.takes_arguments())
            && macros.find(content.name, || era) == Some(id)
    })
}
