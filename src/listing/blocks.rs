//! The fast path: two blocks of text, sent again and again.
//!
//! Call the k smallest disks *small* and the rest *large*. A large disk can move only while all the
//! small ones are parked on the end peg that it does not touch, and its next move needs them at the
//! other end. So a solution is the large disks' own solution, with a *sweep* of the small ones, A to
//! C or C to A, between each two moves. The chosen method solves both of these smaller puzzles.

use std::io;

use dashu_int::UBig;

use super::outlet::{End, Outlet, SWEEP_BYTES};
use super::spelling::Spelling;
use super::sweep::Sweep;
use crate::core::{Method, Move, Position, Puzzle};

/// Writes the moves of `puzzle`, the first of which is numbered `step`. Whenever some are whole,
/// `progress` hears how many more those are.
pub(crate) fn write<O: Outlet>(
    out: &mut O,
    puzzle: &Puzzle,
    method: Method,
    spelling: &Spelling,
    step: &mut UBig,
    progress: &mut impl FnMut(&mut O, usize),
) -> io::Result<()> {
    let small = small_disks(puzzle, spelling, step);
    let [(large_start, small_start), (large_goal, small_goal)] =
        [puzzle.start(), puzzle.goal()].map(|position| split(position, small));
    let parked_on = |end: End| Position(vec![end.peg(); small]);
    let sweep_to =
        |end: End| Sweep::new(Puzzle::between(&parked_on(end.other()), &parked_on(end)), end);
    let mut sweeps = [End::A, End::C].map(sweep_to);

    let mut parked = None;
    for Move { disk, hop } in Puzzle::between(&large_start, &large_goal).moves(method) {
        let end = End::untouched_by(hop);
        if parked.is_none() {
            // The small disks start anywhere, so their first trip is only part of a sweep.
            let first_trip = Puzzle::between(&small_start, &parked_on(end)).moves(method);
            let moves = first_trip.size_hint().0;
            spelling.write(out, first_trip, step)?;
            progress(out, moves);
        } else {
            let sweep = &mut sweeps[end as usize];
            sweep.write(out, method, spelling, step)?;
            progress(out, sweep.moves());
        }
        parked = Some(end);
        spelling.write(out, [Move { disk: disk + small, hop }], step)?;
        progress(out, 1);
    }
    let last_trip =
        Puzzle::between(&parked.map_or(small_start, parked_on), &small_goal).moves(method);
    let moves = last_trip.size_hint().0;
    spelling.write(out, last_trip, step)?;
    progress(out, moves);
    Ok(())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::listing::PegNames;

    /// It takes pieces that cut through the step numbers.
    impl Outlet for Vec<u8> {
        fn piece_length(&self) -> usize {
            37
        }
    }

    #[test]
    fn small_puzzles_in_blocks_are_the_plain_lines() {
        let whole = Puzzle::standard(6).unwrap();
        let stops =
            [0_u32, 1, 13, 242, 243, 400, 727, 728].map(|k| whole.position_after(k).unwrap());
        let puzzles = stops.iter().flat_map(|a| stops.iter().map(|b| Puzzle::between(a, b)));
        let spellings = [
            "move {disk} from {from} to {to}",
            "{step}: move {disk} from {from} to {to}",
            "{step}{step} {to}",
        ]
        .map(|it| Spelling {
            template: it.parse().unwrap(),
            names: PegNames::default(),
            ending: "\n",
        });
        for (puzzle, method) in puzzles.zip([Method::Recursive, Method::Stack].iter().cycle()) {
            for spelling in &spellings {
                for first in [1_u64, 9_700, 29_600, 999_800, 1_239_500, 99_999_700, 512_399_999_600]
                    .map(UBig::from)
                {
                    let (mut fast, mut plain, mut step) = (Vec::new(), Vec::new(), first.clone());
                    let mut reported = 0;
                    let mut progress = |text: &mut Vec<u8>, moves| {
                        reported += moves;
                        assert!(moves == 0 || text.ends_with(b"\n"));
                    };
                    write(&mut fast, &puzzle, *method, spelling, &mut step, &mut progress).unwrap();
                    assert_eq!(puzzle.total(), reported.into());
                    spelling.write(&mut plain, puzzle.moves(*method), &mut first.clone()).unwrap();
                    assert!(fast == plain, "{puzzle:?} from step {first}");
                    assert_eq!(step, first + puzzle.total());
                }
            }
        }
    }
}
