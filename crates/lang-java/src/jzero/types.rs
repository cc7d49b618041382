//! Jzero's type rules. Nothing is ever converted.

use scopewell_frontend::{
    hir::{
        BinaryOp, Category, Code, Extension, HirId, Literal, Modifiers, Node, NodeId,
        PrimitiveClass, SymbolId, UnaryOp, UseId, WrittenType,
    },
    scopes::{NameRef, Resolution, bindings, member_of},
    types::{
        Arithmetic, Blame, Checker, Conversion, Db, Operand, Operation, Type, TypeRules,
        symbol_type,
    },
};

use super::{
    Jzero,
    built_ins::{BOOL, DOUBLE, INT, NULL, SCALAR, STRING, class_of},
    rules::{CONSTRUCTOR_LOOKUP, STRING_CLASS},
};
use crate::tag;

impl TypeRules for Jzero {
    fn arithmetic(&self) -> Option<&dyn Arithmetic> {
        Some(self)
    }

    fn literal(&self, literal: &Literal) -> Type {
        Type::Primitive(match literal {
            Literal::Real(_) => &DOUBLE,
            Literal::Boolean(_) => &BOOL,
            Literal::String(_) | Literal::CodeUnits(_) => &STRING,
            _ => &INT,
        })
    }

    fn binary(
        &self,
        _: &Checker<'_>,
        op: BinaryOp,
        left: &Operand,
        right: &Operand,
    ) -> Result<Operation, Blame> {
        result_of(op, &left.ty, &right.ty).map(Operation::giving).ok_or(Blame::Operator)
    }

    fn unary(
        &self,
        _: &Checker<'_>,
        op: UnaryOp,
        Operand { ty, .. }: &Operand,
    ) -> Result<Operation, Blame> {
        let applies =
            if op == UnaryOp::Not { ty.is(PrimitiveClass::Boolean) } else { ty.is_number() };
        applies.then(|| Operation::giving(ty.clone())).ok_or(Blame::Operator)
    }

    fn convert(&self, _: &Checker<'_>, value: &Operand, target: &Type) -> Conversion {
        if fits(&value.ty, target) { Conversion::Identity } else { Conversion::Impossible }
    }

    fn forgets_faulty_types(&self) -> bool {
        true
    }

    fn built_in_type(&self, db: &dyn Db, symbol: SymbolId) -> Option<Type> {
        (symbol.kind(db) == STRING_CLASS).then_some(Type::Primitive(&STRING))
    }

    fn member(
        &self,
        cx: &mut Checker<'_>,
        node: NodeId,
        receiver: NodeId,
        name: UseId,
    ) -> Option<Type> {
        let (db, ty) = (cx.db(), cx.type_of(receiver).clone());
        let class = named_class(cx, receiver).or_else(|| class_of(db, cx.owner().unit(db), &ty));
        let Some(class) = class else { return cx.field(&ty, name).map(|field| field.ty) };
        let member = cx.member(class, name)?;
        if cx.hir()[name].access.writes() && member.decl(db)?.modifiers.contains(Modifiers::CONST) {
            let message = format!("`{}` is read-only", member.name(db));
            cx.error(Code::NOT_ASSIGNABLE, HirId::Node(node), message);
        }
        cx.used_type(name, member, HirId::Node(node))
    }

    fn assignment(
        &self,
        cx: &mut Checker<'_>,
        node: NodeId,
        target: NodeId,
        value: NodeId,
    ) -> Option<Type> {
        let target = cx.operand(target)?.ty;
        if let Some(value) = cx.operand(value).filter(|value| !fits(&value.ty, &target)) {
            let message = format!("`{}` cannot be assigned to `{target}`", value.ty);
            cx.mismatch(HirId::Operator(node), message);
        }
        Some(target)
    }

    fn compound_assignment(
        &self,
        cx: &mut Checker<'_>,
        node: NodeId,
        op: BinaryOp,
        [target, value]: [NodeId; 2],
    ) -> Option<Type> {
        let (target, value) = (cx.operand(target)?.ty, cx.operand(value)?.ty);
        let result = result_of(op, &target, &value);
        if result.is_none() {
            let message = format!("`{op}=` cannot be applied to `{target}` and `{value}`");
            cx.mismatch(HirId::Operator(node), message);
        }
        result
    }

    fn creation(&self, cx: &mut Checker<'_>, node: NodeId) -> Option<Type> {
        let written = *cx.hir().types_in(node).first()?;
        let ty = Some(cx.written_type(written));
        match (&cx.hir()[node], &cx.hir()[written]) {
            (Node::New(new), &WrittenType::Named { name, .. }) => {
                new_object(cx, ty?, name, &new.arguments)
            }
            (Node::NewArray { lengths, .. }, _) => {
                lengths.iter().for_each(|&it| cx.flow(it, &Type::Primitive(&INT)));
                ty.filter(|it| it.element().is_some_and(|element| !element.is_unknown()))
            }
            _ => None,
        }
    }

    fn extension(&self, _: &mut Checker<'_>, _: NodeId, own: &Extension) -> Option<Type> {
        (own.tag == tag::NULL).then_some(Type::Primitive(&NULL))
    }
}

fn fits(value: &Type, target: &Type) -> bool {
    match target {
        Type::Primitive(it) if **it == SCALAR => {
            value.is_number() || value.is(PrimitiveClass::Boolean)
        }
        _ if value == target => !value.is_void(),
        _ => *value == Type::Primitive(&NULL) && is_reference(target),
    }
}

fn is_reference(ty: &Type) -> bool {
    matches!(ty, Type::Named(_) | Type::Array(..)) || ty.is(PrimitiveClass::String)
}

fn result_of(op: BinaryOp, left: &Type, right: &Type) -> Option<Type> {
    let applies = match op {
        _ if op.is_equality() => fits(left, right) || fits(right, left),
        _ if left != right => false,
        _ if op.is_logical() => left.is(PrimitiveClass::Boolean),
        BinaryOp::Add => left.is_number() || left.is(PrimitiveClass::String),
        _ => left.is_number(),
    };
    let compares = op.is_equality() || op.is_ordering();
    applies.then(|| if compares { Type::Primitive(&BOOL) } else { left.clone() })
}

/// The class that `receiver` is the bare name of.
fn named_class(cx: &Checker<'_>, receiver: NodeId) -> Option<SymbolId> {
    let Node::Name(name) = cx.hir()[receiver] else { return None };
    let symbol = bindings(cx.db(), cx.owner())[name].symbol()?;
    let is_class = symbol.kind(cx.db()).category() == Category::Type;
    (is_class && !cx.hir().is_parenthesized(receiver)).then_some(symbol)
}

fn new_object(cx: &mut Checker<'_>, ty: Type, name: UseId, arguments: &[NodeId]) -> Option<Type> {
    let db = cx.db();
    let class = class_of(db, cx.owner().unit(db), &ty)?;
    let wanted = NameRef { name: class.name(db), lookup: CONSTRUCTOR_LOOKUP };
    let signature = match member_of(db, class, wanted) {
        Resolution::Found(constructor) => symbol_type(db, constructor)?.signature(),
        Resolution::NotFound => None,
        _ => return Some(ty),
    };
    cx.pass_arguments(HirId::Use(name), Some(name), signature, arguments);
    Some(ty)
}
