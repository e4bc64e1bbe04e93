//! The search's steps, as a trace and on a screen. Rows and columns are shown counted from 1.

use std::io::{self, Write};

use hanoi_adj::puzzles::queens::{Solutions, Step};
use hanoi_adj::stack::top_of;

use super::selection::Selection;
use crate::grid::{Grid, Tile};
use crate::shared::screen::{self, Animated, View};
use crate::shared::table::{Table, write_line};

/// How many queens a trace's line shows.
const SHOWN_QUEENS: usize = 8;

pub fn write_trace(selection: Selection, out: &mut impl Write) -> io::Result<()> {
    let mut attempt = Attempt::new(selection);
    let widest_stack =
        "stack: ...".len() + selection.n.min(SHOWN_QUEENS) * format!(" {0},{0}", selection.n).len();
    let room = screen::room();
    let table = Table::new(vec![10, 55, widest_stack], str::len);
    while attempt.ending().is_none() {
        attempt.advance();
        let Attempt { action, reason, .. } = &attempt;
        if reason.is_empty() {
            write_line(action, room, out)?;
        } else {
            let stack = top_of(attempt.squares(), SHOWN_QUEENS);
            let stack = if stack.is_empty() { "empty".into() } else { stack.join(" ") };
            table.write_row(&[action, reason, &format!("stack: {stack}")], out)?;
        }
    }
    writeln!(out, "{}", selection.total(attempt.found))
}

/// The board as the steps so far have left it, and the words for the last of them.
#[derive(Clone)]
pub struct Attempt {
    selection: Selection,
    search: Solutions,
    /// The search runs a step ahead, so that its end is known in time.
    next_step: Option<Step>,
    placed: Vec<Queen>,
    /// The queen that the last step took back. She stays on the board, to show why.
    popped: Option<Queen>,
    found: usize,
    taken: u64,
    action: String,
    reason: String,
    /// A pipe or a file gets the reasons in fewer words.
    is_on_screen: bool,
}

#[derive(Clone, Copy)]
struct Queen {
    row: usize,
    /// The rows of the next column that it and the queens before it attack.
    attacked: u32,
}

impl Queen {
    fn rules_out(self, row: usize) -> bool {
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
            is_on_screen: screen::room().is_some(),
        }
    }

    /// The queens' squares, from the top of the stack.
    fn squares(&self) -> impl Iterator<Item = String> {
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
            _ if !self.is_on_screen => format!("{} tried, the rest attacked", tried.join(" ")),
            [_] => format!("row {} tried, the rest attacked", tried[0]),
            _ => format!("rows {} tried, the rest attacked", tried.join(", ")),
        };
        format!("no row left in column {}: {why}", col + 1)
    }

    fn tile(&self, row: usize, col: usize) -> Tile {
        let queens: Vec<Queen> = self.placed.iter().copied().chain(self.popped).collect();
        // The column that the last step speaks of: the new queen's, or the one that had no row left.
        let is_marked =
            !self.reason.is_empty() && col + usize::from(self.popped.is_none()) == queens.len();
        let (symbol, colours) = match queens.get(col) {
            Some(queen) if queen.row == row && col == self.placed.len() => ('q', ["1;97;41"; 2]),
            Some(queen) if queen.row == row && self.placed.len() == self.selection.n => {
                ('Q', ["1;30;42"; 2])
            }
            Some(queen) if queen.row == row => ('Q', ["1;97;44"; 2]),
            _ if is_marked && col > 0 && queens[col - 1].rules_out(row) => {
                ('x', ["31;48;5;230", "31;48;5;180"])
            }
            queen if is_marked && queen.is_none_or(|queen| row < queen.row) => {
                ('o', ["34;48;5;230", "34;48;5;180"])
            }
            _ => ('.', ["38;5;230;48;5;230", "38;5;180;48;5;180"]),
        };
        Tile { symbol, fill: ' ', colour: colours[(row + col) % 2] }
    }
}

impl Animated for Attempt {
    fn view(&self) -> View<'_> {
        let picture = move |room| {
            let (n, tile) = (self.selection.n, &|row, col| self.tile(row, col));
            let focus = (self.placed.last().map_or(0, |queen| queen.row), self.placed.len());
            Grid { size: (n, n), focus, first: 1, tile, list_heading: "stack top" }
                .picture(self.squares(), room)
        };
        View {
            heading: format!("step {}: {}", self.taken, self.action),
            picture: Box::new(picture),
            notes: vec![
                self.reason.clone(),
                format!("Solutions so far: {}   x attacked   o tried   q popped", self.found),
            ],
            note_rows: 2,
            keys: Vec::new(),
        }
    }

    fn advance(&mut self) {
        let Some(step) = std::mem::replace(&mut self.next_step, self.search.advance()) else {
            return;
        };
        let top = |attempt: &Self| attempt.squares().next().unwrap_or_default();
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

    fn ending(&self) -> Option<&'static str> {
        (self.next_step.is_none() || self.found == self.selection.limit).then_some("done")
    }
}
