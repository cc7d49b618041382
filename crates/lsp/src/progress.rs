//! Tells the editor how far some long work has got.

use std::sync::atomic::{AtomicU32, Ordering};

use lsp_server::{Notification, Request};
use serde_json::{Value, json};

use crate::outbox::Outbox;

static LAST_TOKEN: AtomicU32 = AtomicU32::new(0);

/// The work ends for the editor when this is dropped, also if it is cancelled.
pub(crate) struct Progress {
    editor: Outbox,
    token: String,
    percentage: AtomicU32,
}

impl Progress {
    /// `is_counted` says whether [`report`](Self::report) will follow.
    pub(crate) fn begin(editor: Outbox, title: &str, is_counted: bool) -> Self {
        let token = format!("scopewell/{}", LAST_TOKEN.fetch_add(1, Ordering::Relaxed));
        let (method, parameters) = ("window/workDoneProgress/create", json!({ "token": token }));
        editor.send(Request::new(token.clone().into(), method.to_owned(), parameters));
        let progress = Self { editor, token, percentage: AtomicU32::new(0) };
        progress.send(&match is_counted {
            true => json!({ "kind": "begin", "title": title, "percentage": 0 }),
            false => json!({ "kind": "begin", "title": title }),
        });
        progress
    }

    /// It says nothing until the share of the files has grown by a tenth.
    pub(crate) fn report(&self, done: usize, all: usize) {
        let percentage = (done * 10 / all.max(1) * 10) as u32;
        if self.percentage.fetch_max(percentage, Ordering::Relaxed) < percentage {
            let message = format!("{done} of {all} files");
            self.send(&json!({ "kind": "report", "percentage": percentage, "message": message }));
        }
    }

    fn send(&self, value: &Value) {
        let parameters = json!({ "token": self.token, "value": value });
        self.editor.send(Notification::new("$/progress".to_owned(), parameters));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.send(&json!({ "kind": "end" }));
    }
}
