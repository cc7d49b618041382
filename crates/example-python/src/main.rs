//! Every command of Scopewell, and its language server, for Python.

fn main() -> std::process::ExitCode {
    scopewell_cli::run(vec![Box::new(python::python())])
}
