//! A solution, and its turns and mirror images.

use std::fmt;

use super::board::Square;

/// A full board. It prints as each column's row, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution(pub(super) Vec<usize>);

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
