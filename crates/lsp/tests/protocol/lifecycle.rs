//! Starting, ending, failing and cancelling.

use std::{
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::Duration,
};

use lsp_server::ErrorCode;
use scopewell::{
    Database, Finding, FrontEnd,
    frontend::{
        hir::{Builder, Lowering, Unit},
        scopes::ScopeRules,
        syntax::{Green, Parse},
        types::{Db, TypeRules},
    },
};
use serde_json::{Value, json};

use crate::editor::{Answer, Editor, modern};

const PROGRAM: &str = "class A { int f(int n) { return n; } int g() { return 1; } }";

fn code(answer: Answer) -> i32 {
    answer.unwrap_err().code
}

#[test]
fn only_an_exit_after_a_shutdown_is_orderly() {
    assert!(!Editor::with(&[]).exit());
    let mut editor = Editor::with(&[("A.java", PROGRAM)]);
    let earlier = editor.begin("textDocument/definition", editor.cursor("A.java", "return |n"));
    assert_eq!(editor.request("shutdown", Value::Null).unwrap(), Value::Null);
    assert_eq!(editor.answer(earlier).unwrap()[0]["range"]["start"]["character"], 20);
    let later = editor.request("textDocument/definition", editor.cursor("A.java", "return |n"));
    assert_eq!(code(later), ErrorCode::InvalidRequest as i32);
    assert!(editor.exit());
}

#[test]
fn the_greeting_has_the_protocols_shape() {
    let greeting = Editor::with(&[]).greeting;
    let typed: gen_lsp_types::InitializeResult = serde_json::from_value(greeting.clone()).unwrap();
    assert_eq!(serde_json::to_value(typed).unwrap(), greeting);
    assert_eq!(greeting["capabilities"]["positionEncoding"], "utf-16");
}

#[test]
fn bad_messages_are_answered_and_do_no_harm() {
    let mut editor = Editor::with(&[("A.java", PROGRAM)]);
    assert_eq!(code(editor.request("no/such", json!({}))), ErrorCode::MethodNotFound as i32);
    assert_eq!(
        code(editor.request("textDocument/hover", json!([1]))),
        ErrorCode::InvalidParams as i32
    );
    assert_eq!(code(editor.request("initialize", json!({}))), ErrorCode::InvalidRequest as i32);
    editor.notify("$/unheardOf", json!({}));
    editor.notify("textDocument/didChange", json!({ "textDocument": 7 }));
    editor.open("notes.txt", "no language");
    editor.replace("notes.txt", "no", "any");
    assert_eq!(editor.ask("hover", "notes.txt", "|any"), Value::Null);
    let mut far = editor.document("A.java");
    far["position"] = json!({ "line": 99, "character": u32::MAX });
    assert_eq!(editor.request("textDocument/definition", far).unwrap(), Value::Null);
    assert_eq!(editor.places("definition", "A.java", "return |n"), "A.java:0:20");
    assert!(matches!(&editor.messages[..], [only] if only.contains("didChange")));
}

/// Java, except that it never ends the check of a file or the lowering of a body with the word
/// `endless`, and panics at a body with the word `fatal`.
struct Treacherous {
    java: Box<dyn FrontEnd>,
    /// How many threads are in such endless work.
    stuck: &'static AtomicUsize,
}

impl Treacherous {
    fn editor(text: &str) -> (Editor, &'static AtomicUsize) {
        let java = scopewell::front_ends().into_iter().find(|it| it.name() == "java").unwrap();
        let stuck = Box::leak(Box::default());
        let languages =
            Database::builder().front_ends([Box::new(Self { java, stuck }) as _]).build();
        // Only a file that has been edited has each body lowered on its own.
        let mut editor = Editor::start(&[("A.java", "class A {}")], modern(), languages);
        editor.replace("A.java", "class A {}", text);
        (editor, stuck)
    }

    fn hang(&self, check_for_cancellation: impl Fn()) -> ! {
        struct Leaving(&'static AtomicUsize);
        impl Drop for Leaving {
            fn drop(&mut self) {
                self.0.fetch_sub(1, Ordering::SeqCst);
            }
        }
        self.stuck.fetch_add(1, Ordering::SeqCst);
        let _leaving = Leaving(self.stuck);
        loop {
            check_for_cancellation();
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Lowering for Treacherous {
    fn parse(&self, text: &str) -> Parse {
        self.java.parse(text)
    }

    fn lower_outline(&self, root: &Green, b: &mut Builder<'_>) {
        self.java.lower_outline(root, b);
    }

    fn lower_body(&self, body: &Green, b: &mut Builder<'_>) {
        let text = body.data().to_string();
        assert!(!text.contains("fatal"), "this panic is a part of the test");
        if text.contains("endless") {
            self.hang(|| b.db().unwind_if_revision_cancelled());
        }
        self.java.lower_body(body, b);
    }
}

impl TypeRules for Treacherous {}

impl FrontEnd for Treacherous {
    fn name(&self) -> &'static str {
        "treacherous"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn scope_rules(&self) -> ScopeRules {
        ScopeRules::new()
    }

    fn findings(&self, _: &dyn Db, _: Unit) -> Vec<Finding> {
        Vec::new()
    }
}

fn wait_for(stuck: &AtomicUsize, count: usize) {
    let reached = (0..60_000).any(|_| {
        thread::sleep(Duration::from_millis(1));
        stuck.load(Ordering::SeqCst) == count
    });
    assert!(reached, "{stuck:?} threads are stuck, and not {count}");
}

#[test]
fn a_request_does_not_wait_for_a_check_and_an_edit_cancels_both() {
    let (mut editor, stuck) = Treacherous::editor(&PROGRAM.replace('1', "endless"));
    wait_for(stuck, 1);
    let slow = editor.begin("textDocument/hover", editor.cursor("A.java", "|endless"));
    assert_eq!(editor.places("definition", "A.java", "return |n"), "A.java:0:20");
    editor.replace("A.java", "endless", "missing");
    assert_eq!(code(editor.answer(slow)), ErrorCode::ContentModified as i32);
    editor.expect_errors("A.java", "");
    wait_for(stuck, 0);
}

#[test]
fn a_cancelled_request_stops_and_one_that_another_document_interrupts_goes_on() {
    let (mut editor, stuck) = Treacherous::editor(PROGRAM);
    editor.write("B.java", "class B { int f() { return endless; } }");
    let created = json!({ "changes": [{ "uri": editor.uri("B.java"), "type": 1 }] });
    editor.notify("workspace/didChangeWatchedFiles", created);
    let cancelled = editor.begin("textDocument/hover", editor.cursor("B.java", "|endless"));
    wait_for(stuck, 1);
    editor.notify("$/cancelRequest", json!({ "id": cancelled }));
    assert_eq!(code(editor.answer(cancelled)), ErrorCode::RequestCanceled as i32);
    wait_for(stuck, 0);

    let patient = editor.begin("textDocument/hover", editor.cursor("B.java", "|endless"));
    wait_for(stuck, 1);
    editor.replace("A.java", "1", "2");
    editor.open("B.java", "class B { int f() { return 1; } }");
    assert_eq!(editor.answer(patient).unwrap(), Value::Null);
}

#[test]
fn a_panic_fails_one_request_only() {
    let (mut editor, _) = Treacherous::editor(&PROGRAM.replace('1', "fatal"));
    let failed = editor.request("textDocument/hover", editor.cursor("A.java", "|fatal"));
    assert_eq!(code(failed), ErrorCode::InternalError as i32);
    assert_eq!(editor.places("definition", "A.java", "return |n"), "A.java:0:20");
    editor.replace("A.java", "fatal", "1");
    editor.expect_errors("A.java", "");
}
