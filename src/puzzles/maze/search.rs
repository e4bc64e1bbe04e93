//! Two searches, which differ in whether they go on from the newest cell or the oldest.
//!
//! Depth first, a stack holds the way from the start to here. Step to a new neighbour and push it;
//! with none left, this is a dead end, so pop. When the top is the goal, the stack is the route.
//!
//! Breadth first, a queue holds the cells in order of distance, so the first route is a shortest.
//!
//! Either enters each cell at most once: time and memory are linear in the cells.

use std::collections::VecDeque;

use super::{Cell, Maze, MazeError};
use crate::stack::{FixedStack, Stack};

/// What a search found, and where it went.
#[derive(Clone, Debug)]
pub struct Search<'a> {
    maze: &'a Maze,
    start: usize,
    goal: usize,
    /// For each cell entered, the direction of the step into it.
    entered: Vec<Option<Direction>>,
    /// Empty when there is none.
    route: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
enum Direction {
    Up,
    Right,
    Down,
    Left,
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
        Ok(Search::new(self, self.ends(start, goal)?).depth_first())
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
        Ok(Search::new(self, self.ends(start, goal)?).breadth_first())
    }
}

impl<'a> Search<'a> {
    fn new(maze: &'a Maze, [start, goal]: [usize; 2]) -> Self {
        let mut entered = vec![None; maze.walls.len()];
        // Any direction will do: no route goes back past the start.
        entered[start] = Some(Direction::Up);
        Self { maze, start, goal, entered, route: Vec::new() }
    }

    fn depth_first(mut self) -> Self {
        const ROOM: &str = "the stack has room for every cell";
        let mut way = FixedStack::new(self.entered.len());
        way.push(self.start).expect(ROOM);
        while let Some(&here) = way.peek().filter(|&&here| here != self.goal) {
            match self.enter_new_neighbour(here) {
                Some(next) => way.push(next).expect(ROOM),
                None => _ = way.pop(),
            }
        }
        self.route.extend(way.iter());
        self.route.reverse();
        self
    }

    fn breadth_first(mut self) -> Self {
        let mut queue = VecDeque::from([self.start]);
        while let Some(&here) = queue.front().filter(|_| self.entered[self.goal].is_none()) {
            match self.enter_new_neighbour(here) {
                Some(next) => queue.push_back(next),
                None => _ = queue.pop_front(),
            }
        }
        let goal = self.entered[self.goal].map(|_| self.goal);
        self.route = std::iter::successors(goal, |&cell| self.cell_before(cell)).collect();
        self.route.reverse();
        self
    }

    /// Enters the first neighbour of `here` that is ground and has not been entered.
    fn enter_new_neighbour(&mut self, here: usize) -> Option<usize> {
        let Maze { width, walls, .. } = self.maze;
        let col = here % width;
        let neighbours = [
            (Direction::Up, here.checked_sub(*width)),
            (Direction::Right, (col + 1 < *width).then_some(here + 1)),
            (Direction::Down, Some(here + width).filter(|&below| below < walls.len())),
            (Direction::Left, (col > 0).then(|| here - 1)),
        ];
        neighbours.into_iter().find_map(|(direction, next)| {
            let next = next.filter(|&next| !walls[next] && self.entered[next].is_none())?;
            self.entered[next] = Some(direction);
            Some(next)
        })
    }

    fn cell_before(&self, cell: usize) -> Option<usize> {
        Some(match self.entered[cell].filter(|_| cell != self.start)? {
            Direction::Up => cell + self.maze.width,
            Direction::Right => cell - 1,
            Direction::Down => cell - self.maze.width,
            Direction::Left => cell + 1,
        })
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
