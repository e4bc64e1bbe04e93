//! The fast path. At most two moves are ever legal, so a line need not be cut and read if it is
//! spelt as one of those two was last time. Only its other numbers, such as the step, may differ.

use super::replay::Replay;
use crate::core::Move;
use crate::lines::line_ending;

/// Longer lines are not remembered, which bounds the memory.
const LONGEST: usize = 1024;
const LONGEST_NUMBER: usize = 1024;

/// A line, as the text before its first free number and the text after each.
#[derive(Clone, Debug)]
struct Spelling {
    start: Vec<u8>,
    after_numbers: Vec<Vec<u8>>,
}

#[derive(Debug, Default)]
pub struct Memo(Vec<[Option<Spelling>; 4]>);

impl Memo {
    /// Remembers that `line` means `made`, whatever digits stand for the numbers that are free.
    pub fn learn(&mut self, line: &[u8], made: Move, is_free: impl Fn(&str) -> bool) {
        if line.len() > LONGEST {
            return;
        }
        let (mut texts, mut text) = (Vec::new(), Vec::new());
        for run in line.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
            // The digits of a fraction or of an escape are part of something else.
            let is_number =
                run[0].is_ascii_digit() && text.last() != Some(&b'.') && !line.contains(&b'\\');
            if is_number && is_free(&String::from_utf8_lossy(run)) {
                texts.push(std::mem::take(&mut text));
            } else {
                text.extend(run);
            }
        }
        texts.push(text);
        self.0.resize_with(self.0.len().max(made.disk + 1), Default::default);
        self.0[made.disk][made.hop as usize] =
            Some(Spelling { start: texts.remove(0), after_numbers: texts });
    }

    pub fn could_know(&self, line: &[u8]) -> bool {
        !self.0.is_empty() && line.len() <= LONGEST * LONGEST_NUMBER
    }

    /// Makes the moves of the known lines at the front of `bytes`, and counts them in `line`.
    pub fn replay(&self, bytes: &mut &[u8], line: &mut u64, replay: &mut Replay) {
        let (mut rest, mut number) = (*bytes, *line);
        while let Some(mut made) = replay.onwards().or_else(|| replay.back()) {
            let mut after = self.after_line(made, rest);
            if after.is_none() {
                made = replay.back().unwrap_or(made);
                after = self.after_line(made, rest);
            }
            let Some(after) = after else { break };
            (rest, number) = (after, number + 1);
            replay.apply(number, made);
        }
        (*bytes, *line) = (rest, number);
    }

    /// What follows the first line of `bytes`, if that line is known to mean `made`.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call costs as much as the move")]
    fn after_line<'a>(&self, made: Move, bytes: &'a [u8]) -> Option<&'a [u8]> {
        let spelling = self.0.get(made.disk)?[made.hop as usize].as_ref()?;
        let mut rest = after_text(bytes, &spelling.start)?;
        for text in &spelling.after_numbers {
            let digits = rest.iter().position(|byte| !byte.is_ascii_digit());
            let digits = digits.filter(|digits| (1..LONGEST_NUMBER).contains(digits))?;
            rest = after_text(&rest[digits..], text)?;
        }
        Some(&rest[line_ending(rest)?..])
    }
}

#[inline]
fn after_text<'a>(bytes: &'a [u8], text: &[u8]) -> Option<&'a [u8]> {
    if text.is_empty() { Some(bytes) } else { bytes.strip_prefix(text) }
}
