//! The connection on standard input and output. lsp-server's own ends at the first message that is
//! not valid JSON, and hands each message through three threads.

mod surrogates;

use std::{
    io::{self, BufRead, ErrorKind, Read, Write},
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
        match read_body(&mut input) {
            Ok(Some(mut body)) => {
                is_lost = false;
                surrogates::replace_lone(&mut body);
                match serde_json::from_slice(&body) {
                    Ok(message) => _ = server.send(message),
                    Err(_) => _ = write(parse_error().as_bytes()),
                }
            }
            // After two in a row it is no longer known where a message starts.
            Err(error) if error.kind() == ErrorKind::InvalidData && !is_lost => {
                is_lost = true;
                _ = write(parse_error().as_bytes());
            }
            Ok(None) | Err(_) => return,
        }
    }
}

/// The bytes of the next message, or `None` at the end of the input.
fn read_body(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut length = None;
    loop {
        let mut line = String::new();
        if input.read_line(&mut line)? == 0 {
            return Ok(None);
        }
        if line.trim_end().is_empty() {
            break;
        }
        let (name, value) = line.split_once(':').ok_or(ErrorKind::InvalidData)?;
        if name.eq_ignore_ascii_case("Content-Length") {
            length = value.trim().parse().ok();
        }
    }
    let (length, mut body) = (length.ok_or(ErrorKind::InvalidData)?, Vec::new());
    let read = input.take(length).read_to_end(&mut body)?;
    Ok((read as u64 == length).then_some(body))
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
