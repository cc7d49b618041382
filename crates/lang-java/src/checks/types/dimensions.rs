//! JVMS 4.3.2: the most dimensions of an array. The language itself sets no limit, so this is a warning.

use scopewell_frontend::hir::{Code, Finding, TypeId};

use crate::{checks::context::Context, lower::types::MOST_DIMENSIONS};

pub(in crate::checks) fn report_excess(cx: &mut Context<'_>, array: TypeId) {
    let message =
        format!("no class file can have an array of more than {MOST_DIMENSIONS} dimensions");
    cx.report(Finding::warning(Code::LIMIT, cx.site(array), message));
}
