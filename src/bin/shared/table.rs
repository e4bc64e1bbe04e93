//! The rows of a trace, in columns. On a terminal they are made to fit its width.

use std::io::{self, Write};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::screen::{self, Room};

const GAP: usize = 2;
/// No column is narrowed to less than this, or its words would be broken.
const NARROWEST: usize = 12;

pub struct Table {
    widths: Vec<usize>,
    headings: Vec<String>,
    /// In [`Layout::Lines`], these columns begin a line.
    line_starts: &'static [usize],
    layout: Layout,
    /// How long a cell counts as. Each trace keeps its own measure for a pipe or a file.
    length: fn(&str) -> usize,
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
    /// `widths` are those of each column's widest cell.
    pub fn new(widths: Vec<usize>, length: fn(&str) -> usize) -> Self {
        let mut table =
            Self { widths, headings: Vec::new(), line_starts: &[], layout: Layout::Whole, length };
        let Some(room) = screen::room() else { return table };
        table.length = UnicodeWidthStr::width;
        for _ in room.columns..table.width() {
            let Some(widest) = table.widths.iter_mut().max() else { break };
            *widest -= usize::from(*widest > NARROWEST);
        }
        let fits = table.width() <= room.columns;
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
        let cells = cells.iter().map(AsRef::as_ref).collect();
        match self.layout {
            Layout::Lines(width) => self.write_in_lines(cells, width, out),
            _ => self.write_in_columns(cells, out),
        }
    }

    fn width(&self) -> usize {
        self.widths.iter().map(|width| width + GAP).sum::<usize>() - GAP
    }

    fn write_in_columns(&self, mut cells: Vec<&str>, out: &mut impl Write) -> io::Result<()> {
        while cells.iter().any(|cell| !cell.is_empty()) {
            let mut line = String::new();
            for (cell, &width) in cells.iter_mut().zip(&self.widths) {
                let end =
                    if self.layout == Layout::Whole { cell.len() } else { fitting(cell, width) };
                let (part, rest) = cell.split_at(end);
                let padding = width.saturating_sub((self.length)(part)) + GAP;
                line.extend([part, &" ".repeat(padding)]);
                *cell = rest.trim_start();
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
        lines.iter().try_for_each(|line| write_wrapped(line, width, "    ", out))
    }
}

/// Writes what a learner needs in order to read a trace. A pipe or a file does not get it.
pub fn write_key(lines: &[&str], out: &mut impl Write) -> io::Result<()> {
    let Some(room) = screen::room() else { return Ok(()) };
    lines.iter().try_for_each(|line| write_wrapped(line, room.columns, "  ", out))?;
    writeln!(out)
}

/// Writes a line that is no row. In a terminal's `room` it is broken between its words.
pub fn write_line(text: &str, room: Option<Room>, out: &mut impl Write) -> io::Result<()> {
    match room {
        Some(room) => write_wrapped(text, room.columns, "  ", out),
        None => writeln!(out, "{text}"),
    }
}

fn write_wrapped(text: &str, width: usize, indent: &str, out: &mut impl Write) -> io::Result<()> {
    let (mut rest, mut lead) = (text, "");
    while !rest.is_empty() {
        let (part, after) = rest.split_at(fitting(rest, width.saturating_sub(lead.len())));
        writeln!(out, "{lead}{}", part.trim_end())?;
        (rest, lead) = (after.trim_start(), indent);
    }
    Ok(())
}

/// The bytes of `cell` that fit in `width` columns: whole words, if any does.
fn fitting(cell: &str, width: usize) -> usize {
    let mut used = 0;
    let overflow = cell.char_indices().find(|&(at, character)| {
        used += character.width().unwrap_or(0);
        used > width && at > 0
    });
    match overflow {
        None => cell.len(),
        Some((at, ' ')) => at,
        Some((at, _)) => cell[..at].rfind(' ').filter(|&space| space > 0).unwrap_or(at),
    }
}
