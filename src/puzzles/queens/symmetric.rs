//! Counting the few solutions that look the same when the board is turned.

use super::board::{Diagonals, Rows, Square, diagonals, each_row};

/// The lines of a board that have no queen yet.
#[derive(Clone, Copy)]
struct Free {
    cols: Rows,
    rows: Rows,
    diagonals: Diagonals,
}

impl Free {
    /// What is left with a queen on `square`, if she is safe there.
    fn with_queen(self, square: Square) -> Option<Self> {
        let (col, row, crossing) = (1 << square.0, 1 << square.1, diagonals(square));
        let is_safe =
            self.cols & col != 0 && self.rows & row != 0 && self.diagonals & crossing == crossing;
        is_safe.then_some(Self {
            cols: self.cols ^ col,
            rows: self.rows ^ row,
            diagonals: self.diagonals ^ crossing,
        })
    }
}

/// The solutions that stay the same when the board is turned by `turns` quarters.
pub fn unchanged_by_turning(n: usize, turns: usize) -> u128 {
    let all = (0..n).map(|line| 1 << line).sum();
    fill(n, turns, Free { cols: all, rows: all, diagonals: Diagonals::MAX })
}

/// Puts a queen in the first free column, together with her images.
fn fill(n: usize, turns: usize, free: Free) -> u128 {
    let Some(col) = each_row(free.cols).next() else { return 1 };
    let boards = each_row(free.rows)
        .filter_map(|row| images((col, row), n, turns).try_fold(free, Free::with_queen));
    boards.map(|free| fill(n, turns, free)).sum()
}

/// The squares that `first` comes to as the board is turned again and again.
fn images(first: Square, n: usize, turns: usize) -> impl Iterator<Item = Square> {
    std::iter::successors(Some(first), move |&square| {
        let turned = (0..turns).fold(square, |(col, row), _| (row, n - 1 - col));
        (turned != first).then_some(turned)
    })
}
