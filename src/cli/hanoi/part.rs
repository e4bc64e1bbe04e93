//! Every puzzle is a part of one whole carry, from one end to the other. So a trace may enter a call
//! after its first moves, and stop before its last.

use super::words::{self, shortened};
use crate::core::recursive::Way;
use crate::plural::counted;
use crate::{Peg, PegNames, Position, Puzzle, UBig};

/// Whether the `puzzle` has some of the moves of a whole carry, but not all.
pub fn is_partial(puzzle: &Puzzle) -> bool {
    let ends = [puzzle.start(), puzzle.goal()].map(|end| end.tower_peg());
    ends != puzzle.way().ends().map(Some) && !puzzle.total().is_zero()
}

/// Which moves of the user's `puzzle` are `shown`, after the `skipped` ones, and which carry they
/// belong to. Only a part needs such a heading.
pub fn heading(
    puzzle: &Puzzle,
    skipped: &UBig,
    shown: &Puzzle,
    names: &PegNames,
) -> Option<String> {
    if !is_partial(shown) {
        return None;
    }
    let disks = shown.disks();
    let [start, goal] = [puzzle.start(), puzzle.goal()].map(|end| words::position(&end, names));
    let [first, last, all] =
        [skipped + 1_u8, skipped + shown.total(), puzzle.total()].map(|count| shortened(&count));
    Some(format!(
        "{} from {start} to {goal}, moves {first} to {last} of {all}: a part of \"{}\"",
        counted(disks as u64, "disk"),
        words::call(disks, shown.way(), names)
    ))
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
