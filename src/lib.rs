//! The Tower of Hanoi in which the pegs stand in a row and a disk moves only to a neighbouring peg.
//!
//! A [`Puzzle`] gives its moves as a lazy iterator, their exact total, and the position after any
//! number of them. The moves come from either method: [`recursive`] or the three-stack [`simulator`].
//!
//! ```
//! use hanoi_adj::{Method, Puzzle};
//!
//! let puzzle = Puzzle::standard(2)?;
//! assert_eq!(puzzle.total().to_string(), "8");
//! assert_eq!(puzzle.position_after(3_u32).unwrap().to_string(), "BC");
//!
//! let moves: Vec<String> = puzzle.moves(Method::Stack).map(|made| made.to_string()).collect();
//! assert_eq!(moves[..3], ["move 1 from A to B", "move 1 from B to C", "move 2 from A to B"]);
//! # Ok::<(), hanoi_adj::PuzzleError>(())
//! ```

// Each module uses only those below it.
#[cfg(feature = "cli")]
pub mod cli;

pub mod check;

mod listing;
pub mod puzzles;

mod core;

pub mod stack;

mod lines;
mod plural;
mod quote;
mod spaces;

pub use dashu_int::UBig;

pub use crate::core::simulator::RuledOut;
pub use crate::core::{
    Hop, IllegalMove, Method, Move, Moves, ParsePegError, Peg, Position, Puzzle, PuzzleError, Rule,
    Towers, recursive, simulator,
};
pub use crate::listing::{PegNames, PegNamesError, Template, TemplateError, layout};

/// Runs the manual's Rust examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/recipes.md")]
struct Recipes;
