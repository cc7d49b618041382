//! What a file, a class, a member, a variable and a type may look like.

use scopewell_frontend::syntax::{
    NodeOrToken, Ranged, SyntaxError, SyntaxKind, TextRange, ast::AstNode,
};

use super::{Node, error, error_at_start, error_at_token};
use crate::generated::{Kind, ast};

const ONE_CLASS: &str = "a Jzero file is one `public class`, and nothing else";

/// The class that is the program: the first public one, or else the first.
pub(crate) fn the_class(file: &ast::File) -> Option<ast::TypeDecl> {
    let types = file.syntax().children().filter_map(ast::TypeDecl::cast);
    let classes = types.filter(|it| it.keyword().is_none_or(|word| word.kind() == Kind::ClassKw));
    classes.min_by_key(|class| {
        !class.modifiers().is_some_and(|it| it.keywords().any(|it| it.kind() == Kind::PublicKw))
    })
}

/// Unless the file `is_java`, what lies outside the class may be there by a misplaced brace.
pub(super) fn outside_class(
    file: &ast::File,
    class: Option<&ast::TypeDecl>,
    is_java: bool,
) -> Vec<SyntaxError> {
    let parts = file.syntax().children_with_tokens().filter(|it| !it.kind().is_trivia());
    let errors = parts.filter_map(|part| match part {
        NodeOrToken::Node(node) if class.is_some_and(|it| *it.syntax() == node) => None,
        NodeOrToken::Node(node) if node.children().any(|it| it.kind() == Kind::Error) => None,
        NodeOrToken::Node(node) => match node.kind() {
            Kind::PackageDecl => Some(error_at_start(&node, "Jzero has no packages")),
            Kind::ImportDecl => Some(error_at_start(&node, "Jzero has no imports")),
            _ => is_java.then(|| error_at_start(&node, ONE_CLASS)),
        },
        NodeOrToken::Token(token) => is_java.then(|| error(token, ONE_CLASS)),
    });
    let mut errors: Vec<_> = errors.collect();
    if is_java && class.is_none() && errors.is_empty() {
        errors.push(error(
            TextRange::default(),
            "expected `public class`, found the end of the file",
        ));
    }
    errors
}

pub(super) fn offence(node: &Node) -> Option<SyntaxError> {
    let parent = || node.parent().map(|it| it.kind());
    let message = match node.kind() {
        Kind::TypeDecl if parent() == Some(Kind::File) => {
            return exact_modifiers(node, &[Kind::PublicKw], "the class must be exactly `public`");
        }
        Kind::MethodDecl => return method(&ast::MethodDecl::cast(node.clone())?),
        Kind::ConstructorDecl => return constructor(&ast::ConstructorDecl::cast(node.clone())?),
        Kind::Declarator | Kind::Param => return variable(node),
        Kind::ArrayType => {
            let message = "in Jzero, brackets follow the name of a variable, as in `int a[]`";
            return node
                .children()
                .find(|it| it.kind() == Kind::Dim)
                .map(|it| error_at_start(&it, message));
        }
        Kind::ClassBody if parent() == Some(Kind::TypeDecl) => {
            return error_at_token(node, Kind::Semi, "expected a member, found `;`");
        }
        Kind::PrimitiveType if parent() != Some(Kind::MethodDecl) => {
            return error_at_token(node, Kind::VoidKw, "only a method's result can be `void`");
        }
        Kind::Modifiers if !matches!(parent(), Some(Kind::TypeDecl | Kind::MethodDecl)) => {
            "in Jzero, only the class and its methods have modifiers"
        }
        Kind::Annotation => "Jzero has no annotations",
        Kind::TypeDecl => "Jzero has no nested types",
        Kind::InitializerBlock => "Jzero has no initializer blocks",
        Kind::TypeParamList | Kind::TypeArgList => "Jzero has no generics",
        _ => return None,
    };
    Some(error_at_start(node, message))
}

/// Blames the first token of `declaration` that departs from the modifiers `wanted`.
fn exact_modifiers(declaration: &Node, wanted: &[Kind], message: &str) -> Option<SyntaxError> {
    let tokens = declaration.descendants_with_tokens().filter_map(NodeOrToken::into_token);
    let mut tokens = tokens.filter(|it| !it.kind().is_trivia()).enumerate();
    let (_, token) = tokens.by_ref().take(wanted.len() + 1).find(|(index, token)| {
        let is_modifier = || token.parent().is_some_and(|it| it.kind() == Kind::Modifiers);
        wanted.get(*index).map_or_else(is_modifier, |&kind| token.kind() != kind)
    })?;
    // An annotation has an error of its own, at the same place.
    (token.kind() != Kind::At).then(|| error(token, message))
}

fn method(method: &ast::MethodDecl) -> Option<SyntaxError> {
    let (node, modifiers) = (method.syntax(), [Kind::PublicKw, Kind::StaticKw]);
    exact_modifiers(node, &modifiers, "a method must be exactly `public static`")
        .or_else(|| {
            Some(error_at_start(method.dims().next()?.syntax(), "no method returns an array"))
        })
        .or_else(|| error_at_token(node, Kind::Semi, "a method must have a body"))
}

fn constructor(constructor: &ast::ConstructorDecl) -> Option<SyntaxError> {
    let name = constructor.name()?;
    let class = constructor.syntax().ancestors().find_map(ast::TypeDecl::cast)?.name()?;
    if name.text() != class.text() {
        let message = format!(
            "a constructor must be named `{}`, and a method needs a result type",
            class.text()
        );
        return Some(error(name, message));
    }
    let gap = TextRange::empty(name.range().end());
    constructor.param_list().is_none().then(|| error(gap, "expected `(`"))
}

fn variable(node: &Node) -> Option<SyntaxError> {
    error_at_token(node, Kind::Eq, "Jzero has no initializers; assign the value in a statement")
}
