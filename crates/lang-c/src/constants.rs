//! Integer constant expressions (6.6). What needs the layout of a type has no value here, and neither
//! has what the standard leaves undefined.

pub(crate) mod integers;
pub(crate) mod operators;

use scopewell_frontend::{
    hir::{
        BinaryOp, DeclId, Hir, Literal, Local, NodeId, Primitive, PrimitiveClass, SymbolId,
        UnaryOp, WrittenType, hir,
    },
    types::{Arithmetic, Constant, Db, Definition, Folded, Type, ValueSource, written_type},
};

use self::operators::{integer, value_of};
use crate::{
    C, tag,
    types::{
        primitives::{BOOL, CHAR, DOUBLE, FLOAT, INT, SOME_INTEGER},
        target::{Target, target},
    },
    vocabulary::kind,
};

impl Arithmetic for C {
    fn literal(&self, db: &dyn Db, node: Local<NodeId>, literal: &Literal) -> Option<Folded> {
        let hir = hir(db, node.owner);
        let written = match hir.types_in(node.id).first().map(|&it| &hir[it]) {
            Some(&WrittenType::Primitive(primitive)) => Some(primitive),
            Some(_) => return None,
            None => None,
        };
        target_of(db, node).literal(literal, written)
    }

    fn unary(
        &self,
        db: &dyn Db,
        node: Local<NodeId>,
        op: UnaryOp,
        operand: &Folded,
    ) -> Option<Folded> {
        target_of(db, node).unary(op, operand)
    }

    fn binary(
        &self,
        db: &dyn Db,
        node: Local<NodeId>,
        op: BinaryOp,
        left: &Folded,
        right: &Folded,
    ) -> Option<Folded> {
        target_of(db, node).binary(op, left, right)
    }

    fn conditional(
        &self,
        db: &dyn Db,
        node: Local<NodeId>,
        condition: &Folded,
        then: &Folded,
        otherwise: &Folded,
    ) -> Option<Folded> {
        target_of(db, node).conditional(condition, then, otherwise)
    }

    fn cast(&self, db: &dyn Db, node: Local<NodeId>, operand: &Folded) -> Option<Folded> {
        let id = *hir(db, node.owner).types_in(node.id).first()?;
        let ty = match *written_type(db, Local { owner: node.owner, id })? {
            Type::Primitive(primitive) if primitive.class() == PrimitiveClass::Integer => primitive,
            Type::Named(ref named) if named.symbol.kind(db) == kind::ENUM => &SOME_INTEGER,
            _ => return None,
        };
        Some(integer(target_of(db, node).converted(operand, ty), ty))
    }

    fn extension(&self, db: &dyn Db, node: Local<NodeId>) -> Option<Folded> {
        let needs_layout =
            [tag::SIZEOF, tag::OFFSETOF].contains(&hir(db, node.owner)[node.id].tag()?);
        needs_layout.then(|| integer(None, target_of(db, node).size))
    }

    /// A `const` variable is no constant in C.
    fn definition(&self, db: &dyn Db, symbol: SymbolId) -> Option<Definition> {
        if symbol.kind(db) != kind::ENUMERATOR {
            return None;
        }
        let Local { owner, id } = symbol.locate(db)?;
        let hir = hir(db, owner);
        let source = match hir[id].initializer {
            Some(id) => ValueSource::Initializer(Local { owner, id }),
            None => ValueSource::After(enumerator_before(hir, id).map(|it| hir.symbol(owner, it))),
        };
        let ty = match written_type(db, Local { owner, id: hir[id].ty? }) {
            Some(&Type::Primitive(primitive)) => primitive,
            _ => &SOME_INTEGER,
        };
        Some(Definition::new(source, Some(ty)))
    }

    /// Compilers differ in the type that they give to an enumerator which no `int` holds.
    fn assign(
        &self,
        db: &dyn Db,
        symbol: SymbolId,
        value: &Folded,
        ty: &'static Primitive,
    ) -> Option<Folded> {
        let (target, whole) = (target(db, symbol.home(db).unit(db)), value_of(value));
        let fits = whole.is_some() && target.converted(value, ty) == whole;
        Some(integer(whole, if fits { ty } else { &SOME_INTEGER }))
    }
}

impl Target {
    /// `written` is the type of a literal that is not a plain `int`, `double`, character or truth.
    pub(crate) fn literal(
        self,
        literal: &Literal,
        written: Option<&'static Primitive>,
    ) -> Option<Folded> {
        let spelled = || Constant::of_literal(literal).map(Folded::from);
        Some(match (literal, written) {
            (&Literal::Integer(value), _) => integer(Some(value.into()), written.unwrap_or(&INT)),
            (&Literal::Boolean(value), _) => integer(Some(value.into()), &BOOL),
            (Literal::Character(_), None) => integer(self.converted(&spelled()?, &CHAR), &INT),
            (Literal::Character(_), Some(ty)) => integer(self.converted(&spelled()?, ty), ty),
            // A floating constant is a part of an integer one where it is the operand of a cast.
            (&Literal::Real(value), _) if written.is_none_or(|it| *it == DOUBLE) => {
                Folded::typed(Constant::Real(value), &DOUBLE)
            }
            (&Literal::Real(value), Some(ty)) if *ty == FLOAT => {
                let is_exact = f64::from(value as f32) == value;
                Folded::typed(is_exact.then_some(Constant::Real(value)), ty)
            }
            _ => return None,
        })
    }
}

/// The enumerators of one list share one written type. Whatever is declared between two of them, as in an
/// attribute, has a later type or none.
fn enumerator_before(hir: &Hir, enumerator: DeclId) -> Option<DeclId> {
    let own = hir[enumerator].ty;
    let mut earlier =
        (0..enumerator.into_raw().into_u32()).rev().map(|it| DeclId::from_raw(it.into()));
    let before = earlier
        .find(|&it| hir[it].kind == kind::MACRO || hir[it].ty.is_some_and(|ty| Some(ty) <= own))?;
    (hir[before].kind == kind::ENUMERATOR && hir[before].ty == own).then_some(before)
}

fn target_of(db: &dyn Db, node: Local<NodeId>) -> Target {
    target(db, node.owner.unit(db))
}
