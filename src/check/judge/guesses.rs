//! Whether an outcome rests on a guess. Each rule gives a doubt, or none.

use super::doubt::Doubt;
use super::findings::{Findings, Suspects};
use super::mistakes::{classic_goal, has_the_pegs_of};
use super::replay::Replay;
use crate::check::form::{Claim, Part};
use crate::core::Peg::{A, B, C};
use crate::core::{Method, Move};

/// How many moves of a long solution show that it is there.
const ENOUGH_MOVES: usize = 500;

/// The moves are right as they were read. These doubts stand even so.
pub fn doubt_about_success(found: &Findings) -> Option<Doubt> {
    let Findings { form, suspects, .. } = found;
    if let (Some(first), Some(oddity)) = (&form.opening.first, form.oddity) {
        return Some(Doubt::new(format!("{first} {oddity}"), "look at that line"));
    }
    // A wrong move in a second wording is not seen as a move, and `--lenient` would ignore it.
    let inside = suspects.other_words.as_ref().and(suspects.move_inside.as_ref());
    let line = found.move_outside().or(inside);
    odd_line(found).or_else(|| Some(Doubt::about_a_move(found, line?, "may be a move")))
}

/// The moves are wrong as they were read, and `first` is the first list.
pub fn doubt_about_failure(found: &Findings, first: &Replay) -> Option<Doubt> {
    let claims = &found.lists.claims;
    // No misreading of a line gives several moves of the classic solution.
    if claims.is_empty() || (claims.len() > 2 && classic_goal(claims, &first.puzzle).is_some()) {
        return right_but_for_a_number(found, first);
    }
    let about_the_form = disks_numbered_otherwise(found, first)
        .or_else(|| pegs_in_another_order(found, first))
        .or_else(|| weak_form(found))
        .or_else(|| right_but_for_a_number(found, first));
    if about_the_form.is_some() || has_a_jump_among_hops(claims) {
        return about_the_form;
    }
    odd_line(found).or_else(|| misread_line(found)).or_else(|| target_first(found, first))
}

/// A jump is illegal wherever the disks are, so no other line matters. But a single one at either end
/// may be the aim, and if all the moves are jumps, they may be the recursion's calls.
fn has_a_jump_among_hops(claims: &[Claim]) -> bool {
    let [first, .., last] = claims else { return false };
    let jumps = claims.iter().filter(|claim| claim.jumps()).count();
    jumps > usize::from(first.jumps() || last.jumps()) && jumps < claims.len()
}

/// A line may begin another list, or be a sentence about a move: `Cannot move disk 1 from B to C`.
fn odd_line(found: &Findings) -> Option<Doubt> {
    if let Some(line) = found.repeats.second_list(found.lists.length) {
        let cause = format!("{line} may begin another list");
        return Some(Doubt::new(cause, "check each list by itself"));
    }
    let line = found.wordings.odd_line()?;
    Some(Doubt::new(format!("{line} may not be a move"), "look at that line"))
}

/// All the pegs are right, and each disk has one number of its own, such as its width. Whether that
/// is wrong is for the teacher to say.
fn disks_numbered_otherwise(found: &Findings, first: &Replay) -> Option<Doubt> {
    let (lists, (line, _)) = (&found.lists, first.illegal?);
    // Each disk that has moved, with its number in the list.
    let mut numbers: Vec<(usize, usize)> = Vec::new();
    for (right, claim) in first.puzzle.moves(Method::Stack).zip(&lists.claims) {
        let pair = (right.disk, claim.disk?);
        let clashes = |&(disk, number): &(usize, usize)| (disk == pair.0) != (number == pair.1);
        if claim.pegs() != Claim::from(right).pegs() || numbers.iter().any(clashes) {
            return None;
        }
        numbers.push(pair);
    }
    let is_whole = first.puzzle.total() <= lists.length.into() || found.limit_reached().is_some();
    let (disk, number) = numbers.into_iter().find(|(disk, number)| disk != number)?;
    let cause =
        format!("the disks may be numbered in another way: line {line} has {number} for {disk}");
    let remedy = "to judge the pegs alone, give a --template with {step} for the disk's number";
    is_whole.then(|| Doubt::new(cause, remedy))
}

/// The list would be right with another peg in the middle, as when a program calls its goal B.
fn pegs_in_another_order(found: &Findings, first: &Replay) -> Option<Doubt> {
    let lists = &found.lists;
    let is_whole = lists.length > 1 && first.puzzle.total() == lists.length.into();
    if found.options.pegs.is_some() || !is_whole {
        return None;
    }
    let order = [[A, C, B], [B, A, C], [B, C, A], [C, A, B]].into_iter().find(|order| {
        let is_right = |(Move { disk, hop }, claim): (Move, &Claim)| {
            let pegs = [hop.from(), hop.to()].map(|peg| order[peg as usize]);
            claim.pegs() == pegs && claim.disk.is_none_or(|it| it == disk)
        };
        first.puzzle.moves(Method::Stack).zip(&lists.claims).all(is_right)
    })?;
    let names = order.map(|peg| &found.form.alphabet.spelled[peg as usize][..]).join(",");
    let cause = format!("{} are right if the pegs stand in the order {names}", lists.kept_moves());
    let remedy =
        "swapped arguments in the first call give the same list, but if that order is true";
    Some(Doubt { cause, remedy: format!("{remedy}, give --pegs {names}") })
}

/// The records that were taken for moves may be something else, such as drawn towers.
fn weak_form(found: &Findings) -> Option<Doubt> {
    let first = found.form.opening.first.as_ref()?;
    if found.form.guesses.moves {
        return Some(Doubt::about_a_move(found, first, "may not be a move"));
    }
    // A move with a third peg may be both hops: `A to C via B`.
    let has_three_pegs = found.form.pattern.has(&Part::SparePeg);
    has_three_pegs.then(|| Doubt::about_a_move(found, first, "names more than two pegs"))
}

/// The pegs of the solution are somewhere in the text, so the number beside them may be a step.
fn right_but_for_a_number(found: &Findings, first: &Replay) -> Option<Doubt> {
    let (claims, line) = (&found.lists.claims, found.form.opening.first.as_ref()?);
    let length = usize::try_from(first.puzzle.total()).unwrap_or(usize::MAX).clamp(1, ENOUGH_MOVES);
    let is_there = || claims.windows(length).any(|it| has_the_pegs_of(it, &first.puzzle));
    (found.form.guesses.disk && found.lists.has_an_illegal_move() && is_there())
        .then(|| Doubt::about_a_move(found, line, "has a number that may not be the disk"))
}

/// A remark may be the move that is missing, or a move in other words may be a remark.
pub fn misread_line(found: &Findings) -> Option<Doubt> {
    let Suspects { move_inside, names_pegs, other_words, .. } = &found.suspects;
    match move_inside.as_ref().or(found.move_outside()).or(names_pegs.as_ref()) {
        Some(line) => Some(Doubt::about_a_move(found, line, "may be a move")),
        None => Some(Doubt::about_a_move(found, other_words.as_ref()?, "may not be a move")),
    }
}

/// The first move would be legal the other way round, and nothing says which way it goes.
fn target_first(found: &Findings, first: &Replay) -> Option<Doubt> {
    let (line, turned) = (found.form.opening.first.as_ref()?, found.lists.claims[0].turned());
    let would_be_legal = first.moves == 0 && first.allows(Claim { disk: None, ..turned });
    (found.form.guesses.direction && would_be_legal)
        .then(|| Doubt::about_a_move(found, line, "may give its target first"))
}
