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

mod advice;
mod algebra;
mod ambiguous;
mod arithmetic;
mod calculator;
mod characters;
mod divisions;
mod error;
mod machine;
mod notation;
mod number;
mod split;
mod token;
mod trace;
mod tree;

pub use calculator::Calculator;
pub use error::ExpressionError;
pub use notation::Notation;
pub use number::Number;
pub use trace::{Observer, Step};

use crate::stack::Stack;
use algebra::{Algebra, Shape};
use error::Fault;
use machine::{Action, Operands, Operators};
use token::Token;
use tree::Tree;

/// A well-formed expression.
#[derive(Clone, Debug)]
pub struct Expression {
    notation: Notation,
    tokens: Vec<Token>,
    is_detailed: bool,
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
            return Err(Fault::TooLong(Self::MAX_BYTES).at(1));
        }
        let expression =
            Self::read(text, notation).map_err(|error| advice::added(error, text, notation))?;
        if notation == Notation::Infix {
            divisions::refuse_mixed(text, &expression.tokens)?;
            ambiguous::refuse_signs_that_may_be_prefix(&expression, text)?;
        }
        Ok(expression)
    }

    /// Makes its traces have a step for each push, pop and application, with the reason.
    pub fn in_detail(self) -> Self {
        Self { is_detailed: true, ..self }
    }

    /// Its exact value.
    ///
    /// # Errors
    /// For a name, a division by zero, a fractional exponent, a number past [`Number::MAX_DIGITS`],
    /// or more than a few seconds' work.
    pub fn evaluate(&self) -> Result<Number, ExpressionError> {
        Calculator::default().evaluate(self)
    }

    /// Its text in `notation`, with the parentheses that its grouping needs and no others.
    #[expect(clippy::missing_panics_doc, reason = "it is well formed")]
    pub fn convert(&self, notation: Notation) -> String {
        let mut tree = Tree::shown_in(notation);
        let root = self.run(&mut tree).expect("it has been through the machine once already");
        tree.text(root, notation)
    }

    /// [`Self::convert`], showing `observe` the stacks after each token.
    ///
    /// # Errors
    /// The first error from `observe`, which ends the conversion there.
    pub fn convert_traced<E: From<ExpressionError>>(
        &self,
        notation: Notation,
        observe: Observer<E>,
    ) -> Result<String, E> {
        if self.notation == Notation::Infix && notation == Notation::Postfix {
            return self.to_postfix(observe);
        }
        let mut tree = Tree::shown_in(notation);
        let root = self.run_traced(&mut tree, observe)?;
        Ok(tree.text(root, notation))
    }

    /// The textbooks' conversion, which needs only the operators' stack.
    fn to_postfix<E: From<ExpressionError>>(&self, observe: Observer<E>) -> Result<String, E> {
        let mut output: Vec<String> = Vec::new();
        machine::to_postfix(&self.tokens, |token, action, operators| {
            output.extend(action.output(token).map(|it| it.kind.text().into()));
            match Step::of_conversion(token, action, operators, &output, self.is_detailed) {
                Some(step) => observe(step),
                None => Ok(()),
            }
        })?;
        Ok(output.join(" "))
    }

    /// Reduces the tokens to one operand of `algebra`.
    fn run<A: Algebra>(&self, algebra: &mut A) -> Result<A::Operand, ExpressionError> {
        machine::evaluate(&self.tokens, self.notation, algebra, |_, _, _, _, _| Ok(()))
    }

    fn run_traced<A: Algebra, E: From<ExpressionError>>(
        &self,
        algebra: &mut A,
        observe: Observer<E>,
    ) -> Result<A::Operand, E> {
        // A sum shows the operands that were on top before its step.
        let mut terms = None;
        let report = |token: &Token,
                      action: Action,
                      operators: &Operators,
                      operands: &Operands<A>,
                      algebra: &A| {
            let shown = operands.iter().map(|(operand, _)| algebra.show(operand));
            let step = Step::after(token, action, operators, shown, self.is_detailed);
            let Some(mut step) = step else { return Ok(()) };
            if self.is_detailed {
                step.add_the_sum(action.output(token), terms.take());
                terms = trace::terms_on_top(operands, algebra, self.notation);
            }
            observe(step)
        };
        machine::evaluate(&self.tokens, self.notation, algebra, report)
    }

    fn read(text: &str, notation: Notation) -> Result<Self, ExpressionError> {
        if notation == Notation::Infix {
            ambiguous::refuse_a_line_number(text)?;
            ambiguous::refuse_units_and_labels(text)?;
        }
        let tokens = split::split(text, notation)?;
        if notation == Notation::Prefix {
            ambiguous::refuse_a_minus_before_two_digits(&tokens)?;
        }
        let expression = Self { notation, tokens, is_detailed: false };
        expression.run(&mut Shape)?;
        Ok(expression)
    }
}
