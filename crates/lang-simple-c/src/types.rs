//! Simple C's type rules. Those for pointers are C's, since the original compiler has hardly any.

use scopewell_frontend::{
    hir::{BinaryOp, Code, Finding, HirId, Literal, Node, Primitive, PrimitiveClass, UnaryOp},
    types::{
        Arithmetic, Blame, Checker, Conversion, Operand, Operation, Type, TypeRules, symbol_type,
    },
};

use crate::SimpleC;

pub(crate) static INT: Primitive = Primitive::new("int", PrimitiveClass::Integer);
pub(crate) static CHAR: Primitive = Primitive::new("char", PrimitiveClass::Integer);
pub(crate) static REAL: Primitive = Primitive::new("real", PrimitiveClass::Real);
pub(crate) static VOID: Primitive = Primitive::new("void", PrimitiveClass::Void);
/// What `print` takes: a string, a number or a pointer.
pub(crate) static PRINTABLE: Primitive = Primitive::new("printable", PrimitiveClass::Other);
static STRING: Primitive = Primitive::new("string", PrimitiveClass::String);

impl TypeRules for SimpleC {
    fn arithmetic(&self) -> Option<&dyn Arithmetic> {
        Some(self)
    }

    fn literal(&self, literal: &Literal) -> Type {
        Type::Primitive(match literal {
            Literal::Real(_) => &REAL,
            Literal::Character(_) => &CHAR,
            Literal::String(_) => &STRING,
            _ => &INT,
        })
    }

    fn binary(
        &self,
        cx: &Checker<'_>,
        op: BinaryOp,
        left: &Operand,
        right: &Operand,
    ) -> Result<Operation, Blame> {
        let operation = match left.ty.is_number() && right.ty.is_number() {
            true => on_numbers(op, &left.ty, &right.ty),
            false => on_pointers(cx, op, left, right),
        };
        operation.ok_or(Blame::Operator)
    }

    fn unary(
        &self,
        _: &Checker<'_>,
        op: UnaryOp,
        Operand { ty, .. }: &Operand,
    ) -> Result<Operation, Blame> {
        let result = match op {
            UnaryOp::Not => is_integral(ty).then_some(Type::Primitive(&INT)),
            UnaryOp::Dereference => ty.element().filter(|element| !element.is_void()).cloned(),
            UnaryOp::AddressOf if ty.is_number() => Some(Type::Pointer(ty.clone().into())),
            UnaryOp::AddressOf => matches!(ty, Type::Array(..)).then(|| ty.decayed()),
            _ => Some(ty.clone()),
        };
        let operation = Operation::giving(result.ok_or(Blame::Operator)?);
        Ok(if op == UnaryOp::Dereference { operation.on(ty.decayed()) } else { operation })
    }

    fn convert(&self, cx: &Checker<'_>, value: &Operand, target: &Type) -> Conversion {
        match *target == Type::Primitive(&PRINTABLE) {
            true if !value.ty.is_void() => Conversion::Identity,
            false if fits(cx, value, target) => Conversion::Implicit,
            _ => Conversion::Impossible,
        }
    }

    fn is_condition(&self, ty: &Type) -> bool {
        ty.is_number() || ty.element().is_some()
    }

    fn finish(&self, cx: &mut Checker<'_>) {
        check_initializer_lengths(cx);
        check_function_returns(cx);
    }
}

fn is_integral(ty: &Type) -> bool {
    ty.is(PrimitiveClass::Integer)
}

/// Whether `value` can be assigned, passed or returned as a `target`.
fn fits(cx: &Checker<'_>, value: &Operand, target: &Type) -> bool {
    match (value.ty.element(), target.element()) {
        (Some(from), Some(to)) => from == to || from.is_void() || to.is_void(),
        (None, Some(_)) => cx.hir()[value.node] == Node::Literal(Literal::Integer(0)),
        (_, None) if is_integral(target) => is_integral(&value.ty),
        (_, None) => target.is_number() && value.ty.is_number(),
    }
}

fn on_numbers(op: BinaryOp, left: &Type, right: &Type) -> Option<Operation> {
    let are_integral = is_integral(left) && is_integral(right);
    let common = if are_integral { &INT } else { &REAL };
    match op {
        _ if op.is_logical() => are_integral.then(|| Operation::giving(&INT)),
        _ if op.is_equality() && is_integral(left) != is_integral(right) => None,
        _ if op.is_equality() || op.is_ordering() => Some(Operation::giving(&INT).on(common)),
        _ => Some(Operation::giving(common).on(common)),
    }
}

fn on_pointers(
    cx: &Checker<'_>,
    op: BinaryOp,
    left: &Operand,
    right: &Operand,
) -> Option<Operation> {
    let (a, b) = (left.ty.decayed(), right.ty.decayed());
    let is_pointer = |ty: &Type| ty.element().is_some();
    let int = Type::Primitive(&INT);
    Some(match op {
        BinaryOp::Add | BinaryOp::Subtract if is_pointer(&a) && is_integral(&b) => {
            Operation::giving(a.clone()).on_each(a, int)
        }
        BinaryOp::Add if is_integral(&a) && is_pointer(&b) => {
            Operation::giving(b.clone()).on_each(int, b)
        }
        _ if (op == BinaryOp::Subtract || op.is_ordering()) && is_pointer(&a) && a == b => {
            Operation::giving(int).on(a)
        }
        _ if op.is_equality() && is_pointer(&a) && fits(cx, right, &a) => {
            Operation::giving(int).on(a)
        }
        _ if op.is_equality() && is_pointer(&b) && fits(cx, left, &b) => {
            Operation::giving(int).on(b)
        }
        _ => return None,
    })
}

fn check_initializer_lengths(cx: &mut Checker<'_>) {
    let hir = cx.hir();
    for (id, decl) in hir.decls() {
        if let Some(Node::List(values)) = decl.initializer.map(|value| &hir[value])
            && let Some(&Type::Array(_, Some(length))) =
                symbol_type(cx.db(), hir.symbol(cx.owner(), id))
            && u64::try_from(values.len()) != Ok(length)
        {
            let message = format!(
                "`{}` has a length of {length}, but its list has {}",
                decl.name,
                values.len()
            );
            cx.mismatch(HirId::Decl(id), message);
        }
    }
}

/// A statement that did not parse may have been the `return`.
fn check_function_returns(cx: &mut Checker<'_>) {
    let Some(function) = cx.owner().symbol(cx.db()) else { return };
    let Some(signature) = symbol_type(cx.db(), function).and_then(Type::signature) else { return };
    let may_return =
        cx.hir().nodes().any(|(_, node)| matches!(node, Node::Return(_) | Node::Broken(_)));
    if !may_return && !signature.result.is_void() && !signature.result.is_unknown() {
        let message = format!(
            "`{}` must end by returning a value of type `{}`",
            function.name(cx.db()),
            signature.result
        );
        cx.report(Finding::error(Code::TYPE_MISMATCH, function, message));
    }
}
