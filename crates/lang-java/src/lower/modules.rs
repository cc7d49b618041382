//! The declaration in a module-info.java (JLS 7.7). Each directive is a node that is no code.

use scopewell_frontend::{
    hir::{Access, Builder, Ident, Node, UseId},
    syntax::Ranged,
};

use super::{files::dotted, ident, types::segment};
use crate::{
    generated::{Kind, ast},
    tag,
    vocabulary::{kind, lookup},
};

pub(super) fn module(b: &mut Builder<'_>, module: &ast::ModuleDecl) {
    if let Some(name) = module.qualified_name().and_then(whole_name) {
        let decl = b.declare(kind::MODULE, name, None);
        b.extend(decl, module);
    }
    module.module_directives().for_each(|it| directive(b, &it));
}

fn directive(b: &mut Builder<'_>, directive: &ast::ModuleDirective) {
    type Lower = fn(&mut Builder<'_>, ast::QualifiedName) -> Option<UseId>;
    let is_transitive = directive.modifiers().any(|it| it.kind() == Kind::TransitiveKw);
    let (tag, subject, target): (_, Lower, Lower) = match directive.keyword().map(|it| it.kind()) {
        Some(Kind::RequiresKw) if is_transitive => {
            (tag::REQUIRES_TRANSITIVE, module_use, module_use)
        }
        Some(Kind::RequiresKw) => (tag::REQUIRES, module_use, module_use),
        Some(Kind::ExportsKw) => (tag::EXPORTS, package_use, module_use),
        Some(Kind::OpensKw) => (tag::OPENS, package_use, module_use),
        Some(Kind::UsesKw) => (tag::USES, class_use, class_use),
        _ => (tag::PROVIDES, class_use, class_use),
    };
    let Some(first) = directive.qualified_name().and_then(|it| subject(b, it)) else { return };
    let targets = directive.directive_targets().into_iter().flat_map(|it| it.qualified_names());
    let uses = Vec::from_iter([first].into_iter().chain(targets.filter_map(|it| target(b, it))));
    let node = b.node(Node::extension(tag, &[], &uses), directive);
    b.declaration_operand(node);
}

/// The dots in a module's name qualify nothing, so it is one name.
fn whole_name(name: ast::QualifiedName) -> Option<Ident> {
    let (first, last) = (name.names().next()?, name.names().last()?);
    Some(Ident::new(&dotted(Some(name)), first.range().cover(last.range())))
}

fn module_use(b: &mut Builder<'_>, name: ast::QualifiedName) -> Option<UseId> {
    Some(b.reference(whole_name(name)?, lookup::MODULE, Access::Mention))
}

fn package_use(b: &mut Builder<'_>, name: ast::QualifiedName) -> Option<UseId> {
    let mut parts = name.names().map(ident);
    let first = b.reference(parts.next()?, lookup::LISTED_PACKAGE, Access::Mention);
    Some(
        parts.fold(first, |so_far, it| {
            b.qualified(so_far, it, lookup::LISTED_PACKAGE, Access::Mention)
        }),
    )
}

fn class_use(b: &mut Builder<'_>, name: ast::QualifiedName) -> Option<UseId> {
    let (mut parts, mut path) = (name.names().map(ident).peekable(), None);
    while let Some(part) = parts.next() {
        path = Some(segment(b, path, part, parts.peek().is_none()));
    }
    path
}
