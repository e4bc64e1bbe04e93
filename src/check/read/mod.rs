//! Each record is a move, a count or a remark.

mod counts;
mod near;
mod other_words;
mod reading;

pub use counts::{Counts, NO_COUNTS};
pub use reading::{Place, Reader, Reading, Sense};
