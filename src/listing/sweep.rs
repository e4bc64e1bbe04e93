//! The text of one sweep, spelt once and used many times.
//!
//! Step numbers differ each time, but nearly always in their last eight digits alone. Those are
//! overwritten in place, a piece at a time, and each piece is written while it is still in the cache.

use std::io;

use dashu_int::UBig;
use dashu_int::ops::DivRem;

use super::outlet::{End, Outlet};
use super::spelling::Spelling;
use crate::core::{Method, Puzzle};

pub(super) struct Sweep {
    puzzle: Puzzle,
    to: End,
    moves: usize,
    /// Empty until it is first needed.
    text: Vec<u8>,
    /// For each `{step}` of the template, where in `text` each line's number ends.
    step_ends: Vec<Vec<usize>>,
    /// What the step numbers in `text` have in common, if they do.
    frame: Option<Frame>,
}

/// Numbers with the same frame can overwrite each other.
#[derive(PartialEq)]
struct Frame {
    /// The digits before the last eight.
    lead: UBig,
    /// How many follow them: four to eight.
    digits: usize,
}

/// What the text needs before it is written.
enum Refresh {
    /// It has no step numbers.
    Nothing,
    /// The last digits of its numbers, counting from `first`.
    Renumber { first: usize, digits: usize },
    /// It is new, or its numbers have outgrown their frame.
    Spell(Option<Frame>),
}

impl Sweep {
    pub(super) fn new(puzzle: Puzzle, to: End) -> Self {
        let moves = usize::try_from(puzzle.total()).expect("a sweep fits in memory");
        Self { puzzle, to, moves, text: Vec::new(), step_ends: Vec::new(), frame: None }
    }

    pub(super) fn moves(&self) -> usize {
        self.moves
    }

    /// Writes it with its first move numbered `step`, which is advanced past it.
    pub(super) fn write(
        &mut self,
        out: &mut impl Outlet,
        method: Method,
        spelling: &Spelling,
        step: &mut UBig,
    ) -> io::Result<()> {
        match self.refresh(step) {
            Refresh::Nothing => out.repeat(self.to, &self.text)?,
            Refresh::Renumber { first, digits } => self.write_renumbered(out, first, digits)?,
            Refresh::Spell(frame) => {
                self.frame = frame;
                self.spell(method, spelling, step.clone())?;
                out.write_all(&self.text)?;
            }
        }
        *step += self.moves;
        Ok(())
    }

    fn refresh(&self, step: &UBig) -> Refresh {
        if !self.text.is_empty() && self.step_ends.is_empty() {
            return Refresh::Nothing;
        }
        let (lead, first) = step.div_rem(100_000_000_usize);
        let digits = if lead.is_zero() { first.max(1).ilog10() + 1 } else { 8 };
        let has_one_frame = digits >= 4 && first + self.moves <= 10_usize.pow(digits);
        let digits = digits as usize;
        match has_one_frame.then_some(Frame { lead, digits }) {
            frame @ Some(_) if frame == self.frame => Refresh::Renumber { first, digits },
            frame => Refresh::Spell(frame),
        }
    }

    fn spell(&mut self, method: Method, spelling: &Spelling, mut step: UBig) -> io::Result<()> {
        self.text.clear();
        self.step_ends = vec![Vec::new(); spelling.step_fields()];
        let mut field = 0;
        let mark = |text: &Vec<u8>| {
            self.step_ends[field].push(text.len());
            field = (field + 1) % self.step_ends.len();
        };
        spelling.write_marking(&mut self.text, self.puzzle.moves(method), &mut step, mark)
    }

    fn write_renumbered(
        &mut self,
        out: &mut impl Outlet,
        first: usize,
        digits: usize,
    ) -> io::Result<()> {
        let (mut written, mut renumbered) = (0, 0);
        while written < self.text.len() {
            let piece_end = self.text.len().min(written.saturating_add(out.piece_length()));
            // Every line that has a digit in this piece.
            let lines = self.step_ends[0].partition_point(|&end| end < piece_end + digits);
            for ends in &self.step_ends {
                renumber(&mut self.text, &ends[renumbered..lines], first + renumbered, digits);
            }
            out.write_piece(&self.text[written..piece_end])?;
            (written, renumbered) = (piece_end, lines);
        }
        Ok(())
    }
}

/// Overwrites the `digits` digits before each of `ends` with the numbers from `step` on.
fn renumber(text: &mut [u8], mut ends: &[usize], mut step: usize, digits: usize) {
    while !ends.is_empty() {
        // Up to the next ten thousand, only the last four digits change. A short number's first four
        // overlap them, and so are stored first.
        let first_four = FOUR_DIGITS[step / [1, 10, 100, 1000, 10_000][digits - 4]];
        let last_fours = &FOUR_DIGITS[step % 10_000..];
        for (&end, last_four) in ends.iter().zip(last_fours) {
            let number = &mut text[end - digits..end];
            number[..4].copy_from_slice(&first_four);
            number[digits - 4..].copy_from_slice(last_four);
        }
        ends = ends.get(last_fours.len()..).unwrap_or_default();
        step += last_fours.len();
    }
}

/// `0000` to `9999`.
static FOUR_DIGITS: [[u8; 4]; 10_000] = {
    let digit = b"0123456789";

    let mut table = [[0; 4]; 10_000];
    let mut n = 0;
    while n < 10_000 {
        table[n] = [digit[n / 1000], digit[n / 100 % 10], digit[n / 10 % 10], digit[n % 10]];
        n += 1;
    }
    table
};
