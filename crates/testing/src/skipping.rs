//! Tests that need something which a machine may lack.

use std::{
    io::{self, Write},
    thread,
};

/// Passes on what was `found`. If nothing was, it says that the test is skipped for want of `what`.
pub fn or_skip<T>(what: &str, found: Option<T>) -> Option<T> {
    if found.is_none() {
        let test = thread::current();
        // Unlike `eprintln!`, this shows even though the test passes.
        _ = writeln!(io::stderr(), "skipped {}: it needs {what}", test.name().unwrap_or("a test"));
    }
    found
}
