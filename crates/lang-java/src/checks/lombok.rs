//! Says where it is not known what Lombok generates.

use scopewell_frontend::hir::{Finding, TypeId, TypeTag};

use super::context::Context;
use crate::{code, vocabulary::form};

/// `at` stands for the name of an annotation, and its `form` tells what is not known of that.
pub(super) fn report_doubt(cx: &mut Context<'_>, at: TypeId, form: TypeTag) {
    let message = match form {
        form::UNMODELLED => "this annotation of Lombok is not modelled",
        _ => "the settings of this annotation of Lombok cannot be read",
    };
    let message = format!("{message}, so what it generates is unknown");
    let finding = Finding::warning(code::UNMODELLED, cx.site(at), message);
    cx.report(finding.with_help("a misspelt member of this class may go unreported"));
}
