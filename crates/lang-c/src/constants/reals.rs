//! Floating-point arithmetic in the target's own formats, whatever machine this runs on.

use std::cmp::Ordering;

use rustc_apfloat::{
    Float, FloatConvert, Round, Status,
    ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended},
};
use scopewell_frontend::hir::BinaryOp;

use super::integers::Width;

/// A binary format of IEEE 754, or the x87's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Brain,
    Half,
    Single,
    Double,
    Extended,
    Quad,
}

/// A value of any format, as the bits of the [`Quad`] that equals it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Real(u128);

/// Evaluates `$work` with `$Float` for the type that has a format.
macro_rules! in_format {
    ($format:expr, $Float:ident => $work:expr) => {
        match $format {
            Format::Brain => {
                type $Float = BFloat;
                $work
            }
            Format::Half => {
                type $Float = Half;
                $work
            }
            Format::Single => {
                type $Float = Single;
                $work
            }
            Format::Double => {
                type $Float = Double;
                $work
            }
            Format::Extended => {
                type $Float = X87DoubleExtended;
                $work
            }
            Format::Quad => {
                type $Float = Quad;
                $work
            }
        }
    };
}

impl Format {
    /// The one whose significand has so many bits.
    pub(crate) fn with_digits(digits: u32) -> Option<Self> {
        match digits {
            24 => Some(Self::Single),
            53 => Some(Self::Double),
            64 => Some(Self::Extended),
            113 => Some(Self::Quad),
            _ => None,
        }
    }

    /// The nearest value to a decimal or hexadecimal number without a suffix.
    pub(super) fn parse(self, digits: &str) -> Option<Real> {
        in_format!(self, F => Some(Real::widened(F::from_str_r(digits, Round::NearestTiesToEven).ok()?.value)))
    }

    pub(super) fn rounded(self, value: Real) -> Real {
        in_format!(self, F => Real::widened(value.narrowed::<F>()))
    }

    pub(super) fn of_integer(self, value: i128, is_signed: bool) -> Real {
        in_format!(self, F => Real::widened(if is_signed { F::from_i128(value) } else { F::from_u128(value as u128) }.value))
    }

    pub(super) fn binary(self, op: BinaryOp, left: Real, right: Real) -> Option<Real> {
        in_format!(self, F => {
            let (a, b) = (left.narrowed::<F>(), right.narrowed::<F>());
            let result = match op {
                BinaryOp::Add => a + b,
                BinaryOp::Subtract => a - b,
                BinaryOp::Multiply => a * b,
                BinaryOp::Divide => a / b,
                _ => return None,
            };
            Some(Real::widened(result.value))
        })
    }
}

impl Real {
    fn widened<F: FloatConvert<Quad>>(value: F) -> Self {
        Self(value.convert(&mut false).value.to_bits())
    }

    fn narrowed<F: Float>(self) -> F
    where
        Quad: FloatConvert<F>,
    {
        self.quad().convert(&mut false).value
    }

    fn quad(self) -> Quad {
        Quad::from_bits(self.0)
    }

    pub(super) fn of_double(value: f64) -> Self {
        Self::widened(Double::from_bits(value.to_bits().into()))
    }

    pub(super) fn exact_double(self) -> Option<f64> {
        let double: Double = self.narrowed();
        (Self::widened(double) == self).then(|| f64::from_bits(double.to_bits() as u64))
    }

    pub(super) fn is_zero(self) -> bool {
        self.quad().is_zero()
    }

    pub(super) fn negated(self) -> Self {
        Self((-self.quad()).to_bits())
    }

    pub(super) fn compare(self, other: Self) -> Option<Ordering> {
        self.quad().partial_cmp(&other.quad())
    }

    /// Without its fraction, unless that is out of range and so undefined (6.3.1.4).
    pub(super) fn truncated(self, width: Width) -> Option<i128> {
        let bits = Some(width.bits as usize).filter(|&it| it <= 128)?;
        let whole = match width.is_signed {
            true => self.quad().to_i128(bits),
            false => self.quad().to_u128(bits).map(|it| it as i128),
        };
        (!whole.status.contains(Status::INVALID_OP)).then_some(whole.value)
    }
}

/// The `double` that a decimal or hexadecimal number without a suffix stands for.
pub(crate) fn nearest_double(digits: &str) -> Option<f64> {
    match digits.starts_with("0x") {
        true => Format::Double.parse(digits)?.exact_double(),
        false => digits.parse().ok(),
    }
}
