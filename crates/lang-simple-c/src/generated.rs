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
    Comma,
    Semi,
    IntKw,
    CharKw,
    FloatKw,
    DoubleKw,
    VoidKw,
    Star,
    Eq,
    LBracket,
    WholeNumber,
    RBracket,
    LBrace,
    RBrace,
    LParen,
    RParen,
    BreakKw,
    ContinueKw,
    ReturnKw,
    ElseKw,
    IfKw,
    WhileKw,
    ForKw,
    RealNumber,
    Character,
    String,
    Bang,
    Minus,
    Amp,
    PlusPlus,
    MinusMinus,
    PipePipe,
    AmpAmp,
    EqEq,
    BangEq,
    Lt,
    LtEq,
    Gt,
    GtEq,
    Plus,
    Slash,
    File,
    Program,
    Declaration,
    Main,
    Function,
    Type,
    Declarator,
    Dimension,
    Literal,
    LiteralList,
    ParamList,
    Block,
    Param,
    ExprStmt,
    BreakStmt,
    ContinueStmt,
    ReturnStmt,
    IfStmt,
    WhileStmt,
    ForStmt,
    Arm,
    ForStart,
    ForStep,
    NameExpr,
    IndexExpr,
    CallExpr,
    ParenExpr,
    PrefixExpr,
    PostfixExpr,
    Assign,
    OperatorChain,
}

const KINDS: &[Kind] = &[
    Kind::Eof,
    Kind::Whitespace,
    Kind::Comment,
    Kind::Unknown,
    Kind::Name,
    Kind::Error,
    Kind::Comma,
    Kind::Semi,
    Kind::IntKw,
    Kind::CharKw,
    Kind::FloatKw,
    Kind::DoubleKw,
    Kind::VoidKw,
    Kind::Star,
    Kind::Eq,
    Kind::LBracket,
    Kind::WholeNumber,
    Kind::RBracket,
    Kind::LBrace,
    Kind::RBrace,
    Kind::LParen,
    Kind::RParen,
    Kind::BreakKw,
    Kind::ContinueKw,
    Kind::ReturnKw,
    Kind::ElseKw,
    Kind::IfKw,
    Kind::WhileKw,
    Kind::ForKw,
    Kind::RealNumber,
    Kind::Character,
    Kind::String,
    Kind::Bang,
    Kind::Minus,
    Kind::Amp,
    Kind::PlusPlus,
    Kind::MinusMinus,
    Kind::PipePipe,
    Kind::AmpAmp,
    Kind::EqEq,
    Kind::BangEq,
    Kind::Lt,
    Kind::LtEq,
    Kind::Gt,
    Kind::GtEq,
    Kind::Plus,
    Kind::Slash,
    Kind::File,
    Kind::Program,
    Kind::Declaration,
    Kind::Main,
    Kind::Function,
    Kind::Type,
    Kind::Declarator,
    Kind::Dimension,
    Kind::Literal,
    Kind::LiteralList,
    Kind::ParamList,
    Kind::Block,
    Kind::Param,
    Kind::ExprStmt,
    Kind::BreakStmt,
    Kind::ContinueStmt,
    Kind::ReturnStmt,
    Kind::IfStmt,
    Kind::WhileStmt,
    Kind::ForStmt,
    Kind::Arm,
    Kind::ForStart,
    Kind::ForStep,
    Kind::NameExpr,
    Kind::IndexExpr,
    Kind::CallExpr,
    Kind::ParenExpr,
    Kind::PrefixExpr,
    Kind::PostfixExpr,
    Kind::Assign,
    Kind::OperatorChain,
];

pub(crate) const KEYWORDS: &[&str] = &[
    "int",
    "char",
    "float",
    "double",
    "void",
    "break",
    "continue",
    "return",
    "else",
    "if",
    "while",
    "for",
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
            b"," => Some(Self::Comma),
            b";" => Some(Self::Semi),
            b"int" => Some(Self::IntKw),
            b"char" => Some(Self::CharKw),
            b"float" => Some(Self::FloatKw),
            b"double" => Some(Self::DoubleKw),
            b"void" => Some(Self::VoidKw),
            b"*" => Some(Self::Star),
            b"=" => Some(Self::Eq),
            b"[" => Some(Self::LBracket),
            b"]" => Some(Self::RBracket),
            b"{" => Some(Self::LBrace),
            b"}" => Some(Self::RBrace),
            b"(" => Some(Self::LParen),
            b")" => Some(Self::RParen),
            b"break" => Some(Self::BreakKw),
            b"continue" => Some(Self::ContinueKw),
            b"return" => Some(Self::ReturnKw),
            b"else" => Some(Self::ElseKw),
            b"if" => Some(Self::IfKw),
            b"while" => Some(Self::WhileKw),
            b"for" => Some(Self::ForKw),
            b"!" => Some(Self::Bang),
            b"-" => Some(Self::Minus),
            b"&" => Some(Self::Amp),
            b"++" => Some(Self::PlusPlus),
            b"--" => Some(Self::MinusMinus),
            b"||" => Some(Self::PipePipe),
            b"&&" => Some(Self::AmpAmp),
            b"==" => Some(Self::EqEq),
            b"!=" => Some(Self::BangEq),
            b"<" => Some(Self::Lt),
            b"<=" => Some(Self::LtEq),
            b">" => Some(Self::Gt),
            b">=" => Some(Self::GtEq),
            b"+" => Some(Self::Plus),
            b"/" => Some(Self::Slash),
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
            Self::Comma => "`,`",
            Self::Semi => "`;`",
            Self::IntKw => "`int`",
            Self::CharKw => "`char`",
            Self::FloatKw => "`float`",
            Self::DoubleKw => "`double`",
            Self::VoidKw => "`void`",
            Self::Star => "`*`",
            Self::Eq => "`=`",
            Self::LBracket => "`[`",
            Self::WholeNumber => "a whole number",
            Self::RBracket => "`]`",
            Self::LBrace => "`{`",
            Self::RBrace => "`}`",
            Self::LParen => "`(`",
            Self::RParen => "`)`",
            Self::BreakKw => "`break`",
            Self::ContinueKw => "`continue`",
            Self::ReturnKw => "`return`",
            Self::ElseKw => "`else`",
            Self::IfKw => "`if`",
            Self::WhileKw => "`while`",
            Self::ForKw => "`for`",
            Self::RealNumber => "a real number",
            Self::Character => "a character",
            Self::String => "a string",
            Self::Bang => "`!`",
            Self::Minus => "`-`",
            Self::Amp => "`&`",
            Self::PlusPlus => "`++`",
            Self::MinusMinus => "`--`",
            Self::PipePipe => "`||`",
            Self::AmpAmp => "`&&`",
            Self::EqEq => "`==`",
            Self::BangEq => "`!=`",
            Self::Lt => "`<`",
            Self::LtEq => "`<=`",
            Self::Gt => "`>`",
            Self::GtEq => "`>=`",
            Self::Plus => "`+`",
            Self::Slash => "`/`",
            _ => "a syntax node",
        }
    }
}

pub(crate) mod ast {
    use scopewell_frontend::syntax::{self, ast_node};

    use super::Kind;

    ast_node!(Kind, enum Item { Declaration, Main, Function });

    ast_node!(Kind, enum Stmt { Declaration, Block, ExprStmt, BreakStmt, ContinueStmt, ReturnStmt, IfStmt, WhileStmt, ForStmt });

    ast_node!(Kind, enum Expr { Literal, NameExpr, IndexExpr, CallExpr, ParenExpr, PrefixExpr, PostfixExpr, Assign, OperatorChain });

    ast_node!(Kind, struct File);
    impl File {
        pub(crate) fn programs(&self) -> impl Iterator<Item = Program> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Program);
    impl Program {
        pub(crate) fn items(&self) -> impl Iterator<Item = Item> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Declaration);
    impl Declaration {
        pub(crate) fn r#type(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn declarators(&self) -> impl Iterator<Item = Declarator> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Main);
    impl Main {
        pub(crate) fn stmts(&self) -> impl Iterator<Item = Stmt> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Function);
    impl Function {
        pub(crate) fn r#type(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn star(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Star]).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn param_list(&self) -> Option<ParamList> { syntax::ast::children(&self.0).next() }
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Type);
    impl Type {
        pub(crate) fn keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::IntKw, Kind::CharKw, Kind::FloatKw, Kind::DoubleKw, Kind::VoidKw]).next() }
    }

    ast_node!(Kind, struct Declarator);
    impl Declarator {
        pub(crate) fn star(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Star]).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn dimension(&self) -> Option<Dimension> { syntax::ast::children(&self.0).next() }
        pub(crate) fn literal(&self) -> Option<Literal> { syntax::ast::children(&self.0).next() }
        pub(crate) fn literal_list(&self) -> Option<LiteralList> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Dimension);
    impl Dimension {
        pub(crate) fn whole_number(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::WholeNumber]).next() }
    }

    ast_node!(Kind, struct Literal);
    impl Literal {
        pub(crate) fn token(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::WholeNumber, Kind::RealNumber, Kind::Character, Kind::String]).next() }
    }

    ast_node!(Kind, struct LiteralList);
    impl LiteralList {
        pub(crate) fn literals(&self) -> impl Iterator<Item = Literal> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct ParamList);
    impl ParamList {
        pub(crate) fn params(&self) -> impl Iterator<Item = Param> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Block);
    impl Block {
        pub(crate) fn stmts(&self) -> impl Iterator<Item = Stmt> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Param);
    impl Param {
        pub(crate) fn r#type(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn declarator(&self) -> Option<Declarator> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ExprStmt);
    impl ExprStmt {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct BreakStmt);

    ast_node!(Kind, struct ContinueStmt);

    ast_node!(Kind, struct ReturnStmt);
    impl ReturnStmt {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct IfStmt);
    impl IfStmt {
        pub(crate) fn arms(&self) -> impl Iterator<Item = Arm> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn otherwise(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct WhileStmt);
    impl WhileStmt {
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ForStmt);
    impl ForStmt {
        pub(crate) fn for_start(&self) -> Option<ForStart> { syntax::ast::children(&self.0).next() }
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn for_step(&self) -> Option<ForStep> { syntax::ast::children(&self.0).next() }
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Arm);
    impl Arm {
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ForStart);
    impl ForStart {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ForStep);
    impl ForStep {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct NameExpr);
    impl NameExpr {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct IndexExpr);
    impl IndexExpr {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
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

    ast_node!(Kind, struct PrefixExpr);
    impl PrefixExpr {
        pub(crate) fn operator(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Bang, Kind::Minus, Kind::Star, Kind::Amp, Kind::PlusPlus, Kind::MinusMinus]).next() }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct PostfixExpr);
    impl PostfixExpr {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn operator(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::PlusPlus, Kind::MinusMinus]).next() }
    }

    ast_node!(Kind, struct Assign);
    impl Assign {
        pub(crate) fn target(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn value(&self) -> Option<Expr> { syntax::ast::children(&self.0).nth(1) }
    }

    ast_node!(Kind, struct OperatorChain);
    impl OperatorChain {
        pub(crate) fn exprs(&self) -> impl Iterator<Item = Expr> + use<> { syntax::ast::children(&self.0) }
    }
}
