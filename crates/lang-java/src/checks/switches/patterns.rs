//! JLS 14.30.1 and 14.30.3: a pattern must suit the value that it is matched against.

use scopewell_frontend::hir::{Code, Hir, Item, Node, NodeId};

use super::is_pattern;
use crate::{
    checks::{context::Context, types::casts::check_tested_type},
    code,
    typing::{declared::components, ty::Ty},
    vocabulary::form,
};

/// What a pattern tests. Its types are erased.
pub(super) enum Test<'db> {
    /// It is `_`, or has `var` for a type.
    Nothing,
    Type(Ty),
    /// The class, and the patterns of its components.
    Record(Item, &'db [NodeId]),
    Unknown,
}

pub(super) fn test_of<'db>(cx: &Context<'db>, pattern: NodeId) -> Test<'db> {
    let (Node::Extension(parts), written) = (&cx.hir[pattern], cx.hir.types_in(pattern)) else {
        return Test::Unknown;
    };
    let Some(&written) = written.first() else { return Test::Nothing };
    match cx.declarations.erasure(&cx.written.ty(written)) {
        ty if cx.solver.is_open(&ty) => Test::Unknown,
        ty if !parts.children.iter().all(|&it| is_pattern(cx.hir, it)) => Test::Type(ty),
        Ty::Class(class, _)
            if cx.form_of(class) == form::RECORD
                && components(cx.db, class).len() == parts.children.len() =>
        {
            Test::Record(class, &parts.children)
        }
        _ => Test::Unknown,
    }
}

/// Whether every value of the type `ty` has the erased type `tested`.
pub(super) fn includes(cx: &mut Context<'_>, tested: &Ty, ty: &Ty) -> bool {
    if ty.is_primitive() || tested.is_primitive() {
        return ty == tested;
    }
    cx.solver.is_subtype(ty, tested)
}

pub(super) fn declares_variable(hir: &Hir, pattern: NodeId) -> bool {
    let mut pending = vec![pattern];
    while let Some(part) = pending.pop() {
        match &hir[part] {
            Node::Declare { .. } => return true,
            Node::Extension(it) if is_pattern(hir, part) => pending.extend(&it.children),
            _ => {}
        }
    }
    false
}

pub(in crate::checks) fn check(cx: &mut Context<'_>, pattern: NodeId, parts: &[NodeId]) {
    let (hir, matched) = (cx.hir, cx.type_of(pattern));
    let is_nested = hir.parent(pattern).is_some_and(|it| is_pattern(hir, it));
    let Some(&written) = hir.types_in(pattern).first() else {
        if !is_nested {
            let message = "only the pattern of a record's component can leave out its type";
            cx.refuse(code::INVALID_TYPE, pattern, message);
        }
        return;
    };
    if !is_nested && matched.is_primitive() {
        // An `instanceof` says so of its operand.
        if hir.parent(pattern).is_some_and(|it| matches!(hir[it], Node::Case(_))) {
            cx.refuse(
                Code::TYPE_MISMATCH,
                pattern,
                format!("a pattern cannot match {}", cx.value_of_type(matched)),
            );
        }
        return;
    }
    if !check_tested_type(cx, matched, written, pattern.into())
        || !parts.iter().all(|&it| is_pattern(hir, it))
    {
        return;
    }
    let ty = cx.written.ty(written);
    match ty.class().filter(|&it| cx.form_of(it) == form::RECORD) {
        Some(record) if components(cx.db, record).len() != parts.len() => {
            let (name, count) = (cx.name_of(record), components(cx.db, record).len());
            let message = format!(
                "`{name}` has {count} component{}, and this pattern has {}",
                if count == 1 { "" } else { "s" },
                parts.len()
            );
            cx.report(cx.with_declaration(
                cx.error(Code::ARITY, pattern, message),
                record,
                "it is declared here",
            ));
        }
        None if !ty.is_unknown() => {
            cx.refuse(
                Code::TYPE_MISMATCH,
                pattern,
                format!("`{}` is no record, so it has no components to match", cx.describe(&ty)),
            );
        }
        _ => {}
    }
}
