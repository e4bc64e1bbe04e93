//! `queens --animate`: the board beside its stack.

use super::attempt::{Attempt, Queen};
use crate::cli::screen::grid::{Grid, Tile};
use crate::cli::screen::{Animated, View};

impl Attempt {
    fn tile(&self, row: usize, col: usize) -> Tile {
        let queens: Vec<Queen> = self.placed.iter().copied().chain(self.popped).collect();
        // The column that the last step speaks of: the new queen's, or the one that had no row left.
        let is_its_column =
            if self.popped.is_some() { col == queens.len() } else { col + 1 == queens.len() };
        let is_marked = is_its_column && !self.reason.is_empty();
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
            reminder: None,
            keys: Vec::new(),
        }
    }

    fn advance(&mut self) {
        self.take_a_step();
    }

    fn ending(&self) -> Option<&'static str> {
        self.is_over().then_some("done")
    }
}
