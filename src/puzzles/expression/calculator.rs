//! Evaluating with the options of `eval`.

use std::collections::HashMap;

use super::arithmetic::{self, Arithmetic};
use super::error::{ExpressionError, Fault};
use super::token::{Token, TokenKind};
use super::{Expression, Notation, Number, Observer, split};

/// Evaluates with values for names, or with a `/` that drops the fraction.
#[derive(Clone, Debug, Default)]
pub struct Calculator {
    values: HashMap<String, Number>,
    truncates_quotients: bool,
}

impl Calculator {
    /// One whose `/` rounds towards zero. The default's is exact.
    pub fn with_integer_division() -> Self {
        Self { truncates_quotients: true, ..Self::default() }
    }

    /// Gives `name` a value, and returns the one that it had.
    ///
    /// # Errors
    /// When `name` is not one name.
    pub fn set(&mut self, name: &str, value: Number) -> Result<Option<Number>, ExpressionError> {
        match split::split(name, Notation::Infix).as_deref() {
            Ok([Token { kind: TokenKind::Operand(name), .. }, _end])
                if arithmetic::is_name(name) =>
            {
                Ok(self.values.insert(name.clone(), value))
            }
            _ => Err(Fault::NotAName.at(1)),
        }
    }

    /// The exact value of `expression`.
    ///
    /// # Errors
    /// As for [`Expression::evaluate`], except that a name may have a value.
    pub fn evaluate(&self, expression: &Expression) -> Result<Number, ExpressionError> {
        expression.run(&mut self.arithmetic())
    }

    /// Shows `observe` the stacks after each token. Prefix is read from the right.
    ///
    /// # Errors
    /// That of [`Self::evaluate`], or the first from `observe`.
    pub fn evaluate_traced<E: From<ExpressionError>>(
        &self,
        expression: &Expression,
        observe: Observer<E>,
    ) -> Result<Number, E> {
        expression.run_traced(&mut self.arithmetic(), observe)
    }

    fn arithmetic(&self) -> Arithmetic<'_> {
        Arithmetic::new(&self.values, self.truncates_quotients)
    }
}
