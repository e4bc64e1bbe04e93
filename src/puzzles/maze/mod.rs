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
//!
//! Text becomes a maze in three steps: *cut* out a rectangle of symbols, decide its *legend* once,
//! and *read* every symbol by that.

mod advice;
mod cell;
mod cut;
mod doubts;
mod error;
mod grid;
mod legend;
mod read;
mod rectangle;
mod search;
mod symbols;

pub use cell::Cell;
pub use error::MazeError;
pub use grid::Maze;
pub use search::{Direction, Order, Search, Step};
pub use symbols::Place;
