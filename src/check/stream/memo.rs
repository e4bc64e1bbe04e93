//! The fast path. At most two moves are ever legal, so a record need not be cut and read if it is
//! spelt as one of those two was last time. Only its other numbers, such as the step, may differ.

use std::ops::RangeInclusive;

use crate::check::judge::Replay;
use crate::check::rules::MemoKey;
use crate::core::Move;
use crate::lines::line_ending;

/// Longer records are not remembered, which bounds the memory.
pub const LONGEST: usize = 1024;

/// A record, as the text before its first free number, and then each free number.
#[derive(Clone, Debug)]
struct Spelling {
    start: Vec<u8>,
    numbers: Vec<FreeNumber>,
    /// 0 for a part of a line. Otherwise any line ending follows the text.
    lines: u64,
}

#[derive(Clone, Debug)]
struct FreeNumber {
    lengths: RangeInclusive<usize>,
    text_after: Vec<u8>,
}

#[derive(Debug, Default)]
pub struct Memo(Vec<[Option<Spelling>; 4]>);

impl Memo {
    /// Remembers that `record` means `made`, whatever digits stand for the numbers that are free.
    pub fn learn(&mut self, record: &[u8], made: Move, key: &MemoKey) {
        if record.len() > LONGEST {
            return;
        }
        let lines = memchr::memchr_iter(b'\n', record).count() as u64;
        let record = record.strip_suffix(b"\r\n").or(record.strip_suffix(b"\n")).unwrap_or(record);
        // The digits of an escape are part of something else.
        let has_escapes = record.contains(&b'\\');
        let mut spelling = Spelling { start: Vec::new(), numbers: Vec::new(), lines };
        for run in record.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
            let is_number = run[0].is_ascii_digit() && !has_escapes;
            let lengths = is_number.then(|| key.free_lengths(&String::from_utf8_lossy(run)));
            if let Some(lengths) = lengths.flatten() {
                spelling.numbers.push(FreeNumber { lengths, text_after: Vec::new() });
            } else if let Some(number) = spelling.numbers.last_mut() {
                number.text_after.extend(run);
            } else {
                spelling.start.extend(run);
            }
        }
        self.0.resize_with(self.0.len().max(made.disk + 1), Default::default);
        self.0[made.disk][made.hop as usize] = Some(spelling);
    }

    /// Makes the moves of the known records at the front of `bytes`, which begin on `line`, and gives
    /// how many lines they end.
    #[inline(never)]
    pub fn replay(&self, bytes: &mut &[u8], line: u64, replay: &mut Replay) -> u64 {
        let (mut rest, mut number) = (*bytes, line);
        // A move after the last one that is needed may be a guess, which only the rules can tell.
        while !replay.has_made_enough() {
            let Some(mut made) = replay.onwards().or_else(|| replay.back()) else { break };
            let mut after = self.after_record(made, rest);
            if after.is_none() {
                made = replay.back().unwrap_or(made);
                after = self.after_record(made, rest);
            }
            let Some((after, lines)) = after else { break };
            replay.apply(number, made);
            (rest, number) = (after, number + lines);
        }
        *bytes = rest;
        number - line
    }

    /// What follows the first record of `bytes`, and that record's lines, if it is known to mean `made`.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call costs as much as the move")]
    fn after_record<'a>(&self, made: Move, bytes: &'a [u8]) -> Option<(&'a [u8], u64)> {
        let spelling = self.0.get(made.disk)?[made.hop as usize].as_ref()?;
        let mut rest = after_text(bytes, &spelling.start)?;
        for number in &spelling.numbers {
            let digits = rest.iter().position(|byte| !byte.is_ascii_digit())?;
            if !number.lengths.contains(&digits) {
                return None;
            }
            rest = after_text(&rest[digits..], &number.text_after)?;
        }
        let ending = if spelling.lines == 0 { 0 } else { line_ending(rest)? };
        Some((&rest[ending..], spelling.lines))
    }
}

#[inline]
fn after_text<'a>(bytes: &'a [u8], text: &[u8]) -> Option<&'a [u8]> {
    if text.is_empty() { Some(bytes) } else { bytes.strip_prefix(text) }
}
