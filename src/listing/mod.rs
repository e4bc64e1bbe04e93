//! How moves are spelled: our formats, templates, and the blocks that repeat. The program writes a
//! listing with these, and the checker compares a list with them.

pub mod blocks;
pub mod layout;
mod names;
pub mod outlet;
pub mod spelling;
mod sweep;
mod template;

pub(crate) use names::lower_case;
pub use names::{PegNames, PegNamesError};
pub(crate) use template::Piece;
pub use template::{Template, TemplateError};
