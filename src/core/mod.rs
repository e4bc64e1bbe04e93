//! The puzzle itself, with no input or output.

mod moves;
mod names;
mod position;
mod puzzle;
mod recursive;
mod simulator;
mod template;
mod towers;

pub use moves::{Hop, Move, Peg};
pub use names::{PegNames, PegNamesError};
pub use position::{Position, PuzzleError};
pub use puzzle::{Method, Moves, Puzzle};
pub use simulator::RuledOut;
pub(crate) use template::Piece;
pub use template::{Template, TemplateError};
pub use towers::{IllegalMove, Rule, Towers};
