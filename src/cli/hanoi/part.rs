//! Every puzzle is a part of one whole carry, from one end to the other. So a trace may enter a call
//! after its first moves, and stop before its last.

use super::words::shortened;
use crate::core::recursive::Way;
use crate::{Peg, PegNames, Position, Puzzle, UBig};

/// Which moves of the whole carry `puzzle` has, unless it has them all or none.
pub fn heading(puzzle: &Puzzle, names: &PegNames) -> Option<String> {
    let (disks, [from, to]) = (puzzle.disks(), puzzle.way().ends());
    let (before, after) =
        (moves_to(from, puzzle.start().pegs()), moves_to(to, puzzle.goal().pegs()));
    if puzzle.total().is_zero() || (before.is_zero() && after.is_zero()) {
        return None;
    }
    let last = &before + puzzle.total();
    let [first, last, all] = [before + 1_u8, last.clone(), last + after].map(|it| shortened(&it));
    let whole = super::words::call(disks, puzzle.way(), names);
    Some(format!("This is only a part of \"{whole}\": moves {first} to {last} of {all}"))
}

/// The mark for a call that is under way at `now`, when `made` moves have been shown and `left` are
/// still to come. A call that is shown whole has none.
pub fn mark(disks: usize, way: Way, now: &Position, made: &UBig, left: &UBig) -> &'static str {
    let (its_disks, [from, to]) = (&now.pegs()[now.pegs().len() - disks..], way.ends());
    match (moves_to(from, its_disks) > *made, moves_to(to, its_disks) > *left) {
        (true, true) => " (entered late, left unfinished)",
        (true, false) => " (entered late)",
        (false, true) => " (left unfinished)",
        (false, false) => "",
    }
}

/// The moves between the disks on these `pegs` and a tower of them on `end`.
fn moves_to(end: Peg, pegs: &[Peg]) -> UBig {
    Puzzle::between(&Position(pegs.to_vec()), &Position(vec![end; pegs.len()])).total()
}
