//! The towers as a list's moves leave them, and where those moves went wrong.

use super::decide::Claim;
use super::error::Stop;
use crate::core::{Hop, Method, Move, Peg, Position, Puzzle, Towers};
use crate::text::PegNames;

#[derive(Debug)]
pub struct Replay {
    pub puzzle: Puzzle,
    pub towers: Towers,
    pub moves: u64,
    optimum: u64,
    /// Before the first move, the hop that would have come before it.
    last: Hop,
    /// The line of the first move off the shortest way, and how many moves came before it.
    departure: Option<(u64, u64)>,
}

impl Replay {
    pub fn new(puzzle: &Puzzle) -> Self {
        let first = puzzle.moves(Method::Stack).next();
        let last =
            if first.is_some_and(|first| is_on_the_left(first.hop)) { Hop::CB } else { Hop::AB };
        let (towers, optimum) =
            (Towers::new(&puzzle.start()), puzzle.total().try_into().unwrap_or(u64::MAX));
        Self { puzzle: puzzle.clone(), towers, moves: 0, optimum, last, departure: None }
    }

    /// The legal move that does not undo the last one. It is between the other two neighbours.
    #[inline]
    pub fn onwards(&self) -> Option<Move> {
        if is_on_the_left(self.last) {
            self.towers.move_between(Hop::BC)
        } else {
            self.towers.move_between(Hop::AB)
        }
    }

    pub fn back(&self) -> Option<Move> {
        self.towers.check(None, self.last.reversed()).ok()
    }

    pub fn make(&mut self, line: u64, Claim { disk, from, to }: Claim) -> Result<Move, Stop> {
        let made = self.towers.make(disk, from, to).map_err(|tried| {
            self.departure.get_or_insert((line, self.moves));
            Stop::Illegal { line, tried }
        })?;
        self.count(line, made.hop);
        Ok(made)
    }

    #[inline]
    pub fn apply(&mut self, line: u64, legal: Move) {
        self.towers.apply(legal);
        self.count(line, legal.hop);
    }

    #[inline]
    fn count(&mut self, line: u64, hop: Hop) {
        if is_on_the_left(hop) == is_on_the_left(self.last) || self.moves == self.optimum {
            self.departure.get_or_insert((line, self.moves));
        }
        (self.moves, self.last) = (self.moves + 1, hop);
    }

    /// Where the list went wrong, and the usual mistake that its `first` moves show.
    pub fn advice(&self, first: &[Claim], names: &PegNames) -> Vec<String> {
        let Some((line, before)) = self.departure else { return Vec::new() };
        let place = format!("line {line}, move {}", before + 1);
        let departure = match self.puzzle.skip(before).moves(Method::Stack).next() {
            Some(Move { disk, hop }) => {
                let (from, to) = (&names[hop.from()], &names[hop.to()]);
                format!(
                    "{place} leaves the shortest way; the right move was disk {disk} from {from} to {to}"
                )
            }
            None => format!("{place} leaves the shortest way; the goal was already reached"),
        };
        let (a, c) = (&names[Peg::A], &names[Peg::C]);
        let mistake = if is_classic(first, &self.puzzle) {
            Some(format!("this is the classic solution, which jumps between {a} and {c}"))
        } else {
            misnumbering(first, &self.puzzle).map(|how| {
                format!(
                    "the pegs are right, but the disks count from {how}; the smallest is disk 1"
                )
            })
        };
        [departure].into_iter().chain(mistake).collect()
    }
}

#[inline]
fn is_on_the_left(hop: Hop) -> bool {
    matches!(hop, Hop::AB | Hop::BA)
}

/// The peg that has all the disks.
pub fn tower_of(position: &Position) -> Option<Peg> {
    let (first, others) = position.pegs().split_first()?;
    others.iter().all(|peg| peg == first).then_some(*first)
}

/// Whether `claims` begin the solution in which any peg is next to any other.
fn is_classic(claims: &[Claim], puzzle: &Puzzle) -> bool {
    let (Some(start), Some(goal)) = (tower_of(&puzzle.start()), tower_of(&puzzle.goal())) else {
        return false;
    };
    let disks = puzzle.start().pegs().len();
    let spare = Peg::ALL.into_iter().find(|peg| ![start, goal].contains(peg)).unwrap_or(goal);
    let pegs = if disks % 2 == 1 { [start, spare, goal] } else { [start, goal, spare] };
    // The bits of a move's number give its pegs.
    let is_next = |(n, claim): (usize, &Claim)| {
        [claim.from, claim.to] == [pegs[(n & (n - 1)) % 3], pegs[((n | (n - 1)) + 1) % 3]]
    };
    let jumps = claims.iter().any(|claim| ![claim.from, claim.to].contains(&Peg::B));
    jumps && (claims.len() > 2 || disks == 1) && (1..).zip(claims).all(is_next)
}

/// What the disks count from, if that is all that is wrong with `claims`.
fn misnumbering(claims: &[Claim], puzzle: &Puzzle) -> Option<&'static str> {
    let disks = puzzle.start().pegs().len();
    let fits = |number: &dyn Fn(usize) -> usize| {
        let right = puzzle.moves(Method::Stack).take(claims.len());
        let spelt =
            |Move { disk, hop }| Claim { disk: Some(number(disk)), from: hop.from(), to: hop.to() };
        claims.len() > 1 && right.map(spelt).eq(claims.iter().copied())
    };
    let from_largest = fits(&|disk| disks + 1 - disk) || fits(&|disk| disks - disk);
    match (fits(&|disk| disk), fits(&|disk| disk - 1)) {
        (false, true) => Some("0"),
        (false, false) if from_largest => Some("the largest"),
        _ => None,
    }
}
