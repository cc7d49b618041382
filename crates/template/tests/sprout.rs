//! The language's rules, what must hold of every language, and its server.

use std::{
    fs,
    io::{BufReader, Write},
    process::{Command, Stdio},
};

use lsp_server::{Message, Notification, Request};
use scopewell_testing::{Setup, invariants, samples};
use serde_json::json;

#[test]
fn a_closure_sees_the_variables_above_it_and_every_function() {
    Setup::new(sprout::front_ends, "test.sprout").check(
        "let /*outer:*/n = 1;
        fn make(/*a:*/a) {
            let /*inner:*/n = /*outer*/n;
            return fn () { return /*inner*/n + /*a*/a + /*later*/later() + /*!undeclared*/m; };
            fn /*later:*/later() { return 1; }
        }
        let m = 2;",
    );
}

#[test]
fn typing_in_one_function_resolves_no_other() {
    let mut project = Setup::new(sprout::front_ends, "test.sprout")
        .load("fn f(a) { return a$0; } fn g() { return f(1); }");
    project.cursor().0.diagnostics();
    project.type_text(" + a");
    let runs = project.queries_run(|db| _ = db.files()[0].diagnostics());
    let resolved = runs.iter().filter(|run| run.resolves_names()).filter_map(|run| run.subject);
    assert_eq!(resolved.collect::<Vec<_>>(), ["f"]);
}

#[test]
fn what_must_hold_holds() {
    samples("samples", sprout::front_ends).iter().for_each(invariants::all);
}

#[test]
fn the_server_goes_to_a_definition() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sprout"));
    let mut server =
        command.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (uri, text) =
        ("untitled:counter.sprout", fs::read_to_string("samples/counter.sprout").unwrap());
    let opened = json!({ "textDocument": { "uri": uri, "languageId": "sprout", "version": 1, "text": text } });
    let cursor =
        json!({ "textDocument": { "uri": uri }, "position": { "line": 6, "character": 15 } });
    let mut input = server.stdin.take().unwrap();
    for message in [
        Message::from(Request::new(1.into(), "initialize".into(), json!({ "capabilities": {} }))),
        Notification::new("textDocument/didOpen".into(), opened).into(),
        Request::new(2.into(), "textDocument/definition".into(), cursor).into(),
    ] {
        message.write(&mut input).unwrap();
    }
    let mut output = BufReader::new(server.stdout.take().unwrap());
    let answer =
        std::iter::from_fn(|| Message::read(&mut output).unwrap()).find_map(|it| match it {
            Message::Response(it) if it.id == 2.into() => it.response_result.ok(),
            _ => None,
        });
    assert_eq!(answer.unwrap()[0]["range"]["start"], json!({ "line": 3, "character": 11 }));
    drop(input);
    server.wait().unwrap();
}

#[test]
fn the_warnings_about_flow_need_no_code_of_the_language() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sprout"));
    command.args(["check", "--lang", "sprout", "--format", "short", "--warn", "unreachable", "-"]);
    let mut check = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let text = "fn f(a) {\nlet g = fn () { return a;\na = 1; };\nreturn g;\nlet b = 2; }";
    check.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let output = String::from_utf8(check.wait_with_output().unwrap().stdout).unwrap();
    let lines = output.lines().map(|it| it.split(':').nth(1).unwrap());
    assert_eq!(lines.collect::<Vec<_>>(), ["3", "5"], "{output}");
}
