//! Prints a model as Rust.

use std::fmt::{self, Display, Formatter};

use crate::model::{Content, Model, Part, Struct};

const HEADER: &str = "\
//! Generated from the crate's `.ungram` file by `scopewell-codegen`. Do not edit.
#![allow(dead_code, clippy::enum_variant_names)]

use scopewell_frontend::syntax::SyntaxKind;
";

const KIND_IMPL_START: &str = "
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
";

const AST_START: &str = "
pub(crate) mod ast {
    use scopewell_frontend::syntax::{self, ast_node};

    use super::Kind;";

/// Rust's keywords that are also likely names of a grammar's parts.
const RESERVED: [&str; 22] = [
    "as", "async", "break", "const", "continue", "do", "else", "enum", "final", "fn", "for", "if",
    "in", "let", "loop", "match", "return", "static", "struct", "type", "while", "yield",
];

pub(crate) struct Source<'a>(pub(crate) &'a Model);

impl Display for Source<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}")?;
        kinds(f, self.0)?;
        kind_impl(f, self.0)?;
        writeln!(f, "{AST_START}")?;
        for choice in &self.0.enums {
            let variants = choice.variants.join(", ");
            writeln!(f, "\n    ast_node!(Kind, enum {} {{ {variants} }});", choice.name)?;
        }
        self.0.structs.iter().try_for_each(|node| typed_node(f, node))?;
        writeln!(f, "}}")
    }
}

fn kinds(f: &mut Formatter<'_>, model: &Model) -> fmt::Result {
    writeln!(f, "#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]")?;
    writeln!(f, "#[repr(u16)]\npub(crate) enum Kind {{")?;
    model.kinds().try_for_each(|kind| writeln!(f, "    {kind},"))?;
    writeln!(f, "}}\n\nconst KINDS: &[Kind] = &[")?;
    model.kinds().try_for_each(|kind| writeln!(f, "    Kind::{kind},"))?;
    writeln!(f, "];\n\npub(crate) const KEYWORDS: &[&str] = &[")?;
    let texts = model.tokens.iter().filter_map(|token| token.text.as_ref());
    for keyword in texts.filter(|it| it.starts_with(char::is_alphabetic)) {
        writeln!(f, "    {keyword:?},")?;
    }
    writeln!(f, "];")
}

fn kind_impl(f: &mut Formatter<'_>, model: &Model) -> fmt::Result {
    writeln!(f, "{KIND_IMPL_START}")?;
    writeln!(
        f,
        "    fn from_text(text: &str) -> Option<Self> {{\n        match text.as_bytes() {{"
    )?;
    for token in &model.tokens {
        if let Some(text) = &token.text {
            writeln!(f, "            b{text:?} => Some(Self::{}),", token.kind)?;
        }
    }
    writeln!(f, "            _ => None,\n        }}\n    }}\n")?;
    writeln!(f, "    fn describe(self) -> &'static str {{\n        match self {{")?;
    for token in &model.tokens {
        writeln!(f, "            Self::{} => {:?},", token.kind, token.description)?;
    }
    writeln!(f, "            _ => \"a syntax node\",\n        }}\n    }}\n}}")
}

fn typed_node(f: &mut Formatter<'_>, node: &Struct) -> fmt::Result {
    writeln!(f, "\n    ast_node!(Kind, struct {});", node.name)?;
    if node.parts.is_empty() {
        return Ok(());
    }
    writeln!(f, "    impl {} {{", node.name)?;
    for (index, part) in node.parts.iter().enumerate() {
        let earlier = node.parts[..index].iter().filter(|it| it.content == part.content).count();
        accessor(f, part, earlier)?;
    }
    writeln!(f, "    }}")
}

/// `earlier` counts the parts of the same type that come first.
fn accessor(f: &mut Formatter<'_>, part: &Part, earlier: usize) -> fmt::Result {
    let (item, all) = match &part.content {
        Content::Node(name) => (name.as_str(), "syntax::ast::children(&self.0)".to_owned()),
        Content::Tokens(kinds) => (
            "syntax::SyntaxToken<Kind>",
            format!("syntax::ast::tokens(&self.0, &[Kind::{}])", kinds.join(", Kind::")),
        ),
    };
    let pick = match (part.repeats, earlier) {
        (true, 0) => String::new(),
        (true, _) => format!(".skip({earlier})"),
        (false, 0) => ".next()".to_owned(),
        (false, _) => format!(".nth({earlier})"),
    };
    let result = match part.repeats {
        true => format!("impl Iterator<Item = {item}> + use<>"),
        false => format!("Option<{item}>"),
    };
    writeln!(
        f,
        "        pub(crate) fn {}(&self) -> {result} {{ {all}{pick} }}",
        accessor_name(part)
    )
}

fn accessor_name(part: &Part) -> String {
    let name = match &part.label {
        Some(label) => label.clone(),
        None if part.repeats => format!("{}s", part.default_name),
        None => part.default_name.clone(),
    };
    if RESERVED.contains(&name.as_str()) { format!("r#{name}") } else { name }
}
