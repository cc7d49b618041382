//! The program of docs/lints.md.

include!(concat!(env!("OUT_DIR"), "/lints.rs"));
