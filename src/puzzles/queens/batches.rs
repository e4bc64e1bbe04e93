//! Backtracking on many boards at once, for counting.
//!
//! Plain backtracking spends most of its time on branches that the processor cannot predict: is this
//! column a dead end? Here each column has a stack of partial boards, and a batch of them advance
//! together. Every board is stored, dead or not, and the stack's length grows only for a live one, so
//! the inner loop has no such branch.

use super::{Attacks, Rows, take_lowest};

const BATCH: usize = 256;

/// A board that is filled up to some column, and the rows still to try there.
#[derive(Clone, Copy, Default)]
struct Partial {
    attacks: Attacks,
    untried: Rows,
}

struct Column {
    allowed: Rows,
    /// There is room for a batch on top of one that is not yet full.
    boards: [Partial; 2 * BATCH],
    len: usize,
}

/// The ways to put a queen in every column, in one of its `allowed` rows.
pub(super) fn completions(allowed: &[Rows]) -> u128 {
    let empty = |&allowed| Column { allowed, boards: [Partial::default(); 2 * BATCH], len: 0 };
    let mut columns: Vec<Column> = allowed.iter().map(empty).collect();
    columns[0].boards[0].untried = allowed[0];
    columns[0].len = 1;
    drain(&mut columns)
}

/// Empties the first of `columns`, and counts the solutions that its boards lead to.
fn drain(columns: &mut [Column]) -> u128 {
    let (here, later) = columns.split_first_mut().expect("the last column goes no deeper");
    if later.is_empty() {
        // One row at most is safe in the last column, so each live board is one solution.
        return std::mem::take(&mut here.len) as u128;
    }
    let mut solutions = 0;
    while here.len > 0 {
        advance(here, &mut later[0]);
        if later[0].len >= BATCH || here.len == 0 {
            solutions += drain(later);
        }
    }
    solutions
}

/// Lets each board of the top batch try one more row.
fn advance(here: &mut Column, next: &mut Column) {
    let first = here.len.saturating_sub(BATCH);
    let (mut kept, mut added) = (first, next.len);
    for index in first..here.len {
        let mut board = here.boards[index];
        let attacks = board.attacks.after(take_lowest(&mut board.untried));
        let untried = attacks.safe() & next.allowed;
        next.boards[added] = Partial { attacks, untried };
        added += usize::from(untried != 0);
        here.boards[kept] = board;
        kept += usize::from(board.untried != 0);
    }
    (here.len, next.len) = (kept, added);
}
