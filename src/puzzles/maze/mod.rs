//! Finding a way through a grid of walls.
//!
//! ```
//! use hanoi_adj::puzzles::maze::{Maze, Options, Order};
//!
//! let maze = Maze::parse("S#E\n...", &Options::default())?;
//! let search = maze.search(Order::DepthFirst).finish();
//! assert_eq!(search.steps(), Some(4));
//! assert_eq!(search.picture(), "S#E\n***\n");
//! # Ok::<(), hanoi_adj::puzzles::maze::MazeError>(())
//! ```

mod grid;
mod read;
mod search;
mod step;

pub use grid::{Cell, Maze};
pub use read::{MazeError, Options, Place};
pub use search::Search;
pub use step::{Direction, Order, Step};
