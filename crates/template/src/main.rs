//! The whole command line and the language server, for `.sprout` files.

fn main() -> std::process::ExitCode {
    scopewell_cli::run(sprout::front_ends())
}
