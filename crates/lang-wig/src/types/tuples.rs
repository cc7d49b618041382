//! Tuples, whose types are sets of fields whatever schema they came from.

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::{
    hir::{Code, Extension, HirId, Name, Node, NodeId},
    types::{Blame, Checker, Field, Operation, Type, fields_of},
};

use super::expect_scalar;
use crate::tag;

/// Each link of a `<<` chain keeps its own list of fields, which without a bound is quadratic.
const MOST_MERGED_FIELDS: usize = 1000;

/// Whether two values have one type. `void` has no values, so it equals nothing.
pub(super) fn are_equal(cx: &Checker<'_>, left: &Type, right: &Type) -> bool {
    if left == right {
        return !left.is_void();
    }
    let (Some(left), Some(right)) = (fields_of(cx.db(), left), fields_of(cx.db(), right)) else {
        return false;
    };
    let others = by_name(right);
    left.len() == right.len()
        && left.iter().all(|it| others.get(&it.name).is_some_and(|other| agree(it, other)))
}

// tuple { count = 0 }
pub(super) fn literal(cx: &mut Checker<'_>, declarations: &[NodeId]) -> Type {
    let mut fields = Vec::new();
    for &declaration in declarations {
        let Node::Declare { decl, initializer: Some(value) } = cx.hir()[declaration] else {
            continue;
        };
        let ty = if expect_scalar(cx, value) { cx.type_of(value).clone() } else { Type::Unknown };
        fields.extend(Field::declared(cx.db(), cx.hir().symbol(cx.owner(), decl), ty));
    }
    Type::Record(fields.into())
}

// a << b
pub(super) fn merge(
    cx: &mut Checker<'_>,
    node: NodeId,
    left: NodeId,
    right: NodeId,
) -> Option<Type> {
    let operands = [cx.operand(left)?, cx.operand(right)?];
    let [left, right] = operands.each_ref().map(|operand| fields_of(cx.db(), &operand.ty));
    let agreeing =
        left.zip(right).and_then(|(left, right)| Some((only_in_left(left, right)?, right)));
    let merged = agreeing.map(|(added, right)| match added[..] {
        [] => operands[1].ty.clone(),
        _ if added.len() + right.len() > MOST_MERGED_FIELDS => {
            let message = format!(
                "this tuple has more than {MOST_MERGED_FIELDS} fields, and is not analysed"
            );
            cx.error(Code::LIMIT, HirId::Operator(node), message);
            Type::Unknown
        }
        _ => Type::Record(added.into_iter().chain(right).cloned().collect()),
    });
    cx.operate(node, merged.map(Operation::giving).ok_or(Blame::Operator), &operands)
}

/// `None` if the two disagree about a field. Where both have one, the right one's value wins, so its
/// declaration stands for both.
fn only_in_left<'a>(left: &'a [Field], right: &[Field]) -> Option<Vec<&'a Field>> {
    let winners = by_name(right);
    let is_compatible =
        left.iter().all(|it| winners.get(&it.name).is_none_or(|other| agree(it, other)));
    is_compatible.then(|| left.iter().filter(|field| !winners.contains_key(&field.name)).collect())
}

// t \+ (a, b)
// t \- c
pub(super) fn project(
    cx: &mut Checker<'_>,
    node: NodeId,
    tuple: NodeId,
    projection: &Extension,
) -> Option<Type> {
    let operand = cx.operand(tuple)?;
    let Some(fields) = fields_of(cx.db(), &operand.ty) else {
        return cx.operate(node, Err(Blame::Operator), &[operand]);
    };
    let named: Vec<_> = projection.uses.iter().map(|&name| cx.field(&operand.ty, name)).collect();
    let named: FxHashSet<_> =
        named.into_iter().map(|field| Some(field?.name)).collect::<Option<_>>()?;
    let is_kept = |field: &&Field| named.contains(&field.name) == (projection.tag == tag::KEEP);
    Some(Type::Record(fields.iter().filter(is_kept).cloned().collect()))
}

fn by_name(fields: &[Field]) -> FxHashMap<Name, &Field> {
    fields.iter().map(|field| (field.name, field)).collect()
}

fn agree(one: &Field, other: &Field) -> bool {
    one.ty == other.ty || one.ty.is_unknown() || other.ty.is_unknown()
}
