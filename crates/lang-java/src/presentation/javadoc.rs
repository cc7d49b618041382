//! Documentation comments as Markdown. Those in `/** */` are HTML, and those after `///` are Markdown
//! already. Both have tags such as `{@code n}`.

use htmd::{
    Element, HtmlToMarkdown,
    element_handler::Handlers,
    options::{BulletListMarker, NestingDepthLimit, Options},
};
use scopewell_frontend::{
    hir::SymbolId,
    presentation::{Documentation, Prose, TaggedComment},
    types::{Db, declaration_span, documentation_of},
};

use crate::{doc_references::up_to_closing_brace, documentation::is_in_markdown};

const INHERITED: &str = "{@inheritDoc}";
/// No comment nests its tags this deep, and the stack must last.
const DEEPEST_NESTING: usize = 64;

pub(super) fn of(db: &dyn Db, documented: &[SymbolId]) -> Option<Documentation> {
    let parsed = |&it: &SymbolId| {
        Some(TaggedComment::parse(documentation_of(db, it).as_ref()?, |line| {
            line.strip_prefix('@')
        }))
    };
    let (&own, overridden) = documented.split_first()?;
    let mut comment = parsed(&own)?;
    overridden.iter().filter_map(parsed).for_each(|it| inherit(&mut comment, &it));
    for reference in comment.tags.iter_mut().filter(|it| it.name == "see") {
        if !reference.text.starts_with(['<', '"']) {
            reference.text = format!("{{@link {}}}", reference.text);
        }
    }
    let is_markdown = declaration_span(db, own).is_some_and(|it| is_in_markdown(db, it));
    let (markup, converter) =
        (if is_markdown { Markup::Markdown } else { Markup::Html }, converter());
    Some(comment.rendered(|text| {
        let (marked, plain) = (markup.expand(text, 0), Markup::Plain.expand(text, 0));
        match markup {
            Markup::Html => Prose::new(converter.convert(&marked).unwrap_or_default(), plain),
            _ => Prose::new(marked, plain),
        }
    }))
}

/// Fills in the description and each tag that asks for it.
fn inherit(comment: &mut TaggedComment, overridden: &TaggedComment) {
    comment.description = match comment.description.trim() {
        "" => overridden.description.clone(),
        own => own.replacen(INHERITED, &overridden.description, 1),
    };
    for tag in &mut comment.tags {
        let mut same = overridden.tags.iter().filter(|it| it.name == tag.name);
        if let Some(source) = same.find(|it| it.subject == tag.subject) {
            tag.text = tag.text.replacen(INHERITED, &source.text, 1);
        }
    }
}

/// A hover loads no image, and a link that is relative to the generated pages would lead nowhere.
fn converter() -> HtmlToMarkdown {
    let options = Options {
        bullet_list_marker: BulletListMarker::Dash,
        ul_bullet_spacing: 1,
        ol_number_spacing: 1,
        bare_pre_as_code_block: true,
        nesting_depth_limit: NestingDepthLimit::Omit(DEEPEST_NESTING),
        ..Options::default()
    };
    let link = |handlers: &dyn Handlers, element: &Element<'_>| {
        let target = element.node.attr("href");
        match target.is_some_and(|it| it.starts_with("https://") || it.starts_with("http://")) {
            true => handlers.fallback(element),
            false => Some(handlers.walk_children(element.node, element.context)),
        }
    };
    let builder = HtmlToMarkdown::builder().options(options).add_handler(vec!["a"], link);
    builder.skip_tags(vec!["img", "script", "style"]).build()
}

#[derive(Clone, Copy)]
enum Markup {
    Html,
    Markdown,
    Plain,
}

impl Markup {
    /// `text` with each inline tag replaced.
    fn expand(self, mut text: &str, depth: usize) -> String {
        let mut expanded = String::new();
        while let Some(start) = text.find("{@").filter(|_| depth < DEEPEST_NESTING) {
            expanded += &text[..start];
            let (inside, rest) = up_to_closing_brace(&text[start + 2..]);
            let (name, content) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
            expanded += &self.tag(name, content, depth + 1);
            text = rest;
        }
        expanded + text
    }

    fn tag(self, name: &str, content: &str, depth: usize) -> String {
        match name {
            "code" | "systemProperty" => self.code(content),
            "literal" => self.text(content),
            "link" | "linkplain" | "value" => match split_reference(content.trim()) {
                (reference, "") => self.code(&reference.trim_start_matches('#').replace('#', ".")),
                (_, label) if name == "link" && !label.contains(['<', '{', '&']) => {
                    self.code(label)
                }
                (_, label) => self.expand(label, depth),
            },
            "snippet" => self.block(content.split_once('\n').map_or("", |(_, code)| code)),
            "return" => format!("Returns {}.", self.expand(content, depth)),
            "index" => self.text(match content.trim().strip_prefix('"') {
                Some(quoted) => quoted.split('"').next().unwrap_or_default(),
                None => content.split_whitespace().next().unwrap_or_default(),
            }),
            _ => self.expand(content, depth),
        }
    }

    fn text(self, text: &str) -> String {
        match self {
            Self::Html => text.replace('&', "&amp;").replace('<', "&lt;"),
            Self::Markdown => Prose::of_text(text).markdown,
            Self::Plain => text.to_owned(),
        }
    }

    fn code(self, code: &str) -> String {
        match self {
            Self::Html => format!("<code>{}</code>", self.text(code)),
            Self::Markdown => Prose::of_code(code).markdown,
            Self::Plain => code.to_owned(),
        }
    }

    fn block(self, code: &str) -> String {
        match self {
            Self::Html => format!("<pre>{}</pre>", self.code(code.trim_end())),
            Self::Markdown => format!("\n{}\n", Prose::of_block(code.trim_end(), "java").markdown),
            Self::Plain => code.to_owned(),
        }
    }
}

/// `List#add(int, Object) adding` is a reference and a label.
fn split_reference(text: &str) -> (&str, &str) {
    let mut open = 0;
    let end = text.bytes().position(|it| {
        open += i32::from(it == b'(') - i32::from(it == b')');
        open == 0 && it.is_ascii_whitespace()
    });
    end.map_or((text, ""), |end| (&text[..end], text[end..].trim()))
}
