//! From what each line was taken for to a verdict. The `ledger` checks that each line may stand where
//! it does, the `replay` makes the moves, and `mistakes` says what a wrong list did.

mod ledger;
mod mistakes;
mod remarks;
mod replay;
mod totals;
mod verdict;

pub use ledger::Ledger;
pub use replay::Replay;
pub use verdict::{Outcome, Verdict};
