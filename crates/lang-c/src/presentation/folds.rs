//! The directives that can be folded away: each branch of a conditional, a run of includes, and a macro.

use scopewell_frontend::{
    hir::{Db, Unit, parse},
    presentation::FoldKind,
    syntax::{SyntaxKind, TextRange},
};

use crate::generated::Kind;

pub(super) fn of_directives(db: &dyn Db, file: Unit) -> Vec<(TextRange, FoldKind)> {
    let (mut folds, mut branches) = (Vec::<(TextRange, FoldKind)>::new(), Vec::new());
    let mut previous = TextRange::default();
    for line in parse(db, file).tree().root::<Kind>().children() {
        let range = line.text_range();
        let tokens = line.children_with_tokens().filter_map(|it| it.into_token());
        let mut words = tokens.filter(|it| !it.kind().is_trivia());
        let name = (line.kind() == Kind::Directive).then(|| words.nth(1)).flatten();
        match name.as_ref().map_or("", |it| it.text()) {
            "if" | "ifdef" | "ifndef" => branches.push(range),
            name @ ("elif" | "elifdef" | "elifndef" | "else" | "endif") => {
                folds.extend(branches.pop().map(|it| (it.cover(previous), FoldKind::Code)));
                branches.extend((name != "endif").then_some(range));
            }
            "include" => match folds.last_mut() {
                Some((run, FoldKind::Imports)) if run.end() == previous.end() => {
                    *run = run.cover(range);
                }
                _ => folds.push((range, FoldKind::Imports)),
            },
            "define" => folds.push((range, FoldKind::Code)),
            _ => {}
        }
        previous = range;
    }
    folds
}
