//! Writing solutions down.
//!
//! ```
//! use hanoi_adj::output::{Format, Listing};
//! use hanoi_adj::{Method, Puzzle};
//!
//! let csv = Format::named("csv").unwrap().numbered()?;
//! let listing = Listing::new(&Puzzle::standard(3)?, Method::Stack, &csv).skip(8_u8).take(2_u8);
//! let mut text = Vec::new();
//! listing.write_to(&mut text)?;
//! assert_eq!(text, b"step,disk,from,to\n9,3,A,B\n10,1,C,B\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod blocks;
mod draw;
mod format;
mod listing;
mod outlet;
#[cfg(target_os = "linux")]
mod relay;
mod sink;
mod spelling;
mod sweep;

pub use draw::Canvas;
pub use format::{Format, FormatError};
pub use listing::Listing;
pub use sink::Sink;
