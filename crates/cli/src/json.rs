//! What the JSON formats share. docs/json.md is their schema.

use std::fmt;

use scopewell::Location;
use serde::Serialize;

/// Goes up only when a field is removed or changes its meaning.
const VERSION: u32 = 1;

#[derive(Serialize)]
struct Document<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

#[derive(Serialize)]
pub(crate) struct Span {
    path: String,
    line: u32,
    column: u32,
    end_line: u32,
    end_column: u32,
}

impl From<Location<'_>> for Span {
    fn from(location: Location<'_>) -> Self {
        let (start, end) = (location.start(), location.end());
        Self {
            path: location.file().path().display().to_string(),
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.path, self.line, self.column)
    }
}

/// `content`'s fields and the version, as one document that ends with a line break.
pub(crate) fn document(content: impl Serialize) -> String {
    let text = serde_json::to_string_pretty(&Document { version: VERSION, content });
    text.expect("these types have only string keys") + "\n"
}
