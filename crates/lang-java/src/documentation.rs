//! Documentation comments, and the two ways to say that something is deprecated (JLS 9.6.4.6).

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{self, Category, File, Name, Span, SymbolId},
    syntax::{Comments, TextRange, TextSize, comment_text, last_comment_lines},
    types::{Annotated, Constant, Db, Deprecation, Value, annotations_of, declaration_span},
};

use crate::{
    doc_references::{Reference, references},
    lexer::lex,
    vocabulary::kind,
};

const DEPRECATED: &str = "@deprecated";

#[salsa::tracked]
fn comments(db: &dyn hir::Db, file: File) -> Comments {
    Comments::among(&lex(file.text(db)))
}

/// Each `/** */` comment of `file`, and each run of `///` lines.
pub(crate) fn doc_comments(db: &dyn hir::Db, file: File) -> Vec<TextRange> {
    let (comments, text, mut found) = (comments(db, file), file.text(db), Vec::<TextRange>::new());
    let is_markdown = |it: TextRange| text[it].starts_with("///");
    for next in std::iter::successors(comments.after(0.into()), |it| comments.after(it.end())) {
        let is_continued = |run: &&mut TextRange| {
            let gap = &text[TextRange::new(run.end(), next.start())];
            is_markdown(**run) && is_markdown(next) && gap.trim().is_empty()
        };
        if let Some(run) = found.last_mut().filter(is_continued) {
            *run = run.cover(next);
        } else if is_markdown(next) || text[next].starts_with("/**") {
            found.push(next);
        }
    }
    found
}

/// Where the first token after a `comment` starts.
pub(crate) fn code_after(db: &dyn hir::Db, file: File, comment: TextRange) -> TextSize {
    let (text, mut end) = (file.text(db), comment.end());
    loop {
        let next = TextSize::of(text) - TextSize::of(text[end.into()..].trim_start());
        match comments(db, file).after(end).filter(|it| it.start() == next) {
            Some(another) => end = another.end(),
            None => return next,
        }
    }
}

/// The first parts of the names of types that the comments of `file` refer to, which may need an import.
pub(crate) fn referenced_names(db: &dyn hir::Db, file: File) -> FxHashSet<Name> {
    let mut names = FxHashSet::default();
    for reference in
        doc_comments(db, file).into_iter().flat_map(|it| references(&file.text(db)[it]))
    {
        if let Reference::Element(element) = reference {
            let firsts = element.other_paths().chain([&element.path]).filter_map(|it| it.first());
            names.extend(firsts.map(|it| Name::new(it.text)));
        }
    }
    names
}

/// What the documentation comment of a declaration says.
pub(crate) fn comment(db: &dyn hir::Db, declaration: Span) -> Option<String> {
    let text = declaration.file().text(db);
    Some(comment_text(comment_ranges(db, declaration)?.iter().map(|&it| &text[it])))
}

/// Whether that comment is a run of `///` lines.
pub(crate) fn is_in_markdown(db: &dyn hir::Db, declaration: Span) -> bool {
    let first = comment_ranges(db, declaration).and_then(<[_]>::first);
    first.is_some_and(|&it| declaration.file().text(db)[it].starts_with("///"))
}

/// The last `/** */` comment or run of `///` lines before the declaration's first token.
fn comment_ranges(db: &dyn hir::Db, declaration: Span) -> Option<&[TextRange]> {
    let (file, start) = (declaration.file(), declaration.text_range().start());
    let text = file.text(db);
    let before = comments(db, file).before(text, start);
    let is_markdown = |it: TextRange| text[it].starts_with("///") && !is_ruler(&text[it]);
    let last = before.iter().rposition(|&it| is_markdown(it) || text[it].starts_with("/**"))?;
    Some(last_comment_lines(text, &before[..=last], is_markdown))
}

fn is_ruler(comment: &str) -> bool {
    comment.starts_with("////") && comment.trim_end().bytes().all(|it| it == b'/')
}

pub(crate) fn deprecation(db: &dyn Db, symbol: SymbolId) -> Option<Deprecation> {
    let annotations = annotations_of(db, Annotated::Symbol(symbol));
    // Without a JDK the name means nothing, and is still most likely that annotation.
    let annotation = annotations.iter().find(|it| match it.definition {
        Some(_) => &*it.qualified_name == "java.lang.Deprecated",
        None => it.name.as_str() == "Deprecated",
    });
    let message = tagged_message(db, symbol);
    if annotation.is_none() && message.is_none() {
        return None;
    }
    let mut deprecation = Deprecation::default();
    deprecation.message = message.filter(|it| !it.is_empty());
    for (name, value) in annotation.iter().flat_map(|it| &it.arguments) {
        match (name.map(|it| it.as_str()), value) {
            (Some("since"), Value::Constant(Constant::String(version))) => {
                deprecation.since = Some(version.to_string());
            }
            (Some("forRemoval"), &Value::Constant(Constant::Boolean(is_so))) => {
                deprecation.is_for_removal = is_so;
            }
            _ => {}
        }
    }
    Some(deprecation)
}

/// What follows the tag `@deprecated`. As to javac, it counts in any `/** */` before the declaration, and
/// in no `///`. Only a class or a member can be deprecated so.
fn tagged_message(db: &dyn Db, symbol: SymbolId) -> Option<String> {
    let own = symbol.kind(db);
    let is_class_or_member =
        matches!(own.category(), Category::Type | Category::Field | Category::Function);
    if !is_class_or_member
        || own == kind::TYPE_PARAMETER
        || !has_tag(db, symbol.home(db).unit(db).file(db))
    {
        return None;
    }
    let declaration = declaration_span(db, symbol)?;
    let (file, start) = (declaration.file(), declaration.text_range().start());
    let before =
        comments(db, file).before(file.text(db), start).iter().map(|&it| &file.text(db)[it]);
    before.rev().filter(|it| it.starts_with("/**")).find_map(|it| message_in(&comment_text([it])))
}

/// A file without the tag need not be lexed again after each edit.
#[salsa::tracked(returns(copy))]
fn has_tag(db: &dyn hir::Db, file: File) -> bool {
    file.text(db).contains(DEPRECATED)
}

/// The tag must start a line, and its text reaches up to the next one that does.
fn message_in(comment: &str) -> Option<String> {
    let mut lines = comment.lines().map(|it| it.trim_start_matches('*').trim());
    let is_whole_word = |rest: &&str| rest.chars().next().is_none_or(char::is_whitespace);
    let first = lines.find_map(|it| it.strip_prefix(DEPRECATED).filter(is_whole_word))?;
    let all = [first].into_iter().chain(lines.take_while(|it| !it.starts_with('@')));
    Some(all.collect::<Vec<_>>().join("\n").trim().to_owned())
}
