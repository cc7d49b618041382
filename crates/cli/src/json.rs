//! What the JSON formats share. docs/json.md is their schema.

use std::fmt;

use scopewell::Location;
use serde::Serialize;

use crate::session::Session;

/// Goes up only when a field is removed or changes its meaning.
const VERSION: u32 = 1;

/// How many elements of a list are printed at once.
const ELEMENTS_PER_WRITE: usize = 1024;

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

/// Prints a [`document`] whose fields are lists, without ever holding all of it.
pub(crate) struct Stream {
    is_list_empty: bool,
}

/// Some elements of a list in a [`Stream`], as text. Each has a comma before it.
pub(crate) struct Elements(String);

impl Elements {
    pub(crate) fn of(values: impl Iterator<Item = impl Serialize>) -> Self {
        let mut text = String::new();
        for value in values {
            let element = serde_json::to_string_pretty(&value);
            text.push(',');
            for line in element.expect("these types have only string keys").split('\n') {
                text.extend(["\n    ", line]);
            }
        }
        Self(text)
    }
}

impl Stream {
    pub(crate) fn open(session: &mut Session) -> Self {
        session.print(&format!("{{\n  \"version\": {VERSION}"));
        Self { is_list_empty: true }
    }

    pub(crate) fn list(
        &mut self,
        session: &mut Session,
        name: &str,
        values: impl IntoIterator<Item = impl Serialize>,
    ) {
        self.begin_list(session, name);
        let mut values = values.into_iter().peekable();
        while values.peek().is_some() {
            self.extend(session, &Elements::of(values.by_ref().take(ELEMENTS_PER_WRITE)));
        }
        self.end_list(session);
    }

    pub(crate) fn begin_list(&mut self, session: &mut Session, name: &str) {
        session.print(&format!(",\n  \"{name}\": ["));
        self.is_list_empty = true;
    }

    pub(crate) fn extend(&mut self, session: &mut Session, Elements(text): &Elements) {
        if let Some(without_comma) = text.strip_prefix(',') {
            session.print(if self.is_list_empty { without_comma } else { text });
            self.is_list_empty = false;
        }
    }

    pub(crate) fn end_list(&self, session: &mut Session) {
        session.print(if self.is_list_empty { "]" } else { "\n  ]" });
    }

    pub(crate) fn close(self, session: &mut Session) {
        session.print("\n}\n");
    }
}
