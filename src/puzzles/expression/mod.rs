//! Exact arithmetic in infix, prefix and postfix.
//!
//! The stack algorithms are written once, in `machine.rs`, for any kind of operand. With numbers as
//! operands they evaluate; with the nodes of a tree they convert. Nothing recurses.
//!
//! ```
//! use hanoi_adj::puzzles::expression::{Expression, Notation};
//!
//! let expression = Expression::parse("(1 + 2) / 9", Notation::Infix)?;
//! assert_eq!(expression.evaluate()?.to_string(), "1/3");
//! assert_eq!(expression.convert(Notation::Postfix), "1 2 + 9 /");
//! # Ok::<(), hanoi_adj::puzzles::expression::ExpressionError>(())
//! ```

mod machine;
mod number;
mod token;
mod tree;

pub use number::Number;

use machine::Observer;
use token::Token;
use tree::Tree;

/// Where operators stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    /// Between their operands: `1 + 2`.
    Infix,
    /// Before them: `+ 1 2`.
    Prefix,
    /// After them: `1 2 +`.
    Postfix,
}

/// A well-formed expression.
#[derive(Clone, Debug)]
pub struct Expression {
    notation: Notation,
    tokens: Vec<Token>,
    tree: Tree,
}

/// The stacks after a token, each from the bottom up. Of a deep stack only the top is given, after
/// `...`, and a long operand is shortened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The token, or `end` for the work that is left when infix tokens run out.
    pub token: String,
    /// Operators that wait for their right operand; only infix has any.
    pub operators: Vec<String>,
    /// Operands that wait for their operator.
    pub operands: Vec<String>,
}

/// Why an expression has no value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("column {column}: {fault}")]
pub struct ExpressionError {
    column: usize,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("the expression is longer than the limit of {} MiB", Expression::MAX_BYTES >> 20)]
    TooLong,
    #[error("expected a number, a name, + - * / ^ or a parenthesis, but found {0:?}")]
    Character(char),
    #[error("expected a number such as 12 or 0.5")]
    BadNumber,
    #[error("without spaces each digit is an operand; put spaces between tokens to use decimals")]
    PackedDecimal,
    #[error("this could be the number -{0}{1}, or {0} - {1}; write 'neg {0}{1}' or '- {0} {1}'")]
    Ambiguous(char, char),
    #[error("expected an operand")]
    ExpectedOperand,
    #[error("expected an operator")]
    ExpectedOperator,
    #[error("this parenthesis has no partner")]
    Unmatched,
    #[error("prefix and postfix have no parentheses")]
    Parenthesis,
    #[error("this operator lacks an operand")]
    TooFewOperands,
    #[error("this operand is left over; expected one more operator")]
    LeftOver,
    #[error("a name has no value; names can only be converted, with --to")]
    Name,
    #[error("division by zero")]
    DivisionByZero,
    #[error("an exponent must be a whole number")]
    Exponent,
    #[error("this number would have more than the limit of {} digits", Number::MAX_DIGITS)]
    TooManyDigits,
}

impl Fault {
    fn at(self, column: usize) -> ExpressionError {
        ExpressionError { column, fault: self }
    }
}

impl ExpressionError {
    /// The character at fault, counted from 1. It is one past the last when the text ends too soon.
    pub fn column(&self) -> usize {
        self.column
    }
}

impl Expression {
    /// The longest text of an expression.
    pub const MAX_BYTES: usize = 1 << 20;

    /// Reads `text`, and does no arithmetic.
    ///
    /// # Errors
    /// When it is not well formed in `notation`, could be read two ways, or is past [`Self::MAX_BYTES`].
    pub fn parse(text: &str, notation: Notation) -> Result<Self, ExpressionError> {
        if text.len() > Self::MAX_BYTES {
            return Err(Fault::TooLong.at(1));
        }
        let (tokens, mut tree) = (token::split(text, notation)?, Tree::default());
        machine::run(&tokens, notation, &mut tree, None)?;
        Ok(Self { notation, tokens, tree })
    }

    /// Its exact value.
    ///
    /// # Errors
    /// For a name, a division by zero, a fractional exponent, or a number past [`Number::MAX_DIGITS`].
    pub fn evaluate(&self) -> Result<Number, ExpressionError> {
        self.compute(None)
    }

    /// [`Self::evaluate`], showing `observe` the stacks after each token. Prefix is read from the right.
    ///
    /// # Errors
    /// The same.
    pub fn evaluate_traced(
        &self,
        mut observe: impl FnMut(Step),
    ) -> Result<Number, ExpressionError> {
        self.compute(Some(&mut observe))
    }

    /// Its text in `notation`, with the parentheses that its grouping needs and no others.
    pub fn convert(&self, notation: Notation) -> String {
        self.tree.text(self.tree.root(), notation)
    }

    /// [`Self::convert`], showing `observe` the stacks after each token.
    pub fn convert_traced(&self, notation: Notation, mut observe: impl FnMut(Step)) -> String {
        // It has been through this machine once already, so it cannot fail.
        let _ = machine::run(
            &self.tokens,
            self.notation,
            &mut Tree::shown_in(notation),
            Some(&mut observe),
        );
        self.convert(notation)
    }

    fn compute(&self, observer: Observer) -> Result<Number, ExpressionError> {
        machine::run(&self.tokens, self.notation, &mut number::Arithmetic, observer)
    }
}
