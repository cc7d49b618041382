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
    Hash,
    HashHash,
    Pragma,
    Semi,
    Eq,
    Colon,
    FunctionBody,
    AssertionKeyword,
    LParen,
    Comma,
    RParen,
    StorageClass,
    Qualifier,
    TypeKeyword,
    StructKw,
    UnionKw,
    LBrace,
    RBrace,
    EnumKw,
    TypeofKw,
    WidthKeyword,
    AttributeKeyword,
    AlignasKw,
    Star,
    Caret,
    LBracket,
    RBracket,
    DotDotDot,
    CaseKw,
    DefaultKw,
    LabelKeyword,
    ElseKw,
    IfKw,
    SwitchKw,
    WhileKw,
    DoKw,
    ForKw,
    GotoKw,
    BreakKw,
    ContinueKw,
    ReturnKw,
    AsmKw,
    Number,
    Character,
    String,
    Constant,
    Bang,
    Tilde,
    Plus,
    Minus,
    Amp,
    PlusPlus,
    MinusMinus,
    PartKeyword,
    ExtensionKeyword,
    AmpAmp,
    SizeofKw,
    AlignofKw,
    Dot,
    MinusGt,
    StarEq,
    SlashEq,
    PercentEq,
    PlusEq,
    MinusEq,
    LtLtEq,
    GtGtEq,
    AmpEq,
    CaretEq,
    PipeEq,
    PipePipe,
    Pipe,
    EqEq,
    BangEq,
    Lt,
    LtEq,
    Gt,
    GtEq,
    LtLt,
    GtGt,
    Slash,
    Percent,
    Question,
    SelectionKeyword,
    BuiltIn,
    OffsetKeyword,
    File,
    Directive,
    TextLine,
    Unit,
    Declaration,
    Specifiers,
    InitDeclarator,
    Declarator,
    BitWidth,
    Function,
    Block,
    StaticAssert,
    TypedefName,
    Record,
    Enum,
    Typeof,
    AtomicType,
    BitInt,
    MacroArguments,
    MemberList,
    EnumeratorList,
    Enumerator,
    TypeName,
    Attribute,
    Alignment,
    UnknownMacro,
    AttributeItem,
    AttributeArgument,
    Dimension,
    ParamList,
    Param,
    DetachedBlock,
    ExprStmt,
    LabeledStmt,
    LocalLabels,
    IfStmt,
    SwitchStmt,
    WhileStmt,
    DoStmt,
    ForStmt,
    GotoStmt,
    BreakStmt,
    ContinueStmt,
    ReturnStmt,
    AsmStmt,
    MacroStmt,
    Label,
    Arm,
    ForStart,
    ForStep,
    AsmOperand,
    Literal,
    NameExpr,
    ParenExpr,
    StmtExpr,
    PrefixExpr,
    LabelAddress,
    SizeofExpr,
    CastExpr,
    CompoundLiteral,
    InitList,
    PostfixChain,
    OperatorChain,
    ConditionalExpr,
    GenericExpr,
    BuiltInExpr,
    OffsetofExpr,
    TypeArgument,
    BlockLiteral,
    InitItem,
    Designator,
    CallSuffix,
    IndexSuffix,
    MemberSuffix,
    StepSuffix,
    Choice,
    Association,
}

const KINDS: &[Kind] = &[
    Kind::Eof,
    Kind::Whitespace,
    Kind::Comment,
    Kind::Unknown,
    Kind::Name,
    Kind::Error,
    Kind::Hash,
    Kind::HashHash,
    Kind::Pragma,
    Kind::Semi,
    Kind::Eq,
    Kind::Colon,
    Kind::FunctionBody,
    Kind::AssertionKeyword,
    Kind::LParen,
    Kind::Comma,
    Kind::RParen,
    Kind::StorageClass,
    Kind::Qualifier,
    Kind::TypeKeyword,
    Kind::StructKw,
    Kind::UnionKw,
    Kind::LBrace,
    Kind::RBrace,
    Kind::EnumKw,
    Kind::TypeofKw,
    Kind::WidthKeyword,
    Kind::AttributeKeyword,
    Kind::AlignasKw,
    Kind::Star,
    Kind::Caret,
    Kind::LBracket,
    Kind::RBracket,
    Kind::DotDotDot,
    Kind::CaseKw,
    Kind::DefaultKw,
    Kind::LabelKeyword,
    Kind::ElseKw,
    Kind::IfKw,
    Kind::SwitchKw,
    Kind::WhileKw,
    Kind::DoKw,
    Kind::ForKw,
    Kind::GotoKw,
    Kind::BreakKw,
    Kind::ContinueKw,
    Kind::ReturnKw,
    Kind::AsmKw,
    Kind::Number,
    Kind::Character,
    Kind::String,
    Kind::Constant,
    Kind::Bang,
    Kind::Tilde,
    Kind::Plus,
    Kind::Minus,
    Kind::Amp,
    Kind::PlusPlus,
    Kind::MinusMinus,
    Kind::PartKeyword,
    Kind::ExtensionKeyword,
    Kind::AmpAmp,
    Kind::SizeofKw,
    Kind::AlignofKw,
    Kind::Dot,
    Kind::MinusGt,
    Kind::StarEq,
    Kind::SlashEq,
    Kind::PercentEq,
    Kind::PlusEq,
    Kind::MinusEq,
    Kind::LtLtEq,
    Kind::GtGtEq,
    Kind::AmpEq,
    Kind::CaretEq,
    Kind::PipeEq,
    Kind::PipePipe,
    Kind::Pipe,
    Kind::EqEq,
    Kind::BangEq,
    Kind::Lt,
    Kind::LtEq,
    Kind::Gt,
    Kind::GtEq,
    Kind::LtLt,
    Kind::GtGt,
    Kind::Slash,
    Kind::Percent,
    Kind::Question,
    Kind::SelectionKeyword,
    Kind::BuiltIn,
    Kind::OffsetKeyword,
    Kind::File,
    Kind::Directive,
    Kind::TextLine,
    Kind::Unit,
    Kind::Declaration,
    Kind::Specifiers,
    Kind::InitDeclarator,
    Kind::Declarator,
    Kind::BitWidth,
    Kind::Function,
    Kind::Block,
    Kind::StaticAssert,
    Kind::TypedefName,
    Kind::Record,
    Kind::Enum,
    Kind::Typeof,
    Kind::AtomicType,
    Kind::BitInt,
    Kind::MacroArguments,
    Kind::MemberList,
    Kind::EnumeratorList,
    Kind::Enumerator,
    Kind::TypeName,
    Kind::Attribute,
    Kind::Alignment,
    Kind::UnknownMacro,
    Kind::AttributeItem,
    Kind::AttributeArgument,
    Kind::Dimension,
    Kind::ParamList,
    Kind::Param,
    Kind::DetachedBlock,
    Kind::ExprStmt,
    Kind::LabeledStmt,
    Kind::LocalLabels,
    Kind::IfStmt,
    Kind::SwitchStmt,
    Kind::WhileStmt,
    Kind::DoStmt,
    Kind::ForStmt,
    Kind::GotoStmt,
    Kind::BreakStmt,
    Kind::ContinueStmt,
    Kind::ReturnStmt,
    Kind::AsmStmt,
    Kind::MacroStmt,
    Kind::Label,
    Kind::Arm,
    Kind::ForStart,
    Kind::ForStep,
    Kind::AsmOperand,
    Kind::Literal,
    Kind::NameExpr,
    Kind::ParenExpr,
    Kind::StmtExpr,
    Kind::PrefixExpr,
    Kind::LabelAddress,
    Kind::SizeofExpr,
    Kind::CastExpr,
    Kind::CompoundLiteral,
    Kind::InitList,
    Kind::PostfixChain,
    Kind::OperatorChain,
    Kind::ConditionalExpr,
    Kind::GenericExpr,
    Kind::BuiltInExpr,
    Kind::OffsetofExpr,
    Kind::TypeArgument,
    Kind::BlockLiteral,
    Kind::InitItem,
    Kind::Designator,
    Kind::CallSuffix,
    Kind::IndexSuffix,
    Kind::MemberSuffix,
    Kind::StepSuffix,
    Kind::Choice,
    Kind::Association,
];

pub(crate) const KEYWORDS: &[&str] = &[
    "struct",
    "union",
    "enum",
    "typeof",
    "alignas",
    "case",
    "default",
    "else",
    "if",
    "switch",
    "while",
    "do",
    "for",
    "goto",
    "break",
    "continue",
    "return",
    "asm",
    "sizeof",
    "alignof",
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
            b"#" => Some(Self::Hash),
            b"##" => Some(Self::HashHash),
            b";" => Some(Self::Semi),
            b"=" => Some(Self::Eq),
            b":" => Some(Self::Colon),
            b"(" => Some(Self::LParen),
            b"," => Some(Self::Comma),
            b")" => Some(Self::RParen),
            b"struct" => Some(Self::StructKw),
            b"union" => Some(Self::UnionKw),
            b"{" => Some(Self::LBrace),
            b"}" => Some(Self::RBrace),
            b"enum" => Some(Self::EnumKw),
            b"typeof" => Some(Self::TypeofKw),
            b"alignas" => Some(Self::AlignasKw),
            b"*" => Some(Self::Star),
            b"^" => Some(Self::Caret),
            b"[" => Some(Self::LBracket),
            b"]" => Some(Self::RBracket),
            b"..." => Some(Self::DotDotDot),
            b"case" => Some(Self::CaseKw),
            b"default" => Some(Self::DefaultKw),
            b"else" => Some(Self::ElseKw),
            b"if" => Some(Self::IfKw),
            b"switch" => Some(Self::SwitchKw),
            b"while" => Some(Self::WhileKw),
            b"do" => Some(Self::DoKw),
            b"for" => Some(Self::ForKw),
            b"goto" => Some(Self::GotoKw),
            b"break" => Some(Self::BreakKw),
            b"continue" => Some(Self::ContinueKw),
            b"return" => Some(Self::ReturnKw),
            b"asm" => Some(Self::AsmKw),
            b"!" => Some(Self::Bang),
            b"~" => Some(Self::Tilde),
            b"+" => Some(Self::Plus),
            b"-" => Some(Self::Minus),
            b"&" => Some(Self::Amp),
            b"++" => Some(Self::PlusPlus),
            b"--" => Some(Self::MinusMinus),
            b"&&" => Some(Self::AmpAmp),
            b"sizeof" => Some(Self::SizeofKw),
            b"alignof" => Some(Self::AlignofKw),
            b"." => Some(Self::Dot),
            b"->" => Some(Self::MinusGt),
            b"*=" => Some(Self::StarEq),
            b"/=" => Some(Self::SlashEq),
            b"%=" => Some(Self::PercentEq),
            b"+=" => Some(Self::PlusEq),
            b"-=" => Some(Self::MinusEq),
            b"<<=" => Some(Self::LtLtEq),
            b">>=" => Some(Self::GtGtEq),
            b"&=" => Some(Self::AmpEq),
            b"^=" => Some(Self::CaretEq),
            b"|=" => Some(Self::PipeEq),
            b"||" => Some(Self::PipePipe),
            b"|" => Some(Self::Pipe),
            b"==" => Some(Self::EqEq),
            b"!=" => Some(Self::BangEq),
            b"<" => Some(Self::Lt),
            b"<=" => Some(Self::LtEq),
            b">" => Some(Self::Gt),
            b">=" => Some(Self::GtEq),
            b"<<" => Some(Self::LtLt),
            b">>" => Some(Self::GtGt),
            b"/" => Some(Self::Slash),
            b"%" => Some(Self::Percent),
            b"?" => Some(Self::Question),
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
            Self::Hash => "`#`",
            Self::HashHash => "`##`",
            Self::Pragma => "a pragma",
            Self::Semi => "`;`",
            Self::Eq => "`=`",
            Self::Colon => "`:`",
            Self::FunctionBody => "a function body",
            Self::AssertionKeyword => "an assertion keyword",
            Self::LParen => "`(`",
            Self::Comma => "`,`",
            Self::RParen => "`)`",
            Self::StorageClass => "a storage class",
            Self::Qualifier => "a qualifier",
            Self::TypeKeyword => "a type keyword",
            Self::StructKw => "`struct`",
            Self::UnionKw => "`union`",
            Self::LBrace => "`{`",
            Self::RBrace => "`}`",
            Self::EnumKw => "`enum`",
            Self::TypeofKw => "`typeof`",
            Self::WidthKeyword => "a width keyword",
            Self::AttributeKeyword => "an attribute keyword",
            Self::AlignasKw => "`alignas`",
            Self::Star => "`*`",
            Self::Caret => "`^`",
            Self::LBracket => "`[`",
            Self::RBracket => "`]`",
            Self::DotDotDot => "`...`",
            Self::CaseKw => "`case`",
            Self::DefaultKw => "`default`",
            Self::LabelKeyword => "a label keyword",
            Self::ElseKw => "`else`",
            Self::IfKw => "`if`",
            Self::SwitchKw => "`switch`",
            Self::WhileKw => "`while`",
            Self::DoKw => "`do`",
            Self::ForKw => "`for`",
            Self::GotoKw => "`goto`",
            Self::BreakKw => "`break`",
            Self::ContinueKw => "`continue`",
            Self::ReturnKw => "`return`",
            Self::AsmKw => "`asm`",
            Self::Number => "a number",
            Self::Character => "a character",
            Self::String => "a string",
            Self::Constant => "a constant",
            Self::Bang => "`!`",
            Self::Tilde => "`~`",
            Self::Plus => "`+`",
            Self::Minus => "`-`",
            Self::Amp => "`&`",
            Self::PlusPlus => "`++`",
            Self::MinusMinus => "`--`",
            Self::PartKeyword => "a part keyword",
            Self::ExtensionKeyword => "an extension keyword",
            Self::AmpAmp => "`&&`",
            Self::SizeofKw => "`sizeof`",
            Self::AlignofKw => "`alignof`",
            Self::Dot => "`.`",
            Self::MinusGt => "`->`",
            Self::StarEq => "`*=`",
            Self::SlashEq => "`/=`",
            Self::PercentEq => "`%=`",
            Self::PlusEq => "`+=`",
            Self::MinusEq => "`-=`",
            Self::LtLtEq => "`<<=`",
            Self::GtGtEq => "`>>=`",
            Self::AmpEq => "`&=`",
            Self::CaretEq => "`^=`",
            Self::PipeEq => "`|=`",
            Self::PipePipe => "`||`",
            Self::Pipe => "`|`",
            Self::EqEq => "`==`",
            Self::BangEq => "`!=`",
            Self::Lt => "`<`",
            Self::LtEq => "`<=`",
            Self::Gt => "`>`",
            Self::GtEq => "`>=`",
            Self::LtLt => "`<<`",
            Self::GtGt => "`>>`",
            Self::Slash => "`/`",
            Self::Percent => "`%`",
            Self::Question => "`?`",
            Self::SelectionKeyword => "a selection keyword",
            Self::BuiltIn => "a built in",
            Self::OffsetKeyword => "an offset keyword",
            _ => "a syntax node",
        }
    }
}

pub(crate) mod ast {
    use scopewell_frontend::syntax::{self, ast_node};

    use super::Kind;

    ast_node!(Kind, enum Stmt { Declaration, Function, StaticAssert, Block, DetachedBlock, ExprStmt, LabeledStmt, LocalLabels, IfStmt, SwitchStmt, WhileStmt, DoStmt, ForStmt, GotoStmt, BreakStmt, ContinueStmt, ReturnStmt, AsmStmt, MacroStmt });

    ast_node!(Kind, enum Annotation { Attribute, Alignment, UnknownMacro });

    ast_node!(Kind, enum Expr { Literal, NameExpr, ParenExpr, StmtExpr, PrefixExpr, LabelAddress, SizeofExpr, CastExpr, CompoundLiteral, InitList, PostfixChain, OperatorChain, ConditionalExpr, GenericExpr, BuiltInExpr, OffsetofExpr, TypeArgument, BlockLiteral });

    ast_node!(Kind, enum TypeSpecifier { TypedefName, Record, Enum, Typeof, AtomicType, BitInt });

    ast_node!(Kind, enum DeclaratorSuffix { Dimension, ParamList });

    ast_node!(Kind, enum Suffix { CallSuffix, IndexSuffix, MemberSuffix, StepSuffix });

    ast_node!(Kind, struct File);
    impl File {
        pub(crate) fn directives(&self) -> impl Iterator<Item = Directive> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn text_lines(&self) -> impl Iterator<Item = TextLine> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Directive);
    impl Directive {
        pub(crate) fn names(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::Name]) }
    }

    ast_node!(Kind, struct TextLine);
    impl TextLine {
        pub(crate) fn names(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::Name]) }
    }

    ast_node!(Kind, struct Unit);
    impl Unit {
        pub(crate) fn stmts(&self) -> impl Iterator<Item = Stmt> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn pragmas(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::Pragma]) }
    }

    ast_node!(Kind, struct Declaration);
    impl Declaration {
        pub(crate) fn specifiers(&self) -> Option<Specifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn init_declarators(&self) -> impl Iterator<Item = InitDeclarator> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Specifiers);
    impl Specifiers {
        pub(crate) fn storage_classs(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::StorageClass]) }
        pub(crate) fn qualifiers(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::Qualifier]) }
        pub(crate) fn type_keywords(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::TypeKeyword]) }
        pub(crate) fn type_specifiers(&self) -> impl Iterator<Item = TypeSpecifier> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn annotations(&self) -> impl Iterator<Item = Annotation> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct InitDeclarator);
    impl InitDeclarator {
        pub(crate) fn declarator(&self) -> Option<Declarator> { syntax::ast::children(&self.0).next() }
        pub(crate) fn bit_width(&self) -> Option<BitWidth> { syntax::ast::children(&self.0).next() }
        pub(crate) fn annotations(&self) -> impl Iterator<Item = Annotation> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn initializer(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Declarator);
    impl Declarator {
        pub(crate) fn stars(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::Star, Kind::Caret]) }
        pub(crate) fn annotations(&self) -> impl Iterator<Item = Annotation> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn inner(&self) -> Option<Declarator> { syntax::ast::children(&self.0).next() }
        pub(crate) fn declarator_suffixs(&self) -> impl Iterator<Item = DeclaratorSuffix> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct BitWidth);
    impl BitWidth {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Function);
    impl Function {
        pub(crate) fn specifiers(&self) -> Option<Specifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn declarator(&self) -> Option<Declarator> { syntax::ast::children(&self.0).next() }
        pub(crate) fn annotations(&self) -> impl Iterator<Item = Annotation> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn declarations(&self) -> impl Iterator<Item = Declaration> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
        pub(crate) fn function_body(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::FunctionBody]).next() }
    }

    ast_node!(Kind, struct Block);
    impl Block {
        pub(crate) fn stmts(&self) -> impl Iterator<Item = Stmt> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct StaticAssert);
    impl StaticAssert {
        pub(crate) fn assertion_keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::AssertionKeyword]).next() }
        pub(crate) fn exprs(&self) -> impl Iterator<Item = Expr> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct TypedefName);
    impl TypedefName {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn macro_arguments(&self) -> Option<MacroArguments> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Record);
    impl Record {
        pub(crate) fn keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::StructKw, Kind::UnionKw]).next() }
        pub(crate) fn annotations(&self) -> impl Iterator<Item = Annotation> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn member_list(&self) -> Option<MemberList> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Enum);
    impl Enum {
        pub(crate) fn keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::EnumKw]).next() }
        pub(crate) fn annotations(&self) -> impl Iterator<Item = Annotation> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn specifiers(&self) -> Option<Specifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn enumerator_list(&self) -> Option<EnumeratorList> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Typeof);
    impl Typeof {
        pub(crate) fn type_name(&self) -> Option<TypeName> { syntax::ast::children(&self.0).next() }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct AtomicType);
    impl AtomicType {
        pub(crate) fn type_name(&self) -> Option<TypeName> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct BitInt);
    impl BitInt {
        pub(crate) fn width_keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::WidthKeyword]).next() }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct MacroArguments);

    ast_node!(Kind, struct MemberList);
    impl MemberList {
        pub(crate) fn stmts(&self) -> impl Iterator<Item = Stmt> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct EnumeratorList);
    impl EnumeratorList {
        pub(crate) fn enumerators(&self) -> impl Iterator<Item = Enumerator> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Enumerator);
    impl Enumerator {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn annotations(&self) -> impl Iterator<Item = Annotation> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct TypeName);
    impl TypeName {
        pub(crate) fn specifiers(&self) -> Option<Specifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn declarator(&self) -> Option<Declarator> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Attribute);
    impl Attribute {
        pub(crate) fn attribute_keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::AttributeKeyword]).next() }
        pub(crate) fn attribute_items(&self) -> impl Iterator<Item = AttributeItem> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Alignment);
    impl Alignment {
        pub(crate) fn type_name(&self) -> Option<TypeName> { syntax::ast::children(&self.0).next() }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct UnknownMacro);
    impl UnknownMacro {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn macro_arguments(&self) -> Option<MacroArguments> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct AttributeItem);
    impl AttributeItem {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn attribute_arguments(&self) -> impl Iterator<Item = AttributeArgument> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct AttributeArgument);
    impl AttributeArgument {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Dimension);
    impl Dimension {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ParamList);
    impl ParamList {
        pub(crate) fn params(&self) -> impl Iterator<Item = Param> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn names(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::Name]) }
        pub(crate) fn ellipsis(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::DotDotDot]).next() }
    }

    ast_node!(Kind, struct Param);
    impl Param {
        pub(crate) fn specifiers(&self) -> Option<Specifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn declarator(&self) -> Option<Declarator> { syntax::ast::children(&self.0).next() }
        pub(crate) fn annotations(&self) -> impl Iterator<Item = Annotation> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct DetachedBlock);
    impl DetachedBlock {
        pub(crate) fn function_body(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::FunctionBody]).next() }
    }

    ast_node!(Kind, struct ExprStmt);
    impl ExprStmt {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct LabeledStmt);
    impl LabeledStmt {
        pub(crate) fn labels(&self) -> impl Iterator<Item = Label> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn stmt(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct LocalLabels);
    impl LocalLabels {
        pub(crate) fn label_keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::LabelKeyword]).next() }
        pub(crate) fn names(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::Name]) }
    }

    ast_node!(Kind, struct IfStmt);
    impl IfStmt {
        pub(crate) fn arms(&self) -> impl Iterator<Item = Arm> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn otherwise(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct SwitchStmt);
    impl SwitchStmt {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn stmt(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct WhileStmt);
    impl WhileStmt {
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn stmt(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct DoStmt);
    impl DoStmt {
        pub(crate) fn stmt(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ForStmt);
    impl ForStmt {
        pub(crate) fn for_start(&self) -> Option<ForStart> { syntax::ast::children(&self.0).next() }
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn for_step(&self) -> Option<ForStep> { syntax::ast::children(&self.0).next() }
        pub(crate) fn stmt(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct GotoStmt);
    impl GotoStmt {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct BreakStmt);

    ast_node!(Kind, struct ContinueStmt);

    ast_node!(Kind, struct ReturnStmt);
    impl ReturnStmt {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct AsmStmt);
    impl AsmStmt {
        pub(crate) fn asm_operands(&self) -> impl Iterator<Item = AsmOperand> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn names(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::Name]) }
    }

    ast_node!(Kind, struct MacroStmt);
    impl MacroStmt {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn stmt(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Label);
    impl Label {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn exprs(&self) -> impl Iterator<Item = Expr> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Arm);
    impl Arm {
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn stmt(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ForStart);
    impl ForStart {
        pub(crate) fn stmt(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ForStep);
    impl ForStep {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct AsmOperand);
    impl AsmOperand {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Literal);
    impl Literal {
        pub(crate) fn token(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Number, Kind::Character, Kind::String, Kind::Constant]).next() }
        pub(crate) fn unknown_macros(&self) -> impl Iterator<Item = UnknownMacro> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct NameExpr);
    impl NameExpr {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct ParenExpr);
    impl ParenExpr {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct StmtExpr);
    impl StmtExpr {
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct PrefixExpr);
    impl PrefixExpr {
        pub(crate) fn operator(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Bang, Kind::Tilde, Kind::Plus, Kind::Minus, Kind::Star, Kind::Amp, Kind::PlusPlus, Kind::MinusMinus, Kind::PartKeyword, Kind::ExtensionKeyword]).next() }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct LabelAddress);
    impl LabelAddress {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct SizeofExpr);
    impl SizeofExpr {
        pub(crate) fn type_name(&self) -> Option<TypeName> { syntax::ast::children(&self.0).next() }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct CastExpr);
    impl CastExpr {
        pub(crate) fn type_name(&self) -> Option<TypeName> { syntax::ast::children(&self.0).next() }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct CompoundLiteral);
    impl CompoundLiteral {
        pub(crate) fn type_name(&self) -> Option<TypeName> { syntax::ast::children(&self.0).next() }
        pub(crate) fn init_list(&self) -> Option<InitList> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct InitList);
    impl InitList {
        pub(crate) fn init_items(&self) -> impl Iterator<Item = InitItem> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct PostfixChain);
    impl PostfixChain {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn suffixs(&self) -> impl Iterator<Item = Suffix> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct OperatorChain);
    impl OperatorChain {
        pub(crate) fn exprs(&self) -> impl Iterator<Item = Expr> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct ConditionalExpr);
    impl ConditionalExpr {
        pub(crate) fn choices(&self) -> impl Iterator<Item = Choice> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn otherwise(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct GenericExpr);
    impl GenericExpr {
        pub(crate) fn selection_keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::SelectionKeyword]).next() }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn associations(&self) -> impl Iterator<Item = Association> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct BuiltInExpr);
    impl BuiltInExpr {
        pub(crate) fn built_in(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::BuiltIn]).next() }
        pub(crate) fn exprs(&self) -> impl Iterator<Item = Expr> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct OffsetofExpr);
    impl OffsetofExpr {
        pub(crate) fn offset_keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::OffsetKeyword]).next() }
        pub(crate) fn type_name(&self) -> Option<TypeName> { syntax::ast::children(&self.0).next() }
        pub(crate) fn designators(&self) -> impl Iterator<Item = Designator> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct TypeArgument);
    impl TypeArgument {
        pub(crate) fn type_name(&self) -> Option<TypeName> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct BlockLiteral);
    impl BlockLiteral {
        pub(crate) fn specifiers(&self) -> Option<Specifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn declarator(&self) -> Option<Declarator> { syntax::ast::children(&self.0).next() }
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct InitItem);
    impl InitItem {
        pub(crate) fn designators(&self) -> impl Iterator<Item = Designator> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Designator);
    impl Designator {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn exprs(&self) -> impl Iterator<Item = Expr> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct CallSuffix);
    impl CallSuffix {
        pub(crate) fn arguments(&self) -> impl Iterator<Item = Expr> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct IndexSuffix);
    impl IndexSuffix {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct MemberSuffix);
    impl MemberSuffix {
        pub(crate) fn arrow(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::MinusGt]).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct StepSuffix);
    impl StepSuffix {
        pub(crate) fn operator(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::PlusPlus, Kind::MinusMinus]).next() }
    }

    ast_node!(Kind, struct Choice);
    impl Choice {
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn value(&self) -> Option<Expr> { syntax::ast::children(&self.0).nth(1) }
    }

    ast_node!(Kind, struct Association);
    impl Association {
        pub(crate) fn type_name(&self) -> Option<TypeName> { syntax::ast::children(&self.0).next() }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }
}
