//! The `scopewell` command, with the front ends that come with the library.

#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    scopewell_cli::run(scopewell::front_ends())
}
