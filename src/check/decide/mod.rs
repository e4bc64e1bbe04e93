//! The second stage: a sample from the start of the list shows, once, how the list is written.
//! This is the only stage that guesses, and it never asks which reading gives the better verdict.

mod columns;
mod find;
mod given;
mod pegs;
mod roles;
mod style;

pub use roles::Wording;
pub use style::Style;
