//! A command whose lints misbehave, each on the variables that are named after its fault.

use scopewell::{Code, Finding, Pass, Placement, Symbol, passes::Lint};
use scopewell_cli::Tool;

const UNRULY: Code = Code::new("unruly");
const FUSSY: Code = Code::new("fussy");

struct Unruly;

impl Pass for Unruly {
    type Subject<'db> = Symbol<'db>;
    type Output = Vec<Finding>;

    fn run(symbol: Symbol<'_>) -> Vec<Finding> {
        let warning = Finding::warning(UNRULY, symbol, "100%,\n::error::{0} [a](1)\u{1b}[2J");
        vec![match symbol.name() {
            "panics" => panic!("the lint has a bug"),
            "endless" => warning.with_fix("pad it", (symbol, Placement::Before), " "),
            "breaks" => warning.with_fix("break it", (symbol, Placement::Instead), "("),
            "mends" => warning.with_fix("rename it", (symbol, Placement::Instead), "fine"),
            "shouts" => warning,
            _ => Finding::error(FUSSY, symbol, "any name is wrong"),
        }]
    }
}

fn main() -> std::process::ExitCode {
    Tool::new("unruly-lints", "7.8.9")
        .about("Finds fault with everything")
        .lint(Lint::new::<Unruly>(UNRULY, "A name that asks for trouble"))
        .lint(Lint::new::<Unruly>(FUSSY, "Any other name").opt_in())
        .run()
}
