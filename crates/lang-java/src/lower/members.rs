//! The members of a class: their heads where the class is, and their bodies on their own.

use scopewell_frontend::{
    hir::{Builder, Carrier, DeclId, Fact, Modifiers, Node, SymbolKind, TypeId, TypeTag},
    syntax::{Ranged, SyntaxNode, SyntaxToken, TextRange, ast::AstNode},
};

use super::{
    annotations,
    classes::{self, Around},
    creation, declare_variable,
    expressions::expr,
    ident,
    modifiers::{ACCESS, Prefix},
    statements::block,
    types,
};
use crate::{
    generated::{Kind, ast},
    tag,
    vocabulary::{form, kind, primitive},
};

pub(super) fn enum_constants(b: &mut Builder<'_>, body: &ast::ClassBody) {
    for constant in body.enum_constants() {
        let prefix = Prefix::lower(b, constant.modifiers());
        let decl = declare_variable(b, kind::ENUM_CONSTANT, constant.name(), None);
        if let Some(decl) = decl {
            let implied = Modifiers::PUBLIC | Modifiers::STATIC | Modifiers::FINAL;
            prefix.apply(b, decl, implied, &constant);
        }
        if constant.arg_list().is_some() || constant.class_body().is_some() {
            b.body(decl, constant.syntax());
        }
    }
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
            Some(ast::Member::InitializerBlock(it)) => initializer(b, &it),
            Some(ast::Member::ConstructorDecl(it)) => code(b, it.param_list(), it.block(), &it),
            Some(ast::Member::MethodDecl(it)) => code(b, it.param_list(), it.block(), &it),
            _ => {}
        }
    }
}

fn initializer(b: &mut Builder<'_>, syntax: &ast::InitializerBlock) {
    if Prefix::without_annotations(syntax.modifiers()).keywords.contains(Modifiers::STATIC) {
        b.fact(Carrier::Heading, Fact::Qualifiers(Modifiers::STATIC));
    }
    b.required(syntax.block(), syntax, block);
}

fn fields(b: &mut Builder<'_>, fields: &ast::FieldDecl, around: &Around) {
    let prefix = Prefix::lower(b, fields.modifiers());
    let base = Some(types::required(b, fields.ty(), fields));
    let mut implied = around.implied_access(&prefix);
    if around.is_interface {
        implied |= Modifiers::STATIC | Modifiers::FINAL;
    }
    for declarator in fields.declarators() {
        let ty = types::with_dimensions(b, base, declarator.dims());
        let decl = declare_variable(b, SymbolKind::FIELD, declarator.name(), ty);
        if let Some(decl) = decl {
            let added = around.added_modifiers(declarator.name());
            let kept = if added.intersects(ACCESS) { implied - ACCESS } else { implied };
            prefix.apply(b, decl, kept | added, fields);
        }
        if let Some(initializer) = declarator.initializer() {
            b.body(decl, initializer.syntax());
        }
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
    let mut prefix = Prefix::lower(b, head.modifiers.clone());
    let decl = head
        .name
        .clone()
        .map(|name| b.declare_at(head.kind, ident(name), head.syntax.range().start()));
    types::with_parameters(b, head.type_parameters.clone(), &head.syntax, |b, type_parameters| {
        // JLS 8.4: those after the type parameters count as modifiers.
        prefix.annotations.extend(annotations::each(
            b,
            head.method.iter().flat_map(ast::MethodDecl::annotations),
        ));
        let mut facts = Vec::from_iter(type_parameters.iter().copied().map(Fact::TypeParameter));
        let signature = signature(b, &head, around, &mut facts);
        if let Some(decl) = decl {
            prefix.apply(b, decl, implied(&head, &prefix, around), &head.syntax);
            b.set_type(decl, signature);
            b.facts(decl, facts);
            b.facts(decl, form_of(&head).map(Fact::Form));
        }
        leave_code(b, decl, &head.syntax);
    });
}

fn form_of(head: &Head) -> Option<TypeTag> {
    match &head.method {
        Some(method) => method.block().is_none().then_some(form::WITHOUT_CODE),
        None => head.parameters.is_none().then_some(form::COMPACT_CONSTRUCTOR),
    }
}

fn implied(head: &Head, prefix: &Prefix, around: &Around) -> Modifiers {
    let mut modifiers = around.implied_access(prefix);
    if around.is_enum && head.kind == kind::CONSTRUCTOR && !modifiers.is_empty() {
        modifiers = Modifiers::PRIVATE;
    }
    if around.is_interface && head.method.as_ref().is_some_and(|it| it.block().is_none()) {
        modifiers |= Modifiers::ABSTRACT;
    }
    modifiers |= around.added_modifiers(head.name.as_ref());
    modifiers | head.parameters.as_ref().map_or(around.is_variadic, |it| types::variadic(Some(it)))
}

/// Adds to `facts` what the head says besides. A compact constructor takes the components of its record.
fn signature(b: &mut Builder<'_>, head: &Head, around: &Around, facts: &mut Vec<Fact>) -> TypeId {
    let result = match &head.method {
        Some(method) => {
            let base = method.result().and_then(|ty| types::ty(b, ty));
            if let Some(value) = method.default_value() {
                facts.push(Fact::DefaultValue(annotations::default_value(b, &value).into()));
            }
            types::with_dimensions(b, base, method.dims())
        }
        None => Some(b.primitive(primitive::named("void"), &head.syntax)),
    };
    if let Some(receiver) = head.parameters.as_ref().and_then(ast::ParamList::receiver_param) {
        let prefix = Prefix::lower(b, receiver.modifiers());
        let ty = types::required(b, receiver.ty(), &receiver);
        b.annotate(Carrier::Type(ty), &prefix.annotations);
        facts.push(Fact::Receiver(ty));
    }
    let parameters = match &head.parameters {
        Some(list) => list.params().map(|it| parameter(b, &it)).collect(),
        None => around.components.clone(),
    };
    let thrown = types::list(b, head.throws.iter().flat_map(ast::ThrowsClause::types));
    facts.extend(thrown.into_iter().map(Fact::Throws));
    let result = result.unwrap_or_else(|| b.primitive(None, &head.syntax));
    b.signature(
        parameters,
        result,
        head.parameters.as_ref().is_none_or(AstNode::is_whole),
        &head.syntax,
    )
}

/// Its annotations stay with its type in the outline, where a caller finds them.
fn parameter(b: &mut Builder<'_>, syntax: &ast::Param) -> TypeId {
    let (prefix, ty) = types::in_signature(b, syntax);
    b.annotate(Carrier::Parameter(ty), &prefix.annotations);
    ty
}

/// The parameters' scope is the block alone (6.3), so their annotations do not see them.
fn code(
    b: &mut Builder<'_>,
    parameters: Option<ast::ParamList>,
    code: Option<ast::Block>,
    whole: impl Ranged,
) {
    let parameters: Vec<_> =
        parameters.iter().flat_map(ast::ParamList::params).map(|it| (it.name(), it)).collect();
    let names = parameters.iter().map(|(name, _)| name.clone().map(ident));
    let start = code.as_ref().map_or(TextRange::empty(whole.range().end()), Ranged::range);
    b.function_scope(start, names, |b| {
        let declared: Vec<_> = b.lowered().decls().map(|(id, _)| id).collect();
        let named = parameters.iter().filter(|(name, _)| name.is_some());
        for (decl, (_, parameter)) in declared.into_iter().zip(named) {
            let prefix = Prefix::without_annotations(parameter.modifiers());
            prefix.apply(b, decl, Modifiers::empty(), parameter);
        }
        match code {
            Some(code) => block(b, code),
            None => b.node(Node::extension(tag::ABSTRACT, &[], &[]), start),
        }
    });
}
