//! Diagnostics in the style of rustc's.
//!
//! annotate-snippets reads all the source that it is given, for each diagnostic, so it gets only
//! the lines that it shows.

use std::ops::Range;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use scopewell::{Diagnostic, Location, Severity};

use crate::terminal::{Palette, Plain};

/// Marks that lie within this many bytes of each other share an excerpt.
const NEARBY: usize = 2000;
/// How many bytes of a long line are kept on each side of a mark, and of a long mark.
const CONTEXT: usize = 500;

struct Mark<'a> {
    at: Location<'a>,
    label: Option<&'a str>,
}

pub(super) fn render(diagnostic: &Diagnostic<'_>, palette: Palette) -> String {
    let level = if diagnostic.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
    let title =
        level.primary_title(Plain(&diagnostic.message).to_string()).id(diagnostic.code.as_str());
    let main = diagnostic.at;
    let is_near = |it: &Mark<'_>| {
        it.at.file() == main.file() && it.at.range().start.abs_diff(main.range().start) < NEARBY
    };
    let labels = diagnostic.labels.iter().map(|it| Mark { at: it.at, label: Some(&it.message) });
    let (near, far): (Vec<_>, Vec<_>) =
        [Mark { at: main, label: None }].into_iter().chain(labels).partition(is_near);
    let mut group = excerpt(Group::with_title(title), &near);
    for mark in far {
        group = excerpt(group, &[mark]);
    }
    let remedy = diagnostic.help.as_ref().or(diagnostic.fix.as_ref().map(|it| &it.title));
    let group = group.elements(remedy.map(|it| Level::HELP.message(Plain(it).to_string())));
    let renderer = if palette.is_on { Renderer::styled() } else { Renderer::plain() };
    // The renderer replaces the other control characters itself.
    let is_c1_control = |it| ('\u{80}'..='\u{9f}').contains(&it);
    renderer.render(&[group]).replace(is_c1_control, "\u{fffd}") + "\n\n"
}

/// Adds the lines of `marks`, which lie in one file, under the position of the first.
fn excerpt<'a>(group: Group<'a>, marks: &[Mark<'a>]) -> Group<'a> {
    let (file, first) = (marks[0].at.file(), marks[0].at.start());
    let (text, path) = (file.text(), Plain(file.path().display()).to_string());
    let ranges: Vec<_> = marks.iter().map(|mark| first_line_of(text, mark.at.range())).collect();
    let start = line_start(text, ranges.iter().map(|range| range.start).min().unwrap_or_default());
    let end = line_end(text, ranges.iter().map(|range| range.end).max().unwrap_or_default());
    let corner = file.position(start).unwrap_or(first);
    let annotations = marks
        .iter()
        .zip(ranges)
        .map(|(mark, range)| annotation(mark, range.start - start..range.end - start));
    let snippet = Snippet::source(&text[start..end])
        .line_start(corner.line as usize)
        .annotations(annotations);
    if corner.column == 1 {
        return group.element(snippet.path(path));
    }
    // The snippet would count columns from where its line was cut.
    let origin = Origin::path(path).line(first.line as usize).char_column(first.column as usize);
    group.element(origin).element(snippet)
}

fn annotation<'a>(mark: &Mark<'a>, range: Range<usize>) -> Annotation<'a> {
    match mark.label {
        Some(label) => AnnotationKind::Context.span(range).label(Plain(label).to_string()),
        None => AnnotationKind::Primary.span(range),
    }
}

fn first_line_of(text: &str, range: Range<usize>) -> Range<usize> {
    range.start..range.end.min(line_end(text, range.start))
}

fn line_start(text: &str, offset: usize) -> usize {
    let earliest = text.ceil_char_boundary(offset.saturating_sub(CONTEXT));
    text[earliest..offset].rfind('\n').map_or(earliest, |at| earliest + at + 1)
}

fn line_end(text: &str, offset: usize) -> usize {
    let latest = text.floor_char_boundary(offset + CONTEXT);
    text[offset..latest].find(['\r', '\n']).map_or(latest, |at| offset + at)
}
