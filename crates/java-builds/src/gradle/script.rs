//! The syntax that Groovy's and Kotlin's build scripts have in common.
//!
//! The lexer checks that brackets and strings are closed. The parser refuses nothing: what it does not
//! understand becomes [`Expr::Unknown`].

mod expressions;
mod lexer;
mod parser;
mod statements;

use std::{path::Path, rc::Rc};

/// The language of a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialect {
    Groovy,
    Kotlin,
}

impl Dialect {
    pub(super) fn of(file: &Path) -> Self {
        let is_kotlin = file.extension().is_some_and(|it| it == "kts" || it == "kt");
        if is_kotlin { Self::Kotlin } else { Self::Groovy }
    }
}

/// Why a script was not parsed.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Unparsed {
    /// Gradle would refuse it too.
    Broken { line: u32, message: String },
    /// It may be valid, but its tree would be too deep to walk.
    TooDeep,
}

/// The greatest depth of brackets, and of a syntax tree.
const MAX_DEPTH: usize = 120;

pub(super) type Block = Vec<Statement>;

#[derive(Debug)]
pub(super) struct Statement {
    pub(super) line: u32,
    pub(super) expr: Expr,
}

/// A closure, a lambda, or the body of a function or loop.
#[derive(Debug, Default)]
pub(super) struct Body {
    pub(super) parameters: Vec<String>,
    pub(super) block: Block,
    /// Whether it is a Kotlin extension, whose names are looked up in its receiver.
    pub(super) is_extension: bool,
}

#[derive(Debug)]
pub(super) enum Expr {
    /// A number, or a string with nothing interpolated.
    Literal(Rc<str>),
    Template(Vec<Expr>),
    Name(String),
    Member(Box<Expr>, String),
    Index(Box<Expr>, Box<Expr>),
    /// Type arguments come first among the arguments, named ones as one map, and a trailing closure last.
    Call {
        callee: Box<Expr>,
        arguments: Vec<Expr>,
        line: u32,
    },
    List(Vec<Expr>),
    Map(Vec<(Expr, Expr)>),
    Closure(Rc<Body>),
    Not(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    Assign {
        target: Box<Expr>,
        change: Change,
        value: Box<Expr>,
    },
    /// A variable or a function.
    Declare(String, Box<Expr>),
    /// Kotlin's `val name by delegate`.
    Delegate(String, Box<Expr>),
    /// The members of a Kotlin `object`.
    Object(Block),
    If {
        condition: Box<Expr>,
        then: Block,
        otherwise: Block,
    },
    For(Box<Expr>, Rc<Body>),
    /// Statements that may or may not run, such as the body of a `while` or the arms of a `switch`.
    Perhaps(Block),
    /// `return`, `break` or `continue`.
    Leave(Box<Expr>),
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Elvis,
    Or,
    And,
    Equal,
    Unequal,
    In,
    NotIn,
    Plus,
    Minus,
    Other,
}

/// What an assignment or a call does to a property.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Set,
    Add,
    Remove,
}

pub(super) fn parse(text: &str, dialect: Dialect) -> Result<Block, Unparsed> {
    let text = text.replace("\r\n", "\n");
    let tokens = lexer::lex(&text, dialect)?;
    parser::parse(&tokens, dialect)
}
