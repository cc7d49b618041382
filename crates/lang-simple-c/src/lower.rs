//! Lowers programs, variables and functions.

mod expressions;
mod statements;

use scopewell_frontend::{
    hir::{Builder, Lowering, Node, NodeId, Primitive, ScopeKind, SymbolKind, TypeId, WrittenType},
    syntax::{Green, Parse, Ranged, ast::AstNode, range_of_program},
};

use self::expressions::literal;
use crate::{
    SimpleC,
    generated::{Kind, ast},
    types::{CHAR, INT, PRINTABLE, REAL, VOID},
};

impl Lowering for SimpleC {
    fn parse(&self, text: &str) -> Parse {
        crate::parser::parse(text)
    }

    fn lower_outline(&self, root: &Green, b: &mut Builder<'_>) {
        for program in ast::File::cast(root.root()).iter().flat_map(ast::File::programs) {
            b.scope(ScopeKind::GLOBAL, range_of_program(program.syntax()), |b| {
                declare_print(b, &program);
                program.items().for_each(|it| item(b, it));
            });
        }
    }

    fn lower_body(&self, body: &Green, b: &mut Builder<'_>) {
        match ast::Item::cast(body.root()) {
            Some(ast::Item::Main(main)) => _ = statements::list(b, main.stmts(), &main),
            Some(ast::Item::Function(function)) => {
                let Some(list) = function.param_list() else { return };
                let names = list.params().map(|parameter| parameter.declarator()?.name());
                b.function_scope(list, names, |b| {
                    b.required(function.block(), function, statements::block)
                });
            }
            _ => {}
        }
    }
}

fn declare_print(b: &mut Builder<'_>, at: &ast::Program) {
    let [parameter, result] = [&PRINTABLE, &VOID].map(|primitive| b.primitive(Some(primitive), at));
    let signature = b.signature(vec![parameter], result, true, at);
    b.declare_built_in(SymbolKind::FUNCTION, "print", Some(signature));
}

fn item(b: &mut Builder<'_>, item: ast::Item) {
    match item {
        ast::Item::Declaration(it) => _ = variables(b, &it),
        ast::Item::Main(main) => b.body(None, main.syntax()),
        ast::Item::Function(it) => function_head(b, &it),
    }
}

fn variables(b: &mut Builder<'_>, declaration: &ast::Declaration) -> Vec<NodeId> {
    let base = primitive(declaration.r#type());
    b.whole_declaration(declaration, |b| {
        declaration.declarators().filter_map(|it| variable(b, base, &it)).collect()
    })
}

fn variable(
    b: &mut Builder<'_>,
    base: Option<&'static Primitive>,
    declarator: &ast::Declarator,
) -> Option<NodeId> {
    let ty = slot_type(b, base, declarator);
    let decl = b.declare(SymbolKind::VARIABLE, declarator.name()?, Some(ty));
    let list = declarator.literal_list().filter(AstNode::is_whole).map(|list| {
        let values = list.literals().map(|it| literal(b, it)).collect();
        b.node(Node::List(values), list)
    });
    let value = list.or_else(|| declarator.literal().map(|it| literal(b, it)));
    Some(b.declaration(decl, value, declarator))
}

fn function_head(b: &mut Builder<'_>, function: &ast::Function) {
    // A prototype is a syntax error, and must not make the definition a redeclaration besides.
    if function.block().is_none() {
        return b.perhaps_declare(function.name());
    }
    let mut result = b.primitive(primitive(function.r#type()), function);
    if function.star().is_some() {
        result = b.ty(WrittenType::Pointer(result), function);
    }
    let list = function.param_list();
    let parameters = list.iter().flat_map(ast::ParamList::params).map(|it| match it.declarator() {
        Some(declarator) => slot_type(b, primitive(it.r#type()), &declarator),
        None => b.primitive(None, it),
    });
    let parameters = parameters.collect();
    let signature = b.signature(parameters, result, list.is_some_and(|it| it.is_whole()), function);
    b.function(SymbolKind::FUNCTION, function.name(), Some(signature), function.syntax());
}

/// The type is placed at the declared name, where a `void` variable is reported.
fn slot_type(
    b: &mut Builder<'_>,
    base: Option<&'static Primitive>,
    declarator: &ast::Declarator,
) -> TypeId {
    let Some(name) = declarator.name().map(|name| name.range()) else {
        return b.primitive(None, declarator);
    };
    let element = b.primitive(base, name);
    match (declarator.star(), declarator.dimension()) {
        (Some(_), _) => b.ty(WrittenType::Pointer(element), name),
        (_, Some(dimension)) => {
            let length =
                dimension.whole_number().map(|digits| digits.text().parse().unwrap_or(u64::MAX));
            b.ty(WrittenType::Array { element, length }, name)
        }
        _ => element,
    }
}

fn primitive(ty: Option<ast::Type>) -> Option<&'static Primitive> {
    Some(match ty?.keyword()?.kind() {
        Kind::IntKw => &INT,
        Kind::CharKw => &CHAR,
        Kind::VoidKw => &VOID,
        _ => &REAL,
    })
}
