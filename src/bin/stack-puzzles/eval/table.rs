//! A trace's steps, in columns.

use std::io::{self, Write};

use hanoi_adj::puzzles::expression::Step;

#[derive(Clone, Copy)]
pub enum Column {
    Token,
    Action,
    Reason,
    Operators,
    Operands,
    /// The output so far, when it grows at one end.
    OutputTokens,
    /// The output so far, when it is in parts that wait on the stack.
    OutputParts,
}

impl Column {
    fn heading(self) -> &'static str {
        match self {
            Self::Token => "token",
            Self::Action => "action",
            Self::Reason => "reason",
            Self::Operators => "operators",
            Self::Operands => "operands",
            Self::OutputTokens | Self::OutputParts => "output",
        }
    }

    fn cell(self, step: &Step) -> String {
        match self {
            Self::Token => step.token.clone(),
            Self::Action => step.action.clone(),
            Self::Reason => step.reason.clone(),
            Self::Operators => step.operators.join(" "),
            Self::Operands | Self::OutputParts => step.operands.join(", "),
            Self::OutputTokens => step.operands.join(" "),
        }
    }
}

pub struct Table {
    /// Each with its width.
    columns: Vec<(Column, usize)>,
    has_rows: bool,
}

impl Table {
    /// One huge token must not widen every row.
    const WIDEST: usize = 40;

    pub fn new(columns: Vec<Column>) -> Self {
        let columns = columns.into_iter().map(|column| (column, column.heading().len())).collect();
        Self { columns, has_rows: false }
    }

    pub fn measure(&mut self, step: &Step) {
        self.has_rows = true;
        for (column, width) in &mut self.columns {
            *width = column.cell(step).len().clamp(*width, Self::WIDEST);
        }
    }

    pub fn write_heading(&self, out: &mut impl Write) -> io::Result<()> {
        if self.has_rows { self.write(|column| column.heading().into(), out) } else { Ok(()) }
    }

    pub fn write_row(&self, step: &Step, out: &mut impl Write) -> io::Result<()> {
        self.write(|column| column.cell(step), out)
    }

    fn write(&self, cell: impl Fn(Column) -> String, out: &mut impl Write) -> io::Result<()> {
        let cells = self.columns.iter().map(|&(column, width)| format!("{:width$}", cell(column)));
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())
    }
}
