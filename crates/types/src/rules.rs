//! What the shared checker leaves to each language.

use scopewell_hir::{
    Arm, BinaryOp, Extension, Literal, NodeId, PrimitiveClass, SymbolId, UnaryOp, UseId,
};

use crate::{Arithmetic, Checker, Db, Deprecation, Type, TypePass};

/// An expression whose value is used.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Operand {
    /// The expression.
    pub node: NodeId,
    /// The type of its value. Rules are never asked about an unknown one.
    pub ty: Type,
}

/// What an operator gives.
#[derive(Clone, Debug)]
pub struct Operation {
    pub(crate) result: Type,
    /// The types that the operands are converted to, if they are.
    pub(crate) operands: Option<[Type; 2]>,
}

impl Operation {
    /// It gives a `result`, from the operands as they are.
    pub fn giving(result: impl Into<Type>) -> Self {
        Self { result: result.into(), operands: None }
    }

    /// Every operand is first converted to the type `common`.
    #[must_use]
    pub fn on(self, common: impl Into<Type>) -> Self {
        let common = common.into();
        self.on_each(common.clone(), common)
    }

    /// The two operands are first converted to the types `left` and `right`.
    #[must_use]
    pub fn on_each(self, left: Type, right: Type) -> Self {
        Self { operands: Some([left, right]), ..self }
    }

    /// Arithmetic or a comparison on two numbers, which are converted to the floating-point type
    /// among them if there is one. A comparison gives `truth`.
    ///
    /// # Errors
    ///
    /// The first operand that is no number.
    pub fn numeric(
        op: BinaryOp,
        left: &Operand,
        right: &Operand,
        truth: Type,
    ) -> Result<Self, Blame> {
        if let Some(other) = [left, right].into_iter().find(|operand| !operand.ty.is_number()) {
            return Err(Blame::Operand(other.node));
        }
        let common = if right.ty.is(PrimitiveClass::Real) { &right.ty } else { &left.ty };
        let result = if op.is_equality() || op.is_ordering() { truth } else { common.clone() };
        Ok(Self::giving(result).on(common.clone()))
    }
}

/// Where a faulty operation is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blame {
    /// At its operator.
    Operator,
    /// At this operand.
    Operand(NodeId),
}

/// Whether a value may be assigned, passed or returned where some type is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conversion {
    /// Yes, as it is.
    Identity,
    /// Yes, converted.
    Implicit,
    /// Yes, converted, with a `narrowing` warning.
    Narrowing,
    /// No: a `type-mismatch`.
    Impossible,
}

impl Conversion {
    /// Numbers convert to each other, and from floating-point to whole with a warning. Nothing
    /// else converts, not even to its own type.
    pub fn numeric(from: &Type, to: &Type) -> Self {
        if !from.is_number() || !to.is_number() {
            Self::Impossible
        } else if from == to {
            Self::Identity
        } else if from.is(PrimitiveClass::Real) && to.is(PrimitiveClass::Integer) {
            Self::Narrowing
        } else {
            Self::Implicit
        }
    }
}

/// A language's type rules. The checker asks only about known types, so no rule has to guard
/// against a cascade of errors.
///
/// ```
/// use scopewell_hir::{BinaryOp, Literal, Primitive, PrimitiveClass};
/// use scopewell_types::{Blame, Checker, Operand, Operation, Type, TypeRules};
///
/// static NUMBER: Primitive = Primitive::new("number", PrimitiveClass::Real);
/// static TRUTH: Primitive = Primitive::new("truth", PrimitiveClass::Boolean);
///
/// struct Calc;
///
/// impl TypeRules for Calc {
///     fn literal(&self, _: &Literal) -> Type {
///         Type::Primitive(&NUMBER)
///     }
///
///     fn binary(&self, _: &Checker<'_>, op: BinaryOp, left: &Operand, right: &Operand) -> Result<Operation, Blame> {
///         Operation::numeric(op, left, right, Type::Primitive(&TRUTH))
///     }
/// }
/// ```
pub trait TypeRules {
    /// The pass that takes the shared checker's place. With one, no other rule is asked but
    /// [`arithmetic`](Self::arithmetic) and [`deprecation`](Self::deprecation).
    fn own_pass(&self) -> Option<&dyn TypePass> {
        None
    }

    /// What the annotations or the documentation of `symbol` say of its being deprecated.
    fn deprecation(&self, _db: &dyn Db, _symbol: SymbolId) -> Option<Deprecation> {
        None
    }

    /// The language's rules for constants. Without any, only a literal is constant.
    fn arithmetic(&self) -> Option<&dyn Arithmetic> {
        None
    }

    /// The type of a literal.
    fn literal(&self, _literal: &Literal) -> Type {
        Type::Unknown
    }

    /// What an infix operator makes of its operands. By default it refuses all;
    /// [`Operation::numeric`] is the usual rule.
    ///
    /// # Errors
    ///
    /// Where to report operands that it cannot take.
    fn binary(
        &self,
        _cx: &Checker<'_>,
        _op: BinaryOp,
        _left: &Operand,
        _right: &Operand,
    ) -> Result<Operation, Blame> {
        Err(Blame::Operator)
    }

    /// What a prefix or postfix operator makes of its operand. By default it refuses all.
    ///
    /// # Errors
    ///
    /// Where to report an operand that it cannot take.
    fn unary(
        &self,
        _cx: &Checker<'_>,
        _op: UnaryOp,
        _operand: &Operand,
    ) -> Result<Operation, Blame> {
        Err(Blame::Operator)
    }

    /// Whether `value` may go where a `target` is wanted. By default a value of that very type may,
    /// and so may any [number](Conversion::numeric) for another.
    fn convert(&self, _cx: &Checker<'_>, value: &Operand, target: &Type) -> Conversion {
        if value.ty == *target {
            Conversion::Identity
        } else {
            Conversion::numeric(&value.ty, target)
        }
    }

    /// Whether a variable of this type can be assigned or read into. If not, that is a
    /// `type-mismatch` at the variable.
    fn can_store(&self, _ty: &Type) -> bool {
        true
    }

    /// Whether a value of this type can be the condition of an `if` or a loop.
    fn is_condition(&self, ty: &Type) -> bool {
        ty.is(PrimitiveClass::Boolean)
    }

    /// Whether returning a value from a function that gives none is the fault of the value, and
    /// not of the `return`.
    fn blames_returned_value(&self) -> bool {
        true
    }

    /// Whether an expression at which a fault is reported has an unknown type even where its type is
    /// plain, as that of a call with a wrong argument is.
    fn forgets_faulty_types(&self) -> bool {
        false
    }

    /// Whether a function's name is a value like any other, and any value may be called.
    fn functions_are_values(&self) -> bool {
        false
    }

    /// Whether `node` is written as something that can be assigned.
    fn is_place(&self, cx: &Checker<'_>, node: NodeId) -> bool {
        cx.is_place(node)
    }

    /// Checks `callee(arguments)`, and gives its type.
    fn call(&self, cx: &mut Checker<'_>, callee: NodeId, arguments: &[NodeId]) -> Option<Type> {
        cx.call(callee, arguments)
    }

    /// Checks `base[index]`, and gives its type.
    fn index(&self, cx: &mut Checker<'_>, base: NodeId, index: NodeId) -> Option<Type> {
        cx.index(base, index)
    }

    /// Checks the initializer of a variable of the type `ty`.
    fn initialize(&self, cx: &mut Checker<'_>, ty: &Type, value: NodeId) {
        cx.initialize(ty, value);
    }

    /// The built-in type that `symbol`, which is a type, is only a name for.
    fn built_in_type(&self, _db: &dyn Db, _symbol: SymbolId) -> Option<Type> {
        None
    }

    /// Checks the `node` that is `receiver.name`, and gives its type.
    fn member(
        &self,
        cx: &mut Checker<'_>,
        _node: NodeId,
        receiver: NodeId,
        name: UseId,
    ) -> Option<Type> {
        cx.field(&cx.type_of(receiver).clone(), name).map(|field| field.ty)
    }

    /// Checks the `node` that is `target = value`, and gives its type.
    fn assignment(
        &self,
        cx: &mut Checker<'_>,
        _node: NodeId,
        target: NodeId,
        value: NodeId,
    ) -> Option<Type> {
        cx.assign(target, value)
    }

    /// Checks the `node` that is `target += value` or the like, and gives its type. By default the
    /// operator must apply as it does by itself.
    fn compound_assignment(
        &self,
        cx: &mut Checker<'_>,
        node: NodeId,
        op: BinaryOp,
        [target, value]: [NodeId; 2],
    ) -> Option<Type> {
        cx.compound_assignment(node, op, [target, value])
    }

    /// Checks a `?:`, and gives its type. By default each later value must fit the type of the first.
    fn conditional(&self, cx: &mut Checker<'_>, arms: &[Arm], otherwise: NodeId) -> Option<Type> {
        cx.conditional(arms, otherwise)
    }

    /// Checks a cast of `operand` to `target`. By default any cast is allowed.
    fn cast(&self, _cx: &mut Checker<'_>, _operand: NodeId, _target: &Type) {}

    /// Checks the value that a switch chooses by. By default it may be of any type.
    fn selector(&self, _cx: &mut Checker<'_>, _selector: NodeId) {}

    /// Checks the `node` that creates an object or an array, and gives its type.
    fn creation(&self, cx: &mut Checker<'_>, node: NodeId) -> Option<Type> {
        Some(cx.type_written_in(node))
    }

    /// Checks one of the language's own nodes, whose children are already checked. Returns its type
    /// if it is an expression.
    fn extension(
        &self,
        _cx: &mut Checker<'_>,
        _node: NodeId,
        _extension: &Extension,
    ) -> Option<Type> {
        None
    }

    /// Makes the language's further checks of an outline or a body, after all the shared ones.
    fn finish(&self, _cx: &mut Checker<'_>) {}
}
