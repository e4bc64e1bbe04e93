//! Listing solutions by backtracking.
//!
//! Fill the columns from the left. A stack has a frame for each column begun, with the rows that are
//! still to be tried there. Try the lowest and push a frame for the next column; when a column has no
//! row left, pop. Rows rise, so solutions come in lexicographic order.

use super::board::{Rows, take_lowest};
use super::solution::Solution;
use crate::stack::{FixedStack, Stack};

/// The lazy solutions of [`Queens`](super::Queens), in lexicographic order.
#[derive(Clone, Debug)]
pub struct Solutions {
    n: usize,
    all_rows: Rows,
    columns: FixedStack<Column>,
    /// Whether the full board on the stack has been given as a solution.
    is_reported: bool,
}

/// Something that the search does. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// It puts a queen in the lowest safe row that it has not tried.
    Push {
        /// The queen's row.
        row: usize,
        /// The rows of the next column that are now under attack. Bit 0 is the first.
        attacked: u32,
    },
    /// It takes the last queen back, since the board is full or the next column has no row left.
    Pop,
    /// Every column has its queen.
    Solved(Solution),
}

#[derive(Clone, Copy, Debug, Default)]
struct Column {
    attacks: Attacks,
    untried: Rows,
    /// The queen of the column before, which led here.
    reached_by: Rows,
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

impl Solutions {
    pub(super) fn new(n: usize) -> Self {
        // The frame past the last column stands for a full board, and finds every row taken.
        let (columns, all_rows) = (FixedStack::new(n + 1), (0..n).map(|row| 1 << row).sum());
        let mut solutions = Self { n, all_rows, columns, is_reported: false };
        solutions.push(Column { untried: all_rows, ..Column::default() });
        solutions
    }

    /// Takes the search's next step, unless it is over.
    #[inline]
    pub fn advance(&mut self) -> Option<Step> {
        let is_full = self.columns.len() > self.n;
        if is_full && !self.is_reported {
            self.is_reported = true;
            return Some(Step::Solved(self.solution()));
        }
        let mut column = self.columns.pop()?;
        if column.untried == 0 {
            self.is_reported = false;
            // No queen led to the first column.
            return (!self.columns.is_empty()).then_some(Step::Pop);
        }
        let queen = take_lowest(&mut column.untried);
        self.push(column);
        let attacks = column.attacks.after(queen);
        let untried = attacks.safe() & self.all_rows;
        self.push(Column { attacks, untried, reached_by: queen });
        Some(Step::Push { row: queen.trailing_zeros() as usize, attacked: !attacks.safe() })
    }

    #[inline]
    fn push(&mut self, column: Column) {
        self.columns.push(column).expect("the stack has room for every column");
    }

    fn solution(&self) -> Solution {
        let queens = self.columns.iter().take(self.columns.len() - 1);
        let mut rows: Vec<_> = queens.map(|column| column.reached_by.ilog2() as usize).collect();
        rows.reverse();
        Solution(rows)
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        loop {
            if let Step::Solved(solution) = self.advance()? {
                return Some(solution);
            }
        }
    }
}
