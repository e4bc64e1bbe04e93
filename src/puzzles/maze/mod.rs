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
//! Text becomes a maze in four steps: *cut* out a rectangle of symbols, decide its *legend* once,
//! *read* every symbol by that, and *account* for whatever is left.

mod account;
mod cell;
mod census;
mod cut;
mod drawing;
mod ends;
mod error;
mod grid;
mod legend;
mod read;
mod rectangle;
mod search;
mod step;
mod symbols;
mod wording;

pub use cell::Cell;
pub use error::MazeError;
pub use grid::Maze;
pub use search::Search;
pub use step::{Direction, Order, Step};
pub use symbols::Place;
