//! What C adds to the error for a name that is not declared.

mod headers;
mod inclusion;
mod macros;
mod own_headers;

use scopewell_frontend::{
    hir::{
        Code, Db, Diagnostic, Finding, FixEdit, HirId, Local, Lookup, Name, Origin, Placement,
        Severity, Site, Span, SymbolKind, Unit, Use, hir,
    },
    scopes::{self, NameRef, NodeKey, resolve, scope_of},
};

use self::{
    headers::standard_name,
    inclusion::{place_inclusion, with_inclusion},
    macros::suggest_macro,
};
use crate::{unit::dialect, vocabulary::lookup};

pub(crate) fn revise(db: &dyn scopes::Db, mut finding: Finding) -> Finding {
    finding.fix.take_if(|fix| {
        !fix.edits.iter().all(|it| is_at_written_code(db, it))
            && finding.code == Code::TYPE_MISMATCH
    });
    let (Code::UNDECLARED, Some(part @ Local { owner, id: HirId::Use(id) })) =
        (finding.code, finding.at.part())
    else {
        return finding;
    };
    let used = &hir(db, owner)[id];
    if used.lookup == Lookup::Function && dialect(db, owner.unit(db)).is_c89() {
        finding.severity = Severity::Warning;
    }
    if used.lookup == lookup::LABEL || used.lookup == lookup::TAG {
        return finding;
    }
    match tag_named(db, part, used.name).filter(|_| used.lookup != Lookup::Function) {
        Some(kind) => with_keyword(db, finding, kind, used),
        None => with_header_of_use(finding, used),
    }
}

/// Code that a macro spells is located at the use of the macro, which a fix must leave alone. What a fix
/// replaces is a member operator with its name.
fn is_at_written_code(db: &dyn Db, edit: &FixEdit<Site>) -> bool {
    let Some(origin) = edit.at.origin(db).filter(|it| it.is_written()) else { return false };
    let text = &origin.span.file().text(db)[origin.span.range()];
    let member = edit.text.trim_start_matches(['.', '-', '>']);
    let operator = text.strip_suffix(member).map(str::trim_end);
    edit.placement != Placement::Instead || matches!(operator, Some("." | "->"))
}

/// Adds what depends on the places of the `diagnostics` of `unit`.
pub(crate) fn complete(db: &dyn Db, unit: Unit, diagnostics: &mut [Diagnostic<Span>]) {
    for diagnostic in diagnostics {
        place_inclusion(db, unit, diagnostic);
        suggest_macro(db, unit, diagnostic);
    }
}

/// Adds the header that a standard `name` needs, and the fix that includes it. The name of a tag is
/// given with its keyword, as in `struct stat`.
pub(crate) fn with_header(finding: Finding, name: &str) -> Finding {
    let Some(standard) = standard_name(name) else { return finding };
    let help = format!("`{name}` is declared by `#include {}`", standard.header);
    with_inclusion(finding.with_help(help), standard.header)
}

fn with_header_of_use(finding: Finding, used: &Use) -> Finding {
    let Some(standard) = standard_name(used.name.as_str()) else { return finding };
    // A variable such as `time` or `y1` is more often the program's own than a mention of the function.
    let is_used_as_meant = standard.is_called == (used.lookup == Lookup::Function);
    if !is_used_as_meant && (finding.help.is_some() || !finding.labels.is_empty()) {
        return finding;
    }
    // A label shows a declaration of the program's own that may be meant.
    let is_certain = is_used_as_meant && finding.labels.is_empty();
    let mut finding = with_header(finding, used.name.as_str());
    finding.fix.take_if(|_| !is_certain);
    // A call of an undeclared function is valid C89, and a prototype may change what it does.
    if finding.severity == Severity::Error { finding } else { finding.asking_first() }
}

/// The kind of the tag that `name` is at `part`.
fn tag_named(db: &dyn scopes::Db, part: Local<HirId>, name: Name) -> Option<SymbolKind> {
    let scope = scope_of(db, NodeKey::new(db, part));
    Some(resolve(db, NameRef { name, lookup: lookup::TAG }, scope).symbol()?.kind(db))
}

fn with_keyword(db: &dyn Db, finding: Finding, keyword: SymbolKind, used: &Use) -> Finding {
    let name = used.name;
    let finding =
        finding.with_help(format!("`{name}` is a tag, so its type is `{keyword} {name}`"));
    if used.lookup != Lookup::Type || !finding.at.origin(db).is_some_and(Origin::is_written) {
        return finding;
    }
    let at = (finding.at, Placement::Before);
    finding.with_fix(format!("insert `{keyword}`"), at, format!("{keyword} "))
}
