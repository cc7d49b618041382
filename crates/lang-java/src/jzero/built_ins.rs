//! The types and the symbols that every program has.

use scopewell_frontend::{
    hir::{
        Builder, DeclId, Modifiers, Primitive, PrimitiveClass, SymbolId, SymbolKind, Unit, hir,
        outline,
    },
    syntax::{TextRange, TextSize},
    types::{Db, Type},
};

use super::rules::{ARRAY_TYPE, CLASS, CLASS_SCOPE, METHOD, STRING_CLASS};

pub(super) static INT: Primitive = Primitive::new("int", PrimitiveClass::Integer);
pub(super) static DOUBLE: Primitive = Primitive::new("double", PrimitiveClass::Real);
pub(super) static BOOL: Primitive = Primitive::new("bool", PrimitiveClass::Boolean);
pub(super) static STRING: Primitive = Primitive::new("String", PrimitiveClass::String);
pub(super) static VOID: Primitive = Primitive::new("void", PrimitiveClass::Void);
pub(super) static NULL: Primitive = Primitive::new("null", PrimitiveClass::Other);
/// What `String.valueOf` takes.
pub(super) static SCALAR: Primitive = Primitive::new("int|double|bool", PrimitiveClass::Other);
/// The type of `System.out`, which no program can name.
static STREAM: Primitive = Primitive::new("PrintStream", PrimitiveClass::Other);

/// Where what has no source is placed.
const NOWHERE: TextRange = TextRange::empty(TextSize::new(0));

/// Declares what lies outside the global table.
pub(super) fn predeclare(b: &mut Builder<'_>) {
    let string = b.declare_built_in(STRING_CLASS, "String", None);
    b.members(Some(string), CLASS_SCOPE, NOWHERE, |b| method(b, "valueOf", &SCALAR, &STRING));
    let array = b.declare_built_in(ARRAY_TYPE, "array", None);
    b.members(Some(array), CLASS_SCOPE, NOWHERE, |b| constant(b, "length", &INT));
}

pub(super) fn declare_system(b: &mut Builder<'_>) {
    let system = b.declare_built_in(CLASS, "System", None);
    b.members(Some(system), CLASS_SCOPE, NOWHERE, |b| {
        let out = constant(b, "out", &STREAM);
        b.members(Some(out), CLASS_SCOPE, NOWHERE, |b| method(b, "println", &STRING, &VOID));
    });
}

fn method(b: &mut Builder<'_>, name: &str, takes: &'static Primitive, gives: &'static Primitive) {
    let [parameter, result] = [takes, gives].map(|it| b.primitive(Some(it), NOWHERE));
    let signature = b.signature(vec![parameter], result, true, NOWHERE);
    b.declare_built_in(METHOD, name, Some(signature));
}

fn constant(b: &mut Builder<'_>, name: &str, ty: &'static Primitive) -> DeclId {
    let ty = b.primitive(Some(ty), NOWHERE);
    let decl = b.declare_built_in(SymbolKind::FIELD, name, Some(ty));
    b.modify(decl, Modifiers::CONST);
    decl
}

/// The symbol that holds the members of a value of type `ty`, if such a value has any.
pub(super) fn class_of(db: &dyn Db, unit: Unit, ty: &Type) -> Option<SymbolId> {
    let name = match ty {
        Type::Named(named) => return Some(named.symbol),
        Type::Array(..) => "array",
        Type::Primitive(it) if **it == STRING => "String",
        Type::Primitive(it) if **it == STREAM => "out",
        _ => return None,
    };
    containers(db, unit).iter().copied().find(|it| it.name(db).as_str() == name)
}

/// The built-ins that have members. No edit changes them, so no body is checked again for them.
#[salsa::tracked(returns(deref))]
fn containers(db: &dyn Db, unit: Unit) -> Vec<SymbolId> {
    let owner = outline(db, unit);
    let hir = hir(db, owner);
    let built_ins = hir.decls().filter(|(_, decl)| decl.modifiers.contains(Modifiers::BUILT_IN));
    built_ins
        .filter(|(_, decl)| decl.members.is_some())
        .map(|(id, _)| hir.symbol(owner, id))
        .collect()
}
