//! A maze, once it has been read.

use super::cell::{self, Cell};
use super::error::Fault;
use super::symbols::ENDS;

/// A rectangle of walls and ground, with the start and goal that its text marks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Maze {
    pub(super) width: usize,
    /// Row after row.
    pub(super) walls: Vec<bool>,
    /// The start and the goal.
    pub(super) markers: [Option<Cell>; 2],
}

impl Maze {
    /// The most cells in a maze.
    pub const MAX_CELLS: usize = cell::MAX_CELLS;

    /// The number of rows, and of columns.
    pub fn size(&self) -> (usize, usize) {
        (self.walls.len().checked_div(self.width).unwrap_or(0), self.width)
    }

    /// Whether `cell` is a wall, or outside.
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.index_of(cell).is_none_or(|index| self.walls[index])
    }

    pub(super) fn index_of(&self, Cell { row, col }: Cell) -> Option<usize> {
        let (rows, cols) = self.size();
        (row < rows && col < cols).then(|| row * cols + col)
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        Cell { row: index / self.width, col: index % self.width }
    }

    /// The indices of the start and the goal: as chosen, or as marked, or the first and last ground.
    pub(super) fn ends(&self, chosen: [Option<Cell>; 2]) -> Result<[usize; 2], Fault> {
        let first = self.walls.iter().position(|wall| !wall).ok_or(Fault::AllWall)?;
        let last = self.walls.iter().rposition(|wall| !wall).unwrap_or(first);
        let index = |end: usize, usual| {
            chosen[end].or(self.markers[end]).map_or(Ok(usual), |it| self.ground_at(it, ENDS[end]))
        };
        Ok([index(0, first)?, index(1, last)?])
    }

    fn ground_at(&self, cell: Cell, end: &'static str) -> Result<usize, Fault> {
        let last = self.cell(self.walls.len() - 1);
        let index = self.index_of(cell).ok_or(Fault::Outside { end, cell, last })?;
        if self.walls[index] { Err(Fault::InWall { end, cell }) } else { Ok(index) }
    }
}
