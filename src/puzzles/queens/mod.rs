//! N queens on an N × N board, none attacking another.
//!
//! Solutions are listed by backtracking on a stack, in `backtrack.rs`, and counted by joining half
//! boards, in `count.rs`.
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
mod board;
mod count;
mod halves;
mod pairs;
mod solution;
mod symmetric;

pub use backtrack::Solutions;
#[cfg(feature = "cli")]
pub(crate) use backtrack::Step;
use board::Rows;
use count::{Cut, WIDEST_HALF};
pub use solution::Solution;
use symmetric::unchanged_by_turning;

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
        Solutions::new(self.0)
    }

    /// The number of solutions. `progress` is told how many parts are done, and of how many. Past 24
    /// queens, the second is only an upper bound.
    pub fn count(self, progress: impl Fn(usize, usize) + Sync) -> u128 {
        if self.0 < 2 { 1 } else { Cut::new(self.0, WIDEST_HALF).count(&progress) }
    }

    /// The number of solutions that differ under rotation and reflection.
    pub fn count_unique(self, progress: impl Fn(usize, usize) + Sync) -> u128 {
        if self.0 < 2 {
            return 1;
        }
        // Burnside's lemma: the average, over the eight symmetries, of the solutions that each leaves
        // unchanged. A mirror leaves none, and a quarter turn as many to the left as to the right.
        let all = self.count(progress);
        (all + 2 * unchanged_by_turning(self.0, 1) + unchanged_by_turning(self.0, 2)) / 8
    }
}
