//! JVMS 4.3.2: the most dimensions of an array. The language itself sets no limit, so this is a warning.

use scopewell_frontend::hir::{Code, Finding, WrittenType};

use super::Context;
use crate::{lower::types::MOST_DIMENSIONS, vocabulary::form};

pub(super) fn check(cx: &mut Context<'_>) {
    for (id, ty) in cx.hir.types() {
        if matches!(ty, WrittenType::Extension { tag: form::OVERSIZED, .. }) {
            let message = format!(
                "no class file can have an array of more than {MOST_DIMENSIONS} dimensions"
            );
            cx.report(Finding::warning(Code::LIMIT, cx.site(id), message));
        }
    }
}
