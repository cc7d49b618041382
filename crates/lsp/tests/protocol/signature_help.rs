//! The overloads of a call that is being typed.

use expect_test::{Expect, expect};
use scopewell::Database;
use serde_json::{Value, json};

use crate::editor::Editor;

fn editor(files: &[(&str, &str)]) -> Editor {
    let offsets = json!({ "parameterInformation": { "labelOffsetSupport": true } });
    let capabilities =
        json!({ "textDocument": { "signatureHelp": { "signatureInformation": offsets } } });
    Editor::start(files, capabilities, Database::new())
}

/// A line for each overload, with a star before the active one and brackets around its active parameter.
fn shown(help: &Value) -> String {
    let line = |(index, signature): (usize, &Value)| {
        let mut label = Vec::from_iter(signature["label"].as_str().unwrap().encode_utf16());
        let active =
            &signature["parameters"][signature["activeParameter"].as_u64().unwrap() as usize];
        for (end, bracket) in [(1, '»'), (0, '«')].into_iter().filter(|_| !active.is_null()) {
            label.insert(active["label"][end].as_u64().unwrap() as usize, bracket as u16);
        }
        let star = if help["activeSignature"] == index { '*' } else { ' ' };
        format!("  {star} {}\n", String::from_utf16(&label).unwrap())
    };
    help["signatures"].as_array().into_iter().flatten().enumerate().map(line).collect()
}

fn check(name: &str, text: &str, places: &[&str], expected: Expect) {
    let mut editor = editor(&[(name, text)]);
    let all =
        places.iter().map(|it| format!("{it}\n{}", shown(&editor.ask("signatureHelp", name, it))));
    expected.assert_eq(&String::from_iter(all));
}

const BAG: &str = "class Bag<T> extends Sack<T> {
        Bag() {} Bag(int größe) { this(); }
        void put(int slot, T item) {} void put(T item) {} private void put() {}
        static void log(char mark, int... values) {} void log() {}
    }
    class Sack<U> { void put(U item) {} void put(U a, U b, U c) {} }";

#[test]
fn java_lists_the_overloads_that_a_call_can_reach() {
    let user = "class A { void f(Bag<A> bag) {
            bag.put(1, );
            bag.put(new Two<A, A>(), (1 + /* a, b */ 2), this);
            Bag.log(',', 1, 2, 3); new Bag<A>(4);
            run(() -> { int n; });
        } void run(Task task) {} void g(Bag<A> bag) { bag.put(
        } } class Two<K, V> {} interface Task { void run(); }";
    let places = ["put(1, |)", "b */ |2", "2, 3|", "<A>(|4", "{ int |n", "3);| new", "{ bag.put(|"];
    check(
        "A.java",
        &format!("{user}\n{BAG}"),
        &places,
        expect![[r#"
            put(1, |)
                private void put()
                void put(A item)
              * void put(int slot, «A item»)
                void put(A a, «A b», A c)
            b */ |2
                private void put()
                void put(A item)
              * void put(int slot, «A item»)
                void put(A a, «A b», A c)
            2, 3|
              * static void log(char mark, «int... values»)
            <A>(|4
                Bag()
              * Bag<A>(«int größe»)
            { int |n
            3);| new
            { bag.put(|
                private void put()
              * void put(«A item»)
                void put(«int slot», A item)
                void put(«A a», A b, A c)
        "#]],
    );
}

#[test]
fn c_helps_with_functions_pointers_and_macros() {
    let text = "typedef int (*handler)(int code, void *context);
        struct port { handler on; void (*done[2])(int status); };
        int say(const char *format, ...); int old(a, b) int a, b; { return a; }
        #define LEAST(x, y) ((x) < (y) ? (x) : (y))
        #define LOWEST LEAST
        #define TELL say
        int top = LEAST(1, 2) + LOWEST(5, 6), low = sizeof TELL(\"\");
        void f(struct port *p) {
            p->on(1, 0); (*p->done[0])(LEAST(old(1, 2), 3)); if (top) top = (int)(top);
            say(\"a, b\", 1, ";
    let places = [
        "on(1, |",
        "[0])(|",
        "old(1, |2",
        "2), |3",
        "= LEAST(|1",
        "(5, |6",
        "TELL(|",
        "if (|top",
        "(int)(|top",
        "b\", 1, |",
    ];
    check(
        "a.c",
        text,
        &places,
        expect![[r#"
            on(1, |
              * typedef int (*handler)(int code, «void *context»)
            [0])(|
              * void (*done[2])(«int status»)
            old(1, |2
              * int old(a, «b»)
            2), |3
              * #define LEAST(x, «y»)
            = LEAST(|1
              * #define LEAST(«x», y)
            (5, |6
              * #define LEAST(x, «y»)
            TELL(|
              * int say(«const char *format», ...)
            if (|top
            (int)(|top
            b", 1, |
              * int say(const char *format, «...»)
        "#]],
    );
}

#[test]
fn a_teaching_language_marks_the_parameter_in_its_own_text() {
    let micro =
        "PROGRAM p BEGIN FUNCTION INT sum(INT left, FLOAT right) BEGIN left := sum(1, ); END END";
    check(
        "p.micro",
        micro,
        &["(1, |"],
        expect![[r#"
        (1, |
          * FUNCTION INT sum(INT left, FLOAT «right»)
    "#]],
    );
}

#[test]
fn an_overload_that_the_user_has_chosen_stays() {
    let mut editor =
        editor(&[("A.java", &format!("class A {{ void f(Bag<A> bag) {{ bag.put(); }} }} {BAG}"))]);
    let mut request = editor.cursor("A.java", "bag.put(|");
    let mut help = editor.request("textDocument/signatureHelp", request.clone()).unwrap();
    assert_ne!(help["activeSignature"], 3);
    help["activeSignature"] = json!(3);
    request["context"] =
        json!({ "triggerKind": 3, "isRetrigger": true, "activeSignatureHelp": help });
    assert_eq!(
        editor.request("textDocument/signatureHelp", request).unwrap()["activeSignature"],
        3
    );
}

#[test]
fn without_offsets_a_parameter_is_its_text() {
    let text =
        "/** Moves.\n@param to where */ int move(int from, int to); int n = sizeof move(1, 2);";
    let help = Editor::with(&[("a.c", text)]).ask("signatureHelp", "a.c", "1, |2");
    assert_eq!(
        help["signatures"][0]["parameters"][1],
        json!({ "label": "int to", "documentation": "where" })
    );
}
