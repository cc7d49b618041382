//! Navigation into compiled libraries. The tests need a JDK to make those.

use std::{fs, process::Command};

use expect_test::expect;
use scopewell::{Category, Database, Symbol};
use scopewell_testing::or_skip;
use serde_json::{Value, json};

use crate::editor::{Editor, each, modern};

const USER: &str = "class User implements lib.Task { public void run() {}
    int f(lib.Clock<User> clock) { return clock.wind(3, this); } }";
const CLOCK: &str = r#"package lib;
public abstract class Clock<T extends Task> implements Task {
    public static final String CHIME = "dong\né";
    static final double NEVER = 1.0 / 0;
    /** Winds it up. */
    public int wind(long turns, T then) throws IllegalStateException { then.run(); return 0; }
    @Deprecated protected native void wind(java.util.List<? super T>[] all, int... rest);
    public enum Hand { HOUR, MINUTE; Hand() {} }
    public record Time(int hour, java.awt.List list) {}
    public @interface Loud { Hand[] value() default Hand.HOUR; }
    class Cog { Cog(double teeth, int size) {} }
    public abstract void strike(int hours);
}"#;

/// An editor whose project has lib.jar on its class path, with these further jars made beside it.
fn editor(source_jars: &[&str]) -> Option<Editor> {
    or_skip("a JDK", Command::new("jar").arg("--version").output().ok())?;
    let files = [
        ("app/scopewell.toml", "[java]\nclasspath = [\"../lib.jar\"]"),
        ("src/lib/Clock.java", CLOCK),
        ("src/lib/Task.java", "package lib;\npublic interface Task { void run(); }"),
    ];
    let mut editor = Editor::greeting_with(&files, Database::new(), |editor| {
        let run = |line: &str| {
            let mut words = line.split(' ');
            let mut command = Command::new(words.next().unwrap());
            assert!(command.args(words).current_dir(editor.path("")).status().unwrap().success());
        };
        run("javac -g -encoding UTF-8 -d out src/lib/Clock.java src/lib/Task.java");
        run("jar cf lib.jar -C out .");
        source_jars.iter().for_each(|it| run(&format!("jar cf {it} -C src .")));
        let options = json!({ "cacheFolder": editor.path("cache") });
        json!({ "rootUri": editor.uri("app"), "capabilities": modern(), "initializationOptions": options })
    });
    editor.open("app/User.java", USER);
    Some(editor)
}

/// Goes to the definition as an editor does, and gives the file's name and the line there.
fn follow(editor: &mut Editor, name: &str, marked: &str) -> (String, String) {
    let target = editor.ask("definition", name, marked)[0].clone();
    let name = editor.name_of(&target["uri"]);
    assert!(fs::metadata(editor.path(&name)).unwrap().permissions().readonly());
    let text = editor.text(&name);
    editor.open(&name, &text);
    let line = text.lines().nth(target["range"]["start"]["line"].as_u64().unwrap() as usize);
    (name, line.unwrap().trim().to_owned())
}

#[test]
fn a_symbol_of_a_jar_opens_its_source_where_navigation_goes_on() {
    let Some(mut editor) = editor(&["lib-sources.jar"]) else { return };
    let hover = editor.ask("hover", "app/User.java", ".|wind")["contents"]["value"].to_string();
    assert!(
        hover.contains("wind(long turns, User then)") && hover.contains("Winds it up."),
        "{hover}"
    );

    let (clock, line) = follow(&mut editor, "app/User.java", ".|wind");
    assert!(line.starts_with("public int wind(long turns") && editor.text(&clock) == CLOCK);
    let (task, line) = follow(&mut editor, &clock, "then.|run");
    assert_eq!(line, "public interface Task { void run(); }");
    editor.expect_errors(&clock, "");

    // The project that uses the library answers too, and is not disturbed by the open files.
    assert_eq!(editor.places("implementation", &task, "void |run"), "app/User.java:0:45");
    assert!(editor.places("references", &clock, "int |wind").ends_with("app/User.java:1:48"));
    assert_eq!(editor.request("workspace/symbol", json!({ "query": "Clock" })).unwrap(), json!([]));
    let mut rename = editor.cursor(&clock, "long |turns");
    rename["newName"] = json!("times");
    assert!(
        editor.request("textDocument/rename", rename).unwrap_err().message.contains("read-only")
    );
}

#[test]
fn an_override_takes_the_names_of_its_parameters_from_the_sources() {
    let Some(mut editor) = editor(&["lib-sources.jar"]) else { return };
    // A class file has no names for the parameters of an abstract method.
    editor.open("app/Mine.java", "abstract class Mine extends lib.Clock<User> { stri }");
    let items = editor.ask("completion", "app/Mine.java", "stri| ")["items"].clone();
    let texts = each(&items, |it| it["textEdit"]["newText"].to_string());
    assert!(texts.contains("void strike(int hours)"), "{texts}");
}

#[test]
fn without_sources_it_opens_declarations_made_from_the_class_file() {
    let Some(mut editor) = editor(&[]) else { return };
    let (clock, line) = follow(&mut editor, "app/User.java", ".|wind");
    assert!(line.starts_with("public int wind(long turns, T then)"), "{line}");
    expect![[r#"
        // Made from the class file, because no source was found beside the library.

        package lib;

        import java.util.List;

        public abstract class Clock<T extends Task> implements Task {
            public static final String CHIME = "dong\n\u00e9";
            static final double NEVER = 1.0 / 0.0;

            public Clock() { /* compiled code */ }

            public int wind(long turns, T then) throws IllegalStateException { /* compiled code */ }

            @Deprecated
            protected native void wind(List<? super T>[] arg0, int... arg1);

            public abstract void strike(int arg0);

            class Cog {
                Cog(double teeth, int size) { /* compiled code */ }
            }

            public @interface Loud {
                Clock.Hand[] value() default {Clock.Hand.HOUR};
            }

            public record Time(int hour, java.awt.List list) {
                public Time(int hour, java.awt.List list) { /* compiled code */ }

                public final String toString() { /* compiled code */ }

                public final int hashCode() { /* compiled code */ }

                public final boolean equals(Object o) { /* compiled code */ }

                public int hour() { /* compiled code */ }

                public java.awt.List list() { /* compiled code */ }
            }

            public enum Hand {
                HOUR,
                MINUTE,
                ;

                private Hand() { /* compiled code */ }
            }
        }
    "#]]
    .assert_eq(&editor.text(&clock));
    assert_eq!(follow(&mut editor, &clock, "implements |Task").1, "public interface Task {");

    let user = editor.ask("prepareTypeHierarchy", "app/User.java", "class |User");
    let above = editor.request("typeHierarchy/supertypes", json!({ "item": user[0] })).unwrap();
    let below = editor.request("typeHierarchy/subtypes", json!({ "item": above[0] })).unwrap();
    let name = |it: &Value| it["name"].as_str().unwrap().to_owned();
    assert_eq!([each(&above, name), each(&below, name)], ["Task", "User"]);
}

#[test]
fn a_cache_that_cannot_be_written_is_named() {
    let Some(mut editor) = editor(&[]) else { return };
    editor.write("cache", "a file in the folder's place");
    let failure =
        editor.request("textDocument/definition", editor.cursor("app/User.java", ".|wind"));
    let message = editor.relative(&failure.unwrap_err().message);
    assert!(
        message.starts_with("Cannot open the library's source: cannot write cache/"),
        "{message}"
    );
}

#[test]
fn each_public_member_of_some_classes_of_the_jdk_is_found_in_source() {
    let mut db = Database::new();
    let id = db.add_file("A.java", "").unwrap();
    let class = |name| db.file(id).type_named(name);
    let Some(_) = or_skip("a JDK", class("java.lang.Object")) else { return };
    let names =
        ["java.lang.Character", "java.lang.Double", "java.util.Map", "java.util.stream.Collectors"];
    let mut pending = Vec::from_iter(names.map(|it| class(it).unwrap()));
    while let Some(symbol) = pending.pop() {
        let place = symbol.in_library().unwrap().location;
        assert_eq!((place.text(), place.file().syntax_errors().count()), (symbol.name(), 0));
        let is_written = |it: &Symbol<'_>| {
            it.modifiers().contains(scopewell::Modifiers::PUBLIC)
                && !["values", "valueOf"].contains(&it.name())
        };
        let members = symbol.owned_scope().filter(|_| symbol.kind().category() == Category::Type);
        pending.extend(members.iter().flat_map(|it| it.symbols()).filter(is_written));
    }
}
