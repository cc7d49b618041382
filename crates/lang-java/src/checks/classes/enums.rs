//! JLS 8.9: enum classes.

use super::constructors::takes_no_arguments;
use crate::{
    checks::context::{Class, Context},
    code,
    typing::declared::method,
    vocabulary::{form, kind},
};

pub(super) fn check(cx: &mut Context<'_>, class: &Class) {
    if class.form != form::ENUM {
        return;
    }
    let hir = cx.hir;
    // A constant with arguments or a body is code, in which overload resolution finds this.
    let mut bare =
        class.members_of(hir, kind::ENUM_CONSTANT).filter(|&it| !hir[it].has_body).peekable();
    let has_constructor = |cx: &Context<'_>| {
        let mut all = class.members_of(hir, kind::CONSTRUCTOR).filter_map(|it| hir[it].item);
        all.any(|it| method(cx.db, it).as_ref().is_some_and(|it| it.parameters.is_empty()))
    };
    if bare.peek().is_some() && !has_constructor(cx) && !takes_no_arguments(cx, class.item) {
        for constant in bare {
            let message =
                format!("`{}` has no constructor without parameters", hir[class.decl].name);
            cx.refuse(code::CONSTRUCTOR, constant, message);
        }
    }
}
