//! Whether an outcome rests on a guess. Each rule gives a doubt, or none.

use super::doubt::{Doubt, MAY_BE_A_MOVE, MAY_BE_NO_MOVE, offer};
use super::findings::Findings;
use super::mistakes::{FROM_THE_LARGEST, classic_goal, has_the_pegs_of, other_numbering};
use super::replay::Replay;
use crate::check::form::{Claim, Part};
use crate::core::Peg::{self, A, B, C};

/// How many moves of a long solution show that it is there.
const ENOUGH_MOVES: usize = 500;

/// The moves are right as they were read. These doubts stand even so.
pub fn doubt_about_success(found: &Findings) -> Option<Doubt> {
    // A wrong move in a second wording is not seen as a move, and `--lenient` would ignore it.
    let inside = if found.other_wordings > 0 { found.suspects.move_inside.as_ref() } else { None };
    let line = found.suspects.move_outside.as_ref().or(inside);
    lone_wording(found).or_else(|| Some(Doubt::about_a_move(found, line?, MAY_BE_A_MOVE)))
}

/// The moves are wrong as they were read, and `first` is the first list.
pub fn doubt_about_failure(found: &Findings, first: &Replay) -> Option<Doubt> {
    let claims = &found.lists.claims;
    // No misreading gives several moves of the classic solution.
    if claims.is_empty() || (claims.len() > 2 && classic_goal(claims, &first.puzzle).is_some()) {
        return None;
    }
    let about_the_form = disks_numbered_otherwise(found, first)
        .or_else(|| pegs_in_another_order(found, first))
        .or_else(|| weak_form(found))
        .or_else(|| right_but_for_a_number(found, first));
    if about_the_form.is_some() || has_a_jump_among_hops(claims) {
        return about_the_form;
    }
    lone_wording(found).or_else(|| misread_line(found)).or_else(|| misread_column(found, first))
}

/// A jump is illegal wherever the disks are, so no other line matters. But a single one at either end
/// may be the aim, and if all the moves are jumps, they may be the recursion's calls.
fn has_a_jump_among_hops(claims: &[Claim]) -> bool {
    let [first, .., last] = claims else { return false };
    let jumps = claims.iter().filter(|claim| claim.jumps()).count();
    jumps > usize::from(first.jumps() || last.jumps()) && jumps < claims.len()
}

/// `Cannot move disk 1 from B to C`, or `B -> C?`
fn lone_wording(found: &Findings) -> Option<Doubt> {
    let line = found.suspects.lone_wording.as_ref()?;
    if found.suspects.other_words.as_ref() == Some(line) {
        return Some(Doubt::about_a_move(found, line, MAY_BE_NO_MOVE));
    }
    let remedy = "if it is not, remove it".into();
    Some(Doubt { cause: format!("{line} {MAY_BE_NO_MOVE}"), remedy })
}

/// `move disk 0 from A to B`. Whether that is wrong is for the teacher to say.
fn disks_numbered_otherwise(found: &Findings, first: &Replay) -> Option<Doubt> {
    first.illegal?;
    let how = other_numbering(&found.lists.claims, &first.puzzle)?;
    if found.form.opening.has_sizes && how == FROM_THE_LARGEST {
        return None;
    }
    let remedy = offer(found, "to judge the pegs alone", &[["{disk}", "{step}"]]);
    Some(Doubt { cause: format!("the pegs are right, and the disks count {how}"), remedy })
}

/// The list would be right with another peg in the middle, as when a program calls its goal B.
fn pegs_in_another_order(found: &Findings, first: &Replay) -> Option<Doubt> {
    if found.options.pegs.is_some() || first.puzzle.total() > found.lists.length.into() {
        return None;
    }
    for order in [[A, C, B], [B, A, C], [B, C, A], [C, A, B]] {
        let place = |peg: Peg| Peg::ALL[order.iter().take_while(|&&it| it != peg).count()];
        let reorder = |it: &Claim| Claim { from: place(it.from), to: place(it.to), ..*it };
        let reordered: Vec<Claim> = found.lists.claims.iter().map(reorder).collect();
        if has_the_pegs_of(&reordered, &first.puzzle) {
            return Some(Doubt::about_pegs(found, order, "would make it right"));
        }
    }
    None
}

/// The records that were taken for moves may be something else, such as drawn towers.
fn weak_form(found: &Findings) -> Option<Doubt> {
    let (first, guesses) = (found.form.opening.first.as_ref()?, found.form.guesses);
    // Under `--lenient` most records may be others, so an arrow or a `to` must do.
    let stands_out = found.options.lenient && !guesses.direction && found.lists.length > 1;
    if guesses.moves && !stands_out {
        return Some(Doubt::about_a_move(found, first, MAY_BE_NO_MOVE));
    }
    // `A to C via B` may be both hops.
    let has_three_pegs = found.form.pattern.has(&Part::SparePeg);
    has_three_pegs.then(|| Doubt::about_a_move(found, first, "names more than two pegs"))
}

/// The pegs of the solution are somewhere in the text, so the number beside them may be a step.
fn right_but_for_a_number(found: &Findings, first: &Replay) -> Option<Doubt> {
    let (claims, line) = (&found.lists.claims, found.form.opening.first.as_ref()?.line);
    let length = usize::try_from(first.puzzle.total()).unwrap_or(usize::MAX).clamp(1, ENOUGH_MOVES);
    let is_there = || claims.windows(length).any(|it| has_the_pegs_of(it, &first.puzzle));
    (found.form.guesses.disk && found.lists.has_an_illegal_move() && is_there())
        .then(|| about_the_disk(found, line))
}

fn about_the_disk(found: &Findings, line: u64) -> Doubt {
    let cause = format!("line {line} has a number that may not be the disk");
    Doubt { cause, remedy: offer(found, "if it is the disk", &[]) }
}

/// A remark may be the move that is missing, or a move in other words may be a remark.
fn misread_line(found: &Findings) -> Option<Doubt> {
    let suspects = &found.suspects;
    let mut remarks =
        [&suspects.move_inside, &suspects.move_outside, &suspects.names_pegs].into_iter();
    match remarks.find_map(Option::as_ref) {
        Some(line) => Some(Doubt::about_a_move(found, line, MAY_BE_A_MOVE)),
        None => Some(Doubt::about_a_move(found, suspects.other_words.as_ref()?, MAY_BE_NO_MOVE)),
    }
}

/// The illegal move would be legal if a column meant something else.
fn misread_column(found: &Findings, first: &Replay) -> Option<Doubt> {
    let ((line, tried), guesses) = (first.illegal?, found.form.guesses);
    let is_legal = |from, to| first.allows(Claim { disk: None, from, to });
    if guesses.disk && is_legal(tried.from, tried.to) {
        return Some(about_the_disk(found, line));
    }
    if guesses.direction && first.moves == 0 && is_legal(tried.to, tried.from) {
        let cause = format!("line {line} may give its target first");
        let swapped = [["{from}", "{source}"], ["{to}", "{from}"], ["{source}", "{to}"]];
        return Some(Doubt { cause, remedy: offer(found, "if it does", &swapped) });
    }
    None
}
