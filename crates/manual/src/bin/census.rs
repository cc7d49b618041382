//! The program of docs/projects.md.

include!(concat!(env!("OUT_DIR"), "/projects.rs"));
