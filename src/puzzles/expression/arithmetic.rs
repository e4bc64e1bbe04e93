//! Exact fractions as operands, within a budget of work and memory.

use std::collections::HashMap;

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::algebra::Algebra;
use super::error::Fault;
use super::number::{Number, ten_to};
use super::token::Binary;

/// Work is estimated before it is done, in operations on 64-bit words. Counting it, where a clock
/// would do, gives the same answer on every machine.
const MOST_WORK: u64 = 5_000_000_000;
/// The most words in the numbers that wait at one time: 32 MiB.
const MOST_HELD: u64 = 4 << 20;
/// A longer number would crowd a trace, which gives its length instead.
const MOST_SHOWN_BITS: usize = 128;
/// Long numbers are multiplied by faster methods. So one word is taken to cost at most this much.
const LONG_FACTOR: u64 = 350;
/// About how many products take as long as a division of the same size.
const PRODUCTS_IN_A_DIVISION: u64 = 4;
/// About how many passes over both numbers it takes to cancel even a short common factor.
const PASSES_TO_CANCEL: u64 = 10;

pub(super) struct Arithmetic<'a> {
    values: &'a HashMap<String, Number>,
    truncates_quotients: bool,
    work: u64,
    held: u64,
}

impl<'a> Arithmetic<'a> {
    pub(super) fn new(values: &'a HashMap<String, Number>, truncates_quotients: bool) -> Self {
        Self { values, truncates_quotients, work: 0, held: 0 }
    }

    fn spend(&mut self, work: u64) -> Result<(), Fault> {
        self.work += work;
        if self.work > MOST_WORK { Err(Fault::TooMuchWork) } else { Ok(()) }
    }

    /// `value` as an operand for the stack.
    #[inline]
    fn hold(&mut self, value: RBig) -> Result<Number, Fault> {
        let size = Size::of(&value).whole();
        self.held += size;
        self.spend(size)?;
        if self.held > MOST_HELD { Err(Fault::TooMuchHeld) } else { Number::checked(value) }
    }

    /// The value of a text such as `12`, `.5` or `2e-3`.
    fn literal(&mut self, text: &str) -> Result<RBig, Fault> {
        // Most numbers are whole. They need no power of ten, and no fraction to reduce.
        if let Ok(whole) = text.parse::<IBig>() {
            return Ok(whole.into());
        }
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let digits: IBig = format!("{whole}{fraction}").parse().map_err(|_| Fault::BadNumber)?;
        let exponent = exponent.parse::<isize>().ok();
        let exponent = exponent.filter(|exponent| exponent.unsigned_abs() <= Number::MAX_DIGITS);
        let exponent =
            exponent.ok_or(Fault::TooManyDigits)?.saturating_sub_unsigned(fraction.len());
        let scale = ten_to(exponent.unsigned_abs());
        let (length, scale_length) = (words(digits.bit_len()), words(scale.bit_len()));
        self.spend(product(scale_length, scale_length))?;
        if exponent >= 0 {
            return Ok((digits * scale).into());
        }
        self.spend(common_factor(length, scale_length))?;
        Ok(RBig::from_parts(digits, scale))
    }

    fn add(&mut self, left: &RBig, right: &RBig) -> Result<RBig, Fault> {
        let (a, b) = (Size::of(left), Size::of(right));
        let products =
            product(a.top, b.bottom) + product(b.top, a.bottom) + product(a.bottom, b.bottom);
        let shared_bottom = a.bottom.min(b.bottom);
        self.spend(products + common_factor(a.whole().max(b.whole()), shared_bottom))?;
        // Adding a whole number leaves no common factor to look for.
        Ok(if right.is_int() { left + right.numerator() } else { left + right })
    }

    fn multiply(&mut self, left: &RBig, right: &RBig) -> Result<RBig, Fault> {
        let (a, b) = (Size::of(left), Size::of(right));
        let cancelling = common_factor(a.top, b.bottom) + common_factor(b.top, a.bottom);
        self.spend(cancelling + product(a.top, b.top) + product(a.bottom, b.bottom))?;
        // Two whole numbers have nothing to cancel, so the search for a common factor is left out.
        let are_whole = left.is_int() && right.is_int();
        Ok(if are_whole { (left.numerator() * right.numerator()).into() } else { left * right })
    }

    fn divide(&mut self, left: &RBig, right: &RBig) -> Result<RBig, Fault> {
        if right.is_zero() {
            return Err(Fault::DivisionByZero);
        }
        self.multiply(left, &right.pow(-1))
    }

    /// The quotient, rounded towards zero.
    fn whole_quotient(&mut self, left: &RBig, right: &RBig) -> Result<RBig, Fault> {
        if right.is_zero() {
            return Err(Fault::DivisionByZero);
        }
        let (a, b) = (Size::of(left), Size::of(right));
        self.spend(PRODUCTS_IN_A_DIVISION * product(a.whole() + b.bottom, b.whole() + a.bottom))?;
        let top = left.numerator() * right.denominator();
        Ok((top / (right.numerator() * left.denominator())).into())
    }

    fn power(&mut self, base: &Number, exponent: Number) -> Result<RBig, Fault> {
        let exponent = base.usable_exponent(exponent)?;
        // Factors of two cost next to nothing, since they only shift the bits.
        let odd_bits =
            |part: &UBig| part.bit_len().saturating_sub(1) - part.trailing_zeros().unwrap_or(0);
        let bits = odd_bits(&base.0.numerator().unsigned_abs()) + odd_bits(base.0.denominator());
        let length = words(bits * exponent.unsigned_abs());
        self.spend(product(length, length))?;
        Ok(base.0.pow(exponent))
    }
}

impl Algebra for Arithmetic<'_> {
    type Operand = Number;

    fn operand(&mut self, text: &str) -> Result<Number, Fault> {
        let value = if is_name(text) {
            self.values.get(text).ok_or(Fault::Name)?.0.clone()
        } else {
            self.literal(text)?
        };
        self.hold(value)
    }

    fn negate(&mut self, Number(value): Number) -> Number {
        Number(-value)
    }

    fn combine(&mut self, left: Number, operator: Binary, right: Number) -> Result<Number, Fault> {
        self.held -= Size::of(&left.0).whole() + Size::of(&right.0).whole();
        let value = match operator {
            Binary::Add => self.add(&left.0, &right.0),
            Binary::Subtract => self.add(&left.0, &-right.0),
            Binary::Multiply => self.multiply(&left.0, &right.0),
            Binary::Divide if self.truncates_quotients => self.whole_quotient(&left.0, &right.0),
            Binary::Divide => self.divide(&left.0, &right.0),
            Binary::Remainder => {
                let quotient = self.whole_quotient(&left.0, &right.0)?;
                let taken = self.multiply(&quotient, &right.0)?;
                self.add(&left.0, &-taken)
            }
            Binary::Power => self.power(&left, right),
        }?;
        self.hold(value)
    }

    fn term(&self, number: &Number) -> Option<String> {
        let text = self.show(number);
        // A sign or a fraction bar must not be taken for the operator.
        Some(if text.contains(['-', '/']) { format!("({text})") } else { text })
    }

    fn show(&self, operand: &Number) -> String {
        if operand.bits() <= MOST_SHOWN_BITS {
            return operand.to_string();
        }
        // A bit is 0.30103 of a decimal digit.
        format!("<about {} digits>", (operand.bits() as u64 * 30_103).div_ceil(100_000))
    }
}

pub(super) fn is_name(operand: &str) -> bool {
    !operand.starts_with(|c: char| c.is_ascii_digit() || c == '.')
}

/// The words in a numerator and a denominator.
#[derive(Clone, Copy)]
struct Size {
    top: u64,
    bottom: u64,
}

impl Size {
    fn of(value: &RBig) -> Self {
        let top = value.numerator().as_sign_words().1.len();
        // A denominator of 1 costs no work.
        let bottom = if value.is_int() { 0 } else { value.denominator().as_words().len() };
        Self { top: top as u64, bottom: bottom as u64 }
    }

    fn whole(self) -> u64 {
        self.top + self.bottom
    }
}

fn words(bits: usize) -> u64 {
    bits.div_ceil(64) as u64
}

/// The work to multiply numbers of these sizes.
fn product(a: u64, b: u64) -> u64 {
    (a + b) * a.min(b).min(LONG_FACTOR)
}

/// The work to find and cancel a common factor, which is quadratic.
fn common_factor(a: u64, b: u64) -> u64 {
    if a == 0 || b == 0 { 0 } else { a * b + PASSES_TO_CANCEL * (a + b) }
}
