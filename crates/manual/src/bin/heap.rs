//! The program of docs/flow-pass.md.

include!(concat!(env!("OUT_DIR"), "/flow-pass.rs"));
