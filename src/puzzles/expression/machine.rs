//! The stack algorithms. Each token is pushed and popped at most once, so time is linear.
//!
//! **Postfix** needs one stack. Push each operand; an operator pops its operands and pushes its
//! result. **Prefix** is the same, read from the right.
//!
//! **Infix** needs a second stack, where an operator waits until its right operand is complete: that
//! is, until an operator comes that binds less tightly, or a closing bracket, or the end.
//!
//! ```text
//! token      1   +   2     *     3       -   4     end
//! operators      +   +     + *   + *     -   -
//! operands   1   1   1 2   1 2   1 2 3   7   7 4   3
//! ```

use std::sync::Arc;

use super::error::{ExpressionError, Fault};
use super::notation::Notation;
use super::token::{Binary, Kind, Token};
use crate::stack::{LinkedStack, Stack};

/// What operands are, and what operators do to them.
pub(super) trait Algebra {
    type Operand;

    fn operand(&mut self, text: &Arc<str>) -> Result<Self::Operand, Fault>;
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

/// Something that the machine has just done.
#[derive(Clone, Copy)]
pub(super) enum Event<'a> {
    /// It pushed the token, an operand, or applied it, an operator of prefix or postfix.
    Took,
    /// It pushed an operator or an open bracket, onto the one below if there is one.
    Deferred { operator: &'a Kind, below: Option<&'a Kind> },
    /// It popped this operator, which goes before the token, and applied it.
    Applied(&'a Kind),
    /// It popped this open bracket, whose partner the token is.
    Matched(&'a Kind),
    /// It passed over a plus sign.
    Passed,
    /// It has finished with the token.
    Done,
}

/// What waits: operators, and operands with the column of the token that made each.
pub(super) struct Stacks<Operand> {
    pub(super) operators: LinkedStack<Token>,
    pub(super) operands: LinkedStack<(Operand, usize)>,
}

/// Told of each event, with the token in hand.
pub(super) type Observer<'a, A> =
    &'a mut dyn FnMut(&Kind, Event, &Stacks<<A as Algebra>::Operand>, &A);

/// Reduces `tokens`, the last of which is [`Kind::End`], to one operand.
pub(super) fn run<A: Algebra>(
    tokens: &[Token],
    notation: Notation,
    algebra: &mut A,
    observe: Observer<A>,
) -> Result<A::Operand, ExpressionError> {
    let stacks = Stacks { operators: LinkedStack::new(), operands: LinkedStack::new() };
    let mut machine = Machine { algebra, notation, stacks, observe };
    let (end, before_end) = tokens.split_last().expect("the tokens have an end");
    match notation {
        Notation::Infix => machine.two_stacks(tokens)?,
        Notation::Prefix => machine.one_stack(before_end.iter().rev())?,
        Notation::Postfix => machine.one_stack(before_end.iter())?,
    }
    let (result, _) = machine.stacks.operands.pop().ok_or(Fault::ExpectedOperand.at(end.column))?;
    match machine.stacks.operands.pop() {
        Some((_, column)) => Err(Fault::LeftOver.at(column)),
        None => Ok(result),
    }
}

struct Machine<'a, 'o, A: Algebra> {
    algebra: &'a mut A,
    notation: Notation,
    stacks: Stacks<A::Operand>,
    observe: Observer<'o, A>,
}

impl<A: Algebra> Machine<'_, '_, A> {
    fn one_stack<'t>(
        &mut self,
        tokens: impl Iterator<Item = &'t Token>,
    ) -> Result<(), ExpressionError> {
        for token in tokens {
            self.apply(token)?;
            self.report(token, Event::Took);
            self.report(token, Event::Done);
        }
        Ok(())
    }

    fn two_stacks(&mut self, tokens: &[Token]) -> Result<(), ExpressionError> {
        let mut wants_operand = true;
        for token in tokens {
            match (&token.kind, wants_operand) {
                (Kind::Operand(_), true) => {
                    self.apply(token)?;
                    self.report(token, Event::Took);
                }
                (Kind::Open(_) | Kind::Negate, true) => self.defer(&token.kind, token),
                (Kind::Binary(Binary::Subtract), true) => self.defer(&Kind::Negate, token),
                (Kind::Binary(Binary::Add), true) => self.report(token, Event::Passed),
                (_, true) => return Err(Fault::ExpectedOperand.at(token.column)),
                (Kind::Binary(_), false) => {
                    self.apply_those_before(token)?;
                    self.defer(&token.kind, token);
                }
                (Kind::Close(_) | Kind::End, false) => {
                    self.apply_those_before(token)?;
                    self.pop_partner(token)?;
                }
                (_, false) => return Err(Fault::ExpectedOperator.at(token.column)),
            }
            wants_operand = !matches!(token.kind, Kind::Operand(_) | Kind::Close(_));
            self.report(token, Event::Done);
        }
        Ok(())
    }

    /// Pushes `operator`, which `token` stands for.
    fn defer(&mut self, operator: &Kind, token: &Token) {
        let below = self.stacks.operators.peek().map(|below| below.kind.clone());
        let Ok(()) = self.stacks.operators.push(Token { kind: operator.clone(), ..*token });
        self.report(token, Event::Deferred { operator, below: below.as_ref() });
    }

    /// Applies the waiting operators that go before `next`, as far back as an open bracket.
    fn apply_those_before(&mut self, next: &Token) -> Result<(), ExpressionError> {
        let goes_first =
            |top: &&Token| !matches!(top.kind, Kind::Open(_)) && top.kind.goes_before(&next.kind);
        while let Some(operator) = self.stacks.operators.peek().filter(goes_first).cloned() {
            self.stacks.operators.pop();
            self.apply(&operator)?;
            self.report(next, Event::Applied(&operator.kind));
        }
        Ok(())
    }

    /// A closing bracket must find an open one of its kind, and the end must find none.
    fn pop_partner(&mut self, closer: &Token) -> Result<(), ExpressionError> {
        let Some(open) = self.stacks.operators.pop() else {
            return if closer.kind == Kind::End {
                Ok(())
            } else {
                Err(Fault::Unmatched.at(closer.column))
            };
        };
        match (&open.kind, &closer.kind) {
            (Kind::Open(left), Kind::Close(right)) if left == right => {
                self.report(closer, Event::Matched(&open.kind));
                Ok(())
            }
            (_, Kind::End) => Err(Fault::Unmatched.at(open.column)),
            _ => Err(Fault::Mismatched(open.kind.text().into(), open.column).at(closer.column)),
        }
    }

    /// Pops the operands that `token` takes, and pushes its result.
    fn apply(&mut self, token: &Token) -> Result<(), ExpressionError> {
        let result = self.result(&token.kind).map_err(|fault| fault.at(token.column))?;
        let Ok(()) = self.stacks.operands.push((result, token.column));
        Ok(())
    }

    fn result(&mut self, kind: &Kind) -> Result<A::Operand, Fault> {
        let operands = &mut self.stacks.operands;
        let mut pop = || operands.pop().map(|(operand, _)| operand).ok_or(Fault::TooFewOperands);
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

    fn report(&mut self, token: &Token, event: Event) {
        (self.observe)(&token.kind, event, &self.stacks, self.algebra);
    }
}
