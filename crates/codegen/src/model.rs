//! A grammar reduced to what the generated code needs.

use std::collections::HashSet;

use heck::ToSnakeCase;
use ungrammar::{Grammar, Rule};

use crate::{
    Error,
    token_names::{Token, class_of},
};

/// The kinds that the toolkit needs of every language, with their descriptions.
const BUILT_IN: [(&str, &str); 6] = [
    ("Eof", "the end of the file"),
    ("Whitespace", "white space"),
    ("Comment", "a comment"),
    ("Unknown", "unknown text"),
    ("Name", "a name"),
    ("Error", "an error"),
];

pub(crate) struct Model {
    pub(crate) tokens: Vec<Token>,
    pub(crate) structs: Vec<Struct>,
    pub(crate) enums: Vec<Enum>,
}

pub(crate) struct Struct {
    pub(crate) name: String,
    pub(crate) parts: Vec<Part>,
}

pub(crate) struct Enum {
    pub(crate) name: String,
    pub(crate) variants: Vec<String>,
}

pub(crate) struct Part {
    pub(crate) label: Option<String>,
    /// The accessor's name where there is no label.
    pub(crate) default_name: String,
    pub(crate) content: Content,
    pub(crate) repeats: bool,
}

#[derive(PartialEq)]
pub(crate) enum Content {
    Node(String),
    Tokens(Vec<String>),
}

impl Model {
    pub(crate) fn new(grammar: &Grammar) -> Result<Self, Error> {
        let built_in = BUILT_IN.map(|(kind, description)| Token {
            kind: kind.to_owned(),
            text: None,
            description: description.to_owned(),
        });
        let mut model = Self { tokens: built_in.into(), structs: Vec::new(), enums: Vec::new() };
        for token in grammar.tokens().filter(|&token| grammar[token].name != "#name") {
            model.tokens.push(Token::new(&grammar[token].name)?);
        }
        for node in grammar.iter() {
            let (name, rule) = (grammar[node].name.clone(), &grammar[node].rule);
            if let Some(variants) = variants(grammar, rule) {
                model.enums.push(Enum { name, variants });
            } else {
                let mut parts = Vec::new();
                collect_parts(grammar, rule, None, false, &mut parts)?;
                model.structs.push(Struct { name, parts });
            }
        }
        let mut seen = HashSet::new();
        let clash = model.kinds().find(|&kind| !seen.insert(kind)).map(str::to_owned);
        clash.map_or(Ok(model), |kind| Err(Error::Clash(kind)))
    }

    pub(crate) fn kinds(&self) -> impl Iterator<Item = &str> {
        let tokens = self.tokens.iter().map(|token| token.kind.as_str());
        tokens.chain(self.structs.iter().map(|node| node.name.as_str()))
    }
}

fn variants(grammar: &Grammar, rule: &Rule) -> Option<Vec<String>> {
    let Rule::Alt(alternatives) = rule else { return None };
    let name = |rule: &Rule| match rule {
        Rule::Node(node) => Some(grammar[*node].name.clone()),
        _ => None,
    };
    alternatives.iter().map(name).collect()
}

fn collect_parts(
    grammar: &Grammar,
    rule: &Rule,
    label: Option<&str>,
    repeats: bool,
    parts: &mut Vec<Part>,
) -> Result<(), Error> {
    let mut add = |default_name: &str, content| {
        let (label, default_name) = (label.map(str::to_owned), default_name.to_snake_case());
        add_part(parts, Part { label, default_name, content, repeats });
    };
    match rule {
        Rule::Node(node) => add(&grammar[*node].name, Content::Node(grammar[*node].name.clone())),
        Rule::Token(token) => {
            let written = &grammar[*token].name;
            if let Some(name) = label.or(class_of(written)) {
                add(name, Content::Tokens(vec![Token::new(written)?.kind]));
            }
        }
        Rule::Labeled { label, rule } => collect_parts(grammar, rule, Some(label), repeats, parts)?,
        Rule::Opt(rule) => collect_parts(grammar, rule, label, repeats, parts)?,
        Rule::Rep(rule) => collect_parts(grammar, rule, label, true, parts)?,
        Rule::Seq(rules) | Rule::Alt(rules) => {
            for rule in rules {
                collect_parts(grammar, rule, label, repeats, parts)?;
            }
        }
    }
    Ok(())
}

/// Mentions of one part merge, so `Expr (',' Expr)*` is one list and `op:('+' | '-')` one token.
fn add_part(parts: &mut Vec<Part>, new: Part) {
    let same = |old: &&mut Part| old.label == new.label && old.default_name == new.default_name;
    let Some(old) = parts.iter_mut().find(same) else { return parts.push(new) };
    old.repeats |= new.repeats;
    if let (Content::Tokens(old), Content::Tokens(new)) = (&mut old.content, new.content) {
        let added: Vec<_> = new.into_iter().filter(|kind| !old.contains(kind)).collect();
        old.extend(added);
    }
}
