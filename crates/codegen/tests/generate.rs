//! What a grammar turns into, and which grammars are refused.

use expect_test::expect;
use scopewell_codegen::generate;

fn lines_with(grammar: &str, word: &str) -> String {
    let source = generate(grammar).unwrap();
    let lines = source.lines().filter(|line| line.contains(word));
    lines.map(|line| format!("{}\n", line.trim())).collect()
}

#[test]
fn tokens_are_named_by_their_spelling() {
    expect![[r#"
        b"IF" => Some(Self::IfKw),
        b":=" => Some(Self::ColonEq),
        b"</html>" => Some(Self::LtSlashHtmlGt),
        b"_Bool" => Some(Self::UnderscoreBoolKw),
        b"non-sealed" => Some(Self::NonMinusSealedKw),
        b"_" => Some(Self::Underscore),
    "#]]
    .assert_eq(&lines_with("A = 'IF' ':=' '</html>' '_Bool' 'non-sealed' '_'", "=> Some"));
}

#[test]
fn parts_get_accessors() {
    let grammar =
        "A = left:B op:('+' | '-') right:B '#name' (',' '#name')* Type?  B = 'b'  Type = A | B";
    expect![[r#"
        pub(crate) fn left(&self) -> Option<B> { syntax::ast::children(&self.0).next() }
        pub(crate) fn op(&self) -> Option<syntax::SyntaxToken<Kind>> { syntax::ast::tokens(&self.0, &[Kind::Plus, Kind::Minus]).next() }
        pub(crate) fn right(&self) -> Option<B> { syntax::ast::children(&self.0).nth(1) }
        pub(crate) fn names(&self) -> impl Iterator<Item = syntax::SyntaxToken<Kind>> + use<> { syntax::ast::tokens(&self.0, &[Kind::Name]) }
        pub(crate) fn r#type(&self) -> Option<Type> { syntax::ast::children(&self.0).next() }
    "#]].assert_eq(&lines_with(grammar, "(&self)"));
    expect![[r#"
        ast_node!(Kind, enum Type { A, B });
        ast_node!(Kind, struct A);
        ast_node!(Kind, struct B);
    "#]]
    .assert_eq(&lines_with(grammar, "ast_node!"));
}

#[test]
fn faulty_grammars_are_refused_with_a_reason() {
    let reason = |grammar| generate(grammar).unwrap_err().to_string();
    assert_eq!(reason("A = B"), "Undefined node: B");
    assert_eq!(reason("A = '→'"), "cannot name the token '→'");
    assert_eq!(reason("Text = '#text'"), "two tokens or nodes would both be named `Text`");
}
