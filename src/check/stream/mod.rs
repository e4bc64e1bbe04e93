//! Taking a text of any length through the other stages.
//!
//! The `feed` cuts lines into records, unless the `memo` already knows their moves. `choose` gives
//! each record to its `list`, which holds a `sample`, decides the style, and then reads and judges.

mod choose;
mod feed;
mod list;
mod memo;
mod opening;
mod sample;
mod second_try;
mod trace;

pub use feed::Feed;
