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
    ServiceKw,
    LBrace,
    RBrace,
    ConstKw,
    HtmlKw,
    Eq,
    Semi,
    LtHtmlGt,
    Text,
    HtmlComment,
    LtSlashHtmlGt,
    LtLBracket,
    RBracketGt,
    Lt,
    Word,
    Gt,
    SlashGt,
    LtSlash,
    QuotedValue,
    SchemaKw,
    IntKw,
    BoolKw,
    StringKw,
    VoidKw,
    TupleKw,
    Comma,
    LParen,
    RParen,
    SessionKw,
    ShowKw,
    ExitKw,
    PlugKw,
    LBracket,
    RBracket,
    ReceiveKw,
    ReturnKw,
    ElseKw,
    IfKw,
    WhileKw,
    Integer,
    String,
    TrueKw,
    FalseKw,
    Dot,
    Bang,
    Minus,
    BackslashPlus,
    BackslashMinus,
    PipePipe,
    AmpAmp,
    EqEq,
    BangEq,
    LtEq,
    GtEq,
    Plus,
    Star,
    Slash,
    Percent,
    LtLt,
    File,
    Service,
    Html,
    Schema,
    VarDecl,
    Function,
    Session,
    Page,
    Gap,
    OpenTag,
    CloseTag,
    Attribute,
    Atom,
    Field,
    Type,
    ParamList,
    Block,
    Param,
    EmptyStmt,
    ExprStmt,
    ShowStmt,
    ReturnStmt,
    IfStmt,
    WhileStmt,
    Plug,
    Receive,
    Arm,
    Literal,
    NameExpr,
    FieldExpr,
    CallExpr,
    TupleExpr,
    ParenExpr,
    PrefixExpr,
    ProjectionChain,
    OperatorChain,
    FieldValue,
    Projection,
}

const KINDS: &[Kind] = &[
    Kind::Eof,
    Kind::Whitespace,
    Kind::Comment,
    Kind::Unknown,
    Kind::Name,
    Kind::Error,
    Kind::ServiceKw,
    Kind::LBrace,
    Kind::RBrace,
    Kind::ConstKw,
    Kind::HtmlKw,
    Kind::Eq,
    Kind::Semi,
    Kind::LtHtmlGt,
    Kind::Text,
    Kind::HtmlComment,
    Kind::LtSlashHtmlGt,
    Kind::LtLBracket,
    Kind::RBracketGt,
    Kind::Lt,
    Kind::Word,
    Kind::Gt,
    Kind::SlashGt,
    Kind::LtSlash,
    Kind::QuotedValue,
    Kind::SchemaKw,
    Kind::IntKw,
    Kind::BoolKw,
    Kind::StringKw,
    Kind::VoidKw,
    Kind::TupleKw,
    Kind::Comma,
    Kind::LParen,
    Kind::RParen,
    Kind::SessionKw,
    Kind::ShowKw,
    Kind::ExitKw,
    Kind::PlugKw,
    Kind::LBracket,
    Kind::RBracket,
    Kind::ReceiveKw,
    Kind::ReturnKw,
    Kind::ElseKw,
    Kind::IfKw,
    Kind::WhileKw,
    Kind::Integer,
    Kind::String,
    Kind::TrueKw,
    Kind::FalseKw,
    Kind::Dot,
    Kind::Bang,
    Kind::Minus,
    Kind::BackslashPlus,
    Kind::BackslashMinus,
    Kind::PipePipe,
    Kind::AmpAmp,
    Kind::EqEq,
    Kind::BangEq,
    Kind::LtEq,
    Kind::GtEq,
    Kind::Plus,
    Kind::Star,
    Kind::Slash,
    Kind::Percent,
    Kind::LtLt,
    Kind::File,
    Kind::Service,
    Kind::Html,
    Kind::Schema,
    Kind::VarDecl,
    Kind::Function,
    Kind::Session,
    Kind::Page,
    Kind::Gap,
    Kind::OpenTag,
    Kind::CloseTag,
    Kind::Attribute,
    Kind::Atom,
    Kind::Field,
    Kind::Type,
    Kind::ParamList,
    Kind::Block,
    Kind::Param,
    Kind::EmptyStmt,
    Kind::ExprStmt,
    Kind::ShowStmt,
    Kind::ReturnStmt,
    Kind::IfStmt,
    Kind::WhileStmt,
    Kind::Plug,
    Kind::Receive,
    Kind::Arm,
    Kind::Literal,
    Kind::NameExpr,
    Kind::FieldExpr,
    Kind::CallExpr,
    Kind::TupleExpr,
    Kind::ParenExpr,
    Kind::PrefixExpr,
    Kind::ProjectionChain,
    Kind::OperatorChain,
    Kind::FieldValue,
    Kind::Projection,
];

pub(crate) const KEYWORDS: &[&str] = &[
    "service",
    "const",
    "html",
    "schema",
    "int",
    "bool",
    "string",
    "void",
    "tuple",
    "session",
    "show",
    "exit",
    "plug",
    "receive",
    "return",
    "else",
    "if",
    "while",
    "true",
    "false",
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
            b"service" => Some(Self::ServiceKw),
            b"{" => Some(Self::LBrace),
            b"}" => Some(Self::RBrace),
            b"const" => Some(Self::ConstKw),
            b"html" => Some(Self::HtmlKw),
            b"=" => Some(Self::Eq),
            b";" => Some(Self::Semi),
            b"<html>" => Some(Self::LtHtmlGt),
            b"</html>" => Some(Self::LtSlashHtmlGt),
            b"<[" => Some(Self::LtLBracket),
            b"]>" => Some(Self::RBracketGt),
            b"<" => Some(Self::Lt),
            b">" => Some(Self::Gt),
            b"/>" => Some(Self::SlashGt),
            b"</" => Some(Self::LtSlash),
            b"schema" => Some(Self::SchemaKw),
            b"int" => Some(Self::IntKw),
            b"bool" => Some(Self::BoolKw),
            b"string" => Some(Self::StringKw),
            b"void" => Some(Self::VoidKw),
            b"tuple" => Some(Self::TupleKw),
            b"," => Some(Self::Comma),
            b"(" => Some(Self::LParen),
            b")" => Some(Self::RParen),
            b"session" => Some(Self::SessionKw),
            b"show" => Some(Self::ShowKw),
            b"exit" => Some(Self::ExitKw),
            b"plug" => Some(Self::PlugKw),
            b"[" => Some(Self::LBracket),
            b"]" => Some(Self::RBracket),
            b"receive" => Some(Self::ReceiveKw),
            b"return" => Some(Self::ReturnKw),
            b"else" => Some(Self::ElseKw),
            b"if" => Some(Self::IfKw),
            b"while" => Some(Self::WhileKw),
            b"true" => Some(Self::TrueKw),
            b"false" => Some(Self::FalseKw),
            b"." => Some(Self::Dot),
            b"!" => Some(Self::Bang),
            b"-" => Some(Self::Minus),
            b"\\+" => Some(Self::BackslashPlus),
            b"\\-" => Some(Self::BackslashMinus),
            b"||" => Some(Self::PipePipe),
            b"&&" => Some(Self::AmpAmp),
            b"==" => Some(Self::EqEq),
            b"!=" => Some(Self::BangEq),
            b"<=" => Some(Self::LtEq),
            b">=" => Some(Self::GtEq),
            b"+" => Some(Self::Plus),
            b"*" => Some(Self::Star),
            b"/" => Some(Self::Slash),
            b"%" => Some(Self::Percent),
            b"<<" => Some(Self::LtLt),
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
            Self::ServiceKw => "`service`",
            Self::LBrace => "`{`",
            Self::RBrace => "`}`",
            Self::ConstKw => "`const`",
            Self::HtmlKw => "`html`",
            Self::Eq => "`=`",
            Self::Semi => "`;`",
            Self::LtHtmlGt => "`<html>`",
            Self::Text => "a text",
            Self::HtmlComment => "a html comment",
            Self::LtSlashHtmlGt => "`</html>`",
            Self::LtLBracket => "`<[`",
            Self::RBracketGt => "`]>`",
            Self::Lt => "`<`",
            Self::Word => "a word",
            Self::Gt => "`>`",
            Self::SlashGt => "`/>`",
            Self::LtSlash => "`</`",
            Self::QuotedValue => "a quoted value",
            Self::SchemaKw => "`schema`",
            Self::IntKw => "`int`",
            Self::BoolKw => "`bool`",
            Self::StringKw => "`string`",
            Self::VoidKw => "`void`",
            Self::TupleKw => "`tuple`",
            Self::Comma => "`,`",
            Self::LParen => "`(`",
            Self::RParen => "`)`",
            Self::SessionKw => "`session`",
            Self::ShowKw => "`show`",
            Self::ExitKw => "`exit`",
            Self::PlugKw => "`plug`",
            Self::LBracket => "`[`",
            Self::RBracket => "`]`",
            Self::ReceiveKw => "`receive`",
            Self::ReturnKw => "`return`",
            Self::ElseKw => "`else`",
            Self::IfKw => "`if`",
            Self::WhileKw => "`while`",
            Self::Integer => "an integer",
            Self::String => "a string",
            Self::TrueKw => "`true`",
            Self::FalseKw => "`false`",
            Self::Dot => "`.`",
            Self::Bang => "`!`",
            Self::Minus => "`-`",
            Self::BackslashPlus => "`\\+`",
            Self::BackslashMinus => "`\\-`",
            Self::PipePipe => "`||`",
            Self::AmpAmp => "`&&`",
            Self::EqEq => "`==`",
            Self::BangEq => "`!=`",
            Self::LtEq => "`<=`",
            Self::GtEq => "`>=`",
            Self::Plus => "`+`",
            Self::Star => "`*`",
            Self::Slash => "`/`",
            Self::Percent => "`%`",
            Self::LtLt => "`<<`",
            _ => "a syntax node",
        }
    }
}

pub(crate) mod ast {
    use scopewell_frontend::syntax::{self, ast_node};

    use super::Kind;

    ast_node!(Kind, enum Item { Html, Schema, VarDecl, Function, Session });

    ast_node!(Kind, enum Stmt { VarDecl, EmptyStmt, Block, ExprStmt, ShowStmt, ReturnStmt, IfStmt, WhileStmt });

    ast_node!(Kind, enum Expr { Literal, NameExpr, FieldExpr, CallExpr, TupleExpr, ParenExpr, PrefixExpr, ProjectionChain, OperatorChain });

    ast_node!(Kind, struct File);
    impl File {
        pub(crate) fn services(&self) -> impl Iterator<Item = Service> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Service);
    impl Service {
        pub(crate) fn items(&self) -> impl Iterator<Item = Item> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Html);
    impl Html {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn page(&self) -> Option<Page> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Schema);
    impl Schema {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn fields(&self) -> impl Iterator<Item = Field> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct VarDecl);
    impl VarDecl {
        pub(crate) fn r#type(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn names(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::Name]) }
    }

    ast_node!(Kind, struct Function);
    impl Function {
        pub(crate) fn r#type(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn param_list(&self) -> Option<ParamList> { syntax::ast::children(&self.0).next() }
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Session);
    impl Session {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Page);
    impl Page {
        pub(crate) fn texts(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::Text]) }
        pub(crate) fn html_comments(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::HtmlComment]) }
        pub(crate) fn gaps(&self) -> impl Iterator<Item = Gap> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn open_tags(&self) -> impl Iterator<Item = OpenTag> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn close_tags(&self) -> impl Iterator<Item = CloseTag> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Gap);
    impl Gap {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct OpenTag);
    impl OpenTag {
        pub(crate) fn word(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Word]).next() }
        pub(crate) fn attributes(&self) -> impl Iterator<Item = Attribute> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct CloseTag);
    impl CloseTag {
        pub(crate) fn word(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Word]).next() }
    }

    ast_node!(Kind, struct Attribute);
    impl Attribute {
        pub(crate) fn key(&self) -> Option<Atom> { syntax::ast::children(&self.0).next() }
        pub(crate) fn value(&self) -> Option<Atom> { syntax::ast::children(&self.0).nth(1) }
    }

    ast_node!(Kind, struct Atom);
    impl Atom {
        pub(crate) fn token(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Word, Kind::QuotedValue]).next() }
        pub(crate) fn gap(&self) -> Option<Gap> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Field);
    impl Field {
        pub(crate) fn r#type(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct Type);
    impl Type {
        pub(crate) fn keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::IntKw, Kind::BoolKw, Kind::StringKw, Kind::VoidKw, Kind::TupleKw]).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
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
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct EmptyStmt);

    ast_node!(Kind, struct ExprStmt);
    impl ExprStmt {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ShowStmt);
    impl ShowStmt {
        pub(crate) fn keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::ShowKw, Kind::ExitKw]).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn plugs(&self) -> impl Iterator<Item = Plug> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn receives(&self) -> impl Iterator<Item = Receive> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct ReturnStmt);
    impl ReturnStmt {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct IfStmt);
    impl IfStmt {
        pub(crate) fn arms(&self) -> impl Iterator<Item = Arm> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn otherwise(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct WhileStmt);
    impl WhileStmt {
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn stmt(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Plug);
    impl Plug {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Receive);
    impl Receive {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct Arm);
    impl Arm {
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn stmt(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Literal);
    impl Literal {
        pub(crate) fn token(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Integer, Kind::String, Kind::TrueKw, Kind::FalseKw]).next() }
    }

    ast_node!(Kind, struct NameExpr);
    impl NameExpr {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct FieldExpr);
    impl FieldExpr {
        pub(crate) fn receiver(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn field(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).nth(1) }
    }

    ast_node!(Kind, struct CallExpr);
    impl CallExpr {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn arguments(&self) -> impl Iterator<Item = Expr> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct TupleExpr);
    impl TupleExpr {
        pub(crate) fn field_values(&self) -> impl Iterator<Item = FieldValue> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct ParenExpr);
    impl ParenExpr {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct PrefixExpr);
    impl PrefixExpr {
        pub(crate) fn operator(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Bang, Kind::Minus]).next() }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ProjectionChain);
    impl ProjectionChain {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn projections(&self) -> impl Iterator<Item = Projection> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct OperatorChain);
    impl OperatorChain {
        pub(crate) fn exprs(&self) -> impl Iterator<Item = Expr> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct FieldValue);
    impl FieldValue {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Projection);
    impl Projection {
        pub(crate) fn operator(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::BackslashPlus, Kind::BackslashMinus]).next() }
        pub(crate) fn names(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::Name]) }
    }
}
