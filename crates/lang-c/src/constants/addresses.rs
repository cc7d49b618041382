//! Address constants and null pointer constants (6.6 and 6.3.2.3).

use scopewell_frontend::{
    hir::{BinaryOp, Extension, Local, Modifiers, Node, NodeId, SymbolId, UnaryOp},
    syntax::with_stack,
    types::{Address, AddressBase, Constant},
};

use super::{Folded, Grade, Value};
use crate::{
    tag,
    typing::{
        Typer,
        ty::{Kind, Ty},
    },
};

impl Folded {
    pub(super) fn null() -> Self {
        Self::address(AddressBase::Zero)
    }

    fn address(base: AddressBase) -> Self {
        Self { value: Value::Address(base, 0), grade: Grade::Initializer }
    }

    /// The address so many bytes further on.
    fn moved(self, bytes: Option<i128>) -> Self {
        let value = match (self.value, bytes) {
            (Value::Address(base, offset), Some(bytes)) => {
                Value::Address(base, offset.wrapping_add(bytes as i64))
            }
            _ => Value::Unknown,
        };
        Self { value, ..self }
    }
}

impl Typer<'_> {
    /// The address of the object or the function that `node` is, unless that surely is no constant.
    pub(super) fn place_of(&self, node: NodeId) -> Option<Folded> {
        let node = self.chosen(node);
        let literal = Folded::address(AddressBase::Literal(Local { owner: self.owner, id: node }));
        with_stack(|| match self.hir[node] {
            _ if self.expr(node).ty.is_unknown() => Some(Folded::UNKNOWN),
            Node::Literal(_) => Some(literal),
            Node::Name(name) => {
                let symbol = self.bindings[name].symbol()?;
                let declared = self.declaration(symbol);
                let is_fixed =
                    declared.is_lasting && !declared.modifiers.contains(Modifiers::THREAD_LOCAL);
                is_fixed.then(|| Folded::address(AddressBase::Symbol(symbol)))
            }
            Node::Unary { op: UnaryOp::Dereference, operand } => self.fold(operand),
            Node::Index { base, index } if self.expr(base).ty.is_vector() => {
                self.fold(index)?;
                Some(self.place_of(base)?.moved(None))
            }
            Node::Index { base, index } => self.element_address(base, index, 1),
            Node::Member { receiver, name } => {
                let way = self
                    .expr(receiver)
                    .ty
                    .as_record()
                    .and_then(|it| self.member_named(it, self.hir[name].name, node));
                Some(
                    self.place_of(receiver)?
                        .moved(way.and_then(|it| it.bit_offset()).map(|it| (it / 8).into())),
                )
            }
            Node::Extension(ref it) => match (it.tag, &it.children[..]) {
                // In a function, such an object lasts only as long as its block.
                (tag::COMPOUND_LITERAL, _) => self.is_outline().then_some(literal),
                (tag::REAL_PART | tag::IMAGINARY_PART, &[whole]) => {
                    Some(self.place_of(whole)?.moved(None))
                }
                _ => Some(Folded::UNKNOWN),
            },
            _ => None,
        })
    }

    /// `pointer + direction * index`, whichever of the two operands the pointer is.
    fn element_address(&self, left: NodeId, right: NodeId, direction: i128) -> Option<Folded> {
        let (pointer, index) =
            if self.expr(left).ty.is_integer() { (right, left) } else { (left, right) };
        let (start, steps) = (self.fold(pointer)?, self.fold(index)?);
        let size = self.expr(pointer).ty.decayed().pointee().and_then(|it| self.size_of(it));
        let bytes = steps
            .integer()
            .zip(size)
            .map(|(steps, size)| steps.wrapping_mul(direction * i128::from(size)));
        Some(start.moved(bytes).at_best(steps.grade))
    }

    /// The value that is read from the place `node`. Compilers know those in strings and `const` variables.
    pub(super) fn stored_at(&self, node: NodeId) -> Option<Folded> {
        let mut whole = node;
        while let Node::Member { receiver, .. } = self.hir[self.chosen(whole)] {
            whole = receiver;
        }
        let is_known = match self.hir[self.chosen(whole)] {
            Node::Unary { .. } | Node::Index { .. } => {
                match self.place_of(whole).map(|it| it.value) {
                    Some(Value::Address(AddressBase::Symbol(symbol), _)) => {
                        self.value_of_symbol(symbol).is_some()
                    }
                    Some(Value::Address(AddressBase::Zero, _)) => false,
                    Some(_) => true,
                    None => {
                        matches!(self.hir[self.chosen(whole)], Node::Index { base, index } if self.is_constant_array(base) && self.fold(index).is_some())
                    }
                }
            }
            _ => self.fold(whole).is_some(),
        };
        is_known.then_some(Folded::UNKNOWN.at_best(Grade::Extended))
    }

    /// Whether `node` is an array in a block whose elements compilers know.
    fn is_constant_array(&self, node: NodeId) -> bool {
        match self.hir[self.chosen(node)] {
            _ if self.expr(node).ty.is_pointer() => false,
            Node::Name(name) => {
                self.bindings[name].symbol().is_some_and(|it| self.value_of_symbol(it).is_some())
            }
            Node::Member { .. } | Node::Index { .. } => {
                with_stack(|| self.stored_at(node)).is_some()
            }
            ref other => other.tag() == Some(tag::COMPOUND_LITERAL),
        }
    }

    /// An operation that has an address among its operands, which are both known.
    pub(super) fn fold_with_address(
        &self,
        op: BinaryOp,
        [left, right]: [NodeId; 2],
        ty: &Ty,
    ) -> Option<Folded> {
        let (a, b) = (self.fold(left)?, self.fold(right)?);
        let direction = if op == BinaryOp::Add { 1 } else { -1 };
        let extended = |value: Option<i128>| Some(Folded::whole(value).at_best(Grade::Extended));
        match (op, a.value, b.value) {
            (BinaryOp::Add | BinaryOp::Subtract, ..) if ty.is_pointer() => {
                self.element_address(left, right, direction)
            }
            (BinaryOp::Add | BinaryOp::Subtract, Value::Address(..), Value::Integer(bytes)) => {
                Some(a.moved(Some(bytes.wrapping_mul(direction))))
            }
            (BinaryOp::Add, Value::Integer(bytes), Value::Address(..)) => {
                Some(b.moved(Some(bytes)))
            }
            (BinaryOp::Subtract, Value::Address(first, m), Value::Address(second, n))
                if first == second =>
            {
                let size =
                    self.expr(left).ty.decayed().pointee().map_or(Some(1), |it| self.size_of(it));
                let steps =
                    size.and_then(|it| i128::from(m.wrapping_sub(n)).checked_div(it.into()));
                extended(steps.and_then(|it| ty.integer()?.width().wrapped(it)))
            }
            (BinaryOp::Subtract, Value::Address(first, _), Value::Address(second, _)) => {
                // The assembler knows how far apart two labels are, and equal strings may be one.
                let is_object = |base| matches!(base, AddressBase::Symbol(it) if !self.declaration(it).ty.is_unknown());
                if is_object(first) && is_object(second) { None } else { extended(None) }
            }
            (_, Value::Address(first, m), Value::Address(second, n))
                if first == second && (op.is_equality() || op.is_ordering()) =>
            {
                let order = if first == AddressBase::Zero {
                    (m as u64).cmp(&(n as u64))
                } else {
                    m.cmp(&n)
                };
                extended(
                    Constant::compared(op, Some(order)).and_then(|it| it.truth()).map(i128::from),
                )
            }
            _ if op.is_equality() || op.is_ordering() || op.is_bitwise() => extended(None),
            _ => None,
        }
    }

    /// Compilers then know how far apart the two are, even if the variable has no fixed address.
    pub(super) fn point_into_one_variable(&self, a: NodeId, b: NodeId) -> bool {
        // Starting from the right keeps a long chain of subtractions linear.
        self.variable_pointed_into(b).is_some_and(|it| self.variable_pointed_into(a) == Some(it))
    }

    fn variable_pointed_into(&self, mut node: NodeId) -> Option<SymbolId> {
        // Whether `node` is the object, and not yet a pointer to it.
        let mut is_place = false;
        loop {
            node = self.hir.source_of(self.chosen(node));
            is_place |= self.expr(node).ty.as_array().is_some();
            (node, is_place) = match (&self.hir[node], is_place) {
                (&Node::Name(name), true) => return self.bindings[name].symbol(),
                (&Node::Member { receiver, .. }, true) => (receiver, true),
                (&Node::Unary { op: UnaryOp::Dereference, operand }, true)
                | (&Node::Cast { operand }, false) => (operand, false),
                (&Node::Unary { op: UnaryOp::AddressOf, operand }, false) => (operand, true),
                (&Node::Index { base: left, index: right }, true)
                | (&Node::Binary { op: BinaryOp::Add | BinaryOp::Subtract, left, right }, false) => {
                    (self.fold(right).and(Some(left))?, false)
                }
                _ => return None,
            };
        }
    }

    pub(super) fn label_address(&self, extension: &Extension) -> Folded {
        let label = extension.uses.first().and_then(|&it| self.bindings[it].symbol());
        label.map_or(Folded::UNKNOWN, |it| Folded::address(AddressBase::Symbol(it)))
    }

    /// The integer constant expression that would make `node` a null pointer constant by being zero.
    fn as_null_candidate(&self, node: NodeId) -> Option<Folded> {
        let (node, ty) = (self.chosen(node), &self.expr(node).ty);
        let number = match self.hir[node] {
            _ if ty.kind == Kind::Null => return Some(Folded::whole(Some(0))),
            Node::Cast { operand }
                if ty.pointee().is_some_and(|it| it.is_void() && it.qualifiers.is_empty()) =>
            {
                operand
            }
            _ => node,
        };
        self.expr(number)
            .ty
            .is_integer()
            .then(|| self.fold(number))?
            .filter(|it| it.grade == Grade::Integer)
    }

    pub(crate) fn is_null_pointer_constant(&self, node: NodeId) -> bool {
        self.as_null_candidate(node).is_some_and(|it| it.value == Value::Integer(0))
    }

    /// Whether it is one, or has a value that is not known.
    pub(crate) fn may_be_null_pointer_constant(&self, node: NodeId) -> bool {
        self.as_null_candidate(node)
            .is_some_and(|it| matches!(it.value, Value::Integer(0) | Value::Unknown))
    }

    pub(crate) fn public_address(&self, node: NodeId) -> Option<Address> {
        let is_address = matches!(
            self.expr(node).ty.kind,
            Kind::Pointer(_) | Kind::Null | Kind::Array(_) | Kind::Function(_)
        );
        match is_address.then(|| self.fold(node))?? {
            Folded { value: Value::Address(base, offset), grade } if grade != Grade::Extended => {
                Some(Address { base, offset })
            }
            _ => None,
        }
    }
}
