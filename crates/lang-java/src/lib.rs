//! Java, from version 8 to version 25.

#[rustfmt::skip]
mod generated;
mod lexer;
mod parser;

pub use crate::parser::parse;
