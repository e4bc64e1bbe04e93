//! The puzzle itself, with no input or output.

mod moves;
mod position;
mod puzzle;
pub mod recursive;
mod resume;
pub mod simulator;
mod towers;

pub(crate) use moves::move_words;
pub use moves::{Hop, Move, ParsePegError, Peg};
pub use position::{Position, PuzzleError};
pub use puzzle::{Method, Moves, Puzzle};
pub use towers::{IllegalMove, Rule, Towers};
