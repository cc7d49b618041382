//! What a file must be like if it has methods or fields outside any class (JLS 7.3 and 8.1.8).

use scopewell_frontend::syntax::{Parse, Ranged, SyntaxError, SyntaxErrorKind, ast::AstNode};

use crate::{
    generated::{Kind, ast},
    lexer::identifier,
};

const NO_MAIN: &str = "this is outside any class, which only a file with a `main` method may have";
const IN_PACKAGE: &str = "a file with methods or fields outside any class cannot be in a package";

/// After a syntax error, members may be outside their class by a misplaced brace.
pub(super) fn fault(parse: &Parse) -> Option<SyntaxError> {
    let file = ast::File::cast(parse.tree().root())?;
    let first = file.members().find_map(|member| match member {
        ast::Member::MethodDecl(it) => it.name(),
        ast::Member::ConstructorDecl(it) => it.name(),
        ast::Member::FieldDecl(it) => it.declarators().next()?.name(),
        _ => None,
    })?;
    if parse.errors().iter().any(|it| it.kind != SyntaxErrorKind::Restriction) {
        return None;
    }
    let has_main =
        file.members().any(|it| matches!(it, ast::Member::MethodDecl(it) if is_main(&it)));
    let (range, message) = match file.package_decl() {
        _ if !has_main => (first.range(), NO_MAIN),
        Some(package) => (package.range(), IN_PACKAGE),
        None => return None,
    };
    Some(SyntaxError::new(SyntaxErrorKind::Restriction, range, message))
}

/// JLS 12.1.4.
fn is_main(method: &ast::MethodDecl) -> bool {
    let mut keywords = method.modifiers().into_iter().flat_map(|it| it.keywords());
    let is_void = |ty| matches!(ty, ast::Type::PrimitiveType(it) if it.keyword().is_some_and(|it| it.kind() == Kind::VoidKw));
    let parameters = Vec::from_iter(method.param_list().iter().flat_map(ast::ParamList::params));
    method.name().is_some_and(|it| identifier(it.text()) == "main")
        && !keywords.any(|it| it.kind() == Kind::PrivateKw)
        && method.result().is_some_and(is_void)
        && parameters.len() <= 1
        && parameters.iter().all(is_array_of_strings)
}

fn is_array_of_strings(parameter: &ast::Param) -> bool {
    let (element, in_type) = match parameter.ty() {
        Some(ast::Type::ArrayType(it)) => (it.element(), it.dims().count()),
        other => (other, 0),
    };
    let Some(ast::Type::ClassType(class)) = element else { return false };
    let name = class.segments().last().and_then(|it| it.name());
    in_type + parameter.dims().count() + usize::from(parameter.ellipsis().is_some()) == 1
        && name.is_some_and(|it| identifier(it.text()) == "String")
}
