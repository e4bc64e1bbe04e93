//! The search's steps in words, for the trace and the screen. Rows and columns count from 1.

use super::selection::Selection;
use crate::puzzles::queens::{Solutions, Step};

/// The board as the steps so far have left it, and the words for the last of them.
#[derive(Clone)]
pub struct Attempt {
    pub selection: Selection,
    search: Solutions,
    /// The search runs a step ahead, so that its end is known in time.
    next_step: Option<Step>,
    pub placed: Vec<Queen>,
    /// The queen that the last step took back. She stays on the board, to show why.
    pub popped: Option<Queen>,
    pub found: usize,
    pub taken: u64,
    pub action: String,
    pub reason: String,
}

#[derive(Clone, Copy)]
pub struct Queen {
    pub row: usize,
    /// The rows of the next column that it and the queens before it attack.
    attacked: u32,
}

impl Queen {
    pub fn rules_out(self, row: usize) -> bool {
        self.attacked & (1 << row) != 0
    }
}

impl Attempt {
    pub fn new(selection: Selection) -> Self {
        let mut search = selection.queens.solutions();
        let (next_step, action, reason) =
            (search.advance(), "an empty board".into(), String::new());
        Self {
            selection,
            search,
            next_step,
            placed: Vec::new(),
            popped: None,
            found: 0,
            taken: 0,
            action,
            reason,
        }
    }

    /// The queens' squares, from the top of the stack.
    pub fn squares(&self) -> impl Iterator<Item = String> {
        let queens = self.placed.iter().enumerate().rev();
        queens.map(|(col, queen)| format!("{},{}", queen.row + 1, col + 1))
    }

    /// Why the search cannot go on from the `last` queen.
    fn why_stuck(&self, last: Queen) -> String {
        let (n, col) = (self.selection.n, self.placed.len());
        if col == n {
            return "the board is full; look for another".into();
        }
        let tried: Vec<_> =
            (0..n).filter(|&row| !last.rules_out(row)).map(|row| (row + 1).to_string()).collect();
        let why = match tried[..] {
            [] => "all attacked".into(),
            [_] => format!("row {} tried, the rest attacked", tried[0]),
            _ => format!("rows {} tried, the rest attacked", tried.join(", ")),
        };
        format!("no row left in column {}: {why}", col + 1)
    }

    pub fn take_a_step(&mut self) {
        let Some(step) = std::mem::replace(&mut self.next_step, self.search.advance()) else {
            return;
        };
        let top = |attempt: &Self| attempt.squares().next().expect("a queen is placed");
        (self.taken, self.popped) = (self.taken + 1, None);
        (self.action, self.reason) = match step {
            Step::Push { row, attacked } => {
                self.placed.push(Queen { row, attacked });
                let col = self.placed.len();
                (format!("push {}", top(self)), format!("the next safe row in column {col}"))
            }
            Step::Pop => {
                let why = self.placed.last().map(|&last| self.why_stuck(last)).unwrap_or_default();
                let action = format!("pop {}", top(self));
                self.popped = self.placed.pop();
                (action, why)
            }
            Step::Solved(solution) if self.selection.wants(&solution) => {
                self.found += 1;
                (format!("Solution {}: {solution}", self.found), String::new())
            }
            Step::Solved(solution) => {
                (format!("An earlier solution, turned or flipped: {solution}"), String::new())
            }
        };
    }

    pub fn is_over(&self) -> bool {
        self.next_step.is_none() || self.found == self.selection.limit
    }
}
