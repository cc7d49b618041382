//! Commands that are built on the library: those of the guides, and one whose lints misbehave.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    process::{Command, Stdio},
};

use expect_test::expect;
use serde_json::{Value, json};
use tempfile::TempDir;

const TIDY: &str = env!("CARGO_BIN_EXE_tidy");
const UNRULY: &str = env!("CARGO_BIN_EXE_unruly");
const LINTS_PAGE: &str = include_str!("../../../docs/lints.md");

struct Folder(TempDir);

impl Folder {
    fn of(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Self(folder)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).args(arguments.split(' ')).env_remove("GITHUB_WORKSPACE");
        command
    }

    /// The exit status, standard output and standard error.
    fn run(&self, program: &str, arguments: &str) -> (i32, String, String) {
        let output = self.command(program, arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }
}

fn block<'a>(page: &'a str, language: &str) -> &'a str {
    page.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
}

/// Saves the page's sample as `file`, and runs the commands that the page shows.
#[track_caller]
fn follow(page: &str, program: &str, file: &str) {
    let folder = Folder::of(&[(file, block(page, file.rsplit('.').next().unwrap()))]);
    // The guides take a JDK for granted.
    fs::write(folder.0.path().join("scopewell.toml"), "allow = ['missing-dependency']").unwrap();
    let (shown, mut transcript) = (block(page, "console"), String::new());
    for line in shown.lines().filter_map(|it| it.strip_prefix("$ ")) {
        let printed = match line.split_once(' ').unwrap() {
            ("cat", name) => folder.read(name),
            (_, arguments) => folder.run(program, arguments).1,
        };
        transcript += &format!("$ {line}\n{printed}");
    }
    assert_eq!(transcript, shown);
}

#[test]
fn the_guides_print_what_they_show() {
    follow(LINTS_PAGE, TIDY, "Door.java");
    follow(include_str!("../../../docs/flow-pass.md"), env!("CARGO_BIN_EXE_heap"), "list.c");
    follow(include_str!("../../../docs/projects.md"), env!("CARGO_BIN_EXE_census"), "area.c");
}

#[test]
fn a_lint_with_a_fix_takes_at_most_50_lines() {
    assert!(block(LINTS_PAGE, "rust").lines().count() <= 50);
}

#[test]
fn the_editor_gets_the_finding_and_its_fix_under_the_tools_name() {
    let folder = Folder::of(&[]);
    let mut command = folder.command(TIDY, "lsp");
    let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) =
        (server.stdin.take().unwrap(), BufReader::new(server.stdout.take().unwrap()));
    let mut exchange = |mut message: Value, is_awaited: fn(&Value) -> bool| {
        message["jsonrpc"] = "2.0".into();
        write!(input, "Content-Length: {}\r\n\r\n{message}", message.to_string().len()).unwrap();
        loop {
            let header: Vec<_> = (&mut output).lines().take(2).map(Result::unwrap).collect();
            let length = header[0].strip_prefix("Content-Length: ").unwrap().parse().unwrap();
            let reply: Value = serde_json::from_reader((&mut output).take(length)).unwrap();
            if is_awaited(&reply) {
                return reply;
            }
        }
    };
    let hello = json!({ "id": 1, "method": "initialize", "params": { "capabilities": {} } });
    assert_eq!(exchange(hello, |it| it["id"] == 1)["result"]["serverInfo"]["name"], "tidy");

    let document = json!({ "uri": "untitled:Door.java", "languageId": "java", "version": 1, "text": block(LINTS_PAGE, "java") });
    let opened =
        json!({ "method": "textDocument/didOpen", "params": { "textDocument": document } });
    let published = exchange(opened, |it| it["method"] == "textDocument/publishDiagnostics");
    let mut all = published["params"]["diagnostics"].as_array().unwrap().iter();
    let finding = all.find(|it| it["code"] == "string-identity").unwrap();
    assert_eq!(finding["source"], "tidy");

    let context = json!({ "diagnostics": [], "only": ["quickfix"] });
    let parameters =
        json!({ "textDocument": document, "range": finding["range"], "context": context });
    let request = json!({ "id": 2, "method": "textDocument/codeAction", "params": parameters });
    let action = &exchange(request, |it| it["id"] == 2)["result"][0];
    let edit = &action["edit"]["changes"]["untitled:Door.java"][0];
    assert_eq!(action["title"], "Use `equals`");
    assert_eq!(
        (&edit["range"], &edit["newText"]),
        (&finding["range"], &json!(r#""sesame".equals(word)"#))
    );
    drop(input);
    server.wait().unwrap();
}

#[test]
fn a_fix_keeps_the_users_text_and_line_ends() {
    let text = |test: &str| {
        format!("\u{feff}class A {{\r\n\tboolean é(Object o) {{ return {test}; }}\r\n}}\r\n")
    };
    let folder = Folder::of(&[
        ("A.java", &text(r#"o == "p.B" || !("" == o + "x")"#)),
        ("B.java", "package p; public class B {}"),
    ]);
    folder.run(TIDY, "check --fix .");
    assert_eq!(folder.read("A.java"), text(r#""p.B".equals(o) || !"".equals(o + "x")"#));
}

#[test]
fn the_help_has_the_tools_name_and_its_lints() {
    let folder = Folder::of(&[]);
    assert_eq!(folder.run(UNRULY, "--version").1, "unruly-lints 7.8.9\n");
    let lints = "Lints:\n  unruly  A name that asks for trouble\n  fussy   Any other name (only with --warn)\n";
    let help = folder.run(UNRULY, "--help").1;
    assert!(help.starts_with("Finds fault with everything\n"), "{help}");
    assert!(help.contains(lints) && help.contains("  unruly-lints check ."), "{help}");
    assert!(folder.run(UNRULY, "check --help").1.contains(lints));
}

#[test]
fn flags_and_the_configuration_take_a_lints_code() {
    let status = |configuration: &str, flags: &str| {
        let folder = Folder::of(&[("a.c", "int n;"), ("scopewell.toml", configuration)]);
        let (status, _, complaint) = folder.run(UNRULY, &format!("check .{flags}"));
        assert!(status != 2 || complaint.contains("fussy"), "{complaint}");
        status
    };
    assert_eq!((status("", ""), status("", " --warn fussy")), (0, 1));
    assert_eq!((status("warn = 'fussy'", ""), status("warn = 'fussy'", " --allow fussy")), (1, 0));
    assert_eq!((status("warn = 'other'", ""), status("", " --warn other")), (2, 2));
}

#[test]
fn a_panic_is_an_error_beside_the_other_diagnostics() {
    let folder = Folder::of(&[("a.c", "int panics = typo;"), ("b.c", "int n = slip;")]);
    let (status, out, err) = folder.run(UNRULY, "check --format short .");
    assert!(status == 1 && err.contains("the lint has a bug"), "{err}");
    expect![[r#"
        ./a.c:1:5: error[lint-failure]: the lint `unruly` failed here: the pass panicked
        ./a.c:1:14: error[undeclared]: cannot find variable `typo` in this scope
        ./b.c:1:9: error[undeclared]: cannot find variable `slip` in this scope
    "#]]
    .assert_eq(&out);
}

#[test]
fn fixes_that_do_harm_are_not_written() {
    let folder = Folder::of(&[("a.c", "int endless, mends;"), ("b.c", "int breaks;")]);
    let err = folder.run(UNRULY, "check --fix .").2;
    assert_eq!([folder.read("a.c"), folder.read("b.c")], ["int endless, mends;", "int breaks;"]);
    expect![[r#"
        warning: ./a.c: not fixed, since its fixes do not come to an end
        warning: ./b.c: not fixed, since its fixes would cause a syntax error
        Applied 0 fixes to 0 files.
    "#]]
    .assert_eq(err.split_once("Checked").unwrap().0);
}

#[test]
fn a_lints_text_stays_text() {
    let folder = Folder::of(&[("a.c", "int shouts;")]);
    expect![[r#"
        ::warning title=unruly-lints (unruly),file=a.c,line=1,endLine=1,col=5,endColumn=11::a.c:1:5: 100%25,%0A::error::{0} [a](1)\u{1b}[2J
    "#]].assert_eq(&folder.run(UNRULY, "check --format github .").1);
    let log: Value = folder.run(UNRULY, "check --format sarif .").1.parse().unwrap();
    expect![[r#"{"text":"100%,\n::error::{{0}} \\[a\\](1)\u001b\\[2J"}"#]]
        .assert_eq(&log["runs"][0]["results"][0]["message"].to_string());
    expect![[r#"
        {
          "driver": {
            "name": "unruly-lints",
            "rules": [
              {
                "defaultConfiguration": {
                  "enabled": false
                },
                "id": "fussy",
                "shortDescription": {
                  "text": "Any other name"
                }
              },
              {
                "defaultConfiguration": {
                  "enabled": true
                },
                "id": "unruly",
                "shortDescription": {
                  "text": "A name that asks for trouble"
                }
              }
            ],
            "version": "7.8.9"
          }
        }"#]]
    .assert_eq(&format!("{:#}", log["runs"][0]["tool"]));
}
