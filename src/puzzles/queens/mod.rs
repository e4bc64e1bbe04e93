//! N queens on an N × N board, none attacking another.
//!
//! Solutions are listed by backtracking on a stack, in `backtrack.rs`.
//!
//! ```
//! use hanoi_adj::puzzles::queens::Queens;
//!
//! let eight = Queens::new(8)?;
//! assert_eq!(eight.solutions().next().unwrap().to_string(), "1 5 8 6 3 7 2 4");
//! assert_eq!(eight.solutions().filter(|solution| solution.is_canonical()).count(), 12);
//! assert_eq!(eight.count(|_, _| {}), 92);
//! # Ok::<(), hanoi_adj::puzzles::queens::TooManyQueens>(())
//! ```

mod backtrack;
mod batches;
mod count;

use std::fmt;

pub use backtrack::{Solutions, Step};

/// A set of rows: bit 0 is the first.
type Rows = u32;

/// A queen's column and row, from 0.
type Square = (usize, usize);

/// The problem for one size of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Queens(usize);

/// A board past [`Queens::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} queens are too many: the limit is {max}", max = Queens::MAX)]
pub struct TooManyQueens(usize);

impl Queens {
    /// The largest board.
    pub const MAX: usize = Rows::BITS as usize;

    /// `n` queens.
    ///
    /// # Errors
    /// When `n` is past [`Self::MAX`].
    pub fn new(n: usize) -> Result<Self, TooManyQueens> {
        if n > Self::MAX { Err(TooManyQueens(n)) } else { Ok(Self(n)) }
    }

    /// The solutions, found as they are asked for.
    pub fn solutions(self) -> Solutions {
        Solutions::within(vec![self.rows_where(|_| true); self.0])
    }

    fn rows_where(self, wanted: impl Fn(usize) -> bool) -> Rows {
        (0..self.0).filter(|&row| wanted(row)).map(|row| 1 << row).sum()
    }
}

/// The rows of one column that the queens to its left attack.
#[derive(Clone, Copy, Debug, Default)]
struct Attacks {
    straight: Rows,
    rising: Rows,
    falling: Rows,
}

impl Attacks {
    /// The attacks on the next column, with `queen` in this one.
    fn after(self, queen: Rows) -> Self {
        Self {
            straight: self.straight | queen,
            rising: (self.rising | queen) << 1,
            falling: (self.falling | queen) >> 1,
        }
    }

    fn safe(self) -> Rows {
        !(self.straight | self.rising | self.falling)
    }
}

/// Removes the lowest of `rows`, and gives it as a set of one.
fn take_lowest(rows: &mut Rows) -> Rows {
    let lowest = *rows & rows.wrapping_neg();
    *rows ^= lowest;
    lowest
}

/// A full board. It prints as each column's row, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution(Vec<usize>);

impl Solution {
    /// Each column's row, counted from 0.
    pub fn rows(&self) -> &[usize] {
        &self.0
    }

    /// Whether it is the first of its class under rotation and reflection.
    pub fn is_canonical(&self) -> bool {
        self.images().all(|image| *self <= image)
    }

    /// The board with the first row on top: `Q` for a queen and `.` for an empty square.
    pub fn board(&self) -> String {
        let rank = |row| {
            self.0.iter().map(|&queen| if queen == row { "Q" } else { "." }).collect::<Vec<_>>()
        };
        (0..self.0.len()).map(|row| rank(row).join(" ") + "\n").collect()
    }

    fn images(&self) -> impl Iterator<Item = Self> {
        symmetries(self.0.len()).map(|turn| {
            let mut rows = self.0.clone();
            for (col, row) in self.0.iter().copied().enumerate().map(turn) {
                rows[col] = row;
            }
            Self(rows)
        })
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().map(|row| (row + 1).to_string()).collect::<Vec<_>>().join(" "))
    }
}

/// The eight ways to turn and flip a board of side `n`.
fn symmetries(n: usize) -> impl Iterator<Item = impl Fn(Square) -> Square> {
    (0..8).map(move |way| {
        move |(col, row): Square| {
            let flip = |bit: u8, line: usize| if way & bit == 0 { line } else { n - 1 - line };
            let (col, row) = (flip(1, col), flip(2, row));
            if way & 4 == 0 { (col, row) } else { (row, col) }
        }
    })
}
