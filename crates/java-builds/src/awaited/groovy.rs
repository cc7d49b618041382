//! The classes that a Groovy file compiles to.

use super::{
    all_in,
    tokens::{Token, after, declared, dotted_name, outermost},
};

const TYPES: [&str; 4] = ["class", "interface", "trait", "enum"];
/// With the three tokens of `non-sealed`.
const MODIFIERS: [&str; 10] = [
    "public",
    "protected",
    "private",
    "abstract",
    "final",
    "static",
    "strictfp",
    "sealed",
    "non",
    "-",
];

pub(super) fn classes(tokens: &[Token], stem: &str) -> Vec<String> {
    let top = outermost(tokens);
    let (mut package, mut names, mut has_statement) = (String::new(), Vec::new(), false);
    let mut rest = &top[..];
    while let [first, tail @ ..] = rest {
        rest = if let Some(name) = declared_type(rest) {
            names.push(name);
            let end = rest.iter().position(|it| it.code() == "}");
            end.map_or(&[], |it| &rest[it + 1..])
        } else {
            match first.code() {
                "package" => {
                    let (name, tail) = dotted_name(tail);
                    package = name;
                    tail
                }
                "import" => after_statement(tail),
                "@" if after(tail, &["interface"]).is_none() => {
                    let (_, tail) = dotted_name(tail);
                    after(tail, &["(", ")"]).unwrap_or(tail)
                }
                "@" | ";" => tail,
                word if MODIFIERS.contains(&word) => tail,
                _ => {
                    has_statement = true;
                    after_statement(tail)
                }
            }
        };
    }
    // Such a file is a script, which is a class that is named after the file.
    if has_statement || names.is_empty() {
        names.push(stem);
    }
    all_in(&package, names)
}

/// `record` is a keyword only if a name and the components follow it.
fn declared_type<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    let has_components = |_: &&str| tokens.get(2).is_some_and(|it| matches!(it.code(), "(" | "<"));
    declared(tokens, &TYPES).or_else(|| declared(tokens, &["record"]).filter(has_components))
}

/// The tokens from the next line or `;` on.
fn after_statement<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let end = tokens.iter().position(|it| it.indent.is_some() || it.code() == ";");
    &tokens[end.unwrap_or(tokens.len())..]
}
