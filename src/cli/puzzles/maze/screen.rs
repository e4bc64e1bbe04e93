//! `maze --animate`: the maze beside its stack or queue.

use std::collections::HashSet;

use super::trace::{verdict, words};
use crate::cli::screen::grid::{Grid, Tile};
use crate::cli::screen::{Animated, View};
use crate::puzzles::maze::{Cell, Maze, Order, Search, Step};

#[derive(Clone)]
pub struct Walk<'a> {
    maze: &'a Maze,
    search: Search<'a>,
    order: Order,
    /// The cells that wait or, once it is found, those of the route.
    lit: HashSet<Cell>,
    focus: Cell,
    taken: u64,
    last_step: String,
}

impl<'a> Walk<'a> {
    pub fn new(maze: &'a Maze, search: Search<'a>, order: Order) -> Self {
        let [focus, _] = maze.ends();
        Self { maze, search, order, lit: HashSet::new(), focus, taken: 0, last_step: String::new() }
    }

    fn tile(&self, cell: Cell) -> Tile {
        let [start, goal] = self.maze.ends();
        let (symbol, fill, colour) = match cell {
            _ if self.maze.is_wall(cell) => ('#', '#', "90;100"),
            _ if cell == start => ('S', ' ', "30;46"),
            _ if cell == goal => ('E', ' ', "30;45"),
            _ if self.search.waiting().next() == Some(cell) && self.ending().is_none() => {
                ('@', ' ', "30;43")
            }
            _ if self.lit.contains(&cell) => ('*', ' ', "30;42"),
            _ if self.search.has_entered(cell) => ('x', ' ', "31"),
            _ => ('.', ' ', "90"),
        };
        Tile { symbol, fill, colour }
    }
}

impl Animated for Walk<'_> {
    fn view(&self) -> View<'_> {
        let (list_heading, legend) = match self.order {
            Order::DepthFirst => ("stack top", "@ here   * on the stack   x a dead end"),
            Order::BreadthFirst => ("queue front", "@ here   * in the queue   x explored"),
        };
        let picture = move |room| {
            let tile = &|row, col| self.tile(Cell { row, col });
            let focus = (self.focus.row, self.focus.col);
            let cells = self.search.waiting().map(|cell| cell.to_string());
            Grid { size: self.maze.size(), focus, first: 0, tile, list_heading }
                .picture(cells, room)
        };
        let is_over = self.ending().is_some();
        View {
            heading: format!("step {}{}", self.taken, self.last_step),
            picture: Box::new(picture),
            notes: vec![if is_over { verdict(self.maze, &self.search) } else { legend.into() }],
            note_rows: 1,
            reminder: Some("Each cell tries up, right, down, then left"),
            keys: Vec::new(),
        }
    }

    fn advance(&mut self) {
        let Some(step) = self.search.advance() else { return };
        let (action, reason) = words(step, self.order, &self.search);
        (self.taken, self.last_step) = (self.taken + 1, format!(": {action}, {reason}"));
        match step {
            Step::Push(cell, _) => self.lit.insert(cell),
            Step::Pop(cell) => self.lit.remove(&cell),
        };
        let (Step::Push(cell, _) | Step::Pop(cell)) = step;
        self.focus = cell;
        if self.search.steps().is_some() {
            self.lit = self.search.route().collect();
        }
    }

    fn ending(&self) -> Option<&'static str> {
        match self.search.steps() {
            Some(_) => Some("solved"),
            None => (self.taken > 0 && self.lit.is_empty()).then_some("no route"),
        }
    }
}
