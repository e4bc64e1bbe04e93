//! The towers as a list's moves leave them.
//!
//! All positions lie on one line, and moves to the left of B and to the right of it take turns along
//! it. So a list turns round just when two moves in a row are on the same side.

use crate::check::form::Claim;
use crate::core::{Hop, IllegalMove, Method, Move, Puzzle, Towers};

/// A move that leaves the shortest way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongMove {
    /// Its line, counted from 1.
    pub line: u64,
    /// How many right moves came before it.
    pub moves_before: u64,
    /// The move, which may be legal.
    pub tried: Result<Move, IllegalMove>,
}

#[derive(Clone, Debug)]
pub struct Replay {
    pub puzzle: Puzzle,
    pub towers: Towers,
    /// The legal moves made.
    pub moves: u64,
    /// The list's moves, legal or not.
    pub length: u64,
    /// The first illegal move, and its line.
    pub illegal: Option<(u64, IllegalMove)>,
    /// The first move off the shortest way.
    pub departure: Option<WrongMove>,
    /// How far it is to the goal. It is negative past the goal.
    left: i128,
    /// Whether the last move went the way that the solution goes.
    goes_forwards: bool,
    /// Before the first move, the hop that would have come before it.
    last: Hop,
}

impl Replay {
    pub fn new(puzzle: &Puzzle) -> Self {
        let first = puzzle.moves(Method::Stack).next();
        let begins_on_the_left = first.is_some_and(|first| is_on_the_left(first.hop));
        Self {
            puzzle: puzzle.clone(),
            towers: Towers::new(&puzzle.start()),
            moves: 0,
            length: 0,
            illegal: None,
            departure: None,
            // No list is long enough to come near such a goal.
            left: u64::try_from(puzzle.total()).unwrap_or(u64::MAX).into(),
            goes_forwards: true,
            last: if begins_on_the_left { Hop::CB } else { Hop::AB },
        }
    }

    pub fn is_at_goal(&self) -> bool {
        self.left == 0 && self.illegal.is_none()
    }

    pub fn is_under_way(&self) -> bool {
        self.left > 0 && self.illegal.is_none()
    }

    pub fn is_optimal(&self) -> bool {
        self.is_at_goal() && self.departure.is_none()
    }

    /// Whether the last move broke a rule, or led away from the goal.
    pub fn is_astray(&self) -> bool {
        self.illegal.is_some() || if self.goes_forwards { self.left < 0 } else { self.left > 0 }
    }

    /// Whether the move would be legal after the legal ones.
    pub fn allows(&self, Claim { disk, from, to }: Claim) -> bool {
        Hop::between(from, to).is_some_and(|hop| self.towers.check(disk, hop).is_ok())
    }

    /// The best move, unless the list has reached its goal or broken a rule.
    pub fn due(&self) -> Option<Move> {
        if !self.is_under_way() {
            return None;
        }
        let is_due_on_the_left = is_on_the_left(self.last) != self.goes_forwards;
        self.towers.move_between(if is_due_on_the_left { Hop::AB } else { Hop::BC })
    }

    /// Makes the move, unless it or an earlier one is illegal.
    pub fn make(&mut self, line: u64, claim: Claim) -> Option<Move> {
        self.length += 1;
        if self.illegal.is_some() {
            return None;
        }
        let (moves_before, tried) =
            (self.moves, self.towers.make(claim.disk, claim.from, claim.to));
        match tried {
            Ok(Move { hop, .. }) => {
                self.goes_forwards ^= is_on_the_left(hop) == is_on_the_left(self.last);
                self.left -= if self.goes_forwards { 1 } else { -1 };
                (self.moves, self.last) = (self.moves + 1, hop);
            }
            Err(illegal) => self.illegal = Some((line, illegal)),
        }
        if self.is_astray() {
            self.departure.get_or_insert(WrongMove { line, moves_before, tried });
        }
        tried.ok()
    }

    /// The shortest way from here to the goal.
    pub fn rest(&self) -> Puzzle {
        Puzzle::between(&self.towers.position(), &self.puzzle.goal())
    }

    /// Makes the next `moves` that are due, all at once.
    pub fn skip(&mut self, moves: u64) {
        let Some(all_but_one) = moves.checked_sub(1) else { return };
        let rest = self.rest().skip(all_but_one);
        let Some(last) = rest.moves(Method::Stack).next() else { return };
        self.towers = Towers::new(&rest.skip(1_u8).start());
        self.left -= i128::from(moves);
        self.length += moves;
        (self.moves, self.last, self.goes_forwards) = (self.moves + moves, last.hop, true);
    }
}

fn is_on_the_left(hop: Hop) -> bool {
    matches!(hop, Hop::AB | Hop::BA)
}
