//! JLS 6 and 7: the rules about names that are more than a lookup.

mod classes;
mod imports;
mod packages;
mod patterns;
mod type_variables;

use super::Context;

pub(super) fn check(cx: &mut Context<'_>) {
    if cx.owner.home(cx.db).is_none() {
        packages::check(cx);
        imports::check(cx);
    }
    classes::check(cx);
    patterns::check(cx);
    type_variables::check(cx);
}
