//! The part of the text that has been read and not yet used. Colours and other escape codes are
//! taken out here, so no later stage sees them.

use std::io::{self, Read};

use anstream::adapter::StripBytes;
use memchr::memchr;

/// One read is small enough to stay in the processor's cache.
const READ_BYTES: usize = 128 << 10;
const ESCAPE: u8 = 0x1b;

pub struct Source<'a> {
    reader: &'a mut dyn Read,
    buffer: Vec<u8>,
    /// How much of the buffer has been used.
    used: usize,
    stripper: StripBytes,
    /// Whether the buffer holds all that is left of the text.
    pub has_ended: bool,
    pub start: Start,
}

/// Where a record begins.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub line: u64,
    pub is_mid_line: bool,
}

impl Start {
    pub const FIRST: Self = Self { line: 1, is_mid_line: false };
}

impl<'a> Source<'a> {
    pub fn new(reader: &'a mut dyn Read) -> Self {
        let stripper = StripBytes::new();
        Self {
            reader,
            buffer: Vec::new(),
            used: 0,
            stripper,
            has_ended: false,
            start: Start::FIRST,
        }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.buffer[self.used..]
    }

    /// Reads until it has `wanted` bytes, or the text ends.
    pub fn fill(&mut self, wanted: usize) -> io::Result<()> {
        while !self.has_ended && self.bytes().len() < wanted {
            self.buffer.drain(..self.used);
            self.used = 0;
            let held = self.buffer.len();
            self.buffer.reserve(READ_BYTES);
            let found = self.reader.take(READ_BYTES as u64).read_to_end(&mut self.buffer)?;
            self.has_ended = found < READ_BYTES;
            let is_in_a_code = self.stripper != StripBytes::new();
            let code = if is_in_a_code { Some(0) } else { memchr(ESCAPE, &self.buffer[held..]) };
            if let Some(at) = code {
                self.strip_from(held + at);
            }
        }
        Ok(())
    }

    /// A code that is never finished ends with its line, so it cannot hide the moves below it.
    fn strip_from(&mut self, start: usize) {
        let is_a_line_end = |byte: &u8| b"\r\n".contains(byte);
        for line in self.buffer.split_off(start).split_inclusive(is_a_line_end) {
            let (text, end) =
                line.split_at(line.iter().take_while(|it| !is_a_line_end(it)).count());
            self.stripper.strip_next(text).for_each(|piece| self.buffer.extend(piece));
            if !end.is_empty() {
                self.stripper = StripBytes::new();
                self.buffer.extend(end);
            }
        }
    }

    pub fn consume(&mut self, bytes: usize, next: Start) {
        self.used += bytes;
        self.start = next;
    }
}
