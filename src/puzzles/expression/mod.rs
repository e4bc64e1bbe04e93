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
mod arithmetic;
mod calculator;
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

use crate::quote::excerpt;
use error::Fault;
use machine::{Action, Algebra, Operands, Operators, Shape};
use token::{Binary, Token, TokenKind};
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
            expression.refuse_signs_that_may_be_prefix(text)?;
        }
        Ok(expression)
    }

    /// `+31` and `-+123` are numbers with signs, but in textbooks they are 3 + 1 and 1 + 2 - 3.
    fn refuse_signs_that_may_be_prefix(&self, text: &str) -> Result<(), ExpressionError> {
        let is_a_sign = |token: &&Token| matches!(token.kind, TokenKind::Binary(_));
        let signs: Vec<&TokenKind> =
            self.tokens.iter().take_while(is_a_sign).map(|it| &it.kind).collect();
        let has_a_plus = signs.contains(&&TokenKind::Binary(Binary::Add));
        // One minus is far likelier a sign, and so are two before a name.
        if !has_a_plus && (signs.len() < 2 || text.contains(char::is_alphabetic)) {
            return Ok(());
        }
        let Ok(prefix) = Self::read(text, Notation::Prefix) else { return Ok(()) };
        let readings = [self, &prefix].map(|reading| excerpt(&reading.convert(Notation::Infix)));
        Err(Fault::SignOrSum(readings).at(self.tokens[0].column))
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
    pub fn convert(&self, notation: Notation) -> String {
        // It has been through the machine once already, so it cannot fail.
        let built = self.run::<_, ExpressionError>(Tree::shown_in(notation), None);
        built.map(|(tree, root)| tree.text(root, notation)).unwrap_or_default()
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
        let (tree, root) = self.run(Tree::shown_in(notation), Some(observe))?;
        Ok(tree.text(root, notation))
    }

    /// The textbooks' conversion, which needs only the operators' stack.
    fn to_postfix<E: From<ExpressionError>>(&self, observe: Observer<E>) -> Result<String, E> {
        let (mut operators, mut output) = (Operators::new(&self.tokens), Vec::new());
        while let Some((token, action)) = operators.advance()? {
            output.extend(action.output(token));
            if let Some(step) =
                Step::of_conversion(token, &action, &operators, &output, self.is_detailed)
            {
                observe(step)?;
            }
        }
        Ok(output.iter().map(|token| token.kind.text()).collect::<Vec<_>>().join(" "))
    }

    /// Reduces the tokens to one operand of `algebra`.
    fn run<A: Algebra, E: From<ExpressionError>>(
        &self,
        algebra: A,
        mut observe: Option<Observer<E>>,
    ) -> Result<(A, A::Operand), E> {
        let (end, tokens) = self.tokens.split_last().expect("the tokens have an end");
        let (mut operators, mut operands) =
            (Operators::new(&self.tokens), Operands::new(algebra, self.notation, tokens.len()));
        let mut tokens = tokens.iter();
        while let Some((token, action)) = match self.notation {
            Notation::Infix => operators.advance()?,
            Notation::Postfix => tokens.next().map(|token| (token, Action::Output)),
            Notation::Prefix => tokens.next_back().map(|token| (token, Action::Output)),
        } {
            let output = action.output(token);
            let is_shown = self.is_detailed && observe.is_some();
            let sum = if is_shown { output.and_then(|it| operands.sum(&it.kind)) } else { None };
            if let Some(output) = output {
                operands.apply(output)?;
            }
            if let Some(observe) = &mut observe {
                let step = Step::after(token, &action, &operators, &operands, self.is_detailed);
                if let Some(step) = step {
                    observe(step.with_sum(sum))?;
                }
            }
        }
        let answer = operands.answer(end)?;
        Ok((operands.algebra, answer))
    }

    fn read(text: &str, notation: Notation) -> Result<Self, ExpressionError> {
        let tokens = split::split(text, notation)?;
        let expression = Self { notation, tokens, is_detailed: false };
        expression.run(Shape, None).map(|_| expression)
    }
}
