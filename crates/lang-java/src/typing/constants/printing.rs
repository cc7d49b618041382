//! String conversion (JLS 5.1.11).

use std::{fmt::LowerExp, str::FromStr};

use scopewell_frontend::types::{Constant, Folded, Text};

use super::conversions::primitive_of;
use crate::typing::ty::Prim;

pub(super) fn string_conversion(operand: &Folded) -> Option<Text> {
    let text = match (operand.value.as_ref()?, primitive_of(operand.ty?)) {
        (Constant::String(text), _) => return Some(text.clone()),
        (&Constant::Integer(unit), Some(Prim::Char)) => {
            return Some(Text::from_units([unit as u16]));
        }
        (&Constant::Real(real), ty) => floating(real, ty == Some(Prim::Float)),
        (other, _) => other.to_string(),
    };
    Some(Text::from(&*text))
}

/// As `Float.toString` and `Double.toString` are specified since Java 19. Before that, a few numbers
/// were printed with more digits than they need.
fn floating(value: f64, is_float: bool) -> String {
    if value.is_nan() {
        return "NaN".to_owned();
    }
    let (sign, size) = (if value.is_sign_negative() { "-" } else { "" }, value.abs());
    if size.is_infinite() {
        return format!("{sign}Infinity");
    }
    let (digits, exponent) = if is_float { decimal(size as f32) } else { decimal(size) };
    let (whole, fraction, suffix) = match exponent {
        -3..0 => ("0".to_owned(), "0".repeat(exponent.unsigned_abs() - 1) + &digits, String::new()),
        0..7 => {
            let point = exponent.unsigned_abs() + 1;
            let padded = format!("{digits:0<point$}");
            (padded[..point].to_owned(), padded[point..].to_owned(), String::new())
        }
        _ => (digits[..1].to_owned(), digits[1..].to_owned(), format!("E{exponent}")),
    };
    format!("{sign}{whole}.{:0<1}{suffix}", fraction.trim_end_matches('0'))
}

/// The digits of the nearest among the shortest decimals that round to `size`, and the power of ten of
/// the first digit. Two digits count as no longer than one.
fn decimal<Real: Copy + PartialEq + LowerExp + FromStr>(size: Real) -> (String, isize) {
    let shortest = split(&format!("{size:e}"));
    let nearest = format!("{size:.*e}", shortest.0.len().max(2) - 1);
    if nearest.parse().ok() == Some(size) { split(&nearest) } else { shortest }
}

fn split(scientific: &str) -> (String, isize) {
    let (digits, exponent) = scientific.split_once('e').unwrap_or((scientific, "0"));
    (digits.replace('.', ""), exponent.parse().unwrap_or_default())
}
