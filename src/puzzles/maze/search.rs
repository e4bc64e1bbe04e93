//! Two searches, which differ in whether they go on from the newest cell or the oldest.
//!
//! **The mouse** has a stack, which holds the way from the start to here. It steps to a new neighbour
//! and pushes it. With none left this is a dead end, so it pops. When the top is the goal, the stack
//! is the route.
//!
//! **The flood** has a queue, which holds the cells in order of distance. It pushes the new neighbours
//! of the front cell, and then pops that. So the first route that it finds is a shortest.
//!
//! ```text
//! S a b     mouse  S   S a   S a b   S a   S       S c   S c E
//! c # #     flood  S   S a   S a c   a c   a c b   c b   c b E
//! E . .
//! ```
//!
//! Either enters each cell at most once: time and memory are linear in the cells.

use std::collections::VecDeque;

use super::grid::{Cell, Maze};
use super::step::{Direction, Order, Step};
use crate::stack::{FixedStack, Stack};

/// A search: where it has been, and what it has found.
#[derive(Clone, Debug)]
pub struct Search<'a> {
    maze: &'a Maze,
    start: usize,
    goal: usize,
    order: Order,
    stack: FixedStack<usize>,
    queue: VecDeque<usize>,
    /// For each cell entered, the direction of the step into it.
    entered: Vec<Option<Direction>>,
    /// Its steps take an eighth of the memory that its cells would.
    route: Option<Vec<Direction>>,
}

impl Search<'_> {
    /// Takes the next step, unless the search is over.
    #[inline]
    pub fn advance(&mut self) -> Option<Step> {
        match self.order {
            _ if self.route.is_some() => None,
            Order::DepthFirst => self.mouse(),
            Order::BreadthFirst => self.flood(),
        }
    }

    #[inline]
    fn mouse(&mut self) -> Option<Step> {
        let here = self.stack.peek().copied();
        let Some((next, direction)) = self.enter_new_neighbour(here) else {
            let dead_end = self.stack.pop()?;
            return Some(Step::Pop(self.maze.cell(dead_end)));
        };
        self.stack.push(next).expect("the stack has room for every cell");
        if next == self.goal {
            self.route = Some(self.steps_along(self.stack.iter().copied()));
        }
        Some(Step::Push(self.maze.cell(next), direction))
    }

    #[inline]
    fn flood(&mut self) -> Option<Step> {
        let here = self.queue.front().copied();
        let Some((next, direction)) = self.enter_new_neighbour(here) else {
            let explored = self.queue.pop_front()?;
            return Some(Step::Pop(self.maze.cell(explored)));
        };
        self.queue.push_back(next);
        if next == self.goal {
            let before = |&cell: &usize| match self.entered[cell] {
                Some(direction) if cell != self.start => Some(self.beside(cell, direction.back())),
                _ => None,
            };
            self.route = Some(self.steps_along(std::iter::successors(Some(next), before)));
        }
        Some(Step::Push(self.maze.cell(next), direction))
    }

    /// Enters the first neighbour of `here` that is ground and has not been entered. From nowhere, that
    /// is the start.
    #[inline]
    fn enter_new_neighbour(&mut self, here: Option<usize>) -> Option<(usize, Option<Direction>)> {
        let Some(here) = here else {
            // Any direction will do: no route goes back past the start.
            let is_new = self.entered[self.start].replace(Direction::Up).is_none();
            return is_new.then_some((self.start, None));
        };
        let Maze { width, walls, .. } = self.maze;
        let col = here % width;
        let neighbours = [
            (Direction::Up, here.checked_sub(*width)),
            (Direction::Right, (col + 1 < *width).then_some(here + 1)),
            (Direction::Down, Some(here + width).filter(|&below| below < walls.len())),
            (Direction::Left, (col > 0).then(|| here - 1)),
        ];
        let (direction, next) = neighbours.into_iter().find_map(|(direction, next)| {
            Some((direction, next.filter(|&next| !walls[next] && self.entered[next].is_none())?))
        })?;
        self.entered[next] = Some(direction);
        Some((next, Some(direction)))
    }

    /// The cell one step from `cell`.
    fn beside(&self, cell: usize, direction: Direction) -> usize {
        match direction {
            Direction::Up => cell - self.maze.width,
            Direction::Right => cell + 1,
            Direction::Down => cell + self.maze.width,
            Direction::Left => cell - 1,
        }
    }

    /// The steps into the cells of a `way_back` from the goal, in the order in which they were taken.
    fn steps_along(&self, way_back: impl Iterator<Item = usize>) -> Vec<Direction> {
        let cells = way_back.take_while(|&cell| cell != self.start);
        let mut steps: Vec<Direction> = cells.filter_map(|cell| self.entered[cell]).collect();
        steps.reverse();
        steps
    }

    /// Takes all the steps that are left.
    pub fn finish(mut self) -> Self {
        while self.advance().is_some() {}
        self
    }

    /// The cells that wait: from the top of the stack, or from the front of the queue.
    pub fn waiting(&self) -> impl Iterator<Item = Cell> {
        self.stack.iter().chain(&self.queue).map(|&index| self.maze.cell(index))
    }

    /// Whether the search has been in `cell`, which is inside the maze.
    #[cfg(feature = "cli")]
    pub(crate) fn has_entered(&self, cell: Cell) -> bool {
        self.entered[self.maze.index(cell)].is_some()
    }

    /// The length of the route, or `None` when there is none.
    pub fn steps(&self) -> Option<usize> {
        self.route.as_ref().map(Vec::len)
    }

    /// The cells from the start to the goal, both included; none when there is no route.
    pub fn route(&self) -> impl Iterator<Item = Cell> {
        self.route_indices().map(|index| self.maze.cell(index))
    }

    /// The maze with `#` for walls, `.` for ground, and `*` for the route from `S` to `E`.
    #[expect(clippy::missing_panics_doc, reason = "the cells are ASCII")]
    pub fn picture(&self) -> String {
        let Maze { walls, width, .. } = self.maze;
        let mut cells: Vec<u8> = walls.iter().map(|&wall| if wall { b'#' } else { b'.' }).collect();
        self.route_indices().for_each(|index| cells[index] = b'*');
        (cells[self.goal], cells[self.start]) = (b'E', b'S');
        let rows = cells.chunks(*width).map(|row| std::str::from_utf8(row).expect("it is ASCII"));
        rows.flat_map(|row| [row, "\n"]).collect()
    }

    fn route_indices(&self) -> impl Iterator<Item = usize> {
        let mut steps = self.route.iter().flatten();
        let start = self.route.is_some().then_some(self.start);
        std::iter::successors(start, move |&cell| Some(self.beside(cell, *steps.next()?)))
    }
}

impl Maze {
    /// A search from the start to the goal, before its first step. It tries up, right, down and left.
    pub fn search(&self, order: Order) -> Search<'_> {
        let ([start, goal], cells) = (self.ends.map(|end| self.index(end)), self.walls.len());
        let stack = FixedStack::new(if order == Order::DepthFirst { cells } else { 0 });
        let (queue, entered) = (VecDeque::new(), vec![None; cells]);
        Search { maze: self, start, goal, order, stack, queue, entered, route: None }
    }
}
