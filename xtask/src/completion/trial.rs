//! Types the first letters of names into a server's documents, and looks at what it offers.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::{Duration, Instant},
};

use lsp_server::Message;
use serde_json::{Value, json};

use super::sampling::Sample;
use crate::latency::{Client, milliseconds};

/// How many letters of each name are typed.
pub(super) const TYPED: usize = 2;

pub(super) struct Outcome {
    /// How many items an editor shows before the name, if it shows that.
    pub(super) rank: Option<usize>,
    pub(super) items: usize,
    /// From the edit that types each letter to the answer. A name of one letter is typed twice.
    pub(super) milliseconds: [f64; TYPED],
}

pub(super) struct Session {
    client: Client,
    root: PathBuf,
    uri: String,
    version: usize,
    /// Before each keystroke.
    pause: Duration,
}

impl Session {
    pub(super) fn start(mut server: Command, root: &Path, pause: Duration) -> anyhow::Result<Self> {
        let announces_readiness = server.get_program() == "jdtls";
        let mut client = Client::start(server.current_dir(root))?;
        client.initialize(root)?;
        if announces_readiness {
            client.wait_for(|message| match message {
                Message::Notification(it) => (it.params["type"] == "ServiceReady").then_some(()),
                _ => None,
            })?;
        }
        Ok(Self { client, root: root.to_owned(), uri: String::new(), version: 0, pause })
    }

    /// Opens the file that all the `samples` lie in, and tries each.
    pub(super) fn try_all(
        &mut self,
        samples: &[Sample],
        cuts_line: bool,
    ) -> anyhow::Result<Vec<Outcome>> {
        let path = self.root.join(&samples[0].path);
        self.uri = format!("file://{}", path.display());
        self.version += 1;
        let language = if self.uri.ends_with(".java") { "java" } else { "c" };
        let document = json!({ "uri": self.uri, "languageId": language, "version": self.version, "text": fs::read_to_string(path)? });
        self.client.notify("textDocument/didOpen", json!({ "textDocument": document }))?;
        // clangd completes from the words of the text alone until it has parsed the file, which this awaits.
        let document = json!({ "textDocument": { "uri": self.uri } });
        self.client.request("textDocument/documentSymbol", document.clone())?;
        let outcomes = samples.iter().map(|it| self.try_one(it, cuts_line)).collect();
        self.client.notify("textDocument/didClose", document)?;
        outcomes
    }

    fn try_one(&mut self, sample: &Sample, cuts_line: bool) -> anyhow::Result<Outcome> {
        let original = format!("{}{}", sample.name, if cuts_line { &sample.rest } else { "" });
        let (mut present, mut times, mut answer) = (original.clone(), [0.0; TYPED], Value::Null);
        for (letters, time) in (1..).zip(&mut times) {
            thread::sleep(self.pause);
            let (typed, began) =
                (String::from_iter(sample.name.chars().take(letters)), Instant::now());
            self.replace(sample, &present, &typed)?;
            let request = json!({ "textDocument": { "uri": self.uri }, "position": position(sample, &typed) });
            answer = self.client.request("textDocument/completion", request)?;
            (*time, present) = (milliseconds(self.client.arrived - began), typed);
        }
        self.replace(sample, &present, &original)?;
        let items = answer.get("items").unwrap_or(&answer).as_array().map_or(&[][..], |it| it);
        Ok(Outcome {
            rank: rank(items, &present, &sample.name),
            items: items.len(),
            milliseconds: times,
        })
    }

    fn replace(&mut self, sample: &Sample, old: &str, new: &str) -> anyhow::Result<()> {
        self.version += 1;
        let change = json!({ "range": { "start": position(sample, ""), "end": position(sample, old) }, "text": new });
        let document = json!({ "uri": self.uri, "version": self.version });
        self.client.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": [change] }),
        )
    }
}

/// The position after `text`, where that starts at `sample`.
fn position(sample: &Sample, text: &str) -> Value {
    json!({ "line": sample.line, "character": sample.character + text.encode_utf16().count() })
}

/// The place of `name` among the `items` that have the `typed` letters, in the order of their `sortText`.
fn rank(items: &[Value], typed: &str, name: &str) -> Option<usize> {
    fn field<'a>(item: &'a Value, key: &str) -> &'a str {
        item[key].as_str().or(item["label"].as_str()).unwrap_or_default()
    }
    let is_in_word = |it: char| it.is_alphanumeric() || it == '_' || it == '$';
    // A peer's label may have a mark before the name, and the parameters after it.
    let word = |item| {
        field(item, "label").trim_start_matches([' ', '•']).split(|it| !is_in_word(it)).next()
    };
    let has_letters = |item: &&Value| {
        let mut letters = field(item, "filterText").chars();
        typed.chars().all(|wanted| letters.any(|it| it.eq_ignore_ascii_case(&wanted)))
    };
    let mut shown = Vec::from_iter(items.iter().filter(has_letters));
    shown.sort_by_key(|it| field(it, "sortText"));
    shown.into_iter().position(|it| word(it) == Some(name))
}

#[test]
fn the_rank_counts_the_items_that_an_editor_shows() {
    let item = |label, order| json!({ "label": label, "sortText": order });
    let items =
        [item(" size(int n)", "3"), item("other", "1"), item("Signal", "2"), item("sized", "4")];
    assert_eq!(
        ["size", "Signal", "other"].map(|it| rank(&items, "si", it)),
        [Some(1), Some(0), None]
    );
}
