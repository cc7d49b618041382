//! What a name is, where it is declared, and what it hides.

use gen_lsp_types::{Contents, Hover, MarkupContent, MarkupKind, TextDocumentPositionParams};
use scopewell::{File, Modifiers, Symbol};

use crate::view::View;

/// A call whose arguments are not typed yet may mean dozens of overloads.
const MOST_MEANINGS: usize = 8;

pub(super) fn hover(view: &View<'_>, at: &TextDocumentPositionParams) -> Option<Hover> {
    let mention = view.mention(at).filter(|it| !it.symbols.is_empty())?;
    let (file, is_markdown) = (mention.location.file(), view.context.client.shows_markdown);
    let describe = |&symbol: &Symbol<'_>| match (heading(symbol), facts(symbol, file)) {
        (heading, facts) if is_markdown => {
            format!("```text\n{heading}\n```\n{}", escaped(&facts.join("\n\n")))
        }
        (heading, facts) => format!("{heading}\n{}", facts.join("\n")),
    };
    let parts: Vec<_> = mention.symbols.iter().take(MOST_MEANINGS).map(describe).collect();
    let kind = if is_markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
    Some(Hover {
        contents: Contents::MarkupContent(MarkupContent { kind, value: parts.join("\n\n") }),
        range: Some(view.range(mention.location)),
    })
}

/// `static field total: int`
fn heading(symbol: Symbol<'_>) -> String {
    let mut shown = symbol.modifiers() - Modifiers::BUILT_IN - Modifiers::MAIN - Modifiers::PACKAGE;
    // A final variable has both, and one word says it.
    if shown.contains(Modifiers::FINAL) {
        shown.remove(Modifiers::CONST);
    }
    let words: String = shown.words().map(|word| word + " ").collect();
    let ty = symbol.ty().map(|ty| format!(": {ty}")).unwrap_or_default();
    format!("{words}{} {}{ty}", symbol.kind(), symbol.name())
}

fn facts(symbol: Symbol<'_>, from: File<'_>) -> Vec<String> {
    let scope = symbol.scope();
    let home = match (symbol.location(), scope.owner()) {
        (None, None) => format!("Declared outside the source, as {}.", symbol.qualified_name()),
        (_, Some(owner)) => {
            format!("Declared in the {} scope of {}.", scope.kind(), owner.qualified_name())
        }
        (Some(_), None) => format!(
            "Declared in the {} scope that opens on line {}.",
            scope.kind(),
            scope.location().start().line
        ),
    };
    let relations = [
        ("Hides", symbol.hides()),
        ("Redeclares", symbol.redeclares()),
        ("Overrides", symbol.overrides().first().copied()),
    ];
    let related = relations
        .into_iter()
        .filter_map(|(verb, other)| Some(format!("{verb} the {}.", reference(other?, from))));
    [home].into_iter().chain(related).collect()
}

/// `field Shape.size on line 3`
fn reference(symbol: Symbol<'_>, from: File<'_>) -> String {
    let place = symbol.location().map(|at| match at.file().path().file_name() {
        Some(name) if at.file() != from => {
            format!(" on line {} of {}", at.start().line, name.display())
        }
        _ => format!(" on line {}", at.start().line),
    });
    format!("{} {}{}", symbol.kind(), symbol.qualified_name(), place.unwrap_or_default())
}

/// Names and paths stay text, whatever Markdown would make of them.
fn escaped(text: &str) -> String {
    let escape = |it: char| "\\`*_[]<>&$~|!#".contains(it).then_some('\\').into_iter().chain([it]);
    text.chars().flat_map(escape).collect()
}
