//! JLS 8.9: enum classes.

use super::constructors::{Implied, implied_constructor};
use crate::{
    checks::context::{Class, Context},
    code,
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
    if bare.peek().is_some()
        && matches!(implied_constructor(cx, class.item, class.item), Implied::Nothing)
    {
        for constant in bare {
            let message =
                format!("`{}` has no constructor without parameters", hir[class.decl].name);
            cx.refuse(code::CONSTRUCTOR, constant, message);
        }
    }
}
