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
