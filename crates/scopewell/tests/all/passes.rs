//! Users' passes: what they attach, when they re-run, and how recursive ones settle.

use std::{cell::RefCell, collections::BTreeSet, thread};

use scopewell::{
    Body, Code, File, Finding, NodeKind, Others, Pass, PassError, RecursivePass, Scope, Storage,
    Symbol, SymbolId,
};
use scopewell_testing::Fixture;

thread_local! {
    static RUNS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

fn note_run(what: &str) {
    RUNS.with_borrow_mut(|runs| runs.push(what.to_owned()));
}

/// Gives each parameter and local of a body a place in its frame.
struct Frame;

impl Pass for Frame {
    type Subject<'db> = Body<'db>;
    type Output = Vec<SymbolId>;

    fn run(body: Body<'_>) -> Vec<SymbolId> {
        body.symbol().inspect(|function| note_run(function.name()));
        let on_stack =
            |it: &Symbol<'_>| matches!(it.storage(), Some(Storage::Local | Storage::Parameter));
        body.symbols().filter(on_stack).map(Symbol::id).collect()
    }
}

struct Slot;

impl Pass for Slot {
    type Subject<'db> = Symbol<'db>;
    type Output = Option<usize>;

    fn run(symbol: Symbol<'_>) -> Option<usize> {
        Frame::of(symbol.scope().body()).ok()?.iter().position(|&it| it == symbol.id())
    }
}

/// A later pass, which knows nothing of how slots were given out.
struct Operands;

impl Pass for Operands {
    type Subject<'db> = Body<'db>;
    type Output = String;

    fn run(body: Body<'_>) -> String {
        let operands =
            body.uses().filter_map(|name| name.definition()).map(|symbol| match Slot::of(symbol) {
                Ok(Some(slot)) => format!("[{slot}]"),
                _ => symbol.name().to_owned(),
            });
        operands.collect::<Vec<_>>().join(" ")
    }
}

fn operands(fixture: &Fixture) -> Vec<&str> {
    fixture.file().bodies().skip(1).map(|body| Operands::of(body).unwrap().as_str()).collect()
}

#[test]
fn one_pass_assigns_stack_slots_and_another_reads_them() {
    let mut fixture = Fixture::new(
        "micro",
        "PROGRAM p BEGIN INT g;
        FUNCTION INT first(INT n) BEGIN INT x; IF (n > g) INT x; x := n; FI RETURN x; END
        FUNCTION INT second(INT m) BEGIN RETURN first(m); END END",
    );
    assert_eq!(operands(&fixture), ["[0] g [2] [0] [1]", "first [0]"]);
    assert_eq!(RUNS.take(), ["first", "second"]);

    fixture.replace("RETURN first(m)", "INT y; RETURN first(y)");
    assert_eq!(operands(&fixture), ["[0] g [2] [0] [1]", "first [1]"]);
    assert_eq!(RUNS.take(), ["second"]);

    fixture.replace("INT g;", "\n FLOAT added; INT g;");
    assert_eq!(operands(&fixture), ["[0] g [2] [0] [1]", "first [1]"]);
    assert_eq!(RUNS.take(), [""; 0]);
}

struct Depth;

impl Pass for Depth {
    type Subject<'db> = Scope<'db>;
    type Output = usize;

    fn run(scope: Scope<'_>) -> usize {
        note_run("depth");
        scope.parent().map_or(0, |parent| Self::of(parent).unwrap() + 1)
    }
}

#[test]
fn data_on_a_scope_is_kept_once_for_all_its_points() {
    let fixture = Fixture::new(
        "yar",
        "program open def a real; if (a < 1) open read a; def b real; read b; close close",
    );
    let depths: Vec<_> =
        fixture.file().uses().iter().map(|name| *Depth::of(name.scope()).unwrap()).collect();
    assert_eq!((depths, RUNS.take().len()), (vec![0, 1, 1], 2));
}

struct ShortNames;

impl Pass for ShortNames {
    type Subject<'db> = File<'db>;
    type Output = Vec<Finding>;

    fn run(file: File<'_>) -> Vec<Finding> {
        note_run("names");
        let short = file.symbols().filter(|symbol| symbol.name().len() == 1);
        short.map(|symbol| Finding::warning(Code::new("short-name"), symbol, "say more")).collect()
    }
}

#[test]
fn findings_follow_code_that_moves_without_a_rerun() {
    let mut fixture = Fixture::new("yar", "program open def gold real; def x real; close");
    let place = |it: &Fixture| {
        it.db.diagnostic(&ShortNames::of(it.file()).unwrap()[0]).unwrap().at.to_string()
    };
    assert_eq!(place(&fixture), "test.yar:1:33");
    fixture.replace("def x", "\n def x");
    assert_eq!((place(&fixture), RUNS.take().len()), ("test.yar:2:6".to_owned(), 1));
}

/// A Micro program with a function for each `name: callees…`, where `!` is output.
fn program(functions: impl IntoIterator<Item = impl AsRef<str>>) -> Fixture {
    let function = |spec: &str| {
        let (name, callees) = spec.split_once(':').unwrap();
        let statement =
            |it| if it == "!" { "WRITE(n);".to_owned() } else { format!("n := {it}(n);") };
        format!(
            "FUNCTION INT {name}(INT n) BEGIN {} END\n",
            callees.split_whitespace().map(statement).collect::<String>()
        )
    };
    let functions: String = functions.into_iter().map(|spec| function(spec.as_ref())).collect();
    Fixture::new("micro", &format!("PROGRAM p BEGIN {functions} END"))
}

fn writes(function: Symbol<'_>) -> bool {
    function.body().unwrap().nodes().any(|node| matches!(node.kind(), NodeKind::Write(_)))
}

/// It stops asking at the first impure callee, so whom it depends on changes with the answers.
struct Pure;

impl RecursivePass for Pure {
    type Subject<'db> = Symbol<'db>;
    type Output = bool;

    fn start() -> bool {
        true
    }

    fn run(function: Symbol<'_>, others: &Others<'_, Self>) -> bool {
        note_run(function.name());
        !writes(function) && function.callees().into_iter().all(|callee| *others.get(callee))
    }
}

/// It asks about a callee only once all before it are known to return.
struct Returns;

impl RecursivePass for Returns {
    type Subject<'db> = Symbol<'db>;
    type Output = bool;

    fn start() -> bool {
        false
    }

    fn run(function: Symbol<'_>, others: &Others<'_, Self>) -> bool {
        function.callees().into_iter().all(|callee| *others.get(callee))
    }
}

/// Has several fixed points, so its answer would show any dependence on where the work began.
struct Contrary;

impl RecursivePass for Contrary {
    type Subject<'db> = Symbol<'db>;
    type Output = bool;

    fn start() -> bool {
        false
    }

    fn run(function: Symbol<'_>, others: &Others<'_, Self>) -> bool {
        function.callees().into_iter().all(|callee| !others.get(callee))
    }
}

/// Asks about callers, against the direction of the calls.
struct CalledFrom;

impl RecursivePass for CalledFrom {
    type Subject<'db> = Symbol<'db>;
    type Output = BTreeSet<String>;

    fn start() -> BTreeSet<String> {
        BTreeSet::new()
    }

    fn run(function: Symbol<'_>, others: &Others<'_, Self>) -> BTreeSet<String> {
        let callers = function.callers().into_iter().filter_map(Body::symbol);
        callers
            .flat_map(|it| others.get(it).iter().cloned().chain([it.name().to_owned()]))
            .collect()
    }
}

type Answers<T> = Vec<Result<T, PassError>>;

/// Each function's answer, which must be the same whichever function is asked about first.
fn from_every_end<P>(functions: &[&str]) -> Answers<P::Output>
where
    P: for<'db> RecursivePass<Subject<'db> = Symbol<'db>, Output: Clone + std::fmt::Debug>,
{
    let starting_at = |first: usize| -> Answers<P::Output> {
        let fixture = program(functions);
        let symbols = fixture.file().root_scopes()[0].symbols();
        _ = P::of(symbols[first]);
        symbols.into_iter().map(|function| P::of(function).cloned()).collect()
    };
    let answers = starting_at(0);
    (1..functions.len()).for_each(|first| assert_eq!(starting_at(first), answers, "from {first}"));
    answers
}

#[test]
fn a_recursive_group_settles_on_the_same_answer_from_either_end() {
    let functions = ["a: b", "b: c a", "c: a d", "d: !", "even: odd", "odd: even leaf", "leaf:"];
    assert_eq!(
        from_every_end::<Pure>(&functions),
        [false, false, false, false, true, true, true].map(Ok)
    );
    assert_eq!(
        from_every_end::<CalledFrom>(&functions)[3],
        Ok(["a", "b", "c"].map(String::from).into())
    );
    assert_eq!(from_every_end::<Contrary>(&["a: b", "b: a"]), [Ok(false), Ok(true)]);
}

#[test]
fn dependencies_that_show_only_with_later_values_are_followed() {
    let functions = ["a: leaf b leaf", "b: leaf c", "c: leaf a", "d: leaf e", "e: leaf", "leaf:"];
    assert_eq!(
        from_every_end::<Returns>(&functions),
        [false, false, false, true, true, true].map(Ok)
    );
}

#[test]
fn a_group_that_does_not_settle_is_an_error_for_it_and_its_dependents() {
    let unsettled = Err(PassError::DoesNotSettle);
    assert_eq!(
        from_every_end::<Contrary>(&["a: b", "b: c", "c: a", "user: a", "leaf:"]),
        [unsettled, unsettled, unsettled, unsettled, Ok(true)]
    );
}

#[test]
fn a_recursive_pass_reruns_only_where_an_edit_reaches() {
    let mut fixture = program(["top: mid", "mid: low", "low:", "even: odd", "odd: even"]);
    let purity = |it: &Fixture| ["top", "even"].map(|name| *Pure::of(it.symbol(name)).unwrap());
    assert_eq!((purity(&fixture), RUNS.take().len()), ([true, true], 5));

    fixture.replace("mid(INT n) BEGIN", "mid(INT n) BEGIN n := 1;");
    assert_eq!((purity(&fixture), RUNS.take()), ([true, true], vec!["mid".to_owned()]));

    fixture.replace("low(INT n) BEGIN", "low(INT n) BEGIN WRITE(n);");
    assert_eq!(
        (purity(&fixture), RUNS.take()),
        ([false, true], ["low", "mid", "top"].map(String::from).into())
    );
}

/// Asks for its own result as a plain pass, which is right only where there is no recursion.
struct Height;

impl Pass for Height {
    type Subject<'db> = Symbol<'db>;
    type Output = Result<usize, PassError>;

    fn run(function: Symbol<'_>) -> Result<usize, PassError> {
        function
            .callees()
            .into_iter()
            .try_fold(0, |most, callee| Ok(most.max((*Self::of(callee)?)? + 1)))
    }
}

#[test]
fn a_plain_pass_that_needs_its_own_result_is_an_error_until_that_is_edited_away() {
    for order in [["a", "b"], ["b", "a"]] {
        let mut fixture = program(["a: b", "b: a"]);
        assert_eq!(order.map(|name| Height::of(fixture.symbol(name))), [Err(PassError::Cycle); 2]);
        fixture.replace("n := a(n);", "");
        assert_eq!(Height::of(fixture.symbol("a")), Ok(&Ok(1)));
    }
}

#[test]
fn a_long_chain_of_functions_overflows_no_stack() {
    // In a debug build, a few hundred nested queries fill a stack.
    const LAST: usize = if cfg!(debug_assertions) { 5_000 } else { 50_000 };
    let work = || {
        let links = (0..LAST).map(|n| format!("f{n}: f{}", n + 1));
        let mut fixture = program(links.chain([format!("f{LAST}:")]));
        let groups = |it: &Fixture| {
            scopewell::passes::CallGraph::of([it.file()]).recursive_groups().concat().len()
        };
        let height = |it: &Fixture| *Height::of(it.symbol("f0")).unwrap();
        assert_eq!(
            (groups(&fixture), Pure::of(fixture.symbol("f0")), height(&fixture)),
            (0, Ok(&true), Ok(LAST))
        );

        // Revalidating after an edit goes as deep as working things out did.
        fixture
            .replace(&format!("f{LAST}(INT n) BEGIN"), &format!("f{LAST}(INT n) BEGIN WRITE(n); "));
        assert_eq!((Pure::of(fixture.symbol("f0")), height(&fixture)), (Ok(&false), Ok(LAST)));

        fixture.replace("WRITE(n); ", "n := f0(n);");
        assert_eq!((groups(&fixture), Pure::of(fixture.symbol("f0"))), (LAST + 1, Ok(&true)));
    };
    thread::Builder::new().stack_size(2 << 20).spawn(work).unwrap().join().unwrap();
}

#[test]
fn threads_agree_on_a_recursive_pass() {
    let ring: Vec<_> = (0..200).map(|n| format!("f{n}: f{}", (n + 1) % 200)).collect();
    let answers = |db: &scopewell::Database, first: usize| -> Answers<bool> {
        let functions = db.files()[0].root_scopes()[0].symbols();
        _ = Contrary::of(functions[first]);
        functions.into_iter().map(|function| Contrary::of(function).copied()).collect()
    };
    let (expected, shared) = (answers(&program(&ring).db, 0), program(&ring));
    thread::scope(|threads| {
        for first in [0, 67, 133] {
            let (snapshot, expected) = (shared.db.snapshot(), &expected);
            threads.spawn(move || {
                assert_eq!(snapshot.ask(|db| answers(db, first)).as_ref(), Ok(expected))
            });
        }
    });
}
