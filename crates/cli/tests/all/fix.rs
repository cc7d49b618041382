//! `check --fix`.

use std::fs;

use scopewell_testing::or_skip;

use crate::{folder_of, run};

const FAULTY: &str =
    "/* é */\r\nstruct s { int n; };\r\nint f(struct s *p) { return p.n + p.n; }\r\n";

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect()
}

fn latin1(text: &str) -> Vec<u8> {
    text.chars().map(|it| it as u8).collect()
}

#[test]
fn a_file_keeps_its_encoding_and_its_line_ends() {
    type Encode = fn(&str) -> Vec<u8>;
    let cases: [(Encode, &str); 4] = [
        (|it| it.into(), "utf-8"),
        (|it| format!("\u{feff}{it}").into(), "latin1"),
        (utf16, "utf-8"),
        (latin1, "latin1"),
    ];
    for (encode, label) in cases {
        let folder = folder_of(&[("a.c", encode(FAULTY))]);
        let done = run(&folder, &["check", "--fix", "--encoding", label, "a.c"]);
        let said = "fixed: a.c: use `->`\nfixed: a.c: use `->`\nApplied 2 fixes to 1 file.\n";
        assert_eq!((done.status, &*done.out, &*done.err), (0, "", said));
        assert_eq!(
            fs::read(folder.path().join("a.c")).unwrap(),
            encode(&FAULTY.replace("p.n", "p->n"))
        );
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn a_file_that_did_not_decode_cleanly_is_left_alone_and_still_reported() {
    let folder = folder_of(&[("a.c", latin1(FAULTY))]);
    let done = run(&folder, &["check", "--fix", "--format", "short", "a.c"]);
    assert!(
        done.err
            .starts_with("warning: a.c: not fixed, since it does not decode cleanly as UTF-8\n")
    );
    assert_eq!((done.status, done.out.lines().count()), (1, 2));
    assert_eq!(fs::read(folder.path().join("a.c")).unwrap(), latin1(FAULTY));
}

#[test]
fn only_what_is_certain_is_applied() {
    let Some(jdk) = or_skip("a JDK", scopewell_class_files::find_jdk()) else { return };
    let text = "import a.Idle;\n\nclass A extends Task { One one; Two two; Twin twin; int size = sise; }\n";
    let class = |package, name| format!("package {package}; public class {name} {{}}");
    let folder = folder_of(&[
        ("a/Idle.java", class("a", "Idle")),
        ("a/One.java", class("a", "One")),
        ("a/Two.java", class("a", "Two")),
        ("a/Twin.java", class("a", "Twin")),
        ("b/Twin.java", class("b", "Twin")),
        ("Task.java", "abstract class Task { abstract void run(); }".to_owned()),
        ("A.java", text.to_owned()),
    ]);
    assert_eq!(
        run(&folder, &["check", "--fix", "--warn", "unused", "--jdk", jdk.to_str().unwrap(), "."])
            .status,
        1
    );
    let expected = text.replace("import a.Idle;", "import a.One;\nimport a.Two;");
    assert_eq!(fs::read_to_string(folder.path().join("A.java")).unwrap(), expected);
}

#[test]
fn a_header_is_fixed_once_for_all_its_units() {
    let unit = "#include \"b.h\"\nring *other;\n";
    let files = [
        ("a.c", unit),
        ("c.c", unit),
        ("b.h", "extern ring *first;\n"),
        ("ring.h", "typedef struct ring ring;\n"),
    ];
    let folder = folder_of(&files);
    assert_eq!(run(&folder, &["check", "--fix", "."]).status, 0);
    let texts = ["a.c", "b.h"].map(|it| fs::read_to_string(folder.path().join(it)).unwrap());
    assert_eq!(texts, [unit, "#include \"ring.h\"\nextern ring *first;\n"]);
}

#[cfg(unix)]
#[test]
fn links_owners_and_permissions_stay() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
    let folder = folder_of(&[("real.txt", FAULTY), ("locked.c", FAULTY)]);
    let [real, link, locked] = ["real.txt", "a.c", "locked.c"].map(|it| folder.path().join(it));
    symlink(&real, &link).unwrap();
    // This succeeds only for root.
    _ = chown(&real, Some(1234), Some(5678));
    let owner = || fs::metadata(&real).map(|it| (it.uid(), it.gid())).unwrap();
    let first_owner = owner();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o754)).unwrap();
    fs::set_permissions(&locked, fs::Permissions::from_mode(0o444)).unwrap();
    assert!(run(&folder, &["check", "--fix", "a.c", "locked.c"]).err.contains("it is read-only"));
    assert!(link.is_symlink() && fs::read_to_string(&real).unwrap().contains("p->n"));
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o754);
    assert_eq!(owner(), first_owner);
    assert_eq!(fs::read_to_string(locked).unwrap(), FAULTY);
}
