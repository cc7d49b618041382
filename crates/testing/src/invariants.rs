//! What must hold of every program in every language. Each check panics where it does not.

mod across_files;
mod editing;
mod edits;
mod explaining;
mod ids;

use std::thread;

use scopewell::{
    Access, Body, Category, Code, File, Lookup, Modifiers, NodeKind, Outcome, Resolution, Severity,
    Type, Use, frontend::is_word_character,
};

pub use self::{
    across_files::{edits_stay_in_their_file, incremental_equals_fresh_across_files},
    editing::{renaming_keeps_meanings, visibility_changes_add_up},
    edits::{incremental_equals_fresh, typing_equals_fresh},
    explaining::explain_ends_at_the_definition,
    ids::kept_ids_never_lie,
};
use crate::{
    Sample,
    answers::{ask, ask_all, difference, questions, tokens},
};

/// A name that no sample declares, and that is one in every language.
const NEW_NAME: &str = "zzNeverDeclared";

/// The queries that only compare a body's syntax or tokens with those from before an edit.
const COMPARISONS: [&str; 2] = ["body_syntax", "body_tokens"];
/// The queries that make a HIR, with those by which a preprocessor reads an outline.
const LOWERING: [&str; 7] =
    ["lower", "hir", "owners_in", "unit_outline", "included_names", "typedef_names", "value_names"];

/// Every check of one program.
pub fn all(sample: &Sample) {
    let checks = [
        lossless,
        no_visitor_context,
        one_truth,
        explain_ends_at_the_definition,
        incremental_equals_fresh,
        typing_equals_fresh,
        edits_are_local,
        kept_ids_never_lie,
        no_false_errors,
        renaming_keeps_meanings,
        visibility_changes_add_up,
    ];
    checks.iter().for_each(|check| check(sample));
}

/// The tree spells exactly the text, for the whole program and for each way of cutting it short.
pub fn lossless(sample: &Sample) {
    let mut fixture = sample.load();
    for (end, _) in sample.text.char_indices().step_by(7).chain([(sample.text.len(), ' ')]) {
        fixture.db.set_text(fixture.id, &sample.text[..end]).unwrap();
        assert_lossless(fixture.file());
        assert!(
            !fixture.file().scopes().is_empty(),
            "{:?} has no scope when cut at {end}",
            sample.path
        );
    }
}

/// Asking in another order, or on several threads at once, changes no answer.
pub fn no_visitor_context(sample: &Sample) {
    let reference = sample.load();
    let (questions, expected) = (questions(reference.file()), ask_all(reference.file()));
    let backwards = ask(sample.load().file(), questions.iter().rev().copied());
    assert_eq!(difference(&backwards, &expected), None, "{:?}, asked backwards", sample.path);

    let shared = sample.load();
    thread::scope(|threads| {
        for third in 0..3 {
            let (snapshot, id, expected) = (shared.db.snapshot(), shared.id, &expected);
            let mut order = questions.clone();
            order.rotate_left(third * questions.len() / 3);
            threads.spawn(move || {
                let got = snapshot.ask(|db| ask(db.file(id), order)).unwrap();
                assert_eq!(difference(&got, expected), None, "{:?}, on a thread", sample.path);
            });
        }
    });
}

/// Every way of asking what a use means gives the same symbol.
pub fn one_truth(sample: &Sample) {
    assert_one_truth(sample.load().file());
}

/// Typing in one body runs no query about another, but for those that compare its text.
pub fn edits_are_local(sample: &Sample) {
    let reference = sample.load();
    for body in reference.file().bodies().filter(|body| body.parent().is_some()) {
        // Other bodies do depend on the initializer of a constant, which may be a body.
        let is_constant = body.symbol().is_some_and(|it| {
            it.kind().category().is_value() && it.modifiers().contains(Modifiers::CONST)
        });
        let Some(name) = last_name(body).filter(|_| !is_constant) else { continue };
        let mut fixture = sample.load();
        // The search for a similar name may read parts of a library that nothing has needed so far.
        for text in [&misspelt(name), &sample.text] {
            fixture.db.set_text(fixture.id, text).unwrap();
            ask_about_bodies(fixture.file());
        }
        fixture.db.edit(fixture.id, name.location().range(), NEW_NAME).unwrap();
        let runs = fixture.queries_run(ask_about_bodies);

        let lies_in = |inner| std::iter::successors(Some(inner), |it: &Body<'_>| it.parent());
        let nested: Vec<_> =
            reference.file().bodies().filter(|&it| lies_in(it).any(|it| it == body)).collect();
        let subject =
            |it: &Body<'_>| it.symbol().map_or("<body>", |symbol| symbol.name()).to_owned();
        let declared = nested.iter().flat_map(|it| it.symbols()).map(|it| it.name().to_owned());
        let may_run: Vec<_> = nested.iter().map(subject).chain(declared).collect();
        let around: Vec<_> =
            lies_in(body).map(|it| subject(&it)).chain(["<outline>".to_owned()]).collect();
        let is_captured = name
            .definition()
            .is_some_and(|it| it.scope().body() != body && it.scope().body().parent().is_some());
        assert!(runs.iter().any(|run| run.resolves_names()), "the log misses the edit itself");
        for run in runs.iter().filter(|run| !COMPARISONS.contains(&run.query.as_str())) {
            let Some(subject) = run.subject.map(str::to_owned) else { continue };
            let is_lowering = LOWERING.contains(&run.query.as_str());
            // The graph of the code around has the variables that this body captures.
            let follows_captures = is_captured && ["graph", "outer_locals"].contains(&&*run.query);
            let is_allowed = may_run.contains(&subject)
                || ((is_lowering || follows_captures) && around.contains(&subject));
            assert!(is_allowed, "editing {name:?} ran {run}");
        }
    }
}

/// In a valid program, one misspelt use gives one error, at its place. Only where a library is
/// missing, which has a warning, may the name be taken for a part of that library.
pub fn no_false_errors(sample: &Sample) {
    no_false_errors_among(sample, &[]);
}

/// Like [`no_false_errors`], for a file that is a whole program only together with `others`.
pub fn no_false_errors_among(sample: &Sample, others: &[Sample]) {
    let [reference, mut fixture] = [sample.load(), sample.load()].map(|mut fixture| {
        others.iter().for_each(|it| _ = fixture.db.add_file(&it.path, &it.text).unwrap());
        fixture
    });
    if reference.file().diagnostics().iter().any(|it| it.severity == Severity::Error) {
        return;
    }
    for name in reference.file().uses().into_iter().filter(|&it| can_be_misspelt(it)) {
        let Some(symbol) = name.definition() else { continue };
        fixture.db.set_text(fixture.id, misspelt(name)).unwrap();
        let (diagnostics, start) = (fixture.file().diagnostics(), name.location().range().start);
        let errors = diagnostics.iter().filter(|it| it.severity == Severity::Error);
        let errors: Vec<_> = errors.map(|it| (it.code, it.at.range().start)).collect();
        // Some names may be new, as a tag may in C, or need not mean anything, as in `#ifdef`.
        let Some(misspelt) = fixture.file().use_at(start) else { continue };
        // Where an assignment declares, so does one to the misspelt name.
        if misspelt.definition().is_some_and(|it| it.location() == Some(misspelt.location())) {
            continue;
        }
        let is_excused = match misspelt.resolution() {
            Resolution::Found(missing) => missing.kind().category() == Category::Package,
            other => other == Resolution::Unknown,
        };
        if is_excused && diagnostics.iter().any(|it| it.code == Code::MISSING_DEPENDENCY) {
            assert_eq!(errors, [], "with {name:?} misspelt");
            continue;
        }
        // A language may say that it cannot know all such names, as those of modules.
        if misspelt.resolution() == Resolution::Unknown
            && errors.is_empty()
            && may_be_unknown(misspelt)
        {
            continue;
        }
        let is_container = matches!(symbol.kind().category(), Category::Type | Category::Package);
        let codes: &[_] = match name.is_member() {
            true if is_container => &[Code::UNDECLARED, Code::NO_MEMBER],
            true => &[Code::NO_MEMBER],
            false => &[Code::UNDECLARED],
        };
        assert!(codes.iter().any(|&code| errors == [(code, start)]), "{name:?} gives {errors:?}");
    }
}

/// Whether the rules of its language excuse `name` for meaning nothing: it may be of a library, come from a
/// scope that is incomplete, or be left to the running program.
fn may_be_unknown(name: Use<'_>) -> bool {
    let is_untyped = name.node().is_some_and(|it| {
        it.ty().is_none_or(Type::is_unknown)
            && it.children().is_empty()
            && matches!(it.kind(), NodeKind::Extension(_))
    });
    let is_incomplete = || name.explain().steps.iter().any(|it| it.outcome == Outcome::Unknown);
    name.lookup() == Lookup::Module || (is_untyped && (name.is_member() || is_incomplete()))
}

/// Asks all that is worked out for each body.
fn ask_about_bodies(file: File<'_>) {
    file.diagnostics();
    for body in file.bodies() {
        body.flow();
        body.nodes().for_each(|node| _ = node.constant());
        body.symbols().for_each(|symbol| _ = symbol.constant());
    }
}

fn last_name(body: Body<'_>) -> Option<Use<'_>> {
    body.uses().filter(|&it| can_be_misspelt(it)).last()
}

/// Without its macro, the text of a call need not be an expression at all.
fn can_be_misspelt(name: Use<'_>) -> bool {
    let at = name.location();
    let is_macro = name.definition().is_some_and(|it| it.kind().category() == Category::Macro);
    let is_call_of_macro = is_macro && at.file().text()[at.range().end..].starts_with('(');
    // An import, or `n += 1` where an assignment declares, gives one word two roles.
    let mut declared = name.body().symbols().chain(name.definition());
    let also_declares = declared.any(|it| it.location() == Some(at) && it.name() == name.name());
    let is_sent =
        || matches!(name.explain().steps.first().map(|it| it.outcome), Some(Outcome::Sent(_)));
    let changes_scopes = also_declares || (name.access() == Access::Mention && is_sent());
    let is_written = at.text().contains(is_word_character);
    !name.is_implied()
        && name.spelling() == Some(at)
        && !is_call_of_macro
        && !changes_scopes
        && is_written
}

/// The text of the file, with a name that nothing declares in place of `name`.
fn misspelt(name: Use<'_>) -> String {
    let mut text = name.location().file().text().to_owned();
    text.replace_range(name.location().range(), NEW_NAME);
    text
}

fn assert_lossless(file: File<'_>) {
    assert_eq!(tokens(file).filter_map(|it| it.token_text()).collect::<String>(), file.text());
}

fn assert_one_truth(file: File<'_>) {
    explaining::assert_explained(file);
    let has_aliases = file.symbols().any(|it| it.kind().category() == Category::Alias);
    for name in file.uses() {
        assert_eq!(file.use_at(name.location().range().start), Some(name));
        if let Some(symbol) = name.definition() {
            assert!(symbol.references().contains(&name), "{name:?} is no reference to {symbol:?}");
        }
        // The word of an import is the one place in its scope that does not see that import.
        let is_import = || {
            name.body().symbols().any(|it| {
                it.kind().category() == Category::Alias && it.location() == Some(name.location())
            })
        };
        if !name.is_member() && name.lookup() != Lookup::Module && !(has_aliases && is_import()) {
            assert_scope_agrees(file, name);
        }
    }
    for symbol in file.symbols() {
        assert_eq!(file.database().symbol_by_key(&symbol.key()), Some(symbol), "{}", symbol.key());
    }
    for scope in file.scopes() {
        assert!(scope.symbols().iter().all(|it| it.scope().id() == scope.id()), "{scope:?}");
        assert!(
            scope.children().iter().all(|it| it.parent().map(|it| it.whole()) == Some(scope)),
            "{scope:?}"
        );
    }
}

fn assert_scope_agrees(file: File<'_>, name: Use<'_>) {
    let scope = name.scope();
    let by_scope = scope.resolve(name);
    match (&by_scope, name.resolution()) {
        // Types choose among overloads, if they can.
        (Resolution::Overloaded(all), meant) => {
            assert!(meant.candidates().iter().all(|it| all.contains(it)), "{name:?}");
        }
        // They may find that a function with a better claim is missing.
        (Resolution::Found(only), Resolution::Unknown)
            if only.kind().category() == Category::Function => {}
        (_, meant) => assert_eq!(by_scope, meant, "{name:?}"),
    }
    let at_offset = file.scope_at(name.location().range().start);
    assert_eq!(at_offset.resolve(name), by_scope, "{name:?}, by its offset");
    // A lookup for a type may see past a local to a variable that is hidden, and is then an error.
    let is_reported = || file.diagnostics().iter().any(|it| it.at == name.location());
    if let Some(symbol) = name.definition().filter(|it| !scope.visible_symbols().contains(it)) {
        assert!(is_reported(), "{symbol:?} is not visible at {name:?}");
    }
}
