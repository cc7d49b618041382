//! New declarations take over the room of removed ones. No id and no answer may show it.

use scopewell::{Database, File, FileId, Site, SymbolId, front_ends};

use crate::{c::NO_COMPILER, java::small_jdk};

/// Enough for edits to recycle by themselves, several times.
const ROUNDS: usize = 90;

/// A file in which `NAME` comes and goes, and one that keeps using `n7`.
const PROJECTS: [[(&str, &str); 2]; 2] = [
    [
        (
            "A.java",
            "class A { int kept; int NAME; int NAME(int p) { class L { int NAME; } return p + NAME; } }",
        ),
        ("B.java", "class B { int f(A a) { return a.n7(a.n7) + a.kept; } }"),
    ],
    [
        (
            "a.h",
            "int kept;\n#define NAME_M 1\nstruct NAME { int NAME; };\nint NAME(int p) { return p + NAME_M; }",
        ),
        ("b.c", "#include \"a.h\"\nint f(struct n7 *s) { return n7(s->n7) + n7_M + kept; }"),
    ],
];

fn load(project: [(&str, &str); 2], name: &str) -> (Database, [FileId; 2]) {
    let mut db = Database::builder().front_ends(front_ends()).log_queries().build();
    [small_jdk(), NO_COMPILER].into_iter().for_each(|(name, value)| db.set(name, value).unwrap());
    let ids = project.map(|(path, text)| db.add_file(path, text.replace("NAME", name)).unwrap());
    (db, ids)
}

fn answers(file: File<'_>) -> String {
    let meanings: Vec<_> = file.uses().into_iter().map(|it| (it, it.resolution())).collect();
    let symbols: Vec<_> = file.symbols().map(|it| (it.key(), it.references())).collect();
    format!("{:?}", (file.diagnostics(), meanings, symbols))
}

#[test]
fn answers_equal_a_fresh_databases_while_names_come_back() {
    for project in PROJECTS {
        let (mut db, ids) = load(project, "first");
        let expected: Vec<_> = (0..23)
            .map(|number| {
                let (fresh, ids) = load(project, &format!("n{number}"));
                ids.map(|id| answers(fresh.file(id)))
            })
            .collect();
        for round in 0..ROUNDS {
            let number = round * round % 23 + round % 2;
            let number = if round % 5 == 0 { 7 } else { number % 23 };
            db.set_text(ids[0], project[0].1.replace("NAME", &format!("n{number}"))).unwrap();
            assert_eq!(answers(db.file(ids[0])), expected[number][0]);
            if round % 4 == 0 {
                db.trim();
            }
            // The other file's memos sleep through several recyclings.
            if round % 10 < 2 {
                assert_eq!(answers(db.file(ids[1])), expected[number][1]);
            }
        }
    }
}

#[test]
fn the_id_of_a_removed_declaration_never_names_its_successor() {
    for project in PROJECTS {
        let (mut db, [id, _]) = load(project, "first");
        let kept = db.file(id).symbols().find(|it| it.name() == "kept").unwrap().id();
        let (mut symbols, mut sites) = (Vec::<SymbolId>::new(), Vec::<Site>::new());
        for round in 0..ROUNDS {
            let name = format!("m{round}");
            db.set_text(id, project[0].1.replace("NAME", &name)).unwrap();
            let new = db.file(id).symbols().filter(|it| it.name() == "p" || it.name() == name);
            let new: Vec<_> = new.map(|it| it.id()).collect();
            assert!(new.iter().all(|it| db.symbol(*it).is_some() && !symbols.contains(it)));
            assert_eq!(symbols.iter().find_map(|&it| db.symbol(it)), None, "in round {round}");
            assert!(sites.iter().all(|&it| db.location(it).is_none()));
            assert_eq!(db.symbol(kept).unwrap().name(), "kept");
            symbols.extend(new);
            sites.extend(
                db.file(id).uses().into_iter().filter(|it| it.name() == "p").map(Site::from),
            );
        }
    }
}

#[test]
fn recycling_rechecks_no_body() {
    let (mut db, ids) = load(PROJECTS[0], "first");
    for name in ["n5", "n6", "n7"] {
        db.set_text(ids[0], PROJECTS[0][0].1.replace("NAME", name)).unwrap();
        ids.iter().for_each(|&id| _ = db.diagnostics(id));
    }
    db.take_query_log();
    db.trim();
    assert!(ids.iter().all(|&id| db.diagnostics(id).is_empty()));
    assert_eq!(db.take_query_log(), []);
}
