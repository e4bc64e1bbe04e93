//! The stack algorithms. Each token is pushed and popped at most once, so time is linear.
//!
//! **Postfix** needs one stack. Push each operand; an operator pops its operands and pushes its
//! result. **Prefix** is the same, read from the right.
//!
//! **Infix** needs a second stack, where an operator waits until its right operand is complete: that
//! is, until an operator comes that binds less tightly, or a closing parenthesis, or the end.
//!
//! ```text
//! token      1   +   2     *     3       -   4     end
//! operators      +   +     + *   + *     -   -
//! operands   1   1   1 2   1 2   1 2 3   7   7 4   3
//! ```

use super::token::{Binary, Kind, Token};
use super::{ExpressionError, Fault, Notation, Step};
use crate::stack::{LinkedStack, Stack};

/// What operands are, and what operators do to them.
pub(super) trait Algebra {
    type Operand;

    fn operand(&mut self, text: &str) -> Result<Self::Operand, Fault>;
    fn negate(&mut self, operand: Self::Operand) -> Self::Operand;
    fn combine(
        &mut self,
        left: Self::Operand,
        operator: Binary,
        right: Self::Operand,
    ) -> Result<Self::Operand, Fault>;
    /// A short text for a trace.
    fn show(&self, operand: &Self::Operand) -> String;
}

pub(super) type Observer<'a> = Option<&'a mut dyn FnMut(Step)>;

/// Reduces `tokens`, the last of which is [`Kind::End`], to one operand.
pub(super) fn run<A: Algebra>(
    tokens: &[Token],
    notation: Notation,
    algebra: &mut A,
    observer: Observer,
) -> Result<A::Operand, ExpressionError> {
    let (operators, operands) = Default::default();
    let mut machine = Machine { algebra, notation, operators, operands, observer };
    let (end, before_end) = tokens.split_last().expect("the tokens have an end");
    match notation {
        Notation::Infix => machine.two_stacks(tokens)?,
        Notation::Prefix => machine.one_stack(before_end.iter().rev())?,
        Notation::Postfix => machine.one_stack(before_end.iter())?,
    }
    let (result, _) = machine.operands.pop().ok_or(Fault::ExpectedOperand.at(end.column))?;
    match machine.operands.pop() {
        Some((_, column)) => Err(Fault::LeftOver.at(column)),
        None => Ok(result),
    }
}

struct Machine<'a, 'o, A: Algebra> {
    algebra: &'a mut A,
    notation: Notation,
    operators: LinkedStack<Token>,
    /// Each with the column of the token that made it.
    operands: LinkedStack<(A::Operand, usize)>,
    observer: Observer<'o>,
}

impl<A: Algebra> Machine<'_, '_, A> {
    fn one_stack<'t>(
        &mut self,
        tokens: impl Iterator<Item = &'t Token>,
    ) -> Result<(), ExpressionError> {
        for token in tokens {
            self.apply(token)?;
            self.report(token);
        }
        Ok(())
    }

    fn two_stacks(&mut self, tokens: &[Token]) -> Result<(), ExpressionError> {
        let mut wants_operand = true;
        for token in tokens {
            match (&token.kind, wants_operand) {
                (Kind::Operand(_), true) => self.apply(token)?,
                (Kind::Open | Kind::Negate, true) => self.defer(token.clone()),
                (Kind::Binary(Binary::Subtract), true) => {
                    self.defer(Token { kind: Kind::Negate, ..*token });
                }
                (_, true) => return Err(Fault::ExpectedOperand.at(token.column)),
                (Kind::Binary(_), false) => {
                    self.apply_those_before(token)?;
                    self.defer(token.clone());
                }
                (Kind::Close | Kind::End, false) => {
                    self.apply_those_before(token)?;
                    match (self.operators.pop(), &token.kind) {
                        (None, Kind::Close) => return Err(Fault::Unmatched.at(token.column)),
                        (Some(open), Kind::End) => return Err(Fault::Unmatched.at(open.column)),
                        _ => {}
                    }
                }
                (_, false) => return Err(Fault::ExpectedOperator.at(token.column)),
            }
            wants_operand = !matches!(token.kind, Kind::Operand(_) | Kind::Close);
            self.report(token);
        }
        Ok(())
    }

    fn defer(&mut self, operator: Token) {
        let Ok(()) = self.operators.push(operator);
    }

    /// Applies the waiting operators that go before `next`, as far back as an open parenthesis.
    fn apply_those_before(&mut self, next: &Token) -> Result<(), ExpressionError> {
        let goes_first = |top: &Token| top.kind != Kind::Open && top.kind.goes_before(&next.kind);
        while let Some(operator) = self.operators.peek().filter(|top| goes_first(top)).cloned() {
            self.operators.pop();
            self.apply(&operator)?;
        }
        Ok(())
    }

    /// Pops the operands that `token` takes, and pushes its result.
    fn apply(&mut self, token: &Token) -> Result<(), ExpressionError> {
        let result = self.result(&token.kind).map_err(|fault| fault.at(token.column))?;
        let Ok(()) = self.operands.push((result, token.column));
        Ok(())
    }

    fn result(&mut self, kind: &Kind) -> Result<A::Operand, Fault> {
        let mut pop =
            || self.operands.pop().map(|(operand, _)| operand).ok_or(Fault::TooFewOperands);
        match kind {
            Kind::Operand(text) => self.algebra.operand(text),
            Kind::Negate => Ok(self.algebra.negate(pop()?)),
            &Kind::Binary(operator) => {
                let (top, below) = (pop()?, pop()?);
                let (left, right) =
                    if self.notation == Notation::Prefix { (top, below) } else { (below, top) };
                self.algebra.combine(left, operator, right)
            }
            _ => Err(Fault::Parenthesis),
        }
    }

    fn report(&mut self, token: &Token) {
        if let Some(observe) = &mut self.observer {
            observe(Step {
                token: token.kind.text().into(),
                operators: top_of(&self.operators, |operator| operator.kind.text().into()),
                operands: top_of(&self.operands, |(operand, _)| self.algebra.show(operand)),
            });
        }
    }
}

/// The top of `stack`, from the bottom up. The whole of it would make a trace quadratic.
fn top_of<T>(stack: &impl Stack<T>, show: impl Fn(&T) -> String) -> Vec<String> {
    const SHOWN: usize = 16;
    let more = (stack.len() > SHOWN).then(|| "...".into());
    let mut top: Vec<String> = stack.iter().take(SHOWN).map(show).chain(more).collect();
    top.reverse();
    top
}
