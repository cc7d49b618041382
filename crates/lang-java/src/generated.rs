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
    PackageKw,
    Semi,
    ImportKw,
    StaticKw,
    ModuleKw,
    Dot,
    Star,
    OpenKw,
    LBrace,
    RBrace,
    RequiresKw,
    ExportsKw,
    OpensKw,
    UsesKw,
    ProvidesKw,
    TransitiveKw,
    ToKw,
    WithKw,
    Comma,
    PublicKw,
    ProtectedKw,
    PrivateKw,
    AbstractKw,
    FinalKw,
    SealedKw,
    NonMinusSealedKw,
    StrictfpKw,
    TransientKw,
    VolatileKw,
    SynchronizedKw,
    NativeKw,
    DefaultKw,
    At,
    LParen,
    RParen,
    Eq,
    ClassKw,
    InterfaceKw,
    EnumKw,
    RecordKw,
    ExtendsKw,
    ImplementsKw,
    PermitsKw,
    ThrowsKw,
    DotDotDot,
    ThisKw,
    BooleanKw,
    ByteKw,
    ShortKw,
    IntKw,
    LongKw,
    CharKw,
    FloatKw,
    DoubleKw,
    VoidKw,
    LBracket,
    RBracket,
    Question,
    SuperKw,
    VarKw,
    Lt,
    Gt,
    Amp,
    UnparsedCode,
    Colon,
    ElseKw,
    IfKw,
    WhileKw,
    DoKw,
    ForKw,
    TryKw,
    CatchKw,
    Pipe,
    FinallyKw,
    ReturnKw,
    ThrowKw,
    YieldKw,
    BreakKw,
    ContinueKw,
    AssertKw,
    SwitchKw,
    MinusGt,
    CaseKw,
    WhenKw,
    Integer,
    Float,
    Character,
    String,
    TextBlock,
    TrueKw,
    FalseKw,
    NullKw,
    NewKw,
    Plus,
    Minus,
    Bang,
    Tilde,
    PlusPlus,
    MinusMinus,
    PipePipe,
    AmpAmp,
    Caret,
    EqEq,
    BangEq,
    LtEq,
    GtEq,
    LtLt,
    GtGt,
    GtGtGt,
    Slash,
    Percent,
    PlusEq,
    MinusEq,
    StarEq,
    SlashEq,
    PercentEq,
    AmpEq,
    PipeEq,
    CaretEq,
    LtLtEq,
    GtGtEq,
    GtGtGtEq,
    InstanceofKw,
    ColonColon,
    File,
    PackageDecl,
    ImportDecl,
    ModuleDecl,
    Modifiers,
    QualifiedName,
    ModuleDirective,
    DirectiveTargets,
    Annotation,
    AnnotationArgList,
    AnnotationArg,
    TypeDecl,
    FieldDecl,
    MethodDecl,
    ConstructorDecl,
    InitializerBlock,
    TypeParamList,
    ParamList,
    ExtendsClause,
    ImplementsClause,
    PermitsClause,
    ClassBody,
    EnumConstant,
    ArgList,
    Declarator,
    Dim,
    Initializer,
    ThrowsClause,
    DefaultValue,
    Block,
    ReceiverParam,
    Param,
    PrimitiveType,
    ClassType,
    ArrayType,
    WildcardType,
    VarType,
    TypeSegment,
    TypeArgList,
    TypeParam,
    LocalVarDecl,
    EmptyStmt,
    ExprStmt,
    LabeledStmt,
    IfStmt,
    WhileStmt,
    DoStmt,
    ForStmt,
    ForEachStmt,
    SwitchStmt,
    TryStmt,
    SynchronizedStmt,
    ReturnStmt,
    ThrowStmt,
    YieldStmt,
    BreakStmt,
    ContinueStmt,
    AssertStmt,
    IfArm,
    ElseBranch,
    ForInit,
    ForUpdate,
    ForEachVariable,
    ResourceList,
    CatchClause,
    FinallyClause,
    CatchParam,
    AssertMessage,
    SwitchBlock,
    SwitchExpr,
    SwitchGroup,
    SwitchRule,
    SwitchLabel,
    Guard,
    TypePattern,
    RecordPattern,
    UnnamedPattern,
    NameExpr,
    Literal,
    PostfixChain,
    OperatorChain,
    CallExpr,
    ThisExpr,
    SuperExpr,
    TypeExpr,
    ParenExpr,
    ConstructorCall,
    NewExpr,
    NewArrayExpr,
    ArrayInit,
    PrefixExpr,
    CastExpr,
    InstanceofExpr,
    ConditionalExpr,
    LambdaExpr,
    AnnotationExpr,
    TypeTest,
    ConditionalArm,
    FieldSuffix,
    CallSuffix,
    IndexSuffix,
    StepSuffix,
    MethodRefSuffix,
    NewSuffix,
    ClassSuffix,
    ThisSuffix,
    SuperSuffix,
    SuperCallSuffix,
}

const KINDS: &[Kind] = &[
    Kind::Eof,
    Kind::Whitespace,
    Kind::Comment,
    Kind::Unknown,
    Kind::Name,
    Kind::Error,
    Kind::PackageKw,
    Kind::Semi,
    Kind::ImportKw,
    Kind::StaticKw,
    Kind::ModuleKw,
    Kind::Dot,
    Kind::Star,
    Kind::OpenKw,
    Kind::LBrace,
    Kind::RBrace,
    Kind::RequiresKw,
    Kind::ExportsKw,
    Kind::OpensKw,
    Kind::UsesKw,
    Kind::ProvidesKw,
    Kind::TransitiveKw,
    Kind::ToKw,
    Kind::WithKw,
    Kind::Comma,
    Kind::PublicKw,
    Kind::ProtectedKw,
    Kind::PrivateKw,
    Kind::AbstractKw,
    Kind::FinalKw,
    Kind::SealedKw,
    Kind::NonMinusSealedKw,
    Kind::StrictfpKw,
    Kind::TransientKw,
    Kind::VolatileKw,
    Kind::SynchronizedKw,
    Kind::NativeKw,
    Kind::DefaultKw,
    Kind::At,
    Kind::LParen,
    Kind::RParen,
    Kind::Eq,
    Kind::ClassKw,
    Kind::InterfaceKw,
    Kind::EnumKw,
    Kind::RecordKw,
    Kind::ExtendsKw,
    Kind::ImplementsKw,
    Kind::PermitsKw,
    Kind::ThrowsKw,
    Kind::DotDotDot,
    Kind::ThisKw,
    Kind::BooleanKw,
    Kind::ByteKw,
    Kind::ShortKw,
    Kind::IntKw,
    Kind::LongKw,
    Kind::CharKw,
    Kind::FloatKw,
    Kind::DoubleKw,
    Kind::VoidKw,
    Kind::LBracket,
    Kind::RBracket,
    Kind::Question,
    Kind::SuperKw,
    Kind::VarKw,
    Kind::Lt,
    Kind::Gt,
    Kind::Amp,
    Kind::UnparsedCode,
    Kind::Colon,
    Kind::ElseKw,
    Kind::IfKw,
    Kind::WhileKw,
    Kind::DoKw,
    Kind::ForKw,
    Kind::TryKw,
    Kind::CatchKw,
    Kind::Pipe,
    Kind::FinallyKw,
    Kind::ReturnKw,
    Kind::ThrowKw,
    Kind::YieldKw,
    Kind::BreakKw,
    Kind::ContinueKw,
    Kind::AssertKw,
    Kind::SwitchKw,
    Kind::MinusGt,
    Kind::CaseKw,
    Kind::WhenKw,
    Kind::Integer,
    Kind::Float,
    Kind::Character,
    Kind::String,
    Kind::TextBlock,
    Kind::TrueKw,
    Kind::FalseKw,
    Kind::NullKw,
    Kind::NewKw,
    Kind::Plus,
    Kind::Minus,
    Kind::Bang,
    Kind::Tilde,
    Kind::PlusPlus,
    Kind::MinusMinus,
    Kind::PipePipe,
    Kind::AmpAmp,
    Kind::Caret,
    Kind::EqEq,
    Kind::BangEq,
    Kind::LtEq,
    Kind::GtEq,
    Kind::LtLt,
    Kind::GtGt,
    Kind::GtGtGt,
    Kind::Slash,
    Kind::Percent,
    Kind::PlusEq,
    Kind::MinusEq,
    Kind::StarEq,
    Kind::SlashEq,
    Kind::PercentEq,
    Kind::AmpEq,
    Kind::PipeEq,
    Kind::CaretEq,
    Kind::LtLtEq,
    Kind::GtGtEq,
    Kind::GtGtGtEq,
    Kind::InstanceofKw,
    Kind::ColonColon,
    Kind::File,
    Kind::PackageDecl,
    Kind::ImportDecl,
    Kind::ModuleDecl,
    Kind::Modifiers,
    Kind::QualifiedName,
    Kind::ModuleDirective,
    Kind::DirectiveTargets,
    Kind::Annotation,
    Kind::AnnotationArgList,
    Kind::AnnotationArg,
    Kind::TypeDecl,
    Kind::FieldDecl,
    Kind::MethodDecl,
    Kind::ConstructorDecl,
    Kind::InitializerBlock,
    Kind::TypeParamList,
    Kind::ParamList,
    Kind::ExtendsClause,
    Kind::ImplementsClause,
    Kind::PermitsClause,
    Kind::ClassBody,
    Kind::EnumConstant,
    Kind::ArgList,
    Kind::Declarator,
    Kind::Dim,
    Kind::Initializer,
    Kind::ThrowsClause,
    Kind::DefaultValue,
    Kind::Block,
    Kind::ReceiverParam,
    Kind::Param,
    Kind::PrimitiveType,
    Kind::ClassType,
    Kind::ArrayType,
    Kind::WildcardType,
    Kind::VarType,
    Kind::TypeSegment,
    Kind::TypeArgList,
    Kind::TypeParam,
    Kind::LocalVarDecl,
    Kind::EmptyStmt,
    Kind::ExprStmt,
    Kind::LabeledStmt,
    Kind::IfStmt,
    Kind::WhileStmt,
    Kind::DoStmt,
    Kind::ForStmt,
    Kind::ForEachStmt,
    Kind::SwitchStmt,
    Kind::TryStmt,
    Kind::SynchronizedStmt,
    Kind::ReturnStmt,
    Kind::ThrowStmt,
    Kind::YieldStmt,
    Kind::BreakStmt,
    Kind::ContinueStmt,
    Kind::AssertStmt,
    Kind::IfArm,
    Kind::ElseBranch,
    Kind::ForInit,
    Kind::ForUpdate,
    Kind::ForEachVariable,
    Kind::ResourceList,
    Kind::CatchClause,
    Kind::FinallyClause,
    Kind::CatchParam,
    Kind::AssertMessage,
    Kind::SwitchBlock,
    Kind::SwitchExpr,
    Kind::SwitchGroup,
    Kind::SwitchRule,
    Kind::SwitchLabel,
    Kind::Guard,
    Kind::TypePattern,
    Kind::RecordPattern,
    Kind::UnnamedPattern,
    Kind::NameExpr,
    Kind::Literal,
    Kind::PostfixChain,
    Kind::OperatorChain,
    Kind::CallExpr,
    Kind::ThisExpr,
    Kind::SuperExpr,
    Kind::TypeExpr,
    Kind::ParenExpr,
    Kind::ConstructorCall,
    Kind::NewExpr,
    Kind::NewArrayExpr,
    Kind::ArrayInit,
    Kind::PrefixExpr,
    Kind::CastExpr,
    Kind::InstanceofExpr,
    Kind::ConditionalExpr,
    Kind::LambdaExpr,
    Kind::AnnotationExpr,
    Kind::TypeTest,
    Kind::ConditionalArm,
    Kind::FieldSuffix,
    Kind::CallSuffix,
    Kind::IndexSuffix,
    Kind::StepSuffix,
    Kind::MethodRefSuffix,
    Kind::NewSuffix,
    Kind::ClassSuffix,
    Kind::ThisSuffix,
    Kind::SuperSuffix,
    Kind::SuperCallSuffix,
];

pub(crate) const KEYWORDS: &[&str] = &[
    "package",
    "import",
    "static",
    "module",
    "open",
    "requires",
    "exports",
    "opens",
    "uses",
    "provides",
    "transitive",
    "to",
    "with",
    "public",
    "protected",
    "private",
    "abstract",
    "final",
    "sealed",
    "non-sealed",
    "strictfp",
    "transient",
    "volatile",
    "synchronized",
    "native",
    "default",
    "class",
    "interface",
    "enum",
    "record",
    "extends",
    "implements",
    "permits",
    "throws",
    "this",
    "boolean",
    "byte",
    "short",
    "int",
    "long",
    "char",
    "float",
    "double",
    "void",
    "super",
    "var",
    "else",
    "if",
    "while",
    "do",
    "for",
    "try",
    "catch",
    "finally",
    "return",
    "throw",
    "yield",
    "break",
    "continue",
    "assert",
    "switch",
    "case",
    "when",
    "true",
    "false",
    "null",
    "new",
    "instanceof",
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
            b"package" => Some(Self::PackageKw),
            b";" => Some(Self::Semi),
            b"import" => Some(Self::ImportKw),
            b"static" => Some(Self::StaticKw),
            b"module" => Some(Self::ModuleKw),
            b"." => Some(Self::Dot),
            b"*" => Some(Self::Star),
            b"open" => Some(Self::OpenKw),
            b"{" => Some(Self::LBrace),
            b"}" => Some(Self::RBrace),
            b"requires" => Some(Self::RequiresKw),
            b"exports" => Some(Self::ExportsKw),
            b"opens" => Some(Self::OpensKw),
            b"uses" => Some(Self::UsesKw),
            b"provides" => Some(Self::ProvidesKw),
            b"transitive" => Some(Self::TransitiveKw),
            b"to" => Some(Self::ToKw),
            b"with" => Some(Self::WithKw),
            b"," => Some(Self::Comma),
            b"public" => Some(Self::PublicKw),
            b"protected" => Some(Self::ProtectedKw),
            b"private" => Some(Self::PrivateKw),
            b"abstract" => Some(Self::AbstractKw),
            b"final" => Some(Self::FinalKw),
            b"sealed" => Some(Self::SealedKw),
            b"non-sealed" => Some(Self::NonMinusSealedKw),
            b"strictfp" => Some(Self::StrictfpKw),
            b"transient" => Some(Self::TransientKw),
            b"volatile" => Some(Self::VolatileKw),
            b"synchronized" => Some(Self::SynchronizedKw),
            b"native" => Some(Self::NativeKw),
            b"default" => Some(Self::DefaultKw),
            b"@" => Some(Self::At),
            b"(" => Some(Self::LParen),
            b")" => Some(Self::RParen),
            b"=" => Some(Self::Eq),
            b"class" => Some(Self::ClassKw),
            b"interface" => Some(Self::InterfaceKw),
            b"enum" => Some(Self::EnumKw),
            b"record" => Some(Self::RecordKw),
            b"extends" => Some(Self::ExtendsKw),
            b"implements" => Some(Self::ImplementsKw),
            b"permits" => Some(Self::PermitsKw),
            b"throws" => Some(Self::ThrowsKw),
            b"..." => Some(Self::DotDotDot),
            b"this" => Some(Self::ThisKw),
            b"boolean" => Some(Self::BooleanKw),
            b"byte" => Some(Self::ByteKw),
            b"short" => Some(Self::ShortKw),
            b"int" => Some(Self::IntKw),
            b"long" => Some(Self::LongKw),
            b"char" => Some(Self::CharKw),
            b"float" => Some(Self::FloatKw),
            b"double" => Some(Self::DoubleKw),
            b"void" => Some(Self::VoidKw),
            b"[" => Some(Self::LBracket),
            b"]" => Some(Self::RBracket),
            b"?" => Some(Self::Question),
            b"super" => Some(Self::SuperKw),
            b"var" => Some(Self::VarKw),
            b"<" => Some(Self::Lt),
            b">" => Some(Self::Gt),
            b"&" => Some(Self::Amp),
            b":" => Some(Self::Colon),
            b"else" => Some(Self::ElseKw),
            b"if" => Some(Self::IfKw),
            b"while" => Some(Self::WhileKw),
            b"do" => Some(Self::DoKw),
            b"for" => Some(Self::ForKw),
            b"try" => Some(Self::TryKw),
            b"catch" => Some(Self::CatchKw),
            b"|" => Some(Self::Pipe),
            b"finally" => Some(Self::FinallyKw),
            b"return" => Some(Self::ReturnKw),
            b"throw" => Some(Self::ThrowKw),
            b"yield" => Some(Self::YieldKw),
            b"break" => Some(Self::BreakKw),
            b"continue" => Some(Self::ContinueKw),
            b"assert" => Some(Self::AssertKw),
            b"switch" => Some(Self::SwitchKw),
            b"->" => Some(Self::MinusGt),
            b"case" => Some(Self::CaseKw),
            b"when" => Some(Self::WhenKw),
            b"true" => Some(Self::TrueKw),
            b"false" => Some(Self::FalseKw),
            b"null" => Some(Self::NullKw),
            b"new" => Some(Self::NewKw),
            b"+" => Some(Self::Plus),
            b"-" => Some(Self::Minus),
            b"!" => Some(Self::Bang),
            b"~" => Some(Self::Tilde),
            b"++" => Some(Self::PlusPlus),
            b"--" => Some(Self::MinusMinus),
            b"||" => Some(Self::PipePipe),
            b"&&" => Some(Self::AmpAmp),
            b"^" => Some(Self::Caret),
            b"==" => Some(Self::EqEq),
            b"!=" => Some(Self::BangEq),
            b"<=" => Some(Self::LtEq),
            b">=" => Some(Self::GtEq),
            b"<<" => Some(Self::LtLt),
            b">>" => Some(Self::GtGt),
            b">>>" => Some(Self::GtGtGt),
            b"/" => Some(Self::Slash),
            b"%" => Some(Self::Percent),
            b"+=" => Some(Self::PlusEq),
            b"-=" => Some(Self::MinusEq),
            b"*=" => Some(Self::StarEq),
            b"/=" => Some(Self::SlashEq),
            b"%=" => Some(Self::PercentEq),
            b"&=" => Some(Self::AmpEq),
            b"|=" => Some(Self::PipeEq),
            b"^=" => Some(Self::CaretEq),
            b"<<=" => Some(Self::LtLtEq),
            b">>=" => Some(Self::GtGtEq),
            b">>>=" => Some(Self::GtGtGtEq),
            b"instanceof" => Some(Self::InstanceofKw),
            b"::" => Some(Self::ColonColon),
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
            Self::PackageKw => "`package`",
            Self::Semi => "`;`",
            Self::ImportKw => "`import`",
            Self::StaticKw => "`static`",
            Self::ModuleKw => "`module`",
            Self::Dot => "`.`",
            Self::Star => "`*`",
            Self::OpenKw => "`open`",
            Self::LBrace => "`{`",
            Self::RBrace => "`}`",
            Self::RequiresKw => "`requires`",
            Self::ExportsKw => "`exports`",
            Self::OpensKw => "`opens`",
            Self::UsesKw => "`uses`",
            Self::ProvidesKw => "`provides`",
            Self::TransitiveKw => "`transitive`",
            Self::ToKw => "`to`",
            Self::WithKw => "`with`",
            Self::Comma => "`,`",
            Self::PublicKw => "`public`",
            Self::ProtectedKw => "`protected`",
            Self::PrivateKw => "`private`",
            Self::AbstractKw => "`abstract`",
            Self::FinalKw => "`final`",
            Self::SealedKw => "`sealed`",
            Self::NonMinusSealedKw => "`non-sealed`",
            Self::StrictfpKw => "`strictfp`",
            Self::TransientKw => "`transient`",
            Self::VolatileKw => "`volatile`",
            Self::SynchronizedKw => "`synchronized`",
            Self::NativeKw => "`native`",
            Self::DefaultKw => "`default`",
            Self::At => "`@`",
            Self::LParen => "`(`",
            Self::RParen => "`)`",
            Self::Eq => "`=`",
            Self::ClassKw => "`class`",
            Self::InterfaceKw => "`interface`",
            Self::EnumKw => "`enum`",
            Self::RecordKw => "`record`",
            Self::ExtendsKw => "`extends`",
            Self::ImplementsKw => "`implements`",
            Self::PermitsKw => "`permits`",
            Self::ThrowsKw => "`throws`",
            Self::DotDotDot => "`...`",
            Self::ThisKw => "`this`",
            Self::BooleanKw => "`boolean`",
            Self::ByteKw => "`byte`",
            Self::ShortKw => "`short`",
            Self::IntKw => "`int`",
            Self::LongKw => "`long`",
            Self::CharKw => "`char`",
            Self::FloatKw => "`float`",
            Self::DoubleKw => "`double`",
            Self::VoidKw => "`void`",
            Self::LBracket => "`[`",
            Self::RBracket => "`]`",
            Self::Question => "`?`",
            Self::SuperKw => "`super`",
            Self::VarKw => "`var`",
            Self::Lt => "`<`",
            Self::Gt => "`>`",
            Self::Amp => "`&`",
            Self::UnparsedCode => "an unparsed code",
            Self::Colon => "`:`",
            Self::ElseKw => "`else`",
            Self::IfKw => "`if`",
            Self::WhileKw => "`while`",
            Self::DoKw => "`do`",
            Self::ForKw => "`for`",
            Self::TryKw => "`try`",
            Self::CatchKw => "`catch`",
            Self::Pipe => "`|`",
            Self::FinallyKw => "`finally`",
            Self::ReturnKw => "`return`",
            Self::ThrowKw => "`throw`",
            Self::YieldKw => "`yield`",
            Self::BreakKw => "`break`",
            Self::ContinueKw => "`continue`",
            Self::AssertKw => "`assert`",
            Self::SwitchKw => "`switch`",
            Self::MinusGt => "`->`",
            Self::CaseKw => "`case`",
            Self::WhenKw => "`when`",
            Self::Integer => "an integer",
            Self::Float => "a float",
            Self::Character => "a character",
            Self::String => "a string",
            Self::TextBlock => "a text block",
            Self::TrueKw => "`true`",
            Self::FalseKw => "`false`",
            Self::NullKw => "`null`",
            Self::NewKw => "`new`",
            Self::Plus => "`+`",
            Self::Minus => "`-`",
            Self::Bang => "`!`",
            Self::Tilde => "`~`",
            Self::PlusPlus => "`++`",
            Self::MinusMinus => "`--`",
            Self::PipePipe => "`||`",
            Self::AmpAmp => "`&&`",
            Self::Caret => "`^`",
            Self::EqEq => "`==`",
            Self::BangEq => "`!=`",
            Self::LtEq => "`<=`",
            Self::GtEq => "`>=`",
            Self::LtLt => "`<<`",
            Self::GtGt => "`>>`",
            Self::GtGtGt => "`>>>`",
            Self::Slash => "`/`",
            Self::Percent => "`%`",
            Self::PlusEq => "`+=`",
            Self::MinusEq => "`-=`",
            Self::StarEq => "`*=`",
            Self::SlashEq => "`/=`",
            Self::PercentEq => "`%=`",
            Self::AmpEq => "`&=`",
            Self::PipeEq => "`|=`",
            Self::CaretEq => "`^=`",
            Self::LtLtEq => "`<<=`",
            Self::GtGtEq => "`>>=`",
            Self::GtGtGtEq => "`>>>=`",
            Self::InstanceofKw => "`instanceof`",
            Self::ColonColon => "`::`",
            _ => "a syntax node",
        }
    }
}

pub(crate) mod ast {
    use scopewell_frontend::syntax::{self, ast_node};

    use super::Kind;

    ast_node!(Kind, enum Member { TypeDecl, FieldDecl, MethodDecl, ConstructorDecl, InitializerBlock });

    ast_node!(Kind, enum Expr { NameExpr, Literal, PostfixChain, OperatorChain, CallExpr, ThisExpr, SuperExpr, TypeExpr, ParenExpr, ConstructorCall, NewExpr, NewArrayExpr, ArrayInit, PrefixExpr, CastExpr, InstanceofExpr, ConditionalExpr, LambdaExpr, SwitchExpr, AnnotationExpr });

    ast_node!(Kind, enum Type { PrimitiveType, ClassType, ArrayType, WildcardType, VarType });

    ast_node!(Kind, enum Stmt { Block, LocalVarDecl, TypeDecl, EmptyStmt, ExprStmt, LabeledStmt, IfStmt, WhileStmt, DoStmt, ForStmt, ForEachStmt, SwitchStmt, TryStmt, SynchronizedStmt, ReturnStmt, ThrowStmt, YieldStmt, BreakStmt, ContinueStmt, AssertStmt });

    ast_node!(Kind, enum Resource { LocalVarDecl, Expr });

    ast_node!(Kind, enum SwitchArm { SwitchGroup, SwitchRule });

    ast_node!(Kind, enum Pattern { TypePattern, RecordPattern, UnnamedPattern });

    ast_node!(Kind, enum Suffix { FieldSuffix, CallSuffix, IndexSuffix, StepSuffix, MethodRefSuffix, NewSuffix, ClassSuffix, ThisSuffix, SuperSuffix, SuperCallSuffix });

    ast_node!(Kind, struct File);
    impl File {
        pub(crate) fn package_decl(&self) -> Option<PackageDecl> { syntax::ast::children(&self.0).next() }
        pub(crate) fn import_decls(&self) -> impl Iterator<Item = ImportDecl> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn module_decl(&self) -> Option<ModuleDecl> { syntax::ast::children(&self.0).next() }
        pub(crate) fn members(&self) -> impl Iterator<Item = Member> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct PackageDecl);
    impl PackageDecl {
        pub(crate) fn modifiers(&self) -> Option<Modifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn qualified_name(&self) -> Option<QualifiedName> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ImportDecl);
    impl ImportDecl {
        pub(crate) fn keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::StaticKw, Kind::ModuleKw]).next() }
        pub(crate) fn qualified_name(&self) -> Option<QualifiedName> { syntax::ast::children(&self.0).next() }
        pub(crate) fn star(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Star]).next() }
    }

    ast_node!(Kind, struct ModuleDecl);
    impl ModuleDecl {
        pub(crate) fn modifiers(&self) -> Option<Modifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn open(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::OpenKw]).next() }
        pub(crate) fn qualified_name(&self) -> Option<QualifiedName> { syntax::ast::children(&self.0).next() }
        pub(crate) fn module_directives(&self) -> impl Iterator<Item = ModuleDirective> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Modifiers);
    impl Modifiers {
        pub(crate) fn annotations(&self) -> impl Iterator<Item = Annotation> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn keywords(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::PublicKw, Kind::ProtectedKw, Kind::PrivateKw, Kind::AbstractKw, Kind::StaticKw, Kind::FinalKw, Kind::SealedKw, Kind::NonMinusSealedKw, Kind::StrictfpKw, Kind::TransientKw, Kind::VolatileKw, Kind::SynchronizedKw, Kind::NativeKw, Kind::DefaultKw]) }
    }

    ast_node!(Kind, struct QualifiedName);
    impl QualifiedName {
        pub(crate) fn names(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::Name]) }
    }

    ast_node!(Kind, struct ModuleDirective);
    impl ModuleDirective {
        pub(crate) fn keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::RequiresKw, Kind::ExportsKw, Kind::OpensKw, Kind::UsesKw, Kind::ProvidesKw]).next() }
        pub(crate) fn modifiers(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::TransitiveKw, Kind::StaticKw]) }
        pub(crate) fn qualified_name(&self) -> Option<QualifiedName> { syntax::ast::children(&self.0).next() }
        pub(crate) fn directive_targets(&self) -> Option<DirectiveTargets> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct DirectiveTargets);
    impl DirectiveTargets {
        pub(crate) fn qualified_names(&self) -> impl Iterator<Item = QualifiedName> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Annotation);
    impl Annotation {
        pub(crate) fn qualified_name(&self) -> Option<QualifiedName> { syntax::ast::children(&self.0).next() }
        pub(crate) fn annotation_arg_list(&self) -> Option<AnnotationArgList> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct AnnotationArgList);
    impl AnnotationArgList {
        pub(crate) fn arguments(&self) -> impl Iterator<Item = AnnotationArg> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct AnnotationArg);
    impl AnnotationArg {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn value(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct TypeDecl);
    impl TypeDecl {
        pub(crate) fn modifiers(&self) -> Option<Modifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn at(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::At]).next() }
        pub(crate) fn keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::ClassKw, Kind::InterfaceKw, Kind::EnumKw, Kind::RecordKw]).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn type_param_list(&self) -> Option<TypeParamList> { syntax::ast::children(&self.0).next() }
        pub(crate) fn param_list(&self) -> Option<ParamList> { syntax::ast::children(&self.0).next() }
        pub(crate) fn extends_clause(&self) -> Option<ExtendsClause> { syntax::ast::children(&self.0).next() }
        pub(crate) fn implements_clause(&self) -> Option<ImplementsClause> { syntax::ast::children(&self.0).next() }
        pub(crate) fn permits_clause(&self) -> Option<PermitsClause> { syntax::ast::children(&self.0).next() }
        pub(crate) fn class_body(&self) -> Option<ClassBody> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct FieldDecl);
    impl FieldDecl {
        pub(crate) fn modifiers(&self) -> Option<Modifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn ty(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn declarators(&self) -> impl Iterator<Item = Declarator> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct MethodDecl);
    impl MethodDecl {
        pub(crate) fn modifiers(&self) -> Option<Modifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn type_param_list(&self) -> Option<TypeParamList> { syntax::ast::children(&self.0).next() }
        pub(crate) fn annotations(&self) -> impl Iterator<Item = Annotation> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn result(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn param_list(&self) -> Option<ParamList> { syntax::ast::children(&self.0).next() }
        pub(crate) fn dims(&self) -> impl Iterator<Item = Dim> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn throws_clause(&self) -> Option<ThrowsClause> { syntax::ast::children(&self.0).next() }
        pub(crate) fn default_value(&self) -> Option<DefaultValue> { syntax::ast::children(&self.0).next() }
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ConstructorDecl);
    impl ConstructorDecl {
        pub(crate) fn modifiers(&self) -> Option<Modifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn type_param_list(&self) -> Option<TypeParamList> { syntax::ast::children(&self.0).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn param_list(&self) -> Option<ParamList> { syntax::ast::children(&self.0).next() }
        pub(crate) fn throws_clause(&self) -> Option<ThrowsClause> { syntax::ast::children(&self.0).next() }
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct InitializerBlock);
    impl InitializerBlock {
        pub(crate) fn modifiers(&self) -> Option<Modifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct TypeParamList);
    impl TypeParamList {
        pub(crate) fn type_params(&self) -> impl Iterator<Item = TypeParam> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct ParamList);
    impl ParamList {
        pub(crate) fn receiver_param(&self) -> Option<ReceiverParam> { syntax::ast::children(&self.0).next() }
        pub(crate) fn params(&self) -> impl Iterator<Item = Param> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct ExtendsClause);
    impl ExtendsClause {
        pub(crate) fn types(&self) -> impl Iterator<Item = Type> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct ImplementsClause);
    impl ImplementsClause {
        pub(crate) fn types(&self) -> impl Iterator<Item = Type> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct PermitsClause);
    impl PermitsClause {
        pub(crate) fn types(&self) -> impl Iterator<Item = Type> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct ClassBody);
    impl ClassBody {
        pub(crate) fn enum_constants(&self) -> impl Iterator<Item = EnumConstant> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn members(&self) -> impl Iterator<Item = Member> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct EnumConstant);
    impl EnumConstant {
        pub(crate) fn modifiers(&self) -> Option<Modifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn arg_list(&self) -> Option<ArgList> { syntax::ast::children(&self.0).next() }
        pub(crate) fn class_body(&self) -> Option<ClassBody> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ArgList);
    impl ArgList {
        pub(crate) fn arguments(&self) -> impl Iterator<Item = Expr> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct Declarator);
    impl Declarator {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn dims(&self) -> impl Iterator<Item = Dim> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn initializer(&self) -> Option<Initializer> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Dim);
    impl Dim {
        pub(crate) fn annotations(&self) -> impl Iterator<Item = Annotation> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn size(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Initializer);
    impl Initializer {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ThrowsClause);
    impl ThrowsClause {
        pub(crate) fn types(&self) -> impl Iterator<Item = Type> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct DefaultValue);
    impl DefaultValue {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Block);
    impl Block {
        pub(crate) fn stmts(&self) -> impl Iterator<Item = Stmt> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn unparsed_code(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::UnparsedCode]).next() }
    }

    ast_node!(Kind, struct ReceiverParam);
    impl ReceiverParam {
        pub(crate) fn modifiers(&self) -> Option<Modifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn ty(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct Param);
    impl Param {
        pub(crate) fn modifiers(&self) -> Option<Modifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn ty(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn annotations(&self) -> impl Iterator<Item = Annotation> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn ellipsis(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::DotDotDot]).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn dims(&self) -> impl Iterator<Item = Dim> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct PrimitiveType);
    impl PrimitiveType {
        pub(crate) fn annotations(&self) -> impl Iterator<Item = Annotation> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::BooleanKw, Kind::ByteKw, Kind::ShortKw, Kind::IntKw, Kind::LongKw, Kind::CharKw, Kind::FloatKw, Kind::DoubleKw, Kind::VoidKw]).next() }
    }

    ast_node!(Kind, struct ClassType);
    impl ClassType {
        pub(crate) fn segments(&self) -> impl Iterator<Item = TypeSegment> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct ArrayType);
    impl ArrayType {
        pub(crate) fn element(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn dims(&self) -> impl Iterator<Item = Dim> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct WildcardType);
    impl WildcardType {
        pub(crate) fn annotations(&self) -> impl Iterator<Item = Annotation> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::ExtendsKw, Kind::SuperKw]).next() }
        pub(crate) fn bound(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct VarType);

    ast_node!(Kind, struct TypeSegment);
    impl TypeSegment {
        pub(crate) fn annotations(&self) -> impl Iterator<Item = Annotation> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn type_arg_list(&self) -> Option<TypeArgList> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct TypeArgList);
    impl TypeArgList {
        pub(crate) fn types(&self) -> impl Iterator<Item = Type> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct TypeParam);
    impl TypeParam {
        pub(crate) fn annotations(&self) -> impl Iterator<Item = Annotation> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn bounds(&self) -> impl Iterator<Item = Type> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct LocalVarDecl);
    impl LocalVarDecl {
        pub(crate) fn modifiers(&self) -> Option<Modifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn ty(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn declarators(&self) -> impl Iterator<Item = Declarator> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct EmptyStmt);

    ast_node!(Kind, struct ExprStmt);
    impl ExprStmt {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct LabeledStmt);
    impl LabeledStmt {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn body(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct IfStmt);
    impl IfStmt {
        pub(crate) fn arms(&self) -> impl Iterator<Item = IfArm> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn else_branch(&self) -> Option<ElseBranch> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct WhileStmt);
    impl WhileStmt {
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn body(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct DoStmt);
    impl DoStmt {
        pub(crate) fn body(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ForStmt);
    impl ForStmt {
        pub(crate) fn for_init(&self) -> Option<ForInit> { syntax::ast::children(&self.0).next() }
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn for_update(&self) -> Option<ForUpdate> { syntax::ast::children(&self.0).next() }
        pub(crate) fn body(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ForEachStmt);
    impl ForEachStmt {
        pub(crate) fn for_each_variable(&self) -> Option<ForEachVariable> { syntax::ast::children(&self.0).next() }
        pub(crate) fn iterable(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn body(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct SwitchStmt);
    impl SwitchStmt {
        pub(crate) fn selector(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn switch_block(&self) -> Option<SwitchBlock> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct TryStmt);
    impl TryStmt {
        pub(crate) fn resource_list(&self) -> Option<ResourceList> { syntax::ast::children(&self.0).next() }
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
        pub(crate) fn catch_clauses(&self) -> impl Iterator<Item = CatchClause> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn finally_clause(&self) -> Option<FinallyClause> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct SynchronizedStmt);
    impl SynchronizedStmt {
        pub(crate) fn lock(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ReturnStmt);
    impl ReturnStmt {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ThrowStmt);
    impl ThrowStmt {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct YieldStmt);
    impl YieldStmt {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct BreakStmt);
    impl BreakStmt {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct ContinueStmt);
    impl ContinueStmt {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct AssertStmt);
    impl AssertStmt {
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn assert_message(&self) -> Option<AssertMessage> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct IfArm);
    impl IfArm {
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn body(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ElseBranch);
    impl ElseBranch {
        pub(crate) fn body(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ForInit);
    impl ForInit {
        pub(crate) fn local_var_decl(&self) -> Option<LocalVarDecl> { syntax::ast::children(&self.0).next() }
        pub(crate) fn exprs(&self) -> impl Iterator<Item = Expr> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct ForUpdate);
    impl ForUpdate {
        pub(crate) fn exprs(&self) -> impl Iterator<Item = Expr> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct ForEachVariable);
    impl ForEachVariable {
        pub(crate) fn local_var_decl(&self) -> Option<LocalVarDecl> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ResourceList);
    impl ResourceList {
        pub(crate) fn resources(&self) -> impl Iterator<Item = Resource> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct CatchClause);
    impl CatchClause {
        pub(crate) fn catch_param(&self) -> Option<CatchParam> { syntax::ast::children(&self.0).next() }
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct FinallyClause);
    impl FinallyClause {
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct CatchParam);
    impl CatchParam {
        pub(crate) fn modifiers(&self) -> Option<Modifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn types(&self) -> impl Iterator<Item = Type> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct AssertMessage);
    impl AssertMessage {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct SwitchBlock);
    impl SwitchBlock {
        pub(crate) fn arms(&self) -> impl Iterator<Item = SwitchArm> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct SwitchExpr);
    impl SwitchExpr {
        pub(crate) fn selector(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn switch_block(&self) -> Option<SwitchBlock> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct SwitchGroup);
    impl SwitchGroup {
        pub(crate) fn labels(&self) -> impl Iterator<Item = SwitchLabel> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn stmts(&self) -> impl Iterator<Item = Stmt> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct SwitchRule);
    impl SwitchRule {
        pub(crate) fn label(&self) -> Option<SwitchLabel> { syntax::ast::children(&self.0).next() }
        pub(crate) fn body(&self) -> Option<Stmt> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct SwitchLabel);
    impl SwitchLabel {
        pub(crate) fn constants(&self) -> impl Iterator<Item = Expr> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn patterns(&self) -> impl Iterator<Item = Pattern> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn default(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::DefaultKw]).next() }
        pub(crate) fn guard(&self) -> Option<Guard> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct Guard);
    impl Guard {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct TypePattern);
    impl TypePattern {
        pub(crate) fn modifiers(&self) -> Option<Modifiers> { syntax::ast::children(&self.0).next() }
        pub(crate) fn ty(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct RecordPattern);
    impl RecordPattern {
        pub(crate) fn ty(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn patterns(&self) -> impl Iterator<Item = Pattern> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct UnnamedPattern);
    impl UnnamedPattern {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct NameExpr);
    impl NameExpr {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct Literal);
    impl Literal {
        pub(crate) fn token(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Integer, Kind::Float, Kind::Character, Kind::String, Kind::TextBlock, Kind::TrueKw, Kind::FalseKw, Kind::NullKw]).next() }
    }

    ast_node!(Kind, struct PostfixChain);
    impl PostfixChain {
        pub(crate) fn head(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn suffixes(&self) -> impl Iterator<Item = Suffix> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct OperatorChain);
    impl OperatorChain {
        pub(crate) fn exprs(&self) -> impl Iterator<Item = Expr> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct CallExpr);
    impl CallExpr {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn arg_list(&self) -> Option<ArgList> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ThisExpr);

    ast_node!(Kind, struct SuperExpr);

    ast_node!(Kind, struct TypeExpr);
    impl TypeExpr {
        pub(crate) fn ty(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ParenExpr);
    impl ParenExpr {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ConstructorCall);
    impl ConstructorCall {
        pub(crate) fn type_arg_list(&self) -> Option<TypeArgList> { syntax::ast::children(&self.0).next() }
        pub(crate) fn keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::ThisKw, Kind::SuperKw]).next() }
        pub(crate) fn arg_list(&self) -> Option<ArgList> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct NewExpr);
    impl NewExpr {
        pub(crate) fn type_arg_list(&self) -> Option<TypeArgList> { syntax::ast::children(&self.0).next() }
        pub(crate) fn ty(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn arg_list(&self) -> Option<ArgList> { syntax::ast::children(&self.0).next() }
        pub(crate) fn class_body(&self) -> Option<ClassBody> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct NewArrayExpr);
    impl NewArrayExpr {
        pub(crate) fn element(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn dims(&self) -> impl Iterator<Item = Dim> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn array_init(&self) -> Option<ArrayInit> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ArrayInit);
    impl ArrayInit {
        pub(crate) fn elements(&self) -> impl Iterator<Item = Expr> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct PrefixExpr);
    impl PrefixExpr {
        pub(crate) fn operator(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Plus, Kind::Minus, Kind::Bang, Kind::Tilde, Kind::PlusPlus, Kind::MinusMinus]).next() }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct CastExpr);
    impl CastExpr {
        pub(crate) fn types(&self) -> impl Iterator<Item = Type> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct InstanceofExpr);
    impl InstanceofExpr {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn type_tests(&self) -> impl Iterator<Item = TypeTest> + use<> { syntax::ast::children(&self.0) }
    }

    ast_node!(Kind, struct ConditionalExpr);
    impl ConditionalExpr {
        pub(crate) fn arms(&self) -> impl Iterator<Item = ConditionalArm> + use<> { syntax::ast::children(&self.0) }
        pub(crate) fn otherwise(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct LambdaExpr);
    impl LambdaExpr {
        pub(crate) fn param_list(&self) -> Option<ParamList> { syntax::ast::children(&self.0).next() }
        pub(crate) fn block(&self) -> Option<Block> { syntax::ast::children(&self.0).next() }
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct AnnotationExpr);
    impl AnnotationExpr {
        pub(crate) fn annotation(&self) -> Option<Annotation> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct TypeTest);
    impl TypeTest {
        pub(crate) fn ty(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
        pub(crate) fn pattern(&self) -> Option<Pattern> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ConditionalArm);
    impl ConditionalArm {
        pub(crate) fn condition(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
        pub(crate) fn value(&self) -> Option<Expr> { syntax::ast::children(&self.0).nth(1) }
    }

    ast_node!(Kind, struct FieldSuffix);
    impl FieldSuffix {
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
    }

    ast_node!(Kind, struct CallSuffix);
    impl CallSuffix {
        pub(crate) fn type_arg_list(&self) -> Option<TypeArgList> { syntax::ast::children(&self.0).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn arg_list(&self) -> Option<ArgList> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct IndexSuffix);
    impl IndexSuffix {
        pub(crate) fn expr(&self) -> Option<Expr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct StepSuffix);
    impl StepSuffix {
        pub(crate) fn operator(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::PlusPlus, Kind::MinusMinus]).next() }
    }

    ast_node!(Kind, struct MethodRefSuffix);
    impl MethodRefSuffix {
        pub(crate) fn type_arg_list(&self) -> Option<TypeArgList> { syntax::ast::children(&self.0).next() }
        pub(crate) fn name(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Name]).next() }
        pub(crate) fn new_keyword(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::NewKw]).next() }
    }

    ast_node!(Kind, struct NewSuffix);
    impl NewSuffix {
        pub(crate) fn new_expr(&self) -> Option<NewExpr> { syntax::ast::children(&self.0).next() }
    }

    ast_node!(Kind, struct ClassSuffix);

    ast_node!(Kind, struct ThisSuffix);

    ast_node!(Kind, struct SuperSuffix);

    ast_node!(Kind, struct SuperCallSuffix);
    impl SuperCallSuffix {
        pub(crate) fn type_arg_list(&self) -> Option<TypeArgList> { syntax::ast::children(&self.0).next() }
        pub(crate) fn arg_list(&self) -> Option<ArgList> { syntax::ast::children(&self.0).next() }
    }
}
