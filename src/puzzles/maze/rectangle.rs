//! A rectangle of symbols whose meaning is not yet decided.

use rustc_hash::{FxHashMap, FxHashSet};

use super::cell::{Cell, MAX_CELLS};
use super::error::{Fault, MazeError};

#[derive(Default)]
pub struct Rectangle {
    /// Row after row.
    pub symbols: String,
    pub width: usize,
    pub height: usize,
    /// Whether it is a Moving AI map, which has a legend of its own.
    pub is_map: bool,
    /// The text's other lines, but for its size line and its comments.
    pub outside: Vec<Outside>,
}

#[derive(PartialEq)]
pub struct Outside {
    pub line: usize,
    pub text: String,
    /// Its numbers, if it has nothing else.
    pub numbers: Vec<usize>,
    /// Whether it is such as `int maze[3][4] =`.
    pub is_declaration: bool,
}

/// How often a symbol stands in a rectangle.
#[derive(Clone, Copy)]
pub struct Tally {
    pub symbol: char,
    pub count: usize,
    pub first: Cell,
}

impl Rectangle {
    /// Adds the row on `line`. The first row sets the width, unless that is set.
    pub fn push_row(&mut self, line: usize, row: &str) -> Result<(), MazeError> {
        let found = row.chars().count();
        if self.width == 0 {
            self.width = found;
        }
        if found != self.width {
            return Err(Fault::Ragged { row: self.height, found, expected: self.width }.at(line));
        }
        self.height += 1;
        if self.height * self.width > MAX_CELLS {
            return Err(Fault::TooLarge.into());
        }
        self.symbols.push_str(row);
        Ok(())
    }

    fn cell(&self, index: usize) -> Cell {
        Cell { row: index / self.width, col: index % self.width }
    }

    /// The cells whose symbol is `wanted`, in reading order.
    pub fn find(&self, wanted: impl Fn(char) -> bool) -> impl Iterator<Item = Cell> {
        let found = self.symbols.chars().enumerate().filter(move |&(_, symbol)| wanted(symbol));
        found.map(|(index, _)| self.cell(index))
    }

    /// For each cell, whether its symbol is one of those `wanted`.
    pub fn mask(&self, wanted: &[char]) -> Vec<bool> {
        if let (true, &[only @ '\0'..='\x7f']) = (self.symbols.is_ascii(), wanted) {
            // The usual case goes many cells at a time.
            return self.symbols.bytes().map(|byte| byte == only as u8).collect();
        }
        if self.symbols.is_ascii() {
            let table: Vec<bool> = ('\0'..='ÿ').map(|symbol| wanted.contains(&symbol)).collect();
            return self.symbols.bytes().map(|byte| table[usize::from(byte)]).collect();
        }
        let wanted: FxHashSet<&char> = wanted.iter().collect();
        self.symbols.chars().map(|symbol| wanted.contains(&symbol)).collect()
    }

    pub fn has_in_every_corner(&self, symbol: char) -> bool {
        let corners = self.find(|other| other == symbol);
        corners.filter(|cell| cell.is_corner((self.height, self.width))).count() == 4
    }

    /// Each symbol, in the order in which they first appear.
    pub fn tallies(&self) -> Vec<Tally> {
        let (bytes, mut found) = (self.symbols.as_bytes(), FxHashMap::default());
        if bytes.is_ascii() {
            // A search for each of the few symbols is several times quicker than one loop over the cells.
            let mut is_present = [false; 256];
            for &byte in bytes {
                is_present[usize::from(byte)] = true;
            }
            for byte in (0..128).filter(|&byte| is_present[usize::from(byte)]) {
                let count = memchr::memchr_iter(byte, bytes).count();
                found.extend(memchr::memchr(byte, bytes).map(|at| (byte.into(), (at, count))));
            }
        } else {
            for (index, symbol) in self.symbols.chars().enumerate() {
                found.entry(symbol).or_insert((index, 0)).1 += 1;
            }
        }
        let tally = |(symbol, (first, count))| Tally { symbol, count, first: self.cell(first) };
        let mut tallies: Vec<Tally> = found.into_iter().map(tally).collect();
        tallies.sort_by_key(|tally| (tally.first.row, tally.first.col));
        tallies
    }
}

pub fn symbols<'a>(tallies: impl IntoIterator<Item = &'a Tally>) -> Vec<char> {
    tallies.into_iter().map(|tally| tally.symbol).collect()
}
