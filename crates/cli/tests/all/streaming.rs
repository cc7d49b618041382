//! Output that is printed a group of files at a time.

use serde_json::Value;

use crate::{folder_of, run};

/// More than one thread takes in one group.
const UNITS: usize = 140;

#[test]
fn documents_refer_across_the_groups_of_files() {
    let unit = |own: usize| {
        let next = (own + 1) % UNITS;
        let text = format!(
            "#include \"z.h\"\nint f{next}(void);\nint f{own}(void) {{ return f{next}() + last; }}\n"
        );
        (format!("u{own:03}.c"), text)
    };
    let mut files: Vec<_> = (0..UNITS).map(unit).collect();
    files.push(("z.h".to_owned(), "extern int last;\n".to_owned()));
    let folder = folder_of(&Vec::from_iter(files.iter().map(|(name, text)| (&**name, text))));
    let printed = |words: &[&str]| run(&folder, &[words, &["--threads=1", "."]].concat()).out;
    let json =
        |command| -> Value { serde_json::from_str(&printed(&[command, "--format=json"])).unwrap() };

    assert_eq!(printed(&["refs"]).lines().count(), 2 * UNITS);
    let scopes = json("dump-scopes");
    let uses = scopes["uses"].as_array().unwrap();
    assert_eq!(uses.len(), 2 * UNITS);
    for name in uses {
        let symbol = &scopes["symbols"][name["symbol"].as_u64().unwrap() as usize];
        assert_eq!(symbol["name"], name["name"]);
    }
    assert_eq!(json("calls")["groups"], serde_json::json!([Vec::from_iter(0..UNITS)]));
}
