//! The nodes that only C has.

use scopewell_frontend::hir::{Extension, HirId, Name, Node, NodeId, Tag};

use super::{
    At, Expr, Typer,
    ty::{Kind, Ty},
};
use crate::{code, tag};

impl Typer<'_> {
    pub(super) fn extension(&self, node: NodeId, extension: &Extension) -> Expr {
        let children = &extension.children[..];
        let written = || self.type_operand(node).cloned().unwrap_or_default();
        let ty = match (extension.tag, children) {
            (tag::COMPOUND_LITERAL, &[list]) => {
                return Expr::place(self.compound_literal(node, written(), list));
            }
            (tag::GENERIC | tag::CHOOSE, _) => return self.selection(node, extension),
            (tag::REAL_PART | tag::IMAGINARY_PART, &[whole]) => {
                return self.complex_part(extension.tag, whole);
            }
            (
                tag::SIZEOF
                | tag::SIZEOF_ARRAY
                | tag::ALIGNOF
                | tag::PREFERRED_ALIGNOF
                | tag::COUNTOF,
                _,
            ) => {
                self.measure(node, extension.tag);
                self.size_type()
            }
            (tag::OFFSETOF, _) => {
                self.designated_offset(node, children);
                self.size_type()
            }
            (tag::VA_ARG, &[list]) => self.next_argument(node, list, written()),
            (tag::TYPES_COMPATIBLE, _) => self.int(),
            (tag::CONSTANT | tag::BUILT_IN, _) => written(),
            (tag::NULL_POINTER, _) => Kind::Null.into(),
            (tag::LABEL_ADDRESS, _) => Ty::void().pointer(),
            (tag::STATEMENT_EXPRESSION, &[block]) => self.value_of_block(block),
            _ => Ty::UNKNOWN,
        };
        ty.into()
    }

    fn size_type(&self) -> Ty {
        Ty::from(self.target.size).called(Name::new("size_t"))
    }

    fn compound_literal(&self, node: NodeId, ty: Ty, list: NodeId) -> Ty {
        let ty = ty.with_fixed_lengths();
        if ty.as_function().is_some() {
            return self.mismatch(node, "a compound literal cannot be a function");
        } else if !ty.has_absent_length()
            && !self.require_complete(&ty, At::Node(list), node, "no literal can have it")
        {
            return Ty::UNKNOWN;
        }
        self.initialize(ty, list)
    }

    fn complex_part(&self, part: Tag, whole: NodeId) -> Expr {
        let expr = self.expr(whole);
        match &expr.ty.kind {
            Kind::Complex(each) => {
                Expr { ty: Ty::clone(each).qualified(expr.ty.qualifiers), ..*expr }
            }
            // The imaginary part of a real number is a zero that lies nowhere.
            _ if expr.ty.is_real() && part == tag::IMAGINARY_PART => expr.ty.unqualified().into(),
            _ if expr.ty.is_real() || expr.ty.is_unknown() => expr.clone(),
            _ => self
                .mismatch(whole, format!("expected a number, found {}", expr.ty.quoted()))
                .into(),
        }
    }

    /// The operand of `sizeof` or one of its like, and the type that is measured.
    pub(crate) fn measured(&self, node: NodeId) -> (Option<NodeId>, Option<&Ty>) {
        match (self.type_operand(node), &self.hir[node]) {
            (None, Node::Extension(it)) if let [operand] = it.children[..] => {
                (Some(operand), Some(&self.expr(operand).ty))
            }
            (written, _) => (None, written),
        }
    }

    /// Like gcc, this takes `void` and functions.
    fn measure(&self, node: NodeId, measure: Tag) {
        let (operand, Some(ty)) = self.measured(node) else { return };
        let blamed = operand.map_or_else(|| self.hir.types_in(node)[0].into(), HirId::Node);
        let is_size = [tag::SIZEOF, tag::SIZEOF_ARRAY, tag::COUNTOF].contains(&measure);
        let is_excused =
            ty.is_void() || operand.is_some_and(|it| self.is_variable_without_size(it) || !is_size);
        if operand.is_some_and(|it| self.is_bit_field(it)) {
            self.error(code::NO_ADDRESS, blamed, "a bit-field has no size or alignment in bytes");
        } else if measure == tag::COUNTOF && ty.as_array().is_none() && !ty.is_unknown() {
            self.mismatch(blamed, format!("expected an array, found {}", ty.quoted()));
        } else if !is_excused {
            let measured = if is_size { ty } else { ty.innermost_element() };
            self.require_complete(measured, At::Node(node), blamed, "its size is not known");
        }
    }

    fn next_argument(&self, node: NodeId, list: NodeId, ty: Ty) -> Ty {
        let (given, wanted) = (self.value(list), self.argument_list().decayed());
        let is_list = match (given.pointee(), wanted.pointee()) {
            (Some(given), Some(wanted)) => self.compatibility().holds_unqualified(given, wanted),
            _ => self.compatibility().holds_unqualified(&given, &wanted),
        };
        if !is_list && self.sees_all() {
            self.mismatch(list, format!("expected a `va_list`, found {}", given.quoted()));
        }
        match self.require_complete(&ty, At::Node(node), node, "no argument can have it") {
            true => ty.unqualified(),
            false => Ty::UNKNOWN,
        }
    }

    fn value_of_block(&self, block: NodeId) -> Ty {
        let Node::Block { statements, .. } = &self.hir[block] else { return Ty::UNKNOWN };
        let last = statements.last().map(|&last| self.hir.without_labels(last));
        last.filter(|&it| self.is_expression(it)).map_or(Ty::void(), |it| self.value(it))
    }

    /// The offset in bytes that the `designators` of an `offsetof` give. `Some(None)` is one that is a
    /// constant and is not known.
    pub(crate) fn designated_offset(
        &self,
        node: NodeId,
        designators: &[NodeId],
    ) -> Option<Option<i128>> {
        let (mut ty, mut offset) =
            (self.type_operand(node).cloned().unwrap_or_default(), Some(0_i128));
        let mut is_constant = true;
        for &designator in designators {
            let Node::Extension(step) = &self.hir[designator] else { return Some(None) };
            let further;
            (ty, further) = match (&step.uses[..], &step.children[..], ty.as_array()) {
                (&[name], ..) => {
                    let Some(way) = self.find_member(&ty, name, node) else { return Some(None) };
                    if way.last.member().width.is_some() {
                        self.error(code::NO_ADDRESS, name, "a bit-field has no offset in bytes");
                    }
                    (way.last.member().ty.clone(), way.bit_offset().map(|it| i128::from(it / 8)))
                }
                (_, &[index], Some(array)) => {
                    is_constant &= self.fold(index).is_some();
                    let step = self.integer_value(index).zip(self.size_of(&array.element));
                    (
                        array.element.clone(),
                        step.and_then(|(index, size)| index.checked_mul(size.into())),
                    )
                }
                _ if ty.is_unknown() => return Some(None),
                _ => (
                    self.mismatch(
                        designator,
                        format!("a member of type {} cannot be indexed here", ty.quoted()),
                    ),
                    None,
                ),
            };
            offset = offset.zip(further).and_then(|(a, b)| a.checked_add(b));
        }
        is_constant.then_some(offset)
    }
}
