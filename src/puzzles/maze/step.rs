//! The words in which a search says what it does.

use super::grid::Cell;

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

/// A way out of a cell, in the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub(super) fn back(self) -> Self {
        [Self::Down, Self::Left, Self::Up, Self::Right][self as usize]
    }
}
