//! JLS 7.1 and 7.4.1: where a package may be annotated, and that no class has its name.

use scopewell_frontend::hir::{Carrier, Code, HirId};

use crate::{
    checks::context::Context,
    code,
    project::{class_in_place_of_package, package_of},
};

/// The files whose heading may have annotations.
const DESCRIBING_FILES: [&str; 2] = ["package-info.java", "module-info.java"];

pub(in crate::checks) fn check(cx: &mut Context<'_>) {
    let (db, unit) = (cx.db, cx.owner.unit(cx.db));
    if let Some(annotation) = cx.hir.annotations(Carrier::Heading).next()
        && !DESCRIBING_FILES.iter().any(|it| unit.file(db).path(db).ends_with(it))
    {
        cx.refuse(
            code::ANNOTATION,
            annotation,
            "a package can be annotated only in its package-info.java",
        );
    }
    if let Some(class) = class_in_place_of_package(db, unit) {
        let message = format!(
            "the package `{}` clashes with the {} `{}`",
            package_of(db, unit),
            class.kind(db),
            class.qualified_name(db)
        );
        cx.report(
            cx.error(Code::REDECLARED, HirId::Heading, message)
                .with_label(class, "it is declared here"),
        );
    }
}
