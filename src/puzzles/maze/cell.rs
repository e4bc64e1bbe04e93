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

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}
