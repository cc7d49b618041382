//! Declarations of variables, functions and typedef names.

use scopewell_frontend::{
    hir::{Builder, Modifiers, NodeId, SymbolKind},
    syntax::Ranged,
};

use super::{
    attributes::has_attribute,
    declarators::{declarator, is_pointer, name_of, overloaded, own_parameters},
    expressions::expr,
    modifiers::of_declared,
    specifiers::{self, Sequel, Specified, specifiers},
};
use crate::{generated::ast, vocabulary::kind};

/// The standard reserves these names (7.1.3), so their declarations need not say that they never return.
const NEVER_RETURNING: [&str; 5] = ["abort", "exit", "_Exit", "quick_exit", "longjmp"];

pub(super) fn declaration(b: &mut Builder<'_>, syntax: &ast::Declaration) -> Vec<NodeId> {
    let first = syntax.init_declarators().next();
    let is_typedef = syntax.specifiers().as_ref().is_some_and(specifiers::is_typedef);
    let alias = first
        .as_ref()
        .and_then(|it| it.declarator().filter(|it| is_typedef && !is_pointer(it))?.name());
    let sequel = match (&first, &alias) {
        (None, _) => Sequel::Nothing,
        (_, alias) => alias.as_ref().map_or(Sequel::Declarators, |it| Sequel::Alias(it.text())),
    };
    let specified = specifiers(b, syntax.specifiers(), sequel, syntax);
    let mut statements = Vec::new();
    for one in syntax.init_declarators() {
        let declaring = one_name(b, &specified, syntax, &one, &mut statements);
        statements.extend(declaring);
    }
    statements
}

/// Gives the statement that declares the name, and adds to `before` what runs ahead of that.
fn one_name(
    b: &mut Builder<'_>,
    specified: &Specified,
    whole: &ast::Declaration,
    syntax: &ast::InitDeclarator,
    before: &mut Vec<NodeId>,
) -> Option<NodeId> {
    let shape = syntax.declarator()?;
    let mut declared = declarator(b, specified, Some(shape.clone()));
    declared.add_attributes(b, syntax.annotations());
    if !b.is_outermost() {
        before.extend(declared.sizing(b, &shape));
    }
    let (mut ty, attributes) = (declared.ty, &declared.attributes[..]);
    if has_attribute(b, attributes, &["overloadable"]) {
        ty = overloaded(b, Vec::new(), syntax);
    } else if own_parameters(&shape).is_none() && syntax.annotations().any(may_be_parameters) {
        ty = b.primitive(None, syntax);
    }
    let Some(name) = name_of(&shape) else { return syntax.initializer().map(|it| expr(b, it)) };
    let has_value = syntax.initializer().is_some();
    let written = of_declared(specified.modifiers, Some(shape.clone()));
    let (kind, modifiers) = match specified.is_typedef {
        true => (kind::TYPEDEF, Modifiers::REPEATABLE),
        false => meaning(b, written, &shape, has_value),
    };
    let never_returns = kind == SymbolKind::FUNCTION
        && modifiers.contains(Modifiers::LINKED)
        && NEVER_RETURNING.contains(&name.text());
    let decl = b.declare_at(kind, name, shape.range().end());
    b.modify(decl, if never_returns { modifiers | Modifiers::NO_RETURN } else { modifiers });
    b.written_modifiers(decl, written);
    declared.annotate(b, decl, whole);
    if !(specified.is_inferred && has_value) {
        b.set_type(decl, ty);
    }
    let value = syntax.initializer().map(|it| expr(b, it));
    (kind == SymbolKind::VARIABLE || has_value).then(|| b.declaration(decl, value, syntax))
}

/// `void finish OF((int status));`, where the macro is not known.
fn may_be_parameters(annotation: ast::Annotation) -> bool {
    matches!(annotation, ast::Annotation::UnknownMacro(it) if it.macro_arguments().is_some())
}

fn meaning(
    b: &Builder<'_>,
    mut modifiers: Modifiers,
    shape: &ast::Declarator,
    has_value: bool,
) -> (SymbolKind, Modifiers) {
    let is_function = own_parameters(shape).is_some();
    let is_static = modifiers.contains(Modifiers::STATIC);
    let is_extern =
        !has_value && !is_static && (is_function || modifiers.contains(Modifiers::EXTERN));
    let has_linkage = is_extern || b.is_outermost();
    modifiers.set(Modifiers::EXTERN, is_extern);
    modifiers.set(Modifiers::FORWARD, has_linkage && !has_value);
    // In a block, `auto` announces a nested function.
    let is_nested = !b.is_outermost() && modifiers.contains(Modifiers::AUTO);
    modifiers.set(Modifiers::LINKED, has_linkage && !is_static && !is_nested);
    if modifiers.contains(Modifiers::CONSTEXPR) {
        modifiers |= Modifiers::CONST;
    }
    (if is_function { SymbolKind::FUNCTION } else { SymbolKind::VARIABLE }, modifiers)
}
