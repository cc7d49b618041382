//! Projects whose few names are declared in many ways and orders.

use fastrand::Rng;

use super::{APART, answers, assert_same, faults, file, load};

const HEADERS: usize = 5;
const UNITS: usize = 4;

/// In each, `$` stands for one of a few names, and `@` for something that is unique to the place.
const PIECES: &[&str] = &[
    "struct s$;",
    "#ifndef S$\n#define S$\nstruct s$ { int common; NUMBER only@; };\n#endif",
    "#ifndef T$\n#define T$\ntypedef NUMBER t$;\n#endif",
    "#ifndef P$\n#define P$\ntypedef struct s$ *p$;\n#endif",
    "#ifdef T$\nt$ f$(t$ value);\n#endif",
    "struct s$ *g$(void);",
    "#ifndef N@\n#define N@\nvoid take@(struct s$ *it);\n#endif",
    "#if defined S$ && defined P$ && !defined N@\n#define N@\nstatic int peek@(p$ it) { return it->common; }\n#endif",
    "#if defined S$ && !defined N@\n#define N@\nstruct holder@ { struct s$ held; };\n#endif",
    "#undef NUMBER\n#define NUMBER long",
    "#undef NUMBER\n#define NUMBER short",
    "extern int v$;",
    "int v$;",
    "#ifndef N@\n#define N@\nstatic int get@(void) { extern int v$; return v$; }\n#endif",
    "#ifndef E\n#define E\nenum e {\n#include \"list.h\"\n};\n#endif",
    "#if defined E && !defined N@\n#define N@\nstatic const NUMBER copy@ = second;\n#endif",
];

/// The file with this `number` includes only headers with lower ones.
fn text(rng: &mut Rng, number: usize) -> String {
    let is_header = number < HEADERS;
    let mut lines = vec!["#include \"base.h\"".to_owned()];
    for place in 0..rng.usize(2..8) {
        lines.push(match rng.usize(..if is_header { 4 } else { 3 }) {
            0 | 1 if number > 0 && (!is_header || rng.bool()) => {
                format!("#include \"h{}.h\"", rng.usize(..number.min(HEADERS)))
            }
            _ => PIECES[rng.usize(..PIECES.len())]
                .replace('$', &rng.usize(..2).to_string())
                .replace('@', &format!("_{number}_{place}")),
        });
    }
    let text = lines.join("\n");
    match is_header && rng.usize(..4) > 0 {
        true => format!("#ifndef H{number}\n#define H{number}\n{text}\n#endif\n"),
        false => text + "\n",
    }
}

fn path(number: usize) -> String {
    if number < HEADERS { format!("h{number}.h") } else { format!("u{number}.c") }
}

fn project(texts: &[String]) -> String {
    let files =
        texts.iter().enumerate().map(|(number, text)| format!("//- {}\n{text}", path(number)));
    let fixed =
        "//- base.h\n#ifndef NUMBER\n#define NUMBER int\n#endif\n//- list.h\nfirst, second\n";
    files.collect::<String>() + fixed
}

fn texts(rng: &mut Rng) -> Vec<String> {
    (0..HEADERS + UNITS).map(|number| text(rng, number)).collect()
}

#[test]
fn sharing_changes_no_answer() {
    for seed in 0..60 {
        let project = project(&texts(&mut Rng::with_seed(seed)));
        let (shared, apart) = (load(&project, &[]), load(&project, APART));
        assert_eq!(faults(&shared), faults(&apart), "{project}");
        assert_same(&answers(&shared), &answers(&apart), &project);
    }
}

#[test]
fn edits_give_the_answers_of_a_fresh_database() {
    for seed in 100..106 {
        let rng = &mut Rng::with_seed(seed);
        let mut texts = texts(rng);
        let mut db = load(&project(&texts), &[]);
        answers(&db);
        for _ in 0..6 {
            // Some edits follow each other with only one unit looked at in between.
            for _ in 0..rng.usize(1..3) {
                let number = rng.usize(..texts.len());
                texts[number] = text(rng, number);
                db.set_text(file(&db, &path(number)).id(), texts[number].clone()).unwrap();
                file(&db, &path(HEADERS + rng.usize(..UNITS))).diagnostics();
            }
            let project = project(&texts);
            assert_same(&answers(&db), &answers(&load(&project, &[])), &project);
        }
    }
}
