//! The nodes that only C has.

use scopewell_frontend::{
    hir::{Extension, HirId, Literal, Node, NodeId},
    types::{Checker, Type},
};

use super::{
    conversions::{Class, can_convert, class_of, common, decayed, pointer_to, target_of},
    initializers::{designate, initialize},
    members::is_union,
    operators::binary,
    primitives::{INT, VOID},
    selection::{agreed, selection},
};
use crate::vocabulary::tag;

/// Gives no type for a statement, and an unknown one where that cannot be told.
pub(super) fn check(cx: &mut Checker<'_>, node: NodeId, extension: &Extension) -> Option<Type> {
    let children = &extension.children[..];
    let written = cx.hir().types_in(node).first().map(|&it| cx.written_type(it));
    let ty = match (extension.tag, children) {
        (tag::CAST, &[operand]) => written.inspect(|ty| cast(cx, operand, ty)),
        (tag::COMPOUND_LITERAL, &[list]) => written.inspect(|ty| initialize(cx, ty, list)),
        (tag::OFFSETOF, _) => {
            designate(cx, &written.unwrap_or_default(), children);
            Some(target_of(cx).size.into())
        }
        (tag::SIZEOF, _) => Some(target_of(cx).size.into()),
        (tag::VA_ARG, _) => written,
        (tag::TYPES_COMPATIBLE, _) => Some((&INT).into()),
        (tag::CONSTANT, _) => written.or(Some(pointer_to((&VOID).into()))),
        (tag::LABEL_ADDRESS, _) => Some(pointer_to((&VOID).into())),
        (tag::CONDITIONAL, _) => conditional(cx, children),
        (tag::GENERIC, [control, values @ ..]) => selection(cx, node, *control, values),
        (tag::CHOOSE, &[test, yes, no]) => match cx.hir()[test] {
            Node::Literal(Literal::Integer(truth)) => {
                Some(cx.type_of(if truth != 0 { yes } else { no }).clone())
            }
            _ => agreed(cx, [yes, no].into_iter()),
        },
        (tag::STATEMENT_EXPRESSION, &[block]) => Some(value_of_block(cx, block)),
        (",", &[_, right]) => Some(decayed(cx.type_of(right))),
        ("+" | "~", &[operand]) => prefix(cx, node, extension.tag, operand),
        (operator, &[left, right])
            if !operator.starts_with(|it: char| it.is_alphabetic() || it == '_') =>
        {
            infix(cx, node, operator, left, right)
        }
        (tag::SWITCH, &[value, _]) => return switch(cx, value),
        (other, _)
            if other.starts_with("__") || matches!(other, tag::BUILT_IN | tag::BLOCK_LITERAL) =>
        {
            None
        }
        _ => return None,
    };
    Some(ty.unwrap_or_default())
}

fn cast(cx: &mut Checker<'_>, operand: NodeId, target: &Type) {
    let from = cx.type_of(operand);
    if !target.is_void() && !is_union(cx, target) && !can_convert(from, target) {
        cx.mismatch(HirId::Node(operand), format!("a `{from}` cannot be cast to `{target}`"));
    }
}

fn switch(cx: &mut Checker<'_>, value: NodeId) -> Option<Type> {
    let ty = cx.type_of(value);
    if !matches!(class_of(ty), Class::Integer | Class::Unknown) {
        cx.mismatch(
            HirId::Node(value),
            format!("expected a whole number to switch on, found `{ty}`"),
        );
    }
    None
}

fn prefix(cx: &mut Checker<'_>, node: NodeId, operator: &str, operand: NodeId) -> Option<Type> {
    let ty = cx.operand(operand)?.ty;
    let class = class_of(&ty);
    if class == Class::Integer
        || (class == Class::Real && (operator == "+" || ty.to_string().ends_with("Complex")))
    {
        return Some(common(cx, &ty, &ty));
    }
    cx.mismatch(HirId::Operator(node), format!("`{operator}` cannot be applied to `{ty}`"));
    None
}

/// A bitwise operator, or an assignment such as `+=`.
fn infix(
    cx: &mut Checker<'_>,
    node: NodeId,
    operator: &str,
    left: NodeId,
    right: NodeId,
) -> Option<Type> {
    let applied = operator.strip_suffix('=');
    let stored = if applied.is_some() { Some(cx.place_type(left)?) } else { None };
    let Some(operands) = cx.operand(left).zip(cx.operand(right)).map(<[_; 2]>::from) else {
        return stored;
    };
    let Some(operation) = binary(cx, applied.unwrap_or(operator), &operands[0].ty, &operands[1].ty)
    else {
        cx.mismatch(
            HirId::Operator(node),
            format!(
                "`{operator}` cannot be applied to `{}` and `{}`",
                operands[0].ty, operands[1].ty
            ),
        );
        return None;
    };
    stored.or_else(|| cx.operate(node, Ok(operation), &operands))
}

fn conditional(cx: &mut Checker<'_>, parts: &[NodeId]) -> Option<Type> {
    let (&last, choices) = parts.split_last()?;
    choices.chunks(2).rev().try_fold(decayed(cx.type_of(last)), |otherwise, choice| {
        let is_omitted =
            matches!(&cx.hir()[choice[1]], Node::Extension(it) if it.tag == tag::TESTED_VALUE);
        let value = choice[usize::from(!is_omitted)];
        let ty = decayed(cx.type_of(value));
        match (class_of(&ty), class_of(&otherwise)) {
            (Class::Unknown, _) | (_, Class::Unknown) => None,
            (Class::Void, _) | (_, Class::Void) => Some((&VOID).into()),
            _ if !can_convert(&ty, &otherwise) => {
                cx.mismatch(
                    HirId::Node(value),
                    format!("one branch of `?:` is a `{ty}`, and the other a `{otherwise}`"),
                );
                None
            }
            (Class::Integer | Class::Real, Class::Integer | Class::Real) => {
                Some(common(cx, &ty, &otherwise))
            }
            // The `void *` is most often a null pointer, which takes the other's type.
            (Class::Integer, _) => Some(otherwise),
            (_, Class::Pointer) if ty.element().is_some_and(Type::is_void) => Some(otherwise),
            _ => Some(ty),
        }
    })
}

fn value_of_block(cx: &Checker<'_>, block: NodeId) -> Type {
    let Node::Block { statements, .. } = &cx.hir()[block] else { return Type::Unknown };
    let last = statements.last().map(|&last| match &cx.hir()[last] {
        Node::Extension(it) if it.tag == tag::LABELED => {
            it.children.last().copied().unwrap_or(last)
        }
        _ => last,
    });
    last.map_or((&VOID).into(), |it| decayed(cx.type_of(it)))
}
