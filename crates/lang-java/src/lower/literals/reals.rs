//! The values of floating-point literals (JLS 3.10.2).

/// A number that gives the literal's value when it is rounded to the literal's type.
pub(crate) fn real(text: &str) -> f64 {
    let text = text.to_lowercase().replace('_', "");
    let (is_float, text) = (text.ends_with('f'), text.strip_suffix(['f', 'd']).unwrap_or(&text));
    if let Some((digits, exponent)) = text.strip_prefix("0x").and_then(|it| it.split_once('p')) {
        return hexadecimal(digits, exponent, if is_float { FLOAT } else { DOUBLE });
    }
    let wide: f64 = text.parse().unwrap_or_default();
    let narrow: Option<f32> = is_float.then(|| text.parse().unwrap_or_default());
    // Rounding twice goes wrong for a number that is very near the middle of two `float`s.
    narrow.filter(|&it| it != wide as f32).map_or(wide, f64::from)
}

#[derive(Clone, Copy)]
struct Format {
    /// How many significant bits its numbers have.
    precision: i64,
    /// The power of two that its least positive number is.
    least_power: i64,
}

const FLOAT: Format = Format { precision: 24, least_power: -149 };
const DOUBLE: Format = Format { precision: 53, least_power: -1074 };

/// The nearest number of the `format`, and of two the even one.
fn hexadecimal(digits: &str, exponent: &str, format: Format) -> f64 {
    let fraction_digits = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let beyond_range = if exponent.starts_with('-') { i32::MIN } else { i32::MAX };
    let mut power =
        i64::from(exponent.parse().unwrap_or(beyond_range)) - 4 * fraction_digits as i64;
    let mut significand = 0_u128;
    for digit in digits.chars().filter_map(|it| it.to_digit(16)) {
        if significand >> 64 == 0 {
            significand = significand << 4 | u128::from(digit);
        } else {
            // So far down, it matters only whether any bit is set.
            significand |= u128::from(digit != 0);
            power += 4;
        }
    }
    let length = i64::from(u128::BITS - significand.leading_zeros());
    let dropped = (length - format.precision).max(format.least_power - power).clamp(0, 127);
    let (kept, rest) = (significand >> dropped, significand & ((1 << dropped) - 1));
    let rounds_up = dropped > 0 && (rest, kept & 1) > (1 << (dropped - 1), 0);
    scaled((kept + u128::from(rounds_up)) as f64, power + dropped)
}

/// `value` times two to the `power`, which is exact wherever a `double` can hold the result.
fn scaled(mut value: f64, power: i64) -> f64 {
    let factor = if power < 0 { 0.5 } else { 2.0 };
    for _ in 0..power.unsigned_abs().min(2048) {
        value *= factor;
    }
    value
}
