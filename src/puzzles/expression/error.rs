//! What can be wrong with an expression.

/// Why an expression has no value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("column {}: {}{}", .0.column, .0.fault, .0.advice)]
pub struct ExpressionError(Box<Details>);

/// They are boxed, since each step of the machine returns a `Result` that has room for its error.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    column: usize,
    fault: Fault,
    advice: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("the expression is longer than the limit of {} MiB", .0 >> 20)]
    TooLong(usize),
    #[error("expected a number, a name, + - * / % ^ or a bracket, but found {0:?}")]
    Character(char),
    #[error("expected a number such as 12 or 0.5")]
    BadNumber,
    #[error("without spaces each digit is an operand; put spaces between tokens to use decimals")]
    PackedDecimal,
    #[error("this could be the number -{0}{1}, or {0} - {1}; write 'neg {0}{1}' or '- {0} {1}'")]
    Ambiguous(char, char),
    #[error(
        "this could be {}, or the prefix for {}; write the one that you mean, or try \
         --notation prefix", .0[0], .0[1]
    )]
    SignOrSum([String; 2]),
    #[error(
        "beside another division, a / may make a fraction or divide in turn; write {} or {}", .0[0], .0[1]
    )]
    MixedDivisions([String; 2]),
    #[error("there are no functions such as {0}; for a product, write * before the bracket")]
    Function(String),
    #[error("a raised exponent is read only in infix, as in 3² or 2⁻¹; write this power with ^")]
    Raised,
    #[error(
        "this % could mean percent or the remainder; write 10/100 for 10 percent, or 10 % -3 for a remainder"
    )]
    Percent,
    #[error(
        "this $ could mean dollars or a power; leave it out for dollars, or write ^ for a power"
    )]
    Dollar,
    #[error("this : may end a label or divide; remove the label, or write / to divide")]
    Label,
    #[error("this . may end the number of the line; remove that number, or only the .")]
    LineNumber,
    #[error("expected an operand")]
    ExpectedOperand,
    #[error("expected an operator, such as * for a product")]
    ExpectedOperator,
    #[error("this parenthesis has no partner")]
    Unmatched,
    #[error("this bracket cannot close the {0} at column {1}")]
    Mismatched(String, usize),
    #[error("prefix and postfix have no parentheses, except around the whole")]
    Parenthesis,
    #[error("this operator lacks an operand")]
    TooFewOperands,
    #[error("this operand is left over; expected one more operator")]
    LeftOver,
    #[error("a name has no value; give it one with --let NAME=VALUE, or convert with --to")]
    Name,
    #[error("expected a name, such as x or rate_2")]
    NotAName,
    #[error("division by zero")]
    DivisionByZero,
    #[error("an exponent must be a whole number")]
    Exponent,
    #[error("this number would have more than the limit of 1000000 digits")]
    TooManyDigits,
    #[error("the arithmetic so far is past the limit of 5 billion operations on 64-bit words")]
    TooMuchWork,
    #[error("the numbers that wait on the stack are past the limit of 32 MiB")]
    TooMuchHeld,
}

impl Fault {
    pub(super) fn at(self, column: usize) -> ExpressionError {
        ExpressionError(Box::new(Details { column, fault: self, advice: String::new() }))
    }
}

impl ExpressionError {
    pub(super) fn with_advice(mut self, advice: String) -> Self {
        self.0.advice = advice;
        self
    }

    pub(super) fn lacks_an_operand(&self) -> bool {
        self.0.fault == Fault::TooFewOperands
    }

    /// The character at fault, counted from 1. It is one past the last when the text ends too soon.
    pub fn column(&self) -> usize {
        self.0.column
    }
}
