//! Generated from the crate's `.ungram` file by `scopewell-codegen`. Do not edit.
#![allow(dead_code, clippy::enum_variant_names)]

use scopewell_frontend::syntax::SyntaxKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u16)]
pub(crate) enum Kind {
    Eof,
    Whitespace,
    Comment,
    Unknown,
    Name,
    Error,
    ProgramKw,
    OpenKw,
    CloseKw,
    DefKw,
    IntegerKw,
    RealKw,
    Semi,
    SetKw,
    ReadKw,
    WriteKw,
    RepeatKw,
    UntilKw,
    LParen,
    RParen,
    ElseKw,
    IfKw,
    WholeNumber,
    Decimal,
    Plus,
    Minus,
    Star,
    Slash,
    SlashSlash,
    Percent,
    Caret,
    Eq,
    BangEq,
    Lt,
    LtEq,
    Gt,
    GtEq,
    File,
    Program,
    Block,
    DefStmt,
    SetStmt,
    ReadStmt,
    WriteStmt,
    RepeatStmt,
    IfStmt,
    Arm,
    Literal,
    NameExpr,
    ParenExpr,
    OperatorChain,
}

const KINDS: &[Kind] = &[
    Kind::Eof,
    Kind::Whitespace,
    Kind::Comment,
    Kind::Unknown,
    Kind::Name,
    Kind::Error,
    Kind::ProgramKw,
    Kind::OpenKw,
    Kind::CloseKw,
    Kind::DefKw,
    Kind::IntegerKw,
    Kind::RealKw,
    Kind::Semi,
    Kind::SetKw,
    Kind::ReadKw,
    Kind::WriteKw,
    Kind::RepeatKw,
    Kind::UntilKw,
    Kind::LParen,
    Kind::RParen,
    Kind::ElseKw,
    Kind::IfKw,
    Kind::WholeNumber,
    Kind::Decimal,
    Kind::Plus,
    Kind::Minus,
    Kind::Star,
    Kind::Slash,
    Kind::SlashSlash,
    Kind::Percent,
    Kind::Caret,
    Kind::Eq,
    Kind::BangEq,
    Kind::Lt,
    Kind::LtEq,
    Kind::Gt,
    Kind::GtEq,
    Kind::File,
    Kind::Program,
    Kind::Block,
    Kind::DefStmt,
    Kind::SetStmt,
    Kind::ReadStmt,
    Kind::WriteStmt,
    Kind::RepeatStmt,
    Kind::IfStmt,
    Kind::Arm,
    Kind::Literal,
    Kind::NameExpr,
    Kind::ParenExpr,
    Kind::OperatorChain,
];

pub(crate) const KEYWORDS: &[&str] = &[
    "program",
    "open",
    "close",
    "def",
    "integer",
    "real",
    "set",
    "read",
    "write",
    "repeat",
    "until",
    "else",
    "if",
];

impl SyntaxKind for Kind {
    const EOF: Self = Self::Eof;
    const WHITESPACE: Self = Self::Whitespace;
    const COMMENT: Self = Self::Comment;
    const UNKNOWN: Self = Self::Unknown;
    const NAME: Self = Self::Name;
    const ERROR: Self = Self::Error;

    fn to_raw(self) -> u16 {
        self as u16
    }

    #[inline]
    fn from_raw(raw: u16) -> Self {
        KINDS[usize::from(raw)]
    }

    fn from_text(text: &str) -> Option<Self> {
        match text.as_bytes() {
            b"program" => Some(Self::ProgramKw),
            b"open" => Some(Self::OpenKw),
            b"close" => Some(Self::CloseKw),
            b"def" => Some(Self::DefKw),
            b"integer" => Some(Self::IntegerKw),
            b"real" => Some(Self::RealKw),
            b";" => Some(Self::Semi),
            b"set" => Some(Self::SetKw),
            b"read" => Some(Self::ReadKw),
            b"write" => Some(Self::WriteKw),
            b"repeat" => Some(Self::RepeatKw),
            b"until" => Some(Self::UntilKw),
            b"(" => Some(Self::LParen),
            b")" => Some(Self::RParen),
            b"else" => Some(Self::ElseKw),
            b"if" => Some(Self::IfKw),
            b"+" => Some(Self::Plus),
            b"-" => Some(Self::Minus),
            b"*" => Some(Self::Star),
            b"/" => Some(Self::Slash),
            b"//" => Some(Self::SlashSlash),
            b"%" => Some(Self::Percent),
            b"^" => Some(Self::Caret),
            b"=" => Some(Self::Eq),
            b"!=" => Some(Self::BangEq),
            b"<" => Some(Self::Lt),
            b"<=" => Some(Self::LtEq),
            b">" => Some(Self::Gt),
            b">=" => Some(Self::GtEq),
            _ => None,
        }
    }

    fn describe(self) -> &'static str {
        match self {
            Self::Eof => "the end of the file",
            Self::Whitespace => "white space",
            Self::Comment => "a comment",
            Self::Unknown => "unknown text",
            Self::Name => "a name",
            Self::Error => "an error",
            Self::ProgramKw => "`program`",
            Self::OpenKw => "`open`",
            Self::CloseKw => "`close`",
            Self::DefKw => "`def`",
            Self::IntegerKw => "`integer`",
            Self::RealKw => "`real`",
            Self::Semi => "`;`",
            Self::SetKw => "`set`",
            Self::ReadKw => "`read`",
            Self::WriteKw => "`write`",
            Self::RepeatKw => "`repeat`",
            Self::UntilKw => "`until`",
            Self::LParen => "`(`",
            Self::RParen => "`)`",
            Self::ElseKw => "`else`",
            Self::IfKw => "`if`",
            Self::WholeNumber => "a whole number",
            Self::Decimal => "a decimal",
            Self::Plus => "`+`",
            Self::Minus => "`-`",
            Self::Star => "`*`",
            Self::Slash => "`/`",
            Self::SlashSlash => "`//`",
            Self::Percent => "`%`",
            Self::Caret => "`^`",
            Self::Eq => "`=`",
            Self::BangEq => "`!=`",
            Self::Lt => "`<`",
            Self::LtEq => "`<=`",
            Self::Gt => "`>`",
            Self::GtEq => "`>=`",
            _ => "a syntax node",
        }
    }
}

pub(crate) mod ast {
    use scopewell_frontend::syntax::{self, ast_node};

    use super::Kind;

    ast_node!(Kind, enum Stmt { DefStmt, SetStmt, ReadStmt, WriteStmt, RepeatStmt, IfStmt, Block });

    ast_node!(Kind, enum Expr { Literal, NameExpr, ParenExpr, OperatorChain });

    ast_node!(Kind, struct File);
    impl File {
        pub(crate) fn programs(&self) -> impl Iterator<Item = Program> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Program);
    impl Program {
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Block);
    impl Block {
        pub(crate) fn stmts(&self) -> impl Iterator<Item = Stmt> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct DefStmt);
    impl DefStmt {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn r#type(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::IntegerKw, Kind::RealKw]).next() }
    }

    ast_node!(Kind, struct SetStmt);
    impl SetStmt {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ReadStmt);
    impl ReadStmt {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct WriteStmt);
    impl WriteStmt {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct RepeatStmt);
    impl RepeatStmt {
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct IfStmt);
    impl IfStmt {
        pub(crate) fn arms(&self) -> impl Iterator<Item = Arm> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn otherwise(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Arm);
    impl Arm {
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Literal);
    impl Literal {
        pub(crate) fn token(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::WholeNumber, Kind::Decimal]).next() }
    }

    ast_node!(Kind, struct NameExpr);
    impl NameExpr {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct ParenExpr);
    impl ParenExpr {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct OperatorChain);
    impl OperatorChain {
        pub(crate) fn exprs(&self) -> impl Iterator<Item = Expr> + use<> { syntax::ast::children(&self.0) }
    }
}
