//! Finds the values that are stored into a local and never read, in any language.
//!
//!     cargo run --example dead_stores test_data/c/flow.c

use std::{error::Error, fs};

use scopewell::{
    Body, Code, Database, Finding, Pass,
    flow::{Action, Liveness},
};

struct DeadStores;

impl Pass for DeadStores {
    type Subject<'db> = Body<'db>;
    type Output = Vec<Finding>;

    fn run(body: Body<'_>) -> Vec<Finding> {
        let (flow, mut findings) = (body.flow(), Vec::new());
        flow.solve(Liveness::of(&flow)).for_each_step(|step, live_after| {
            let stored = step.variable.filter(|_| step.action == Action::Write);
            if let Some(variable) = stored.filter(|&it| !live_after.contains(it)) {
                let message =
                    format!("this value of `{}` is never read", flow.symbol(variable).name());
                findings.push(Finding::warning(
                    Code::new("dead-store"),
                    flow.node(step.node),
                    message,
                ));
            }
        });
        findings
    }
}

fn dead_stores(path: &str) -> Result<String, Box<dyn Error>> {
    let mut db = Database::new();
    let id = db.add_file(path, fs::read_to_string(path)?)?;
    let findings = db.file(id).bodies().flat_map(DeadStores::of).flatten();
    let mut found: Vec<_> = findings.filter_map(|it| db.diagnostic(it)).collect();
    found.sort_by_key(|it| it.at.range().start);
    Ok(found.iter().map(|it| format!("{it}\n")).collect())
}

fn main() -> Result<(), Box<dyn Error>> {
    for path in std::env::args().skip(1) {
        print!("{}", dead_stores(&path)?);
    }
    Ok(())
}

#[cfg(test)]
#[path = "dead_stores/tests.rs"]
mod tests;
