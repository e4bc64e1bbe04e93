//! The part of the text that has been read and not yet used. Colours and other escape codes are
//! taken out here, so no later stage sees them.

use std::collections::VecDeque;
use std::io::{self, Read};

use memchr::memchr;

/// A text may have no end, so no more than this is read after a move. Escape codes count too.
pub const MOST_BYTES: usize = 64 << 20;
/// One read is small enough to stay in the processor's cache.
const READ_BYTES: usize = 128 << 10;
const ESCAPE: u8 = 0x1b;
const BELL: u8 = 0x07;
/// A code may hold a whole picture, but this many bytes show how it will end.
const START_OF_A_CODE: usize = 16;

pub struct Source<'a> {
    reader: &'a mut dyn Read,
    buffer: Vec<u8>,
    /// How much of the buffer has been used.
    used: usize,
    /// The start of an escape code that the last read cut short.
    unfinished_code: Vec<u8>,
    /// Whether the buffer holds all that is left of the text.
    is_at_the_end: bool,
    /// How much text has been used in all.
    position: u64,
    /// For each read that counts towards the limit, the position at which its text ends.
    reads: VecDeque<u64>,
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
        let (buffer, used, unfinished_code, is_at_the_end, position, reads) = Default::default();
        let start = Start::FIRST;
        Self { reader, buffer, used, unfinished_code, is_at_the_end, position, reads, start }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.buffer[self.used..]
    }

    pub fn is_at_the_limit(&self) -> bool {
        // The first read has the move itself, and the last one goes past the limit.
        self.reads.len() >= MOST_BYTES / READ_BYTES + 2 && !self.is_at_the_end
    }

    /// Whether no more will be read.
    pub fn has_ended(&self) -> bool {
        self.is_at_the_end || self.is_at_the_limit()
    }

    /// Lets [`MOST_BYTES`] count from here.
    pub fn renew_the_limit(&mut self) {
        while self.reads.front().is_some_and(|&end| end <= self.position) {
            self.reads.pop_front();
        }
    }

    /// Reads until it has `wanted` bytes, or has ended.
    pub fn fill(&mut self, wanted: usize) -> io::Result<()> {
        while !self.has_ended() && self.bytes().len() < wanted {
            self.buffer.drain(..self.used);
            self.used = 0;
            let held = self.buffer.len();
            self.buffer.append(&mut self.unfinished_code);
            self.buffer.reserve(READ_BYTES);
            let found = self.reader.take(READ_BYTES as u64).read_to_end(&mut self.buffer)?;
            self.is_at_the_end = found < READ_BYTES;
            if let Some(at) = memchr(ESCAPE, &self.buffer[held..]) {
                self.strip_from(held + at);
            }
            self.reads.push_back(self.position + self.buffer.len() as u64);
        }
        Ok(())
    }

    fn strip_from(&mut self, start: usize) {
        let bytes = self.buffer.split_off(start);
        let mut rest = &bytes[..];
        while let Some(at) = memchr(ESCAPE, rest) {
            self.buffer.extend(&rest[..at]);
            rest = &rest[at..];
            let Some(length) = code_length(rest) else {
                self.unfinished_code = rest[..rest.len().min(START_OF_A_CODE)].to_vec();
                return;
            };
            rest = &rest[length..];
        }
        self.buffer.extend(rest);
    }

    pub fn consume(&mut self, bytes: usize, next: Start) {
        self.used += bytes;
        self.position += bytes as u64;
        self.start = next;
    }
}

/// The length of the escape code that `bytes` begin with (ECMA-48), unless they end first. One that
/// is never finished ends with its line, so it cannot hide the moves below it.
fn code_length(bytes: &[u8]) -> Option<usize> {
    let (opener, inside, last) = match bytes[1..] {
        // The Linux console's codes for its palette have no ending (console_codes(4)).
        [b']', b'R', ..] => return Some(3),
        [b']', b'P', ..] => return bytes.get(..10).map(<[u8]>::len),
        [b'[', ..] => (2, b' '..=b'?', b'@'..=b'~'),
        [b']' | b'P' | b'X' | b'^' | b'_' | b'k', ..] => (2, b' '..=u8::MAX, BELL..=BELL),
        _ => (1, b' '..=b'/', b'0'..=b'~'),
    };
    let end = opener + bytes[opener..].iter().position(|byte| !inside.contains(byte))?;
    Some(end + usize::from(last.contains(&bytes[end])))
}
