//! What is proposed at the `|` of each case, and in which order.

mod c;
mod java;

use scopewell::{Database, FileId, editing::Proposal};

use crate::{c::NO_COMPILER, quick_fixes::applied};

struct Typing {
    db: Database,
    file: FileId,
    offset: usize,
}

impl Typing {
    /// The last of the `files` has the cursor.
    fn in_project(files: &[(&str, &str)]) -> Self {
        let mut db = Database::new();
        db.set(NO_COMPILER.0, NO_COMPILER.1).unwrap();
        let ids =
            files.iter().map(|(path, text)| db.add_file(path, text.replace('|', "")).unwrap());
        let file = *Vec::from_iter(ids).last().unwrap();
        Self { db, file, offset: files[files.len() - 1].1.find('|').unwrap() }
    }

    fn items(&self) -> Vec<Proposal<'_>> {
        self.db.file(self.file).proposals_at(self.offset, 500).items
    }

    fn labels(&self) -> Vec<String> {
        self.items().into_iter().map(|it| it.label).collect()
    }

    /// The text once the first proposal with this label has been taken.
    fn taking(&self, label: &str) -> String {
        let (file, items) = (self.db.file(self.file), self.items());
        let chosen =
            items.iter().find(|it| it.label == label).unwrap_or_else(|| panic!("{items:?}"));
        let mut text = file.text().to_owned();
        text.replace_range(file.proposals_at(self.offset, 0).typed, &chosen.text);
        applied(&text, &chosen.changes)
    }
}

/// Each case gives all the labels, or with ` ...` at the end the first ones. One with `-` before it must be
/// missing, and one with `+` must be somewhere.
#[track_caller]
fn check(others: &[(&str, &str)], path: &str, around: &str, cases: &[(&str, &str)]) {
    let mut faults = Vec::new();
    for (code, expected) in cases {
        let text = around.replace('§', code);
        let labels = Typing::in_project(&[others, &[(path, &text)]].concat()).labels();
        let holds = match expected.strip_suffix("...") {
            Some(first) => (labels.join(" ") + " ").starts_with(first),
            None if expected.starts_with(['+', '-']) => expected
                .split(' ')
                .all(|it| labels.iter().any(|label| *label == it[1..]) == it.starts_with('+')),
            None => labels.join(" ") == *expected,
        };
        faults.extend(
            (!holds).then(|| {
                format!("`{code}`: {expected}, not {:?}", &labels[..labels.len().min(15)])
            }),
        );
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_teaching_languages_offer_the_keywords_that_their_parsers_take() {
    let cases = [
        ("def n |", "+integer +real -rest -set"),
        ("re|", "read repeat"),
        ("set re|", "rest"),
        ("# re|\n", ""),
    ];
    check(&[], "a.yar", "program open def rest real; § close", &cases);
    let cases = [("WH|", "WHILE"), ("x := W|", "WIDTH ..."), ("re|", "+READ +RETURN -ROF")];
    check(
        &[],
        "a.micro",
        "PROGRAM p BEGIN INT WIDTH; FUNCTION VOID f(INT x) BEGIN § END END",
        &cases,
    );
    check(
        &[],
        "a.sc",
        "int whole; § return;",
        &[("wh|", "+while +whole"), ("whole = wh|", "whole")],
    );
    let cases = [
        ("session S() { sh| } ", "show"),
        ("se|", "session"),
        ("session S() { bool b; b = tr| }", "true"),
    ];
    check(&[], "a.wig", "service { const html H = <html></html>; § }", &cases);
    let cases = [("wh|", "while"), ("n = nu|", "+null"), ("n = wh|", "")];
    check(&[], "a.j0", "public class P { public static void f(int n) { § } }", &cases);
}

#[test]
fn the_start_of_a_name_matches_better_than_an_abbreviation() {
    let names = "int to_tally, TOTAL, total, photo, tree_of, my_total;";
    check(
        &[],
        "a.c",
        &format!("{names} int f(void) {{ return § ; }}"),
        &[("tot|", "total TOTAL to_tally my_total"), ("TO|", "TOTAL")],
    );
}

#[test]
fn what_is_near_and_what_has_the_expected_type_come_first() {
    let around = "class A { String pName; int pSize; boolean pFlag; void pRun() {} void take(String s, int n) {} \
                  int f() { § } }";
    let cases = [
        ("return p|;", "pSize ..."),
        ("String s = p|;", "pName ..."),
        ("if (p|) {}", "pFlag ..."),
        ("take(null, p|);", "pSize ..."),
        ("take(null, this.p|", "pSize ..."),
        ("take(|, 1);", "pName ..."),
        ("boolean b = 1 < p|;", "pSize ..."),
        ("long pLocal = 0; p|", "pLocal ..."),
    ];
    check(&[], "A.java", around, &cases);
}

#[test]
fn a_name_that_is_used_in_the_same_way_nearby_comes_first() {
    let around =
        "void put_a(int), put_b(int), put_c(int);\nvoid f(int n) { if (n) put_c(n); put_b(1); § }";
    check(&[], "a.c", around, &[("if (n) pu|", "put_c put_b put_a")]);
}

#[test]
fn any_offset_gives_an_answer() {
    let java = "\u{feff}package é; import a.*; @A(b = '\\'', c = \"\\é\") class B<T> { int[] é = {1}; /* é */ \
                void f() { switch (x) { case 1 -> g(\"\"\"\né\"\"\")::h; } } } \"\\";
    let c =
        "#include <é/\r\n#define é(a) a->é \\\n 'é\nstruct s { int é; } v = { .é = 1'0 }; ) } # /*";
    for (path, text) in
        [("B.java", java), ("b.c", c), ("b.wig", "service { const html H = <html>é\"</html>; }")]
    {
        let mut typing = Typing::in_project(&[(path, &format!("{text}|"))]);
        for offset in 0..text.len() + 2 {
            typing.offset = offset;
            assert!(typing.labels().iter().all(|it| !it.is_empty()), "{path} at {offset}");
        }
    }
}
