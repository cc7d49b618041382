//! The `scopewell` command, with the front ends that come with the library.

#[cfg(feature = "mimalloc")]
mod allocator;

#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: allocator::Allocator = allocator::Allocator;

fn main() -> std::process::ExitCode {
    scopewell_cli::run(scopewell::front_ends())
}
