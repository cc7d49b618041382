//! Talks to a language server that it starts.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use anyhow::Context;
use lsp_server::{Message, Notification, Request, Response};
use serde_json::{Value, json};

const PATIENCE: Duration = Duration::from_secs(300);

pub(crate) struct Client {
    server: Child,
    input: ChildStdin,
    messages: Receiver<(Instant, Message)>,
    /// When the latest message began to arrive, which is before the time that parsing it takes.
    pub(crate) arrived: Instant,
    last_id: i32,
}

impl Client {
    pub(crate) fn start(command: &mut Command) -> anyhow::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = command
            .spawn()
            .with_context(|| format!("cannot run {}", command.get_program().display()))?;
        let (input, output) = server.stdin.take().zip(server.stdout.take()).context("no pipes")?;
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            let read = || {
                output.fill_buf().ok()?;
                Some((Instant::now(), Message::read(&mut output).ok()??))
            };
            std::iter::from_fn(read).try_for_each(|it| sender.send(it))
        });
        Ok(Self { server, input, messages, arrived: Instant::now(), last_id: 0 })
    }

    /// Opens the project in the folder `root`.
    pub(crate) fn initialize(&mut self, root: &Path) -> anyhow::Result<()> {
        let root = format!("file://{}", root.display());
        let folders = [json!({ "uri": root, "name": "project" })];
        self.request("initialize", json!({ "processId": null, "rootUri": root, "capabilities": {}, "workspaceFolders": folders }))?;
        self.notify("initialized", json!({}))
    }

    pub(crate) fn notify(&mut self, method: &str, parameters: Value) -> anyhow::Result<()> {
        self.send(Notification::new(method.into(), parameters))
    }

    /// A request that fails gives null.
    pub(crate) fn request(&mut self, method: &str, parameters: Value) -> anyhow::Result<Value> {
        self.last_id += 1;
        let id = self.last_id.into();
        self.send(Request::new(self.last_id.into(), method.into(), parameters))?;
        self.wait_for(|message| match message {
            Message::Response(it) if it.id == id => Some(it.response_result.unwrap_or_default()),
            _ => None,
        })
    }

    pub(crate) fn wait_for<T>(&mut self, pick: impl Fn(Message) -> Option<T>) -> anyhow::Result<T> {
        loop {
            let (arrived, message) =
                self.messages.recv_timeout(PATIENCE).context("the server fell silent")?;
            self.arrived = arrived;
            match message {
                Message::Request(it) => self.send(Response::new_ok(it.id, ()))?,
                other => {
                    if let Some(picked) = pick(other) {
                        return Ok(picked);
                    }
                }
            }
        }
    }

    /// One of the figures that Linux keeps on the server's memory.
    pub(crate) fn mebibytes(&self, field: &str) -> anyhow::Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.server.id()))?;
        let line = status.lines().find(|it| it.starts_with(field));
        Ok(line
            .and_then(|it| it.split_whitespace().nth(1))
            .context("no such figure")?
            .parse::<f64>()?
            / 1024.0)
    }

    fn send(&mut self, message: impl Into<Message>) -> anyhow::Result<()> {
        let mut bytes = Vec::new();
        message.into().write(&mut bytes)?;
        Ok(std::io::Write::write_all(&mut self.input, &bytes)?)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}
