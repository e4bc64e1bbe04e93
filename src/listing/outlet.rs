//! Where blocks of text go.

use std::io::{self, BufWriter, Write};

use crate::core::{Hop, Peg};

/// The most text in a sweep: 8 disks' worth as plain text or as JSON. Both sweeps stay in the cache.
/// Sweeps of 9 disks were slower, and so was JSON into a file with sweeps of 7.
pub(crate) const SWEEP_BYTES: usize = 256 << 10;

/// A peg at one end of the row, where a sweep leaves the small disks.
#[derive(Clone, Copy)]
pub(crate) enum End {
    A,
    C,
}

impl End {
    pub(super) fn untouched_by(hop: Hop) -> Self {
        if matches!(hop, Hop::AB | Hop::BA) { Self::C } else { Self::A }
    }

    pub(super) fn other(self) -> Self {
        match self {
            Self::A => Self::C,
            Self::C => Self::A,
        }
    }

    pub(super) fn peg(self) -> Peg {
        match self {
            Self::A => Peg::A,
            Self::C => Peg::C,
        }
    }
}

/// A writer that may know a faster way to take a sweep.
pub(crate) trait Outlet: Write {
    /// Writes the sweep to this end, whose `text` is the same each time.
    fn repeat(&mut self, _to: End, text: &[u8]) -> io::Result<()> {
        self.write_all(text)
    }

    /// How much of a numbered sweep it likes to be given at once.
    fn piece_length(&self) -> usize {
        usize::MAX
    }

    /// Writes such a piece.
    fn write_piece(&mut self, piece: &[u8]) -> io::Result<()> {
        self.write_all(piece)
    }
}

impl<W: Write> Outlet for BufWriter<W> {}
