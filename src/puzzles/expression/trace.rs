//! The machine's actions as the rows of a trace.

use super::algebra::Algebra;
use super::machine::{Action, Operands, Operators};
use super::notation::Notation;
use super::token::{Token, TokenKind};
use crate::quote::excerpt;
use crate::stack::{Stack, top_of};

/// How many entries of a stack a step has.
const SHOWN: usize = 16;
/// How many tokens of the output it has.
const SHOWN_OUTPUT: usize = 32;

/// It is shown each step of a trace. Its error ends the work there.
pub type Observer<'a, E> = &'a mut dyn FnMut(Step) -> Result<(), E>;

/// The stacks after a token or, in detail, after one action. Each is from the bottom up. Of a deep
/// stack only the top is given, after `...`, and a long operand is shortened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The token, or `end` for the work that is left when infix tokens run out.
    pub token: String,
    /// In detail, what was done, such as `push +`; otherwise empty.
    pub action: String,
    /// Why it was done, such as `* binds tighter than +`.
    pub reason: String,
    /// Operators that wait for their right operand; only infix has any.
    pub operators: Vec<String>,
    /// Operands that wait for their operator. From infix to postfix, the tokens of the
    /// output so far.
    pub operands: Vec<String>,
}

impl Step {
    /// The row for an `action` that has been taken with `token` in hand, if it gets one. The
    /// `operands` come from the top down.
    pub(super) fn after(
        token: &Token,
        action: Action,
        operators: &Operators,
        operands: impl Iterator<Item = String>,
        is_detailed: bool,
    ) -> Option<Self> {
        let step = Self::without_operands(token, action, operators, is_detailed)?;
        Some(Self { operands: top_of(operands, SHOWN), ..step })
    }

    /// Adds a sum such as `9 - 6 = 3`, if this step has `applied` an operator to two `terms`.
    pub(super) fn add_the_sum(&mut self, applied: Option<&Token>, terms: Option<(String, String)>) {
        let Some(Token { kind: operator @ TokenKind::Binary(_), .. }) = applied else { return };
        if let (Some((left, right)), Some(result)) = (terms, self.operands.last()) {
            self.action = format!("{}: {left} {} {right} = {result}", self.action, operator.text());
        }
    }

    /// The row for a conversion to postfix, which has written this `output`.
    pub(super) fn of_conversion(
        token: &Token,
        action: Action,
        operators: &Operators,
        output: &[String],
        is_detailed: bool,
    ) -> Option<Self> {
        let step = Self::without_operands(token, action, operators, is_detailed)?;
        let action = match action {
            _ if !is_detailed => step.action,
            Action::Output => format!("output {}", excerpt(token.kind.text())),
            Action::Pop(operator) => format!("pop {} to output", operator.kind.text()),
            _ => step.action,
        };
        let operands = top_of(output.iter().rev().map(|text| excerpt(text)), SHOWN_OUTPUT);
        Some(Self { action, operands, ..step })
    }

    fn without_operands(
        token: &Token,
        action: Action,
        operators: &Operators,
        is_detailed: bool,
    ) -> Option<Self> {
        match action {
            _ if is_detailed => Self::in_detail(token, action, operators),
            Action::Pop(_) => None,
            _ => Some(Self::new(token, operators)),
        }
    }

    fn new(token: &Token, operators: &Operators) -> Self {
        let operators = top_of(operators.iter().map(|it| it.kind.text().into()), SHOWN);
        let (token, action, reason) = (token.kind.text().into(), String::new(), String::new());
        Self { token, action, reason, operators, operands: Vec::new() }
    }

    fn in_detail(token: &Token, action: Action, operators: &Operators) -> Option<Self> {
        let kind = &token.kind;
        let mut waiting = operators.iter().map(|operator| &operator.kind);
        let (verb, object, reason) = match (action, kind) {
            (Action::Output, TokenKind::Operand(_)) => ("push", kind, "it is an operand".into()),
            (Action::Output, TokenKind::Negate) => ("apply", kind, "its operand is on top".into()),
            (Action::Output, _) => ("apply", kind, "its two operands are on top".into()),
            (Action::Push, _) => {
                let operator = waiting.next()?;
                ("push", operator, why_it_waits(operator, waiting.next()))
            }
            (Action::Pop(top), _) => ("apply", &top.kind, why_it_goes_first(&top.kind, kind)),
            (Action::Match(open), _) => ("pop", &open.kind, "it has met its partner".into()),
            (Action::IgnorePlus, _) => ("ignore", kind, "a plus sign changes nothing".into()),
            (Action::End, _) => return None,
        };
        let action = format!("{verb} {}", excerpt(object.text()));
        Some(Self { action, reason, ..Self::new(token, operators) })
    }
}

/// The left and the right side of the next sum, if the top two `operands` are numbers.
pub(super) fn terms_on_top<A: Algebra>(
    operands: &Operands<A>,
    algebra: &A,
    notation: Notation,
) -> Option<(String, String)> {
    let mut terms = operands.iter().map_while(|(operand, _)| algebra.term(operand));
    Some(notation.left_and_right(terms.next()?, terms.next()?))
}

fn why_it_waits(operator: &TokenKind, below: Option<&TokenKind>) -> String {
    match (operator, below) {
        (TokenKind::Open(_), _) => "it waits for its partner".into(),
        (TokenKind::Negate, _) => "a sign waits for its operand".into(),
        (_, None) => "no operator is waiting".into(),
        (_, Some(open @ TokenKind::Open(_))) => format!("no operator waits above {}", open.text()),
        (_, Some(below)) if operator.precedence() == below.precedence() => {
            format!("{} goes right to left", below.text())
        }
        (_, Some(below)) => format!("{} binds tighter than {}", operator.text(), below.text()),
    }
}

fn why_it_goes_first(top: &TokenKind, next: &TokenKind) -> String {
    match next {
        TokenKind::End => "the input has ended".into(),
        TokenKind::Close(_) => format!("{} ends its group", next.text()),
        _ if top.precedence() == next.precedence() => {
            format!("{} and {} go left to right", top.text(), next.text())
        }
        _ => format!("{} binds tighter than {}", top.text(), next.text()),
    }
}
