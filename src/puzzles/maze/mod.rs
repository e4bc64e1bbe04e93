//! Finding a way through a grid of walls.
//!
//! ```
//! use hanoi_adj::puzzles::maze::Maze;
//!
//! let maze = Maze::parse("S#E\n...", "")?;
//! let search = maze.depth_first(None, None)?;
//! assert_eq!(search.steps(), Some(4));
//! assert_eq!(search.picture(), "S#E\n***\n");
//! # Ok::<(), hanoi_adj::puzzles::maze::MazeError>(())
//! ```

mod digits;
mod read;
mod search;

use std::fmt;

pub use search::{Direction, Order, Search, Step};

/// A rectangle of walls and ground, with the start and goal that its text marks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Maze {
    width: usize,
    /// Row after row.
    walls: Vec<bool>,
    /// The start and the goal.
    markers: [Option<Cell>; 2],
}

/// A place in a maze, counted from 0. It prints as `ROW,COL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// Why a maze cannot be read or searched.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{fault}", line.map_or(String::new(), |line| format!("line {line}: ")))]
pub struct MazeError {
    line: Option<usize>,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("no maze found; expected a grid of 0 and 1, a drawing with # walls, or a .map file")]
    Empty,
    #[error("the maze has more than the limit of {} cells", Maze::MAX_CELLS)]
    TooLarge,
    #[error("row {row} has {found} cells, but the rows must all have {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error(
        "{0:?} at cell {1} is not a wall, ground or a marker; if it is a wall, name it with --wall"
    )]
    Unknown(char, Cell),
    #[error("cells are packed in one place and separated in another; expected one digit a cell")]
    Unseparated,
    #[error("a cell is empty; expected 0 or 1 between the separators")]
    EmptyCell,
    #[error("more follows after a blank line; expected one maze, with no gaps")]
    Gap,
    #[error("expected an array of rows, closed by its bracket")]
    NotAnArray,
    #[error("expected the header of a .map file: type, height H, width W, map")]
    Header,
    #[error("the header promises {expected} rows, but there are {found}")]
    Height { found: usize, expected: usize },
    #[error("the {end} is marked twice, at {first} and at {second}")]
    Repeated { end: &'static str, first: Cell, second: Cell },
    #[error("the {end} {cell} is outside the maze, whose last cell is {last}")]
    Outside { end: &'static str, cell: Cell, last: Cell },
    #[error("the {end} {cell} is in a wall")]
    InWall { end: &'static str, cell: Cell },
    #[error("the maze is all wall")]
    AllWall,
}

impl Fault {
    fn at(self, line: usize) -> MazeError {
        MazeError { line: Some(line), fault: self }
    }
}

impl From<Fault> for MazeError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}

const ENDS: [&str; 2] = ["start", "goal"];

impl Maze {
    /// The most cells in a maze.
    pub const MAX_CELLS: usize = 100_000_000;

    /// The number of rows, and of columns.
    pub fn size(&self) -> (usize, usize) {
        (self.walls.len().checked_div(self.width).unwrap_or(0), self.width)
    }

    /// Whether `cell` is a wall, or outside.
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.index_of(cell).is_none_or(|index| self.walls[index])
    }

    fn index_of(&self, Cell { row, col }: Cell) -> Option<usize> {
        let (rows, cols) = self.size();
        (row < rows && col < cols).then(|| row * cols + col)
    }

    fn cell(&self, index: usize) -> Cell {
        Cell { row: index / self.width, col: index % self.width }
    }

    /// The indices of the start and the goal: as chosen, or as marked, or the first and last ground.
    fn ends(&self, start: Option<Cell>, goal: Option<Cell>) -> Result<[usize; 2], Fault> {
        let first = self.walls.iter().position(|wall| !wall).ok_or(Fault::AllWall)?;
        let last = self.walls.iter().rposition(|wall| !wall).unwrap_or(first);
        let start =
            start.or(self.markers[0]).map_or(Ok(first), |cell| self.index(cell, ENDS[0]))?;
        let goal = goal.or(self.markers[1]).map_or(Ok(last), |cell| self.index(cell, ENDS[1]))?;
        Ok([start, goal])
    }

    fn index(&self, cell: Cell, end: &'static str) -> Result<usize, Fault> {
        let last = self.cell(self.walls.len() - 1);
        let index = self.index_of(cell).ok_or(Fault::Outside { end, cell, last })?;
        if self.walls[index] { Err(Fault::InWall { end, cell }) } else { Ok(index) }
    }
}
