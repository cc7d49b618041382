//! Tests of the parser, through [`Lowering`].

mod declarations;
mod expressions;
mod limits;
mod recovery;
mod restrictions;
mod skimming;
mod statements;
mod tokens;

use std::fmt::Write;

use expect_test::Expect;
use scopewell_frontend::{
    hir::Lowering,
    syntax::{GreenElement, NodeOrToken, Parse, SyntaxErrorKind},
};
use scopewell_lang_java::Java;

/// Parses `text`, and checks that the tree holds all of it.
fn parse(text: &str) -> Parse {
    let parse = Java.parse(text);
    let held: String = tokens(&parse).into_iter().map(|(_, text)| text).collect();
    assert!(held == text, "the tree differs from the text");
    parse
}

/// The raw kind and the text of each token.
fn tokens(parse: &Parse) -> Vec<(u16, &str)> {
    let mut tokens = Vec::new();
    let mut pending = vec![NodeOrToken::Node(parse.tree().data())];
    while let Some(element) = pending.pop() {
        match element {
            NodeOrToken::Node(node) => pending.extend(node.children().rev()),
            NodeOrToken::Token(token) => tokens.push((token.kind().0, token.text())),
        }
    }
    tokens
}

/// Prints `Kind[child child]`. The nodes that most often hold a single token print as that token.
fn compact(parse: &Parse, element: GreenElement<'_>) -> Option<String> {
    const PLAIN: &[&str] =
        &["NameExpr", "Literal", "PrimitiveType", "ClassType", "TypeSegment", "QualifiedName"];
    let kind = parse.kind_name(element.kind().0);
    let node = match element {
        NodeOrToken::Node(node) => node,
        NodeOrToken::Token(_) if kind == "Whitespace" || kind == "Comment" => return None,
        NodeOrToken::Token(token) => return Some(token.text().to_owned()),
    };
    let children: Vec<_> = node.children().filter_map(|child| compact(parse, child)).collect();
    Some(match &children[..] {
        [only] if PLAIN.contains(&kind.as_str()) => only.clone(),
        _ => format!("{kind}[{}]", children.join(" ")),
    })
}

/// The child nodes of the node that `path` leads to from the root, one a line.
fn outline(parse: &Parse, path: &[&str]) -> String {
    let mut node = parse.tree().data();
    for step in path {
        let mut children = node.children().filter_map(NodeOrToken::into_node);
        node = children.find(|it| parse.kind_name(it.kind().0) == *step).expect(step);
    }
    let nodes = node.children().filter(|child| child.as_node().is_some());
    nodes.filter_map(|child| compact(parse, child)).map(|line| line + "\n").collect()
}

/// Each error, after the line that it is on with a `^` at its place.
fn errors(parse: &Parse, text: &str) -> String {
    let mut list = String::new();
    for error in parse.errors() {
        let (before, after) = text.split_at(error.range.start().into());
        let before = before.rsplit('\n').next().unwrap_or_default().trim_start();
        let after = after.lines().next().unwrap_or_default();
        writeln!(list, "error: {before}^{after}  // {}", error.message).unwrap();
    }
    list
}

fn check_at(path: &[&str], text: &str, expected: Expect) {
    // The samples are cut down to what shows a shape, and need not obey every further rule.
    let parse = parse(text).without_errors(SyntaxErrorKind::Restriction);
    expected.assert_eq(&(outline(&parse, path) + &errors(&parse, text)));
}

fn check_file(text: &str, expected: Expect) {
    check_at(&[], text, expected);
}

fn check_members(members: &str, expected: Expect) {
    check_at(&["TypeDecl", "ClassBody"], &format!("class A {{\n{members}\n}}"), expected);
}

fn check_statements(statements: &str, expected: Expect) {
    check_at(&["MethodDecl", "Block"], &format!("void f() {{\n{statements}\n}}"), expected);
}

fn check_expressions(expressions: &[&str], expected: Expect) {
    let text = format!("T t = {{\n{}\n}};", expressions.join(",\n"));
    check_at(&["FieldDecl", "Declarator", "Initializer", "ArrayInit"], &text, expected);
}
