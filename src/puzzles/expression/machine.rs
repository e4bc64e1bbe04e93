//! The two stacks. Each token is pushed and popped at most once, so time is linear.
//! `docs/how-it-works.md` has the same steps as pseudocode.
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

use super::algebra::Algebra;
use super::error::{ExpressionError, Fault};
use super::notation::Notation;
use super::token::TokenKind::{Binary, Close, End, Negate, Open, Operand};
use super::token::{Binary::Add, Binary::Subtract, Token};
use crate::stack::{FixedStack, Stack};

/// Puts the infix `tokens` into postfix order, and reports each action with the token in hand.
pub(super) fn to_postfix<E: From<ExpressionError>>(
    tokens: &[Token],
    mut report: impl FnMut(&Token, Action, &Operators) -> Result<(), E>,
) -> Result<(), E> {
    let mut operators = Operators::new(tokens.len());
    let mut operand_is_due = true;
    for token in tokens {
        check_its_turn(token, operand_is_due)?;
        match token.kind {
            Operand(_) => report(token, Action::Output, &operators)?,
            // Where an operand is due, + and - are signs.
            Binary(Add) if operand_is_due => report(token, Action::IgnorePlus, &operators)?,
            Binary(Subtract) if operand_is_due => {
                push(&mut operators, Token { kind: Negate, column: token.column });
                report(token, Action::Push, &operators)?;
            }
            Open(_) | Negate => {
                push(&mut operators, token.clone());
                report(token, Action::Push, &operators)?;
            }
            Binary(_) => {
                while let Some(operator) = pop_if_it_goes_before(token, &mut operators) {
                    report(token, Action::Pop(&operator), &operators)?;
                }
                push(&mut operators, token.clone());
                report(token, Action::Push, &operators)?;
            }
            Close(_) | End => {
                while let Some(operator) = pop_if_it_goes_before(token, &mut operators) {
                    report(token, Action::Pop(&operator), &operators)?;
                }
                let open = operators.pop();
                check_its_partner(token, open.as_ref())?;
                report(token, open.as_ref().map_or(Action::End, Action::Match), &operators)?;
            }
        }
        operand_is_due = !matches!(token.kind, Operand(_) | Close(_));
    }
    Ok(())
}

/// Operands and operators take turns.
fn check_its_turn(token: &Token, operand_is_due: bool) -> Result<(), ExpressionError> {
    match token.kind {
        Binary(Add | Subtract) => Ok(()),
        Binary(_) | Close(_) | End if operand_is_due => {
            Err(Fault::ExpectedOperand.at(token.column))
        }
        Operand(_) | Open(_) | Negate if !operand_is_due => {
            Err(Fault::ExpectedOperator.at(token.column))
        }
        _ => Ok(()),
    }
}

/// Every operator goes before a closing bracket, or the end. An open bracket shields those below it.
fn pop_if_it_goes_before(token: &Token, operators: &mut Operators) -> Option<Token> {
    let top = &operators.peek()?.kind;
    if !matches!(top, Open(_)) && top.goes_before(&token.kind) { operators.pop() } else { None }
}

/// A closing bracket must find an `open` one of its kind, and the end must find none.
fn check_its_partner(token: &Token, open: Option<&Token>) -> Result<(), ExpressionError> {
    match (open, &token.kind) {
        (None, End) => Ok(()),
        (None, _) => Err(Fault::Unmatched.at(token.column)),
        (Some(open), End) => Err(Fault::Unmatched.at(open.column)),
        (Some(open), &Close(shape)) if open.kind == Open(shape) => Ok(()),
        (Some(open), _) => {
            Err(Fault::Mismatched(open.kind.text().into(), open.column).at(token.column))
        }
    }
}

/// Works out the `tokens`, and reports each action with both stacks. Where [`to_postfix`] would
/// output a token, this takes it to the operands.
pub(super) fn evaluate<A: Algebra, E: From<ExpressionError>>(
    tokens: &[Token],
    notation: Notation,
    algebra: &mut A,
    mut report: impl FnMut(&Token, Action, &Operators, &Operands<A>, &A) -> Result<(), E>,
) -> Result<A::Operand, E> {
    let mut operands = Operands::<A>::new(tokens.len());
    let mut act = |token: &Token, action: Action, operators: &Operators| {
        if let Some(output) = action.output(token) {
            let result = apply(output, &mut operands, notation, algebra);
            let result = result.map_err(|fault| fault.at(output.column))?;
            push(&mut operands, (result, output.column));
        }
        report(token, action, operators, &operands, algebra)
    };
    let (end, written) = tokens.split_last().expect("the tokens have an end");
    // Only infix has operators that must wait.
    let output = |token| act(token, Action::Output, &Operators::new(0));
    match notation {
        Notation::Postfix => written.iter().try_for_each(output)?,
        Notation::Prefix => written.iter().rev().try_for_each(output)?,
        Notation::Infix => to_postfix(tokens, act)?,
    }
    match (operands.pop(), operands.pop()) {
        (Some((answer, _)), None) => Ok(answer),
        (None, _) => Err(Fault::ExpectedOperand.at(end.column).into()),
        (_, Some((_, column))) => Err(Fault::LeftOver.at(column).into()),
    }
}

/// Pops the operands that `token` takes, and gives its result.
fn apply<A: Algebra>(
    token: &Token,
    operands: &mut Operands<A>,
    notation: Notation,
    algebra: &mut A,
) -> Result<A::Operand, Fault> {
    let mut pop = || operands.pop().map(|(operand, _)| operand).ok_or(Fault::TooFewOperands);
    match &token.kind {
        Operand(text) => algebra.operand(text),
        Negate => Ok(algebra.negate(pop()?)),
        &Binary(operator) => {
            let (left, right) = notation.left_and_right(pop()?, pop()?);
            algebra.combine(left, operator, right)
        }
        Open(_) | Close(_) | End => Err(Fault::Parenthesis),
    }
}

fn push<T>(stack: &mut FixedStack<T>, value: T) {
    stack.push(value).ok().expect("a stack has room for all the tokens");
}

/// The operators and open brackets that wait.
pub(super) type Operators = FixedStack<Token>;
/// The operands that wait, each with the column of the token that made it.
pub(super) type Operands<A> = FixedStack<(<A as Algebra>::Operand, usize)>;

/// What has been done with the token in hand.
#[derive(Clone, Copy)]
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

impl<'a> Action<'a> {
    /// What it sends to the output, with `token` in hand.
    pub(super) fn output(self, token: &'a Token) -> Option<&'a Token> {
        match self {
            Self::Output => Some(token),
            Self::Pop(operator) => Some(operator),
            _ => None,
        }
    }
}
