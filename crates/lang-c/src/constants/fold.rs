//! The value of each kind of node.

use scopewell_frontend::{
    hir::{
        Carrier, DeclId, Extension, Fact, Literal, Modifiers, Node, NodeId, SymbolId, SymbolKind,
        UnaryOp,
    },
    scopes::{UnitScope, defining_declaration},
    syntax::with_stack,
    types::{AddressBase, Constant},
};

use super::{Folded, Grade, Value, reals::Real};
use crate::{
    tag,
    typing::{
        At, Typer,
        items::{declarations_in, firsts_in, value_of},
        numbers::Rank,
        ty::{Kind, Length, Qualifiers, Ty},
    },
    vocabulary::kind,
};

impl Typer<'_> {
    /// The value of `node`, or `None` if it surely is no constant. An array or a function gives its address.
    pub(crate) fn fold(&self, node: NodeId) -> Option<Folded> {
        let ty = &self.expr(node).ty;
        match &self.hir[node] {
            _ if ty.is_unknown() => return Some(Folded::UNKNOWN),
            _ if matches!(ty.kind, Kind::Array(_) | Kind::Function(_)) => {
                return self.place_of(node);
            }
            Node::Literal(literal) => return Some(self.fold_literal(node, literal, ty)),
            _ => {}
        }
        if let Some(&known) = self.folded.borrow().get(&node) {
            return known;
        }
        // A variable whose initializer names it has no value.
        self.folded.borrow_mut().insert(node, None);
        let folded = with_stack(|| self.fold_anew(node, ty));
        self.folded.borrow_mut().insert(node, folded);
        folded
    }

    fn fold_anew(&self, node: NodeId, ty: &Ty) -> Option<Folded> {
        match self.hir[node] {
            Node::Name(name) => self.value_of_symbol(self.bindings[name].symbol()?),
            Node::Unary { op: UnaryOp::AddressOf, operand } => self.place_of(operand),
            Node::Unary { op: UnaryOp::Dereference, .. }
            | Node::Member { .. }
            | Node::Index { .. } => self.stored_at(node),
            Node::Unary { op, operand } => self.fold_unary(op, operand, ty),
            Node::Binary { op, left, right } => self.fold_binary(op, [left, right], ty),
            Node::Conditional { ref arms, otherwise } => self.fold_conditional(arms, otherwise, ty),
            Node::Cast { operand } => self.fold_cast(operand, ty),
            Node::Call { callee, ref arguments } => self.fold_call(callee, arguments, ty),
            // Taking the links in order keeps a long chain from recursing.
            Node::Chain(ref links) => links.iter().fold(None, |_, &it| self.fold(it)),
            Node::Previous(link) => self.fold(link),
            Node::Extension(ref extension) => self.fold_extension(node, extension, ty),
            _ => None,
        }
    }

    fn fold_literal(&self, node: NodeId, literal: &Literal, ty: &Ty) -> Folded {
        let wrapped = |value: i128, ty: &Ty| {
            Folded::whole(ty.integer().and_then(|it| it.width().wrapped(value)))
        };
        let written = self.hir.types_in(node).first();
        match *literal {
            Literal::Integer(value) => wrapped(value.into(), ty),
            Literal::Boolean(value) => wrapped(value.into(), ty),
            Literal::Character(it) if written.is_none() => {
                wrapped(u32::from(it).into(), &self.standard(Rank::PlainChar))
            }
            Literal::Character(it) => wrapped(u32::from(it).into(), ty),
            Literal::Real(double) => {
                let mut facts =
                    written.into_iter().flat_map(|&it| self.hir.facts(Carrier::Type(it)));
                let digits = facts
                    .find_map(|it| if let Fact::Digits(digits) = it { Some(digits) } else { None });
                let real = self.format_of(ty).and_then(|format| match digits {
                    Some(digits) => format.parse(digits),
                    None => Some(format.rounded(Real::of_double(double))),
                });
                Folded {
                    value: real.map_or(Value::Unknown, Value::Real),
                    grade: Grade::Initializer,
                }
            }
            _ => Folded::UNKNOWN,
        }
    }

    fn fold_extension(&self, node: NodeId, extension: &Extension, ty: &Ty) -> Option<Folded> {
        let extended = Folded::UNKNOWN.at_best(Grade::Extended);
        match (extension.tag, &extension.children[..]) {
            (tag::GENERIC | tag::CHOOSE, _) => match self.chosen(node) {
                chosen if chosen == node => Some(Folded::UNKNOWN),
                chosen => self.fold(chosen),
            },
            (
                tag::SIZEOF
                | tag::SIZEOF_ARRAY
                | tag::ALIGNOF
                | tag::PREFERRED_ALIGNOF
                | tag::COUNTOF,
                _,
            ) => self.fold_measure(node, extension),
            (tag::OFFSETOF, designators) => {
                let offset = self.designated_offset(node, designators)?;
                Some(Folded::whole(offset.and_then(|it| self.target.size.width().wrapped(it))))
            }
            (tag::TYPES_COMPATIBLE, _) => {
                let &[a, b] = self.hir.types_in(node) else { return Some(Folded::UNKNOWN) };
                let (a, b) = (self.written(a), self.written(b));
                let holds = self.compatibility().holds_unqualified(a, b);
                Some(Folded::whole(
                    (!holds || !(a.has_unknown_part() || b.has_unknown_part()))
                        .then_some(holds.into()),
                ))
            }
            (tag::NULL_POINTER, _) => Some(Folded::null()),
            (tag::LABEL_ADDRESS, _) => Some(self.label_address(extension)),
            (tag::COMPOUND_LITERAL, &[list]) => {
                self.first_variable_in(list).is_none().then_some(extended)
            }
            (tag::REAL_PART, &[whole]) if !self.expr(whole).ty.is_complex() => {
                self.fold_as(whole, ty)
            }
            (tag::REAL_PART | tag::IMAGINARY_PART, &[whole]) => {
                self.fold(whole).and(Some(extended))
            }
            (tag::STATEMENT_EXPRESSION | tag::BUILT_IN | tag::BLOCK_LITERAL, _) => Some(extended),
            (tag::CONSTANT, _) => Some(Folded::UNKNOWN),
            _ => None,
        }
    }

    fn fold_measure(&self, node: NodeId, extension: &Extension) -> Option<Folded> {
        let (operand, Some(ty)) = self.measured(node) else { return Some(Folded::UNKNOWN) };
        let value = match extension.tag {
            _ if !ty.is_void() && self.is_incomplete(ty.innermost_element(), At::Node(node)) => {
                None
            }
            _ if ty.as_record().is_some_and(|it| self.definition(it, At::Node(node)).is_none()) => {
                None
            }
            tag::COUNTOF => match ty.as_array().map(|it| it.length) {
                Some(Length::Known(length)) => Some(length),
                Some(Length::Variable(_)) => return None,
                _ => None,
            },
            tag::ALIGNOF | tag::PREFERRED_ALIGNOF if let Some(operand) = operand => {
                self.alignment_of_object(operand, ty)
            }
            // gcc holds `_Alignof` of a vector to what the processor has, and clang does not.
            tag::ALIGNOF => self
                .alignment_of(ty)
                .filter(|&it| !ty.is_vector() || ty.has_own_alignment() || it <= 16),
            tag::PREFERRED_ALIGNOF => self.preferred_alignment_of(ty),
            _ if self.has_variable_size(ty) => {
                let fixed = Some(ty.clone().with_fixed_lengths())
                    .filter(|it| !self.has_variable_size(it))?;
                return Some(
                    Folded::whole(self.size_of(&fixed).map(i128::from)).at_best(Grade::Extended),
                );
            }
            _ => self.size_of(ty),
        };
        Some(Folded::whole(value.map(i128::from)))
    }

    fn alignment_of_object(&self, operand: NodeId, ty: &Ty) -> Option<u64> {
        match self.hir[self.chosen(operand)] {
            Node::Name(name) => {
                let mut asked = 0;
                for it in declarations_in(self.db, self.unit, self.bindings[name].symbol()?) {
                    asked = asked.max(self.declaration(it).asked_alignment?);
                }
                // On a variable, the attribute may ask for less than its type has.
                if asked > 0 { Some(asked.into()) } else { self.preferred_alignment_of(ty) }
            }
            Node::Member { receiver, name } => {
                let way = self.member_named(
                    self.expr(receiver).ty.as_record()?,
                    self.hir[name].name,
                    operand,
                )?;
                way.bit_offset().map(|_| way.last.member().alignment)
            }
            _ => self.preferred_alignment_of(ty),
        }
    }

    pub(super) fn value_of_symbol(&self, symbol: SymbolId) -> Option<Folded> {
        let declared = self.declaration(symbol);
        let kind = symbol.kind_from(self.db, (self.owner, self.hir));
        if kind != kind::ENUMERATOR && !declared.ty.is_const() {
            return None;
        }
        let value = |it| {
            self.own_decl(it)
                .map_or_else(|| value_of(self.db, it).copied(), |decl| self.value_of_decl(decl))
        };
        if !declared.modifiers.contains(Modifiers::FORWARD) || symbol.item().is_none() {
            return value(symbol);
        }
        let definition = *self.definers.borrow_mut().entry(symbol).or_insert_with(|| {
            let first = UnitScope::of(self.db, self.unit).first_declaration(symbol);
            firsts_in(self.db, self.unit, first).find_map(|it| defining_declaration(self.db, it))
        });
        value(definition?)
    }

    /// That of an enumerator, or of a variable that can never have another than its first.
    pub(crate) fn value_of_decl(&self, id: DeclId) -> Option<Folded> {
        let decl = &self.hir[id];
        if decl.kind == kind::ENUMERATOR {
            return Some(Folded::whole(self.enumerator_value(id)));
        }
        let (value, ty) = (
            decl.initializer.filter(|_| decl.kind == SymbolKind::VARIABLE)?,
            &self.declared(id).ty,
        );
        if !ty.is_const() || ty.qualifiers.contains(Qualifiers::VOLATILE) {
            return None;
        }
        let folded = match &self.hir[value] {
            Node::List(items)
                if ty.is_scalar()
                    && let [only] = items[..] =>
            {
                self.fold_as(only, ty)?
            }
            Node::List(_) => Folded::UNKNOWN,
            _ if ty.is_scalar() => self.fold_as(value, ty)?,
            _ => Folded::UNKNOWN,
        };
        let grade = match (decl.modifiers.contains(Modifiers::CONSTEXPR), ty.is_integer()) {
            (true, true) => Grade::Integer,
            (true, false) => Grade::Initializer,
            (false, _) => Grade::Extended,
        };
        // The address of a literal names a node, which any edit of this owner may change.
        let names_a_node = matches!(folded.value, Value::Address(AddressBase::Literal(_), _));
        Some(Folded { value: if names_a_node { Value::Unknown } else { folded.value }, grade })
    }

    pub(crate) fn public_constant(&self, node: NodeId) -> Option<Constant> {
        let ty = &self.expr(node).ty;
        match (&self.hir[node], ty.as_array()) {
            (Node::Literal(string), Some(array)) if array.length != Length::Unknown => {
                Constant::of_literal(string)
            }
            _ if ty.is_real() => self.fold(node)?.public(ty),
            _ => None,
        }
    }
}
