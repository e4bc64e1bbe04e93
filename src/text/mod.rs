//! How pegs and moves are spelled, for both writing and reading.

pub(crate) mod layout;
mod names;
mod template;

pub use names::{PegNames, PegNamesError};
pub(crate) use template::Piece;
pub use template::{Template, TemplateError};
