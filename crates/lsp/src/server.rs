//! The loop that owns all state.

mod aliases;
mod checks;
mod disk;
mod documents;
mod memory;
mod project;
mod requests;

use std::{
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    time::Duration,
};

use crossbeam_channel::{Receiver, Sender, select};
use gen_lsp_types::{
    self as lsp, MessageType, Notification as _, ShowMessageNotification, ShowMessageParams,
};
use lsp_server::{ErrorCode, Message, Notification, Request, RequestId, Response};
use rustc_hash::FxHashMap;
use scopewell::Database;
use scopewell_workspace::{Options, Problem, Watcher};
use serde_json::Value;

use self::{
    aliases::Parked, checks::Check, memory::Leftovers, project::Project, requests::Pending,
};
use crate::{
    Identity,
    capabilities::Client,
    features::{Answer, failure},
    libraries::Cache,
    outbox::Outbox,
    pool::Pool,
    uri::path_of,
};

/// What the server's other threads tell it.
enum Event {
    /// `None` if the work was cancelled.
    Answered(RequestId, Option<Answer>),
    Checked(Check),
    ChangedOnDisk(PathBuf),
}

struct Server {
    editor: Outbox,
    identity: Identity,
    client: Client,
    cache: Cache,
    languages: Database,
    flags: Options,
    /// The editor's workspace folders.
    folders: Vec<PathBuf>,
    projects: Vec<Project>,
    parked: Vec<Parked>,
    /// Counts the changes, to tell results that are out of date.
    revision: u64,
    pending: FxHashMap<RequestId, Pending>,
    leftovers: Leftovers,
    changed_on_disk: Vec<PathBuf>,
    watcher: Watcher,
    pool: Pool,
    events: Sender<Event>,
    is_shut_down: bool,
}

pub(crate) fn run(
    messages: &Receiver<Message>,
    editor: Outbox,
    identity: Identity,
    languages: Database,
    flags: Options,
) -> bool {
    let Some(Request { id, params: parameters, .. }) = await_initialize(messages, &editor) else {
        return false;
    };
    let (events, inbox) = crossbeam_channel::unbounded();
    let changes = events.clone();
    let mut server = Server {
        editor,
        identity,
        client: Client::of(&parameters["capabilities"]),
        cache: Cache::of(&parameters["initializationOptions"]),
        languages,
        flags,
        folders: workspace_folders(&parameters),
        projects: Vec::new(),
        parked: Vec::new(),
        revision: 0,
        pending: FxHashMap::default(),
        leftovers: Leftovers::NONE,
        changed_on_disk: Vec::new(),
        watcher: Watcher::new(move |path| _ = changes.send(Event::ChangedOnDisk(path))),
        pool: Pool::new(),
        events,
        is_shut_down: false,
    };
    server.editor.send(Response::new_ok(id, server.client.greeting(&server.identity)));
    server.guarded(Server::open_folders);
    server.serve(messages, &inbox);
    server.is_shut_down
}

fn await_initialize(messages: &Receiver<Message>, editor: &Outbox) -> Option<Request> {
    loop {
        match messages.recv().ok()? {
            Message::Request(it) if it.method == "initialize" => return Some(it),
            Message::Request(it) => {
                let why = "the server is not initialized yet";
                editor.answer(it.id, Err(failure(ErrorCode::ServerNotInitialized, why)));
            }
            Message::Notification(it) if it.method == "exit" => return None,
            Message::Notification(_) | Message::Response(_) => {}
        }
    }
}

/// The protocol has had three ways to name them, and the newest that the editor uses counts.
fn workspace_folders(parameters: &Value) -> Vec<PathBuf> {
    let listed = parameters["workspaceFolders"].as_array().into_iter().flatten();
    let mut uris: Vec<_> = listed.filter_map(|folder| folder["uri"].as_str()).collect();
    uris.extend(parameters["rootUri"].as_str().filter(|_| uris.is_empty()));
    let mut folders: Vec<_> = uris.into_iter().map(|uri| path_of(&uri.into())).collect();
    let root_path = parameters["rootPath"].as_str().filter(|_| folders.is_empty());
    folders.extend(root_path.map(|it| Path::new(it).components().collect::<PathBuf>()));
    folders.retain(|it| it.is_absolute());
    folders
}

impl Server {
    fn serve(&mut self, messages: &Receiver<Message>, inbox: &Receiver<Event>) {
        loop {
            // A burst of changes is applied whole before anything is checked.
            if messages.is_empty() && inbox.is_empty() {
                self.guarded(Self::catch_up);
            }
            let mut alarm = crossbeam_channel::never();
            match self.time_until_trim() {
                Some(Duration::ZERO) => self.guarded(Self::trim),
                Some(time) => alarm = crossbeam_channel::after(time),
                None => {}
            }
            select! {
                recv(alarm) -> _ => self.guarded(Self::trim),
                recv(inbox) -> event => event.into_iter().for_each(|it| self.on_event(it)),
                recv(messages) -> message => match message {
                    Ok(Message::Notification(it)) if it.method == "exit" => return,
                    Ok(Message::Notification(it)) => self.guarded(|server| server.on_notification(it)),
                    Ok(Message::Request(it)) => self.on_request(it, inbox),
                    Ok(Message::Response(_)) => {}
                    Err(_) => return,
                },
            }
        }
    }

    fn catch_up(&mut self) {
        self.apply_disk_changes();
        self.follow_footprints();
        self.start_checks();
    }

    /// A fault in handling one message must not end the session. The panic has been printed.
    fn guarded(&mut self, handle: impl FnOnce(&mut Self)) {
        if panic::catch_unwind(AssertUnwindSafe(|| handle(self))).is_err() {
            self.warn(
                "Scopewell met an internal error; the server's log has the details".to_owned(),
            );
        }
    }

    fn on_event(&mut self, event: Event) {
        match event {
            Event::Answered(id, answer) => self.on_answer(id, answer),
            Event::Checked(check) => self.on_check(check),
            Event::ChangedOnDisk(path) => self.changed_on_disk.push(path),
        }
    }

    fn on_request(&mut self, request: Request, inbox: &Receiver<Event>) {
        let refusal = match request.method.as_str() {
            _ if self.is_shut_down => "the server is shut down",
            "initialize" => "the server is already initialized",
            "shutdown" => return self.shut_down(request.id, inbox),
            _ => {
                self.guarded(Self::apply_disk_changes);
                self.leftovers.note_request();
                return self.start_request(request);
            }
        };
        self.editor.answer(request.id, Err(failure(ErrorCode::InvalidRequest, refusal)));
    }

    /// Every request is owed an answer, so those that came first are finished first.
    fn shut_down(&mut self, id: RequestId, inbox: &Receiver<Event>) {
        while !self.pending.is_empty()
            && let Ok(event) = inbox.recv()
        {
            self.on_event(event);
        }
        self.is_shut_down = true;
        self.editor.send(Response::new_ok(id, ()));
    }

    fn on_notification(&mut self, notification: Notification) {
        use lsp::LspNotificationMethod as Method;
        let Notification { method, params } = notification;
        let outcome = match Method::from(method.as_str()) {
            _ if self.is_shut_down => Ok(()),
            Method::TextDocumentDidOpen => {
                serde_json::from_value(params).map(|it| self.on_open(it))
            }
            Method::TextDocumentDidChange => {
                serde_json::from_value(params).map(|it| self.on_change(it))
            }
            Method::TextDocumentDidClose => {
                serde_json::from_value(params).map(|it| self.on_close(&it))
            }
            Method::WorkspaceDidChangeWatchedFiles => {
                serde_json::from_value(params).map(|it| self.on_watched_files(it))
            }
            Method::WorkspaceDidChangeWorkspaceFolders => {
                serde_json::from_value(params).map(|it| self.on_folders(it))
            }
            Method::CancelRequest => {
                serde_json::from_value(params["id"].clone()).map(|id| self.on_cancel(id))
            }
            _ => Ok(()),
        };
        if let Err(error) = outcome {
            self.warn(format!("Scopewell ignored a faulty `{method}`: {error}"));
        }
    }

    /// Must come before each change. The change itself waits until no snapshot of its database is left.
    fn begin_change(&mut self) {
        self.revision += 1;
        self.pending.values().for_each(Pending::interrupt);
    }

    /// Where to tell of progress, if the editor shows that.
    fn progress_channel(&self) -> Option<Outbox> {
        self.client.shows_progress.then(|| self.editor.clone())
    }

    fn warn(&self, message: String) {
        let parameters = ShowMessageParams { kind: MessageType::Warning, message };
        self.editor.send(Notification::new(ShowMessageNotification::METHOD.into(), parameters));
    }

    fn report(&self, problems: impl IntoIterator<Item = Problem>) {
        problems
            .into_iter()
            .for_each(|it| self.warn(format!("{}: {}", it.path.display(), it.cause)));
    }
}
