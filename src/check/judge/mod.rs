//! The moves are made, and the verdict is given.

mod decide;
mod doubt;
mod findings;
mod guesses;
mod list;
mod lists;
mod mistakes;
mod repeats;
mod replay;
mod totals;
mod verdict;
mod wordings;

pub use decide::verdict;
pub use findings::Findings;
pub use lists::Lists;
pub use replay::WrongMove;
pub use verdict::{Outcome, Verdict};
