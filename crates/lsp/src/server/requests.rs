//! Runs each request on a thread of its own, and decides what becomes of one that is interrupted.

use std::{
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::Arc,
};

use lsp_server::{ErrorCode, Request, RequestId};
use scopewell::Snapshot;
use serde_json::Value;

use super::{Event, Server, project::Project};
use crate::{
    features::{self, Answer, Handler, failure},
    uri::path_of,
    view::{Context, View},
};

pub(super) struct Pending {
    request: Request,
    /// The document that it is about, unless it is about all projects.
    path: Option<PathBuf>,
    revision: u64,
    cancellers: Vec<Box<dyn Fn()>>,
    is_outdated: bool,
    is_last_attempt: bool,
}

impl Pending {
    pub(super) fn interrupt(&self) {
        self.cancellers.iter().for_each(|cancel| cancel());
    }

    /// Its positions refer to the text as it was, so it cannot be asked again.
    pub(super) fn note_edit_of(&mut self, path: &Path) {
        self.is_outdated |= self.path.as_deref() == Some(path);
    }
}

impl Server {
    pub(super) fn start_request(&mut self, request: Request) {
        let Some(handler) = features::handler(&request.method) else {
            let message = format!("unknown method `{}`", request.method);
            return self
                .editor
                .answer(request.id, Err(failure(ErrorCode::MethodNotFound, message)));
        };
        let uri = ["/textDocument/uri", "/item/data/uri", "/item/uri", "/data/uri"]
            .iter()
            .find_map(|it| request.params.pointer(it)?.as_str());
        let spelled = uri.map(|uri| path_of(&uri.into()));
        let (own, path) = spelled.as_ref().and_then(|it| self.project_with(it)).unzip();
        let is_of_library = own.is_some_and(|it| self.projects[it].is_library());
        let asks_all =
            spelled.is_none() || (is_of_library && features::reaches_users(&request.method));
        let others = self.projects.iter().filter(|it| asks_all && !it.is_library());
        let projects = Vec::from_iter(own.map(|it| &self.projects[it]).into_iter().chain(others));
        let (projects, subject) = (self.snapshots_of(&projects), path.clone());
        let cancellers = projects.iter().map(|(it, _)| Box::new(it.canceller()) as _).collect();
        let (id, parameters, events) =
            (request.id.clone(), request.params.clone(), self.events.clone());
        self.pending.insert(
            id.clone(),
            Pending {
                request,
                path,
                revision: self.revision,
                cancellers,
                is_outdated: false,
                is_last_attempt: false,
            },
        );
        self.pool.run(move || {
            let ask = || ask_each(projects, handler, subject.as_deref(), &parameters);
            let answer = panic::catch_unwind(AssertUnwindSafe(ask));
            _ = events.send(Event::Answered(id, answer.unwrap_or_else(|_| Some(internal_error()))));
        });
    }

    /// The project that has the document, if one has, and its path there.
    fn project_with(&mut self, spelled: &Path) -> Option<(usize, PathBuf)> {
        if let Some(index) = self.includer_of(spelled) {
            return Some((index, spelled.into()));
        }
        self.guarded(|server| server.resume(spelled));
        self.file_at(spelled)
    }

    /// Where no project has the document, an empty one answers, so the parameters are still checked.
    fn snapshots_of(&self, chosen: &[&Project]) -> Vec<(Snapshot, Arc<Context>)> {
        match chosen {
            [] => vec![(self.languages.snapshot(), Arc::default())],
            _ => chosen.iter().map(|it| (it.db.snapshot(), Arc::clone(&it.context))).collect(),
        }
    }

    pub(super) fn on_cancel(&mut self, id: RequestId) {
        if let Some(pending) = self.pending.remove(&id) {
            pending.interrupt();
            self.editor
                .answer(id, Err(failure(ErrorCode::RequestCanceled, "the request was cancelled")));
        }
    }

    pub(super) fn on_answer(&mut self, id: RequestId, answer: Option<Answer>) {
        let Some(pending) = self.pending.remove(&id) else { return };
        // With no change to blame, it waited for another request that failed or was cancelled.
        let is_unexplained = pending.revision == self.revision;
        match answer {
            Some(answer) => self.editor.answer(id, answer),
            None if pending.is_outdated => {
                self.editor.answer(
                    id,
                    Err(failure(ErrorCode::ContentModified, "the document has changed")),
                );
            }
            None if is_unexplained && pending.is_last_attempt => {
                self.editor.answer(id, internal_error())
            }
            None => {
                self.start_request(pending.request);
                self.pending.entry(id).and_modify(|again| again.is_last_attempt = is_unexplained);
            }
        }
    }
}

/// The answers of several projects are lists, and are joined. The first tells the others what its document
/// means.
fn ask_each(
    projects: Vec<(Snapshot, Arc<Context>)>,
    handler: Handler,
    subject: Option<&Path>,
    parameters: &Value,
) -> Option<Answer> {
    let (mut joined, mut addresses, has_others) = (Value::Null, Vec::new(), projects.len() > 1);
    for (snapshot, context) in projects {
        let ask = |db: &_| {
            let view = View::new(db, &context, subject);
            if has_others && view.subject().is_some() {
                let symbols = features::subjects(&view, parameters);
                addresses.extend(symbols.into_iter().filter_map(|it| context.cache.address_of(it)));
            }
            handler(&view.about(&addresses), parameters.clone())
        };
        let reply = match snapshot.ask(ask).ok()? {
            Ok(reply) if has_others => reply,
            answer => return Some(answer),
        };
        match (reply.to_value(), &mut joined) {
            (Value::Array(more), Value::Array(all)) => all.extend(more),
            (Value::Null, _) => {}
            (value, _) => joined = value,
        }
    }
    Some(Ok(Box::new(joined)))
}

fn internal_error() -> Answer {
    Err(failure(ErrorCode::InternalError, "an internal error; the server's log has the details"))
}
