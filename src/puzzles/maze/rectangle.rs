//! A rectangle of symbols whose meaning is not yet decided.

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
        let mut table =
            vec![false; wanted.iter().max().map_or(0, |&last| last as usize + 1).max(256)];
        for &symbol in wanted {
            table[symbol as usize] = true;
        }
        if self.symbols.is_ascii() {
            return self.symbols.bytes().map(|byte| table[usize::from(byte)]).collect();
        }
        self.symbols.chars().map(|symbol| table.get(symbol as usize) == Some(&true)).collect()
    }

    pub fn has_in_every_corner(&self, symbol: char) -> bool {
        let is_corner = |cell: &Cell| {
            [0, self.height - 1].contains(&cell.row) && [0, self.width - 1].contains(&cell.col)
        };
        self.find(|other| other == symbol).filter(is_corner).count() == 4
    }

    /// Each symbol, in the order in which they first appear.
    pub fn tallies(&self) -> Vec<Tally> {
        let bytes = self.symbols.as_bytes();
        if bytes.is_ascii() {
            // A search for each of the few symbols is several times quicker than one loop over the cells.
            let mut is_present = [false; 256];
            for &byte in bytes {
                is_present[usize::from(byte)] = true;
            }
            let present = (0..128).filter(|&byte| is_present[usize::from(byte)]);
            let firsts = present.filter_map(|byte| Some((memchr::memchr(byte, bytes)?, byte)));
            let mut firsts: Vec<(usize, u8)> = firsts.collect();
            firsts.sort_unstable();
            let count = |byte| memchr::memchr_iter(byte, bytes).count();
            return firsts
                .into_iter()
                .map(|(at, byte)| Tally {
                    symbol: byte.into(),
                    count: count(byte),
                    first: self.cell(at),
                })
                .collect();
        }
        let (mut counts, mut firsts) = (Vec::<usize>::new(), Vec::new());
        for (index, symbol) in self.symbols.chars().enumerate() {
            if counts.len() <= symbol as usize {
                counts.resize(symbol as usize + 1, 0);
            }
            if counts[symbol as usize] == 0 {
                firsts.push((symbol, self.cell(index)));
            }
            counts[symbol as usize] += 1;
        }
        let tally = |(symbol, first)| Tally { symbol, count: counts[symbol as usize], first };
        firsts.into_iter().map(tally).collect()
    }
}

pub fn symbols<'a>(tallies: impl IntoIterator<Item = &'a Tally>) -> Vec<char> {
    tallies.into_iter().map(|tally| tally.symbol).collect()
}
