//! The last stage: nothing that could matter goes unexplained. `leftover` says what each text that no
//! pattern took is, and the `ledger` whether it may stand where it does.

mod finding;
mod ledger;
mod leftover;
mod near;
mod total;

pub use finding::Finding;
pub use ledger::Ledger;
pub use leftover::Leftover;
pub use total::stated_total;
