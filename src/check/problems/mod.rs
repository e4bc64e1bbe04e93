//! What can go wrong in reading: an error, which gives no verdict, or a doubt beside the verdict.

mod doubt;
mod error;

pub use doubt::{Doubt, Doubts, Quote};
pub use error::{
    DEEPEST, Fault, LONGEST_LINE, LONGEST_MOVE, MOST_TITLES, ReadError, UnreadableTemplate,
};
