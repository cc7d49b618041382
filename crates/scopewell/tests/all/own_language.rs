//! A front end from outside can do what ours do, and more: this one has nested functions, and
//! variables that are visible only after their initializers.
//!
//! `x = y` declares a variable, `f { … }` a function, and a name alone is a use.

use logos::Logos;
use scopewell::{
    FrontEnd, Literal, SymbolKind, Type,
    frontend::{
        hir::{BinaryOp, Builder, Lowering},
        scopes::{Namespace, ScopeRules, SymbolRule, Visibility},
        syntax::{self, Brackets, Green, Parse, SyntaxKind, SyntaxNode, Tokens},
        types::{Blame, Checker, Operand, Operation, TypeRules},
    },
};
use scopewell_testing::{Sample, invariants};

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Kind {
    #[regex(r"\s+")]
    Space,
    #[regex("[a-zA-Z]+")]
    Name,
    #[token("=")]
    Is,
    #[token("{")]
    Open,
    #[token("}")]
    Close,
    Eof,
    Unknown,
    Error,
    File,
    Variable,
    Function,
    Use,
}

impl SyntaxKind for Kind {
    const EOF: Self = Self::Eof;
    const WHITESPACE: Self = Self::Space;
    const COMMENT: Self = Self::Space;
    const UNKNOWN: Self = Self::Unknown;
    const NAME: Self = Self::Name;
    const ERROR: Self = Self::Error;

    fn to_raw(self) -> u16 {
        self as u16
    }

    fn from_raw(raw: u16) -> Self {
        use Kind::*;
        [Space, Name, Is, Open, Close, Eof, Unknown, Error, File, Variable, Function, Use]
            [usize::from(raw)]
    }

    fn from_text(_: &str) -> Option<Self> {
        None
    }

    fn describe(self) -> &'static str {
        "a token"
    }
}

fn items(p: &mut syntax::Parser<'_, Kind>) {
    const BRACES: Brackets<Kind> =
        Brackets { open: &[Kind::Open], close: &[Kind::Close], stop: &[] };
    p.items(
        "a name",
        |p| p.at(Kind::Close),
        |p| p.at(Kind::Name),
        |p| match (p.current(), p.nth(1), p.nth(2)) {
            (Kind::Name, Kind::Is, Kind::Name) => p.node(Kind::Variable, |p| {
                p.bump();
                p.bump();
                p.leaf(Kind::Use);
            }),
            (Kind::Name, Kind::Open, _) => p.node(Kind::Function, |p| {
                p.bump();
                p.bump();
                p.nested(&BRACES, items);
                p.expect(Kind::Close);
            }),
            (Kind::Name, ..) => p.leaf(Kind::Use),
            _ => {}
        },
    );
}

fn lower(parent: &SyntaxNode<Kind>, b: &mut Builder<'_>) {
    for node in parent.children() {
        match (node.kind(), node.first_token()) {
            (Kind::Use, Some(name)) => _ = b.name(name),
            (Kind::Variable, Some(name)) => {
                let decl = b.declare(SymbolKind::VARIABLE, name, None);
                let value = node.last_token().map(|name| b.name(name));
                b.declaration(decl, value, &node);
            }
            (Kind::Function, Some(name)) => {
                let decl = b.declare(SymbolKind::CONSTANT, name, None);
                b.body(Some(decl), &node);
            }
            _ => {}
        }
    }
}

struct Nested;

impl Lowering for Nested {
    fn parse(&self, text: &str) -> Parse {
        syntax::Parser::run(Tokens::lex(text, |kind: Kind, _| Ok(kind)), Kind::File, items)
    }

    fn lower_outline(&self, root: &Green, b: &mut Builder<'_>) {
        b.declare_built_in(SymbolKind::CONSTANT, "zero", None);
        lower(&root.root(), b);
    }

    fn lower_body(&self, body: &Green, b: &mut Builder<'_>) {
        lower(&body.root(), b);
    }
}

impl TypeRules for Nested {
    fn literal(&self, _: &Literal) -> Type {
        Type::Unknown
    }

    fn binary(
        &self,
        _: &Checker<'_>,
        _: BinaryOp,
        _: &Operand,
        _: &Operand,
    ) -> Result<Operation, Blame> {
        Err(Blame::Operator)
    }
}

impl FrontEnd for Nested {
    fn name(&self) -> &'static str {
        "nested"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["nest"]
    }

    fn scope_rules(&self) -> ScopeRules {
        let rule = SymbolRule::new(Namespace::ORDINARY).visibility(Visibility::AfterInitializer);
        ScopeRules::new().symbols(&[SymbolKind::VARIABLE], rule)
    }
}

fn sample(text: &str) -> Sample {
    Sample::new(|| vec![Box::new(Nested)], "test.nest", text)
}

#[test]
fn a_body_sees_what_is_declared_above_it_and_every_function() {
    let fixture = sample("x = zero f { g y x = x h { x w } w = x } y = x g { y }").load();
    assert_eq!(fixture.meanings(), "zero#1 g#1 y! x#1 x#2 w! x#2 x#1 y#1");
}

#[test]
fn the_invariants_hold() {
    let sample = sample("x = zero f { y = x g { z = y h { z f x } g } y } k { x = x x f }");
    invariants::lossless(&sample);
    invariants::no_visitor_context(&sample);
    invariants::one_truth(&sample);
    invariants::incremental_equals_fresh(&sample);
    invariants::edits_are_local(&sample);
    invariants::no_false_errors(&sample);
}

#[test]
fn the_innermost_of_many_nested_bodies_can_be_asked_first() {
    let depth = syntax::NESTING_LIMIT;
    let mut fixture =
        sample(&format!("x = zero {} x {}", "f {".repeat(depth), "}".repeat(depth))).load();
    let innermost = fixture.symbol("x").references()[0].body().symbol().unwrap().id();
    fixture.replace("x = zero", "x = zero y = x");
    let body = fixture.db.symbol(innermost).unwrap().body().unwrap();
    assert_eq!(body.uses().next().unwrap().definition(), Some(fixture.symbol("x")));
}
