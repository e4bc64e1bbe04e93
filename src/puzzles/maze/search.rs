//! Two searches, which differ in whether they go on from the newest cell or the oldest.
//!
//! Depth first, a stack holds the way from the start to here. Step to a new neighbour and push it;
//! with none left, this is a dead end, so pop. When the top is the goal, the stack is the route.
//!
//! Breadth first, a queue holds the cells in order of distance, so the first route is a shortest.
//!
//! Either enters each cell at most once: time and memory are linear in the cells.

use std::collections::VecDeque;
use std::fmt;

use super::cell::Cell;
use super::error::MazeError;
use super::grid::Maze;
use crate::stack::{FixedStack, Stack};

/// A search: where it has been, and what it has found.
#[derive(Clone, Debug)]
pub struct Search<'a> {
    maze: &'a Maze,
    start: usize,
    goal: usize,
    waiting: Waiting,
    /// For each cell entered, the direction of the step into it.
    entered: Vec<Option<Direction>>,
    /// Empty while there is none.
    route: Vec<usize>,
}

/// The cells that may still have new neighbours.
#[derive(Clone, Debug)]
enum Waiting {
    Stack(FixedStack<usize>),
    Queue(VecDeque<usize>),
}

/// Which of the cells that wait a search goes on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The newest: they wait on a stack.
    DepthFirst,
    /// The oldest: they wait in a queue.
    BreadthFirst,
}

/// A change to a search's stack or queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A cell is entered, by a step in this direction. The start has none.
    Push(Cell, Option<Direction>),
    /// A cell has no new neighbour left.
    Pop(Cell),
}

/// A way out of a cell, in the order in which they are tried. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["up", "right", "down", "left"][*self as usize])
    }
}

impl Maze {
    /// Finds a route with a stack, trying up, right, down and left. An end that is `None` is the
    /// marked one, or else the first or last ground in reading order.
    ///
    /// # Errors
    /// When an end is in a wall or outside.
    pub fn depth_first(
        &self,
        start: Option<Cell>,
        goal: Option<Cell>,
    ) -> Result<Search<'_>, MazeError> {
        Ok(self.search(Order::DepthFirst, start, goal)?.finish())
    }

    /// Finds a shortest route with a queue.
    ///
    /// # Errors
    /// As for [`Self::depth_first`].
    pub fn breadth_first(
        &self,
        start: Option<Cell>,
        goal: Option<Cell>,
    ) -> Result<Search<'_>, MazeError> {
        Ok(self.search(Order::BreadthFirst, start, goal)?.finish())
    }

    /// Either search, before its first step.
    ///
    /// # Errors
    /// As for [`Self::depth_first`].
    pub fn search(
        &self,
        order: Order,
        start: Option<Cell>,
        goal: Option<Cell>,
    ) -> Result<Search<'_>, MazeError> {
        let ([start, goal], cells) = (self.ends(start, goal)?, self.walls.len());
        let waiting = match order {
            Order::DepthFirst => Waiting::Stack(FixedStack::new(cells)),
            Order::BreadthFirst => Waiting::Queue(VecDeque::new()),
        };
        Ok(Search {
            maze: self,
            start,
            goal,
            waiting,
            entered: vec![None; cells],
            route: Vec::new(),
        })
    }
}

impl Waiting {
    fn push(&mut self, cell: usize) {
        match self {
            Self::Stack(stack) => stack.push(cell).expect("the stack has room for every cell"),
            Self::Queue(queue) => queue.push_back(cell),
        }
    }

    fn peek(&self) -> Option<usize> {
        match self {
            Self::Stack(stack) => stack.peek().copied(),
            Self::Queue(queue) => queue.front().copied(),
        }
    }

    fn pop(&mut self) -> Option<usize> {
        match self {
            Self::Stack(stack) => stack.pop(),
            Self::Queue(queue) => queue.pop_front(),
        }
    }
}

impl Search<'_> {
    /// Takes the next step, unless the search is over.
    #[inline]
    pub fn advance(&mut self) -> Option<Step> {
        if self.entered[self.start].is_none() {
            // Any direction will do: no route goes back past the start.
            self.enter(self.start, Direction::Up);
            return Some(Step::Push(self.maze.cell(self.start), None));
        }
        let here = self.waiting.peek().filter(|_| self.route.is_empty())?;
        if let Some((direction, next)) = self.new_neighbour(here) {
            self.enter(next, direction);
            Some(Step::Push(self.maze.cell(next), Some(direction)))
        } else {
            self.waiting.pop();
            Some(Step::Pop(self.maze.cell(here)))
        }
    }

    /// Takes all the steps that are left.
    pub fn finish(mut self) -> Self {
        while self.advance().is_some() {}
        self
    }

    /// The first neighbour of `here` that is ground and has not been entered.
    #[inline]
    fn new_neighbour(&self, here: usize) -> Option<(Direction, usize)> {
        let Maze { width, walls, .. } = self.maze;
        let col = here % width;
        let neighbours = [
            (Direction::Up, here.checked_sub(*width)),
            (Direction::Right, (col + 1 < *width).then_some(here + 1)),
            (Direction::Down, Some(here + width).filter(|&below| below < walls.len())),
            (Direction::Left, (col > 0).then(|| here - 1)),
        ];
        neighbours.into_iter().find_map(|(direction, next)| {
            Some((direction, next.filter(|&next| !walls[next] && self.entered[next].is_none())?))
        })
    }

    #[inline]
    fn enter(&mut self, cell: usize, direction: Direction) {
        self.entered[cell] = Some(direction);
        self.waiting.push(cell);
        if cell == self.goal {
            self.route = self.way_back_from_goal();
            self.route.reverse();
        }
    }

    fn way_back_from_goal(&self) -> Vec<usize> {
        match &self.waiting {
            Waiting::Stack(way) => way.iter().copied().collect(),
            Waiting::Queue(_) => {
                std::iter::successors(Some(self.goal), |&cell| self.cell_before(cell)).collect()
            }
        }
    }

    fn cell_before(&self, cell: usize) -> Option<usize> {
        Some(match self.entered[cell].filter(|_| cell != self.start)? {
            Direction::Up => cell + self.maze.width,
            Direction::Right => cell - 1,
            Direction::Down => cell - self.maze.width,
            Direction::Left => cell + 1,
        })
    }

    /// The cells that wait: from the top of the stack, or from the front of the queue.
    pub fn waiting(&self) -> impl Iterator<Item = Cell> {
        let indices: Box<dyn Iterator<Item = &usize>> = match &self.waiting {
            Waiting::Stack(stack) => Box::new(stack.iter()),
            Waiting::Queue(queue) => Box::new(queue.iter()),
        };
        indices.map(|&index| self.maze.cell(index))
    }

    /// Whether the search has been in `cell`.
    pub fn has_entered(&self, cell: Cell) -> bool {
        self.maze.index_of(cell).is_some_and(|index| self.entered[index].is_some())
    }

    /// The start and the goal.
    pub fn ends(&self) -> [Cell; 2] {
        [self.start, self.goal].map(|index| self.maze.cell(index))
    }

    /// The length of the route, or `None` when there is none.
    pub fn steps(&self) -> Option<usize> {
        self.route.len().checked_sub(1)
    }

    /// The cells from the start to the goal, both included; none when there is no route.
    pub fn route(&self) -> impl Iterator<Item = Cell> {
        self.route.iter().map(|&index| self.maze.cell(index))
    }

    /// The maze with `#` for walls, `.` for ground, and `*` for the route from `S` to `E`.
    pub fn picture(&self) -> String {
        let mut cells: Vec<u8> =
            self.maze.walls.iter().map(|&wall| if wall { b'#' } else { b'.' }).collect();
        for &index in &self.route {
            cells[index] = b'*';
        }
        (cells[self.goal], cells[self.start]) = (b'E', b'S');
        self.rows(&cells)
    }

    /// The maze as digits: 1 for walls, 2 where the search went, and 0 where it did not.
    pub fn trail(&self) -> String {
        let digit = |(&wall, entered): (&bool, &Option<Direction>)| match (wall, entered) {
            (true, _) => b'1',
            (_, Some(_)) => b'2',
            (_, None) => b'0',
        };
        self.rows(&self.maze.walls.iter().zip(&self.entered).map(digit).collect::<Vec<_>>())
    }

    fn rows(&self, cells: &[u8]) -> String {
        cells.chunks(self.maze.width).map(|row| String::from_utf8_lossy(row) + "\n").collect()
    }
}
