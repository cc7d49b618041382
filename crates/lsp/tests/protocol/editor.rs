//! A small editor: a folder of files, a server on a thread, and answers as short texts.

use std::{
    collections::BTreeMap,
    fs,
    path::PathBuf,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use lsp_server::{Connection, Message, Notification, Request, RequestId, ResponseError};
use scopewell::Database;
use scopewell_workspace::Options;
use serde_json::{Value, json};
use tempfile::TempDir;

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) type Answer = Result<Value, ResponseError>;

pub(crate) struct Editor {
    pub(crate) greeting: Value,
    /// What the server has asked to be shown.
    pub(crate) messages: Vec<String>,
    /// What it has been told of long work: each request for a token, and each report.
    pub(crate) progress: Vec<Value>,
    folder: TempDir,
    connection: Connection,
    server: JoinHandle<bool>,
    last_id: i32,
    open: BTreeMap<String, (i32, String)>,
    answers: BTreeMap<RequestId, Answer>,
    /// The latest that were published for each URI.
    diagnostics: BTreeMap<String, Value>,
}

pub(crate) fn modern() -> Value {
    let kinds = json!({ "valueSet": Vec::from_iter(1..=26) });
    json!({
        "textDocument": { "documentSymbol": { "hierarchicalDocumentSymbolSupport": true, "symbolKind": kinds } },
        "workspace": { "workspaceEdit": { "documentChanges": true, "resourceOperations": ["rename"] } },
    })
}

impl Editor {
    /// The first file is opened.
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        Self::start(files, modern(), Database::new())
    }

    /// Only this one of the folders is the editor's workspace.
    pub(crate) fn within(folder: &str, files: &[(&str, &str)]) -> Self {
        let hello = |it: &Self| json!({ "rootUri": it.uri(folder), "capabilities": modern() });
        Self::greeting_with(files, Database::new(), hello)
    }

    pub(crate) fn start(files: &[(&str, &str)], capabilities: Value, languages: Database) -> Self {
        let hello = |it: &Self| json!({ "rootUri": it.uri(""), "capabilities": capabilities });
        Self::greeting_with(files, languages, hello)
    }

    pub(crate) fn greeting_with(
        files: &[(&str, &str)],
        languages: Database,
        hello: impl FnOnce(&Self) -> Value,
    ) -> Self {
        let (connection, served) = Connection::memory();
        let mut flags = Options::default();
        // Answers must not depend on what the machine has installed.
        let absent = [("jdk", "no-such-jdk"), ("cc", "none")].into_iter();
        let known = absent.filter(|(name, _)| languages.settings().any(|it| it.name == *name));
        flags.settings = known.map(|(name, value)| (name, value.to_owned())).collect();
        let mut editor = Self {
            greeting: Value::Null,
            messages: Vec::new(),
            progress: Vec::new(),
            folder: tempfile::Builder::new().prefix("pro ject").tempdir().unwrap(),
            connection,
            server: thread::spawn(|| scopewell_lsp::serve(served, languages, flags)),
            last_id: 0,
            open: BTreeMap::new(),
            answers: BTreeMap::new(),
            diagnostics: BTreeMap::new(),
        };
        files.iter().for_each(|(name, text)| editor.write(name, text));
        editor.greeting = editor.request("initialize", hello(&editor)).unwrap();
        editor.notify("initialized", json!({}));
        files.first().inspect(|(name, text)| editor.open(name, text));
        editor
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn uri(&self, name: &str) -> String {
        if name.contains(':') {
            return name.to_owned();
        }
        let path = self.path(name).to_str().unwrap().replace('\\', "/").replace(' ', "%20");
        format!("file:///{}", path.trim_start_matches('/'))
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    #[cfg(unix)]
    pub(crate) fn link(&self, name: &str, target: &str) {
        std::os::unix::fs::symlink(target, self.path(name)).unwrap();
    }

    pub(crate) fn text(&self, name: &str) -> String {
        let read = || fs::read_to_string(self.path(name)).unwrap();
        self.open.get(name).map_or_else(read, |(_, text)| text.clone())
    }

    pub(crate) fn open(&mut self, name: &str, text: &str) {
        self.open_as(name, "plaintext", text);
    }

    pub(crate) fn open_as(&mut self, name: &str, language: &str, text: &str) {
        self.open.insert(name.to_owned(), (1, text.to_owned()));
        let document =
            json!({ "uri": self.uri(name), "languageId": language, "version": 1, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    pub(crate) fn close(&mut self, name: &str) {
        self.open.remove(name);
        self.notify("textDocument/didClose", self.document(name));
    }

    /// Edits the first `old` of an open file.
    pub(crate) fn replace(&mut self, name: &str, old: &str, new: &str) {
        let text = self.text(name);
        let start = text.find(old).unwrap();
        let range =
            json!({ "start": position(&text, start), "end": position(&text, start + old.len()) });
        self.change(name, json!([{ "range": range, "text": new }]), text.replacen(old, new, 1));
    }

    pub(crate) fn change(&mut self, name: &str, changes: Value, result: String) {
        let version = self.open[name].0 + 1;
        self.open.insert(name.to_owned(), (version, result));
        let document = json!({ "uri": self.uri(name), "version": version });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": changes }),
        );
    }

    pub(crate) fn document(&self, name: &str) -> Value {
        json!({ "textDocument": { "uri": self.uri(name) } })
    }

    /// The cursor at the `|` of `marked`, which is otherwise a part of the file's text.
    pub(crate) fn cursor(&self, name: &str, marked: &str) -> Value {
        let text = self.text(name);
        let start = text.find(&marked.replace('|', "")).unwrap_or_else(|| panic!("no `{marked}`"));
        let mut cursor = self.document(name);
        cursor["position"] = position(&text, start + marked.find('|').unwrap());
        cursor
    }

    pub(crate) fn ask(&mut self, method: &str, name: &str, marked: &str) -> Value {
        let mut cursor = self.cursor(name, marked);
        if method == "references" {
            cursor["context"] = json!({ "includeDeclaration": true });
        }
        self.request(&format!("textDocument/{method}"), cursor).unwrap()
    }

    /// The places that a request answers with, as `file:line:character`, counted from 0.
    pub(crate) fn places(&mut self, method: &str, name: &str, marked: &str) -> String {
        let found = self.ask(method, name, marked);
        each(&found, |it| format!("{}:{}", self.name_of(&it["uri"]), start(&it["range"])))
    }

    pub(crate) fn name_of(&self, uri: &Value) -> String {
        uri.as_str().unwrap().replace(&self.uri(""), "")
    }

    /// The messages with the folder's path taken out.
    pub(crate) fn relative(&self, message: &str) -> String {
        message.replace(self.path("").to_str().unwrap(), "")
    }

    pub(crate) fn request(&mut self, method: &str, parameters: Value) -> Answer {
        let id = self.begin(method, parameters);
        self.answer(id)
    }

    pub(crate) fn begin(&mut self, method: &str, parameters: Value) -> i32 {
        self.last_id += 1;
        self.send(Request::new(self.last_id.into(), method.into(), parameters));
        self.last_id
    }

    pub(crate) fn answer(&mut self, id: i32) -> Answer {
        self.wait_until(|editor| editor.answers.contains_key(&id.into()));
        self.answers.remove(&id.into()).unwrap()
    }

    pub(crate) fn notify(&self, method: &str, parameters: Value) {
        self.send(Notification::new(method.into(), parameters));
    }

    /// Waits until the errors of the file's present version are these, each as `code@line:character`.
    #[track_caller]
    pub(crate) fn expect_errors(&mut self, name: &str, expected: &str) {
        let (uri, version) = (self.uri(name), json!(self.open.get(name).map(|it| it.0)));
        self.wait_until(|editor| {
            editor.diagnostics.get(&uri).is_some_and(|it| {
                let all = it["diagnostics"].as_array().unwrap().iter();
                let shown: Value =
                    all.filter(|it| it["code"] != "missing-dependency").cloned().collect();
                let brief = |it: &Value| {
                    format!("{}@{}", it["code"].as_str().unwrap(), start(&it["range"]))
                };
                it["version"] == version && each(&shown, brief) == expected
            })
        });
    }

    pub(crate) fn published(&self, name: &str) -> &Value {
        &self.diagnostics[&self.uri(name)]["diagnostics"]
    }

    pub(crate) fn has_published(&self, name: &str, part: &str) -> bool {
        self.diagnostics.get(&self.uri(name)).is_some_and(|it| it.to_string().contains(part))
    }

    /// Asks again and again, until the answers show that the server has caught up with the disk.
    #[track_caller]
    pub(crate) fn ask_until(&mut self, is_done: impl Fn(&mut Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed() < PATIENCE, "the answer stays stale");
            thread::sleep(Duration::from_millis(10));
        }
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            match self.connection.receiver.recv_timeout(PATIENCE) {
                Ok(Message::Response(it)) => {
                    assert!(self.answers.insert(it.id, it.response_result).is_none())
                }
                Ok(Message::Notification(it)) if it.method == "window/showMessage" => {
                    self.messages.push(self.relative(it.params["message"].as_str().unwrap()));
                }
                Ok(Message::Request(it)) if it.method == "window/workDoneProgress/create" => {
                    self.progress.push(it.params);
                }
                Ok(Message::Notification(it)) if it.method == "$/progress" => {
                    self.progress.push(it.params)
                }
                Ok(Message::Notification(it)) => {
                    self.diagnostics.insert(it.params["uri"].as_str().unwrap().into(), it.params);
                }
                other => panic!("{other:?} after {:?} and {:#?}", self.messages, self.diagnostics),
            }
        }
    }

    /// Says whether the server took that for an orderly end.
    pub(crate) fn exit(self) -> bool {
        self.notify("exit", Value::Null);
        self.server.join().unwrap()
    }

    fn send(&self, message: impl Into<Message>) {
        self.connection.sender.send(message.into()).unwrap();
    }
}

fn position(text: &str, offset: usize) -> Value {
    let line_start = text[..offset].rfind('\n').map_or(0, |it| it + 1);
    json!({ "line": text[..offset].matches('\n').count(), "character": text[line_start..offset].encode_utf16().count() })
}

pub(crate) fn start(range: &Value) -> String {
    format!("{}:{}", range["start"]["line"], range["start"]["character"])
}

pub(crate) fn each(list: &Value, describe: impl Fn(&Value) -> String) -> String {
    list.as_array().into_iter().flatten().map(describe).collect::<Vec<_>>().join(" ")
}
