//! The two stacks. Each token is pushed and popped at most once, so time is linear.
//!
//! **The operators' stack** puts infix into postfix order. An operand goes straight to the output. An
//! operator waits until its right operand is complete: that is, until an operator comes that binds less
//! tightly, or a closing bracket, or the end. Then it is popped to the output.
//!
//! **The operands' stack** works out postfix, and so that output. Push each operand; an operator pops
//! its operands and pushes its result. Prefix is the same, read from the right.
//!
//! ```text
//! token      1   +   2     *     3       -     4     end
//! operators      +   +     + *   + *     -     -
//! output     1       2           3       * +   4     -
//! operands   1   1   1 2   1 2   1 2 3   7     7 4   3
//! ```

use smol_str::SmolStr;

use super::error::{ExpressionError, Fault};
use super::notation::Notation;
use super::token::{Binary, Token, TokenKind};
use crate::stack::{FixedStack, Stack};

/// What waits for a `-` that is a sign. A sign cannot fail, so no error needs its column.
static MINUS_SIGN: Token = Token { kind: TokenKind::Negate, column: 0 };
const HAS_ROOM: &str = "a stack has room for all the tokens";

/// The operators that wait, and the infix tokens that are still to be read.
pub(super) struct Operators<'a> {
    pub(super) stack: FixedStack<&'a Token>,
    input: &'a [Token],
    wants_operand: bool,
}

/// What is done with the token in hand.
pub(super) enum Action<'a> {
    /// It goes straight to the output.
    Output,
    /// It waits on the stack.
    Push,
    /// This operator goes before it, and so is popped to the output. The token stays in hand.
    Pop(&'a Token),
    /// It closes this bracket, which is popped.
    Match(&'a Token),
    /// It is a plus sign, which changes nothing.
    IgnorePlus,
    /// It is the end, and nothing waits.
    End,
}

impl<'a> Operators<'a> {
    /// The last of the `input` is [`TokenKind::End`].
    pub(super) fn new(input: &'a [Token]) -> Self {
        Self { stack: FixedStack::new(input.len()), input, wants_operand: true }
    }

    /// Takes the next action, unless the input has been read, and gives it with the token in hand.
    #[inline]
    pub(super) fn advance(&mut self) -> Result<Option<(&'a Token, Action<'a>)>, ExpressionError> {
        let Some((token, rest)) = self.input.split_first() else { return Ok(None) };
        let action = if self.wants_operand {
            self.before_operand(token)?
        } else {
            self.after_operand(token)?
        };
        if !matches!(action, Action::Pop(_)) {
            self.input = rest;
            self.wants_operand = !matches!(token.kind, TokenKind::Operand(_) | TokenKind::Close(_));
        }
        Ok(Some((token, action)))
    }

    fn before_operand(&mut self, token: &'a Token) -> Result<Action<'a>, ExpressionError> {
        match token.kind {
            TokenKind::Operand(_) => Ok(Action::Output),
            TokenKind::Open(_) | TokenKind::Negate => Ok(self.push(token)),
            TokenKind::Binary(Binary::Subtract) => Ok(self.push(&MINUS_SIGN)),
            TokenKind::Binary(Binary::Add) => Ok(Action::IgnorePlus),
            _ => Err(Fault::ExpectedOperand.at(token.column)),
        }
    }

    fn after_operand(&mut self, token: &'a Token) -> Result<Action<'a>, ExpressionError> {
        if !matches!(token.kind, TokenKind::Binary(_) | TokenKind::Close(_) | TokenKind::End) {
            Err(Fault::ExpectedOperator.at(token.column))
        } else if let Some(operator) = self.pop_if_before(token) {
            Ok(Action::Pop(operator))
        } else if let TokenKind::Binary(_) = token.kind {
            Ok(self.push(token))
        } else {
            self.pop_partner(token)
        }
    }

    fn push(&mut self, operator: &'a Token) -> Action<'a> {
        self.stack.push(operator).expect(HAS_ROOM);
        Action::Push
    }

    /// An open bracket shields the operators below it.
    fn pop_if_before(&mut self, next: &Token) -> Option<&'a Token> {
        let top = &self.stack.peek()?.kind;
        let goes_first = !matches!(top, TokenKind::Open(_)) && top.goes_before(&next.kind);
        if goes_first { self.stack.pop() } else { None }
    }

    /// A closing bracket must find an open one of its kind, and the end must find none.
    fn pop_partner(&mut self, closer: &Token) -> Result<Action<'a>, ExpressionError> {
        match (self.stack.pop(), &closer.kind) {
            (None, TokenKind::End) => Ok(Action::End),
            (None, _) => Err(Fault::Unmatched.at(closer.column)),
            (Some(open), TokenKind::End) => Err(Fault::Unmatched.at(open.column)),
            (Some(open), &TokenKind::Close(shape)) if open.kind == TokenKind::Open(shape) => {
                Ok(Action::Match(open))
            }
            (Some(open), _) => {
                Err(Fault::Mismatched(open.kind.text().into(), open.column).at(closer.column))
            }
        }
    }
}

impl<'a> Action<'a> {
    /// What it sends to the output, with `token` in hand.
    pub(super) fn output(&self, token: &'a Token) -> Option<&'a Token> {
        match self {
            Self::Output => Some(token),
            Self::Pop(operator) => Some(operator),
            _ => None,
        }
    }
}

/// The operands that wait, each with the column of the token that made it.
pub(super) struct Operands<A: Algebra> {
    pub(super) stack: FixedStack<(A::Operand, usize)>,
    pub(super) algebra: A,
    notation: Notation,
}

impl<A: Algebra> Operands<A> {
    pub(super) fn new(algebra: A, notation: Notation, tokens: usize) -> Self {
        Self { stack: FixedStack::new(tokens), algebra, notation }
    }

    /// Pops the operands that `token` takes, and pushes its result.
    pub(super) fn apply(&mut self, token: &Token) -> Result<(), ExpressionError> {
        let result = self.result(&token.kind).map_err(|fault| fault.at(token.column))?;
        self.stack.push((result, token.column)).ok().expect(HAS_ROOM);
        Ok(())
    }

    fn result(&mut self, kind: &TokenKind) -> Result<A::Operand, Fault> {
        let mut pop = || self.stack.pop().map(|(operand, _)| operand).ok_or(Fault::TooFewOperands);
        match kind {
            TokenKind::Operand(text) => self.algebra.operand(text),
            TokenKind::Negate => Ok(self.algebra.negate(pop()?)),
            &TokenKind::Binary(operator) => {
                let (top, below) = (pop()?, pop()?);
                let (left, right) =
                    if self.notation == Notation::Prefix { (top, below) } else { (below, top) };
                self.algebra.combine(left, operator, right)
            }
            _ => Err(Fault::Parenthesis),
        }
    }

    /// Such as `9 - 6`, if `kind` is about to be applied to two numbers.
    pub(super) fn sum(&self, kind: &TokenKind) -> Option<String> {
        let mut terms = self.stack.iter().map(|(operand, _)| self.algebra.term(operand));
        let (TokenKind::Binary(_), top, below) = (kind, terms.next()??, terms.next()??) else {
            return None;
        };
        let (left, right) =
            if self.notation == Notation::Prefix { (top, below) } else { (below, top) };
        Some(format!("{left} {} {right}", kind.text()))
    }

    /// The one operand that is left at the `end`.
    pub(super) fn answer(&mut self, end: &Token) -> Result<A::Operand, ExpressionError> {
        let (answer, _) = self.stack.pop().ok_or(Fault::ExpectedOperand.at(end.column))?;
        match self.stack.pop() {
            Some((_, column)) => Err(Fault::LeftOver.at(column)),
            None => Ok(answer),
        }
    }
}

/// What operands are, and what operators do to them: numbers to evaluate, or trees to convert.
pub(super) trait Algebra {
    type Operand;

    fn operand(&mut self, text: &SmolStr) -> Result<Self::Operand, Fault>;
    fn negate(&mut self, operand: Self::Operand) -> Self::Operand;
    fn combine(
        &mut self,
        left: Self::Operand,
        operator: Binary,
        right: Self::Operand,
    ) -> Result<Self::Operand, Fault>;
    /// A short text for a trace.
    fn show(&self, operand: &Self::Operand) -> String;
    /// The same as part of a sum, if operands are numbers.
    fn term(&self, _operand: &Self::Operand) -> Option<String> {
        None
    }
}

/// Operands with no value. They only show whether each operator has the operands that it needs.
pub(super) struct Shape;

impl Algebra for Shape {
    type Operand = ();

    fn operand(&mut self, _: &SmolStr) -> Result<(), Fault> {
        Ok(())
    }

    fn negate(&mut self, (): ()) {}

    fn combine(&mut self, (): (), _: Binary, (): ()) -> Result<(), Fault> {
        Ok(())
    }

    fn show(&self, (): &()) -> String {
        String::new()
    }
}
