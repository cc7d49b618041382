//! A front end made from ranges alone. examples/own_parser.rs has one on a real parser.

use scopewell::{
    ScopeKind, SymbolKind,
    frontend::{OwnParser, Sketch},
};
use scopewell_testing::{Sample, invariants};

/// `!a` declares, `a` uses, brackets are scopes, and `?` makes the parser give a bad range.
fn describe(text: &str, sketch: &mut Sketch<'_>) {
    let mut open = Vec::new();
    for (at, character) in text.char_indices() {
        match character {
            '(' => open.push(at),
            ')' => open
                .pop()
                .into_iter()
                .for_each(|start| sketch.scope(ScopeKind::BLOCK, start..at + 1)),
            '?' => sketch.read(at..usize::MAX),
            'a'..='z' if text[..at].ends_with('!') => {
                sketch.declare(SymbolKind::VARIABLE, at..at + 1)
            }
            'a'..='z' => sketch.read(at..at + 1),
            _ => {}
        }
    }
    sketch.scope(ScopeKind::GLOBAL, 0..text.len());
}

fn sample(text: &str) -> Sample {
    Sample::new(|| vec![Box::new(OwnParser::new("letters", &["abc"], describe))], "p.abc", text)
}

#[test]
fn ranges_in_any_order_give_scopes_and_diagnostics() {
    let sample = sample("!a (!a a (a !b)) a b (!c !c)");
    assert_eq!(sample.load().meanings(), "a#2 a#2 a#1 b!");
    assert_eq!(sample.load().faults(), "undeclared(b), redeclared(c)");
    invariants::lossless(&sample);
    invariants::one_truth(&sample);
    invariants::incremental_equals_fresh(&sample);
}

#[test]
fn a_bad_range_and_deep_nesting_are_errors() {
    assert_eq!(sample("!a ? a").load().faults(), "syntax()");
    assert_eq!(
        sample(&format!("{}b{}", "(".repeat(9000), ")".repeat(9000))).load().faults(),
        "limit()"
    );
}

#[test]
fn a_built_in_is_visible_until_the_program_declares_its_name() {
    let letters = OwnParser::new("letters", &["abc"], describe);
    let letters = letters.built_ins(SymbolKind::VARIABLE, &["p", "q"]);
    let mut db = scopewell::Database::builder().front_end(letters).build();
    let id = db.add_file("a.abc", "p !q (q r)").unwrap();
    let has_source = |it: &scopewell::Use<'_>| Some(it.definition()?.location().is_some());
    assert_eq!(
        Vec::from_iter(db.file(id).uses().iter().map(has_source)),
        [Some(false), Some(true), None]
    );
    assert_eq!(db.diagnostics(id).len(), 1);
}
