//! Keeps users' text from acting as Graphviz's markup.

use crate::terminal::Plain;

/// Graphviz reads backslash escapes and HTML entities inside a quoted label.
pub(crate) fn quoted(text: &str) -> String {
    Plain(text).to_string().replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
