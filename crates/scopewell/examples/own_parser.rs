//! Name resolution for a language that is parsed with pest.
//!
//!     cargo run --example own_parser 'let x = 1 in let x = x + 2 in fun y -> x + y + z'
#![allow(missing_docs, reason = "pest makes its rules public")]

use std::{error::Error, ops::Range};

use pest::{Parser, error::InputLocation, iterators::Pair};
use scopewell::{
    Database, FrontEnd, ScopeKind, SymbolKind,
    frontend::{OwnParser, Sketch},
};

#[derive(pest_derive::Parser)]
#[grammar_inline = r#"
    program = _{ SOI ~ sum ~ EOI }
    sum = { term ~ ("+" ~ term)* }
    term = _{ binding | function | name | number | "(" ~ sum ~ ")" }
    binding = { "let" ~ binder ~ "=" ~ sum ~ "in" ~ sum }
    function = { "fun" ~ binder ~ "->" ~ sum }
    binder = @{ ASCII_ALPHA+ }
    name = @{ ASCII_ALPHA+ }
    number = @{ ASCII_DIGIT+ }
    WHITESPACE = _{ WHITE_SPACE }
"#]
struct Calc;

fn describe(text: &str, sketch: &mut Sketch<'_>) {
    match Calc::parse(Rule::program, text) {
        Ok(tree) => tree.flatten().for_each(|node| describe_node(node, sketch)),
        Err(error) => {
            let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
            sketch.error(at..at, error.variant.message());
        }
    }
}

fn describe_node(node: Pair<'_, Rule>, sketch: &mut Sketch<'_>) {
    let range = |it: &Pair<'_, Rule>| it.as_span().start()..it.as_span().end();
    let parts: Vec<Range<usize>> = node.clone().into_inner().map(|it| range(&it)).collect();
    match (node.as_rule(), &parts[..]) {
        (Rule::name, _) => sketch.read(range(&node)),
        // The name is written before its scope, which leaves out the value.
        (Rule::binding, [name, _value, body]) => {
            sketch.scope(ScopeKind::BLOCK, body.clone());
            sketch.declare_at(SymbolKind::CONSTANT, name.clone(), body.start);
        }
        (Rule::function, [name, body]) => {
            sketch.scope(ScopeKind::FUNCTION, name.start..body.end);
            sketch.declare(SymbolKind::PARAMETER, name.clone());
        }
        _ => {}
    }
}

fn report(text: &str) -> Result<String, scopewell::Error> {
    let calc: Box<dyn FrontEnd> = Box::new(OwnParser::new("calc", &["calc"], describe));
    // `scopewell_cli::run(vec![calc])` would give the whole command line instead, with its dumps.
    let mut db = Database::builder().front_ends([calc]).build();
    let id = db.add_file("input.calc", text)?;
    let mut lines = String::new();
    for name in db.file(id).uses() {
        let scope = db.scope_of(name);
        let neighbours: Vec<_> = db.symbols_in(scope).iter().map(|it| it.name()).collect();
        let (meaning, steps) = (db.resolve(name, scope), name.explain().steps.len());
        lines +=
            &format!("{name:?} beside {neighbours:?} is {meaning:?}; scopes searched: {steps}\n");
    }
    for it in db.diagnostics(id) {
        lines += &format!("{}: {}\n", it.at, it.message);
    }
    Ok(lines)
}

fn main() -> Result<(), Box<dyn Error>> {
    print!("{}", report(&std::env::args().nth(1).ok_or("give an expression")?)?);
    Ok(())
}

#[test]
fn names_resolve_and_faults_are_reported() {
    let reports =
        ["let x = 1 in let x = x + 2 in fun y -> x + y + z", "1 +"].map(|it| report(it).unwrap());
    expect_test::expect![[r#"
        Use(x at input.calc:1:22) beside ["x"] is Found(Symbol(constant x at input.calc:1:5)); scopes searched: 1
        Use(x at input.calc:1:40) beside ["y"] is Found(Symbol(constant x at input.calc:1:18)); scopes searched: 3
        Use(y at input.calc:1:44) beside ["y"] is Found(Symbol(parameter y at input.calc:1:35)); scopes searched: 3
        Use(z at input.calc:1:48) beside ["y"] is NotFound; scopes searched: 3
        input.calc:1:48: cannot find variable `z` in this scope
        input.calc:1:4: expected binding, function, name, or number
    "#]].assert_eq(&reports.concat());
}
