//! The rows of a trace, in columns. On a terminal they are made to fit its width.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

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
    /// Whether columns of these `widths` fit into the `room` as they are.
    pub fn fits(widths: &[usize], room: Option<usize>) -> bool {
        room.is_none_or(|room| whole_width(widths) <= room)
    }

    /// `widths` are those of each column's widest cell. A row's cells past these are left out. The
    /// `room` is the most columns that a line may have.
    pub fn new(widths: Vec<usize>, room: Option<usize>) -> Self {
        let mut table =
            Self { widths, headings: Vec::new(), line_starts: &[], layout: Layout::Whole };
        let Some(room) = room else { return table };
        for _ in room..whole_width(&table.widths) {
            let Some(widest) = table.widths.iter_mut().max() else { break };
            if *widest > NARROWEST {
                *widest -= 1;
            }
        }
        let fits = whole_width(&table.widths) <= room;
        table.layout = if fits { Layout::Wrapped } else { Layout::Lines(room) };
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
        let cells = cells.iter().map(AsRef::as_ref);
        match self.layout {
            Layout::Whole => self.write_one_line(cells, out),
            Layout::Wrapped => self.write_wrapped_cells(cells, out),
            Layout::Lines(width) => self.write_in_lines(cells, width, out),
        }
    }

    fn write_one_line<'a>(
        &self,
        cells: impl Iterator<Item = &'a str>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        // Spaces wait for the next text, so that none ends the line.
        let mut spaces = 0;
        for (cell, width) in cells.zip(&self.widths) {
            if !cell.is_empty() {
                write_spaces(std::mem::take(&mut spaces), out)?;
                out.write_all(cell.as_bytes())?;
            }
            let used = if cell.is_ascii() { cell.len() } else { cell.width() };
            spaces += width.saturating_sub(used) + GAP;
        }
        out.write_all(b"\n")
    }

    fn write_wrapped_cells<'a>(
        &self,
        cells: impl Iterator<Item = &'a str>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let columns: Vec<_> =
            cells.zip(&self.widths).map(|(cell, &it)| wrap(cell, it, 0)).collect();
        for index in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
            let parts = columns.iter().map(|lines| lines.get(index).map_or("", String::as_str));
            self.write_one_line(parts, out)?;
        }
        Ok(())
    }

    fn write_in_lines<'a>(
        &self,
        cells: impl Iterator<Item = &'a str>,
        width: usize,
        out: &mut impl Write,
    ) -> io::Result<()> {
        const BETWEEN_CELLS: &str = "   ";
        let mut lines: Vec<String> = Vec::new();
        for (column, cell) in cells.enumerate().filter(|(_, cell)| !cell.is_empty()) {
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

fn write_spaces(count: usize, out: &mut impl Write) -> io::Result<()> {
    const SPACES: [u8; 64] = [b' '; 64];
    for _ in 0..count / SPACES.len() {
        out.write_all(&SPACES)?;
    }
    out.write_all(&SPACES[..count % SPACES.len()])
}

/// Writes what a learner needs in order to read a trace.
pub fn write_key(lines: &[&str], room: Option<usize>, out: &mut impl Write) -> io::Result<()> {
    lines.iter().try_for_each(|line| write_line(line, room, out))?;
    writeln!(out)
}

/// Writes a line that is no row. Where the `room` is limited, it is broken between its words.
pub fn write_line(text: &str, room: Option<usize>, out: &mut impl Write) -> io::Result<()> {
    match room {
        Some(room) => write_wrapped(text, room, out),
        None => writeln!(out, "{text}"),
    }
}

fn write_wrapped(text: &str, width: usize, out: &mut impl Write) -> io::Result<()> {
    wrap(text, width, HANGING).iter().try_for_each(|line| writeln!(out, "{line}"))
}
