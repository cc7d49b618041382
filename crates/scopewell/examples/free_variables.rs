//! Lists the variables that each function uses and does not declare, in any language.
//!
//!     cargo run --example free_variables test_data/micro/tally.micro

use std::{collections::BTreeSet, error::Error, fs};

use scopewell::{Body, Database, Pass, Symbol, Use};

struct FreeVariables;

impl Pass for FreeVariables {
    type Subject<'db> = Body<'db>;
    type Output = BTreeSet<String>;

    fn run(body: Body<'_>) -> BTreeSet<String> {
        let is_free =
            |it: &Symbol<'_>| it.kind().category().is_value() && it.scope().body() != body;
        let named = body.uses().filter(|name| !name.is_member()).filter_map(Use::definition);
        named.filter(is_free).map(|it| it.name().to_owned()).collect()
    }
}

fn describe(path: &str) -> Result<String, Box<dyn Error>> {
    let (mut db, mut lines) = (Database::new(), String::new());
    let id = db.add_file(path, fs::read_to_string(path)?)?;
    for body in db.file(id).bodies().filter(|it| it.parent().is_some()) {
        let name = body.symbol().map_or("(main program)", Symbol::name);
        lines += &format!("{name}: {:?}\n", FreeVariables::of(body)?);
    }
    Ok(lines)
}

fn main() -> Result<(), Box<dyn Error>> {
    for path in std::env::args().skip(1) {
        print!("{}", describe(&path)?);
    }
    Ok(())
}

#[test]
fn one_pass_serves_every_language() {
    let samples = "c/scopes.c java/Shapes.java jzero/ledger.j0 micro/dialects.micro \
        simple-c/areas.sc wig/shop.wig yarrgh/plunder.yar";
    let described = samples
        .split(' ')
        .map(|it| format!("{it}\n{}", describe(&format!("../../test_data/{it}")).unwrap()));
    expect_test::expect_file!["free_variables.txt"]
        .assert_eq(&described.collect::<Vec<_>>().join("\n"));
}
