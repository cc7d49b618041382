//! Modules and aliases in a front end that does its own lowering.

use scopewell::{
    Access, Constant, Destination, EdgeKind, FrontEnd, Literal, Lookup, Modifiers, ScopeKind,
    SymbolKind,
    frontend::{
        OwnParser,
        hir::{Builder, EdgeTarget, Ident, Lowering, Name},
        scopes::{FileModules, ScopeRules, module_name},
        syntax::{Green, Parse, TextRange, TextSize},
        types::{Arithmetic, TypeRules, whole_db},
    },
};
use scopewell_testing::Setup;

/// Each line is `const X VALUE`, `import MODULE X ALIAS`, `glob MODULE`, `pass MODULE X` or
/// `block global X set NAMES`.
struct Lines;

impl Lowering for Lines {
    fn parse(&self, text: &str) -> Parse {
        OwnParser::new("text", &[], |_, _| {}).parse(text)
    }

    fn lower_outline(&self, root: &Green, b: &mut Builder<'_>) {
        let text = root.data().to_string();
        let name = module_name(whole_db(b.db()), b.owner().unit(b.db())).unwrap();
        b.file_module(name.as_str(), ScopeKind::GLOBAL, |b| {
            text.lines().for_each(|line| lower_line(b, &text, line))
        });
    }

    fn lower_body(&self, _: &Green, _: &mut Builder<'_>) {}
}

fn lower_line(b: &mut Builder<'_>, text: &str, line: &str) {
    let at = |part: &str| {
        TextRange::at(
            TextSize::new((part.as_ptr().addr() - text.as_ptr().addr()) as u32),
            TextSize::of(part),
        )
    };
    let word = |part: &str| Ident::new(part, at(part));
    let module =
        |b: &mut Builder<'_>, name| b.reference(word(name), Lookup::Module, Access::Mention);
    match Vec::from_iter(line.split_whitespace())[..] {
        ["const", name, written] => {
            let decl = b.declare(SymbolKind::CONSTANT, word(name), None);
            b.modify(decl, Modifiers::CONST);
            let value = match written.parse() {
                Ok(number) => b.literal(Literal::Integer(number), at(written)),
                Err(_) => b.name(word(written)),
            };
            b.declaration(decl, Some(value), at(line));
        }
        ["import", from, name, alias] => {
            let from = module(b, from);
            let target = b.qualified(from, word(name), Lookup::Value, Access::Mention);
            let decl = b.declare(SymbolKind::ALIAS, word(alias), None);
            b.alias(decl, target);
        }
        ["block", "global", sent, "set", ref assigned @ ..] => {
            b.scope(ScopeKind::BLOCK, at(line), |b| {
                b.send(Name::new(sent), Destination::Global);
                for &name in assigned {
                    if b.is_sent(Name::new(name)) {
                        b.reference(word(name), Lookup::Value, Access::Write);
                    } else {
                        b.declare(SymbolKind::VARIABLE, word(name), None);
                    }
                }
            })
        }
        ["glob", from] => {
            let from = module(b, from);
            b.edge(EdgeKind::GLOB_IMPORT, EdgeTarget::Use(from), None);
        }
        ["pass", from, name] => {
            let from = module(b, from);
            b.edge(EdgeKind::GLOB_EXPORT, EdgeTarget::Use(from), Some(Name::new(name)));
        }
        _ => {}
    }
}

impl TypeRules for Lines {
    fn arithmetic(&self) -> Option<&dyn Arithmetic> {
        Some(self)
    }
}

impl Arithmetic for Lines {}

impl FrontEnd for Lines {
    fn name(&self) -> &'static str {
        "lines"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["l"]
    }

    fn scope_rules(&self) -> ScopeRules {
        ScopeRules::new().modules(FileModules::new(FileModules::dotted))
    }
}

fn setup() -> Setup {
    Setup::new(|| vec![Box::new(Lines)], "main.l")
}

#[test]
fn an_edge_for_one_name_passes_on_that_name_alone() {
    setup().check(
        "glob b\nconst p /*x*/x\nconst q /*!undeclared*/y\nimport b /*x*/x r
        //- b.l\npass a x
        //- a.l\nconst /*x:*/x 1\nconst y 2",
    );
}

#[test]
fn the_checker_and_the_constants_take_an_alias_for_its_target() {
    let project = setup().load("import a x y\nconst $0z y\n//- a.l\nconst x 7");
    let (file, offset) = project.cursor();
    assert_eq!(file.diagnostics(), []);
    assert_eq!(file.symbol_at(offset).unwrap().constant(), Some(&Constant::Integer(7)));
}

#[test]
fn lowering_can_ask_whether_an_assignment_declares() {
    setup().check("const /*x:*/x 1\nblock global x set /*x*/x y /*!redeclared*/y");
}
