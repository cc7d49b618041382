//! Lowers programs, declarations and functions.

mod expressions;
mod statements;

use scopewell_frontend::{
    hir::{Builder, Literal, Lowering, Modifiers, NodeId, ScopeKind, SymbolKind, TypeId},
    syntax::{Green, Parse, Ranged, ast::AstNode, range_of_program},
};

use crate::{
    Micro,
    generated::{Kind, ast},
    types::{FLOAT, INT, STRING, VOID},
};

impl Lowering for Micro {
    fn parse(&self, text: &str) -> Parse {
        crate::parser::parse(text)
    }

    fn lower_outline(&self, root: &Green, b: &mut Builder<'_>) {
        for program in ast::File::cast(root.root()).iter().flat_map(ast::File::programs) {
            b.scope(ScopeKind::GLOBAL, range_of_program(program.syntax()), |b| {
                program.items().for_each(|it| item(b, it));
            });
        }
    }

    fn lower_body(&self, body: &Green, b: &mut Builder<'_>) {
        match ast::Item::cast(body.root()) {
            Some(ast::Item::Function(function)) => function_body(b, &function),
            Some(ast::Item::Body(stray)) => _ = statements::block(b, stray),
            _ => {}
        }
    }
}

fn item(b: &mut Builder<'_>, item: ast::Item) {
    match item {
        ast::Item::VarDecl(it) => _ = variables(b, &it),
        ast::Item::StringDecl(it) => _ = string(b, &it),
        ast::Item::Function(it) => function_head(b, &it),
        ast::Item::Body(stray) => b.body(None, stray.syntax()),
    }
}

fn variables(b: &mut Builder<'_>, decl: &ast::VarDecl) -> Vec<NodeId> {
    let ty = ty(b, decl.r#type(), decl);
    b.whole_declaration(decl, |b| decl.names().map(|name| b.variable(name, ty)).collect())
}

fn string(b: &mut Builder<'_>, syntax: &ast::StringDecl) -> Option<NodeId> {
    let ty = b.primitive(Some(&STRING), syntax);
    let decl = b.declare(SymbolKind::CONSTANT, syntax.name()?, Some(ty));
    b.modify(decl, Modifiers::CONST);
    let value =
        syntax.string().map(|it| b.literal(Literal::string(it.text().trim_matches('"')), it));
    Some(b.declaration(decl, value, syntax))
}

fn function_head(b: &mut Builder<'_>, function: &ast::Function) {
    // A prototype is a syntax error, and must not make the definition a redeclaration besides.
    if function.body().is_none() {
        return b.perhaps_declare(function.name());
    }
    let list = function.param_list();
    let parameters =
        list.iter().flat_map(ast::ParamList::params).map(|it| ty(b, it.r#type(), &it)).collect();
    let result = ty(b, function.r#type(), function);
    let signature = b.signature(parameters, result, list.is_some_and(|it| it.is_whole()), function);
    let decl =
        b.function(SymbolKind::FUNCTION, function.name(), Some(signature), function.syntax());
    if let Some(main) = decl.filter(|_| function.name().is_some_and(|name| name.text() == "main")) {
        b.modify(main, Modifiers::MAIN);
    }
}

/// The parameters and the body's own declarations share one scope.
fn function_body(b: &mut Builder<'_>, function: &ast::Function) {
    let Some(list) = function.param_list() else { return };
    b.function_scope(&list, list.params().map(|parameter| parameter.name()), |b| {
        let statements = statements::list(b, function.body());
        b.plain_block(statements, function)
    });
}

fn ty(b: &mut Builder<'_>, ty: Option<ast::Type>, at: impl Ranged) -> TypeId {
    let keyword = ty.filter(AstNode::is_whole).and_then(|ty| ty.keyword());
    let primitive = keyword.map(|keyword| match keyword.kind() {
        Kind::IntKw => &INT,
        Kind::FloatKw => &FLOAT,
        _ => &VOID,
    });
    b.primitive(primitive, at)
}
