//! What to work out for each expression, and its trace.

use std::io::{self, Write};

use hanoi_adj::puzzles::expression::{Calculator, Expression, ExpressionError, Notation, Step};

use super::flags::{Flags, Trace};
use crate::shared::table::Table;

/// One huge token must not widen every row.
const WIDEST: usize = 40;

type Answer = Result<String, ExpressionError>;
/// A heading, and how to write a step's cell under it.
type Column = (&'static str, fn(&Step) -> String);

pub struct Task<'a> {
    pub flags: &'a Flags,
    pub calculator: Calculator,
}

impl Task<'_> {
    /// The answer to `text`, after its trace if one is wanted.
    pub fn run(&self, text: &str, out: &mut impl Write) -> io::Result<Answer> {
        match (Expression::parse(text, self.flags.notation), self.flags.trace) {
            (Err(error), _) => Ok(Err(error)),
            (Ok(expression), None) => Ok(self.answer(&expression, None)),
            (Ok(expression), Some(Trace::Tokens)) => self.trace(&expression, out),
            (Ok(expression), Some(Trace::Steps)) => self.trace(&expression.in_detail(), out),
        }
    }

    fn answer(&self, expression: &Expression, observe: Option<&mut dyn FnMut(Step)>) -> Answer {
        let value = match (self.flags.to, observe) {
            (Some(to), Some(observe)) => return Ok(expression.convert_traced(to, observe)),
            (Some(to), None) => return Ok(expression.convert(to)),
            (None, Some(observe)) => self.calculator.evaluate_traced(expression, observe)?,
            (None, None) => self.calculator.evaluate(expression)?,
        };
        Ok(self
            .flags
            .decimals
            .map_or_else(|| value.to_string(), |decimals| value.rounded(decimals)))
    }

    /// It runs twice, to measure the columns and then to write the rows, so that no row is kept.
    fn trace(&self, expression: &Expression, out: &mut impl Write) -> io::Result<Answer> {
        let (headings, cells): (Vec<_>, Vec<_>) = self.columns().into_iter().unzip();
        let (mut widths, mut rows) =
            (headings.iter().map(|heading| heading.len()).collect::<Vec<_>>(), 0);
        let _ = self.answer(
            expression,
            Some(&mut |step| {
                rows += 1;
                for (width, cell) in widths.iter_mut().zip(&cells) {
                    *width = cell(&step).len().clamp(*width, WIDEST);
                }
            }),
        );
        let table = Table::new(widths, |cell| cell.chars().count());
        let mut written = if rows > 0 { table.write_row(&headings, out) } else { Ok(()) };
        let answer = self.answer(
            expression,
            Some(&mut |step| {
                if written.is_ok() {
                    written = table
                        .write_row(&cells.iter().map(|cell| cell(&step)).collect::<Vec<_>>(), out);
                }
            }),
        );
        written.map(|()| answer)
    }

    fn columns(&self) -> Vec<Column> {
        let &Flags { notation, to, trace, .. } = self.flags;
        let mut columns: Vec<Column> = vec![("token", |step| step.token.clone())];
        if trace == Some(Trace::Steps) {
            columns.push(("action", |step| step.action.clone()));
            columns.push(("reason", |step| step.reason.clone()));
        }
        if notation == Notation::Infix {
            columns.push(("operators", |step| step.operators.join(" ")));
        }
        columns.push(match (trace, notation, to) {
            (Some(Trace::Steps), Notation::Infix, Some(Notation::Postfix)) => {
                ("output", |step| step.operands.join(" "))
            }
            (Some(Trace::Steps), _, Some(_)) => ("output", |step| step.operands.join(", ")),
            _ => ("operands", |step| step.operands.join(", ")),
        });
        columns
    }
}
