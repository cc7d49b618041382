//! Analyses that are written outside the library, and what an edit rebuilds.

use scopewell::{
    NodeKind,
    flow::{Action, Analysis, Assigned, Assignment, Direction, Edge, EdgeKind, Flow, Step},
};

use super::{both_warnings, fixture};

/// JLS 14.22, where only a loop's whole condition counts as a constant.
struct JavaReachability<'db>(Flow<'db>);

impl Analysis for JavaReachability<'_> {
    type State = ();

    const DIRECTION: Direction = Direction::Forward;

    fn transfer(&self, (): &mut (), _: &Step) {}

    fn follows(&self, edge: &Edge) -> bool {
        let around = edge.node.and_then(|it| self.0.node(it).parent());
        !(edge.is_ruled_out && around.is_some_and(|it| matches!(it.kind(), NodeKind::Loop { .. })))
    }
}

/// JLS 16, where no selector counts as a constant, and all ways into a `finally` meet.
struct JavaUnassignment(Assignment);

impl Analysis for JavaUnassignment {
    type State = Assigned;

    const DIRECTION: Direction = Direction::Forward;
    const TELLS_FINALLY_APART: bool = false;

    fn transfer(&self, state: &mut Assigned, step: &Step) {
        self.0.transfer(state, step);
    }

    fn follows(&self, edge: &Edge) -> bool {
        !edge.is_ruled_out || matches!(edge.kind, EdgeKind::Case | EdgeKind::NoCase)
    }
}

fn method(code: &str) -> scopewell_testing::Fixture {
    fixture("java", &format!("class A {{ void f(boolean c) {{ {code} }} }}"))
}

#[test]
fn javas_rule_for_a_missing_return_can_be_stated() {
    for (code, falls_off) in [
        ("if (true) return;", true),
        ("if (c) return; else return;", false),
        ("while (true) {}", false),
        ("while (c || true) {}", true),
        ("while (true) { if (false) break; }", true),
        ("try { return; } finally { c = true; }", false),
        ("try { return; } catch (Throwable x) { }", true),
        ("do { try { break; } finally { return; } } while (c);", false),
    ] {
        let fixture = method(code);
        let flow = fixture.symbol("f").body().unwrap().flow();
        let solution = flow.solve(JavaReachability(flow));
        let is_taken = |it: &&Edge| JavaReachability(flow).follows(it) && solution.reaches(it.from);
        let found =
            flow.predecessors(flow.exit()).filter(is_taken).any(|it| it.kind != EdgeKind::Return);
        assert_eq!(found, falls_off, "{code}");
    }
}

#[test]
fn javas_rule_for_assigning_a_final_can_be_stated() {
    for (code, is_allowed) in [
        ("if (c) k = 1; else k = 2;", true),
        ("while (c) k = 1;", false),
        ("while (c) { k = 1; break; }", true),
        ("try { k = 1; } catch (Throwable x) { k = 2; }", false),
        ("try { c = true; } finally { k = 2; }", true),
        ("try { if (c) { k = 1; return; } } finally { c = true; } k = 2;", false),
        ("switch (1) { case 2: k = 1; } k = 2;", false),
    ] {
        let fixture = method(&format!("final int k; {code}"));
        let (flow, mut found) = (fixture.symbol("f").body().unwrap().flow(), true);
        flow.solve(JavaUnassignment(Assignment::of(&flow))).for_each_step(|step, assigned| {
            let written = step.variable.filter(|_| step.action == Action::Write);
            found &=
                written.is_none_or(|it| flow.symbol(it).name() != "k" || assigned.is_never(it));
        });
        assert_eq!(found, is_allowed, "{code}");
    }
}

#[test]
fn steps_are_in_the_order_of_evaluation() {
    let c = fixture("c", "int g(int), v[2]; void f(int n) { v[n++] += g(n); }");
    let flow = c.symbol("f").body().unwrap().flow();
    let named =
        flow.steps(flow.entry()).iter().filter_map(|it| Some((it.action, flow.name(it)?.name())));
    use Action::*;
    assert_eq!(
        Vec::from_iter(named),
        [(ReadPart, "v"), (Read, "n"), (Write, "n"), (Read, "n"), (Call, "g"), (WritePart, "v")]
    );
}

#[test]
fn typing_in_one_body_rebuilds_no_others_graph() {
    let java = "class A { static final int K = 1;
        int f(int n) { while (K > 0) { new A() { int g(int m) { return n + m; } }; } }
        int h(int n) { return f(n); } }";
    let c = "enum { K = 1 }; int g(int m) { return m; } int h(int n) { while (K) g(n); }";
    for (extension, text) in [("java", java), ("c", c)] {
        let mut fixture = fixture(extension, text);
        fixture.replace("m; }", "m + 1; }");
        fixture.file().diagnostics_with(&both_warnings());
        fixture.replace("m + 1;", "m + 2 * m;");
        let runs = fixture.queries_run(|file| _ = file.diagnostics_with(&both_warnings()));
        let graphs = runs.iter().filter(|it| it.query == "graph").map(ToString::to_string);
        assert_eq!(Vec::from_iter(graphs), ["graph(g)"], "{extension}");
    }
}
