//! Attributes in all their spellings, alignment specifiers and `asm` labels, as annotations.

use scopewell_frontend::{
    hir::{
        Access, AnnotationId, AnnotationIdentity, Builder, Modifiers, Name, NodeId, WrittenValue,
    },
    syntax::{SyntaxKind, SyntaxNode, ast::AstNode},
};

use super::{declarators::type_name, expressions::expr, specifiers::unknown_macro};
use crate::{
    generated::{Kind, ast},
    vocabulary::lookup,
};

/// One piece of syntax may hold several.
pub(super) fn attributes(
    b: &mut Builder<'_>,
    all: impl IntoIterator<Item = ast::Annotation>,
) -> Vec<AnnotationId> {
    let mut lowered = Vec::new();
    for syntax in all {
        match syntax {
            ast::Annotation::Attribute(it) => {
                lowered.extend(it.attribute_items().map(|it| attribute(b, &it)));
            }
            ast::Annotation::Alignment(it) => lowered.push(alignment(b, &it)),
            ast::Annotation::UnknownMacro(it) => unknown_macro(b, it),
        }
    }
    lowered
}

/// An attribute's whole name, without the prefix of a compiler whose attributes are known here.
pub(crate) fn known_name(whole: &str) -> &str {
    ["gnu::", "clang::"].iter().find_map(|it| whole.strip_prefix(it)).unwrap_or(whole)
}

fn name_of(b: &Builder<'_>, attribute: AnnotationId) -> &'static str {
    match b.lowered()[attribute].identity {
        AnnotationIdentity::Name(whole) => known_name(whole.as_str()),
        _ => "",
    }
}

/// Whether one of `attributes` has one of `names`.
pub(super) fn has_attribute(b: &Builder<'_>, attributes: &[AnnotationId], names: &[&str]) -> bool {
    attributes.iter().any(|&it| names.contains(&name_of(b, it)))
}

/// The modifiers that `attributes` are other spellings of.
pub(super) fn modifiers_of(b: &Builder<'_>, attributes: &[AnnotationId]) -> Modifiers {
    let each = attributes.iter().map(|&it| match name_of(b, it) {
        "noreturn" | "_Noreturn" => Modifiers::NO_RETURN,
        "thread" => Modifiers::THREAD_LOCAL,
        _ => Modifiers::empty(),
    });
    each.collect()
}

/// Lowers an expression that is a part of a type or a declaration, and never runs.
pub(super) fn operand(b: &mut Builder<'_>, syntax: ast::Expr) -> NodeId {
    let node = expr(b, syntax);
    b.declaration_operand(node)
}

fn attribute(b: &mut Builder<'_>, syntax: &ast::AttributeItem) -> AnnotationId {
    let path = tokens(syntax.syntax()).take_while(|&it| it != "(").filter(|&it| it != ":");
    let path: Vec<_> = path.map(plain_name).collect();
    let name = Name::new(path.last().copied().unwrap_or_default());
    let whole_name = if path.len() > 1 { Name::new(&path.join("::")) } else { name };
    if known_name(whole_name.as_str()) == "cleanup" {
        syntax.attribute_arguments().for_each(|it| cleanup_function(b, &it));
    }
    let arguments = syntax.attribute_arguments().map(|it| argument(b, &it)).collect();
    b.annotation(name, AnnotationIdentity::Name(whole_name), arguments, syntax)
}

/// The program calls it, so unlike the names in other attributes it is a use.
fn cleanup_function(b: &mut Builder<'_>, argument: &ast::AttributeArgument) {
    let all = argument.syntax().children_with_tokens().filter_map(|it| it.into_token());
    if let [name] = &Vec::from_iter(all.filter(|it| !it.kind().is_trivia()))[..]
        && name.kind() == Kind::Name
    {
        b.reference(name.clone(), lookup::IN_ATTRIBUTE, Access::Mention);
    }
}

/// `__cold__` is `cold`, spelled so that no macro replaces it.
fn plain_name(written: &str) -> &str {
    match written {
        "__asm" => "asm",
        _ => written.strip_prefix("__").and_then(|it| it.strip_suffix("__")).unwrap_or(written),
    }
}

fn argument(b: &mut Builder<'_>, syntax: &ast::AttributeArgument) -> (Option<Name>, WrittenValue) {
    if let Some(value) = syntax.expr() {
        return (None, WrittenValue::Expression(operand(b, value)));
    }
    match &Vec::from_iter(tokens(syntax.syntax()))[..] {
        [] => (None, WrittenValue::Missing),
        [name, "=", value @ ..] => {
            (Some(Name::new(name)), WrittenValue::Text(value.join(" ").into()))
        }
        all => (None, WrittenValue::Text(all.join(" ").into())),
    }
}

fn alignment(b: &mut Builder<'_>, syntax: &ast::Alignment) -> AnnotationId {
    let value = match (syntax.expr(), syntax.type_name()) {
        (Some(value), _) => WrittenValue::Expression(operand(b, value)),
        (None, Some(ty)) => WrittenValue::Type(type_name(b, Some(ty), syntax)),
        (None, None) => WrittenValue::Missing,
    };
    let name = Name::new("alignas");
    b.annotation(name, AnnotationIdentity::Name(name), vec![(None, value)], syntax)
}

/// The texts of the tokens directly inside `node`.
fn tokens(node: &SyntaxNode<Kind>) -> impl Iterator<Item = &str> {
    let all = node.green().children().filter_map(|it| it.into_token());
    all.filter(|it| !Kind::from_raw(it.kind().0).is_trivia()).map(|it| it.text())
}
