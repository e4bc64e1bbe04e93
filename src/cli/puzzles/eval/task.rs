//! What to work out for each expression, and its trace.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::puzzles::expression::{
    Calculator, Expression, ExpressionError, Notation, Observer, Step,
};

use super::flags::{Flags, Trace};
use crate::cli::shell;
use crate::cli::shell::table::{Table, write_key};

/// One huge token must not widen every row.
const WIDEST: usize = 40;

/// Why an expression got no answer.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub enum Failure {
    Expression(#[from] ExpressionError),
    Writing(#[from] io::Error),
}

type Answer = Result<String, Failure>;
/// A heading, and how to write a step's cell under it.
type Column = (&'static str, fn(&Step) -> String);

pub struct Task<'a> {
    pub flags: &'a Flags,
    pub calculator: Calculator,
}

impl Task<'_> {
    /// The answer to `text`, after its trace if one is wanted.
    pub fn run(&self, text: &str, out: &mut impl Write) -> Answer {
        let expression = Expression::parse(text, self.flags.notation)?;
        match self.flags.trace {
            None => self.answer(&expression, None),
            Some(Trace::Tokens) => self.trace(&expression, out),
            Some(Trace::Steps) => self.trace(&expression.in_detail(), out),
        }
    }

    fn answer(&self, expression: &Expression, observe: Option<Observer<Failure>>) -> Answer {
        let value = match (self.flags.to, observe) {
            (Some(to), Some(observe)) => return expression.convert_traced(to, observe),
            (Some(to), None) => return Ok(expression.convert(to)),
            (None, Some(observe)) => self.calculator.evaluate_traced(expression, observe)?,
            (None, None) => self.calculator.evaluate(expression)?,
        };
        Ok(self.flags.decimals.map_or_else(|| value.to_string(), |places| value.rounded(places)))
    }

    /// It runs twice, to measure the columns and then to write the rows, so that no row is kept.
    fn trace(&self, expression: &Expression, out: &mut impl Write) -> Answer {
        let (headings, columns): (Vec<_>, Vec<_>) = self.columns().into_iter().unzip();
        let cells = |step: Step| columns.iter().map(|cell| cell(&step)).collect::<Vec<_>>();
        let mut widths: Vec<usize> = headings.iter().map(|heading| heading.len()).collect();
        let mut has_rows = false;
        let mut measure = |step| {
            has_rows = true;
            for (width, cell) in widths.iter_mut().zip(cells(step)) {
                *width = cell.width().clamp(*width, WIDEST);
            }
            Ok(())
        };
        // An error comes again in the second run, below the rows that led to it.
        let _ = self.answer(expression, Some(&mut measure));
        let room = shell::columns();
        let mut table = Table::new(widths, room);
        if self.flags.notation == Notation::Prefix {
            write_key(
                &["Prefix is read from the right, so the left operand is on top."],
                room,
                out,
            )?;
        }
        if has_rows {
            table.write_headings(headings.into_iter().map(Into::into).collect(), &[], out)?;
        }
        self.answer(expression, Some(&mut |step| Ok(table.write_row(&cells(step), out)?)))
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
        columns.push(match (notation, to) {
            (Notation::Infix, Some(Notation::Postfix)) => {
                ("output", |step| step.operands.join(" "))
            }
            _ => ("operands", |step| step.operands.join(", ")),
        });
        columns
    }
}
