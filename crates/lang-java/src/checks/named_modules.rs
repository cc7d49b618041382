//! JLS 7.3, 7.4.3 and 7.7: what a named module may use, and what its directives may say.

use rustc_hash::FxHashSet;
use scopewell_frontend::hir::{
    Category, Code, Extension, Name, Node, Route, SymbolId, Unit, UseId,
};

use super::context::Context;
use crate::{
    code,
    project::{
        Barrier, Reading, cannot_be_required, dotted, imports, is_empty_for, package_of,
        reading_of, some_class_of,
    },
    tag,
    typing::{declared::methods_named, ty::Ty},
    vocabulary::{edge, kind},
};

/// A simple name comes by way of an import, so only the import is refused.
pub(super) fn check_uses(cx: &mut Context<'_>) {
    let (db, unit) = (cx.db, cx.owner.unit(cx.db));
    let Some(reading) = reading_of(db, unit) else { return };
    let is_package = |it: &SymbolId| it.kind(db) == kind::PACKAGE;
    for (name, used) in cx.hir.uses() {
        if let Route::Qualified(qualifier) = used.route
            && cx.bindings[qualifier].symbol().is_some_and(|it| is_package(&it))
            && let Some(class) =
                cx.meaning(name).filter(|it| it.kind(db).category() == Category::Type)
        {
            check_visible(cx, reading, qualifier, class.home(db).unit(db));
        }
    }
    for import in imports(cx.hir).filter(|it| it.kind == edge::ON_DEMAND) {
        let package = cx.bindings[import.container].symbol().filter(is_package);
        if let Some(holder) = package.and_then(|it| some_class_of(db, it, unit)) {
            check_visible(cx, reading, import.container, holder);
        }
    }
}

fn check_visible(cx: &mut Context<'_>, reading: &Reading, at: UseId, holder: Unit) {
    let Some(barrier) = reading.barrier(cx.db, holder) else { return };
    let (package, own) = (package_of(cx.db, holder), &reading.name);
    let (why, help) = match barrier {
        Barrier::NotRead(module) => (
            format!("`{own}` does not read the module `{module}`"),
            Some(format!("add `requires {module};` to module-info.java")),
        ),
        Barrier::NotExported(module) => {
            (format!("the module `{module}` does not export it to `{own}`"), None)
        }
        Barrier::Unnamed => (format!("it is in no module that `{own}` reads"), None),
    };
    let mut finding =
        cx.error(code::MODULE, at, format!("the package `{package}` is not visible: {why}"));
    finding.help = help;
    cx.report(finding);
}

pub(super) fn check_directives(cx: &mut Context<'_>) {
    let mut seen = FxHashSet::default();
    for (_, node) in cx.hir.nodes() {
        let Node::Extension(directive) = node else { continue };
        let Some(&subject) = directive.uses.first() else { continue };
        let keyword = match directive.tag {
            tag::REQUIRES | tag::REQUIRES_TRANSITIVE => "requires",
            tag::EXPORTS => "exports",
            tag::OPENS => "opens",
            tag::USES => "uses",
            tag::PROVIDES => "provides",
            _ => continue,
        };
        let name = dotted(cx.hir, subject);
        if seen.insert((keyword, name.clone())) {
            check_directive(cx, directive, subject, &name);
        } else {
            cx.refuse(Code::REDECLARED, subject, format!("this module already {keyword} `{name}`"));
        }
    }
}

fn check_directive(cx: &mut Context<'_>, directive: &Extension, subject: UseId, name: &str) {
    let (db, unit) = (cx.db, cx.owner.unit(cx.db));
    match directive.tag {
        tag::REQUIRES | tag::REQUIRES_TRANSITIVE
            if cannot_be_required(db, unit, Name::new(name)) =>
        {
            cx.refuse(Code::UNDECLARED, subject, format!("cannot find the module `{name}`"));
        }
        tag::EXPORTS if is_empty_for(db, name, unit) => {
            let message = format!("this module has no class in the package `{name}`");
            cx.refuse(code::MODULE, subject, message);
        }
        tag::PROVIDES => directive.uses[1..].iter().for_each(|&it| check_provider(cx, subject, it)),
        _ => {}
    }
}

fn check_provider(cx: &mut Context<'_>, service: UseId, provider: UseId) {
    let class_of = |name| cx.written.named(name).class();
    let Some((service, class)) = class_of(service).zip(class_of(provider)) else { return };
    let factories = methods_named(cx.db, class, Name::new("provider"), cx.declarations.edition);
    let own = Ty::raw(Some(class));
    if factories.methods.is_empty()
        && !factories.is_open
        && cx.solver.as_super(&own, service).is_none()
    {
        let message = format!(
            "{} is no subtype of {}, and has no method `provider`",
            cx.title(class),
            cx.title(service)
        );
        cx.refuse(code::MODULE, provider, message);
    }
}
