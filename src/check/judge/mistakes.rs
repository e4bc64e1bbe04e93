//! Where a list went wrong, and what it may be the right solution to.

use super::replay::Replay;
use crate::check::matching::Claim;
use crate::check::settings::{Settings, claim_of};
use crate::core::{Method, Move, Peg, Position, Puzzle};
use crate::plural::counted;

/// The ways in which a list can be the right solution to something else. The first that fits is named.
const MISTAKES: [fn(&Replay, &Settings) -> Option<String>; 6] =
    [classic, swapped, backwards, other_disks, misnumbered, past_the_goal];

pub fn advice(replay: &Replay, settings: &Settings) -> Vec<String> {
    let mistake = MISTAKES.iter().find_map(|mistake| mistake(replay, settings));
    departure(replay, settings).into_iter().chain(mistake).collect()
}

fn departure(replay: &Replay, settings: &Settings) -> Option<String> {
    let ((line, before), names) = (replay.departure?, settings.names());
    let place = format!("line {line}, move {} leaves the shortest way", before + 1);
    let Some(Move { disk, hop }) = settings.puzzle.skip(before).moves(Method::Stack).next() else {
        return Some(format!("{place}; the goal was already reached"));
    };
    let (from, to) = (&names[hop.from()], &names[hop.to()]);
    Some(format!("{place}; the right move was disk {disk} from {from} to {to}"))
}

/// The solution in which any peg is next to any other, to either of the other pegs.
fn classic(Replay { claims, .. }: &Replay, settings: &Settings) -> Option<String> {
    let (start, names) = (settings.ends[0]?, settings.names());
    let mut others = Peg::ALL.into_iter().filter(|&peg| peg != start);
    let (left, right) = (others.next()?, others.next()?);
    let is_classic = |&[spare, goal]: &[Peg; 2]| {
        let pegs =
            if settings.disks % 2 == 1 { [start, spare, goal] } else { [start, goal, spare] };
        // The bits of a move's number give its pegs.
        let moves = (1_usize..).map(|n| [pegs[(n & (n - 1)) % 3], pegs[((n | (n - 1)) + 1) % 3]]);
        claims.iter().zip(moves).all(|(claim, pegs)| claim.pegs() == pegs)
    };
    let [_, goal] = [[left, right], [right, left]].into_iter().find(is_classic)?;
    let shows_it = claims.iter().any(|it| it.jumps()) && (claims.len() > 2 || settings.disks == 1);
    let astray =
        (Some(goal) != settings.ends[1]).then(|| format!(", and ends on {}", &names[goal]));
    let (a, c, astray) = (&names[Peg::A], &names[Peg::C], astray.unwrap_or_default());
    shows_it
        .then(|| format!("this is the classic solution, which jumps between {a} and {c}{astray}"))
}

fn swapped(Replay { claims, illegal, .. }: &Replay, settings: &Settings) -> Option<String> {
    let turned: Vec<_> =
        claims.iter().map(|&it| Claim { from: it.to, to: it.from, ..it }).collect();
    (illegal.is_some() && has_the_pegs_of(&settings.puzzle, &turned))
        .then(|| "source and target are swapped in every move".into())
}

fn backwards(Replay { claims, illegal, .. }: &Replay, settings: &Settings) -> Option<String> {
    let way_back = Puzzle::between(&settings.puzzle.goal(), &settings.puzzle.start());
    (illegal.is_some() && has_the_pegs_of(&way_back, claims))
        .then(|| "start and goal are swapped: this is the way back".into())
}

fn other_disks(replay: &Replay, settings: &Settings) -> Option<String> {
    let length = if replay.departure.is_none() { replay.moves } else { replay.claims.len() as u64 };
    // N disks take 3^N - 1 moves, or half as many.
    let disks = (2 * length + 1).ilog(3);
    let [start, goal] = settings.ends.map(|end| Position::tower(disks as usize, end?).ok());
    let (puzzle, asked) = (Puzzle::between(&start?, &goal?), settings.disks);
    let fits = puzzle.total() == length.into() && has_the_pegs_of(&puzzle, &replay.claims);
    (fits && disks as usize != asked)
        .then(|| format!("this is the solution for {}, not {asked}", counted(disks.into(), "disk")))
}

fn misnumbered(Replay { claims, illegal, .. }: &Replay, settings: &Settings) -> Option<String> {
    let (disks, right) = (settings.disks, settings.puzzle.moves(Method::Stack));
    let numbered_as = |number: &dyn Fn(usize) -> usize| {
        right.clone().zip(claims).all(|(right, claim)| claim.disk == Some(number(right.disk)))
    };
    let how = if illegal.is_none() || !has_the_pegs_of(&settings.puzzle, claims) {
        return None;
    } else if numbered_as(&|disk| disk - 1) {
        "count from 0"
    } else if numbered_as(&|disk| disks + 1 - disk) || numbered_as(&|disk| disks - disk) {
        "count from the largest"
    } else {
        "are not"
    };
    claims[0].disk?;
    Some(format!("the pegs are right, but the disks {how}; the smallest is disk 1"))
}

fn past_the_goal(replay: &Replay, settings: &Settings) -> Option<String> {
    let (_, before) = replay.departure?;
    (settings.puzzle.total() == before.into())
        .then(|| "the list is right up to the goal, and then goes on past it".into())
}

/// Whether `claims` begin the solution of `puzzle`, whatever their disks say. One move shows nothing.
fn has_the_pegs_of(puzzle: &Puzzle, claims: &[Claim]) -> bool {
    let right = puzzle.moves(Method::Stack).take(claims.len()).map(claim_of);
    claims.len() > 1 && right.map(Claim::pegs).eq(claims.iter().map(|claim| claim.pegs()))
}
