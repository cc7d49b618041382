//! The way to the editor.

use crossbeam_channel::Sender;
use lsp_server::{Message, RequestId, Response};
use serde::Serialize;
use serde_json::Value;

use crate::{features::Answer, stdio};

/// The result of a request. It keeps its own type until it is sent, since a long list is written in a
/// fraction of the time that a [`Value`] of it takes to build.
pub(crate) trait Reply: Send {
    fn to_value(&self) -> Value;
    fn to_text(&self) -> String;
}

/// Only a map whose keys are no strings has no JSON, and the protocol has none.
impl<T: Serialize + Send> Reply for T {
    fn to_value(&self) -> Value {
        serde_json::to_value(self).unwrap_or_default()
    }

    fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_else(|_| Value::Null.to_string())
    }
}

/// If the editor is gone, nothing is sent, and the server learns so when it next reads.
#[derive(Clone)]
pub(crate) enum Outbox {
    Channel(Sender<Message>),
    Stdout,
}

impl Outbox {
    pub(crate) fn send(&self, message: impl Into<Message>) {
        match self {
            Self::Channel(sender) => _ = sender.send(message.into()),
            Self::Stdout => stdio::write_message(&message.into()),
        }
    }

    pub(crate) fn answer(&self, id: RequestId, answer: Answer) {
        match (self, answer) {
            (Self::Stdout, Ok(reply)) => {
                let (id, result) = (id.to_text(), reply.to_text());
                stdio::write_body(&format!(r#"{{"jsonrpc":"2.0","id":{id},"result":{result}}}"#));
            }
            (_, answer) => {
                self.send(Response { id, response_result: answer.map(|it| it.to_value()) });
            }
        }
    }
}
