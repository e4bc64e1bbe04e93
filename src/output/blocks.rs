//! The fast path: two blocks of text, sent again and again.
//!
//! Call the k smallest disks *small* and the rest *large*. A large disk can move only while all the
//! small ones are parked on the end peg that it does not touch, and its next move needs them at the
//! other end. So a solution is the large disks' own solution, with a *sweep* of the small ones, A to
//! C or C to A, between each two moves. The chosen method solves both of these smaller puzzles.

use std::io::{self, Write};

use dashu_int::UBig;
use dashu_int::ops::DivRem;

use super::spelling::Spelling;
use crate::core::{Hop, Method, Move, Peg, Position, Puzzle};

/// The most text in a sweep: 8 disks' worth in the default format. Both sweeps stay in the cache.
pub(super) const SWEEP_BYTES: usize = 128 << 10;

/// Where the lines go.
pub(super) trait Outlet: Write {
    /// Writes sweep 0 or 1, whose `text` is the same each time.
    fn repeat(&mut self, _sweep: usize, text: &[u8]) -> io::Result<()> {
        self.write_all(text)
    }
}

/// Writes the moves of `puzzle`, the first of which is numbered `step`. `progress` hears of each
/// sweep's number of moves.
pub(super) fn write(
    out: &mut impl Outlet,
    puzzle: &Puzzle,
    method: Method,
    spelling: &Spelling,
    step: &mut UBig,
    progress: &mut impl FnMut(usize),
) -> io::Result<()> {
    let small = small_disks(puzzle, spelling, step);
    let [(large_start, small_start), (large_goal, small_goal)] =
        [puzzle.start(), puzzle.goal()].map(|position| split(position, small));
    let ends = [Peg::A, Peg::C].map(|peg| Position(vec![peg; small]));
    let mut sweeps = [0, 1].map(|end| Sweep::new(Puzzle::between(&ends[1 - end], &ends[end])));
    let numbered = spelling.step_fields() > 0;

    let mut parked = None;
    for Move { disk, hop } in Puzzle::between(&large_start, &large_goal).moves(method) {
        let end = usize::from(matches!(hop, Hop::AB | Hop::BA));
        if parked.replace(&ends[end]).is_none() {
            // The small disks start anywhere, so their first trip is only part of a sweep.
            spelling.write(out, Puzzle::between(&small_start, &ends[end]).moves(method), step)?;
        } else {
            let text = sweeps[end].text(method, spelling, step)?;
            if numbered { out.write_all(text) } else { out.repeat(end, text) }?;
            progress(sweeps[end].moves + 1);
        }
        spelling.write(out, [Move { disk: disk + small, hop }], step)?;
    }
    let last_trip = Puzzle::between(parked.unwrap_or(&small_start), &small_goal);
    spelling.write(out, last_trip.moves(method), step)
}

/// As many disks as keep a sweep within its size, and let it be used several times.
fn small_disks(puzzle: &Puzzle, spelling: &Spelling, step: &UBig) -> usize {
    let moves = puzzle.total();
    let step_digits = (step + &moves).to_string().len();
    let line = spelling.lengths(step_digits).into_iter().fold(1, usize::max);
    let fitting = SWEEP_BYTES / line;
    let worthwhile = usize::try_from(moves / 9_u8).unwrap_or(usize::MAX);
    fitting.min(worthwhile).max(1).ilog(3) as usize
}

/// The positions of the large disks and of the `small` ones.
fn split(Position(mut pegs): Position, small: usize) -> (Position, Position) {
    let small_pegs = pegs.split_off(pegs.len() - small);
    (Position(pegs), Position(small_pegs))
}

/// A sweep's text. Step numbers differ each time, but mostly in their last six digits alone, and
/// those are overwritten in place.
struct Sweep {
    puzzle: Puzzle,
    moves: usize,
    text: Vec<u8>,
    /// Where in `text` each step number ends.
    step_ends: Vec<usize>,
    /// The digits before the last six, if all the step numbers share them.
    millions: Option<UBig>,
}

impl Sweep {
    fn new(puzzle: Puzzle) -> Self {
        let moves = usize::try_from(puzzle.total()).expect("a sweep fits in memory");
        Self { puzzle, moves, text: Vec::new(), step_ends: Vec::new(), millions: None }
    }

    /// The text for a sweep that begins at `step`, which is advanced past it.
    fn text(&mut self, method: Method, spelling: &Spelling, step: &mut UBig) -> io::Result<&[u8]> {
        let (millions, last_six) = (&*step).div_rem(1_000_000_usize);
        let shared = *step >= UBig::from(100_000_u32) && last_six + self.moves <= 1_000_000;
        let millions = shared.then_some(millions);
        if !self.text.is_empty() && self.step_ends.is_empty() {
            *step += self.moves;
        } else if millions.is_some() && millions == self.millions {
            self.renumber(last_six, spelling.step_fields());
            *step += self.moves;
        } else {
            self.text.clear();
            self.step_ends.clear();
            self.millions = millions;
            let mark = |text: &Vec<u8>| self.step_ends.push(text.len());
            spelling.write_marking(&mut self.text, self.puzzle.moves(method), step, mark)?;
        }
        Ok(&self.text)
    }

    fn renumber(&mut self, first: usize, step_fields: usize) {
        for field in 0..step_fields {
            let ends = self.step_ends.iter().skip(field).step_by(step_fields);
            for (step, &end) in (first..).zip(ends) {
                let digits = &mut self.text[end - 6..end];
                digits[..3].copy_from_slice(&THREE_DIGITS[step / 1000]);
                digits[3..].copy_from_slice(&THREE_DIGITS[step % 1000]);
            }
        }
    }
}

/// `000` to `999`.
static THREE_DIGITS: [[u8; 3]; 1000] = {
    let digit = b"0123456789";
    let mut table = [[0; 3]; 1000];
    let mut n = 0;
    while n < 1000 {
        table[n] = [digit[n / 100], digit[n / 10 % 10], digit[n % 10]];
        n += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::Format;

    impl Outlet for Vec<u8> {}

    #[test]
    fn small_puzzles_in_blocks_are_the_plain_lines() {
        let whole = Puzzle::standard(6).unwrap();
        let stops =
            [0_u32, 1, 13, 242, 243, 400, 727, 728].map(|k| whole.position_after(k).unwrap());
        let puzzles = stops.iter().flat_map(|a| stops.iter().map(|b| Puzzle::between(a, b)));
        let formats = [Format::default(), Format::default().numbered().unwrap()];
        for (puzzle, method) in puzzles.zip([Method::Recursive, Method::Stack].iter().cycle()) {
            for spelling in formats.iter().map(Format::spelling) {
                for first in [1_u32, 9_700, 999_800, 1_230_000].map(UBig::from) {
                    let (mut fast, mut plain, mut step) = (Vec::new(), Vec::new(), first.clone());
                    write(&mut fast, &puzzle, *method, &spelling, &mut step, &mut |_| {}).unwrap();
                    spelling.write(&mut plain, puzzle.moves(*method), &mut first.clone()).unwrap();
                    assert!(fast == plain, "{puzzle:?} from step {first}");
                    assert_eq!(step, first + puzzle.total());
                }
            }
        }
    }
}
