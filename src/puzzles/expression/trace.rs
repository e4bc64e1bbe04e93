//! The machine's events as the rows of a trace.

use std::collections::VecDeque;

use super::machine::{Algebra, Event, Stacks};
use super::token::Kind;
use crate::quote::{excerpt, top_of};
use crate::stack::Stack;

/// How many entries of a stack a step has.
const SHOWN: usize = 16;
/// How many tokens of the output it has.
const SHOWN_OUTPUT: usize = 32;

/// The stacks after a token or, [in detail](super::Expression::in_detail), after one action. Each
/// is from the bottom up. Of a deep stack only the top is given, after `...`, and a long operand is
/// shortened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The token, or `end` for the work that is left when infix tokens run out.
    pub token: String,
    /// In detail, what was done, such as `push +`; otherwise empty.
    pub action: String,
    /// Why it was done, such as `* binds tighter than +`.
    pub reason: String,
    /// Operators that wait for their right operand; only infix has any.
    pub operators: Vec<String>,
    /// Operands that wait for their operator. From infix to postfix in detail, the tokens of the
    /// output so far.
    pub operands: Vec<String>,
}

/// How much a trace tells.
pub(super) enum Tracer {
    Tokens,
    Actions,
    /// Operands and operators are taken up in postfix order, so the textbooks' conversion to postfix
    /// simply writes each one out. These are the latest, newest first.
    ActionsAndOutput(VecDeque<String>),
}

impl Tracer {
    /// The row for `event`, if it gets one.
    pub(super) fn step<A: Algebra>(
        &mut self,
        token: &Kind,
        event: Event,
        stacks: &Stacks<A::Operand>,
        algebra: &A,
    ) -> Option<Step> {
        let (action, reason) = match (&mut *self, event) {
            (Self::Tokens, Event::Done) => Default::default(),
            (Self::Tokens, _) | (_, Event::Done) => return None,
            (Self::ActionsAndOutput(output), Event::Took) => {
                output.push_front(excerpt(token.text()));
                (format!("output {}", output[0]), reason(token, event))
            }
            (Self::ActionsAndOutput(output), Event::Applied(operator)) => {
                output.push_front(operator.text().into());
                (format!("pop {} to output", operator.text()), reason(token, event))
            }
            _ => (action(token, event), reason(token, event)),
        };
        let operands = if let Self::ActionsAndOutput(output) = self {
            output.truncate(SHOWN_OUTPUT + 1);
            top_of(output.iter(), SHOWN_OUTPUT)
        } else {
            top_of(stacks.operands.iter().map(|(operand, _)| algebra.show(operand)), SHOWN)
        };
        let operators = top_of(stacks.operators.iter().map(|operator| operator.kind.text()), SHOWN);
        Some(Step { token: token.text().into(), action, reason, operators, operands })
    }
}

fn action(token: &Kind, event: Event) -> String {
    let (verb, object) = match event {
        Event::Took if matches!(token, Kind::Operand(_)) => ("push", token),
        Event::Took => ("apply", token),
        Event::Deferred { operator, .. } => ("push", operator),
        Event::Applied(operator) => ("apply", operator),
        Event::Matched(bracket) => ("pop", bracket),
        Event::Passed | Event::Done => ("pass over", token),
    };
    format!("{verb} {}", excerpt(object.text()))
}

fn reason(token: &Kind, event: Event) -> String {
    let tighter = |a: &Kind, b: &Kind| format!("{} binds tighter than {}", a.text(), b.text());
    let ties = |a: &Kind, b: &Kind| a.precedence() == b.precedence();
    match (event, token) {
        (Event::Took, Kind::Operand(_)) => "it is an operand".into(),
        (Event::Took, Kind::Negate) => "its operand is on top".into(),
        (Event::Took, _) => "its two operands are on top".into(),
        (Event::Deferred { operator, below }, _) => match (operator, below) {
            (Kind::Open(_), _) => "it waits for its partner".into(),
            (Kind::Negate, _) => "a sign waits for its operand".into(),
            (_, None) => "no operator is waiting".into(),
            (_, Some(open @ Kind::Open(_))) => format!("no operator waits above {}", open.text()),
            (_, Some(below)) if ties(operator, below) => {
                format!("{} goes right to left", below.text())
            }
            (_, Some(below)) => tighter(operator, below),
        },
        (Event::Applied(_), Kind::End) => "the input has ended".into(),
        (Event::Applied(_), Kind::Close(_)) => format!("{} ends its group", token.text()),
        (Event::Applied(top), _) if ties(top, token) => {
            format!("{} and {} go left to right", top.text(), token.text())
        }
        (Event::Applied(top), _) => tighter(top, token),
        (Event::Matched(_), _) => "it has met its partner".into(),
        (Event::Passed | Event::Done, _) => "a plus sign changes nothing".into(),
    }
}
