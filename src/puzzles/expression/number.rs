//! Exact fractions as operands.

use std::fmt;
use std::sync::LazyLock;

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, Sign, UBig};
use dashu_ratio::RBig;

use super::Fault;
use super::machine::Algebra;
use super::token::Binary;

/// The bits in 10 to the power of [`Number::MAX_DIGITS`].
const MAX_BITS: usize = 3_321_929;

/// An exact value. It prints as a whole number, a terminating decimal, or else a fraction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number(RBig);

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

    fn checked(value: RBig) -> Result<Self, Fault> {
        static TOO_LARGE: LazyLock<UBig> = LazyLock::new(|| ten_to(Number::MAX_DIGITS));
        let number = Self(value);
        if number.bits() >= MAX_BITS
            && number.0.numerator().unsigned_abs().max(number.0.denominator().clone()) >= *TOO_LARGE
        {
            return Err(Fault::TooManyDigits);
        }
        Ok(number)
    }

    /// The length of the longer of its two parts.
    fn bits(&self) -> usize {
        self.0.numerator().bit_len().max(self.0.denominator().bit_len())
    }

    fn power(self, Self(exponent): Self) -> Result<RBig, Fault> {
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
        Ok(self.0.pow(isize::try_from(exponent).ok().filter(fits).ok_or(Fault::TooManyDigits)?))
    }
}

fn ten_to(exponent: usize) -> UBig {
    UBig::from(10_u8).pow(exponent)
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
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

pub(super) struct Arithmetic;

impl Algebra for Arithmetic {
    type Operand = Number;

    fn operand(&mut self, text: &str) -> Result<Number, Fault> {
        if !text.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            return Err(Fault::Name);
        }
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let digits = format!("{whole}{fraction}").parse().map_err(|_| Fault::BadNumber)?;
        Number::checked(RBig::from_parts(digits, ten_to(fraction.len())))
    }

    fn negate(&mut self, Number(value): Number) -> Number {
        Number(-value)
    }

    fn combine(&mut self, left: Number, operator: Binary, right: Number) -> Result<Number, Fault> {
        Number::checked(match operator {
            Binary::Add => left.0 + right.0,
            Binary::Subtract => left.0 - right.0,
            Binary::Multiply => left.0 * right.0,
            Binary::Divide if right.0.is_zero() => return Err(Fault::DivisionByZero),
            Binary::Divide => left.0 / right.0,
            Binary::Power => left.power(right)?,
        })
    }

    fn show(&self, operand: &Number) -> String {
        match operand.bits() {
            bits @ 129.. => format!("<about {} digits>", (bits as u64 * 30_103).div_ceil(100_000)),
            _ => operand.to_string(),
        }
    }
}
