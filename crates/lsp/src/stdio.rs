//! The connection on standard input and output. lsp-server's own ends at the first message that is
//! not valid JSON, and hands each message through three threads.

mod surrogates;

use std::{
    io::{self, BufRead, ErrorKind, Read, Write},
    thread,
};

use crossbeam_channel::{Receiver, Sender};
use lsp_server::{ErrorCode, Message};
use serde_json::json;

/// The editor's messages. A thread reads them as they come, so the editor never waits to write.
pub(crate) fn messages() -> Receiver<Message> {
    let (sender, receiver) = crossbeam_channel::unbounded();
    thread::spawn(move || read(&sender));
    receiver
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
                    Err(_) => write_parse_error(),
                }
            }
            // After two in a row it is no longer known where a message starts.
            Err(error) if error.kind() == ErrorKind::InvalidData && !is_lost => {
                is_lost = true;
                write_parse_error();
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
fn write_parse_error() {
    let error =
        json!({ "code": ErrorCode::ParseError as i32, "message": "this is no JSON-RPC message" });
    write_body(&json!({ "jsonrpc": "2.0", "id": null, "error": error }).to_string());
}

pub(crate) fn write_body(body: &str) {
    write(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes());
}

pub(crate) fn write_message(message: &Message) {
    let mut bytes = Vec::new();
    _ = message.write(&mut bytes);
    write(&bytes);
}

fn write(bytes: &[u8]) {
    let mut output = io::stdout().lock();
    _ = output.write_all(bytes).and_then(|()| output.flush());
}
