//! The classes that protoc and its gRPC plugin make from a `.proto` file.

use super::{
    all_in,
    tokens::{
        Kind, Token, after, declared, declared_with_body, dotted_name, outermost, package, tails,
    },
};

/// From this edition on, types are classes of their own, and the file's class ends in `Proto`.
const UNNESTED_EDITION: u32 = 2024;

pub(super) fn classes(tokens: &[Token], stem: &str) -> Vec<String> {
    let top = outermost(tokens);
    let edition = tails(&top).find_map(|it| value(after(it, &["edition", "="])?)?.parse().ok());
    let is_unnested_edition = edition.is_some_and(|it: u32| it >= UNNESTED_EDITION);
    let has_multiple_files = is_set(&top, "java_multiple_files");
    let has_generic_services = is_set(&top, "java_generic_services");
    let mut names = vec![outer_class(tokens, &top, stem, is_unnested_edition)];
    for (keyword, name, body) in top_level_types(tokens) {
        let is_nested = if is_unnested_edition {
            java_feature(&body, "nest_in_file_class").is_some_and(|it| it == "YES")
        } else {
            !has_multiple_files
        };
        if keyword == "service" {
            names.push(format!("{name}Grpc"));
        }
        match keyword {
            _ if is_nested => {}
            "message" | "group" => names.extend([name.to_owned(), format!("{name}OrBuilder")]),
            "service" if !has_generic_services => {}
            _ => names.push(name.to_owned()),
        }
    }
    let package = option(&top, "java_package").or_else(|| package(&top)).unwrap_or_default();
    all_in(&package, names)
}

/// The keyword, the name and the tokens directly in the body of each type that is in no other.
fn top_level_types<'a>(tokens: &[Token<'a>]) -> Vec<(&'a str, &'a str, Vec<Token<'a>>)> {
    let mut types = Vec::new();
    let mut is_in_extension = false;
    for tail in tails(tokens) {
        let first = tail[0];
        if first.depth == 0 && matches!(first.code(), "extend" | "}") {
            is_in_extension = first.code() == "extend";
        }
        let is_top_level = first.depth == usize::from(is_in_extension);
        if let Some(name) = declared_type(tail).filter(|_| is_top_level) {
            let body = tail[3..].iter().take_while(|it| it.depth > first.depth);
            let body = body.filter(|it| it.depth == first.depth + 1).copied().collect();
            types.push((first.text, name, body));
        }
    }
    types
}

/// A group, as in `optional group Name = 1 {`, is a field and a message at once.
fn declared_type<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    let group = || declared(tokens, &["group"]).filter(|_| after(&tokens[2..], &["="]).is_some());
    declared_with_body(tokens, &["message", "enum", "service"]).or_else(group)
}

/// The field `map<K, V> prices` declares the message `PricesEntry`.
fn map_entry(tokens: &[Token]) -> Option<String> {
    let (_key, rest) = dotted_name(after(tokens, &["map", "<"])?);
    let rest = after(rest, &[",", "."]).or_else(|| after(rest, &[","]))?;
    let (_value, rest) = dotted_name(rest);
    Some(camel_case(declared(rest, &[">"])?) + "Entry")
}

fn outer_class(tokens: &[Token], top: &[Token], stem: &str, is_unnested_edition: bool) -> String {
    if let Some(name) = option(top, "java_outer_classname") {
        return name;
    }
    let name = camel_case(stem);
    if is_unnested_edition {
        format!("{name}Proto")
    } else if tails(tokens)
        .any(|it| declared_type(it) == Some(&name) || map_entry(it).is_some_and(|it| it == name))
    {
        format!("{name}OuterClass")
    } else {
        name
    }
}

/// `my_file-v2beta` gives `MyFileV2Beta`.
fn camel_case(stem: &str) -> String {
    let mut name = String::new();
    let mut starts_word = true;
    for character in stem.chars() {
        if character.is_ascii_alphanumeric() {
            name.push(if starts_word { character.to_ascii_uppercase() } else { character });
        }
        starts_word = !character.is_ascii_alphabetic();
    }
    name
}

fn option(statements: &[Token], name: &str) -> Option<String> {
    tails(statements).find_map(|it| value(after(it, &["option", name, "="])?))
}

fn is_set(statements: &[Token], name: &str) -> bool {
    option(statements, name).is_some_and(|it| it == "true")
}

/// The value of `option features.(pb.java).NAME`. The `statements` lack what is in brackets.
fn java_feature(statements: &[Token], name: &str) -> Option<String> {
    let start = ["option", "features", ".", "(", ")", ".", name, "="];
    tails(statements).find_map(|it| value(after(it, &start)?))
}

/// A word, or strings in a row, which are joined.
fn value(tokens: &[Token]) -> Option<String> {
    let strings = tokens.iter().take_while(|it| it.kind == Kind::Literal).map(|it| it.text);
    Some(tokens.first()?.name().map_or_else(|| strings.collect(), str::to_owned))
}
