//! See [`scopewell_fuzz::check`].
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| scopewell_fuzz::check(text));
