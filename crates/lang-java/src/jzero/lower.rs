//! Lowers the class and its members.
//!
//! Of the Java that Jzero lacks, only the variables and the statements inside it are lowered, so
//! that it gives no error besides the dialect's.

mod expressions;
mod statements;
mod variables;

use scopewell_frontend::{
    hir::{Builder, Ident, Lowering, Modifiers, ScopeKind, SymbolKind, TypeId},
    syntax::{Green, Parse, Ranged, SyntaxNode, SyntaxToken, ast::AstNode},
};

use self::variables::{parameter_type, variables, written_type};
use super::{
    Jzero,
    built_ins::{self, VOID},
    dialect,
    rules::{CLASS, CLASS_SCOPE, CONSTRUCTOR, METHOD},
};
use crate::generated::{Kind, ast};

impl Lowering for Jzero {
    fn parse(&self, text: &str) -> Parse {
        dialect::parse(text)
    }

    fn lower_outline(&self, root: &Green, b: &mut Builder<'_>) {
        let Some(file) = ast::File::cast(root.root()) else { return };
        built_ins::predeclare(b);
        b.scope(ScopeKind::GLOBAL, &file, |b| {
            built_ins::declare_system(b);
            let program = dialect::the_class(&file);
            for import in file.import_decls() {
                b.perhaps_declare(import.qualified_name().and_then(|it| it.names().last()));
            }
            for member in file.members() {
                match &program {
                    Some(it) if it.syntax() == member.syntax() => class(b, it),
                    _ => rejected_member(b, &member),
                }
            }
        });
    }

    fn lower_body(&self, body: &Green, b: &mut Builder<'_>) {
        let function = body.root::<Kind>();
        let list = function.children().find_map(ast::ParamList::cast);
        let block = function.children().find_map(ast::Block::cast);
        let start = list.as_ref().map(Ranged::range).or(block.as_ref().map(Ranged::range));
        let names = list.iter().flat_map(ast::ParamList::params).map(|it| it.name());
        b.function_scope(start.unwrap_or(function.range()), names, |b| {
            b.required(block, &function, statements::block)
        });
    }
}

fn class(b: &mut Builder<'_>, class: &ast::TypeDecl) {
    let decl = class.name().map(|name| b.declare(CLASS, name, None));
    if let Some(decl) = decl {
        b.modify(decl, Modifiers::PUBLIC);
        b.extend(decl, class);
    }
    excuse_type_parameters(b, class.type_param_list());
    let Some(body) = class.class_body() else { return };
    b.owned_scope(decl, CLASS_SCOPE, &body, |b| {
        for member in body.members() {
            match &member {
                ast::Member::FieldDecl(it) => {
                    b.whole_declaration(it, |b| {
                        variables(b, SymbolKind::FIELD, it.ty(), it.declarators())
                    });
                }
                ast::Member::MethodDecl(it) => method(b, it),
                ast::Member::ConstructorDecl(it) => constructor(b, it, class.name()),
                _ => rejected_member(b, &member),
            }
        }
    });
}

/// A method is not marked public: no code outside the file can call it, so it may be unused.
fn method(b: &mut Builder<'_>, method: &ast::MethodDecl) {
    excuse_type_parameters(b, method.type_param_list());
    let result = match method.result() {
        Some(ast::Type::PrimitiveType(it))
            if it.keyword().is_some_and(|word| word.kind() == Kind::VoidKw) =>
        {
            b.primitive(Some(&VOID), it)
        }
        other => written_type(b, other.filter(|_| method.dims().next().is_none()), method),
    };
    let signature = signature(b, method.syntax(), result);
    let is_main = method.name().is_some_and(|name| name.text() == "main");
    if let Some(decl) = b.function(METHOD, method.name(), Some(signature), method.syntax()) {
        b.modify(
            decl,
            if is_main { Modifiers::STATIC | Modifiers::MAIN } else { Modifiers::STATIC },
        );
    }
}

/// One with the wrong name may be meant as the constructor, or as a method.
fn constructor(
    b: &mut Builder<'_>,
    syntax: &ast::ConstructorDecl,
    class: Option<SyntaxToken<Kind>>,
) {
    let name = |token: Option<SyntaxToken<Kind>>| token.map(|it| Ident::from(it).name());
    let is_constructor = name(syntax.name()) == name(class.clone());
    if !is_constructor {
        b.perhaps_declare(class);
    }
    let result = b.primitive(is_constructor.then_some(&VOID), syntax);
    let signature = signature(b, syntax.syntax(), result);
    let kind = if is_constructor { CONSTRUCTOR } else { METHOD };
    b.function(kind, syntax.name(), Some(signature), syntax.syntax());
}

fn signature(b: &mut Builder<'_>, function: &SyntaxNode<Kind>, result: TypeId) -> TypeId {
    let list = function.children().find_map(ast::ParamList::cast);
    let parameters = list.iter().flat_map(ast::ParamList::params);
    let parameters = parameters.map(|it| parameter_type(b, &it)).collect();
    b.signature(parameters, result, list.is_some_and(|it| it.is_whole()), function)
}

/// The dialect has reported `member`, so a use of its name is no second mistake.
fn rejected_member(b: &mut Builder<'_>, member: &ast::Member) {
    match member {
        ast::Member::TypeDecl(it) => b.perhaps_declare(it.name()),
        ast::Member::MethodDecl(it) => b.perhaps_declare(it.name()),
        ast::Member::FieldDecl(it) => it.declarators().for_each(|it| b.perhaps_declare(it.name())),
        ast::Member::ConstructorDecl(_) | ast::Member::InitializerBlock(_) => {}
    }
}

fn excuse_type_parameters(b: &mut Builder<'_>, list: Option<ast::TypeParamList>) {
    list.iter()
        .flat_map(ast::TypeParamList::type_params)
        .for_each(|it| b.perhaps_declare(it.name()));
}
