//! A rectangle of symbols, before any has a meaning. A cell is one byte, so that a large maze fits.

use std::ops::Range;

use super::error::Fault;
use crate::plural::counted;
use crate::puzzles::maze::{Cell, Maze};
use crate::quote::excerpt;

/// It is no cell, but asks for the emoji before it in colour.
pub const EMOJI_SELECTOR: char = '\u{fe0f}';

/// What stands between the cells of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Split {
    Nothing,
    Spaces,
    At(char),
}

#[derive(Default)]
pub struct Sheet {
    pub width: usize,
    /// Row after row. An ASCII symbol stands for itself, and 128 + i for `others[i]`.
    pub cells: Vec<u8>,
    others: Vec<char>,
    /// For each row of a drawing, how many of its cells the text has.
    pub written: Vec<u32>,
    /// Whether space that may be ground was taken away above, on the left, below and on the right.
    pub doubtful_sides: [bool; 4],
    /// Each symbol that it has, in the order in which they first appear.
    pub tallies: Vec<Tally>,
}

/// How often a symbol stands in a sheet, and where it first does.
#[derive(Clone, Copy)]
pub struct Tally {
    pub symbol: char,
    pub count: usize,
    pub first: Cell,
}

impl Split {
    /// The separator in `row`, if it has one.
    pub fn at_separator(row: &str) -> Option<Self> {
        [';', '\t', ','].into_iter().find(|&separator| row.trim().contains(separator)).map(Self::At)
    }

    pub fn count(self, row: &str) -> usize {
        match self {
            Self::Nothing => row.trim().chars().count(),
            Self::Spaces => row.split_ascii_whitespace().count(),
            Self::At(separator) => row.trim_end_matches([' ', separator]).split(separator).count(),
        }
    }
}

impl Sheet {
    pub fn height(&self) -> usize {
        self.cells.len() / self.width.max(1)
    }

    pub fn symbol(&self, code: u8) -> char {
        code.checked_sub(128).map_or(code.into(), |index| {
            self.others.get(usize::from(index)).copied().unwrap_or_default()
        })
    }

    pub fn at(&self, Cell { row, col }: Cell) -> Option<char> {
        (row < self.height() && col < self.width)
            .then(|| self.symbol(self.cells[row * self.width + col]))
    }

    pub fn has_a_mark_in(&self, col: usize) -> bool {
        self.cells[col..].iter().step_by(self.width).any(|&code| code != b' ')
    }

    pub fn marked_columns(&self) -> Range<usize> {
        span(self.width, |col| self.has_a_mark_in(col))
    }

    pub fn has(&self, symbol: char) -> bool {
        self.others.contains(&symbol) || (symbol.is_ascii() && self.cells.contains(&(symbol as u8)))
    }

    pub fn tally(&self, symbol: char) -> Option<Tally> {
        self.tallies.iter().copied().find(|tally| tally.symbol == symbol)
    }

    /// Whether each cell is one of the `symbols`.
    pub fn mask(&self, symbols: &[char]) -> Vec<bool> {
        let table: Vec<bool> =
            (0..=u8::MAX).map(|code| symbols.contains(&self.symbol(code))).collect();
        self.cells.iter().map(|&code| table[usize::from(code)]).collect()
    }

    /// Makes sure that it is a rectangle with a cell, and counts its symbols.
    pub fn finish(mut self) -> Result<Self, Fault> {
        if self.cells.is_empty() || self.cells.len() != self.height() * self.width {
            return Err(no_maze());
        }
        let mut counts = [0; 256];
        for &code in &self.cells {
            counts[usize::from(code)] += 1;
        }
        for (code, count) in (0..=u8::MAX).zip(counts).filter(|&(_, count)| count > 0) {
            let index = memchr::memchr(code, &self.cells).unwrap_or_default();
            let first = Cell { row: index / self.width, col: index % self.width };
            self.tallies.push(Tally { symbol: self.symbol(code), count, first });
        }
        self.tallies.sort_by_key(|tally| tally.first);
        // No option could name a control character.
        match self.tallies.iter().find(|tally| tally.symbol.is_control()) {
            Some(Tally { symbol, first, .. }) => {
                Err(Fault::new(format!("the cell at {first} is the control character {symbol:?}")))
            }
            None => Ok(self),
        }
    }

    /// Adds a row that must be as long as the others.
    pub fn push_row(&mut self, line: usize, row: &str, split: Split) -> Result<(), Fault> {
        let (rows, found) = (self.height(), self.push_cells(line, row, split)?);
        if rows == 0 {
            self.width = found;
        }
        if found == self.width {
            return Ok(());
        }
        let (found, width) = (counted(found as u64, "cell"), self.width);
        Err(Fault::at(line, format!("row {rows} has {found}, but the rows must all have {width}")))
    }

    /// Adds a row of characters, and fills it up with spaces.
    pub fn push_drawn_row(&mut self, line: usize, row: &str) -> Result<(), Fault> {
        let end = self.cells.len() + self.width;
        if end > Maze::MAX_CELLS {
            return Err(Fault::too_large());
        }
        let length = self.push_cells(line, row, Split::Nothing)?;
        let is_a_stray_line = length < self.width && row.trim().is_empty();
        self.written.push(if is_a_stray_line { 0 } else { length.try_into().unwrap_or(u32::MAX) });
        self.cells.resize(end, b' ');
        Ok(())
    }

    /// Whether a short row lacks the cell.
    pub fn lacks(&self, Cell { row, col }: Cell) -> bool {
        self.written.get(row).is_some_and(|&length| col >= length as usize)
    }

    /// Adds the cells of `row`, and says how many they are.
    pub fn push_cells(&mut self, line: usize, row: &str, split: Split) -> Result<usize, Fault> {
        let before = self.cells.len();
        match split {
            Split::Nothing if row.is_ascii() => self.cells.extend(row.bytes()),
            Split::Nothing => {
                row.chars().filter(|&it| it != EMOJI_SELECTOR).try_for_each(|it| self.push(it))?;
            }
            _ if takes_turns(row, split) => self.cells.extend(row.bytes().step_by(2)),
            Split::Spaces => {
                row.split_ascii_whitespace().try_for_each(|cell| self.push(symbol(line, cell)?))?;
            }
            Split::At(separator) => {
                row.split([separator]).try_for_each(|cell| self.push(symbol(line, cell)?))?;
            }
        }
        if self.cells.len() > Maze::MAX_CELLS {
            return Err(Fault::too_large());
        }
        Ok(self.cells.len() - before)
    }

    fn push(&mut self, symbol: char) -> Result<(), Fault> {
        if let Ok(code @ ..128) = u8::try_from(symbol) {
            self.cells.push(code);
            return Ok(());
        }
        if symbol == char::REPLACEMENT_CHARACTER {
            return Err(Fault::new("this is not UTF-8 text; save it as UTF-8"));
        }
        if !self.others.contains(&symbol) {
            self.others.push(symbol);
        }
        let index = self.others.iter().take_while(|&&other| other != symbol).count();
        self.cells.push(u8::try_from(128 + index).map_err(|_| no_maze())?);
        Ok(())
    }

    /// Keeps only these `rows`, and the columns that are `wanted`.
    pub fn keep(&mut self, rows: Range<usize>, wanted: impl Fn(usize) -> bool) {
        self.cells.truncate(rows.end * self.width);
        self.cells.drain(..rows.start * self.width);
        self.written.truncate(rows.end);
        self.written.drain(..rows.start.min(self.written.len()));
        if !(0..self.width).all(&wanted) {
            let mut columns = (0..self.width).cycle();
            self.cells.retain(|_| columns.next().is_some_and(&wanted));
            for length in &mut self.written {
                *length = (0..*length).map(|col| u32::from(wanted(col as usize))).sum();
            }
            self.width = (0..self.width).filter(|&col| wanted(col)).count();
        }
    }
}

/// From the first to the last of `count` rows or columns that `counts`. With none, it is all of them.
pub fn span(count: usize, counts: impl Fn(usize) -> bool) -> Range<usize> {
    (0..count).position(&counts).unwrap_or(0)
        ..(0..count).rposition(&counts).map_or(count, |it| it + 1)
}

/// Whether `row` is like `0,1,0`, which is quick to read.
fn takes_turns(row: &str, split: Split) -> bool {
    let separator = if let Split::At(separator) = split { separator as u8 } else { b' ' };
    let is_a_pair =
        |it: &[u8]| it[0].is_ascii_alphanumeric() && it.get(1).is_none_or(|&it| it == separator);
    row.len() % 2 == 1 && row.as_bytes().chunks(2).all(is_a_pair)
}

pub fn no_maze() -> Fault {
    Fault::new("no maze found; expected a grid of 0 and 1, a drawing with # walls, or a .map file")
}

pub fn unquoted(text: &str) -> Option<&str> {
    ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
}

/// The symbol of a cell such as `1`, `'#'` or `1.0`. An empty one is a space.
fn symbol(line: usize, cell: &str) -> Result<char, Fault> {
    if let &[code] = cell.as_bytes() {
        return Ok(code.into());
    }
    let text = unquoted(cell.trim()).unwrap_or(cell).trim().trim_end_matches(EMOJI_SELECTOR);
    let digit = || decimal(text)?.to_string().parse().ok();
    let symbol = if text.is_empty() { Some(' ') } else { text.parse().ok().or_else(digit) };
    let cause = "stands where one cell should; expected one character a cell";
    symbol.ok_or_else(|| Fault::at(line, format!("\"{}\" {cause}", excerpt(text))))
}

/// A number with a point or a sign, such as `1.0`. Bare digits such as `000` may be several cells.
pub fn decimal(word: &str) -> Option<f64> {
    if word.bytes().all(|byte| byte.is_ascii_digit()) { None } else { word.parse().ok() }
}
