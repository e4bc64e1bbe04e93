//! Sending a listing to standard output, with the care that a huge one needs.

mod document;
mod format;
#[cfg(target_os = "linux")]
mod relay;

use std::io::IsTerminal;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Result, bail};
use indicatif::DecimalBytes;

use crate::UBig;
use crate::cli::shell;
pub use document::Listing;
pub use format::Format;

const MOST_FOR_A_TERMINAL: u32 = 1_000_000;
const FEWER: &str = "use --limit M for the first M moves, or --count for their number";

pub fn list(listing: &Listing) -> Result<()> {
    let mut sink = shell::stdout()?;
    // A size past the largest `u64` is at least that.
    let needed = u64::try_from(listing.least_size()).unwrap_or(u64::MAX);
    if let Some(room) = sink.room().filter(|&room| needed > room) {
        let (needed, room) = (DecimalBytes(needed), DecimalBytes(room));
        bail!("the listing needs at least {needed}, but the disk has room for {room}; {FEWER}");
    }
    let moves = listing.moves();
    if sink.file().is_terminal() && moves > UBig::from(MOST_FOR_A_TERMINAL) {
        shell::tell(format_args!("note: this lists {moves} moves; Ctrl-C stops it; {FEWER}"));
    }
    if !sink.file().metadata().is_ok_and(|file| file.is_file()) {
        return shell::ignore_broken_pipe(listing.send(&mut sink, |_| {}));
    }
    let (done, total) = (AtomicU64::new(0), u64::try_from(moves).unwrap_or(u64::MAX));
    let send = || listing.send(&mut sink, |moves| _ = done.fetch_add(moves as u64, Relaxed));
    shell::ignore_broken_pipe(shell::with_progress("moves", || (done.load(Relaxed), total), send))
}
