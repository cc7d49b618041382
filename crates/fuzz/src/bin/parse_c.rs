//! See [`scopewell_fuzz::parse`].
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| scopewell_fuzz::parse("c", text));
