//! What a name is: its declaration, its documentation, and the facts that neither shows.

use gen_lsp_types::{Contents, Hover, MarkupContent, MarkupKind, TextDocumentPositionParams};
use scopewell::{
    Category, Deprecation, File, Location, Modifiers, Symbol, Type,
    editing::{Description, Prose},
};

use crate::view::View;

/// A call whose arguments are not typed yet may mean dozens of overloads.
const MOST_MEANINGS: usize = 8;
/// One use of a macro may give a whole program.
const LONGEST_EXPANSION: usize = 2000;

pub(super) fn hover(view: &View<'_>, at: &TextDocumentPositionParams) -> Option<Hover> {
    let (file, offset) = view.cursor(at)?;
    let shown = |prose, at: Location<'_>| Hover {
        contents: Contents::MarkupContent(markup(prose, view.context.client.markdown.hover)),
        range: Some(view.range(at)),
    };
    let Some(mention) = file.mention_at(offset).filter(|it| !it.targets().is_empty()) else {
        let (included, name) = file.included_at(offset)?;
        return Some(shown(Prose::of_text(&included.path().to_string_lossy()), name));
    };
    let parts = mention.descriptions().take(MOST_MEANINGS).map(|(symbol, it)| {
        Prose::joined(
            [Prose::of_block(&it.heading.text, file.language()), text(symbol, it, file)],
            "\n\n",
        )
    });
    Some(shown(Prose::joined(parts, "\n\n---\n\n"), mention.location))
}

pub(super) fn markup(prose: Prose, shows_markdown: bool) -> MarkupContent {
    match shows_markdown {
        true => MarkupContent { kind: MarkupKind::Markdown, value: prose.markdown },
        false => MarkupContent { kind: MarkupKind::PlainText, value: prose.plain },
    }
}

/// All that follows the declaration.
fn text(symbol: Symbol<'_>, description: Description, from: File<'_>) -> Prose {
    let Description { heading, value, expansion, documentation, .. } = description;
    let documentation = documentation.unwrap_or_default();
    let deprecation =
        symbol.deprecation().map(|it| deprecation(it, documentation.tells_deprecation));
    let expansion =
        expansion.filter(|it| it.is_empty() || !heading.text.ends_with(&format!(" {it}")));
    let is_news = |it: &String| !heading.text.ends_with(&format!(" {it}"));
    let value = value.filter(|it| is_news(it) && expansion.as_ref() != Some(it));
    let value = value.map(|it| Prose::joined([Prose::of_text("Value:"), Prose::of_code(&it)], " "));
    let before = [deprecation, expansion.map(|it| replacement(&it, from)), value, layout(symbol)];
    let after =
        home(symbol).into_iter().chain(relations(symbol, from)).map(|it| Prose::of_text(&it));
    Prose::joined(before.into_iter().flatten().chain([documentation.text]).chain(after), "\n\n")
}

fn deprecation(said: &Deprecation, is_documented: bool) -> Prose {
    let since = said.since.as_ref().map(|it| format!(" since {it}")).unwrap_or_default();
    let removal = if said.is_for_removal { ", and to be removed" } else { "" };
    Prose::of_text(&match said.message.as_ref().filter(|_| !is_documented) {
        Some(message) => format!("Deprecated{since}{removal}: {message}"),
        None if is_documented && since.is_empty() && removal.is_empty() => String::new(),
        None => format!("Deprecated{since}{removal}."),
    })
}

fn replacement(expansion: &str, file: File<'_>) -> Prose {
    let kept = &expansion[..expansion.floor_char_boundary(LONGEST_EXPANSION)];
    let code = if kept.len() < expansion.len() { format!("{kept} …") } else { kept.to_owned() };
    match expansion {
        "" => Prose::of_text("Expands to nothing."),
        _ => Prose::joined(
            [Prose::of_text("Expands to:"), Prose::of_block(&code, file.language())],
            "\n",
        ),
    }
}

/// The size of a number or a pointer in a variable is no news.
fn layout(symbol: Symbol<'_>) -> Option<Prose> {
    let is_scalar = |it: &Type| !matches!(it, Type::Named(_) | Type::Array(..));
    let category = symbol.kind().category();
    if !matches!(category, Category::Type | Category::Field) && symbol.ty().is_none_or(is_scalar) {
        return None;
    }
    let count = |n: u64, unit: &str| format!("{n} {unit}{}", if n == 1 { "" } else { "s" });
    if let Some((width, offset)) = symbol.bit_width().zip(symbol.bit_offset()) {
        return Some(Prose::of_text(&format!("Size: {}, at bit {offset}.", count(width, "bit"))));
    }
    let layout = symbol.layout()?;
    let offset = symbol.offset().map(|it| format!(", at offset {it}")).unwrap_or_default();
    let size = count(layout.size, "byte");
    Some(Prose::of_text(&format!("Size: {size}, aligned to {}{offset}.", layout.alignment)))
}

fn home(symbol: Symbol<'_>) -> Option<String> {
    let scope = symbol.scope();
    let owner = scope.owner().filter(|it| it.kind().category() != Category::Other);
    match (symbol.location(), owner, symbol.qualified_name().rsplit_once('.')) {
        _ if symbol.modifiers().contains(Modifiers::INTRINSIC) => Some("Built in.".to_owned()),
        _ if symbol.kind().category() == Category::Package
            || symbol.kind().as_str() == "type parameter" =>
        {
            None
        }
        (_, Some(owner), _) => {
            Some(format!("Declared in the {} {}.", owner.kind(), owner.qualified_name()))
        }
        (_, None, Some((package, _))) => Some(format!("Declared in the package {package}.")),
        (Some(at), None, None)
            if scope.parent().is_none() || at.file() != scope.location().file() =>
        {
            Some(format!("Declared in {}.", at.file().path().file_name()?.display()))
        }
        (Some(_), None, None) => Some(format!(
            "Declared in the {} scope that opens on line {}.",
            scope.kind(),
            scope.location().start().line
        )),
        (None, None, None) => Some("Built in.".to_owned()),
    }
}

fn relations(symbol: Symbol<'_>, from: File<'_>) -> Vec<String> {
    let relations = [
        ("Hides", symbol.hides()),
        ("Redeclares", symbol.redeclares()),
        ("Overrides", symbol.overrides().first().copied()),
    ];
    let told =
        |(verb, other): (&str, Option<_>)| Some(format!("{verb} the {}.", reference(other?, from)));
    relations.into_iter().filter_map(told).collect()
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

/// The declaration and the comment of `symbol`, as a completion shows them.
pub(super) fn documentation(view: &View<'_>, symbol: Symbol<'_>) -> Option<MarkupContent> {
    let (file, description) = (view.subject()?, symbol.description());
    let heading = Prose::of_block(&description.heading.text, file.language());
    let prose = Prose::joined([heading, text(symbol, description, file)], "\n\n");
    Some(markup(prose, view.context.client.markdown.completion))
}
