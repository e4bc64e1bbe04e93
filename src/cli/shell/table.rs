//! The rows of a trace, in columns. On a terminal they are made to fit its width.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::room::{Room, room};
use super::wrap::wrap;

const GAP: usize = 2;
/// The rest of a long line is indented by this much.
const HANGING: usize = 2;
/// No column is narrowed to less than this, or its words would be broken.
const NARROWEST: usize = 12;

pub struct Table {
    widths: Vec<usize>,
    headings: Vec<String>,
    /// In [`Layout::Lines`], these columns begin a line.
    line_starts: &'static [usize],
    layout: Layout,
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// For a pipe or a file: each row is one line, however long.
    Whole,
    /// A cell that is too wide goes on in the line below.
    Wrapped,
    /// The columns cannot fit, so each row is a few lines of at most this width.
    Lines(usize),
}

impl Table {
    /// Whether columns of these `widths` fit as they are.
    pub fn fits(widths: &[usize]) -> bool {
        room().is_none_or(|room| whole_width(widths) <= room.columns)
    }

    /// `widths` are those of each column's widest cell. A row's cells past these are left out.
    pub fn new(widths: Vec<usize>) -> Self {
        let mut table =
            Self { widths, headings: Vec::new(), line_starts: &[], layout: Layout::Whole };
        let Some(room) = room() else { return table };
        for _ in room.columns..whole_width(&table.widths) {
            let Some(widest) = table.widths.iter_mut().max() else { break };
            *widest -= usize::from(*widest > NARROWEST);
        }
        let fits = whole_width(&table.widths) <= room.columns;
        table.layout = if fits { Layout::Wrapped } else { Layout::Lines(room.columns) };
        table
    }

    /// Writes the `headings`. If a row is to take a few lines, it keeps them to label each cell, and
    /// the columns in `line_starts` each begin a line.
    pub fn write_headings(
        &mut self,
        headings: Vec<String>,
        line_starts: &'static [usize],
        out: &mut impl Write,
    ) -> io::Result<()> {
        if !matches!(self.layout, Layout::Lines(_)) {
            return self.write_row(&headings, out);
        }
        (self.headings, self.line_starts) = (headings, line_starts);
        Ok(())
    }

    pub fn write_row(&self, cells: &[impl AsRef<str>], out: &mut impl Write) -> io::Result<()> {
        let cells: Vec<&str> = cells.iter().map(AsRef::as_ref).collect();
        match self.layout {
            Layout::Lines(width) => self.write_in_lines(cells, width, out),
            _ => self.write_in_columns(&cells, out),
        }
    }

    fn write_in_columns(&self, cells: &[&str], out: &mut impl Write) -> io::Result<()> {
        let lines_of = |(&cell, &width): (&&str, &usize)| match self.layout {
            Layout::Whole => vec![cell.to_owned()],
            _ => wrap(cell, width, 0),
        };
        let columns: Vec<Vec<String>> = cells.iter().zip(&self.widths).map(lines_of).collect();
        for index in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
            let mut line = String::new();
            for (lines, width) in columns.iter().zip(&self.widths) {
                let part = lines.get(index).map_or("", String::as_str);
                line.extend([part, &" ".repeat(width.saturating_sub(part.width()) + GAP)]);
            }
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }

    fn write_in_lines(
        &self,
        cells: Vec<&str>,
        width: usize,
        out: &mut impl Write,
    ) -> io::Result<()> {
        const BETWEEN_CELLS: &str = "   ";
        let mut lines: Vec<String> = Vec::new();
        for (column, cell) in cells.into_iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let cell = self.headings.get(column).map_or(cell.into(), |it| format!("{it}: {cell}"));
            let has_room = |line: &str| line.width() + BETWEEN_CELLS.len() + cell.width() <= width;
            match lines.last_mut() {
                Some(line) if has_room(line) && !self.line_starts.contains(&column) => {
                    line.extend([BETWEEN_CELLS, &cell]);
                }
                Some(_) => lines.push(format!("  {cell}")),
                None => lines.push(cell),
            }
        }
        lines.iter().try_for_each(|line| write_wrapped(line, width, out))
    }
}

fn whole_width(widths: &[usize]) -> usize {
    widths.iter().map(|width| width + GAP).sum::<usize>() - GAP
}

/// Writes what a learner needs in order to read a trace.
pub fn write_key(lines: &[&str], out: &mut impl Write) -> io::Result<()> {
    lines.iter().try_for_each(|line| write_line(line, room(), out))?;
    writeln!(out)
}

/// Writes a line that is no row. In a terminal's `room` it is broken between its words.
pub fn write_line(text: &str, room: Option<Room>, out: &mut impl Write) -> io::Result<()> {
    match room {
        Some(room) => write_wrapped(text, room.columns, out),
        None => writeln!(out, "{text}"),
    }
}

fn write_wrapped(text: &str, width: usize, out: &mut impl Write) -> io::Result<()> {
    wrap(text, width, HANGING).iter().try_for_each(|line| writeln!(out, "{line}"))
}
