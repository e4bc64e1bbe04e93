//! The rows of a trace, in columns. On a terminal they are made to fit its width.

use std::io::{self, Write};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::screen;

/// No column is narrowed to less than this.
const NARROWEST: usize = 7;

pub struct Table {
    widths: Vec<usize>,
    gap: usize,
    /// Whether a cell that is too wide goes on in the line below.
    wraps: bool,
    /// How long a cell counts as. Each trace keeps its own measure for a pipe or a file.
    length: fn(&str) -> usize,
}

impl Table {
    /// `widths` are those of each column's widest cell.
    pub fn new(widths: Vec<usize>, length: fn(&str) -> usize) -> Self {
        let mut table = Self { widths, gap: 2, wraps: false, length };
        let Some(room) = screen::room() else { return table };
        (table.wraps, table.length) = (true, UnicodeWidthStr::width);
        if table.width() > room.columns {
            table.gap = 1;
        }
        for _ in room.columns..table.width() {
            let Some(widest) = table.widths.iter_mut().max() else { break };
            *widest -= usize::from(*widest > NARROWEST);
        }
        table
    }

    fn width(&self) -> usize {
        self.widths.iter().map(|width| width + self.gap).sum::<usize>() - self.gap
    }

    pub fn write_row(&self, cells: &[impl AsRef<str>], out: &mut impl Write) -> io::Result<()> {
        let mut cells: Vec<&str> = cells.iter().map(AsRef::as_ref).collect();
        while cells.iter().any(|cell| !cell.is_empty()) {
            let mut line = String::new();
            for (cell, &width) in cells.iter_mut().zip(&self.widths) {
                let end = if self.wraps { fitting(cell, width) } else { cell.len() };
                let (part, rest) = cell.split_at(end);
                let padding = width.saturating_sub((self.length)(part)) + self.gap;
                line.extend([part, &" ".repeat(padding)]);
                *cell = rest.trim_start();
            }
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }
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
        Some((at, _)) => cell[..at].rfind(' ').unwrap_or(at),
    }
}
