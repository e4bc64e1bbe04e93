//! Where a list went wrong, and what it may be the right solution to.

use super::lists::Lists;
use super::replay::{Replay, WrongMove};
use super::verdict::Verdict;
use crate::check::form::Claim;
use crate::core::{Method, Peg, Position, Puzzle};
use crate::listing::PegNames;
use crate::plural::counted;

/// The usual mistake that a text makes, if it makes one. `first` is its first list.
pub fn usual_mistake(lists: &Lists, first: &Replay, names: &PegNames) -> Option<String> {
    classic(&lists.claims, &first.puzzle, names)
        .or_else(|| other_disks(lists))
        .or_else(|| with_the_right_pegs(lists, first))
}

/// An illegal list may have the pegs of the solution, in some way.
fn with_the_right_pegs(lists: &Lists, first: &Replay) -> Option<String> {
    let (claims, puzzle, moves) = (&lists.claims, &first.puzzle, lists.kept_moves());
    let turned: Vec<Claim> = claims.iter().map(|claim| claim.turned()).collect();
    if first.illegal.is_none() || first.moves >= claims.len() as u64 {
        None
    } else if has_the_pegs_of(&turned, puzzle) {
        Some(format!("source and target are swapped in {moves}"))
    } else if has_the_pegs_of(claims, &Puzzle::between(&puzzle.goal(), &puzzle.start())) {
        Some("start and goal are swapped: this is the way back".into())
    } else if has_the_pegs_of(claims, puzzle) {
        Some(format!("in {moves}, the pegs are right, but the disks are not; the smallest is 1"))
    } else {
        None
    }
}

pub fn departure(replay: &Replay, names: &PegNames) -> Option<String> {
    let WrongMove { line, moves_before: before, .. } = replay.departure?;
    let place = format!("line {line}, move {} leaves the shortest way", before + 1);
    Some(match replay.puzzle.skip(before).moves(Method::Stack).next() {
        Some(right) => format!("{place}; the right move was {}", names.spoken(right)),
        None => format!("{place}; the goal was already reached"),
    })
}

/// The peg on which the list would end, if it is the solution in which any peg is next to any other.
pub fn classic_goal(claims: &[Claim], puzzle: &Puzzle) -> Option<Peg> {
    let start = puzzle.start().tower_peg()?;
    let mut others = Peg::ALL.into_iter().filter(|&peg| peg != start);
    let (left, right) = (others.next()?, others.next()?);
    // Another list may follow it.
    let length = 2_usize.pow(puzzle.disks().clamp(2, 16).try_into().ok()?) - 1;
    let claims = &claims[..claims.len().min(length)];
    let is_classic = |&[spare, goal]: &[Peg; 2]| {
        let pegs =
            if puzzle.disks() % 2 == 1 { [start, spare, goal] } else { [start, goal, spare] };
        // The bits of a move's number give its pegs.
        let moves = (1_usize..).map(|n| [pegs[(n & (n - 1)) % 3], pegs[((n | (n - 1)) + 1) % 3]]);
        claims.iter().zip(moves).all(|(claim, pegs)| claim.pegs() == pegs)
    };
    let [_, goal] = [[left, right], [right, left]].into_iter().find(is_classic)?;
    let shows_it = claims.iter().any(|it| it.jumps()) && (claims.len() > 2 || puzzle.disks() == 1);
    shows_it.then_some(goal)
}

fn classic(claims: &[Claim], puzzle: &Puzzle, names: &PegNames) -> Option<String> {
    let goal = classic_goal(claims, puzzle)?;
    let (a, c) = (&names[Peg::A], &names[Peg::C]);
    let mut note = format!("this is the classic solution, which jumps between {a} and {c}");
    if Some(goal) != puzzle.goal().tower_peg() {
        note.extend([", and ends on ", &names[goal]]);
    }
    Some(note)
}

/// All the moves of the text are the solution for another number of disks.
pub fn other_disks(lists: &Lists) -> Option<String> {
    let asked = &lists.current.replay.puzzle;
    // N disks take 3^N - 1 moves, or half as many.
    let disks = (2 * lists.length + 1).ilog(3) as usize;
    let tower = |end: Position| Position::tower(disks, end.tower_peg()?).ok();
    let puzzle = Puzzle::between(&tower(asked.start())?, &tower(asked.goal())?);
    let fits = puzzle.total() == lists.length.into() && has_the_pegs_of(&lists.claims, &puzzle);
    let (found, asked) = (counted(disks as u64, "disk"), asked.disks());
    let advice = Verdict::BASE_CASE_ADVICE;
    (fits && disks != asked)
        .then(|| format!("this is the solution for {found}, not {asked}; {advice}"))
}

/// Whether `claims` begin the solution of `puzzle`, whatever their disks say. One move shows nothing.
pub fn has_the_pegs_of(claims: &[Claim], puzzle: &Puzzle) -> bool {
    let right = puzzle.moves(Method::Stack).take(claims.len()).map(Claim::from);
    claims.len() > 1 && right.map(Claim::pegs).eq(claims.iter().map(|claim| claim.pegs()))
}
