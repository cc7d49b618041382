//! A file's package, imports and top-level declarations.

use scopewell_frontend::{
    hir::{Access, Builder, Carrier, EdgeTarget, Lookup},
    syntax::{Ranged, TextRange, TextSize, ast::AstNode},
};

use super::{
    classes::{self, Around},
    ident,
    implicit::inherit_from_java_lang,
    members,
    modifiers::Prefix,
};
use crate::{
    generated::{Kind, ast},
    lexer::identifier,
    project::Target,
    vocabulary::{edge, form, lookup},
};

pub(super) fn file(b: &mut Builder<'_>, file: &ast::File) {
    let package = file.package_decl();
    let package_name = dotted(package.as_ref().and_then(|it| it.qualified_name()));
    b.qualify(&package_name);
    b.edge(edge::OWN_PACKAGE, Target::Package(&package_name).into(), None);
    b.edge(edge::ON_DEMAND, Target::Package("java.lang").into(), None);
    b.edge(edge::TOP_PACKAGES, Target::Package("").into(), None);
    if let Some(package) = package {
        heading(b, package.modifiers(), package);
    }
    file.import_decls().for_each(|it| import(b, &it));
    if let Some(module) = file.module_decl() {
        heading(b, module.modifiers(), &module);
        super::modules::module(b, &module);
    }

    let around = Around::file(b, file);
    if !file.members().any(|member| matches!(member, ast::Member::MethodDecl(_))) {
        return file.members().for_each(|it| members::member(b, it, &around));
    }
    // A compact source file is the body of a class with no name, and imports all of java.base.
    b.edge(edge::MODULE_IMPORT, Target::Module("java.base").into(), None);
    let first = file.members().next().map_or(file.range(), |member| member.range());
    classes::nameless(b, form::CLASS, None, first.cover_offset(file.range().end()), |b, _| {
        inherit_from_java_lang(b, "Object");
        file.members().for_each(|it| members::member(b, it, &around));
    });
}

fn heading(b: &mut Builder<'_>, modifiers: Option<ast::Modifiers>, whole: impl Ranged) {
    let prefix = Prefix::lower(b, modifiers);
    b.annotate(Carrier::Heading, &prefix.annotations);
    b.heading(whole);
}

pub(crate) fn dotted(name: Option<ast::QualifiedName>) -> String {
    let parts: Vec<_> = name
        .iter()
        .flat_map(ast::QualifiedName::names)
        .map(|it| identifier(it.text()).into_owned())
        .collect();
    parts.join(".")
}

fn import(b: &mut Builder<'_>, import: &ast::ImportDecl) {
    let keyword = import.keyword().map(|keyword| keyword.kind());
    if keyword == Some(Kind::ModuleKw) {
        let name = dotted(import.qualified_name());
        return b.import(edge::MODULE_IMPORT, Target::Module(&name).into(), None, import);
    }
    let (is_static, is_on_demand) = (keyword.is_some(), import.star().is_some());
    let mut names: Vec<_> =
        import.qualified_name().iter().flat_map(ast::QualifiedName::names).map(ident).collect();
    let only = if is_on_demand { None } else { names.pop() };
    let Some((&first, rest)) = names.split_first() else { return b.perhaps_declare(only) };
    // An import's name is fully qualified, so no class in scope can stand for its first part.
    let first = b.reference(first, lookup::PACKAGE, Access::Mention);
    let container = rest.iter().fold(first, |so_far, &name| {
        b.qualified(so_far, name, lookup::TYPE_OR_PACKAGE, Access::Mention)
    });
    let (kind, last_lookup) = match (is_static, is_on_demand) {
        (false, false) => (edge::TYPE_IMPORT, Lookup::Type),
        (false, true) => (edge::ON_DEMAND, lookup::ANY_MEMBER),
        (true, false) => (edge::STATIC_IMPORT, lookup::ANY_MEMBER),
        (true, true) => (edge::STATIC_ON_DEMAND, lookup::ANY_MEMBER),
    };
    if let Some(name) = only {
        b.qualified(container, name, last_lookup, Access::Mention);
    }
    b.import(kind, EdgeTarget::Use(container), only.map(|it| it.name()), with_line_break(import));
}

/// The range of an import, and of the rest of its line if that is blank.
fn with_line_break(import: &ast::ImportDecl) -> TextRange {
    let next = import.syntax().next_sibling_or_token().and_then(|it| it.into_token());
    let space = next.filter(|it| it.kind() == Kind::Whitespace);
    let rest = space.and_then(|it| it.text().find('\n')).map_or(0, |at| at as u32 + 1);
    import.range().cover_offset(import.range().end() + TextSize::new(rest))
}
