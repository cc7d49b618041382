//! Members of structs and unions, those of anonymous ones included.

use rustc_hash::FxHashMap;
use scopewell_frontend::{
    hir::{Code, Finding, HirId, Item, Node, NodeId, SymbolId, UnaryOp, UseId},
    scopes::{Resolution, Scope, member_of},
    syntax::with_stack,
    types::{Checker, Db, Type},
};

use super::conversions::{Class, class_of};
use crate::{sharing::tags::completion, unit::is_incomplete, vocabulary::kind};

/// A member, and the struct or union that it is directly in.
pub(super) struct Step {
    pub(super) container: Type,
    record: SymbolId,
    pub(super) member: SymbolId,
}

pub(crate) fn record_of(ty: &Type) -> Option<SymbolId> {
    match ty {
        Type::Named(named) if class_of(ty) == Class::Record => Some(named.symbol),
        _ => None,
    }
}

pub(super) fn is_union(cx: &Checker<'_>, ty: &Type) -> bool {
    record_of(ty).is_some_and(|it| [kind::UNION, kind::UNTAGGED_UNION].contains(&it.kind(cx.db())))
}

/// The declaration that has the members of a struct or a union, if the unit has one, and else any.
fn definition_of(cx: &Checker<'_>, ty: &Type) -> Option<SymbolId> {
    Some(completion(cx.db(), cx.owner().unit(cx.db()), record_of(ty)?))
}

/// `None` unless the type is a struct or a union that the unit defines.
pub(super) fn members_of<'db>(cx: &Checker<'db>, ty: &Type) -> Option<&'db [SymbolId]> {
    Some(Scope::owned_by(cx.db(), definition_of(cx, ty)?)?.symbols(cx.db()))
}

/// What would take a search through all the members of a struct or a union.
#[derive(PartialEq)]
struct Layout {
    indexes: FxHashMap<SymbolId, u64>,
    anonymous: Vec<SymbolId>,
}

#[salsa::tracked]
fn layout(db: &dyn Db, home: Item, record: SymbolId) -> Layout {
    debug_assert_eq!(home, record.home(db));
    let members = Scope::owned_by(db, record).into_iter().flat_map(|it| it.symbols(db)).copied();
    Layout {
        indexes: members.clone().zip(0..).collect(),
        anonymous: members.filter(|it| it.kind(db) == kind::ANONYMOUS_MEMBER).collect(),
    }
}

impl Step {
    /// The member's place among those of its container.
    pub(super) fn index(&self, db: &dyn Db) -> Option<u64> {
        layout(db, self.record.home(db), self.record).indexes.get(&self.member).copied()
    }
}

/// Whether `node` is the dereference that a `->` implies.
pub(super) fn is_arrow(cx: &Checker<'_>, node: NodeId) -> bool {
    let hir = cx.hir();
    matches!(hir[node], Node::Unary { op: UnaryOp::Dereference, .. })
        && !hir.is_parenthesized(node)
        && hir.parent(node).is_some_and(|it| matches!(hir[it], Node::Member { .. }))
}

pub(super) fn select(cx: &mut Checker<'_>, receiver: NodeId, name: UseId) -> Option<Type> {
    let (mut ty, at) = (cx.type_of(receiver).clone(), HirId::Use(name));
    match (&cx.hir()[receiver], ty.element()) {
        (&Node::Unary { operand, .. }, _) if is_arrow(cx, receiver) && ty.is_unknown() => {
            ty = cx.operand(operand).filter(|it| class_of(&it.ty) != Class::Pointer)?.ty;
            let finding = Finding::error(
                Code::TYPE_MISMATCH,
                cx.site(at),
                format!("`->` needs a pointer, but this is a `{ty}`"),
            );
            cx.report(if record_of(&ty).is_some() {
                finding.with_help("use `.`")
            } else {
                finding
            });
            record_of(&ty)?;
        }
        (_, Some(target)) if record_of(target).is_some() && !is_arrow(cx, receiver) => {
            let message = format!("`.` needs a struct or a union, but this is a `{ty}`");
            cx.report(
                Finding::error(Code::TYPE_MISMATCH, cx.site(at), message).with_help("use `->`"),
            );
            ty = target.clone();
        }
        // A variable of a type that has no definition is the fault, and not each use of it.
        (Node::Name(_), _) if record_of(&ty).is_some() && members_of(cx, &ty).is_none() => {
            return None;
        }
        _ => {}
    }
    let member = find(cx, &ty, name)?.last()?.member;
    cx.symbol_type(member)
}

/// Binds `name` to a member of `ty`, or reports that there is none. The way to it starts with the
/// anonymous members that it lies in.
pub(super) fn find(cx: &mut Checker<'_>, ty: &Type, name: UseId) -> Option<Vec<Step>> {
    let Some(record) = record_of(ty) else { return cx.field(ty, name).and(None) };
    let mut way = Vec::new();
    match search(cx, ty, name, &mut way) {
        Resolution::NotFound if members_of(cx, ty).is_some() => {
            cx.member(definition_of(cx, ty)?, name).and(None)
        }
        Resolution::NotFound if !is_incomplete(cx.db(), cx.owner().unit(cx.db())) => {
            let message = format!(
                "`{ty}` has no definition here, so it has no member `{}`",
                cx.hir()[name].name
            );
            cx.report(
                Finding::error(Code::NO_MEMBER, cx.site(HirId::Use(name)), message)
                    .with_label(record, "it is only declared"),
            );
            None
        }
        Resolution::Found(member) => {
            cx.bind_member(way.last()?.record, name, member);
            Some(way)
        }
        _ => None,
    }
}

/// The member of `ty` that `name` spells. Nothing is bound or reported.
pub(super) fn member_named(cx: &Checker<'_>, ty: &Type, name: UseId) -> Option<SymbolId> {
    search(cx, ty, name, &mut Vec::new()).symbol()
}

fn search(cx: &Checker<'_>, ty: &Type, name: UseId, way: &mut Vec<Step>) -> Resolution {
    let Some(record) = definition_of(cx, ty) else { return Resolution::Unknown };
    let mut answer = member_of(cx.db(), record, (&cx.hir()[name]).into());
    if let Some(member) = answer.symbol() {
        way.push(Step { container: ty.clone(), record, member });
        return answer;
    }
    for &member in &layout(cx.db(), record.home(cx.db()), record).anonymous {
        if way.iter().any(|step| step.member == member) {
            continue;
        }
        way.push(Step { container: ty.clone(), record, member });
        match with_stack(|| search(cx, &cx.symbol_type(member).unwrap_or_default(), name, way)) {
            Resolution::NotFound => {}
            Resolution::Unknown => answer = Resolution::Unknown,
            found => return found,
        }
        way.pop();
    }
    answer
}
