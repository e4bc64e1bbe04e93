//! Each record is a move, a count or a remark.

mod counts;
mod near;
mod other_words;
mod reading;
mod sentence;

pub use counts::{Counts, Label};
pub use reading::{Reader, Reading, Sense};
pub use sentence::Place;
