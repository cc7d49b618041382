//! Turns an [ungrammar](https://docs.rs/ungrammar) file into a front end's syntax kinds and typed
//! AST.
//!
//! | in the grammar | becomes |
//! | --- | --- |
//! | `'while'`, `':='` | the token kinds `WhileKw` and `ColonEq` |
//! | `'#integer'` | the token kind `Integer`, for a class of tokens with many spellings |
//! | `Stmt = If \| While` | an enum, since every alternative is a node |
//! | any other rule | a node kind, and a struct with an accessor for each part |
//!
//! A part is a node, a class of tokens, or any tokens with a label, as in `operator:('+' | '-')`.
//! Parts of one type under different labels are told apart by their order.
//!
//! ```
//! let rust = scopewell_codegen::generate("Call = '#name' '(' Call* ')'")?;
//! assert!(rust.contains("fn calls(&self) -> impl Iterator<Item = Call>"));
//! # Ok::<(), scopewell_codegen::Error>(())
//! ```

mod emit;
mod model;
mod token_names;

/// Why a grammar cannot be turned into Rust.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not ungrammar.
    #[error("{0}")]
    Malformed(String),
    /// A token has a character for which there is no name.
    #[error("cannot name the token '{0}'")]
    UnnamedToken(String),
    /// Two tokens or nodes would be the same kind.
    #[error("two tokens or nodes would both be named `{0}`")]
    Clash(String),
}

/// The Rust source for `grammar`: an enum `Kind` and a module `ast`, both private to the crate.
///
/// It is meant for `#[rustfmt::skip] mod generated;` in a crate that depends on
/// `scopewell-frontend`.
///
/// # Errors
///
/// If the grammar is malformed, or its tokens and nodes cannot all be given names of their own.
pub fn generate(grammar: &str) -> Result<String, Error> {
    let grammar =
        grammar.parse().map_err(|it: ungrammar::Error| Error::Malformed(it.to_string()))?;
    Ok(emit::Source(&model::Model::new(&grammar)?).to_string())
}
