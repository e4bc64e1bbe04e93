//! Counting the few solutions that look the same when the board is turned.

use super::board::{Diagonals, Rows, diagonals, each_row};

/// The solutions that stay the same when the board is given so many quarter `turns`.
pub fn unchanged_by_turning(n: usize, turns: usize) -> u128 {
    /// Puts a queen in the first free column, together with her images.
    fn fill(n: usize, turns: usize, [cols, rows]: [Rows; 2], taken: Diagonals) -> u128 {
        let Some(col) = each_row(cols).next() else { return 1 };
        let turn = |square| (0..turns).fold(square, |(col, row), _| (row, n - 1 - col));
        let with_images = |first| {
            let mut images =
                std::iter::successors(Some(first), |&it| Some(turn(it)).filter(|&it| it != first));
            images.try_fold(([cols, rows], taken), |([cols, rows], taken), (col, row)| {
                let is_safe =
                    cols >> col & rows >> row & 1 == 1 && diagonals((col, row)) & taken == 0;
                is_safe.then(|| ([cols ^ 1 << col, rows ^ 1 << row], taken | diagonals((col, row))))
            })
        };
        let boards = each_row(rows).filter_map(|row| with_images((col, row)));
        boards.map(|(free, taken)| fill(n, turns, free, taken)).sum()
    }
    fill(n, turns, [(0..n).map(|line| 1 << line).sum(); 2], 0)
}
