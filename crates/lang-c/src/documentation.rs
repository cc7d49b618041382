//! The comments that document declarations, and the attribute that deprecates them.
//!
//! Most C code marks no comment as documentation, so any comment in the usual places counts.

use scopewell_frontend::{
    hir::{self, File, Span, SymbolId},
    syntax::{BYTE_ORDER_MARK, Comments, TextRange, TextSize, comment_text, last_comment_lines},
    types::{Annotated, Constant, Db, Deprecation, Value, annotations_of},
};

use crate::{generated::Kind, lexer::lex, lower::attributes::known_name};

#[salsa::tracked]
fn comments(db: &dyn hir::Db, file: File) -> Comments {
    let mut ranges = Vec::new();
    lex(file.text(db), |kind, _, at| {
        if kind == Kind::Comment {
            ranges.push(TextRange::new((at.start as u32).into(), (at.end as u32).into()));
        }
    });
    Comments::new(ranges)
}

/// The comment right above a declaration, or the one that ends its only line. Where it has both, the
/// first is taken for a heading of several declarations, unless it is marked as documentation.
pub(crate) fn comment(db: &dyn hir::Db, declaration: Span) -> Option<String> {
    let (text, comments) = (declaration.file().text(db), comments(db, declaration.file()));
    let above = above(text, comments, declaration.text_range().start());
    let is_marked = |it: &TextRange| {
        ["/**", "/*!", "///", "//!"].iter().any(|mark| text[*it].starts_with(mark))
    };
    match beside(text, comments, declaration.text_range()) {
        Some(beside) if !above.iter().any(is_marked) => Some(comment_text([&text[beside]])),
        _ if above.is_empty() => None,
        _ => Some(comment_text(above.iter().map(|&it| &text[it]))),
    }
}

fn above<'c>(text: &str, comments: &'c Comments, mut start: TextSize) -> &'c [TextRange] {
    // A struct shares the comment of the typedef that it is defined in.
    if line_before(text, start).trim() == "typedef" {
        start -= TextSize::of(line_before(text, start).trim_start());
    }
    let starts_line = |it: TextRange| line_before(text, it.start()).trim().is_empty();
    let is_line_comment = |it: TextRange| text[it].starts_with("//") && starts_line(it);
    let lines = last_comment_lines(text, comments.before(text, start), is_line_comment);
    let is_attached = |&last: &TextRange| {
        starts_line(last)
            && !is_about_earlier(&text[last])
            && text[TextRange::new(last.end(), start)].matches('\n').count() <= 1
    };
    if lines.last().is_some_and(is_attached) { lines } else { &[] }
}

fn beside(text: &str, comments: &Comments, declaration: TextRange) -> Option<TextRange> {
    let comment = comments.after(declaration.end())?;
    let gap = &text[TextRange::new(declaration.end(), comment.start())];
    if is_about_earlier(&text[comment]) && gap.trim_matches([',', ';']).trim().is_empty() {
        return Some(comment);
    }
    let mut between = gap.chars();
    let is_beside =
        between.all(|it| matches!(it, ' ' | '\t' | ',' | ';')) && !text[declaration].contains('\n');
    is_beside.then_some(comment)
}

/// `/**<` and `///<` document what stands before them, even on another line.
fn is_about_earlier(comment: &str) -> bool {
    ["/**<", "/*!<", "///<", "//!<"].iter().any(|mark| comment.starts_with(mark))
}

fn line_before(text: &str, offset: TextSize) -> &str {
    text[TextRange::up_to(offset)]
        .trim_start_matches(BYTE_ORDER_MARK)
        .rsplit('\n')
        .next()
        .unwrap_or_default()
}

pub(crate) fn deprecation(db: &dyn Db, symbol: SymbolId) -> Option<Deprecation> {
    let attributes = annotations_of(db, Annotated::Symbol(symbol));
    let attribute = attributes.iter().find(|it| known_name(&it.qualified_name) == "deprecated")?;
    let mut deprecation = Deprecation::default();
    if let Some((_, Value::Constant(Constant::String(message)))) = attribute.arguments.first() {
        deprecation.message = Some(message.to_string());
    }
    Some(deprecation)
}
