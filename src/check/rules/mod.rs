//! What each record is. Whatever a line or a part of one is taken for, one named rule took it.
//!
//! A rule is a short function with an example in its comment, and `--trace=rules` prints the
//! function's name. `order` lists them all, and the `reader` tries them in that order.

mod beside;
mod by_place;
mod counts;
mod finding;
mod leftover;
mod line;
mod lone_match;
mod memo_key;
mod near;
mod no_move;
mod order;
mod reader;
mod title;
mod total;
mod towers;
mod wordings;

pub use finding::{Finding, Ruling};
pub use line::{Line, Place};
pub use memo_key::MemoKey;
pub use no_move::why_no_moves;
pub use order::names;
pub use reader::{has_move, may_be_a_title, read};
