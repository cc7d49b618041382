//! The classes that ANTLR 3 and 4 make from a grammar.
//!
//! A set of characters such as `["{]` misleads the lexer, but all that counts comes before the rules.

use super::{
    qualified,
    sources::{Language, Source},
    tokens::{Token, after, declared, package, tails},
};

/// What ANTLR 4 adds to a parser. Options of the build decide which of them are written.
const WALKERS: [&str; 4] = ["Listener", "BaseListener", "Visitor", "BaseVisitor"];
/// Maven's plugins keep the grammars here that are only parts of others.
const IMPORTS_FOLDER: &str = "imports";

pub(super) fn classes(tokens: &[Token], source: &Source) -> Vec<String> {
    let kind = tokens.first().map_or("", Token::code);
    let is_combined = kind == "grammar";
    let name = tokens.get(usize::from(!is_combined)..).and_then(|it| declared(it, &["grammar"]));
    let Some(name) = name.filter(|_| source.package_by_folder != IMPORTS_FOLDER) else {
        return Vec::new();
    };
    let package_of = |part: &str| {
        let stated = header_package(tokens, &["@", part, ":", ":", "header", "{"]);
        let stated = stated.or_else(|| header_package(tokens, &["@", "header", "{"]));
        stated.unwrap_or_else(|| source.package_by_folder.clone())
    };
    let mut names = Vec::new();
    if is_combined {
        names.push(qualified(&package_of("lexer"), &format!("{name}Lexer")));
        names.push(qualified(&package_of("parser"), &format!("{name}Parser")));
    } else {
        names.push(qualified(&package_of(kind), name));
    }
    if source.language == Language::Antlr4 && kind != "lexer" {
        let package = package_of("parser");
        names.extend(WALKERS.map(|suffix| qualified(&package, &format!("{name}{suffix}"))));
    }
    names
}

/// The package that is declared in the action which starts with `opening`.
fn header_package(tokens: &[Token], opening: &[&str]) -> Option<String> {
    let action = tails(tokens).find_map(|it| after(it, opening))?;
    package(&action[..action.iter().take_while(|it| it.depth > 0).count()])
}
