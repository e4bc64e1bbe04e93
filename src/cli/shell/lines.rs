//! Answering input as it arrives, a line at a time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::ops::ControlFlow;

use anyhow::{Result, anyhow};

use super::input::Input;
use crate::lines::LineCounter;

/// Why the answers stopped early.
pub enum Trouble {
    Reading(anyhow::Error),
    Writing(io::Error),
}

/// Gives `answer` each line of `input` that is not empty, with its number. A line may have `most_bytes`.
pub fn answer_each<W: Write>(
    input: &Input,
    most_bytes: usize,
    out: &mut W,
    mut answer: impl FnMut(u64, &str, &mut W) -> Result<ControlFlow<()>, Trouble>,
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
            if byte != b'\n' && byte != b'\r' {
                bytes.push(byte);
            } else if !bytes.is_empty() {
                if answer(lines.endings() + 1, &String::from_utf8_lossy(&bytes), out)?.is_break() {
                    return Ok(());
                }
                bytes.clear();
            }
            if bytes.len() > most_bytes {
                let (line, limit) = (lines.endings() + 1, most_bytes >> 20);
                let error =
                    anyhow!("line {line}: the line is longer than the limit of {limit} MiB");
                return Err(Trouble::Reading(error));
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
