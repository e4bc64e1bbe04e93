//! Patterns such as `move {disk} from {from} to {to}`, and where a text has them.

mod pattern;
mod search;

pub use pattern::{Claim, Pattern, Reading};
pub use search::{Match, search};
