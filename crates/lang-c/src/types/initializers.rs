//! Matches each value of a list in braces with the part of the object that it is for (6.7.9).

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Code, HirId, Literal, Node, NodeId},
    syntax::{NESTING_LIMIT, with_stack},
    types::{Checker, Type},
};

use super::members::{find, is_union, members_of, record_of};
use crate::tag;

/// One part of an array, a struct or a union.
struct Part {
    whole: Type,
    /// `None` after an index whose value is not known.
    index: Option<u64>,
}

/// The way from the object of a list to the part that the next value is for. It is empty once that
/// cannot be told, until the next designator.
struct Cursor(Vec<Part>);

pub(super) fn initialize(cx: &mut Checker<'_>, ty: &Type, value: NodeId) {
    match &cx.hir()[value] {
        Node::List(items) => with_stack(|| list(cx, ty, items)),
        Node::Literal(Literal::String(_)) if matches!(ty, Type::Array(..)) => {}
        _ => cx.flow(value, ty),
    }
}

fn list(cx: &mut Checker<'_>, ty: &Type, items: &[NodeId]) {
    let mut cursor = Cursor(vec![Part { whole: ty.clone(), index: Some(0) }]);
    for &item in items {
        let value = match &cx.hir()[item] {
            Node::Extension(it)
                if it.tag == tag::DESIGNATED
                    && let Some((&value, designators)) = it.children.split_last() =>
            {
                cursor = Cursor(follow(cx, ty, designators).unwrap_or_default());
                value
            }
            _ if is_string_for(cx, ty, item) => continue,
            _ => item,
        };
        let target = cursor.descend_to(cx, value).unwrap_or_default();
        initialize(cx, &target, value);
        cursor.advance(cx);
    }
}

fn is_string_for(cx: &Checker<'_>, ty: &Type, value: NodeId) -> bool {
    matches!((ty, &cx.hir()[value]), (Type::Array(element, _), Node::Literal(Literal::String(_))) if element.is_number())
}

/// Binds the names of `designators`, which start from an object of the type `ty`.
pub(super) fn designate(cx: &mut Checker<'_>, ty: &Type, designators: &[NodeId]) {
    follow(cx, ty, designators);
}

fn follow(cx: &mut Checker<'_>, ty: &Type, designators: &[NodeId]) -> Option<Vec<Part>> {
    let mut way: Vec<Part> = Vec::new();
    for &designator in designators {
        let whole = way.last().map_or(Some(ty.clone()), |part| part.ty(cx))?;
        let Node::Extension(extension) = &cx.hir()[designator] else { return None };
        if let Some(&name) = extension.uses.first() {
            for step in find(cx, &whole, name)? {
                way.push(Part { index: step.index(cx.db()), whole: step.container });
            }
        } else {
            let index = match cx.hir()[*extension.children.last()?] {
                Node::Literal(Literal::Integer(index)) => Some(index),
                _ => None,
            };
            way.push(Part {
                whole: Some(whole).filter(|it| matches!(it, Type::Array(..)))?,
                index,
            });
        }
    }
    Some(way)
}

impl Part {
    /// A scalar in braces is its own only part.
    fn ty(&self, cx: &Checker<'_>) -> Option<Type> {
        match &self.whole {
            Type::Array(element, _) => Some((**element).clone()),
            Type::Named(_) if record_of(&self.whole).is_some() => cx.symbol_type(
                *members_of(cx, &self.whole)?.get(usize::try_from(self.index?).ok()?)?,
            ),
            scalar => Some(scalar.clone()),
        }
    }

    fn is_last(&self, cx: &Checker<'_>) -> Option<bool> {
        let count = match &self.whole {
            Type::Array(_, length) => (*length)?,
            union if is_union(cx, union) => return Some(true),
            other => members_of(cx, other)?.len() as u64,
        };
        Some(self.index? >= count.saturating_sub(1))
    }
}

impl Cursor {
    /// The type of the part that `value` is for. Inner braces may be left out.
    fn descend_to(&mut self, cx: &mut Checker<'_>, value: NodeId) -> Option<Type> {
        let found = self.try_descend_to(cx, value);
        if found.is_none() {
            if self.0.len() >= NESTING_LIMIT && !self.is_in_itself() {
                let message = format!(
                    "this value is for a part more than {NESTING_LIMIT} levels deep, and is not checked"
                );
                cx.error(Code::LIMIT, HirId::Node(value), message);
            }
            self.0.clear();
        }
        found
    }

    /// A struct that holds itself has no innermost part, which is no matter of a limit.
    fn is_in_itself(&self) -> bool {
        let mut seen = FxHashSet::default();
        !self.0.iter().filter_map(|it| record_of(&it.whole)).all(|it| seen.insert(it))
    }

    fn try_descend_to(&mut self, cx: &Checker<'_>, value: NodeId) -> Option<Type> {
        while self.0.len() < NESTING_LIMIT {
            let (ty, given) = (self.0.last()?.ty(cx)?, cx.type_of(value));
            let has_parts = matches!(ty, Type::Array(..)) || record_of(&ty).is_some();
            if matches!(cx.hir()[value], Node::List(_)) || is_string_for(cx, &ty, value) {
                return Some(ty);
            } else if ty.is_unknown() || (has_parts && given.is_unknown()) {
                return None;
            } else if !has_parts || *given == ty {
                return Some(ty);
            }
            self.0.push(Part { whole: ty, index: Some(0) });
        }
        None
    }

    fn advance(&mut self, cx: &Checker<'_>) {
        while let [_, .., innermost] = &self.0[..] {
            match innermost.is_last(cx) {
                Some(true) => _ = self.0.pop(),
                Some(false) => break,
                None => self.0.clear(),
            }
        }
        if let Some(part) = self.0.last_mut() {
            part.index = part.index.and_then(|it| it.checked_add(1));
        }
    }
}
