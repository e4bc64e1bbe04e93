//! Answering input as it arrives, a line or a word at a time.

use std::io::{self, BufRead, BufReader, Read, Write};

use anyhow::{Result, anyhow};

use super::input::Input;
use crate::lines::LineCounter;

const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Copy)]
pub enum Piece {
    Line,
    Word,
}

impl Piece {
    fn ends_at(self, byte: u8) -> bool {
        match self {
            Self::Line => byte == b'\n' || byte == b'\r',
            Self::Word => byte.is_ascii_whitespace(),
        }
    }

    fn too_long(self, line: u64) -> anyhow::Error {
        let name = match self {
            Self::Line => "the line",
            Self::Word => "a word",
        };
        anyhow!("line {line}: {name} is longer than the limit of {} MiB", MOST_BYTES >> 20)
    }
}

/// Why the answers stopped early.
pub enum Trouble {
    Reading(anyhow::Error),
    Writing(io::Error),
}

/// Gives `answer` each piece of `input` that is not empty, with the number of its line.
pub fn answer_each<W: Write>(
    input: &Input,
    piece: Piece,
    out: &mut W,
    mut answer: impl FnMut(u64, &str, &mut W) -> Result<(), Trouble>,
) -> Result<(), Trouble> {
    let unreadable = |error| Trouble::Reading(anyhow!("cannot read {}: {error}", input.name));
    // The last line may lack its ending.
    let mut text = BufReader::new(input.text().chain(&b"\n"[..]));
    let (mut bytes, mut lines) = (Vec::new(), LineCounter::default());
    loop {
        // Whoever is typing, or waiting at the other end of a pipe, gets the answers so far.
        out.flush().map_err(Trouble::Writing)?;
        let arrived = text.fill_buf().map_err(unreadable)?;
        if arrived.is_empty() {
            return Ok(());
        }
        for &byte in arrived {
            if !piece.ends_at(byte) {
                bytes.push(byte);
            } else if !bytes.is_empty() {
                answer(lines.endings() + 1, &String::from_utf8_lossy(&bytes), out)?;
                bytes.clear();
            }
            if bytes.len() > MOST_BYTES {
                return Err(Trouble::Reading(piece.too_long(lines.endings() + 1)));
            }
            lines.add(byte);
        }
        let length = arrived.len();
        text.consume(length);
    }
}

/// Sends the answers that wait in `out`, and gives the error that stopped them, if any.
pub fn finish(answered: Result<(), Trouble>, out: &mut impl Write) -> Result<()> {
    let flushed = out.flush();
    match answered {
        Ok(()) => super::ignore_broken_pipe(flushed),
        Err(Trouble::Writing(error)) => super::ignore_broken_pipe(Err(error)),
        Err(Trouble::Reading(error)) => Err(error),
    }
}
