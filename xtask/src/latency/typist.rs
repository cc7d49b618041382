//! Types into one body of one file, in a copy of a project.

use std::{
    fs,
    path::Path,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use lsp_server::Message;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::client::Client;
use crate::corpora::copy_folder;

pub(super) struct Typist {
    pub(super) client: Client,
    pub(super) started: Instant,
    /// The first line of the body, counted from 0.
    pub(super) line: usize,
    uri: String,
    version: usize,
    _copy: TempDir,
}

impl Typist {
    pub(super) fn start(
        mut server: Command,
        folder: &Path,
        file: &str,
        anchor: &str,
    ) -> anyhow::Result<Self> {
        // A hidden folder would be left out of the project.
        let copy = TempDir::with_prefix("project")?;
        copy_folder(folder, copy.path())?;
        let text = fs::read_to_string(copy.path().join(file))?;
        let line = text[..text.rfind(anchor).context("the anchor is not in the file")?]
            .matches('\n')
            .count()
            + 1;
        let (root, started) = (format!("file://{}", copy.path().display()), Instant::now());
        let (mut client, uri) =
            (Client::start(server.current_dir(copy.path()))?, format!("{root}/{file}"));
        client.initialize(copy.path())?;
        let document = json!({ "uri": uri, "languageId": file.rsplit('.').next(), "version": 1, "text": text });
        client.notify("textDocument/didOpen", json!({ "textDocument": document }))?;
        Ok(Self { client, started, line, uri, version: 1, _copy: copy })
    }

    /// Types a variable and a use of it, and asks until the use leads to it. Gives when it began.
    pub(super) fn declare_and_ask(&mut self) -> anyhow::Result<Instant> {
        let name = self.new_name();
        let (typed, began) = (format!("int {name} = 0; {name}++;\n"), Instant::now());
        self.replace_lines(0, &typed)?;
        let [declared, used] = [typed.find(&name), typed.rfind(&name)]
            .map(|it| json!({ "line": self.line, "character": it }));
        loop {
            let answer = self.ask("textDocument/definition", json!({ "position": used }))?;
            if answer[0]["range"]["start"] == declared {
                return Ok(began);
            }
            ensure!(began.elapsed() < Duration::from_secs(300), "no right answer came");
            thread::sleep(Duration::from_millis(5));
        }
    }

    /// Types a name that nothing declares, and waits for a diagnostic about it. Gives when it began.
    pub(super) fn misspell_and_wait(&mut self) -> anyhow::Result<Instant> {
        let (name, began) = (self.new_name(), Instant::now());
        self.replace_lines(1, &format!("{name}++;\n"))?;
        self.client.wait_for(|message| match message {
            Message::Notification(it) => {
                it.params["diagnostics"].to_string().contains(&name).then_some(began)
            }
            _ => None,
        })
    }

    /// Puts `text` in place of the body's first `count` lines.
    pub(super) fn replace_lines(&mut self, count: usize, text: &str) -> anyhow::Result<()> {
        self.version += 1;
        let [start, end] =
            [self.line, self.line + count].map(|line| json!({ "line": line, "character": 0 }));
        let change = json!({ "range": { "start": start, "end": end }, "text": text });
        let document = json!({ "uri": self.uri, "version": self.version });
        self.client.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": [change] }),
        )
    }

    pub(super) fn ask(&mut self, method: &str, mut parameters: Value) -> anyhow::Result<Value> {
        parameters["textDocument"] = json!({ "uri": self.uri });
        self.client.request(method, parameters)
    }

    fn new_name(&self) -> String {
        format!("probe{}x", self.version)
    }
}
