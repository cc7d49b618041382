//! Storage classes, function specifiers and qualifiers.

use scopewell_frontend::{
    hir::{Builder, Carrier, DeclId, Fact, Modifiers, TypeId},
    syntax::{SyntaxKind, SyntaxNode, ast::AstNode},
};

use super::declarators::{layers, own_suffix};
use crate::generated::{Kind, ast};

pub(super) const QUALIFIERS: Modifiers =
    Modifiers::CONST.union(Modifiers::VOLATILE).union(Modifiers::RESTRICT).union(Modifiers::ATOMIC);

/// What the keywords directly inside `node` say.
pub(super) fn keywords(node: &SyntaxNode<Kind>) -> Modifiers {
    let each = node.green().children().map(|child| match Kind::from_raw(child.kind().0) {
        Kind::AtomicType => Modifiers::ATOMIC,
        Kind::StorageClass | Kind::Qualifier if let Some(token) = child.as_token() => {
            modifier(token.text())
        }
        _ => Modifiers::empty(),
    });
    each.collect()
}

/// The qualifiers of each `*` in one layer of a declarator.
pub(super) fn pointers(layer: &ast::Declarator) -> Vec<Modifiers> {
    let mut pointers = Vec::new();
    for token in layer.syntax().green().children().filter_map(|it| it.into_token()) {
        match (Kind::from_raw(token.kind().0), pointers.last_mut()) {
            (Kind::Star | Kind::Caret, _) => pointers.push(Modifiers::empty()),
            (Kind::Qualifier, Some(latest)) => *latest |= modifier(token.text()),
            _ => {}
        }
    }
    pointers
}

pub(super) fn qualify(b: &mut Builder<'_>, ty: TypeId, qualifiers: Modifiers) {
    if !qualifiers.is_empty() {
        b.fact(Carrier::Type(ty), Fact::Qualifiers(qualifiers));
    }
}

/// What is written on the thing that `shape` declares, where the specifiers have the `shared` keywords.
/// In `const char *p` the qualifier is not one of `p`. An array has those of its elements.
pub(super) fn of_declared(shared: Modifiers, shape: Option<ast::Declarator>) -> Modifiers {
    let mut qualifiers = shared & QUALIFIERS;
    for layer in layers(shape) {
        qualifiers = pointers(&layer).pop().unwrap_or(qualifiers);
        if !qualifiers.is_empty()
            && let Some(ast::DeclaratorSuffix::ParamList(_)) = layer.declarator_suffixs().next()
        {
            qualifiers = Modifiers::empty();
        }
    }
    (shared - QUALIFIERS) | qualifiers
}

/// A parameter that is written as an array is a pointer, with the qualifiers that are in its brackets.
pub(super) fn modify_parameter(
    b: &mut Builder<'_>,
    decl: DeclId,
    specifiers: Option<ast::Specifiers>,
    shape: Option<ast::Declarator>,
) {
    let shared = specifiers.map(|it| keywords(it.syntax())).unwrap_or_default();
    let written = match shape.as_ref().and_then(own_suffix) {
        Some(ast::DeclaratorSuffix::Dimension(it)) => {
            (shared - QUALIFIERS) | (keywords(it.syntax()) & QUALIFIERS)
        }
        _ => of_declared(shared, shape),
    };
    b.written_modifiers(decl, written);
    b.modify(decl, written & (QUALIFIERS | Modifiers::REGISTER));
}

fn modifier(keyword: &str) -> Modifiers {
    match keyword.trim_matches('_') {
        "static" => Modifiers::STATIC,
        "extern" | "private_extern" => Modifiers::EXTERN,
        "auto" => Modifiers::AUTO,
        "register" => Modifiers::REGISTER,
        "thread" | "Thread_local" | "thread_local" => Modifiers::THREAD_LOCAL,
        "constexpr" => Modifiers::CONSTEXPR,
        "inline" => Modifiers::INLINE,
        "Noreturn" => Modifiers::NO_RETURN,
        "const" => Modifiers::CONST,
        "volatile" => Modifiers::VOLATILE,
        "restrict" => Modifiers::RESTRICT,
        "Atomic" => Modifiers::ATOMIC,
        _ => Modifiers::empty(),
    }
}
