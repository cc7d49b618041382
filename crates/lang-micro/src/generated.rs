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
    BeginKw,
    EndKw,
    Comma,
    Semi,
    StringKw,
    ColonEq,
    String,
    IntKw,
    FloatKw,
    VoidKw,
    FunctionKw,
    LParen,
    RParen,
    ReadKw,
    WriteKw,
    ReturnKw,
    BreakKw,
    ContinueKw,
    ElseKw,
    FiKw,
    EndifKw,
    IfKw,
    ElsifKw,
    ThenKw,
    ForKw,
    RofKw,
    EndforKw,
    WhileKw,
    EndwhileKw,
    DoKw,
    RepeatKw,
    UntilKw,
    Integer,
    Float,
    TrueKw,
    FalseKw,
    Plus,
    Minus,
    Star,
    Slash,
    Eq,
    BangEq,
    Lt,
    Gt,
    LtEq,
    GtEq,
    File,
    Program,
    VarDecl,
    StringDecl,
    Function,
    Body,
    Type,
    ParamList,
    Param,
    Assign,
    ReadStmt,
    WriteStmt,
    ReturnStmt,
    BreakStmt,
    ContinueStmt,
    IfStmt,
    ForStmt,
    WhileStmt,
    PostTestLoop,
    Arm,
    ForStart,
    Literal,
    NameExpr,
    CallExpr,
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
    Kind::BeginKw,
    Kind::EndKw,
    Kind::Comma,
    Kind::Semi,
    Kind::StringKw,
    Kind::ColonEq,
    Kind::String,
    Kind::IntKw,
    Kind::FloatKw,
    Kind::VoidKw,
    Kind::FunctionKw,
    Kind::LParen,
    Kind::RParen,
    Kind::ReadKw,
    Kind::WriteKw,
    Kind::ReturnKw,
    Kind::BreakKw,
    Kind::ContinueKw,
    Kind::ElseKw,
    Kind::FiKw,
    Kind::EndifKw,
    Kind::IfKw,
    Kind::ElsifKw,
    Kind::ThenKw,
    Kind::ForKw,
    Kind::RofKw,
    Kind::EndforKw,
    Kind::WhileKw,
    Kind::EndwhileKw,
    Kind::DoKw,
    Kind::RepeatKw,
    Kind::UntilKw,
    Kind::Integer,
    Kind::Float,
    Kind::TrueKw,
    Kind::FalseKw,
    Kind::Plus,
    Kind::Minus,
    Kind::Star,
    Kind::Slash,
    Kind::Eq,
    Kind::BangEq,
    Kind::Lt,
    Kind::Gt,
    Kind::LtEq,
    Kind::GtEq,
    Kind::File,
    Kind::Program,
    Kind::VarDecl,
    Kind::StringDecl,
    Kind::Function,
    Kind::Body,
    Kind::Type,
    Kind::ParamList,
    Kind::Param,
    Kind::Assign,
    Kind::ReadStmt,
    Kind::WriteStmt,
    Kind::ReturnStmt,
    Kind::BreakStmt,
    Kind::ContinueStmt,
    Kind::IfStmt,
    Kind::ForStmt,
    Kind::WhileStmt,
    Kind::PostTestLoop,
    Kind::Arm,
    Kind::ForStart,
    Kind::Literal,
    Kind::NameExpr,
    Kind::CallExpr,
    Kind::ParenExpr,
    Kind::OperatorChain,
];

pub(crate) const KEYWORDS: &[&str] = &[
    "PROGRAM",
    "BEGIN",
    "END",
    "STRING",
    "INT",
    "FLOAT",
    "VOID",
    "FUNCTION",
    "READ",
    "WRITE",
    "RETURN",
    "BREAK",
    "CONTINUE",
    "ELSE",
    "FI",
    "ENDIF",
    "IF",
    "ELSIF",
    "THEN",
    "FOR",
    "ROF",
    "ENDFOR",
    "WHILE",
    "ENDWHILE",
    "DO",
    "REPEAT",
    "UNTIL",
    "TRUE",
    "FALSE",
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
            b"PROGRAM" => Some(Self::ProgramKw),
            b"BEGIN" => Some(Self::BeginKw),
            b"END" => Some(Self::EndKw),
            b"," => Some(Self::Comma),
            b";" => Some(Self::Semi),
            b"STRING" => Some(Self::StringKw),
            b":=" => Some(Self::ColonEq),
            b"INT" => Some(Self::IntKw),
            b"FLOAT" => Some(Self::FloatKw),
            b"VOID" => Some(Self::VoidKw),
            b"FUNCTION" => Some(Self::FunctionKw),
            b"(" => Some(Self::LParen),
            b")" => Some(Self::RParen),
            b"READ" => Some(Self::ReadKw),
            b"WRITE" => Some(Self::WriteKw),
            b"RETURN" => Some(Self::ReturnKw),
            b"BREAK" => Some(Self::BreakKw),
            b"CONTINUE" => Some(Self::ContinueKw),
            b"ELSE" => Some(Self::ElseKw),
            b"FI" => Some(Self::FiKw),
            b"ENDIF" => Some(Self::EndifKw),
            b"IF" => Some(Self::IfKw),
            b"ELSIF" => Some(Self::ElsifKw),
            b"THEN" => Some(Self::ThenKw),
            b"FOR" => Some(Self::ForKw),
            b"ROF" => Some(Self::RofKw),
            b"ENDFOR" => Some(Self::EndforKw),
            b"WHILE" => Some(Self::WhileKw),
            b"ENDWHILE" => Some(Self::EndwhileKw),
            b"DO" => Some(Self::DoKw),
            b"REPEAT" => Some(Self::RepeatKw),
            b"UNTIL" => Some(Self::UntilKw),
            b"TRUE" => Some(Self::TrueKw),
            b"FALSE" => Some(Self::FalseKw),
            b"+" => Some(Self::Plus),
            b"-" => Some(Self::Minus),
            b"*" => Some(Self::Star),
            b"/" => Some(Self::Slash),
            b"=" => Some(Self::Eq),
            b"!=" => Some(Self::BangEq),
            b"<" => Some(Self::Lt),
            b">" => Some(Self::Gt),
            b"<=" => Some(Self::LtEq),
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
            Self::ProgramKw => "`PROGRAM`",
            Self::BeginKw => "`BEGIN`",
            Self::EndKw => "`END`",
            Self::Comma => "`,`",
            Self::Semi => "`;`",
            Self::StringKw => "`STRING`",
            Self::ColonEq => "`:=`",
            Self::String => "a string",
            Self::IntKw => "`INT`",
            Self::FloatKw => "`FLOAT`",
            Self::VoidKw => "`VOID`",
            Self::FunctionKw => "`FUNCTION`",
            Self::LParen => "`(`",
            Self::RParen => "`)`",
            Self::ReadKw => "`READ`",
            Self::WriteKw => "`WRITE`",
            Self::ReturnKw => "`RETURN`",
            Self::BreakKw => "`BREAK`",
            Self::ContinueKw => "`CONTINUE`",
            Self::ElseKw => "`ELSE`",
            Self::FiKw => "`FI`",
            Self::EndifKw => "`ENDIF`",
            Self::IfKw => "`IF`",
            Self::ElsifKw => "`ELSIF`",
            Self::ThenKw => "`THEN`",
            Self::ForKw => "`FOR`",
            Self::RofKw => "`ROF`",
            Self::EndforKw => "`ENDFOR`",
            Self::WhileKw => "`WHILE`",
            Self::EndwhileKw => "`ENDWHILE`",
            Self::DoKw => "`DO`",
            Self::RepeatKw => "`REPEAT`",
            Self::UntilKw => "`UNTIL`",
            Self::Integer => "an integer",
            Self::Float => "a float",
            Self::TrueKw => "`TRUE`",
            Self::FalseKw => "`FALSE`",
            Self::Plus => "`+`",
            Self::Minus => "`-`",
            Self::Star => "`*`",
            Self::Slash => "`/`",
            Self::Eq => "`=`",
            Self::BangEq => "`!=`",
            Self::Lt => "`<`",
            Self::Gt => "`>`",
            Self::LtEq => "`<=`",
            Self::GtEq => "`>=`",
            _ => "a syntax node",
        }
    }
}

pub(crate) mod ast {
    use scopewell_frontend::syntax::{self, ast_node};

    use super::Kind;

    ast_node!(Kind, enum Item { VarDecl, StringDecl, Function, Body });

    ast_node!(Kind, enum Stmt { VarDecl, StringDecl, Assign, ReadStmt, WriteStmt, ReturnStmt, BreakStmt, ContinueStmt, IfStmt, ForStmt, WhileStmt, PostTestLoop });

    ast_node!(Kind, enum Expr { Literal, NameExpr, CallExpr, ParenExpr, OperatorChain });

    ast_node!(Kind, struct File);
    impl File {
        pub(crate) fn programs(&self) -> impl Iterator<Item = Program> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Program);
    impl Program {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn items(&self) -> impl Iterator<Item = Item> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct VarDecl);
    impl VarDecl {
        pub(crate) fn r#type(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn names(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::Name]) }
    }

    ast_node!(Kind, struct StringDecl);
    impl StringDecl {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn string(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::String]).next() }
    }

    ast_node!(Kind, struct Function);
    impl Function {
        pub(crate) fn r#type(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn param_list(&self) -> Option<ParamList> { syntax::ast::children(&self.0).next() }
        pub(crate) fn body(&self) -> Option<Body> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Body);
    impl Body {
        pub(crate) fn stmts(&self) -> impl Iterator<Item = Stmt> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Type);
    impl Type {
        pub(crate) fn keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::IntKw, Kind::FloatKw, Kind::VoidKw]).next() }
    }

    ast_node!(Kind, struct ParamList);
    impl ParamList {
        pub(crate) fn params(&self) -> impl Iterator<Item = Param> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Param);
    impl Param {
        pub(crate) fn r#type(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct Assign);
    impl Assign {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ReadStmt);
    impl ReadStmt {
        pub(crate) fn names(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::Name]) }
    }

    ast_node!(Kind, struct WriteStmt);
    impl WriteStmt {
        pub(crate) fn names(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::Name]) }
    }

    ast_node!(Kind, struct ReturnStmt);
    impl ReturnStmt {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct BreakStmt);

    ast_node!(Kind, struct ContinueStmt);

    ast_node!(Kind, struct IfStmt);
    impl IfStmt {
        pub(crate) fn arms(&self) -> impl Iterator<Item = Arm> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn otherwise(&self) -> Option<Body> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ForStmt);
    impl ForStmt {
        pub(crate) fn for_start(&self) -> Option<ForStart> { syntax::ast::children(&self.0).next() }
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn step(&self) -> Option<Assign> { syntax::ast::children(&self.0).next() }
        pub(crate) fn body(&self) -> Option<Body> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct WhileStmt);
    impl WhileStmt {
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn body(&self) -> Option<Body> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct PostTestLoop);
    impl PostTestLoop {
        pub(crate) fn keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::DoKw, Kind::RepeatKw]).next() }
        pub(crate) fn body(&self) -> Option<Body> { syntax::ast::children(&self.0).next() }
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Arm);
    impl Arm {
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn body(&self) -> Option<Body> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ForStart);
    impl ForStart {
        pub(crate) fn assign(&self) -> Option<Assign> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Literal);
    impl Literal {
        pub(crate) fn token(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Integer, Kind::Float, Kind::TrueKw, Kind::FalseKw]).next() }
    }

    ast_node!(Kind, struct NameExpr);
    impl NameExpr {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct CallExpr);
    impl CallExpr {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn arguments(&self) -> impl Iterator<Item = Expr> + use<> { syntax::ast::children(&self.0) }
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
