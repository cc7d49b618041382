//! What only the server's own process shows: its standard input, and its working folder.

use std::path::Path;

use serde_json::{Value, json};

use crate::{folder_of, run_with_input};

fn uri(folder: &Path, name: &str) -> String {
    let path = folder.canonicalize().unwrap().join(name);
    format!("file:///{}", path.to_str().unwrap().replace('\\', "/").trim_start_matches('/'))
}

/// Opens `a.c` with a text that is given as JSON, and asks where the name at a position is defined.
fn definition(folder: &Path, text: &str, (line, character): (u32, u32)) -> Value {
    let (root, file) = (uri(folder, ""), uri(folder, "a.c"));
    let document = json!({ "uri": file, "languageId": "c", "version": 1, "text": "TEXT" });
    let cursor = json!({ "textDocument": { "uri": file }, "position": { "line": line, "character": character } });
    let messages = [
        json!({ "id": 1, "method": "initialize", "params": { "rootUri": root, "capabilities": {} } }),
        json!({ "method": "textDocument/didOpen", "params": { "textDocument": document } }),
        json!({ "id": 2, "method": "textDocument/definition", "params": cursor }),
        json!({ "id": 3, "method": "shutdown" }),
        json!({ "method": "exit" }),
    ];
    let frames = messages.map(|mut message| {
        message["jsonrpc"] = "2.0".into();
        let body = message.to_string().replace("TEXT", text);
        format!("Content-Length: {}\r\n\r\n{body}", body.len())
    });
    let out = run_with_input(folder, &["lsp"], &frames.concat()).out;
    let bodies = out.split("Content-Length:").filter_map(|it| it.split_once("\r\n\r\n"));
    let mut replies = bodies.map(|(_, body)| serde_json::from_str::<Value>(body).unwrap());
    replies.find(|it| it["id"] == 2).unwrap()["result"][0].take()
}

#[test]
fn a_document_with_a_lone_surrogate_is_served_at_the_editors_columns() {
    let found =
        definition(folder_of(&[("a.c", "")]).path(), r"/* \ud83d */ int n;\nint m = n;", (1, 8));
    assert_eq!(found["range"]["start"], json!({ "line": 0, "character": 12 }));
}

#[cfg(unix)]
#[test]
fn a_header_that_is_not_the_projects_has_its_whole_path_in_its_uri() {
    let folder = folder_of(&[(".gitignore", "out/"), ("out/size.h", "#define SIZE 1")]);
    let found = definition(folder.path(), r#"#include \"out/size.h\"\nint n = SIZE;"#, (1, 8));
    assert_eq!(found["uri"], uri(folder.path(), "out/size.h"));
}
