//! A sample from the start of the list shows how the list is written: its *style*.
//!
//! The style is decided once, and never by which reading gives the better verdict. For a line that
//! does not fit it, the rules ask again for the wording of that line alone.

mod column;
mod find;
mod given;
mod grow;
mod occurrence;
mod pegs;
mod roles;
mod seed;
mod style;
mod wording;

pub use style::Style;
pub use wording::Wording;
