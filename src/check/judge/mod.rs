//! The moves are made, and the verdict is given.

mod decide;
mod doubt;
mod findings;
mod guesses;
mod hearing;
mod list;
mod lists;
mod mistakes;
mod replay;
mod totals;
mod verdict;
mod wordings;

pub use decide::verdict;
pub use findings::Findings;
pub use hearing::Judge;
pub use lists::Lists;
pub use verdict::{Outcome, Verdict};
