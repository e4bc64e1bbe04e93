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

mod arithmetic;
mod error;
mod machine;
mod notation;
mod number;
mod split;
mod token;
mod trace;
mod tree;

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

pub use error::ExpressionError;
pub use notation::Notation;
pub use number::Number;
pub use trace::Step;

use crate::quote::excerpt;
use arithmetic::Arithmetic;
use error::Fault;
use machine::Algebra;
use token::{Binary, Kind, Token};
use trace::Tracer;
use tree::Tree;

/// A well-formed expression.
#[derive(Clone, Debug)]
pub struct Expression {
    notation: Notation,
    tokens: Vec<Token>,
    tree: Tree,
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
        let expression = Self::read(text, notation)
            .map_err(|error| error.with_advice(Self::other_reading(text, notation)))?;
        // `+31` is 31 with a sign, but in textbooks it is 3 + 1.
        let first = &expression.tokens[0];
        if notation == Notation::Infix && first.kind == Kind::Binary(Binary::Add) {
            if let Ok(sum) = Self::read(text, Notation::Prefix) {
                let readings =
                    [&expression, &sum].map(|reading| excerpt(&reading.convert(Notation::Infix)));
                return Err(Fault::SignOrSum(readings).at(first.column));
            }
        }
        Ok(expression)
    }

    /// Makes its traces have a step for each push, pop and application, with the reason.
    pub fn in_detail(self) -> Self {
        Self { is_detailed: true, ..self }
    }

    /// Its exact value. A [`Calculator`] can give names values too.
    ///
    /// # Errors
    /// For a name, a division by zero, a fractional exponent, a number past [`Number::MAX_DIGITS`],
    /// or more than a few seconds' work.
    pub fn evaluate(&self) -> Result<Number, ExpressionError> {
        Calculator::default().evaluate(self)
    }

    /// [`Self::evaluate`], showing `observe` the stacks after each token. Prefix is read from the right.
    ///
    /// # Errors
    /// The same.
    pub fn evaluate_traced(&self, observe: impl FnMut(Step)) -> Result<Number, ExpressionError> {
        Calculator::default().evaluate_traced(self, observe)
    }

    /// Its text in `notation`, with the parentheses that its grouping needs and no others.
    pub fn convert(&self, notation: Notation) -> String {
        self.tree.text(self.tree.root(), notation)
    }

    /// [`Self::convert`], showing `observe` the stacks after each token.
    pub fn convert_traced(&self, notation: Notation, observe: impl FnMut(Step)) -> String {
        let tracer = match (self.is_detailed, self.notation, notation) {
            (true, Notation::Infix, Notation::Postfix) => Tracer::ActionsAndOutput(VecDeque::new()),
            _ => self.tracer(),
        };
        // It has been through this machine once already, so it cannot fail.
        let _ = self.trace(&mut Tree::shown_in(notation), tracer, observe);
        self.convert(notation)
    }

    fn read(text: &str, notation: Notation) -> Result<Self, ExpressionError> {
        let (tokens, mut tree) = (split::split(text, notation)?, Tree::default());
        machine::run(&tokens, notation, &mut tree, &mut |_, _, _, _| {})?;
        Ok(Self { notation, tokens, tree, is_detailed: false })
    }

    /// How `text`, which is ill formed in its `notation`, could be read.
    fn other_reading(text: &str, notation: Notation) -> String {
        let names = [
            (Notation::Infix, "infix"),
            (Notation::Prefix, "prefix"),
            (Notation::Postfix, "postfix"),
        ];
        if let Some((_, name)) =
            names.iter().find(|&&(other, _)| other != notation && Self::read(text, other).is_ok())
        {
            return format!("; it reads as {name}, so try --notation {name}");
        }
        // As in `AB+ CD- *`.
        let packed: String = text.split_whitespace().collect();
        let is_grouped = |other| Self::read(&packed, other).is_ok_and(|it| it.tokens.len() > 2);
        let reading = names[1..].iter().find(|&&(other, _)| is_grouped(other));
        reading.map_or(String::new(), |(_, name)| {
            format!("; if this is {name} with one character an operand, put spaces between all its tokens, or none")
        })
    }

    fn tracer(&self) -> Tracer {
        if self.is_detailed { Tracer::Actions } else { Tracer::Tokens }
    }

    fn trace<A: Algebra>(
        &self,
        algebra: &mut A,
        mut tracer: Tracer,
        mut observe: impl FnMut(Step),
    ) -> Result<A::Operand, ExpressionError> {
        machine::run(&self.tokens, self.notation, algebra, &mut |token, event, stacks, algebra| {
            if let Some(step) = tracer.step(token, event, stacks, algebra) {
                observe(step);
            }
        })
    }
}

/// Evaluates with values for names, or with the division of C and Java.
///
/// ```
/// use hanoi_adj::puzzles::expression::{Calculator, Expression, Notation};
///
/// let parse = |text| Expression::parse(text, Notation::Infix);
/// let mut calculator = Calculator::with_integer_division();
/// calculator.set("x", parse("-7")?.evaluate()?)?;
/// assert_eq!(calculator.evaluate(&parse("x / 2")?)?.to_string(), "-3");
/// # Ok::<(), hanoi_adj::puzzles::expression::ExpressionError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Calculator {
    values: HashMap<Arc<str>, Number>,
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
    /// When `name` is not a name.
    pub fn set(&mut self, name: &str, value: Number) -> Result<Option<Number>, ExpressionError> {
        match split::split(name, Notation::Infix).as_deref() {
            Ok([Token { kind: Kind::Operand(name), .. }, _end]) if arithmetic::is_name(name) => {
                Ok(self.values.insert(Arc::clone(name), value))
            }
            _ => Err(Fault::NotAName.at(1)),
        }
    }

    /// As [`Expression::evaluate`].
    ///
    /// # Errors
    /// The same, but a name with a value is none.
    pub fn evaluate(&self, expression: &Expression) -> Result<Number, ExpressionError> {
        let Expression { tokens, notation, .. } = expression;
        machine::run(tokens, *notation, &mut self.arithmetic(), &mut |_, _, _, _| {})
    }

    /// As [`Expression::evaluate_traced`].
    ///
    /// # Errors
    /// The same, but a name with a value is none.
    pub fn evaluate_traced(
        &self,
        expression: &Expression,
        observe: impl FnMut(Step),
    ) -> Result<Number, ExpressionError> {
        expression.trace(&mut self.arithmetic(), expression.tracer(), observe)
    }

    fn arithmetic(&self) -> Arithmetic<'_> {
        Arithmetic::new(&self.values, self.truncates_quotients)
    }
}
