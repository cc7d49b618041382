//! `?:`, `_Generic` and `__builtin_choose_expr` (6.5.15 and 6.5.1.1).

use scopewell_frontend::hir::{Arm, Extension, Node, NodeId, TypeId, WrittenType};

use super::{
    Expr, Typer,
    compatibility::composite,
    primitives::DEFAULT,
    ty::{Kind, Qualifiers, Ty},
};
use crate::{code, tag};

/// One of the two values of a `?:`. Where the second is another `?:`, no node stands for it.
struct Branch {
    node: Option<NodeId>,
    ty: Ty,
}

impl Typer<'_> {
    pub(super) fn conditional(&self, arms: &[Arm], last: NodeId) -> Ty {
        let mut otherwise = Branch { node: Some(last), ty: self.promote(last) };
        // The values that no `?:` has converted so far. An inner one has no node to note that on.
        let mut unconverted = vec![last];
        for arm in arms.iter().rev() {
            let condition =
                self.promotion(self.condition(arm.condition), self.expr(arm.condition).width);
            self.convert(arm.condition, &condition);
            let then = Branch { node: Some(arm.body), ty: self.promote(arm.body) };
            let ty = self.joined(&then, &otherwise).unwrap_or_else(|| {
                let (first, second) = (then.ty.quoted(), otherwise.ty.quoted());
                self.mismatch(
                    arm.body,
                    format!("one branch of `?:` has the type {first}, and the other {second}"),
                )
            });
            if let Some(notes) = self.notes.as_ref().filter(|_| !ty.is_unknown()) {
                self.convert(arm.body, &ty);
                if otherwise.node.is_some() || otherwise.ty != ty {
                    unconverted.iter().for_each(|&it| self.convert(it, &ty));
                    unconverted.retain(|it| !notes.borrow().conversions.contains_key(it));
                }
                unconverted.extend(
                    Some(arm.body).filter(|it| !notes.borrow().conversions.contains_key(it)),
                );
            }
            otherwise = Branch { node: None, ty };
        }
        otherwise.ty
    }

    fn joined(&self, then: &Branch, otherwise: &Branch) -> Option<Ty> {
        let (a, b) = (&then.ty, &otherwise.ty);
        Some(match (&a.kind, &b.kind) {
            (Kind::Unknown, _) | (_, Kind::Unknown) => Ty::UNKNOWN,
            // GNU C lets one branch alone have no value.
            (Kind::Void, _) | (_, Kind::Void) => Ty::void(),
            _ if a.is_arithmetic() && b.is_arithmetic() => self.common(a, b),
            (Kind::Pointer(_), Kind::Pointer(_)) => self.joined_pointers(then, otherwise)?,
            (Kind::Pointer(_), Kind::Null) => a.clone(),
            (Kind::Null, Kind::Pointer(_)) => b.clone(),
            _ if a.is_pointer_or_null() && b.is_integer() => {
                self.beside_an_integer(then, otherwise)
            }
            _ if a.is_integer() && b.is_pointer_or_null() => {
                self.beside_an_integer(otherwise, then)
            }
            (Kind::Vector(..), Kind::Vector(..)) => self.have_one_size(a, b).then(|| a.clone())?,
            _ => self.compatibility().holds(a, b).then(|| a.clone())?,
        })
    }

    fn beside_an_integer(&self, pointer: &Branch, integer: &Branch) -> Ty {
        if let Some(node) = integer.node.filter(|&it| !self.may_be_null_pointer_constant(it)) {
            let message = format!(
                "one branch of `?:` is the pointer {}, and this one is no pointer",
                pointer.ty.quoted()
            );
            self.warn(code::INT_CONVERSION, node, message);
        }
        pointer.ty.clone()
    }

    fn joined_pointers(&self, then: &Branch, otherwise: &Branch) -> Option<Ty> {
        for (null, other) in [(otherwise, then), (then, otherwise)] {
            match null.node {
                Some(node) if self.is_null_pointer_constant(node) => return Some(other.ty.clone()),
                Some(node) if self.may_be_null_pointer_constant(node) => return Some(Ty::UNKNOWN),
                _ => {}
            }
        }
        let (a, b) = (then.ty.pointee()?, otherwise.ty.pointee()?);
        let qualifiers = a.qualifiers | b.qualifiers;
        if a.is_void() || b.is_void() {
            return Some(Ty::void().qualified(qualifiers - Qualifiers::ATOMIC).pointer());
        } else if self.compatibility().holds_but_for_access(a, b) {
            let is_as_written = a.qualifiers == qualifiers && !a.is_open();
            return Some(if is_as_written {
                then.ty.clone()
            } else {
                composite(a, b).qualified(qualifiers).pointer()
            });
        }
        let message = format!(
            "one branch of `?:` has the type {}, and the other {}",
            then.ty.quoted(),
            otherwise.ty.quoted()
        );
        self.warn(code::INCOMPATIBLE_POINTER, then.node?, message);
        Some(Ty::void().pointer())
    }

    /// The expression that `node` stands for, once each `_Generic` and `__builtin_choose_expr` has chosen.
    pub(crate) fn chosen(&self, mut node: NodeId) -> NodeId {
        loop {
            node = self.hir.source_of(node);
            match &self.hir[node] {
                Node::Extension(it) if let Some(inner) = self.choice(node, it) => node = inner,
                _ => return node,
            }
        }
    }

    fn choice(&self, node: NodeId, extension: &Extension) -> Option<NodeId> {
        match (extension.tag, &extension.children[..]) {
            (tag::GENERIC, [control, values @ ..]) => self.association(node, *control, values),
            (tag::CHOOSE, &[test, yes, no]) => {
                let truth =
                    self.required_integer(test, "the first argument of `__builtin_choose_expr`")?;
                Some(if truth != 0 { yes } else { no })
            }
            _ => None,
        }
    }

    /// Where the choice is not known, the result has a type only if all the choices agree.
    pub(super) fn selection(&self, node: NodeId, extension: &Extension) -> Expr {
        if let Some(chosen) = self.choice(node, extension) {
            if let Some(notes) = &self.notes {
                notes.borrow_mut().choices.insert(node, chosen);
            }
            return self.expr(chosen).clone();
        }
        let mut all = extension.children.iter().skip(1).map(|&it| self.expr(it));
        let first = all.next().cloned().unwrap_or_default();
        if all.all(|it| it.ty == first.ty) { first } else { Expr::UNKNOWN }
    }

    fn is_default(&self, association: TypeId) -> bool {
        self.hir[association] == WrittenType::Primitive(&DEFAULT)
    }

    fn association(&self, node: NodeId, control: NodeId, values: &[NodeId]) -> Option<NodeId> {
        let given = match self.hir[control] {
            // C2y lets a type stand there.
            Node::Broken(_) => self.type_operand(control)?.clone(),
            _ => self.value(control),
        };
        let (mut fallback, mut is_sure) = (None, !given.has_unknown_part());
        for (&id, &value) in self.hir.types_in(node).iter().zip(values) {
            if self.is_default(id) {
                fallback = Some(value);
            } else if self.compatibility().holds(self.written(id), &given) {
                is_sure &= !self.written(id).has_unknown_part();
                if is_sure {
                    return Some(value);
                }
            }
        }
        if fallback.is_none() && is_sure && self.sees_all() {
            self.mismatch(
                control,
                format!("this `_Generic` has no association for {}", given.quoted()),
            );
        }
        fallback.filter(|_| is_sure)
    }
}
