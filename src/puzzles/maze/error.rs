//! What can be wrong with a maze.

use super::cell::{Cell, MAX_CELLS};

/// Why a maze cannot be read or searched.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{fault}", line.map_or(String::new(), |line| format!("line {line}: ")))]
pub struct MazeError {
    line: Option<usize>,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("no maze found; expected a grid of 0 and 1, a drawing with # walls, or a .map file")]
    Empty,
    #[error("this is an image; expected text, with one character for each cell")]
    Image,
    #[error("its encoding is not UTF-8; save the file as UTF-8, or convert it with iconv")]
    Encoding,
    #[error("the maze has more than the limit of {MAX_CELLS} cells")]
    TooLarge,
    #[error("row {row} has {found} cells, but the rows must all have {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("\"{0}\" stands where one cell should; expected one character a cell")]
    LongCell(String),
    #[error("a cell is empty; expected a wall or ground between the separators")]
    EmptyCell,
    #[error("these may be numbers with decimal commas; expected 0 and 1, or 0.0 and 1.0")]
    DecimalComma,
    #[error("more follows after a blank line; expected one maze, with no gaps")]
    Gap,
    #[error("a second maze begins here, under its own size; leave only one maze in the file")]
    SecondMaze,
    #[error("expected an array of rows, closed by its bracket")]
    NotAnArray,
    #[error("a second array begins here; leave only the maze in the file")]
    SecondArray,
    #[error("a string has a backslash; expected each cell as itself, with no escapes")]
    Escape,
    #[error("the array has no rows; declare its size in numbers, or put each row on a line")]
    Flat,
    #[error("expected the header of a .map file: type, height H, width W, map")]
    Header,
    #[error("the header promises {expected} rows, but there are {found}")]
    Height { found: usize, expected: usize },
    #[error(
        "the size is given as {} by {}, but the grid is {} by {}; correct it, or remove it",
        .given[0], .given[1], .found[0], .found[1]
    )]
    Size { given: [usize; 2], found: [usize; 2] },
    #[error("{lines}: not a row of {width} cells and not the size, so perhaps the ends{advice}")]
    Numbers { lines: String, width: usize, advice: String },
    #[error("every line is a comment; remove the comment marks from the maze's own lines")]
    AllComments,
    #[error(
        "this is source code or prose, and no grid or array was found in it; leave only the maze in the file"
    )]
    Prose,
    #[error("its walls are _ and | between the cells; expected each wall to fill a cell")]
    ThinWalls,
    #[error("{symbols} (first at {first}): not known as wall, ground, start or goal{advice}")]
    Unplaced { symbols: String, first: Cell, advice: String },
    #[error("the {end} is marked twice, at {first} and at {second}; {advice}")]
    Repeated { end: &'static str, first: Cell, second: Cell, advice: String },
    #[error("the {end} {mark:?} is not in the maze, whose symbols are {symbols}")]
    Missing { end: &'static str, mark: char, symbols: String },
    #[error("the {end} {cell} is outside the maze, whose last cell is {last}")]
    Outside { end: &'static str, cell: Cell, last: Cell },
    #[error("the {end} {cell} is in a wall")]
    InWall { end: &'static str, cell: Cell },
    #[error("the maze is all wall")]
    AllWall,
}

impl Fault {
    pub fn at(self, line: usize) -> MazeError {
        MazeError { line: Some(line), fault: self }
    }
}

impl From<Fault> for MazeError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}
