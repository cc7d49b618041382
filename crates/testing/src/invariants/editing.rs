//! What must hold of the answers that an editor asks for.

use std::collections::HashSet;

use scopewell::{File, Severity, Symbol, editing::Obstacle};

use super::NEW_NAME;
use crate::{Sample, answers::tokens};

/// Following the changes from place to place gives the visible symbols of each.
pub fn visibility_changes_add_up(sample: &Sample) {
    let fixture = sample.load();
    let mut scope = fixture.file().scope_at(0);
    let mut visible: HashSet<_> = scope.visible_symbols().into_iter().collect();
    for token in tokens(fixture.file()) {
        let (gone, come) = scope.visibility_changes(token.scope());
        assert!(gone.iter().all(|it| visible.remove(it)), "{gone:?} at {token:?}");
        assert!(come.iter().all(|&it| visible.insert(it)), "{come:?} at {token:?}");
        if std::mem::replace(&mut scope, token.scope()) != scope {
            assert_eq!(
                visible,
                scope.visible_symbols().into_iter().collect(),
                "{:?}",
                token.location()
            );
        }
    }
}

/// In a valid program, a name that nothing has captures nothing. After such a rename there is no
/// error, and each use means the same declaration.
pub fn renaming_keeps_meanings(sample: &Sample) {
    let (reference, mut renamed) = (sample.load(), sample.load());
    let is_valid =
        |file: File<'_>| file.diagnostics().iter().all(|it| it.severity != Severity::Error);
    let is_valid_sample = is_valid(reference.file());
    for symbol in reference.file().symbols() {
        let places = match symbol.rename(NEW_NAME) {
            Ok(rename) => rename.places,
            Err(refusal) => {
                let is_fair = matches!(refusal.obstacle, Obstacle::NoSource | Obstacle::OutOfSight);
                assert!(is_fair || !is_valid_sample, "{symbol:?}: {refusal}");
                continue;
            }
        };
        let mut text = sample.text.clone();
        places.iter().rev().for_each(|at| text.replace_range(at.range(), NEW_NAME));
        renamed.db.set_text(renamed.id, text).unwrap();
        assert!(is_valid(renamed.file()) || !is_valid_sample, "{symbol:?}");
        assert_eq!(targets(renamed.file()), targets(reference.file()), "{symbol:?}");
    }
}

/// For each use, which of the file's symbols it means.
fn targets(file: File<'_>) -> Vec<Option<usize>> {
    let symbols: Vec<Symbol<'_>> = file.symbols().collect();
    let index = |symbol| symbols.iter().position(|&it| it == symbol);
    file.uses().into_iter().map(|name| name.definition().and_then(index)).collect()
}
