//! Writing solutions down: formats, templates, the blocks that repeat, and the sink that takes them.

pub mod blocks;
mod document;
mod draw;
mod format;
pub mod layout;
mod names;
pub mod outlet;
#[cfg(target_os = "linux")]
mod relay;
mod sink;
pub mod spelling;
mod sweep;
mod template;

pub use document::Listing;
pub use draw::Canvas;
pub use format::Format;
pub use names::{PegNames, PegNamesError};
pub use sink::Sink;
pub(crate) use template::Piece;
pub use template::{Template, TemplateError};
