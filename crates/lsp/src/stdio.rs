//! The connection on standard input and output. lsp-server's own ends at the first message that is
//! not valid JSON, and hands each message through three threads.

use std::{
    io::{self, ErrorKind, Write},
    thread,
};

use crossbeam_channel::Sender;
use lsp_server::{Connection, ErrorCode, Message};
use serde_json::json;

pub(crate) fn with_connection<T>(serve: impl FnOnce(Connection) -> T) -> T {
    let (server, Connection { sender, receiver }) = Connection::memory();
    thread::spawn(move || read(&sender));
    let writer = thread::spawn(move || {
        receiver.iter().try_for_each(|message| {
            let mut bytes = Vec::new();
            message.write(&mut bytes).and_then(|()| write(&bytes))
        })
    });
    let outcome = serve(server);
    _ = writer.join();
    outcome
}

fn read(server: &Sender<Message>) {
    let mut input = io::stdin().lock();
    let mut is_lost = false;
    loop {
        match Message::read(&mut input) {
            Ok(Some(message)) => is_lost = server.send(message).is_err(),
            // After two in a row it is no longer known where a message starts.
            Err(error) if error.kind() == ErrorKind::InvalidData && !is_lost => {
                is_lost = !error.to_string().starts_with("malformed LSP payload");
                _ = write(parse_error().as_bytes());
            }
            Ok(None) | Err(_) => return,
        }
    }
}

/// lsp-server's responses cannot have the `null` id that JSON-RPC asks for here.
fn parse_error() -> String {
    let error =
        json!({ "code": ErrorCode::ParseError as i32, "message": "this is no JSON-RPC message" });
    let body = json!({ "jsonrpc": "2.0", "id": null, "error": error }).to_string();
    format!("Content-Length: {}\r\n\r\n{body}", body.len())
}

fn write(bytes: &[u8]) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(bytes).and_then(|()| output.flush())
}
