//! An exact fraction, within the limit on its digits.

use std::fmt;
use std::sync::LazyLock;

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, Sign, UBig};
use dashu_ratio::RBig;

use super::error::Fault;

/// The bits in 10 to the power of [`Number::MAX_DIGITS`].
const MAX_BITS: usize = 3_321_929;

/// An exact value. It prints as a whole number, a terminating decimal, or else a fraction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number(pub(super) RBig);

impl Number {
    /// The most digits in a numerator or denominator.
    pub const MAX_DIGITS: usize = 1_000_000;

    /// Its text with exactly `decimals` decimal places. Halves round away from zero.
    pub fn rounded(&self, decimals: usize) -> String {
        let scaled = self.0.numerator() * ten_to(decimals);
        let denominator = self.0.denominator();
        let magnitude = (scaled.unsigned_abs() * 2_u8 + denominator) / (denominator * 2_u8);
        let sign = if self.0.sign() == Sign::Negative && !magnitude.is_zero() { "-" } else { "" };
        let digits = magnitude.to_string();
        let digits = "0".repeat((decimals + 1).saturating_sub(digits.len())) + &digits;
        let (whole, fraction) = digits.split_at(digits.len() - decimals);
        format!("{sign}{whole}{}{fraction}", if decimals > 0 { "." } else { "" })
    }

    #[inline]
    pub(super) fn checked(value: RBig) -> Result<Self, Fault> {
        static TOO_LARGE: LazyLock<UBig> = LazyLock::new(|| ten_to(Number::MAX_DIGITS));
        let number = Self(value);
        // Counting the bits is quick, and shows that nearly every number is small enough.
        if number.bits() >= MAX_BITS
            && number.0.numerator().unsigned_abs().max(number.0.denominator().clone()) >= *TOO_LARGE
        {
            return Err(Fault::TooManyDigits);
        }
        Ok(number)
    }

    /// The length of the longer of its two parts.
    pub(super) fn bits(&self) -> usize {
        self.0.numerator().bit_len().max(self.0.denominator().bit_len())
    }

    /// `exponent` as a small number that gives the same power, if that power could be within the limit.
    pub(super) fn usable_exponent(&self, Self(exponent): Self) -> Result<isize, Fault> {
        if !exponent.is_int() {
            return Err(Fault::Exponent);
        }
        let (mut exponent, _) = exponent.into_parts();
        if self.0.is_zero() && exponent < IBig::ZERO {
            return Err(Fault::DivisionByZero);
        }
        // The powers of 0, 1 and -1 repeat, so these take any exponent.
        if self.bits() == 1 && !exponent.is_zero() {
            exponent = IBig::from(if exponent.bit(0) { 1 } else { 2 });
        }
        // The result has at least this many bits, and at most twice as many.
        let fits =
            |exponent: &isize| exponent.unsigned_abs().saturating_mul(self.bits() - 1) < MAX_BITS;
        isize::try_from(exponent).ok().filter(fits).ok_or(Fault::TooManyDigits)
    }
}

pub(super) fn ten_to(exponent: usize) -> UBig {
    UBig::from(10_u8).pow(exponent)
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_int() {
            return write!(f, "{}", self.0);
        }
        // A decimal ends exactly when the denominator is all twos and fives.
        let mut rest = self.0.denominator().clone();
        let [twos, fives] = [2_u8, 5].map(|factor| rest.remove(&factor.into()).unwrap_or(0));
        if rest.is_one() {
            f.write_str(&self.rounded(twos.max(fives)))
        } else {
            write!(f, "{}", self.0)
        }
    }
}
