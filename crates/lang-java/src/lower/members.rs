//! The members of a class: their heads where the class is, and their bodies on their own.

use scopewell_frontend::{
    hir::{Builder, DeclId, Modifiers, Node, SymbolKind, TypeId},
    syntax::{Ranged, SyntaxNode, SyntaxToken, TextRange, ast::AstNode},
};

use super::{
    annotations::annotations,
    classes::{self, Around},
    creation, declare_variable,
    expressions::expr,
    ident,
    statements::block,
    types,
};
use crate::{
    generated::{Kind, ast},
    tag,
    vocabulary::{kind, primitive},
};

pub(super) fn class_body(b: &mut Builder<'_>, body: &ast::ClassBody, around: &Around) {
    for constant in body.enum_constants() {
        annotations(b, constant.modifiers());
        let decl = declare_variable(b, kind::ENUM_CONSTANT, constant.name(), None);
        decl.inspect(|&decl| {
            b.modify(decl, Modifiers::PUBLIC | Modifiers::STATIC | Modifiers::CONST)
        });
        if constant.arg_list().is_some() || constant.class_body().is_some() {
            b.body(decl, constant.syntax());
        }
    }
    body.members().for_each(|it| member(b, it, around));
}

pub(super) fn member(b: &mut Builder<'_>, member: ast::Member, around: &Around) {
    match member {
        ast::Member::TypeDecl(it) => _ = classes::class(b, &it, around),
        ast::Member::FieldDecl(it) => fields(b, &it, around),
        ast::Member::InitializerBlock(it) => leave_code(b, None, it.syntax()),
        ast::Member::MethodDecl(it) => function(b, Head::of_method(&it), around),
        ast::Member::ConstructorDecl(it) => function(b, Head::of_constructor(&it), around),
    }
}

/// Makes a body of `member`, whose block may not be parsed yet.
fn leave_code(b: &mut Builder<'_>, decl: Option<DeclId>, member: &SyntaxNode<Kind>) {
    match member.last_child().and_then(ast::Block::cast).and_then(|it| it.unparsed_code()) {
        Some(_) => {
            let classes = member.ancestors().filter(|it| it.kind() == Kind::ClassBody);
            b.unparsed_body(decl, member, classes.count());
        }
        None => b.body(decl, member),
    }
}

/// Lowers whatever was left as a body.
pub(super) fn body(b: &mut Builder<'_>, syntax: SyntaxNode<Kind>) {
    if let Some(initializer) = ast::Initializer::cast(syntax.clone()) {
        b.required(initializer.expr(), &initializer, expr);
    } else if let Some(constant) = ast::EnumConstant::cast(syntax.clone()) {
        creation::enum_constant(b, &constant);
    } else {
        match ast::Member::cast(syntax) {
            Some(ast::Member::InitializerBlock(it)) => _ = b.required(it.block(), &it, block),
            Some(ast::Member::ConstructorDecl(it)) => code(b, it.param_list(), it.block(), &it),
            Some(ast::Member::MethodDecl(it)) => code(b, it.param_list(), it.block(), &it),
            _ => {}
        }
    }
}

fn fields(b: &mut Builder<'_>, fields: &ast::FieldDecl, around: &Around) {
    annotations(b, fields.modifiers());
    let base = Some(types::required(b, fields.ty(), fields));
    let implied =
        if around.is_interface { Modifiers::STATIC | Modifiers::CONST } else { Modifiers::empty() };
    for declarator in fields.declarators() {
        let ty = types::with_dimensions(b, base, declarator.dims());
        let decl = declare_variable(b, SymbolKind::FIELD, declarator.name(), ty);
        decl.inspect(|&decl| b.modify(decl, around.modifiers(fields.modifiers()) | implied));
        declarator.initializer().inspect(|initializer| b.body(decl, initializer.syntax()));
    }
}

/// What a method and a constructor have in common.
struct Head {
    syntax: SyntaxNode<Kind>,
    kind: SymbolKind,
    name: Option<SyntaxToken<Kind>>,
    modifiers: Option<ast::Modifiers>,
    type_parameters: Option<ast::TypeParamList>,
    parameters: Option<ast::ParamList>,
    throws: Option<ast::ThrowsClause>,
    method: Option<ast::MethodDecl>,
}

impl Head {
    fn of_method(it: &ast::MethodDecl) -> Self {
        Self {
            syntax: it.syntax().clone(),
            kind: kind::METHOD,
            name: it.name(),
            modifiers: it.modifiers(),
            type_parameters: it.type_param_list(),
            parameters: it.param_list(),
            throws: it.throws_clause(),
            method: Some(it.clone()),
        }
    }

    fn of_constructor(it: &ast::ConstructorDecl) -> Self {
        Self {
            syntax: it.syntax().clone(),
            kind: kind::CONSTRUCTOR,
            name: it.name(),
            modifiers: it.modifiers(),
            type_parameters: it.type_param_list(),
            parameters: it.param_list(),
            throws: it.throws_clause(),
            method: None,
        }
    }
}

/// The name belongs to the class, and the signature and the body lie inside the type parameters.
fn function(b: &mut Builder<'_>, head: Head, around: &Around) {
    annotations(b, head.modifiers.clone());
    let decl = head
        .name
        .clone()
        .map(|name| b.declare_at(head.kind, ident(name), head.syntax.range().start()));
    decl.inspect(|&decl| b.modify(decl, modifiers(&head, around)));
    types::with_parameters(b, head.type_parameters.clone(), &head.syntax, |b, type_parameters| {
        let signature = signature(b, &head, around);
        let signature = types::with_type_parameters(b, signature, type_parameters, &head.syntax);
        decl.inspect(|&decl| b.set_type(decl, signature));
        leave_code(b, decl, &head.syntax);
    });
}

fn modifiers(head: &Head, around: &Around) -> Modifiers {
    let mut modifiers = around.modifiers(head.modifiers.clone()) - Modifiers::CONST;
    if around.is_interface && head.method.as_ref().is_some_and(|it| it.block().is_none()) {
        modifiers |= Modifiers::ABSTRACT;
    }
    modifiers | head.parameters.as_ref().map_or(around.is_variadic, |it| types::variadic(Some(it)))
}

/// A compact constructor takes the components of its record.
fn signature(b: &mut Builder<'_>, head: &Head, around: &Around) -> TypeId {
    let result = match &head.method {
        Some(method) => {
            let base = method.result().and_then(|ty| types::ty(b, ty));
            method.default_value().and_then(|it| it.expr()).map(|value| expr(b, value));
            types::with_dimensions(b, base, method.dims())
        }
        None => Some(b.primitive(primitive::named("void"), &head.syntax)),
    };
    if let Some(receiver) = head.parameters.as_ref().and_then(ast::ParamList::receiver_param) {
        annotations(b, receiver.modifiers());
        receiver.ty().map(|ty| types::ty(b, ty));
    }
    let parameters = match &head.parameters {
        Some(list) => list.params().map(|it| types::of_parameter_or_missing(b, &it)).collect(),
        None => around.components.clone(),
    };
    head.throws.iter().flat_map(ast::ThrowsClause::types).for_each(|ty| _ = types::ty(b, ty));
    let result = result.unwrap_or_else(|| b.primitive(None, &head.syntax));
    b.signature(
        parameters,
        result,
        head.parameters.as_ref().is_none_or(AstNode::is_whole),
        &head.syntax,
    )
}

/// The parameters' scope is the block alone (6.3), so their annotations do not see them.
fn code(
    b: &mut Builder<'_>,
    parameters: Option<ast::ParamList>,
    code: Option<ast::Block>,
    whole: impl Ranged,
) {
    let names = parameters.iter().flat_map(ast::ParamList::params).map(|it| it.name().map(ident));
    let start = code.as_ref().map_or(TextRange::empty(whole.range().end()), Ranged::range);
    b.function_scope(start, names, |b| match code {
        Some(code) => block(b, code),
        None => b.node(Node::extension(tag::ABSTRACT, &[], &[]), start),
    });
}
