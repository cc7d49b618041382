//! The names in documentation comments that javadoc looks up, and so may need an import.

use rustc_hash::FxHashSet;
use scopewell_frontend::hir::Name;

/// What a reference follows: the tags that take one, and the bracket of a link in Markdown.
const OPENERS: [&str; 8] =
    ["{@link", "{@linkplain", "{@value", "{@inheritDoc", "@see", "@throws", "@exception", "["];

/// The first parts of the names that the `comments` refer to.
pub(super) fn referenced_names<'t>(comments: impl Iterator<Item = &'t str>) -> FxHashSet<Name> {
    let mut names = FxHashSet::default();
    let (mut markdown, mut traditional) = (String::new(), String::new());
    for comment in comments {
        if comment.starts_with("///") {
            markdown += comment;
        } else if comment.starts_with("/**") {
            traditional += comment;
        }
    }
    for opener in OPENERS {
        let texts = [Some(&markdown), Some(&traditional).filter(|_| opener != "[")];
        for rest in texts.into_iter().flatten().flat_map(|it| it.split(opener).skip(1)) {
            names.extend(first_parts(reference(rest)).map(Name::new));
        }
    }
    names
}

/// The reference that `text` starts with. It ends at a space, but not at one among parameters.
fn reference(text: &str) -> &str {
    let text = text.trim_start_matches(|it: char| it.is_whitespace() || it == '*' || it == '/');
    let mut open = 0_usize;
    let ends = |it: char| {
        open = (open + usize::from(it == '(' || it == '<'))
            .saturating_sub((it == ')' || it == '>').into());
        it == '}' || (open == 0 && (it.is_whitespace() || it == ']'))
    };
    text.split(ends).next().unwrap_or_default()
}

/// `Map`, `Key` and `List` of `Map.Entry#put(Key, List)`.
fn first_parts(reference: &str) -> impl Iterator<Item = &str> {
    let is_in_name = |it: char| it.is_alphanumeric() || "_$.#".contains(it);
    let names = reference.split(move |it| !is_in_name(it));
    names.filter_map(|it| it.split(['.', '#']).next()).filter(|it| !it.is_empty())
}
