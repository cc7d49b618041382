use std::{fs, path::Path};

use scopewell_base::{Awaited, Trail};

use super::in_folders;

fn write(root: &Path, name: &str, text: &str) {
    let path = root.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn names_in(folder: &Path) -> String {
    let names =
        in_folders(&[folder.to_owned()], &Trail::from(None)).into_iter().map(|it| match it {
            Awaited::Name(name) => name,
            other => panic!("{other:?}"),
        });
    Vec::from_iter(names).join(" ")
}

/// The result must be the same with a byte order mark and CRLF, and no prefix of the text may panic.
#[track_caller]
fn check(file: &str, text: &str, expected: &str) {
    let root = tempfile::tempdir().unwrap();
    for text in [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        write(root.path(), file, &text);
        assert_eq!(names_in(root.path()), expected);
    }
    for source in super::sources::find(&[root.path().to_owned()], &Trail::from(None)) {
        text.char_indices().for_each(|(end, _)| _ = super::classes(&source, &text[..end]));
    }
}

#[test]
fn a_proto_file_is_one_class_that_is_named_after_it() {
    check(
        "tide_table-v2beta.proto",
        "package sea.port; message Tide {}",
        "sea.port.TideTableV2Beta",
    );
    check("tide.proto", "message Sea { enum Tide { LOW = 0; } }", "TideOuterClass");
    check("tide_entry.proto", "message Sea { map<int32, .a.B> tide = 1; }", "TideEntryOuterClass");
    check("tide.proto", "// message Tide {}\nmessage Sea { Tide message = 1; }", "Tide");
    let options =
        "package a; option java_package = 'b' \".c\"; option java_outer_classname = \"Sea\";";
    check("tide.proto", &format!("{options} service Dock {{}}"), "b.c.DockGrpc b.c.Sea");
}

#[test]
fn a_proto_file_can_ask_for_a_class_for_each_type() {
    let text = "option java_multiple_files = true; option (note) = { text: \"}\" };
        message Ship { message Mast {} optional group Crew = 1 {} }
        extend Ship { optional group Cargo = 9 { optional int32 tons = 1; } }
        enum Flag { RED = 0; } service Dock { rpc Moor(Ship) returns (Ship) {} }";
    check("sea.proto", text, "Cargo CargoOrBuilder DockGrpc Flag Sea Ship ShipOrBuilder");
    let text =
        "option java_multiple_files = true; option java_generic_services = true; service Dock {}";
    check("sea.proto", text, "Dock DockGrpc Sea");
}

#[test]
fn edition_2024_changes_the_defaults_of_a_proto_file() {
    let types =
        "message Sea {} enum Flag { option features.(pb.java).nest_in_file_class = YES; A = 0; }";
    check("sea.proto", "edition = \"2023\"; message Sea {}", "SeaOuterClass");
    check("sea.proto", &format!("edition = \"2024\"; {types}"), "Sea SeaOrBuilder SeaProto");
}

#[test]
fn kotlin_has_classes_and_a_facade_for_what_is_outside_them() {
    let types = "package sea.`in`\nimport a.B\n@Mark(B::class) data class Ship(val name: String) {
        class Mast; companion object Yard; fun sail() {} }
        fun interface Horn { fun blow() }\nobject Port\nenum class Flag\nannotation class `Märk`";
    check("a.kt", types, "sea.in.Flag sea.in.Horn sea.in.Märk sea.in.Port sea.in.Ship");
    check("tide-table.kt", "val kind = Ship::class\nval horn = object : Horn {}", "Tide_tableKt");
    check("2d.kt", "@JvmName(\"other\") fun area() = 0", "_2dKt");
    check("a.kt", "@file:JvmName(\"Tides\")\npackage sea\nfun low() {}", "sea.Tides");
    check("a.kt", "@file:[JvmMultifileClass JvmName(name = \"Tides\")]\nvar low = 0", "Tides");
}

#[test]
fn kotlins_comments_and_strings_hide_what_is_in_them() {
    let text = r#"/* /* class A */ class B */
        class Ship { val a = "${ f("}") { '"' } } {"; val b = """\${ "\"" }{""""; val c = '{'
            val d = $$"""${ $${ "}" }"""; val e = "\${"; fun `it's {`() {} }
        class Port"#;
    check("a.kt", text, "Port Ship");
}

#[test]
fn a_groovy_file_with_a_statement_is_also_a_script() {
    let types = "#!/usr/bin/env groovy\npackage sea\nimport static a.B.*; import a.C as D
        @a.Mark(kind = B.class) abstract class Ship extends B { class Mast {} }
        trait Floats {}; @interface Mark {}\nnon-sealed interface Horn {}\nrecord Tide(int feet) {}";
    check("Run.groovy", types, "sea.Floats sea.Horn sea.Mark sea.Ship sea.Tide");
    check("Run.groovy", "def kind = Ship.class\nrecord kind\nclass Ship {}", "Run Ship");
}

#[test]
fn groovys_strings_hide_what_is_in_them() {
    let text = r#"class Ship { def a = ~/\/{"\d/, b = (1) / 2, c = '${', d = "${ [1].sum { '}' } }"
            def e = $/ { $/$ /$, f = '''
            {''', g = i++ / 2 }
        class Port {}"#;
    check("Run.groovy", text, "Port Ship");
}

#[test]
fn scala_chains_packages_and_gives_an_object_two_classes() {
    let text = "package sea\npackage port\nclass Dock { object Crane }\n  case class Ship(a: Int)
        package deep { trait Fish; package object reef { def depth = 1 } }\nobject Tide";
    let expected = "Dock Ship Ship$ Tide Tide$ deep.Fish deep.reef.package deep.reef.package$";
    check("a.scala", text, &format!("sea.port.{}", expected.replace(' ', " sea.port.")));
}

#[test]
fn scala_3_nests_by_indentation() {
    let text =
        "package sea:\n  class Ship(\n    a: Int\n  )\n      extends B:\n    class Mast\n  end Ship
  enum Flag:\n    case Red\n@main def run() =\n  class Local\ntrait Horn";
    check("a.scala", text, "Horn a$package a$package$ run sea.Flag sea.Flag$ sea.Ship");
}

#[test]
fn scalas_strings_hide_what_is_in_them() {
    let text = r#"class Ship { val a = "${"; val b = s"$${ ${ f("}") }"; val c = ('x, '{', '\'', '"')
        val d = """\"""; val e = '{ 1 } /* /* */ { */ }
        class Port"#;
    check("a.scala", text, "Port Ship");
}

#[test]
fn a_grammar_takes_its_package_from_its_header_or_its_folder() {
    let expected = "SumBaseListener SumBaseVisitor SumLexer SumListener SumParser SumVisitor";
    let expected = format!("org.antlr.{}", expected.replace(' ', " org.antlr."));
    check("antlr4/org/antlr/Sum.g4", "/** Sums. */ grammar Sum; A: [{\"];", &expected);
    check("antlr/a/Words.g4", "lexer grammar Words; @header { package b; }", "b.Words");
    let headers = "grammar Sum; @header { package a; } @lexer::header { package b; }";
    check("antlr3/Sum.g", headers, "a.SumParser b.SumLexer");
    check("antlr3/a/Walk.g", "tree grammar Walk; @header { import b.C; }", "a.Walk");
    check("java/a/Words.g4", "lexer grammar Words;", "a.Words");
    check("antlr4/imports/Words.g4", "lexer grammar Words;", "");
}

#[test]
fn only_an_aidl_declaration_with_a_body_makes_a_class() {
    let text = "package sea; parcelable Ship; oneway interface IDock { enum Side { A } } parcelable Box<T> {}";
    check("aidl/a.aidl", text, "sea.Box sea.IDock");
}

#[test]
fn java_files_count_only_as_templates() {
    let text =
        "package sea; public class Version { String a = \"${v}\"; class In {} } enum Kind {}";
    check("java-templates/other/Version.java", text, "sea.Kind sea.Version");
    check("java-templates/sea/Version.java", "package ${name}; class Version {}", "sea.Version");
    check("java/sea/Version.java", text, "");
}

#[test]
fn resources_are_left_out_but_a_package_of_that_name_is_not() {
    check("resources/a.kt", "class Ship", "");
    check("kotlin/resources/a.kt", "class Ship", "Ship");
}

#[test]
fn deep_nesting_needs_no_stack() {
    let root = tempfile::tempdir().unwrap();
    write(root.path(), "a.kt", &format!("class Ship {}", "{\"${".repeat(50_000)));
    write(root.path(), "a.scala", &"package a {".repeat(50_000));
    assert_eq!(names_in(root.path()), "Ship");
}

#[cfg(unix)]
#[test]
fn links_are_followed_but_not_in_circles() {
    let root = tempfile::tempdir().unwrap();
    write(root.path(), "main/a.kt", "class Ship");
    write(root.path(), "main/b.kt", "class Ship");
    write(root.path(), "shared/a.kt", "class Port");
    write(root.path(), "test/a.kt", "class Unrelated");
    for (link, target) in
        [("main/a", "../shared"), ("main/b", "."), ("main/c", ".."), ("shared/a", "../main")]
    {
        std::os::unix::fs::symlink(target, root.path().join(link)).unwrap();
    }
    assert_eq!(names_in(&root.path().join("main")), "Port Ship");
}

#[test]
fn a_folder_inside_another_is_searched_once_even_if_it_has_resources() {
    let root = tempfile::tempdir().unwrap();
    let files = ["kotlin/a.kt", "resources/a.proto"];
    files.iter().for_each(|it| write(root.path(), it, ""));
    let folders = ["resources", "kotlin", ""].map(|it| root.path().join(it));
    let found = super::sources::find(&folders, &Trail::from(None)).into_iter().map(|it| it.path);
    assert_eq!(Vec::from_iter(found), files.map(|it| root.path().join(it)));
}
