//! See [`scopewell_fuzz::preprocess`].
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| scopewell_fuzz::preprocess(text));
