//! A place in a maze.

use std::fmt;

/// The most cells in a maze.
pub(super) const MAX_CELLS: usize = 100_000_000;

/// A place in a maze, counted from 0. It prints as `ROW,COL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

impl Cell {
    pub(super) fn is_corner(self, (rows, cols): (usize, usize)) -> bool {
        [0, rows - 1].contains(&self.row) && [0, cols - 1].contains(&self.col)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}
