//! The calls that compilers work out.

use scopewell_frontend::hir::{Literal, Node, NodeId};

use super::{Folded, Grade, Value, reals::Real};
use crate::{
    built_ins::is_declared,
    typing::{Typer, ty::Ty},
};

impl Typer<'_> {
    pub(super) fn fold_call(
        &self,
        callee: NodeId,
        arguments: &[NodeId],
        ty: &Ty,
    ) -> Option<Folded> {
        let symbol = self.called_symbol(callee)?;
        let (built_in, unknown) =
            (self.built_in_called(callee), Folded::UNKNOWN.at_best(Grade::Extended));
        let name = match built_in {
            Some(name) => name.strip_prefix("__builtin_").unwrap_or(name),
            // Compilers know what the standard's functions give for constants.
            None => Some(symbol.name(self.db).as_str())
                .filter(|it| is_declared(&format!("__builtin_{it}")) && !has_effects(it))?,
        };
        match (name, arguments) {
            // Of any other operand, that depends on how hard the compiler optimizes.
            ("constant_p", &[operand]) => {
                let is_sure = self.fold(operand).is_some_and(|it| {
                    it.grade != Grade::Extended
                        && matches!(it.value, Value::Integer(_) | Value::Real(_))
                });
                return Some(Folded::whole(is_sure.then_some(1)));
            }
            ("classify_type" | "object_size" | "dynamic_object_size" | "has_attribute", _) => {
                return Some(unknown);
            }
            ("expect" | "expect_with_probability", &[value, ..]) => return self.fold_as(value, ty),
            _ if name.ends_with("lock_free") => return Some(unknown),
            _ if has_effects(name) || ty.is_void() => return None,
            _ => {}
        }
        let values: Vec<_> = arguments.iter().map(|&it| self.fold(it)).collect::<Option<_>>()?;
        let grade = if built_in.is_some() { Grade::Integer } else { Grade::Extended };
        let known =
            self.result_of(name, callee, arguments).and_then(|it| self.converted(it, ty, ty));
        let of_numbers =
            values.iter().filter(|it| !matches!(it.value, Value::Address(..))).map(|it| it.grade);
        Some(known.map_or(unknown, |it| it.at_best(of_numbers.fold(grade, Grade::max))))
    }

    fn result_of(&self, name: &str, callee: NodeId, arguments: &[NodeId]) -> Option<Folded> {
        let real = |value| {
            Some(Folded { value: Value::Real(Real::of_double(value)), grade: Grade::Initializer })
        };
        match (name, arguments) {
            ("inf" | "inff" | "infl" | "huge_val" | "huge_valf" | "huge_vall", _) => {
                real(f64::INFINITY)
            }
            ("nan" | "nanf" | "nanl", _) => real(f64::NAN),
            ("strlen", &[string]) => {
                let is_sure = !self.expr(string).ty.has_unknown_part();
                let Node::Literal(Literal::String(text)) = &self.hir[self.chosen(string)] else {
                    return None;
                };
                Some(Folded::whole(is_sure.then(|| text.find('\0').unwrap_or(text.len()) as i128)))
            }
            (_, &[operand]) => {
                let parameter = self.expr(callee).ty.as_function()?.parameters.first()?;
                let (value, bits) = (
                    self.fold_as(operand, parameter)?.integer()?,
                    parameter.integer()?.bits.into(),
                );
                Some(Folded::whole(Some(on_bits(name, value, bits)?)))
            }
            _ => None,
        }
    }
}

/// What a function of one whole number with so many `bits` gives.
fn on_bits(name: &str, value: i128, bits: u32) -> Option<i128> {
    let spare = u128::BITS.checked_sub(bits).filter(|&it| it < u128::BITS)?;
    let unsigned = (value as u128) << spare >> spare;
    let count = match name.trim_end_matches('l') {
        "abs" | "labs" | "llabs" => return value.checked_abs(),
        "bswap16" | "bswap32" | "bswap64" => return Some((unsigned.swap_bytes() >> spare) as i128),
        "clz" if unsigned != 0 => unsigned.leading_zeros() - spare,
        "ctz" if unsigned != 0 => unsigned.trailing_zeros(),
        "ffs" if unsigned == 0 => 0,
        "ffs" => unsigned.trailing_zeros() + 1,
        "popcount" => unsigned.count_ones(),
        "parity" => unsigned.count_ones() % 2,
        _ => return None,
    };
    Some(count.into())
}

/// Whether the result of a library function depends on more than its arguments.
fn has_effects(name: &str) -> bool {
    [
        "alloc", "dup", "printf", "scanf", "put", "write", "fork", "exec", "_address", "atomic_",
        "sync_",
    ]
    .iter()
    .any(|it| name.contains(it))
}
