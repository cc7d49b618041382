//! The warning for a use of what should no longer be used.

use std::{iter::successors, ops::Range};

use crate::{Body, Category, Code, FileId, Finding, Location, Pass, Site, Symbol, SymbolId};

/// Finds where a body uses or overrides a [deprecated](Symbol::is_deprecated) symbol, unless the
/// language [excuses](Symbol::is_excused_in) that.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Deprecated;

impl Pass for Deprecated {
    type Subject<'db> = Body<'db>;
    type Output = Vec<Finding>;

    fn run(body: Body<'_>) -> Vec<Finding> {
        let mut findings = Vec::new();
        for name in body.uses() {
            let used = name.definition().filter(|it| it.is_deprecated());
            if let Some(used) = used.filter(|it| !it.is_excused_in(&around(body, name.location())))
            {
                findings.push(warning(
                    name.into(),
                    &format!("{} `{}`", used.kind(), used.name()),
                    used,
                ));
            }
        }
        let functions = body.symbols().filter(|it| it.kind().category() == Category::Function);
        findings.extend(functions.filter_map(|it| override_warning(body, it)));
        findings
    }
}

fn override_warning<'db>(body: Body<'db>, function: Symbol<'db>) -> Option<Finding> {
    let overridden = function.overrides().into_iter().find(|it| it.is_deprecated())?;
    let subject = format!("the overridden {} `{}`", overridden.kind(), overridden.qualified_name());
    let is_excused = overridden.is_excused_in(&around(body, function.location()?));
    (!is_excused).then(|| warning(function.into(), &subject, overridden))
}

fn warning(at: Site, subject: &str, deprecated: Symbol<'_>) -> Finding {
    let said = deprecated.deprecation().cloned().unwrap_or_default();
    let mut message = format!("{subject} is deprecated");
    message.extend(said.since.filter(|it| !it.is_empty()).map(|it| format!(" since {it}")));
    message.extend(said.is_for_removal.then_some(", and will be removed"));
    let on_one_line = |text: String| Vec::from_iter(text.split_whitespace()).join(" ");
    message.extend(said.message.map(|it| format!(": {}", on_one_line(it))));
    Finding::warning(Code::DEPRECATED, at, message).with_label(deprecated, "it is declared here")
}

/// The declarations that a place in `body` lies in, innermost first.
fn around<'db>(body: Body<'db>, at: Location<'db>) -> Vec<Symbol<'db>> {
    let (file, offset) = (at.file().id(), at.range().start);
    let extents = successors(Some(body), |it| it.parent()).flat_map(Extents::of);
    let holding = extents
        .flat_map(|it| it.iter().rev())
        .filter(|it| it.file == file && it.range.contains(&offset));
    holding.filter_map(|it| body.file().database().symbol(it.symbol)).collect()
}

/// Where each declaration of a body is written.
struct Extents;

#[derive(PartialEq)]
struct Extent {
    symbol: SymbolId,
    file: FileId,
    range: Range<usize>,
}

impl Pass for Extents {
    type Subject<'db> = Body<'db>;
    type Output = Vec<Extent>;

    fn run(body: Body<'_>) -> Vec<Extent> {
        let extent = |symbol: Symbol<'_>| {
            let at = symbol.declaration_location()?;
            Some(Extent { symbol: symbol.id(), file: at.file().id(), range: at.range() })
        };
        body.symbols().filter_map(extent).collect()
    }
}
