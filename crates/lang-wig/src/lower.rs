//! Lowers the service and its declarations.

mod expressions;
mod html;
mod statements;

use scopewell_frontend::{
    hir::{Builder, Lowering, NodeId, ScopeKind, SymbolKind, TypeId},
    syntax::{Green, Parse, Ranged, ast::AstNode, range_of_program},
};

use self::statements::block;
use crate::{
    Wig,
    generated::{Kind, ast},
    types::{BOOL, INT, STRING, VOID},
    vocabulary::kind,
};

impl Lowering for Wig {
    fn parse(&self, text: &str) -> Parse {
        crate::parser::parse(text)
    }

    fn lower_outline(&self, root: &Green, b: &mut Builder<'_>) {
        for service in ast::File::cast(root.root()).iter().flat_map(ast::File::services) {
            b.scope(ScopeKind::new("service"), range_of_program(service.syntax()), |b| {
                service.items().for_each(|it| item(b, it));
            });
        }
    }

    fn lower_body(&self, body: &Green, b: &mut Builder<'_>) {
        match ast::Item::cast(body.root()) {
            Some(ast::Item::Session(session)) => _ = b.required(session.block(), session, block),
            Some(ast::Item::Function(function)) => {
                let Some(list) = function.param_list() else { return };
                let names = list.params().map(|parameter| parameter.name());
                b.function_scope(list, names, |b| b.required(function.block(), function, block));
            }
            _ => {}
        }
    }
}

fn item(b: &mut Builder<'_>, item: ast::Item) {
    match item {
        ast::Item::Html(it) => html::constant(b, &it),
        ast::Item::Schema(it) => schema(b, &it),
        ast::Item::VarDecl(it) => _ = variables(b, &it),
        ast::Item::Function(it) => function_head(b, &it),
        ast::Item::Session(it) => _ = b.function(kind::SESSION, it.name(), None, it.syntax()),
    }
}

fn schema(b: &mut Builder<'_>, schema: &ast::Schema) {
    let decl = schema.name().map(|name| b.declare(kind::SCHEMA, name, None));
    b.members(decl, ScopeKind::new("schema"), schema, |b| {
        for field in schema.fields() {
            let ty = ty(b, field.r#type(), &field);
            if let Some(name) = field.name() {
                let decl = b.declare(SymbolKind::FIELD, name, Some(ty));
                b.extend(decl, &field);
            }
        }
    });
}

fn variables(b: &mut Builder<'_>, decl: &ast::VarDecl) -> Vec<NodeId> {
    // In `tuple order;` one of the two names is missing, and nothing tells which.
    let ty = ty(b, decl.r#type().filter(|_| decl.names().next().is_some()), decl);
    b.whole_declaration(decl, |b| decl.names().map(|name| b.variable(name, ty)).collect())
}

fn function_head(b: &mut Builder<'_>, function: &ast::Function) {
    let result = ty(b, function.r#type(), function);
    let list = function.param_list();
    let parameters = list.iter().flat_map(ast::ParamList::params);
    let parameters =
        parameters.map(|it| ty(b, it.r#type().filter(|_| it.is_whole()), &it)).collect();
    let signature = b.signature(parameters, result, list.is_some_and(|it| it.is_whole()), function);
    b.function(SymbolKind::FUNCTION, function.name(), Some(signature), function.syntax());
}

fn ty(b: &mut Builder<'_>, ty: Option<ast::Type>, whole: impl Ranged) -> TypeId {
    let Some(ty) = ty.filter(AstNode::is_whole) else { return b.primitive(None, whole) };
    if let Some(schema) = ty.name() {
        return b.named_type(Some("tuple"), schema);
    }
    let primitive = ty.keyword().map(|keyword| match keyword.kind() {
        Kind::IntKw => &INT,
        Kind::BoolKw => &BOOL,
        Kind::StringKw => &STRING,
        _ => &VOID,
    });
    b.primitive(primitive, ty)
}
