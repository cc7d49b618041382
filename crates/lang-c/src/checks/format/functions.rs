//! Which functions take a format, and which hand one on.

use scopewell_frontend::{
    hir::{Modifiers, Name, NodeId, SymbolId},
    types::{Annotated, Constant, Value, annotations_of, infer},
};

use super::wanted::Family;
use crate::{
    lower::attributes::known_name,
    typing::{Typer, items::declarations_in, ty::Prototype},
};

/// Where a function's format and the values for it are among the arguments. Both count from 0.
#[derive(Clone, Copy)]
pub(super) struct FormatUse {
    pub(super) family: Family,
    pub(super) format: usize,
    /// A function that takes a `va_list` has none.
    pub(super) first_value: Option<usize>,
}

/// The functions that compilers know without an attribute, by the index of their format. Each has a twin
/// with a `v` before its name, which takes a `va_list`.
const STANDARD: [(&str, usize); 5] = [
    ("printf scanf printf_unlocked", 0),
    ("fprintf sprintf fscanf sscanf fprintf_unlocked printf_chk", 1),
    ("snprintf fprintf_chk", 2),
    ("sprintf_chk", 3),
    ("snprintf_chk", 4),
];

pub(super) fn format_use(typer: &Typer<'_>, callee: NodeId) -> Option<FormatUse> {
    let symbol = called(typer, callee)?;
    attributes(typer, symbol, "format")
        .find_map(declared_use)
        .or_else(|| standard_use(typer, symbol, callee))
}

/// The indexes of the arguments whose directives the result has too, as that of `gettext` does.
pub(super) fn format_passed_through(
    typer: &Typer<'_>,
    callee: NodeId,
) -> impl Iterator<Item = usize> {
    let all = called(typer, callee).into_iter().flat_map(|it| attributes(typer, it, "format_arg"));
    let mut indexes: Vec<_> =
        all.filter_map(|it| position(&it.first()?.1)?.checked_sub(1)).collect();
    // Each declaration may repeat the attribute.
    indexes.sort_unstable();
    indexes.dedup();
    indexes.into_iter()
}

/// The function, or the variable or the member that points to it.
fn called(typer: &Typer<'_>, callee: NodeId) -> Option<SymbolId> {
    let name = typer.hir.name_behind(typer.chosen(callee))?;
    typer.bindings[name].symbol().or_else(|| infer(typer.db, typer.owner).member(name).symbol())
}

type Arguments = [(Option<Name>, Value)];

/// The arguments of each attribute called `name`, on any declaration of `symbol`.
fn attributes<'db>(
    typer: &Typer<'db>,
    symbol: SymbolId,
    name: &str,
) -> impl Iterator<Item = &'db Arguments> {
    let db = typer.db;
    let declarations = [symbol].into_iter().chain(declarations_in(db, typer.unit, symbol));
    let all = declarations.flat_map(move |it| annotations_of(db, Annotated::Symbol(it)));
    all.filter(move |it| known_name(&it.qualified_name) == name).map(|it| &*it.arguments)
}

/// Reads `format(printf, 1, 2)`.
fn declared_use(arguments: &Arguments) -> Option<FormatUse> {
    let [(_, Value::Text(family)), (_, format), (_, first_value)] = arguments else { return None };
    let family = match family.trim_matches('_').trim_start_matches("gnu_") {
        "printf" => Family::Print,
        "scanf" => Family::Scan,
        _ => return None,
    };
    let (format, first_value) = (position(format)?, position(first_value)?);
    Some(FormatUse {
        family,
        format: format.checked_sub(1)?,
        first_value: first_value.checked_sub(1),
    })
}

/// An attribute counts parameters from 1.
fn position(value: &Value) -> Option<usize> {
    let &Value::Constant(Constant::Integer(number)) = value else { return None };
    number.try_into().ok()
}

/// A program may use one of the names for a function of its own, which is then `static` or has other parameters.
fn standard_use(typer: &Typer<'_>, symbol: SymbolId, callee: NodeId) -> Option<FormatUse> {
    let name = symbol.name(typer.db).as_str();
    let name = name.strip_prefix("__builtin_").unwrap_or(name);
    let name = name.strip_prefix("__").filter(|it| it.ends_with("_chk")).unwrap_or(name);
    let (stem, takes_list) = name.strip_prefix('v').map_or((name, false), |it| (it, true));
    let &(_, format) = STANDARD.iter().find(|it| it.0.split(' ').any(|it| it == stem))?;
    let function = typer.expr(callee).ty.as_function()?;
    let usual = match takes_list {
        true => (Prototype::Fixed, format + 2),
        false => (Prototype::Variadic, format + 1),
    };
    let is_static = typer.declaration(symbol).modifiers.contains(Modifiers::STATIC);
    let is_standard = !is_static && (function.prototype, function.parameters.len()) == usual;
    let family = if stem.contains("scanf") { Family::Scan } else { Family::Print };
    is_standard.then_some(FormatUse {
        family,
        format,
        first_value: (!takes_list).then_some(format + 1),
    })
}
